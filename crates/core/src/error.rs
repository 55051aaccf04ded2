//! Errors in a user's input.

use std::fmt;

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

/// An input that cannot be read, with the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    cause: Cause,
    message: String,
    place: Option<Place>,
    /// Text to look for in the source, and how many characters into it the fault lies.
    needle: Option<(String, usize)>,
}

impl InputError {
    /// Why the input was refused.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where it is wrong.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

/// Building errors is for Tokeru's own readers.
#[doc(hidden)]
impl InputError {
    fn new(cause: Cause, message: String) -> Self {
        Self {
            cause,
            message,
            place: None,
            needle: None,
        }
    }

    pub fn malformed(message: impl Into<String>) -> Self {
        Self::new(Cause::Malformed, message.into())
    }

    pub fn too_large(message: impl Into<String>) -> Self {
        Self::new(Cause::TooLarge, message.into())
    }

    pub fn unsupported(message: impl Into<String>) -> Self {
        Self::new(Cause::Unsupported, message.into())
    }

    /// Sets the place, unless the error has one.
    #[must_use]
    pub fn at(mut self, line: usize, column: usize) -> Self {
        self.place.get_or_insert(Place { line, column });
        self
    }

    /// For a reader that sees a value but not its source: the fault is `offset` characters into `text`.
    #[must_use]
    pub fn within(mut self, text: &str, offset: usize) -> Self {
        self.needle.get_or_insert_with(|| (text.to_owned(), offset));
        self
    }

    /// Sets the place from `source`, which starts on `first_line`, using what `within` recorded.
    #[must_use]
    pub fn locate(mut self, source: &str, first_line: usize) -> Self {
        let found = self
            .needle
            .take()
            .and_then(|(text, offset)| Some((source.find(&text)?, offset)));
        let (start, offset) = found.unwrap_or((0, 0));
        let before = &source[..start];
        let column = before.rsplit('\n').next().unwrap_or("").chars().count() + offset + 1;
        self.at(first_line + before.matches('\n').count(), column)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for InputError {}
