//! Reading and writing Slitherlink puzzles and answers.

pub(crate) mod answer;
mod loopy;
mod penpa;
mod plain;
mod puzzlink;
mod pzprv3;
pub(crate) mod record;

use crate::Slitherlink;
use crate::assist::sketch::Sketch;
use tokeru_core::json::{self, Record};
use tokeru_core::{Details, Entry, Fit, Formats, InputError, Label, Message, Signs};
use tokeru_core::{malformed, message, unknown_format};
use tokeru_text::link::{Link, links, pzpr_query, without_citations};
use tokeru_text::pzpr::{self, Flaw};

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
        Format::Layout => format!("{}\n\n", layout_of(entry)),
        Format::Loopy => loopy::write(&entry.puzzle),
    }
}

/// The layout that is painted on a draft, with the typed digits. Without one, where the clues are.
fn layout_of(entry: &Entry<Slitherlink>) -> crate::Layout {
    match record::read_layout(entry.label.get("layout"), &entry.puzzle) {
        Ok(signs) if !signs.is_empty() => {
            Sketch::new(entry.puzzle.clone(), &signs, None).as_layout()
        }
        _ => crate::Layout::of(&entry.puzzle),
    }
}

impl Formats for Slitherlink {
    const KIND: &'static str = "slitherlink";
    const KEYS: &'static [&'static str] = &["clues", "progress"];
    const NOTES: &'static [&'static str] = &["layout"];
    const FORMATS: &'static [&'static str] = &["grid", "puzzlink", "pzprv3", "loopy", "layout"];
    const SIGNS: Signs = Signs {
        extensions: &["slk"],
        pzpr_names: &puzzlink::NAMES,
        link: |link| penpa::payload(link).is_some() || loopy::is_one(link),
        id: loopy::is_id,
        record: record::is_one,
        shape,
        ..Signs::NONE
    };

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
            "layout" => {
                record::read_layout(entry.label.get("layout"), &entry.puzzle)?;
                Format::Layout
            }
            _ => return Err(unknown_format::<Self>(name)),
        };
        Ok(write(entry, format))
    }

    fn left_out(&self, format: &str) -> Vec<Message> {
        let has_marks = self
            .progress
            .as_ref()
            .is_some_and(|drawn| drawn.marks().next().is_some());
        let is_lost = has_marks && !["jsonl", "pzprv3"].contains(&format);
        Vec::from_iter(is_lost.then(|| message!("the-progress")))
    }

    fn notes_left_out(label: &Label, format: &str) -> Option<Message> {
        let is_lost = label.get("layout").is_some() && !["jsonl", "layout"].contains(&format);
        is_lost.then(|| message!("layout-left-out"))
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
            // The label has it, and the schema names it.
            layout: None,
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
    // Penpa+ also opens another site's link, which then stands in place of its own data.
    let payload = penpa::payload(link).filter(|(_, payload)| !payload.contains("://"));
    if let Some(payload) = payload {
        penpa::read(payload)
    } else if let Some(file) = pzpr::file_in_link(link) {
        let read = pzprv3::read(&file).swap_remove(0);
        read.map_err(|error| Flaw::At(0, error.unplaced()))
    } else if pzpr_query(link).is_some() {
        puzzlink::read(link)
    } else if let Some((offset, _)) = penpa::payload(link) {
        Err(Flaw::At(offset, malformed!("penpa-other-link")))
    } else {
        loopy::read(link)
    }
}

fn find_links(text: &str) -> Vec<Link> {
    let is_whole = |link: &str| !matches!(read_link(link), Err(Flaw::Cut(_)));
    links(&without_citations(text), is_link, is_whole)
}

/// The first whole lines below a text's opening comments, which are enough to recognise it.
fn head(text: &str) -> &str {
    const LENGTH: usize = 1 << 16;
    let is_comment = |line: &&str| json::is_filler(line) && !plain::is_layout_row(line);
    let comments = text.split_inclusive('\n').take_while(is_comment);
    let text = &text[comments.map(str::len).sum()..];
    if text.len() <= LENGTH {
        return text;
    }
    let head = &text[..text.floor_char_boundary(LENGTH)];
    head.rsplit_once('\n').map_or(head, |(lines, _)| lines)
}

fn shape(text: &str) -> Fit {
    let head = head(text);
    // A Loopy ID may be wrapped, or stand in a sentence.
    let has_id = head.contains(':')
        && find_links(head)
            .iter()
            .any(|link| loopy::is_one(&link.text));
    if has_id {
        Fit::Sure
    } else {
        plain::shape(head)
    }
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
