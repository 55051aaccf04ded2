//! A text that is being read, and what comes of reading it.

use crate::present::Names;
use crate::{AnyPuzzle, Kind};
use serde_json::Value;
use std::sync::Arc;
use tokeru_core::json::Record;
use tokeru_core::{Budget, InputError, Meter, too_large};

/// How to read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The kind of every puzzle that does not name its own.
    pub kind: Option<Kind>,
    /// The values of the kinds' read options by their keys, and the file's `extension`.
    #[doc(hidden)]
    pub values: Record,
    pub(crate) meter: Option<Arc<Meter>>,
}

impl ReadOptions {
    /// With the kind of every puzzle that does not name its own.
    #[must_use]
    pub fn with_kind(mut self, kind: Kind) -> Self {
        self.kind = Some(kind);
        self
    }

    /// With a value for one of [`Kind::read_options`], for texts that do not state it.
    #[must_use]
    pub fn with_option(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.values.insert(key.to_owned(), value.into());
        self
    }

    /// With the name of the file, whose extension may name the kind and the format.
    #[must_use]
    pub fn with_file_name(self, name: &str) -> Self {
        match name.rsplit_once('.') {
            Some((_, extension)) => self.with_option("extension", extension.to_ascii_lowercase()),
            None => self,
        }
    }

    /// With a limit on the time of all the reading, which starts now. What is left unread when it
    /// runs out or is cancelled gives one error.
    #[must_use]
    pub fn with_budget(mut self, budget: &Budget) -> Self {
        self.meter = Some(Arc::new(Meter::start(budget)));
        self
    }

    /// Fails if reading must stop.
    pub(super) fn poll(&self) -> Result<(), InputError> {
        let polled = self.meter.as_ref().map_or(Ok(()), |meter| meter.poll());
        polled.map_err(|limit| too_large!("reading-stopped", limit))
    }

    /// The kind that the file's extension names.
    pub(super) fn kind_of_file(&self) -> Option<Kind> {
        let extension = self.values.get("extension")?.as_str()?;
        let mut kinds = Kind::all().iter().copied();
        kinds.find(|kind| kind.signs().extensions.contains(&extension))
    }

    /// The kind of which a line, without its end, is a plain puzzle.
    pub(super) fn kind_of_plain(&self, line: &[u8]) -> Option<Kind> {
        let is_plain = |kind: &Kind| (kind.signs().plain_line)(line);
        match self.kind {
            Some(kind) => Some(kind).filter(is_plain),
            None => Kind::all().iter().copied().find(is_plain),
        }
    }

    /// The first kind that passes a test. The one that the user named is asked first.
    pub(super) fn find_kind(&self, test: impl Fn(Kind) -> bool) -> Option<Kind> {
        let mut kinds = self.kind.iter().chain(Kind::all()).copied();
        kinds.find(|&kind| test(kind))
    }
}

/// A puzzle that could not be read.
#[derive(Clone, Debug)]
pub struct BadPuzzle {
    /// What is wrong.
    pub error: InputError,
    /// The line at which it is wrong.
    pub line: Option<String>,
    /// Its `id` and `kind`, as far as they are known.
    pub names: Names,
}

impl From<InputError> for Box<BadPuzzle> {
    fn from(error: InputError) -> Self {
        Box::new(BadPuzzle {
            error,
            line: None,
            names: Names::default(),
        })
    }
}

/// One huge line may hold many bad puzzles, and is not copied for each.
fn to_quote(line: &str) -> Option<String> {
    (line.len() <= 1 << 16).then(|| line.to_owned())
}

impl BadPuzzle {
    /// An error in `text`, which starts on `first_line`.
    pub fn new(error: InputError, text: &str, first_line: usize) -> Box<Self> {
        let line = error
            .place()
            .and_then(|place| text.lines().nth(place.line.checked_sub(first_line)?));
        Box::new(Self {
            line: line.and_then(to_quote),
            error,
            names: Names::default(),
        })
    }
}

/// A puzzle, or the reason why there is none.
pub type Item = Result<AnyPuzzle, Box<BadPuzzle>>;

/// Some whole lines of an input.
#[derive(Clone, Copy)]
pub(super) struct Passage<'a> {
    pub(super) text: &'a str,
    /// The number of its first line in the input.
    pub(super) first_line: usize,
}

impl Passage<'_> {
    /// Reads it as puzzles of one kind.
    pub(super) fn read_as(self, kind: Kind, options: &ReadOptions) -> Vec<Item> {
        let lines = std::cell::LazyCell::new(|| Vec::from_iter(self.text.lines()));
        let bad = |error: InputError| {
            let line = error
                .place()
                .and_then(|place| lines.get(place.line.checked_sub(1)?));
            Box::new(BadPuzzle {
                line: line.copied().and_then(to_quote),
                error: error.below(self.first_line - 1),
                names: Names {
                    id: Value::Null,
                    kind: kind.name().into(),
                },
            })
        };
        let puzzles = kind.read(self.text, &options.values).into_iter();
        puzzles.map(|puzzle| puzzle.map_err(bad)).collect()
    }

    /// An error at its first line that is not blank.
    pub(super) fn refuse(self, error: InputError) -> Item {
        let blank_lines = self
            .text
            .lines()
            .take_while(|line| line.trim().is_empty())
            .count();
        Err(BadPuzzle::new(
            error.at(self.first_line + blank_lines, 1),
            self.text,
            self.first_line,
        ))
    }
}
