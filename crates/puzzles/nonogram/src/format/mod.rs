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
use tokeru_core::json::Record;
use tokeru_core::{Confidence, Details, Entry, Formats, InputError};

type Read = Result<Entry<Nonogram>, InputError>;

/// Reads every puzzle in a text of any format. A bad one is an error in its place.
pub fn read(text: &str) -> Vec<Result<Entry<Nonogram>, InputError>> {
    Entry::read_all(text)
}

/// The start of a text, which is enough to recognise it.
fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 16)]
}

impl Formats for Nonogram {
    const KIND: &'static str = "nonogram";
    const KEYS: &'static [&'static str] = &["rows", "columns", "palette", "progress"];
    const FORMATS: &'static [&'static str] = &["non", "xml", "puzzlink"];

    fn recognise(text: &str) -> Confidence {
        let head = head(text);
        if xml::is_one(head)
            || non::is_one(head)
            || tournament::is_one(head)
            || puzzlink::is_one(head)
        {
            Confidence::Exclusive
        } else {
            nin::recognise(text)
        }
    }

    fn read_text(text: &str, _: &Record) -> Vec<Read> {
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

    fn write_as(entry: &Entry<Nonogram>, format: &str) -> Result<String, InputError> {
        match format {
            "non" => Ok(non::write(entry)),
            "xml" => Ok(xml::write(entry)),
            _ => puzzlink::write(&entry.puzzle),
        }
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        record::read(record)
    }

    fn keys(&self) -> Details {
        Details::of(record::Keys::of(self))
    }
}

impl std::str::FromStr for Nonogram {
    type Err = InputError;

    /// Reads one puzzle in any format.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
