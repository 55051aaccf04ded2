//! A puzzle with the keys that every kind's records share.

use crate::json::{self, Record};
use crate::{InputError, Puzzle};
use serde_json::Value;

/// The newest version of puzzle records.
const VERSION: u64 = 1;

/// Keys that describe a puzzle without changing it. They are carried from input to output as they are.
const CARRIED: [&str; 7] = [
    "id", "title", "author", "solution", "level", "score", "seed",
];

/// What a file says about a puzzle beside the puzzle itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    keys: Record,
    warnings: Vec<String>,
}

impl Label {
    /// The title.
    pub fn title(&self) -> Option<&str> {
        self.keys.get("title")?.as_str()
    }

    /// The author.
    pub fn author(&self) -> Option<&str> {
        self.keys.get("author")?.as_str()
    }

    /// The id, as text.
    pub fn id(&self) -> Option<String> {
        self.keys
            .get("id")
            .map(|id| id.as_str().map_or_else(|| id.to_string(), str::to_owned))
    }

    /// What the reader accepted but the user should know, such as an unknown key.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

#[doc(hidden)]
impl Label {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.keys.get(key)
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.keys.insert(key.to_owned(), value.into());
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }
}

/// A puzzle as a file holds it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry<P> {
    /// The puzzle.
    pub puzzle: P,
    /// Its title, author and id.
    pub label: Label,
}

impl<P> Entry<P> {
    /// A puzzle with no title.
    pub fn new(puzzle: P) -> Self {
        Self {
            puzzle,
            label: Label::default(),
        }
    }
}

#[doc(hidden)]
impl<P: Puzzle> Entry<P> {
    pub fn from_record(record: &Record) -> Result<Self, InputError> {
        if let Some(kind) =
            json::text(record, "kind")?.filter(|kind| !kind.eq_ignore_ascii_case(P::KIND))
        {
            return Err(InputError::malformed(format!(
                "this record is a {kind:?}, not a {:?}",
                P::KIND
            )));
        }
        if let Some(version) =
            json::number(record, "version")?.filter(|&version| version != VERSION)
        {
            let message =
                format!("this record has version {version}; this Tokeru reads version {VERSION}");
            return Err(InputError::unsupported(message).within("\"version\"", 0));
        }
        let mut entry = Self::new(P::from_record(record)?);
        for (key, value) in record {
            if CARRIED.contains(&key.as_str()) {
                if ["title", "author"].contains(&key.as_str()) && !value.is_null() {
                    // Joint authors come as a list, and a name made of digits may have lost its quotes.
                    let words = |value: &Value| {
                        value
                            .as_str()
                            .map_or_else(|| value.to_string(), str::to_owned)
                    };
                    let names = value
                        .as_array()
                        .map_or(std::slice::from_ref(value), Vec::as_slice);
                    entry
                        .label
                        .set(key, names.iter().map(words).collect::<Vec<_>>().join(", "));
                } else if !value.is_null() {
                    entry.label.set(key, value.clone());
                }
            } else if !["kind", "version", "expect"]
                .iter()
                .chain(P::KEYS)
                .any(|known| known == key)
            {
                entry.label.warn(format!(
                    "unknown key {key:?} is ignored; {} has {}",
                    P::KIND,
                    P::KEYS.join(", ")
                ));
            }
        }
        Ok(entry)
    }

    pub fn to_record(&self) -> Record {
        let mut record = Record::new();
        let carry = |record: &mut Record, keys: &[&str]| {
            for (key, value) in keys
                .iter()
                .filter_map(|&key| Some((key, self.label.get(key)?)))
            {
                record.shift_remove(key);
                record.insert(key.to_owned(), value.clone());
            }
        };
        record.insert("kind".into(), P::KIND.into());
        carry(&mut record, &CARRIED[..3]);
        self.puzzle.to_record(&mut record);
        carry(&mut record, &CARRIED[3..]);
        record
    }

    /// Reads JSON records, or any format of the puzzle's own.
    pub fn read_all(text: &str) -> Vec<Result<Self, InputError>> {
        if !json::holds_records(text) {
            return P::read(text, &Record::new());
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
            found => Err(InputError::malformed(format!(
                "expected one {} puzzle, found {found}",
                P::KIND
            ))),
        }
    }

    /// Writes `jsonl`, or any format of the puzzle's own.
    pub fn write(&self, format: &str) -> Result<String, InputError> {
        match format {
            "jsonl" => Ok(format!("{}\n", Value::Object(self.to_record()))),
            _ if P::FORMATS.contains(&format) => P::write(self, format),
            _ => Err(InputError::unsupported(format!(
                "{} has no format {format:?}; it writes jsonl, {}",
                P::KIND,
                P::FORMATS.join(", ")
            ))),
        }
    }
}
