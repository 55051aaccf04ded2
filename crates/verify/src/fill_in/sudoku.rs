//! Sudoku: each row, column and box holds every digit once.

use crate::Refusal;
use crate::formula::{Formula, Lit};
use crate::record::{self, require};
use serde_json::Value;

const SIGNS: &str = "123456789ABCDEFGHIJKLMNOP";

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let keys = ["grid", "box", "candidates", "zero", "progress", "marks"];
    record::limit_to(puzzle, &keys)?;
    let grid = record::text(puzzle, "grid")?;
    let side = grid.len().isqrt();
    let is_square = side * side == grid.len() && (1..=SIGNS.len()).contains(&side);
    let is_sign = |sign| sign == '.' || SIGNS[..side].contains(sign);
    require(is_square && grid.chars().all(is_sign), "grid")?;
    let [width, height] = box_shape(puzzle, side)?;
    let candidates = match puzzle.get("candidates") {
        Some(_) => record::texts(puzzle, "candidates")?,
        None => vec![""; grid.len()],
    };
    require(candidates.len() == grid.len(), "candidates")?;

    // `holds[cell][digit]` says that the cell holds the digit.
    let mut holds = Vec::new();
    for (given, allowed) in grid.chars().zip(candidates) {
        let digit = |sign| match given {
            _ if !allowed.is_empty() && !allowed.contains(sign) => Lit::FALSE,
            '.' => formula.unknown(),
            _ => Lit::TRUE.is(sign == given),
        };
        let digits = Vec::from_iter(SIGNS[..side].chars().map(digit));
        formula.exactly_one(&digits);
        holds.push(digits);
    }

    let mut houses = vec![Vec::new(); 3 * side];
    for (cell, digits) in holds.iter().enumerate() {
        let row = cell / side;
        let column = cell % side;
        let own_box = row / height * height + column / width;
        for house in [row, side + column, 2 * side + own_box] {
            houses[house].push(digits);
        }
    }
    for house in houses {
        for digit in 0..side {
            formula.exactly_one(&Vec::from_iter(house.iter().map(|cell| cell[digit])));
        }
    }
    Ok(())
}

/// The width and height of a box. The usual one is as square as can be, and no taller than wide.
pub(super) fn box_shape(puzzle: &Value, side: usize) -> Result<[usize; 2], Refusal> {
    if puzzle.get("box").is_none() {
        let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height));
        let height = height.ok_or(Refusal::Puzzle("box"))?;
        return Ok([side / height, height]);
    }
    match record::numbers(puzzle, "box")?[..] {
        [width, height] if width.checked_mul(height) == Some(side) => Ok([width, height]),
        _ => Err(Refusal::Puzzle("box")),
    }
}
