//! puzz.link and pzv.jp links.

use super::word::Entries;
use super::{recognise, sites, solo};
use crate::puzzle::{Boxes, Cells, Sudoku};
use std::ops::Range;
use tokeru_core::{Entry, Fit, InputError, malformed, message, unsupported};
use tokeru_text::pzpr::{self, Flaw, Parts};

pub(super) const NAMES: [&str; 1] = ["sudoku"];
/// The sides at which the site draws the usual boxes.
const SIDES: [usize; 5] = [4, 6, 9, 16, 25];

/// A puzzle from one of the site's links or files.
pub(super) fn entry(puzzle: Sudoku) -> Entry<Sudoku> {
    let boxes = puzzle.boxes;
    let mut entry = Entry::new(puzzle);
    if !SIDES.contains(&boxes.side()) {
        let width = boxes.width();
        let height = boxes.height();
        entry
            .label
            .warn(message!("link-other-boxes", width, height));
    }
    entry
}

/// Whether a line has an id, or a link to another site.
fn is_named_line(line: &str) -> bool {
    solo::is_id(line) || sites::is_packed(line) || line.split_whitespace().any(sites::is_link)
}

/// The puzzles of a text that has links. `read_plain` reads the grids between them.
pub(super) fn read_among(text: &str, read_plain: impl Fn(&str) -> Entries) -> Option<Entries> {
    let links = pzpr::find(text, &NAMES, read);
    links.first()?;
    let lines = Vec::from_iter(text.lines());
    let between = |range: Range<usize>| {
        let gap = lines.get(range.clone()).unwrap_or_default().join("\n");
        let has_grid = recognise::shape(&gap) > Fit::No || gap.lines().any(is_named_line);
        let entries = if has_grid {
            read_plain(&gap)
        } else {
            Vec::new()
        };
        let placed = entries.into_iter();
        placed.map(move |entry| entry.map_err(|error| error.below(range.start)))
    };
    let mut entries = Vec::new();
    let mut next_line = 0;
    for link in links {
        entries.extend(between(next_line..link.lines().start));
        entries.push(link.finish(read(&link.text)));
        next_line = link.lines().end;
    }
    entries.extend(between(next_line..lines.len()));
    Some(entries)
}

fn read(link: &str) -> Result<Entry<Sudoku>, Flaw> {
    let parts = Parts::of(link, &NAMES, pzpr::unknown_flags)?;
    let (side, height) = parts.size;
    if side != height {
        return Err(Flaw::At(parts.size_at, malformed!("link-not-square")));
    }
    let boxes = Boxes::usual(side).map_err(|error| Flaw::At(parts.size_at, error))?;
    let mut cells = Cells::new();
    for (at, number) in parts.numbers(boxes.cells())? {
        if number as usize > side {
            return Err(Flaw::At(
                at,
                malformed!("link-number-too-high", number, side),
            ));
        }
        cells.push(number as u8);
    }
    let mut entry = entry(Sudoku::of_cells(boxes, cells));
    if let Some(warning) = parts.warning {
        entry.label.warn(warning);
    }
    Ok(entry)
}

pub(super) fn write(puzzle: &Sudoku) -> Result<String, InputError> {
    let side = puzzle.boxes.side();
    if !SIDES.contains(&side) {
        return Err(unsupported!("link-other-side", side));
    }
    let numbers = Vec::from_iter(puzzle.cells.iter().map(|&digit| digit.into()));
    Ok(pzpr::write(NAMES[0], (side, side), &numbers))
}
