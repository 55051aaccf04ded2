//! A person's digits: as JSON, as `S=9 E=5 …`, or as the equation in digits.

use crate::Cryptarithm;
use crate::expression::Sign;
use crate::layout::stacked;
use crate::puzzle::find;
use crate::rules::{self, Breach, Fault};
use crate::spelling::lowered;
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, malformed, message};
use tokeru_text::{Line, lines, narrow, quoted};

/// The most places that are named where an equation in digits does not fit its words.
const MOST_MISFITS: usize = 100;

pub(crate) struct Answer {
    pub digits: Vec<Option<u8>>,
    /// Where an equation in digits does not have the puzzle's shape.
    misfits: Vec<Breach>,
}

impl Answer {
    fn of(digits: Vec<Option<u8>>) -> Self {
        Self {
            digits,
            misfits: Vec::new(),
        }
    }

    pub fn faults(&self, puzzle: &Cryptarithm) -> Vec<Fault> {
        let breaches = if self.misfits.is_empty() {
            &rules::breaches(puzzle, &self.digits)
        } else {
            &self.misfits
        };
        Vec::from_iter(breaches.iter().map(|breach| breach.to_fault(puzzle)))
    }

    /// Lays a number, which has these digits, over a word of the puzzle.
    fn lay(&mut self, puzzle: &Cryptarithm, word: &[Sign], number: &str, digits: &[u8]) {
        let spelt = puzzle.word_in_letters(word);
        let wanted = word.len();
        let found = digits.len();
        if found != wanted {
            let message = message!("length", word = spelt, wanted, number, found);
            self.misfits.push(Breach::new("length", &[], message));
            return;
        }
        for (&sign, &digit) in word.iter().zip(digits) {
            if self.misfits.len() >= MOST_MISFITS {
                return;
            }
            let misfit = match sign {
                Sign::Digit(given) if given == digit => continue,
                Sign::Digit(given) => {
                    let message = message!("given-changed", number, given, word = &spelt);
                    Breach::new("given", &[], message)
                }
                Sign::Unknown(unknown) => {
                    let first = *self.digits[unknown].get_or_insert(digit);
                    if first == digit {
                        continue;
                    }
                    let name = &puzzle.names[unknown];
                    let message = message!("two-digits", name, first, digit, number);
                    Breach::new("same-letter", &[unknown], message)
                }
            };
            if !self.misfits.contains(&misfit) {
                self.misfits.push(misfit);
            }
        }
    }
}

fn not_a_digit(text: &str, base: u32) -> InputError {
    malformed!("not-a-digit", digit = quoted(text), base)
}

/// Sets an unknown to a decimal number, or to one of the digits `A` to `Z`.
fn set(
    puzzle: &Cryptarithm,
    digits: &mut [Option<u8>],
    name: &str,
    value: &str,
) -> Result<(), InputError> {
    let unknown = find(&puzzle.names, name);
    let unknown = unknown.ok_or_else(|| malformed!("unknown-name", name = quoted(name)))?;
    let plain = String::from_iter(value.chars().map(narrow));
    let digit = u8::from_str_radix(&plain, if plain.len() == 1 { 36 } else { 10 }).ok();
    let digit = digit
        .filter(|&digit| u32::from(digit) < puzzle.base)
        .ok_or_else(|| not_a_digit(value, puzzle.base))?;
    match digits[unknown].replace(digit) {
        Some(other) if other != digit => Err(malformed!("second-digit", name, digit = other)),
        _ => Ok(()),
    }
}

/// An optional key whose value gives digits to letters.
pub(super) fn digits_object<'a>(
    record: &'a Record,
    key: &str,
) -> Result<Option<&'a Record>, InputError> {
    let expected = || message!("an-object-of-digits");
    json::optional(record, key, expected, Value::as_object)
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

/// A word of an answer, with its place.
struct Word {
    text: String,
    line: usize,
    column: usize,
}

fn words(text: &str, is_gap: impl Fn(char) -> bool) -> Vec<Word> {
    let mut words = Vec::new();
    for line in lines(text).filter(|line| !json::is_filler(line.text)) {
        let uncommented = line.text.split('#').next().unwrap_or("");
        let text = &uncommented.replace(&is_gap, " ");
        for (column, word) in (Line { text, ..line }).words(&[]) {
            words.push(Word {
                text: word.to_owned(),
                line: line.number,
                column,
            });
        }
    }
    words
}

fn is_between_pairs(c: char) -> bool {
    c != 'ー' && matches!(narrow(c), '=' | ':' | ',' | ';' | '→')
}

/// Reads `S=9 E=5 …`, which starts on `first_line`.
pub(super) fn read_pairs(
    puzzle: &Cryptarithm,
    text: &str,
    first_line: usize,
) -> Result<Vec<Option<u8>>, InputError> {
    let mut digits = vec![None; puzzle.names.len()];
    for pair in words(text, is_between_pairs).chunks(2) {
        let name = &pair[0];
        let done = match pair.get(1) {
            Some(value) => set(puzzle, &mut digits, &name.text, &value.text),
            None => Err(malformed!("no-digit-after", name = quoted(&name.text))),
        };
        done.map_err(|error| error.at(first_line + name.line - 1, name.column))?;
    }
    Ok(digits)
}

/// The text with each run of superscripts as a caret and ordinary signs.
fn with_carets(text: &str) -> String {
    let mut plain = String::new();
    let mut was_raised = false;
    for sign in text.chars() {
        let lowered = lowered(sign);
        if lowered.is_some() && !was_raised {
            plain.push('^');
        }
        was_raised = lowered.is_some();
        plain.push(lowered.unwrap_or(sign));
    }
    plain
}

/// Lays the numbers of an answer over the puzzle's words, or over the rows of its long
/// multiplication.
fn read_numbers(puzzle: &Cryptarithm, text: &str) -> Result<Answer, InputError> {
    let is_times = |c: char| narrow(c).eq_ignore_ascii_case(&'x') && !'x'.is_digit(puzzle.base);
    let numbers = words(text, |c| !narrow(c).is_alphanumeric() || is_times(c));
    let rows = stacked(puzzle).unwrap_or_default();
    let rows = Vec::from_iter(rows.iter().flatten().map(|row| row.word));
    let words = if rows.len() == numbers.len() {
        rows
    } else {
        puzzle.words().collect()
    };
    if words.len() != numbers.len() {
        return Err(malformed!("number-count", count = words.len()).at(1, 1));
    }
    let mut answer = Answer::of(vec![None; puzzle.names.len()]);
    for (word, number) in words.into_iter().zip(numbers) {
        let mut digits = Vec::new();
        for (sign, column) in number.text.chars().zip(number.column..) {
            let Some(digit) = narrow(sign).to_digit(puzzle.base) else {
                return Err(not_a_digit(&sign.to_string(), puzzle.base).at(number.line, column));
            };
            digits.push(digit as u8);
        }
        answer.lay(puzzle, word, &number.text, &digits);
    }
    Ok(answer)
}

/// The `progress` or `solution` of a puzzle's record, or a bare object of letters and digits.
fn read_record(puzzle: &Cryptarithm, record: &Record) -> Result<Vec<Option<u8>>, InputError> {
    let progress = digits_object(record, "progress")?;
    match progress.or(digits_object(record, "solution")?) {
        Some(object) => read_object(puzzle, object),
        None if record.contains_key("kind") => Err(malformed!("no-answer-key")),
        None => read_object(puzzle, record),
    }
}

pub(crate) fn read_answer(puzzle: &Cryptarithm, text: &str) -> Result<Answer, InputError> {
    if json::holds_records(text) {
        let found = json::only_record(text)?;
        let digits = read_record(puzzle, &found.record).map_err(|error| found.locate(error))?;
        return Ok(Answer::of(digits));
    }
    let text = &with_carets(text);
    // Above base 10 a number may look like a letter, but an equation has arithmetic or longer
    // words.
    let is_name = |word: &Word| {
        find(&puzzle.names, &word.text).is_some()
            || puzzle.base <= 10 && word.text.chars().all(char::is_alphabetic)
    };
    let starts_with_name = words(text, is_between_pairs).first().is_none_or(is_name);
    if starts_with_name && !text.contains(['+', '-', '*', '/', '^', '×', '÷']) {
        read_pairs(puzzle, text, 1).map(Answer::of)
    } else {
        read_numbers(puzzle, text)
    }
}
