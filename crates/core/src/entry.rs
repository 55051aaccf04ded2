//! A puzzle with what its file says about it.

use crate::json::Record;
use crate::{Answer, Integer, Level, Message};
use serde_json::Value;

/// What a file says about a puzzle beside the puzzle itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    /// A user's record may hold any JSON under these keys, and gets it back as it was.
    keys: Record,
    warnings: Vec<Message>,
    english_warnings: Vec<String>,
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
        self.keys.get("id").map(plain_text)
    }

    /// What the reader accepted but the user should know, such as an unknown key.
    pub fn warnings(&self) -> &[String] {
        &self.english_warnings
    }
}

/// A string without its quotes, and any other value as JSON.
pub(crate) fn plain_text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

#[doc(hidden)]
impl Label {
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.keys.get(key)
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.keys.insert(key.to_owned(), value.into());
    }

    /// The level, if the file gives one of Tokeru's.
    pub fn level(&self) -> Option<Level> {
        self.keys.get("level")?.as_str()?.parse().ok()
    }

    pub fn set_solution(&mut self, solution: &Answer) {
        self.set(
            "solution",
            serde_json::to_value(solution).unwrap_or_default(),
        );
    }

    pub fn set_seed(&mut self, seed: u64) {
        self.set(
            "seed",
            serde_json::to_value(Integer::from(seed)).unwrap_or_default(),
        );
    }

    pub fn warning_messages(&self) -> &[Message] {
        &self.warnings
    }

    pub fn warn(&mut self, warning: Message) {
        self.english_warnings.push(warning.to_string());
        self.warnings.push(warning);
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
