//! The formats of bare numbers: a size, then a line for each row and each column.
//!
//! | Format | Size | Between the rows and the columns |
//! |---|---|---|
//! | Jakub Wilk's `.nin` | The width and the height | Nothing |
//! | `.mk` | The height and the width | `#` |
//! | `.cwd` | The height and the width, on a line each | A blank line |

use super::Read;
use super::clues::{self, SEPARATORS};
use crate::puzzle::check_size;
use crate::{Nonogram, Run};
use std::collections::BTreeSet;
use tokeru_core::json::Record;
use tokeru_core::{Entry, Fit, InputError, PuzzleOption, Takes, message, words};
use tokeru_text::Line;

pub(super) const CLUE_ORDER: PuzzleOption = PuzzleOption::new(
    "clue_order",
    Takes::Choice(&["rows-first", "columns-first"]),
    || message!("option-clue-order"),
);

/// What is known of a file from outside its text.
#[derive(Clone, Copy, Default)]
struct Given {
    /// What its extension says.
    is_height_first: Option<bool>,
    /// What the user says.
    is_columns_first: Option<bool>,
}

impl Given {
    fn of(options: &Record) -> Self {
        let text = |key| options.get(key)?.as_str();
        let is_height_first = match text("extension") {
            Some("nin") => Some(false),
            Some("mk" | "cwd") => Some(true),
            _ => None,
        };
        let order = text(CLUE_ORDER.key);
        let is_columns_first = order.map(|order| order.eq_ignore_ascii_case("columns-first"));
        Self {
            is_height_first,
            is_columns_first,
        }
    }
}

fn is_divider(line: &Line) -> bool {
    line.text.trim() == "#"
}

fn is_written(line: &Line) -> bool {
    !line.is_blank() && !is_divider(line)
}

/// The lines that are not comments, and the dividers.
fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    clues::unmarked(text).filter(|line| is_divider(line) || !clues::is_comment(line))
}

/// The two numbers above the clues.
struct Size<'a> {
    line: Line<'a>,
    first: usize,
    second: usize,
    has_two_lines: bool,
}

impl<'a> Size<'a> {
    fn read(
        line: Line<'a>,
        below: &mut impl Iterator<Item = Line<'a>>,
    ) -> Result<Self, InputError> {
        let numbers = |line: Line<'a>| {
            let words = line.words(SEPARATORS).take(3);
            words.map(|(_, word)| clues::number(word))
        };
        let mut found = Vec::from_iter(numbers(line));
        let has_two_lines = found.len() == 1;
        if has_two_lines {
            found.extend(below.next().into_iter().flat_map(numbers));
        }
        let [Some(first), Some(second)] = found[..] else {
            return Err(line.error(1, message!("expected-size")));
        };
        check_size(first, second).map_err(|error| error.at(line.number, 1))?;
        Ok(Self {
            line,
            first,
            second,
            has_two_lines,
        })
    }

    fn clues(&self) -> usize {
        self.first + self.second
    }
}

/// The lines of a puzzle's clues.
struct Body<'a> {
    lines: Vec<Line<'a>>,
    /// Whether it is divided after as many clues as the first number says, as in `.mk` and `.cwd`.
    is_divided: bool,
}

impl<'a> Body<'a> {
    /// Moves `below` past the clues.
    fn read(
        size: &Size,
        below: &mut (impl Iterator<Item = Line<'a>> + Clone),
    ) -> Result<Self, InputError> {
        let divides = |line: &Line| is_divider(line) || size.has_two_lines && line.is_blank();
        let start = below.clone();
        let mut lines = Vec::new();
        let mut is_divided = false;
        for line in below {
            is_divided |= lines.len() == size.first && divides(&line);
            if is_written(&line) {
                lines.push(line);
            }
            if lines.len() == size.clues() {
                return Ok(Self { lines, is_divided });
            }
        }
        // Too few are written, so the blank lines are empty clues.
        let mut lines = Vec::from_iter(start);
        let is_divided = lines.len() > size.clues() && divides(&lines[size.first]);
        if is_divided {
            lines.remove(size.first);
        }
        lines.retain(|line| !is_divider(line));
        let lines = clues::section(&size.line, &lines, size.clues())?;
        Ok(Self { lines, is_divided })
    }
}

fn puzzle(size: &Size, body: &Body, given: Given) -> Read {
    let clues = body.lines.iter().map(clues::plain);
    let clues: Vec<Vec<Run>> = clues.collect::<Result<_, _>>()?;
    let is_columns_first = given.is_columns_first == Some(true);
    let reading = |is_first_leading: bool| {
        let (above, below) = clues.split_at(if is_first_leading {
            size.first
        } else {
            size.second
        });
        let (rows, columns) = if is_columns_first {
            (below, above)
        } else {
            (above, below)
        };
        Nonogram::new(rows.to_vec(), columns.to_vec()).map_err(|e| e.at(size.line.number, 1))
    };
    let adds_up = |puzzle: &Nonogram| puzzle.why_miscounted().is_none();
    let size_of = |puzzle: &Nonogram| words::size(puzzle.width(), puzzle.height());

    // Whether the first number counts the clues that come first, if the format is known.
    let known = if body.is_divided {
        Some(true)
    } else {
        given.is_height_first
    };
    let likely = known.unwrap_or(size.has_two_lines || is_columns_first);
    let mut entry = Entry::new(reading(likely)?);
    let other = reading(!likely)?;
    let is_square = size.first == size.second;
    let other_adds_up = !is_square && adds_up(&other);
    if known.is_some() {
        if other_adds_up && !adds_up(&entry.puzzle) {
            entry
                .label
                .warn(message!("other-size-adds-up", size = size_of(&other)));
        }
        return Ok(entry);
    }
    // Only the counts of a `.nin` are the other way round from its clues, which settles its order.
    let is_nin = !is_square && !likely && adds_up(&entry.puzzle) && !other_adds_up;
    if other_adds_up && !adds_up(&entry.puzzle) {
        entry.puzzle = other;
    }
    if !is_nin && given.is_columns_first.is_none() {
        entry
            .label
            .warn(message!("rows-taken-first", size = size_of(&entry.puzzle)));
    }
    Ok(entry)
}

/// Any table of numbers may start with two, but it has another number of lines, and totals that do
/// not agree.
pub(super) fn shape(text: &str) -> Fit {
    let mut lines = content(text);
    let Some(Ok(size)) = lines
        .find(is_written)
        .map(|line| Size::read(line, &mut lines))
    else {
        return Fit::No;
    };
    // This is room for blank lines between the clues, and bounds the work on a huge text.
    let lines = lines.take(4 * size.clues() + 16);
    let sample = Vec::from_iter(lines.clone().filter(is_written).take(size.clues() + 1));
    if sample.iter().any(|line| line.text.len() > 1 << 14) {
        return Fit::No;
    }
    let lengths = BTreeSet::from_iter(sample.iter().map(|line| line.words(SEPARATORS).count()));
    let strays = sample
        .iter()
        .filter(|line| clues::plain(line).is_err())
        .count();
    // A table of two columns has no size, and a list of numbers has none either.
    let is_table = lengths == BTreeSet::from([if size.has_two_lines { 1 } else { 2 }]);
    let has_count = sample.len() == size.clues() && !is_table;
    let read = Body::read(&size, &mut lines.clone());
    let read = read.and_then(|body| puzzle(&size, &body, Given::default()));
    let Ok(Entry { puzzle, .. }) = read else {
        let is_near = lengths.len() > 2 && sample.len() >= size.first.min(size.second) + 3;
        let is_meant = strays <= 1 && (is_near || has_count && sample.len() > 3);
        return if is_meant { Fit::Flawed } else { Fit::No };
    };
    let runs = || puzzle.rows.iter().flatten();
    let fits = runs().all(|run| usize::from(run.length) <= puzzle.width());
    if puzzle.why_miscounted().is_none() && runs().next().is_some() {
        Fit::Sure
    } else if has_count && fits {
        Fit::Usual
    } else if has_count || lengths.len() > 2 {
        Fit::Flawed
    } else {
        Fit::No
    }
}

/// Whether the extension is that of one of these formats.
pub(super) fn is_named(options: &Record) -> bool {
    Given::of(options).is_height_first.is_some()
}

pub(super) fn read(text: &str, options: &Record) -> Vec<Read> {
    let given = Given::of(options);
    let mut lines = content(text);
    let mut puzzles = Vec::new();
    while let Some(line) = lines.find(is_written) {
        let parts = Size::read(line, &mut lines)
            .and_then(|size| Ok((Body::read(&size, &mut lines)?, size)));
        match parts {
            Ok((body, size)) => puzzles.push(puzzle(&size, &body, given)),
            // There is no way to find the next one.
            Err(error) => {
                puzzles.push(Err(error));
                break;
            }
        }
    }
    puzzles
}
