//! The formats, and telling them apart.

mod clues;
mod inks;
pub(crate) mod marks;
mod nin;
mod non;
mod puzzlink;
pub(crate) mod record;
mod tournament;
mod xml;

use crate::Nonogram;
use tokeru_core::{Confidence, Entry, InputError};

type Read = Result<Entry<Nonogram>, InputError>;

/// The start of a text, which is enough to recognise it.
fn head(text: &str) -> &str {
    &text[..(0..=text.len().min(1 << 16))
        .rfind(|&end| text.is_char_boundary(end))
        .unwrap_or(0)]
}

pub(crate) fn recognise(text: &str) -> Confidence {
    let head = head(text);
    if xml::is_one(head) || non::is_one(head) || tournament::is_one(head) || puzzlink::is_one(head)
    {
        Confidence::Exclusive
    } else {
        nin::recognise(text)
    }
}

pub(crate) fn read(text: &str) -> Vec<Read> {
    let head = head(text);
    let starts_with = |is_first: fn(char) -> bool| {
        clues::content(head)
            .find(|line| !line.is_blank())
            .is_some_and(|line| line.text.trim().starts_with(is_first))
    };
    if xml::is_one(head) {
        xml::read(text)
    } else if non::is_one(head) {
        non::read(text)
    } else if head.contains(['?', '%']) && head.to_ascii_lowercase().contains("nonogram") {
        puzzlink::read(text)
    } else if starts_with(|c| c == '<') {
        xml::read(text)
    } else if starts_with(|c| c == '$') {
        tournament::read(text)
    } else if starts_with(char::is_numeric) {
        nin::read(text)
    } else {
        non::read(text)
    }
}

pub(crate) fn write(entry: &Entry<Nonogram>, format: &str) -> Result<String, InputError> {
    match format {
        "non" => Ok(non::write(entry)),
        "xml" => Ok(xml::write(entry)),
        _ => puzzlink::write(&entry.puzzle),
    }
}

impl std::str::FromStr for Nonogram {
    type Err = InputError;

    /// Reads one puzzle in any format.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
