//! Reading and writing Slitherlink puzzles and answers.

pub(crate) mod answer;
mod loopy;
mod penpa;
mod plain;
mod puzzlink;
mod pzprv3;
pub(crate) mod record;

use crate::{MAX_SIDE, Slitherlink};
use tokeru_core::{Confidence, Entry, InputError};
use tokeru_text::grid::{Grid, Syntax};
use tokeru_text::link::{Link, links, pzpr_query};
use tokeru_text::pzpr::Flaw;

pub(crate) const CLUES: Syntax = Syntax {
    symbols: "01234",
    blanks: ".-_ ",
    comment_marks: &["#", "//", "```"],
    expected: "a clue from 0 to 4, or '.' for none",
    max_side: MAX_SIDE,
};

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

pub(crate) const NAMED: [(&str, Format); 5] = [
    ("grid", Format::Grid),
    ("puzzlink", Format::Puzzlink),
    ("pzprv3", Format::Pzprv3),
    ("loopy", Format::Loopy),
    ("layout", Format::Layout),
];

type Entries = Vec<Result<Entry<Slitherlink>, InputError>>;

/// Reads every puzzle in a text, in whichever format it has. A bad puzzle is an error in its place, and the rest go on.
pub fn read(text: &str) -> Vec<Result<Entry<Slitherlink>, InputError>> {
    Entry::read_all(text)
}

/// Writes a puzzle, ending in a newline. Outputs of one format can follow one another in a file.
pub fn write(entry: &Entry<Slitherlink>, format: Format) -> String {
    match format {
        Format::Jsonl => format!("{}\n", serde_json::Value::Object(entry.to_record())),
        Format::Grid => plain::write(entry),
        Format::Puzzlink => puzzlink::write(&entry.puzzle),
        Format::Pzprv3 => pzprv3::write(&entry.puzzle),
        Format::Layout => format!("{}\n\n", crate::Layout::of(&entry.puzzle)),
        Format::Loopy => loopy::write(&entry.puzzle),
    }
}

pub(crate) fn from_grid(grid: &Grid) -> Slitherlink {
    let clues = grid
        .cells
        .iter()
        .map(|cell| cell.is_ascii_digit().then(|| cell - b'0'))
        .collect();
    Slitherlink {
        width: grid.width,
        height: grid.height,
        clues,
        progress: None,
    }
}

/// A number of rows or columns. One too large to hold is still a number, so that the size limit is what refuses it.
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

/// The links of a text. Those in comments are left out when the text has more, since a grid often cites its source.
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

pub(crate) fn recognise(text: &str) -> Confidence {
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

/// Reads every format but JSON.
pub(crate) fn read_text(text: &str) -> Entries {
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
        entries.push(Err(line.error(
            1,
            "this file has links and also a grid; put the grids in a file of their own",
        )));
    }
    entries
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

    /// Adds a clue, if there is one, and then `blanks` empty cells. Only blanks may run past the end.
    fn push(&mut self, clue: Option<u8>, blanks: u8, offset: usize) -> Result<(), Flaw> {
        if self.is_full() {
            let (width, height) = (self.puzzle.width, self.puzzle.height);
            let error = InputError::malformed(format!(
                "the code goes on past the last cell of a {width} × {height} board"
            ));
            return if clue.is_some() {
                Err(Flaw::At(offset, error))
            } else {
                Ok(())
            };
        }
        self.puzzle.clues[self.filled] = clue;
        self.filled += usize::from(clue.is_some()) + usize::from(blanks);
        Ok(())
    }

    fn finish(self) -> Result<Entry<Slitherlink>, Flaw> {
        if self.is_full() {
            return Ok(Entry::new(self.puzzle));
        }
        let (filled, all) = (self.filled, self.puzzle.clues.len());
        Err(Flaw::Cut(InputError::malformed(format!(
            "the code ends after {filled} of {all} cells; was it cut short?"
        ))))
    }
}

/// The warning for a clue that stands for "any number".
const UNKNOWN_CLUE: &str = "a '?' clue allows any number, so it is read as no clue";
