//! Reading and writing Puyo fields and puzzles.

mod ishikawa;
mod link;
mod nexus;
mod pndsng;
mod pon2;
mod puyop;
mod record;
mod signs;
mod text;

pub(crate) use record::Keys;

use crate::{Board, Placement, Puyo};
use std::str::FromStr;
use tokeru_core::json::{self, Record};
use tokeru_core::{Details, Entry, Formats, InputError, Message, Signs};
use tokeru_core::{malformed, message, unknown_format, unsupported};
use tokeru_text::link::{Link, links, shortest_wrapped};
use tokeru_text::{narrow, quoted};

/// A format that Tokeru writes. The links hold only the Tsu field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A line of JSON: Tokeru's own record.
    Jsonl,
    /// The form that a person can type.
    Text,
    /// A puyop.com link: the field, the pairs and the placements so far.
    Puyop,
    /// An ishikawapuyo.net link: those and the goal.
    Ishikawa,
    /// A pon2 link: those and the goal.
    Pon2,
    /// A Puyo Nexus link: only the field.
    Nexus,
}

/// Reads every puzzle in a text, in whichever format it has. A bad puzzle is an error in its place,
/// and the rest go on.
pub fn read(text: &str) -> Vec<Result<Entry<Puyo>, InputError>> {
    Entry::read_all(text)
}

/// Writes a puzzle, ending in a newline. It is an error if the format cannot hold its board, or
/// would change its goal.
pub fn write(entry: &Entry<Puyo>, format: Format) -> Result<String, InputError> {
    let puzzle = &entry.puzzle;
    let link = match format {
        Format::Jsonl => return entry.write("jsonl"),
        Format::Text => text::write(entry)?,
        _ if puzzle.board != Board::Tsu => {
            return Err(unsupported!("link-needs-tsu"));
        }
        Format::Puyop => puyop::write(puzzle),
        Format::Ishikawa => ishikawa::write(puzzle)?,
        Format::Pon2 => pon2::write(puzzle)?,
        Format::Nexus => nexus::write(puzzle),
    };
    Ok(link + "\n")
}

/// What an old Puyo Nexus link has before the size of its field.
const OLD_NEXUS: &str = "/chainsim/??(";

type Reader = fn(&str) -> Result<Entry<Puyo>, InputError>;

/// The reader of a link, and what follows the site's name.
fn site(link: &str) -> Option<(Reader, &str)> {
    let sites: [(&str, Reader); 5] = [
        ("puyop.com/s/", puyop::read),
        ("/simu/p", ishikawa::read),
        ("/pon2/", pon2::read),
        ("/chainsim", nexus::read),
        (pndsng::MARK, pndsng::read),
    ];
    let lower = link.to_ascii_lowercase();
    // The program pon2 has its source there.
    if lower.contains("github.com/") {
        return None;
    }
    sites
        .into_iter()
        .find_map(|(mark, reader)| Some((reader, &link[lower.find(mark)? + mark.len()..])))
}

/// The puzzle of a link that reads well.
fn puzzle_of(link: &str) -> Option<Puyo> {
    let (read, rest) = site(link)?;
    read(rest).ok().map(|entry| entry.puzzle)
}

fn find_links(text: &str) -> Vec<Link> {
    // These links do not state their length, so a line that could only be more of one is taken for
    // that.
    let shortest = shortest_wrapped(text);
    let is_complete = |link: &str| {
        link.len() < shortest || puzzle_of(link).is_some() && !signs::is_open_ended(link)
    };
    // An old Puyo Nexus link has brackets and commas, at which words end.
    let text = text.replace("??(6,12,1)", "?chain=");
    let text = text.replace("??(6,12)", "?chain=");
    links(&text, |word| site(word).is_some(), is_complete)
}

/// Reads the links that were found in a text.
fn read_links(links: Vec<Link>, text: &str) -> Vec<Result<Entry<Puyo>, InputError>> {
    // A pon2 link is whole with or without its last digit, and a digit by itself may also number
    // the next link.
    let plain = Vec::from_iter(tokeru_text::lines(text).map(|line| line.text.trim()));
    let is_unclear = plain
        .windows(2)
        .any(|two| two[0].ends_with('_') && matches!(two[1].as_bytes(), [b'0'..=b'7']));
    let entry = |link: Link| {
        let (read, rest) = site(&link.text).ok_or_else(|| malformed!("not-a-link"))?;
        let placed = |error| link.place(link.text.len() - rest.len(), error);
        let mut entry = read(rest).map_err(placed)?;
        if link.is_joined() && signs::is_open_ended(&link.text) {
            entry.label.warn(message!("link-joined"));
        }
        if is_unclear && link.text.ends_with('_') {
            entry.label.warn(message!("digit-below-link"));
        }
        if let Some(title) = &link.title {
            entry.label.set("title", title.as_str());
        }
        Ok(entry)
    };
    links.into_iter().map(entry).collect()
}

impl Formats for Puyo {
    const KIND: &'static str = "puyo";
    const KEYS: &'static [&'static str] = &["field", "pairs", "goal", "board", "width", "progress"];
    const FORMATS: &'static [&'static str] = &["text", "puyop", "ishikawa", "pon2", "nexus"];
    const SIGNS: Signs = signs::SIGNS;

    fn read_text(text: &str, _: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        let links = find_links(text);
        if links.is_empty() || text::has_header(text) {
            text::read(text)
        } else {
            read_links(links, text)
        }
    }

    fn write_as(entry: &Entry<Self>, name: &str) -> Result<String, InputError> {
        let format = match name {
            "text" => Format::Text,
            "puyop" => Format::Puyop,
            "ishikawa" => Format::Ishikawa,
            "pon2" => Format::Pon2,
            "nexus" => Format::Nexus,
            _ => return Err(unknown_format::<Self>(name)),
        };
        write(entry, format)
    }

    fn left_out(&self, format: &str) -> Vec<Message> {
        let mut lost = Vec::new();
        if let ("puyop" | "nexus", Some(goal)) = (format, &self.goal) {
            lost.push(message!("the-goal", goal = goal.to_string()));
        }
        if format == "nexus" && !self.pairs.is_empty() {
            lost.push(message!("the-pairs"));
        }
        let kept = match format {
            "nexus" => 0,
            "puyop" | "ishikawa" | "pon2" => link::steps(self).filter_map(|step| step.1).count(),
            _ => self.progress.len(),
        };
        if kept < self.progress.len() {
            lost.push(message!("the-placements", first = kept + 1));
        }
        lost
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        record::read(record)
    }

    fn keys(&self) -> Details {
        Details::of(Keys::of(self))
    }
}

/// Reads one puzzle in any format.
impl FromStr for Puyo {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}

/// Reads a person's placements, from plain text or from a record.
pub(crate) fn read_answer(answer: &str) -> Result<Vec<Placement>, InputError> {
    json::answer(answer, record::placements, text::read_placements)
}

/// Reads the numbers of an instance of 3-PARTITION, or of one of its parts.
pub(crate) fn read_numbers(text: &str) -> Result<Vec<usize>, InputError> {
    let text: String = text.chars().map(narrow).collect();
    let words = text.split(|c: char| c.is_whitespace() || ",+".contains(c));
    let number = |word: &str| {
        word.parse()
            .map_err(|_| malformed!("needs-whole-numbers", word = quoted(word)))
    };
    words.filter(|word| !word.is_empty()).map(number).collect()
}
