//! From bytes to puzzles. JSON Lines, and puzzles that are one line each, are read as they come, so
//! a file of any length takes no memory and a pipe is answered as its lines arrive. Every other
//! format is read whole.

use crate::present::Names;
use crate::{AnyPuzzle, Kind, catalog};
use serde_json::Value;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use tokeru_core::json::{self, Record};
use tokeru_core::{Confidence, InputError, malformed, too_large};

/// The most bytes of a file that is read whole, or of one line of JSON Lines.
pub const MAX_BYTES: u64 = 128 << 20;

/// How to read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The kind of every puzzle that does not name its own.
    pub kind: Option<Kind>,
    /// The values of the kinds' read options, by their keys.
    #[doc(hidden)]
    pub values: Record,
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

fn unreadable(error: &io::Error) -> InputError {
    malformed!("cannot-read", cause = error.to_string())
}

fn too_large() -> InputError {
    too_large!("piece-too-large", most = MAX_BYTES >> 20)
}

/// Reads and decodes a whole text.
pub fn whole_text(reader: impl Read) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    reader
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(&error))?;
    if bytes.len() as u64 > MAX_BYTES {
        Err(too_large())
    } else {
        tokeru_text::decode(&bytes)
    }
}

/// The puzzles of one input.
pub struct Puzzles<R> {
    /// `None` once it has ended or failed.
    reader: Option<R>,
    options: ReadOptions,
    ready: VecDeque<Item>,
    /// The lines read so far.
    lines: usize,
    /// The bytes before the first record; `None` once the input has proved to be JSON Lines.
    preamble: Option<Vec<u8>>,
    /// The kind of the whole lines that the input starts with.
    line_kind: Option<Kind>,
    /// Whether the first line came alone and was a whole puzzle. Its sender waits for answers, so
    /// every line stands alone.
    is_dialogue: bool,
}

impl<R: Read> Puzzles<BufReader<R>> {
    /// Whether another item can be had without waiting for the source.
    pub fn is_ready(&self) -> bool {
        let has_record = |reader: &BufReader<R>| {
            let line = reader
                .buffer()
                .split_inclusive(|&byte| byte == b'\n')
                .next();
            line.is_some_and(|line| {
                line.starts_with(b"{") && line.ends_with(b"\n") || self.kind_of_line(line).is_some()
            })
        };
        !self.ready.is_empty() || self.reader.as_ref().is_some_and(has_record)
    }
}

impl<R: BufRead> Puzzles<R> {
    /// Starts reading.
    pub fn new(reader: R, options: ReadOptions) -> Self {
        Self {
            reader: Some(reader),
            options,
            ready: VecDeque::new(),
            lines: 0,
            preamble: Some(Vec::new()),
            line_kind: None,
            is_dialogue: false,
        }
    }

    /// The kind of which a line, with its end, is a whole puzzle. Only a run of them at the start
    /// of an input counts.
    fn kind_of_line(&self, line: &[u8]) -> Option<Kind> {
        let line = line
            .strip_suffix(b"\n")
            .filter(|_| self.preamble.as_ref().is_some_and(Vec::is_empty))?;
        let kinds = if self.options.kind.is_some() {
            self.options.kind.as_slice()
        } else {
            Kind::all()
        };
        kinds
            .iter()
            .copied()
            .find(|kind| kind.is_whole_line(line.strip_suffix(b"\r").unwrap_or(line)))
    }

    /// Reads a first line that is a whole puzzle, and those like it that have arrived.
    fn read_lines(&mut self, kind: Kind, mut bytes: Vec<u8>, reader: &mut R, is_waiting: bool) {
        const MOST: usize = 256;
        let width = bytes.len();
        let arrived = if is_waiting {
            &[][..]
        } else {
            reader.fill_buf().unwrap_or_default()
        };
        let count = arrived
            .chunks_exact(width)
            .take(MOST)
            .take_while(|line| self.kind_of_line(line).is_some())
            .count();
        bytes.extend(&arrived[..count * width]);
        reader.consume(count * width);
        self.lines += count;
        self.line_kind = Some(kind);
        let read = kind.read(&String::from_utf8_lossy(&bytes), &self.options.values);
        self.ready.extend(read.into_iter().map(|item| Ok(item?)));
    }

    /// The puzzles of a text that names their kind, as a link, an id or an equation does.
    fn named_by(&self, line: &str) -> Option<Vec<Item>> {
        let kind = match self.options.kind {
            Some(kind) => (kind.recognise(line) >= Confidence::Probable).then_some(kind)?,
            None => catalog::recognise(line, Confidence::Probable).ok()?,
        };
        (!kind.is_fragment(line)).then(|| {
            read_text(
                line,
                &ReadOptions {
                    kind: Some(kind),
                    ..self.options.clone()
                },
            )
        })
    }

    /// Whether a line, with its end, holds good puzzles and cannot be the start of another.
    fn stands_alone(&self, line: &[u8]) -> bool {
        let line = str::from_utf8(line)
            .ok()
            .filter(|line| line.ends_with('\n') && line.lines().count() == 1);
        let is_good = |items: Vec<Item>| items.iter().all(Result::is_ok);
        line.is_some_and(|line| {
            json::is_record_line(line) || self.named_by(line).is_some_and(is_good)
        })
    }

    /// Reads one line by itself: as records, or in a dialogue also as a link, an id or the like.
    fn read_alone(&mut self, bytes: &[u8]) {
        let number = self.lines;
        let on_this_line = |error: InputError| {
            let column = error.place().map_or(1, |place| place.column);
            error.unplaced().at(number, column)
        };
        match tokeru_text::decode(bytes) {
            Ok(line)
                if self.is_dialogue && !json::holds_records(&line) && !json::is_filler(&line) =>
            {
                let placed = |bad: Box<BadPuzzle>| {
                    Box::new(BadPuzzle {
                        error: on_this_line(bad.error),
                        ..*bad
                    })
                };
                let refusal = || vec![Err(malformed!("not-a-whole-line").into())];
                let items = self.named_by(&line).unwrap_or_else(refusal);
                self.ready
                    .extend(items.into_iter().map(|item| item.map_err(placed)));
            }
            Ok(line) => self
                .ready
                .extend(read_records(line.trim_end(), number, &self.options)),
            Err(error) => self.ready.push_back(Err(on_this_line(error).into())),
        }
    }

    fn read_more(&mut self, mut reader: R) -> Result<(), InputError> {
        let mut bytes = Vec::new();
        let arrived = reader.fill_buf().map_or(0, <[u8]>::len);
        (&mut reader)
            .take(MAX_BYTES + 1)
            .read_until(b'\n', &mut bytes)
            .map_err(|error| unreadable(&error))?;
        self.lines += 1;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(too_large().at(self.lines, 1));
        }
        let is_waiting = arrived <= bytes.len();
        self.is_dialogue |= self.lines == 1 && is_waiting && self.stands_alone(&bytes);
        if let Some(kind) = self.kind_of_line(&bytes) {
            self.read_lines(kind, bytes, &mut reader, is_waiting);
            self.reader = Some(reader);
            return Ok(());
        } else if self.is_dialogue {
            self.read_alone(&bytes);
            self.reader = (!bytes.is_empty()).then_some(reader);
            return Ok(());
        } else if let Some(kind) = self.line_kind {
            // The rest is read whole, below as many lines as there have been.
            let rest = whole_text(bytes.chain(reader))?;
            let options = self.options.clone().with_kind(kind);
            if !rest.lines().all(json::is_filler) {
                self.ready = read_text(&("\n".repeat(self.lines - 1) + &rest), &options).into();
            }
            return Ok(());
        } else if let Some(preamble) = &mut self.preamble {
            let line = String::from_utf8_lossy(&bytes);
            let is_record = !bytes.contains(&0) && json::is_record_line(&line);
            let undecided = !bytes.is_empty() && json::is_filler(&line) && preamble.len() < 1 << 16;
            preamble.extend(&bytes);
            if is_record {
                self.preamble = None;
            } else if !undecided {
                self.ready = read_text(&whole_text(preamble.chain(reader))?, &self.options).into();
                return Ok(());
            }
        }
        if self.preamble.is_none() {
            self.read_alone(&bytes);
        }
        self.reader = (!bytes.is_empty()).then_some(reader);
        Ok(())
    }
}

impl<R: BufRead> Iterator for Puzzles<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.ready.is_empty() {
            let reader = self.reader.take()?;
            if let Err(error) = self.read_more(reader) {
                return Some(Err(error.into()));
            }
        }
        self.ready.pop_front()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (
            self.ready.len(),
            self.reader.is_none().then_some(self.ready.len()),
        )
    }
}

/// The puzzles of a text. There is always at least one item.
pub fn read_text(text: &str, options: &ReadOptions) -> Vec<Item> {
    let items = if text.trim().is_empty() {
        Vec::new()
    } else if json::holds_records(text) {
        read_records(text, 1, options).collect()
    } else {
        match options
            .kind
            .map_or_else(|| catalog::recognise(text, Confidence::Likely), Ok)
        {
            Ok(kind) => {
                let lines = std::cell::LazyCell::new(|| Vec::from_iter(text.lines()));
                let bad = |error: InputError| {
                    let line = error
                        .place()
                        .and_then(|place| lines.get(place.line - 1))
                        .copied()
                        .and_then(to_quote);
                    Box::new(BadPuzzle {
                        error,
                        line,
                        names: Names {
                            id: Value::Null,
                            kind: kind.name().into(),
                        },
                    })
                };
                kind.read(text, &options.values)
                    .into_iter()
                    .map(|item| item.map_err(bad))
                    .collect()
            }
            Err(error) => vec![Err(BadPuzzle::new(error, text, 1))],
        }
    };
    if items.is_empty() {
        vec![Err(malformed!("no-puzzle").into())]
    } else {
        items
    }
}

fn read_records<'a>(
    text: &'a str,
    first_line: usize,
    options: &'a ReadOptions,
) -> impl Iterator<Item = Item> + 'a {
    json::records(text, first_line).map(move |found| {
        let found = found.map_err(|error| BadPuzzle::new(error, text, first_line))?;
        read_record(&found, options).map_err(|error| {
            let mut bad = BadPuzzle::new(found.locate(error), found.source, found.line);
            let name = |key: &str| found.record.get(key).cloned().unwrap_or_default();
            bad.names = Names {
                id: name("id"),
                kind: name("kind"),
            };
            bad
        })
    })
}

fn read_record(found: &json::Found, options: &ReadOptions) -> Result<AnyPuzzle, InputError> {
    let kind = match (json::text(&found.record, "kind")?, options.kind) {
        (Some(name), _) => Kind::named(name).map_err(|error| error.within("\"kind\"", 0))?,
        (None, Some(kind)) => kind,
        // Other programs have JSON of their own.
        (None, None) => catalog::recognise(found.source, Confidence::Certain)
            .map_err(|_| json::missing("kind"))?,
    };
    kind.read_record(&found.record, &options.values)
}

/// Reads every puzzle in a file's bytes or in a text, of any kind, format and encoding. A bad
/// puzzle is an error in its place, and the rest go on.
pub fn read(input: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<Result<AnyPuzzle, InputError>> {
    let puzzles = Puzzles::new(input.as_ref(), options.clone());
    puzzles.map(|item| item.map_err(|bad| bad.error)).collect()
}

/// Reads a text that holds exactly one puzzle.
impl std::str::FromStr for AnyPuzzle {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let all = read(text, &ReadOptions::default()).into_iter();
        let mut all = all.collect::<Result<Vec<_>, _>>()?;
        match all.len() {
            1 => Ok(all.remove(0)),
            found => Err(malformed!("expected-one", found)),
        }
    }
}

/// Wraps a puzzle of one of Tokeru's own types.
impl<P: tokeru_core::Puzzle> TryFrom<tokeru_core::Entry<P>> for AnyPuzzle {
    type Error = InputError;

    fn try_from(entry: tokeru_core::Entry<P>) -> Result<Self, InputError> {
        Kind::named(P::KIND)?.hold(Box::new(entry))
    }
}
