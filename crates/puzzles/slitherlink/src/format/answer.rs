//! A person's answer: shaded cells, a result record, or a puzzle file with lines drawn.

use super::{pzprv3, record};
use crate::{Drawing, MAX_SIDE, Slitherlink};
use tokeru_core::json::{self, Record};
use tokeru_core::{Entry, InputError, malformed, message};
use tokeru_text::grid::{Grid, Syntax, blocks};

pub(crate) const SHADING: Syntax = Syntax {
    symbols: "#",
    blanks: ".-_ ",
    comment_marks: &["//", "```"],
    expected: || message!("a-shade"),
    max_side: MAX_SIDE,
};

/// Reads an answer to `puzzle`.
pub(crate) fn read(puzzle: &Slitherlink, text: &str) -> Result<Drawing, InputError> {
    if json::holds_records(text) {
        let found = json::only_record(text)?;
        return from_record(puzzle, &found.record).map_err(|error| found.locate(error));
    }
    let found = blocks(text, &SHADING);
    let shading = match found.as_slice() {
        [block] if !pzprv3::recognise(text) => block.grid(&SHADING),
        _ => Err(malformed!("not-an-answer")),
    };
    match shading {
        Ok(grid) => from_shading(puzzle, &grid),
        Err(error) => match Entry::<Slitherlink>::read_one(text) {
            Ok(Entry { puzzle: drawn, .. }) => {
                require_same_clues(puzzle, &drawn)?;
                Ok(drawn.marks())
            }
            Err(other) => Err(if pzprv3::recognise(text) {
                other
            } else {
                error
            }),
        },
    }
}

fn from_record(puzzle: &Slitherlink, record: &Record) -> Result<Drawing, InputError> {
    if let Some(rows) = json::rows(record, "clues")? {
        require_same_clues(puzzle, &Slitherlink::from_rows(&rows)?)?;
    }
    // A generated record carries its solution, so a person's own work comes first.
    if let Some(progress) = record::read_progress(record, puzzle)? {
        return Ok(progress);
    }
    let rows = json::rows(record, "solution")?.ok_or_else(|| malformed!("no-answer-key"))?;
    from_shading(puzzle, &SHADING.packed("solution", &rows)?)
}

fn from_shading(puzzle: &Slitherlink, grid: &Grid) -> Result<Drawing, InputError> {
    puzzle.require_size(grid.width, grid.height)?;
    let inside = Vec::from_iter(grid.cells.iter().map(|&cell| cell == b'#'));
    Ok(Drawing::around(grid.width, &inside))
}

fn require_same_clues(puzzle: &Slitherlink, other: &Slitherlink) -> Result<(), InputError> {
    puzzle.require_size(other.width, other.height)?;
    match puzzle
        .cells()
        .find(|&cell| puzzle.clue(cell) != other.clue(cell))
    {
        Some(cell) => Err(malformed!(
            "answer-to-other-puzzle",
            cell = cell.to_string()
        )),
        None => Ok(()),
    }
}
