//! The keys of a `slitherlink` record.

use crate::assist::sketch::SIGNS;
use crate::{Drawing, MAX_SIDE, Mark, Slitherlink};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, message};
use tokeru_text::grid::{Grid, Syntax};

pub(super) const EDGES: Syntax = Syntax {
    symbols: "-|xX",
    blanks: ". ",
    comment_marks: &[],
    expected: || message!("an-edge-sign"),
    max_side: MAX_SIDE + 1,
};

pub(super) fn to_marks(grid: &Grid) -> Vec<Option<Mark>> {
    grid.cells
        .iter()
        .map(|&cell| (cell != b'.').then(|| Mark::of(matches!(cell, b'-' | b'|'))))
        .collect()
}

/// The keys of a Slitherlink puzzle.
#[derive(Serialize, JsonSchema)]
pub(crate) struct SlitherlinkKeys {
    /// Rows of `0` to `4`, with `.` for no clue.
    pub clues: Vec<String>,
    /// A person's work so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<EdgeRows>,
    /// What a setter has painted: rows of `#` where a clue goes, `?` where a fill chose the clue,
    /// and `.` elsewhere. It leaves the puzzle the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Vec<String>>,
}

/// The marks on a board's edges, with `x` for a cross and `.` for no mark.
#[derive(Serialize, JsonSchema)]
pub(crate) struct EdgeRows {
    /// One row more than the board has, with `-` for a line.
    horizontal: Vec<String>,
    /// One column more than the board has, with `|` for a line.
    vertical: Vec<String>,
}

impl EdgeRows {
    pub(crate) fn of(drawing: &Drawing) -> Self {
        let rows = |marks: &[Option<Mark>], width: usize, line: char| {
            let symbol = |mark: &Option<Mark>| match mark {
                Some(Mark::Line) => line,
                Some(Mark::Cross) => 'x',
                None => '.',
            };
            marks
                .chunks(width)
                .map(|row| row.iter().map(symbol).collect())
                .collect()
        };
        Self {
            horizontal: rows(&drawing.horizontal, drawing.width, '-'),
            vertical: rows(&drawing.vertical, drawing.width + 1, '|'),
        }
    }
}

/// Whether JSON without a `kind` has rows of clues.
pub(super) fn is_one(record: &Record) -> bool {
    let is_row = |row: &&str| !row.is_empty() && row.chars().all(|c| "01234.".contains(c));
    matches!(json::rows(record, "clues"), Ok(Some(rows)) if rows.first().is_some_and(is_row))
}

pub(super) fn read_progress(
    record: &Record,
    puzzle: &Slitherlink,
) -> Result<Option<Drawing>, InputError> {
    let shape = || message!("progress-shape");
    let Some(progress) = json::optional(record, "progress", shape, Value::as_object)? else {
        return Ok(None);
    };
    let marks = |key: &str, columns: usize, rows: usize| {
        let given =
            json::rows(progress, key)?.ok_or_else(|| json::mistyped("progress", shape()))?;
        let grid = EDGES.packed(key, &given)?;
        if grid.width != columns || grid.height != rows {
            return Err(json::mistyped(
                key,
                message!("rows-of-edges", rows, columns),
            ));
        }
        Ok(to_marks(&grid))
    };
    let Slitherlink { width, height, .. } = *puzzle;
    Ok(Some(Drawing {
        width,
        height,
        horizontal: marks("horizontal", width, height + 1)?,
        vertical: marks("vertical", width + 1, height)?,
    }))
}

/// The signs of a record's `layout` as one text, which is empty if there is none.
pub(crate) fn read_layout(
    given: Option<&Value>,
    puzzle: &Slitherlink,
) -> Result<String, InputError> {
    let Some(given) = given.filter(|given| !given.is_null()) else {
        return Ok(String::new());
    };
    let (rows, columns) = (puzzle.height, puzzle.width);
    let fits = |row: &&str| row.len() == columns && row.bytes().all(|sign| SIGNS.contains(&sign));
    let read = |all: &Vec<Value>| all.iter().map(|row| row.as_str().filter(fits)).collect();
    let signs = given
        .as_array()
        .filter(|all| all.len() == rows)
        .and_then(read);
    signs.ok_or_else(|| json::mistyped("layout", message!("rows-of-layout", rows, columns)))
}

/// As much of the clues as can be read, whatever else the record holds. `None` if it has no cells.
pub(crate) fn salvage(record: &Record) -> Option<Result<Slitherlink, InputError>> {
    let rows = record.get("clues")?.as_array()?.iter();
    let rows = Vec::from_iter(rows.map(|row| row.as_str().unwrap_or_default()));
    let width = rows
        .iter()
        .map(|row| row.chars().count())
        .max()
        .filter(|&width| width > 0)?;
    Some(Slitherlink::empty(width, rows.len()).map(|mut puzzle| {
        for (clues, row) in puzzle.clues.chunks_mut(width).zip(rows) {
            for (clue, sign) in clues.iter_mut().zip(row.chars()) {
                *clue = sign.to_digit(5).map(|digit| digit as u8);
            }
        }
        puzzle
    }))
}
