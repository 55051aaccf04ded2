//! How a puzzle is read and written: its own formats, and the record that every kind has.

use crate::entry::plain_text;
use crate::json::{self, Record};
use crate::{
    Details, Entry, InputError, Label, Message, PuzzleOption, Signs, malformed, message,
    unsupported,
};
use serde_json::Value;

/// The newest version of puzzle records.
const VERSION: u64 = 1;

/// Keys that describe a puzzle without changing it. They go from input to output as they are, the
/// first before the puzzle's own keys and the second after them.
const NAMES: [&str; 3] = ["id", "title", "author"];
const FINDINGS: [&str; 5] = ["solution", "level", "score", "seed", "answer"];

/// Keys that every record may have, and that are not written again.
const UNCARRIED: [&str; 3] = ["kind", "version", "expect"];

/// A puzzle's formats. Its `format` module implements this.
pub trait Formats: Sized {
    /// The `kind` of its records.
    const KIND: &'static str;
    /// The record keys that `from_record` reads.
    const KEYS: &'static [&'static str];
    /// The keys of a setter's notes, which leave the puzzle the same and stay in its label.
    const NOTES: &'static [&'static str] = &[];
    /// The formats that `write_as` takes. Every puzzle also has `jsonl`.
    const FORMATS: &'static [&'static str];
    /// The record keys that a user may give for texts that cannot state them.
    const READ_OPTIONS: &'static [PuzzleOption] = &[];

    /// How its texts are told from other kinds'.
    const SIGNS: Signs = Signs::NONE;

    /// Reads every puzzle in a text that is not JSON Lines. A bad puzzle is an error in its place,
    /// and the rest go on. `options` holds the values of `READ_OPTIONS`, and the file's
    /// `extension` in lower case, which may name the format.
    fn read_text(text: &str, options: &Record) -> Vec<Result<Entry<Self>, InputError>>;

    /// Writes the puzzle in one of `FORMATS`, so that outputs can follow one another in a file.
    fn write_as(entry: &Entry<Self>, format: &str) -> Result<String, InputError>;

    /// What one of `FORMATS` cannot hold of the puzzle, so that it would be read back as another: a
    /// phrase for each rule, goal or list of pairs.
    fn left_out(&self, _format: &str) -> Vec<Message> {
        Vec::new()
    }

    /// A warning if a format, `jsonl` too, loses what was stored beside the puzzle.
    fn notes_left_out(_label: &Label, _format: &str) -> Option<Message> {
        None
    }

    /// Reads the puzzle's own keys.
    fn from_record(record: &Record) -> Result<Self, InputError>;

    /// Reads another program's JSON, if the object is that and no record of Tokeru's.
    fn from_foreign(_record: &Record) -> Option<Result<Entry<Self>, InputError>> {
        None
    }

    /// The puzzle's own keys.
    fn keys(&self) -> Details;
}

/// The error for a format that a kind does not write.
pub fn unknown_format<P: Formats>(format: &str) -> InputError {
    let known = [&["jsonl"], P::FORMATS].concat().join(", ");
    unsupported!("unknown-format", kind = P::KIND, format, known)
}

fn require_kind_and_version<P: Formats>(record: &Record) -> Result<(), InputError> {
    if let Some(found) = json::text(record, "kind")?
        && !found.eq_ignore_ascii_case(P::KIND)
    {
        return Err(malformed!("other-kind", found, kind = P::KIND));
    }
    if let Some(found) = json::number(record, "version")?
        && found != VERSION
    {
        return Err(unsupported!("other-version", found, known = VERSION).within("\"version\"", 0));
    }
    Ok(())
}

/// Joint authors come as a list, and a name made of digits may have lost its quotes.
fn name_text(value: &Value) -> String {
    match value.as_array() {
        Some(names) => Vec::from_iter(names.iter().map(plain_text)).join(", "),
        None => plain_text(value),
    }
}

#[doc(hidden)]
impl<P: Formats> Entry<P> {
    pub fn from_record(record: &Record) -> Result<Self, InputError> {
        require_kind_and_version::<P>(record)?;
        if let Some(read) = P::from_foreign(record) {
            return read;
        }
        let mut entry = Self::new(P::from_record(record)?);
        for (key, value) in record {
            let key = key.as_str();
            if NAMES.contains(&key) || FINDINGS.contains(&key) || P::NOTES.contains(&key) {
                match key {
                    // An answer of null is an answer, and a wrong one.
                    _ if value.is_null() && key != "answer" => {}
                    "title" | "author" => entry.label.set(key, name_text(value)),
                    _ => entry.label.set(key, value.clone()),
                }
            } else if !UNCARRIED.contains(&key) && !P::KEYS.contains(&key) {
                let key = format!("{key:?}");
                let known = P::KEYS.join(", ");
                entry
                    .label
                    .warn(message!("unknown-key", key, kind = P::KIND, known));
            }
        }
        Ok(entry)
    }

    pub fn to_record(&self) -> Record {
        let mut record = Record::new();
        record.insert("kind".into(), P::KIND.into());
        self.carry(&NAMES, &mut record);
        record.extend(self.puzzle.keys().to_record());
        self.carry(P::NOTES, &mut record);
        self.carry(&FINDINGS, &mut record);
        record
    }

    fn carry(&self, keys: &[&str], record: &mut Record) {
        for &key in keys {
            if let Some(value) = self.label.get(key) {
                record.shift_remove(key);
                record.insert(key.to_owned(), value.clone());
            }
        }
    }

    /// Reads JSON records, or any format of the puzzle's own.
    pub fn read_all(text: &str) -> Vec<Result<Self, InputError>> {
        if !json::holds_records(text) {
            return P::read_text(text, &Record::new());
        }
        let entry = |found: json::Found| {
            Self::from_record(&found.record).map_err(|error| found.locate(error))
        };
        json::records(text, 1)
            .map(|found| found.and_then(entry))
            .collect()
    }

    /// Reads a text that holds exactly one puzzle.
    pub fn read_one(text: &str) -> Result<Self, InputError> {
        let mut entries = Self::read_all(text)
            .into_iter()
            .collect::<Result<Vec<_>, _>>()?;
        match entries.len() {
            1 => Ok(entries.remove(0)),
            found => Err(malformed!("expected-one", kind = P::KIND, found)),
        }
    }

    /// Writes `jsonl`, or any format of the puzzle's own.
    pub fn write(&self, format: &str) -> Result<String, InputError> {
        match format {
            "jsonl" => Ok(format!("{}\n", Value::Object(self.to_record()))),
            _ if P::FORMATS.contains(&format) => P::write_as(self, format),
            _ => Err(unknown_format::<P>(format)),
        }
    }
}
