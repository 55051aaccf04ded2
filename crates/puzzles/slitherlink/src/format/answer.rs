//! A person's answer: shaded cells, a result record, or a puzzle file with lines drawn.

use super::{from_grid, pzprv3, record};
use crate::{Drawing, MAX_SIDE, Slitherlink};
use tokeru_core::json::{self, Record};
use tokeru_core::{Entry, InputError};
use tokeru_text::grid::{Grid, Syntax, blocks};

pub(crate) const SHADING: Syntax = Syntax {
    symbols: "#",
    blanks: ".-_ ",
    comment_marks: &["//", "```"],
    expected: "'#' for inside the loop or '.' for outside",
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
        _ => Err(InputError::malformed(
            "an answer is one grid of '#' and '.', a record, or a pzprv3 or .slk file",
        )),
    };
    match shading {
        Ok(grid) => from_shading(puzzle, &grid),
        Err(error) => match Entry::<Slitherlink>::read_one(text) {
            Ok(Entry { puzzle: drawn, .. }) => {
                require_same_clues(puzzle, &drawn)?;
                Ok(drawn.progress.unwrap_or_else(|| Drawing::new(puzzle)))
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
        require_same_clues(puzzle, &from_grid(&super::CLUES.packed("clues", &rows)?))?;
    }
    // A generated record carries its solution, so a person's own work comes first.
    if let Some(progress) = record::read_progress(record, puzzle)? {
        return Ok(progress);
    }
    let rows =
        json::rows(record, "solution")?.ok_or_else(|| json::missing("solution\" or \"progress"))?;
    from_shading(puzzle, &SHADING.packed("solution", &rows)?)
}

fn from_shading(puzzle: &Slitherlink, grid: &Grid) -> Result<Drawing, InputError> {
    puzzle.require_size(grid.width, grid.height)?;
    Ok(Drawing::around(
        grid.width,
        &grid
            .cells
            .iter()
            .map(|&cell| cell == b'#')
            .collect::<Vec<_>>(),
    ))
}

fn require_same_clues(puzzle: &Slitherlink, other: &Slitherlink) -> Result<(), InputError> {
    puzzle.require_size(other.width, other.height)?;
    match puzzle
        .cells()
        .find(|&cell| puzzle.clue(cell) != other.clue(cell))
    {
        Some(cell) => Err(InputError::malformed(format!(
            "this answer is to another puzzle: the clues differ at {cell}"
        ))),
        None => Ok(()),
    }
}
