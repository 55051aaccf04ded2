//! The keys of a `slitherlink` record.

use super::{CLUES, from_grid};
use crate::{Cell, Dot, Drawing, Edge, MAX_SIDE, Mark, Slitherlink};
use serde_json::{Value, json};
use tokeru_core::InputError;
use tokeru_core::json::{self, Record};
use tokeru_text::grid::{Grid, Syntax};

pub(super) const EDGES: Syntax = Syntax {
    symbols: "-|xX",
    blanks: ". ",
    comment_marks: &[],
    expected: "'-' or '|' for a line, 'x' for a cross, or '.'",
    max_side: MAX_SIDE + 1,
};

pub(super) fn to_marks(grid: &Grid) -> Vec<Option<Mark>> {
    grid.cells
        .iter()
        .map(|&cell| (cell != b'.').then(|| Mark::of(matches!(cell, b'-' | b'|'))))
        .collect()
}

pub(crate) fn read(record: &Record) -> Result<Slitherlink, InputError> {
    let rows = json::rows(record, "clues")?.ok_or_else(|| json::missing("clues"))?;
    let mut puzzle = from_grid(&CLUES.packed("clues", &rows)?);
    puzzle.progress = read_progress(record, &puzzle)?;
    Ok(puzzle)
}

pub(super) fn read_progress(
    record: &Record,
    puzzle: &Slitherlink,
) -> Result<Option<Drawing>, InputError> {
    let shape = "an object with the rows \"horizontal\" and \"vertical\"";
    let Some(progress) = json::optional(record, "progress", shape, Value::as_object)? else {
        return Ok(None);
    };
    let (width, height) = (puzzle.width, puzzle.height);
    let marks = |key: &str, size: (usize, usize)| {
        let rows = json::rows(progress, key)?.ok_or_else(|| json::mistyped("progress", shape))?;
        let grid = EDGES.packed(key, &rows)?;
        let wrong = || json::mistyped(key, &format!("{} rows of {} edges", size.1, size.0));
        ((grid.width, grid.height) == size)
            .then(|| to_marks(&grid))
            .ok_or_else(wrong)
    };
    let (horizontal, vertical) = (
        marks("horizontal", (width, height + 1))?,
        marks("vertical", (width + 1, height))?,
    );
    Ok(Some(Drawing {
        width,
        height,
        horizontal,
        vertical,
    }))
}

pub(crate) fn write(puzzle: &Slitherlink, record: &mut Record) {
    record.insert("clues".into(), puzzle.rows().into());
    if let Some(progress) = &puzzle.progress {
        record.insert("progress".into(), drawing(progress));
    }
}

pub(crate) fn drawing(drawing: &Drawing) -> Value {
    let rows = |marks: &[Option<Mark>], width: usize, line: char| -> Vec<String> {
        let symbol = |mark: &Option<Mark>| {
            mark.map_or('.', |mark| if mark == Mark::Line { line } else { 'x' })
        };
        marks
            .chunks(width)
            .map(|row| row.iter().map(symbol).collect())
            .collect()
    };
    let width = drawing.width;
    json!({"horizontal": rows(&drawing.horizontal, width, '-'), "vertical": rows(&drawing.vertical, width + 1, '|')})
}

// In records, cells and dots are `[row, column]` counted from 1, as in messages, and an edge is its two dots.

pub(crate) fn cell(cell: Cell) -> Value {
    json!([cell.row + 1, cell.column + 1])
}

pub(crate) fn dot(dot: Dot) -> Value {
    json!([dot.row + 1, dot.column + 1])
}

pub(crate) fn edge(edge: Edge) -> Value {
    edge.ends().map(dot).into()
}
