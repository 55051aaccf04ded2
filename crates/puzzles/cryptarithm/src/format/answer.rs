//! A person's digits: as JSON, as `S=9 E=5 …`, or as the equation in digits.

use crate::draw::stacked;
use crate::expression::{Piece, Sign};
use crate::puzzle::find;
use crate::{Cryptarithm, Fault, rules};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, counted};
use tokeru_text::{Line, lines, narrow, quoted};

pub(crate) struct Answer {
    pub digits: Vec<Option<u8>>,
    /// Where an equation in digits does not have the puzzle's shape.
    misfits: Vec<Fault>,
}

impl Answer {
    pub fn faults(&self, puzzle: &Cryptarithm) -> Vec<Fault> {
        if self.misfits.is_empty() {
            rules::faults(puzzle, &self.digits)
        } else {
            self.misfits.clone()
        }
    }
}

/// Sets an unknown to a decimal number, or to one of the digits `A` to `Z`.
fn set(
    puzzle: &Cryptarithm,
    digits: &mut [Option<u8>],
    name: &str,
    value: &str,
) -> Result<(), InputError> {
    let unknown = find(&puzzle.names, name);
    let unknown = unknown
        .ok_or_else(|| InputError::malformed(format!("{} is not in the puzzle", quoted(name))))?;
    let plain = String::from_iter(value.chars().map(narrow));
    let digit = u8::from_str_radix(&plain, if plain.len() == 1 { 36 } else { 10 }).ok();
    let digit = digit
        .filter(|&digit| u32::from(digit) < puzzle.base)
        .ok_or_else(|| {
            InputError::malformed(format!(
                "{} is not a digit in base {}",
                quoted(value),
                puzzle.base
            ))
        })?;
    match digits[unknown].replace(digit) {
        Some(other) if other != digit => {
            Err(InputError::malformed(format!("{name} is already {other}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn read_object(
    puzzle: &Cryptarithm,
    object: &Record,
) -> Result<Vec<Option<u8>>, InputError> {
    let mut digits = vec![None; puzzle.names.len()];
    for (name, value) in object.iter().filter(|pair| !pair.1.is_null()) {
        let value = value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned);
        set(puzzle, &mut digits, name, &value)
            .map_err(|error| error.within(&format!("\"{name}\""), 0))?;
    }
    Ok(digits)
}

/// The words of an answer, each with its line and column.
fn words(text: &str, is_gap: impl Fn(char) -> bool) -> Vec<(usize, usize, String)> {
    let of_line = |line: Line| {
        let bare = line
            .text
            .split('#')
            .next()
            .unwrap_or("")
            .replace(&is_gap, " ");
        let words = Line {
            text: &bare,
            ..line
        }
        .words(&[]);
        Vec::from_iter(words.map(|(column, word)| (line.number, column, word.to_owned())))
    };
    lines(text)
        .filter(|line| !json::is_filler(line.text))
        .flat_map(of_line)
        .collect()
}

fn is_between_pairs(c: char) -> bool {
    c != 'ー' && matches!(narrow(c), '=' | ':' | ',' | ';' | '→')
}

/// Reads `S=9 E=5 …`, which starts on `first_line`.
pub(crate) fn read_pairs(
    puzzle: &Cryptarithm,
    text: &str,
    first_line: usize,
) -> Result<Vec<Option<u8>>, InputError> {
    let mut digits = vec![None; puzzle.names.len()];
    for pair in words(text, is_between_pairs).chunks(2) {
        let (line, column, name) = &pair[0];
        let lacking = || InputError::malformed(format!("expected a digit after {}", quoted(name)));
        let value = pair.get(1).ok_or_else(lacking);
        let done = value.and_then(|value| set(puzzle, &mut digits, name, &value.2));
        done.map_err(|error| error.at(first_line + line - 1, *column))?;
    }
    Ok(digits)
}

/// Lays the numbers of an answer over the puzzle's words, or over the rows of its long multiplication.
fn read_numbers(puzzle: &Cryptarithm, text: &str) -> Result<Answer, InputError> {
    let is_times = |c: char| narrow(c).eq_ignore_ascii_case(&'x') && !'x'.is_digit(puzzle.base);
    let numbers = words(text, |c| !narrow(c).is_alphanumeric() || is_times(c));
    let rows = Vec::from_iter(
        stacked(puzzle)
            .into_iter()
            .flatten()
            .flatten()
            .map(|row| row.word),
    );
    let words = if rows.len() == numbers.len() {
        rows
    } else {
        puzzle.words().collect()
    };
    if words.len() != numbers.len() {
        let wanted = counted(words.len(), "number");
        let message =
            format!("expected pairs such as A=1, or the equation in digits, which has {wanted}");
        return Err(InputError::malformed(message).at(1, 1));
    }
    let (mut digits, mut misfits) = (vec![None; puzzle.names.len()], Vec::new());
    for (word, (line, column, number)) in words.into_iter().zip(numbers) {
        let digit = |(c, column): (char, usize)| {
            let message = || {
                format!(
                    "{} is not a digit in base {}",
                    quoted(&c.to_string()),
                    puzzle.base
                )
            };
            narrow(c)
                .to_digit(puzzle.base)
                .ok_or_else(|| InputError::malformed(message()).at(line, column))
        };
        let found = number
            .chars()
            .zip(column..)
            .map(digit)
            .collect::<Result<Vec<_>, _>>()?;
        let spelt = puzzle.in_letters(&Vec::from_iter(word.iter().copied().map(Piece::Sign)));
        if found.len() != word.len() {
            let message = format!(
                "{spelt} has {}, but {number} has {}",
                counted(word.len(), "digit"),
                found.len()
            );
            misfits.push(Fault::new(puzzle, "length", &[], message));
            continue;
        }
        for (&sign, digit) in word.iter().zip(found.into_iter().map(|digit| digit as u8)) {
            let fault = match sign {
                Sign::Digit(given) => (given != digit).then(|| {
                    Fault::new(
                        puzzle,
                        "given",
                        &[],
                        format!("{number} changes the {given} of {spelt}"),
                    )
                }),
                Sign::Unknown(unknown) => {
                    let first = *digits[unknown].get_or_insert(digit);
                    let message = || {
                        format!(
                            "{} is {first}, but {digit} in {number}",
                            puzzle.names[unknown]
                        )
                    };
                    (first != digit)
                        .then(|| Fault::new(puzzle, "same-letter", &[unknown], message()))
                }
            };
            misfits.extend(fault.filter(|fault| !misfits.contains(fault)));
        }
    }
    Ok(Answer { digits, misfits })
}

pub(crate) fn read_answer(puzzle: &Cryptarithm, text: &str) -> Result<Answer, InputError> {
    let plain = |digits| Answer {
        digits,
        misfits: Vec::new(),
    };
    if json::holds_records(text) {
        let found = json::only_record(text)?;
        let object = |key| {
            json::optional(
                &found.record,
                key,
                "an object of letters and digits",
                Value::as_object,
            )
        };
        let read = || match object("progress")?.or(object("solution")?) {
            None if found.record.contains_key("kind") => {
                Err(json::missing("solution\" or \"progress"))
            }
            inner => read_object(puzzle, inner.unwrap_or(&found.record)),
        };
        return read().map(plain).map_err(|error| found.locate(error));
    }
    // Above base 10 a number may look like a letter, but an equation has arithmetic or longer words.
    let starts_with_name = words(text, is_between_pairs)
        .first()
        .is_none_or(|(_, _, name)| {
            find(&puzzle.names, name).is_some()
                || puzzle.base <= 10 && name.chars().all(char::is_alphabetic)
        });
    if starts_with_name && !text.contains(['+', '-', '*', '/', '×', '÷']) {
        read_pairs(puzzle, text, 1).map(plain)
    } else {
        read_numbers(puzzle, text)
    }
}
