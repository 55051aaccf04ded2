//! Why a picture could not be made.

use std::collections::BTreeSet;
use std::fmt;
use tokeru_core::{Limit, Message, message};

/// Why a picture could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The file name has no extension that is known.
    UnknownFileType,
    /// No font has these characters.
    MissingFont(BTreeSet<char>),
    /// A file given as a font is none.
    NotAFont,
    /// The content does not fit, or a library refused it.
    Layout(Message),
    /// A limit ran out.
    Stopped(Limit),
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Error::Stopped(limit)
    }
}

impl Error {
    /// A library's refusal.
    pub(crate) fn refused(reason: impl fmt::Display) -> Self {
        Error::Layout(message!("not-drawn", reason = reason.to_string()))
    }

    pub(crate) fn no_size() -> Self {
        Error::Layout(message!("not-drawn", reason = message!("no-size")))
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::UnknownFileType => message!("unknown-file-type"),
            Error::MissingFont(characters) => {
                let japanese = characters
                    .iter()
                    .any(|c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'));
                let sample: String = characters.iter().take(12).collect();
                message!("missing-font", sample = format!("{sample:?}"), japanese)
            }
            Error::NotAFont => message!("not-a-font"),
            Error::Layout(message) => message,
            Error::Stopped(limit) => message!("not-drawn", reason = limit),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for Error {}
