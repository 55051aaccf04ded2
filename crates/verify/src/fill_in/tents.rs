//! Tents: trees and tents pair off across sides. Tents do not touch, and a number counts those in
//! its row or column.

use super::marks;
use crate::Refusal;
use crate::formula::Formula;
use crate::record::require;
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["trees", "rows", "columns"], formula)?;
    let words = grid.words(puzzle, "trees")?;
    require(words.iter().all(|&word| matches!(word, "." | "T")), "trees")?;
    let tents = Vec::from_iter(
        words
            .iter()
            .map(|&word| marks::mark_if(formula, word == ".")),
    );
    // A rope ties a tree to its own tent. It is no part of the answer.
    let mut ropes = vec![Vec::new(); grid.area()];
    for [one, other] in grid.pairs() {
        if words[one] != words[other] {
            let rope = formula.variable();
            ropes[one].push(rope);
            ropes[other].push(rope);
        }
    }
    for (cell, own) in ropes.iter_mut().enumerate() {
        // A free cell has one rope, or else no tent.
        if words[cell] == "." {
            own.push(!tents[cell]);
        }
        formula.exactly_one(own);
    }
    marks::keep_untouched(formula, grid, &tents);
    marks::count_each(
        puzzle,
        "rows",
        &Vec::from_iter(grid.rows()),
        &tents,
        formula,
    )?;
    marks::count_each(
        puzzle,
        "columns",
        &Vec::from_iter(grid.columns()),
        &tents,
        formula,
    )
}
