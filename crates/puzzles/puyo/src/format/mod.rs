//! Reading and writing Puyo fields and puzzles.

mod ishikawa;
mod nexus;
mod pon2;
mod puyop;
pub(crate) mod record;
mod text;

use crate::{Board, Goal, Placement, Puyo};
use tokeru_core::{Confidence, Entry, InputError};
use tokeru_text::link::{Link, links};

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

pub(crate) const NAMED: [(&str, Format); 5] = [
    ("text", Format::Text),
    ("puyop", Format::Puyop),
    ("ishikawa", Format::Ishikawa),
    ("pon2", Format::Pon2),
    ("nexus", Format::Nexus),
];

/// Reads every puzzle in a text, in whichever format it has. A bad puzzle is an error in its place, and the rest go on.
pub fn read(text: &str) -> Vec<Result<Entry<Puyo>, InputError>> {
    Entry::read_all(text)
}

/// Writes a puzzle, ending in a newline. It is an error if the format cannot hold its board, or would change its goal.
pub fn write(entry: &Entry<Puyo>, format: Format) -> Result<String, InputError> {
    let puzzle = &entry.puzzle;
    let link = match format {
        Format::Jsonl => serde_json::Value::Object(entry.to_record()).to_string(),
        Format::Text => text::write(entry)?,
        _ if puzzle.board != Board::Tsu => {
            return Err(InputError::unsupported("a link holds only the Tsu field"));
        }
        Format::Puyop => puyop::write(puzzle),
        Format::Ishikawa => ishikawa::write(puzzle)?,
        Format::Pon2 => pon2::write(puzzle)?,
        Format::Nexus => nexus::write(puzzle),
    };
    Ok(link + "\n")
}

type Reader = fn(&str) -> Result<Puyo, InputError>;

/// The reader of a link, and what follows the site's name.
fn site(link: &str) -> Option<(Reader, &str)> {
    let sites: [(&str, Reader); 4] = [
        ("puyop.com/s/", puyop::read),
        ("/simu/p", ishikawa::read),
        ("/pon2/", pon2::read),
        ("/chainsim", nexus::read),
    ];
    let lower = link.to_ascii_lowercase();
    sites
        .into_iter()
        .find_map(|(mark, reader)| Some((reader, &link[lower.find(mark)? + mark.len()..])))
}

pub(crate) fn find_links(text: &str) -> Vec<Link> {
    // These links do not state their length, so a line that could only be more of one is taken for that.
    // A short one was not wrapped, but percent-encoding made it longer than it now is.
    let shortest = if text.contains("%2F") { 40 } else { 60 };
    let is_complete = |link: &str| {
        site(link).is_some_and(|(read, rest)| read(rest).is_ok_and(|puzzle| puzzle.goal.is_some()))
            || link.len() < shortest
    };
    // An old Puyo Nexus link has brackets and commas, at which words end.
    links(
        &text
            .replace("??(6,12,1)", "?chain=")
            .replace("??(6,12)", "?chain="),
        |word| site(word).is_some(),
        is_complete,
    )
}

pub(crate) fn recognise(text: &str) -> Confidence {
    // The digits of a wrapped link may look like a Sudoku.
    if find_links(text).is_empty() {
        text::recognise(text)
    } else {
        Confidence::Exclusive
    }
}

/// Reads every format but JSON.
pub(crate) fn read_text(text: &str) -> Vec<Result<Entry<Puyo>, InputError>> {
    let links = find_links(text);
    if links.is_empty() || text::recognise(text) == Confidence::Certain {
        return text::read(text);
    }
    // A pon2 link is whole with or without its last digit, and a digit by itself may also number the next link.
    let plain = Vec::from_iter(tokeru_text::lines(text).map(|line| line.text.trim()));
    let is_unclear = plain
        .windows(2)
        .any(|two| two[0].ends_with('_') && matches!(two[1].as_bytes(), [b'0'..=b'7']));
    let entry = |link: Link| {
        let (read, rest) =
            site(&link.text).ok_or_else(|| InputError::malformed("this is not a Puyo link"))?;
        let mut entry = Entry::new(
            read(rest).map_err(|error| link.place(link.text.len() - rest.len(), error))?,
        );
        if link.is_joined() && entry.puzzle.goal.is_none() {
            entry.label.warn("the word below a link is read as the rest of it; put a blank line between if it is not");
        }
        if is_unclear && link.text.ends_with('_') {
            entry
                .label
                .warn("a digit below a link is not read as its last; join the lines if it is");
        }
        link.title
            .iter()
            .for_each(|title| entry.label.set("title", title.as_str()));
        Ok(entry)
    };
    links.into_iter().map(entry).collect()
}

fn unmodelled(what: &str) -> InputError {
    InputError::unsupported(format!("this link has {what}, which Tokeru does not model"))
}

fn stray(c: char, part: &str) -> InputError {
    InputError::malformed(format!("{c:?} has no meaning in this link's {part}"))
}

/// The value of a key in a link's query.
fn parameter<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    link.split(['?', '&', '#'])
        .find_map(|part| part.strip_prefix(key)?.strip_prefix('='))
}

/// A puzzle from cells that end at the bottom right, and from pairs of which the first few may be placed.
fn assemble(
    cells: &[char],
    steps: &[([char; 2], Option<Placement>)],
    goal: Option<Goal>,
) -> Result<Puyo, InputError> {
    let padded: Vec<char> = std::iter::repeat_n('.', cells.len().next_multiple_of(6) - cells.len())
        .chain(cells.iter().copied())
        .collect();
    let rows: Vec<String> = padded.chunks(6).map(String::from_iter).collect();
    let puzzle = Puyo::new(
        Board::Tsu,
        &rows,
        &steps
            .iter()
            .map(|step| String::from_iter(step.0))
            .collect::<Vec<_>>(),
        goal,
    )?;
    Ok(Puyo {
        progress: steps.iter().map_while(|step| step.1).collect(),
        ..puzzle
    })
}

/// The field's cells from the first puyo on.
fn cells(puzzle: &Puyo) -> Vec<char> {
    puzzle
        .rows()
        .concat()
        .trim_start_matches('.')
        .chars()
        .collect()
}

/// Each pair with its placement, if it has one that a link can hold.
fn steps(puzzle: &Puyo) -> impl Iterator<Item = ([char; 2], Option<Placement>)> {
    let fits = |placement: &&Placement| {
        placement
            .halves()
            .is_some_and(|halves| halves.iter().all(|half| half.0 < 6))
    };
    puzzle.pairs.iter().copied().zip(
        puzzle
            .progress
            .iter()
            .take_while(fits)
            .copied()
            .map(Some)
            .chain(std::iter::repeat(None)),
    )
}

/// The place of a goal's set of colours in a format's list.
fn colour_set(sets: &[&str], colours: &str) -> Option<usize> {
    sets.iter().position(|set| {
        set.chars().all(|c| colours.contains(c)) && colours.chars().all(|c| set.contains(c))
    })
}

/// Reads placements as pairs of numbers with anything between them, or in a list as records have them.
pub(crate) fn read_placements(text: &str) -> Result<Vec<Placement>, InputError> {
    let lines = tokeru_text::lines(text).filter(|line| !tokeru_core::json::is_filler(line.text));
    let words = lines
        .flat_map(|line| {
            line.words(&[',', ';', '[', ']', '(', ')'])
                .map(move |(column, word)| (line, column, word))
        })
        .collect::<Vec<_>>();
    let placement = |pair: &[(tokeru_text::Line, usize, &str)]| {
        let number = |index: usize| {
            pair.get(index)?
                .2
                .chars()
                .map(tokeru_text::narrow)
                .collect::<String>()
                .parse::<usize>()
                .ok()
        };
        let found = number(0).zip(number(1).filter(|&rotation| rotation < 4));
        let wrong = || {
            pair[0].0.error(
                pair[0].1,
                "expected a column and a rotation from 0 to 3, such as 3,1",
            )
        };
        found
            .map(|(column, rotation)| Placement {
                column,
                rotation: rotation as u8,
            })
            .ok_or_else(wrong)
    };
    words.chunks(2).map(placement).collect()
}
