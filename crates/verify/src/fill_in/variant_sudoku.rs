//! Sudoku with any of its variants. Killer Sudoku and jigsaw Sudoku have the same keys.

use super::digits;
use super::latin::{Square, clues};
use super::sudoku::box_shape;
use crate::Refusal;
use crate::formula::Formula;
use crate::record::{self, require};
use serde_json::Value;
use std::collections::BTreeSet;

const KEYS: &[&str] = &[
    "size",
    "givens",
    "box",
    "regions",
    "cages",
    "sums",
    "diagonal_down",
    "diagonal_up",
    "anti_knight",
    "anti_king",
    "thermometers",
    "arrows",
    "white_dots",
    "black_dots",
    "all_white_dots",
    "all_black_dots",
    "progress",
];

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, KEYS)?;
    let square = Square::state(puzzle, formula)?;
    for cells in boxes(puzzle, &square)? {
        digits::different(formula, &square.at(&cells))?;
    }

    let cages = square.cages(puzzle, "cages")?;
    let sums = clues(puzzle, "sums", cages.len())?;
    for (cage, sum) in cages.into_iter().zip(sums) {
        digits::different(formula, &square.at(&cage))?;
        if sum > 0 {
            digits::distinct_sum(formula, &square.at(&cage), sum)?;
        }
    }

    state_switches(puzzle, formula, &square)?;
    for path in square.paths(puzzle, "thermometers")? {
        square.relate(formula, &path, |lower, higher| lower < higher)?;
    }
    for path in square.paths(puzzle, "arrows")? {
        // The state is what the rest of the arrow must add up to.
        let step = |left: usize, place, digit| match place {
            0 => Some(digit),
            _ => left.checked_sub(digit),
        };
        digits::automaton(formula, &square.at(&path), [0, 0], step)?;
    }
    state_dots(puzzle, formula, &square)
}

/// The boxes, or the regions that take their place.
fn boxes(puzzle: &Value, square: &Square) -> Result<Vec<Vec<usize>>, Refusal> {
    let side = square.side;
    let regions = square.cages(puzzle, "regions")?;
    let has_box = puzzle.get("box").is_some();
    if !regions.is_empty() {
        let fit = regions.iter().all(|cells| cells.len() == side);
        require(fit && !has_box, "regions")?;
        return Ok(regions);
    }
    let mut shape = box_shape(puzzle, side)?;
    // These kinds state the height of a box first.
    if has_box {
        shape.reverse();
    }
    let [width, height] = shape;
    let mut boxes = vec![Vec::new(); side];
    for cell in 0..side * side {
        boxes[cell / side / height * height + cell % side / width].push(cell);
    }
    Ok(boxes)
}

fn is_on(puzzle: &Value, key: &'static str) -> Result<bool, Refusal> {
    Ok(record::flag(puzzle, key)? == Some(true))
}

/// The pairs of cells that are one of some moves apart, each as so far down and so far right.
fn pairs_apart(square: &Square, moves: &[(isize, isize)]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for cell in 0..square.grid.area() {
        for &(down, right) in moves {
            if let Some(other) = square.grid.step(cell, down, right) {
                pairs.push([cell, other]);
            }
        }
    }
    pairs
}

/// The diagonals, and the moves of knights and kings.
fn state_switches(puzzle: &Value, formula: &mut Formula, square: &Square) -> Result<(), Refusal> {
    let side = square.side;
    let down = Vec::from_iter((0..side).map(|row| row * side + row));
    let up = Vec::from_iter((0..side).map(|row| row * side + side - 1 - row));
    for (key, cells) in [("diagonal_down", down), ("diagonal_up", up)] {
        if is_on(puzzle, key)? {
            digits::different(formula, &square.at(&cells))?;
        }
    }
    let knight = [(1, -2), (1, 2), (2, -1), (2, 1)];
    // A king's other moves stay in a row or a column.
    let king = [(1, -1), (1, 1)];
    for (key, moves) in [("anti_knight", &knight[..]), ("anti_king", &king[..])] {
        if is_on(puzzle, key)? {
            for pair in pairs_apart(square, moves) {
                digits::different(formula, &square.at(&pair))?;
            }
        }
    }
    Ok(())
}

/// Kropki's dots, and what the lack of one says where all of a colour are given.
fn state_dots(puzzle: &Value, formula: &mut Formula, square: &Square) -> Result<(), Refusal> {
    let is_white: fn(usize, usize) -> bool = |a, b| a.abs_diff(b) == 1;
    let is_black: fn(usize, usize) -> bool = |a, b| a == 2 * b || b == 2 * a;
    let mut undotted = BTreeSet::from_iter(pairs_apart(square, &[(0, 1), (1, 0)]));
    for (key, fits) in [("white_dots", is_white), ("black_dots", is_black)] {
        for pair in square.pairs(puzzle, key)? {
            square.relate(formula, &pair, fits)?;
            undotted.remove(&[pair[0].min(pair[1]), pair[0].max(pair[1])]);
        }
    }
    for (key, fits) in [("all_white_dots", is_white), ("all_black_dots", is_black)] {
        if is_on(puzzle, key)? {
            for pair in &undotted {
                square.relate(formula, pair, |a, b| !fits(a, b))?;
            }
        }
    }
    Ok(())
}
