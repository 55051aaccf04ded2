//! Reading and writing Slitherlink puzzles and answers.

pub(crate) mod answer;
mod loopy;
mod penpa;
mod plain;
mod puzzlink;
mod pzprv3;
pub(crate) mod record;

use crate::Slitherlink;
use crate::puzzle::CLUES;
use tokeru_core::json::{self, Record};
use tokeru_core::{Confidence, Details, Entry, Formats, InputError, Message};
use tokeru_core::{malformed, message, unknown_format};
use tokeru_text::link::{Link, links, pzpr_query};
use tokeru_text::pzpr::Flaw;

/// A format that Tokeru writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A line of JSON: Tokeru's own record.
    Jsonl,
    /// Rows of digits and dots.
    Grid,
    /// A puzz.link URL.
    Puzzlink,
    /// A pzprv3 file, with the lines and crosses drawn so far.
    Pzprv3,
    /// A game ID of Loopy, from Simon Tatham's puzzles.
    Loopy,
    /// Only where the clues are, as a [`Layout`](crate::Layout) for the generator.
    Layout,
}

type Entries = Vec<Result<Entry<Slitherlink>, InputError>>;

/// Reads every puzzle in a text, in whichever format it has. A bad puzzle is an error in its place,
/// and the rest go on.
pub fn read(text: &str) -> Vec<Result<Entry<Slitherlink>, InputError>> {
    Entry::read_all(text)
}

/// Writes a puzzle, ending in a newline. Outputs of one format can follow one another in a file.
pub fn write(entry: &Entry<Slitherlink>, format: Format) -> String {
    match format {
        Format::Jsonl => entry.write("jsonl").expect("every puzzle has a record"),
        Format::Grid => plain::write(entry),
        Format::Puzzlink => puzzlink::write(&entry.puzzle),
        Format::Pzprv3 => pzprv3::write(&entry.puzzle),
        Format::Layout => format!("{}\n\n", crate::Layout::of(&entry.puzzle)),
        Format::Loopy => loopy::write(&entry.puzzle),
    }
}

impl Formats for Slitherlink {
    const KIND: &'static str = "slitherlink";
    const KEYS: &'static [&'static str] = &["clues", "progress"];
    const FORMATS: &'static [&'static str] = &["grid", "puzzlink", "pzprv3", "loopy", "layout"];

    fn recognise(text: &str) -> Confidence {
        let links = find_links(text);
        // The lines of a wrapped Penpa+ link may look like equations.
        if links
            .iter()
            .any(|link| penpa::payload(&link.text).is_some())
        {
            Confidence::Exclusive
        } else if pzprv3::recognise(text) || !links.is_empty() {
            Confidence::Certain
        } else {
            plain::recognise(text)
        }
    }

    fn read_text(text: &str, _: &Record) -> Entries {
        if pzprv3::recognise(text) {
            return pzprv3::read(text);
        }
        let links = find_links(text);
        if links.is_empty() {
            return plain::read(text);
        }
        let mut entries: Entries = links
            .iter()
            .map(|link| link.finish(read_link(&link.text)))
            .collect();
        if let Some(line) = plain::stray_row(text) {
            entries.push(Err(line.error(1, message!("links-and-grid"))));
        }
        entries
    }

    fn write_as(entry: &Entry<Self>, name: &str) -> Result<String, InputError> {
        let format = match name {
            "grid" => Format::Grid,
            "puzzlink" => Format::Puzzlink,
            "pzprv3" => Format::Pzprv3,
            "loopy" => Format::Loopy,
            "layout" => Format::Layout,
            _ => return Err(unknown_format::<Self>(name)),
        };
        Ok(write(entry, format))
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        let rows = json::rows(record, "clues")?.ok_or_else(|| json::missing("clues"))?;
        let mut puzzle = Self::from_rows(&rows)?;
        puzzle.progress = record::read_progress(record, &puzzle)?;
        Ok(puzzle)
    }

    fn keys(&self) -> Details {
        Details::of(record::SlitherlinkKeys {
            clues: self.rows(),
            progress: self.progress.as_ref().map(record::EdgeRows::of),
        })
    }
}

/// A number of rows or columns. One too large to hold is still a number, so that the size limit is
/// what refuses it.
fn side(word: &str) -> Option<usize> {
    (!word.is_empty() && word.bytes().all(|b| b.is_ascii_digit()))
        .then(|| word.parse().unwrap_or(usize::MAX))
}

fn is_link(word: &str) -> bool {
    pzpr_query(word).is_some() || penpa::payload(word).is_some() || loopy::start(word).is_some()
}

fn read_link(link: &str) -> Result<Entry<Slitherlink>, Flaw> {
    match (penpa::payload(link), pzpr_query(link)) {
        (Some(payload), _) => penpa::read(payload),
        (None, Some(_)) => puzzlink::read(link),
        (None, None) => loopy::read(link),
    }
}

/// The links of a text. Those in comments are left out when the text has more, since a grid often
/// cites its source.
fn find_links(text: &str) -> Vec<Link> {
    let is_comment = |line: &str| {
        CLUES
            .comment_marks
            .iter()
            .any(|mark| line.trim_start().starts_with(mark))
    };
    let bare: Vec<&str> = text
        .lines()
        .map(|line| {
            if is_comment(line) && line.contains(['/', ':']) {
                ""
            } else {
                line
            }
        })
        .collect();
    links(&bare.join("\n"), is_link, |link| {
        !matches!(read_link(link), Err(Flaw::Cut(_)))
    })
}

/// Collects the cells of a run-length code, and refuses those that do not fit the board.
struct Cells {
    puzzle: Slitherlink,
    filled: usize,
}

impl Cells {
    fn new(width: usize, height: usize, offset: usize) -> Result<Self, Flaw> {
        Ok(Self {
            puzzle: Slitherlink::empty(width, height).map_err(|error| Flaw::At(offset, error))?,
            filled: 0,
        })
    }

    fn is_full(&self) -> bool {
        self.filled >= self.puzzle.clues.len()
    }

    /// Adds a clue, if there is one, and then `blanks` empty cells. Only blanks may run past the
    /// end.
    fn push(&mut self, clue: Option<u8>, blanks: u8, offset: usize) -> Result<(), Flaw> {
        if self.is_full() {
            if clue.is_none() {
                return Ok(());
            }
            let Slitherlink { width, height, .. } = self.puzzle;
            return Err(Flaw::At(offset, malformed!("code-too-long", width, height)));
        }
        self.puzzle.clues[self.filled] = clue;
        self.filled += usize::from(clue.is_some()) + usize::from(blanks);
        Ok(())
    }

    fn finish(self) -> Result<Entry<Slitherlink>, Flaw> {
        if self.is_full() {
            return Ok(Entry::new(self.puzzle));
        }
        let all = self.puzzle.clues.len();
        Err(Flaw::Cut(malformed!(
            "code-too-short",
            filled = self.filled,
            all
        )))
    }
}

/// The warning for a clue that stands for "any number".
fn unknown_clue() -> Message {
    message!("unknown-clue")
}
