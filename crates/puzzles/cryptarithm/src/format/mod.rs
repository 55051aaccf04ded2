//! Equations, the column layout, records and answers.

mod answer;
mod base;
mod parse;
mod signs;
mod stack;
mod text;
mod token;

pub(crate) use answer::read_answer;
pub(crate) use base::{checked_base, read_base};
pub(crate) use token::letters_of;

use crate::{Cryptarithm, Fault};
use parse::read_equation;
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;
use std::str::FromStr;
use tokeru_core::json::{self, Record};
use tokeru_core::{Details, Entry, Formats, InputError, PuzzleOption, Signs, Takes};
use tokeru_core::{as_map, message};

/// The keys of a cryptarithm.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Keys {
    /// The equations in ASCII operators, parted by semicolons.
    equation: String,
    /// The base, from 2 to 36.
    base: u32,
    /// A person's digit for some of the letters and wildcards.
    #[serde(
        default,
        serialize_with = "as_map",
        skip_serializing_if = "Vec::is_empty"
    )]
    #[schemars(with = "BTreeMap<String, u8>")]
    progress: Vec<(String, u8)>,
}

impl Formats for Cryptarithm {
    const KIND: &'static str = "cryptarithm";
    const KEYS: &'static [&'static str] = &["equation", "base", "progress"];
    const FORMATS: &'static [&'static str] = &["text"];
    const READ_OPTIONS: &'static [PuzzleOption] =
        &[PuzzleOption::new("base", Takes::Number, || {
            message!("option-base-read")
        })];
    const SIGNS: Signs = signs::SIGNS;

    fn read_text(text: &str, options: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        text::read(text, read_base(options))
    }

    fn write_as(entry: &Entry<Self>, _: &str) -> Result<String, InputError> {
        Ok(text::write(entry))
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        let equation = json::text(record, "equation")?.ok_or_else(|| json::missing("equation"))?;
        // An error's place is in the equation, and must become a place in the record.
        let relocate = |error: InputError| {
            let column = error.place().map_or(0, |place| place.column);
            error.unplaced().within(&format!("\"{equation}\""), column)
        };
        let mut puzzle = read_equation(equation, 1, read_base(record)?).map_err(relocate)?;
        if let Some(progress) = answer::digits_object(record, "progress")? {
            puzzle.progress = answer::read_object(&puzzle, progress)?;
        }
        Ok(puzzle)
    }

    fn keys(&self) -> Details {
        let progress = self.filled().map(|(name, digit)| (name.to_owned(), digit));
        Details::of(Keys {
            equation: self.equation(),
            base: self.base,
            progress: progress.collect(),
        })
    }
}

/// Reads every puzzle in a text of any format. A bad one is an error in its place.
pub fn read(text: &str) -> Vec<Result<Entry<Cryptarithm>, InputError>> {
    Entry::read_all(text)
}

impl Cryptarithm {
    /// Reads equations such as `SEND + MORE = MONEY` in a base from 2 to 36. Parsing a string also
    /// takes the column layout and records.
    pub fn new(equation: &str, base: u32) -> Result<Self, InputError> {
        read_equation(equation, 1, checked_base(base.into())?)
    }

    /// With a person's work so far, such as `M=1 O=0`, from which [`hint`](Self::hint) goes on.
    pub fn with_progress(self, progress: &str) -> Result<Self, InputError> {
        let progress = answer::read_pairs(&self, progress, 1)?;
        Ok(Self { progress, ..self })
    }

    /// The faults of an answer; none if it is right. The answer is `S=9 E=5 …`, the equation in
    /// digits, or JSON.
    pub fn check(&self, answer: &str) -> Result<Vec<Fault>, InputError> {
        Ok(read_answer(self, answer)?.faults(self))
    }
}

impl FromStr for Cryptarithm {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
