//! Equations, the column layout, records and answers.

mod answer;
mod parse;
mod recognise;
mod stack;
mod text;
mod token;

pub(crate) use answer::{read_answer, read_pairs};
pub(crate) use recognise::recognise;
pub(crate) use text::{read_text, write_text};
pub(crate) use token::{folded, letters_of};

use crate::Cryptarithm;
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{Cause, InputError};
use tokeru_text::Line;

pub(crate) fn checked_base(base: u64) -> Result<u32, InputError> {
    let refusal = || InputError::unsupported("the base must be from 2 to 36");
    (2..=36)
        .contains(&base)
        .then_some(base as u32)
        .ok_or_else(refusal)
}

/// The `base` of a record, or 10.
pub(crate) fn read_base(record: &Record) -> Result<u32, InputError> {
    checked_base(json::number(record, "base")?.unwrap_or(10))
        .map_err(|error| error.within("\"base\"", 0))
}

pub(crate) fn read_equation(text: &str, line: usize, base: u32) -> Result<Cryptarithm, InputError> {
    parse::puzzle(&token::tokens(Line { number: line, text }, false)?, base)
        .map_err(|error| error.at(line, 1))
}

pub(crate) fn read_record(record: &Record) -> Result<Cryptarithm, InputError> {
    let equation = json::text(record, "equation")?.ok_or_else(|| json::missing("equation"))?;
    let mut puzzle = read_equation(equation, 1, read_base(record)?).map_err(|error| {
        let placeless = match error.cause() {
            Cause::TooLarge => InputError::too_large(error.message()),
            Cause::Unsupported => InputError::unsupported(error.message()),
            _ => InputError::malformed(error.message()),
        };
        placeless.within(
            &format!("\"{equation}\""),
            error.place().map_or(0, |place| place.column),
        )
    })?;
    if let Some(progress) = json::optional(
        record,
        "progress",
        "an object of letters and digits",
        Value::as_object,
    )? {
        puzzle.progress = answer::read_object(&puzzle, progress)?;
    }
    Ok(puzzle)
}

/// The unknowns that a person has filled in.
fn filled(puzzle: &Cryptarithm) -> impl Iterator<Item = (&String, u8)> {
    puzzle
        .names
        .iter()
        .zip(&puzzle.progress)
        .filter_map(|(name, digit)| Some((name, (*digit)?)))
}

pub(crate) fn write_record(puzzle: &Cryptarithm, record: &mut Record) {
    record.insert("equation".into(), puzzle.equation().into());
    record.insert("base".into(), puzzle.base.into());
    let progress =
        Record::from_iter(filled(puzzle).map(|(name, digit)| (name.clone(), digit.into())));
    record.extend((!progress.is_empty()).then(|| ("progress".into(), progress.into())));
}
