//! Why a command stopped early.

use std::io;
use std::path::Path;
use tokeru_core::{InputError, Message, message};
use tokeru_service::input::BadPuzzle;

pub enum Failure {
    /// Something to tell the user.
    Message(Message),
    /// A bad input without which the command cannot go on, and the name of its source.
    Input(Message, Box<BadPuzzle>),
    /// A limit or Ctrl-C has kept something from being done.
    Stopped(Message),
    /// The reader of standard output has gone, which is no error.
    PipeClosed,
}

impl Failure {
    /// A failure that concerns a file.
    pub fn of(path: &Path, problem: impl Into<Message>) -> Self {
        about(shown(path), problem).into()
    }

    /// The system's error about a file.
    pub fn io(path: &Path, error: io::Error) -> Self {
        Self::of(path, error.to_string())
    }
}

/// A problem, after the name of what has it.
pub fn about(subject: impl Into<Message>, problem: impl Into<Message>) -> Message {
    message!("about", subject, problem)
}

/// A path as a part of a sentence.
pub fn shown(path: &Path) -> Message {
    path.display().to_string().into()
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Failure::Message(message)
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Failure::Message(error.into())
    }
}

impl From<tokeru_render::Error> for Failure {
    fn from(error: tokeru_render::Error) -> Self {
        Failure::Message(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Message(error.to_string().into())
    }
}
