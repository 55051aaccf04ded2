//! Errors in a user's input.

use crate::{Language, Message, message};
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;
use std::sync::OnceLock;

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The input is not a well-formed puzzle.
    Malformed,
    /// The input is past a size limit.
    TooLarge,
    /// The input is well formed, but asks for a rule, format or version that Tokeru does not have.
    Unsupported,
}

/// A position in a text. Both numbers count from 1; columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

/// An input that cannot be read, with the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    cause: Cause,
    problem: Message,
    /// The problem in English, once that has been asked for.
    english: OnceLock<String>,
    place: Option<Place>,
    /// Text to look for in the source, and how many characters into it the fault lies.
    needle: Option<(String, usize)>,
}

impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        self.cause == other.cause
            && self.problem == other.problem
            && self.place == other.place
            && self.needle == other.needle
    }
}

impl Eq for Parts {}

impl InputError {
    /// Why the input was refused.
    pub fn cause(&self) -> Cause {
        self.0.cause
    }

    /// What is wrong, in English and without the place.
    pub fn message(&self) -> &str {
        self.0.english.get_or_init(|| self.0.problem.to_string())
    }

    /// Where it is wrong.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// The place and what is wrong there, in a language.
    pub fn text(&self, language: Language) -> String {
        Message::from(self).text(language)
    }
}

/// Building errors is for Tokeru's own readers.
#[doc(hidden)]
impl InputError {
    pub fn new(cause: Cause, problem: Message) -> Self {
        Self(Box::new(Parts {
            cause,
            problem,
            english: OnceLock::new(),
            place: None,
            needle: None,
        }))
    }

    pub fn malformed(problem: Message) -> Self {
        Self::new(Cause::Malformed, problem)
    }

    pub fn too_large(problem: Message) -> Self {
        Self::new(Cause::TooLarge, problem)
    }

    pub fn unsupported(problem: Message) -> Self {
        Self::new(Cause::Unsupported, problem)
    }

    /// What is wrong, without the place.
    pub fn problem(&self) -> &Message {
        &self.0.problem
    }

    /// The same error without its place.
    #[must_use]
    pub fn unplaced(self) -> Self {
        Self::new(self.0.cause, self.0.problem)
    }

    /// Sets the place, unless the error has one.
    #[must_use]
    pub fn at(mut self, line: usize, column: usize) -> Self {
        self.0.place.get_or_insert(Place { line, column });
        self
    }

    /// The same error in a text that has so many more lines above it.
    #[must_use]
    pub fn below(mut self, lines: usize) -> Self {
        if let Some(place) = &mut self.0.place {
            place.line += lines;
        }
        self
    }

    /// For a reader that sees a value but not its source: the fault is `offset` characters into
    /// `text`.
    #[must_use]
    pub fn within(mut self, text: &str, offset: usize) -> Self {
        self.0
            .needle
            .get_or_insert_with(|| (text.to_owned(), offset));
        self
    }

    /// Sets the place from `source`, which starts on `first_line`, using what `within` recorded.
    #[must_use]
    pub fn locate(mut self, source: &str, first_line: usize) -> Self {
        let needle = self.0.needle.take();
        let found = needle.and_then(|(text, offset)| Some((source.find(&text)?, offset)));
        let (start, offset) = found.unwrap_or((0, 0));
        let before = &source[..start];
        let line_so_far = before.rsplit('\n').next().unwrap_or("");
        let column = line_so_far.chars().count() + offset + 1;
        self.at(first_line + before.matches('\n').count(), column)
    }
}

impl From<&InputError> for Message {
    fn from(error: &InputError) -> Self {
        let problem = error.problem();
        match error.place() {
            Some(Place { line, column }) => message!("error-at", line, column, problem),
            None => problem.clone(),
        }
    }
}

impl From<InputError> for Message {
    fn from(error: InputError) -> Self {
        Self::from(&error)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self).fmt(f)
    }
}

impl std::error::Error for InputError {}

/// The error for a malformed input, from the id and the arguments of the calling crate's message.
#[macro_export]
macro_rules! malformed {
    ($($message:tt)*) => { $crate::InputError::malformed($crate::message![$($message)*]) };
}

/// As [`malformed!`], for an input that is past a size limit.
#[macro_export]
macro_rules! too_large {
    ($($message:tt)*) => { $crate::InputError::too_large($crate::message![$($message)*]) };
}

/// As [`malformed!`], for an input that asks for something that Tokeru does not have.
#[macro_export]
macro_rules! unsupported {
    ($($message:tt)*) => { $crate::InputError::unsupported($crate::message![$($message)*]) };
}
