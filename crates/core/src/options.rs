//! The options that puzzles declare. Flags, forms and the checks of a request all follow from
//! these.

use crate::json::{self, Record};
use crate::{InputError, Message, Symmetry, malformed, message};

/// What an option's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Takes {
    /// A whole number.
    Number,
    /// A number from 0 to 1.
    Share,
    /// A width and a height.
    Size,
    /// A short text, which the puzzle reads.
    Text,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// True or false. This is the value that its flag gives it; the default is the other.
    Switch(bool),
    /// The text of a file.
    File,
    /// The bytes of a picture.
    Picture,
    /// A puzzle, as a text in any format.
    Puzzle,
}

/// Something that a user may choose when a kind of puzzle is read or generated.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PuzzleOption {
    /// Its name in records and requests.
    pub key: &'static str,
    /// What its value is.
    pub takes: Takes,
    /// Another spelling of its flag.
    #[doc(hidden)]
    pub alias: Option<&'static str>,
    help: fn() -> Message,
}

impl PuzzleOption {
    /// What it means, and its default.
    pub fn help(&self) -> Message {
        (self.help)()
    }

    /// Its flag on the command line, without the dashes.
    pub fn flag(&self) -> String {
        let name = self.key.replace('_', "-");
        match self.takes {
            Takes::Switch(false) => format!("no-{name}"),
            _ => name,
        }
    }
}

#[doc(hidden)]
impl PuzzleOption {
    pub const SYMMETRY: Self = Self::new("symmetry", Takes::Choice(&Symmetry::NAMES), || {
        message!("option-symmetry")
    });
    pub const CLUES: Self = Self::new("clues", Takes::Number, || message!("option-clues"));
    pub const LAYOUT: Self = Self::new("layout", Takes::File, || message!("option-layout"));
    pub const METHOD: Self = Self::new("method", Takes::Choice(&["walk", "draw"]), || {
        message!("option-method")
    });

    pub const fn new(key: &'static str, takes: Takes, help: fn() -> Message) -> Self {
        Self {
            key,
            takes,
            alias: None,
            help,
        }
    }

    /// `size`, whose meaning and default are the kind's own.
    pub const fn size(help: fn() -> Message) -> Self {
        Self::new("size", Takes::Size, help)
    }

    #[must_use]
    pub const fn alias(self, alias: &'static str) -> Self {
        Self {
            alias: Some(alias),
            ..self
        }
    }

    /// Fails if `values` gives this option a value of the wrong sort.
    pub fn check(&self, values: &Record) -> Result<(), InputError> {
        let key = self.key;
        match self.takes {
            Takes::Number => json::number(values, key).map(drop),
            Takes::Share => json::fraction(values, key).map(drop),
            Takes::Size => json::size(values, key).map(drop),
            Takes::Switch(_) => json::switch(values, key).map(drop),
            Takes::Text | Takes::File | Takes::Picture | Takes::Puzzle => {
                json::text(values, key).map(drop)
            }
            Takes::Choice(words) => match json::text(values, key)? {
                Some(word) if !words.iter().any(|known| known.eq_ignore_ascii_case(word)) => {
                    Err(malformed!("unknown-choice", key, known = words.join(", ")))
                }
                _ => Ok(()),
            },
        }
    }
}
