//! Slitherlink: one loop runs along the sides of cells, and a clue counts the sides that it takes.

use super::grid::Grid;
use super::{marks, one_loop};
use crate::Refusal;
use crate::formula::Formula;
use crate::record::{self, require};
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["clues", "progress"])?;
    let rows = record::texts(puzzle, "clues")?;
    let width = rows.first().map_or(0, |row| row.len());
    require(
        width > 0 && rows.iter().all(|row| row.len() == width),
        "clues",
    )?;
    let dots = Grid::new(width + 1, rows.len() + 1).or(Err(Refusal::Puzzle("clues")))?;
    marks::make_room(formula, dots)?;
    let lines = one_loop::state(formula, dots).lines;
    for (row, signs) in rows.iter().enumerate() {
        for (column, sign) in signs.char_indices().filter(|&(_, sign)| sign != '.') {
            let clue = sign.to_digit(5).ok_or(Refusal::Puzzle("clues"))?;
            let corner = row * dots.width + column;
            let [_, top, left, _] = lines[corner];
            let [right, _, _, bottom] = lines[corner + dots.width + 1];
            marks::count(formula, &[top, right, bottom, left], clue as usize)?;
        }
    }
    Ok(())
}
