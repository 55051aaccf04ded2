//! A grid that is written a row at a time.

use super::Choices;
use super::line::{FIELDS, Field, LONGEST_ROW, Row};
use super::word::{Read, too_high};
use super::{pencil, zero};
use crate::puzzle::{Boxes, Cells, Sudoku};
use std::collections::VecDeque;
use tokeru_core::{Entry, InputError, message};
use tokeru_text::quoted;

fn digit(field: &Field, side: usize) -> Result<u8, InputError> {
    let problem = match field.digit {
        Ok(digit) if usize::from(digit) <= side => return Ok(digit),
        Ok(digit) => too_high(digit, side),
        Err(sign) => message!("no-cell-sign", sign = quoted(&sign.to_string())),
    };
    Err(InputError::malformed(problem).at(field.line, field.column))
}

/// Whether each row ends with a separator, as a spreadsheet's may, and so seems a cell too long.
fn is_padded(rows: &VecDeque<Row>, width: usize) -> bool {
    let ends_early =
        |row: &Row| row.line.text.trim_end().ends_with(FIELDS) || row.fields.len() < width;
    width > 4
        && (Boxes::of_side(width).is_none()
            || !rows.len().is_multiple_of(width) && rows.len().is_multiple_of(width - 1))
        && rows.iter().take(LONGEST_ROW).all(ends_early)
}

/// Reads the cells of a grid, row by row.
fn read_rows<'a>(
    rows: impl Iterator<Item = Result<&'a [Field], InputError>>,
    boxes: Boxes,
) -> Result<(Cells, Vec<usize>), InputError> {
    let mut cells = Cells::new();
    let mut zeros = Vec::new();
    for row in rows {
        for field in row? {
            if field.is_zero {
                zeros.push(cells.len());
            }
            cells.push(digit(field, boxes.side())?);
        }
    }
    Ok((cells, zeros))
}

fn read_whole(row: &Row, boxes: Boxes, choices: Choices) -> Read {
    let counted = boxes.require_cells(row.fields.len());
    counted.map_err(|error| error.at(row.line.number, 1))?;
    let (cells, zeros) = read_rows(row.fields.chunks(boxes.side()).map(Ok), boxes)?;
    let grid = Sudoku::of_cells(boxes, cells);
    Ok(zero::settle(grid, &zeros, choices.zero))
}

/// Takes one grid off the front of the rows, of which there must be some.
pub(super) fn take_grid(rows: &mut VecDeque<Row>, choices: Choices) -> Read {
    if let Some(side) = pencil::side(rows.make_contiguous()) {
        let grid = Vec::from_iter(rows.drain(..side.min(rows.len())));
        return pencil::read(&grid, side, choices.boxes).map(Entry::new);
    }
    if let Some(boxes) = rows[0].whole_grid() {
        let grid = read_whole(&rows[0], choices.boxes.unwrap_or(boxes), choices);
        rows.pop_front();
        return grid;
    }
    let first = rows[0].line;
    let mut widths = Vec::from_iter(rows.iter().take(9).map(|row| row.fields.len()));
    widths.sort_unstable();
    let width = widths[widths.len() / 2];
    let is_padded = is_padded(rows, width);
    let usual = || Boxes::usual(width - usize::from(is_padded));
    let boxes = match choices.boxes.map_or_else(usual, Ok) {
        Ok(boxes) => boxes,
        Err(error) => {
            rows.clear();
            return Err(error.at(first.number, 1));
        }
    };
    let side = boxes.side();
    let grid = Vec::from_iter(rows.drain(..side.min(rows.len())));
    let checked = grid.iter().map(|row| {
        let found = row.fields.len();
        if found != side && !(is_padded && found == side + 1) {
            return Err(row.line.error(1, message!("row-length", found, side)));
        }
        Ok(&row.fields[..side])
    });
    let (cells, zeros) = read_rows(checked, boxes)?;
    if grid.len() < side {
        return Err(first.error(1, message!("too-few-rows", found = grid.len(), side)));
    }
    let grid = Sudoku::of_cells(boxes, cells);
    Ok(zero::settle(grid, &zeros, choices.zero))
}
