//! Masyu: one loop goes straight through each white pearl and turns next to it, and turns on each
//! black pearl and goes straight on both sides of it.

use super::marks::{self, WAYS};
use super::one_loop;
use crate::Refusal;
use crate::formula::{Formula, Lit};
use crate::record::require;
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["pearls"], formula)?;
    let lines = one_loop::state(formula, grid).lines;
    for (cell, pearl) in grid.words(puzzle, "pearls")?.into_iter().enumerate() {
        require(matches!(pearl, "." | "w" | "b"), "pearls")?;
        // The line that goes straight on from the neighbour in a direction.
        let onward = |way: usize| {
            let (down, right) = WAYS[way];
            let next = grid.step(cell, down, right);
            next.map_or(Lit::FALSE, |next| lines[next][way])
        };
        for (way, &line) in lines[cell].iter().enumerate() {
            let back = (way + 2) % 4;
            if pearl == "w" {
                formula.same(line, !lines[cell][(way + 1) % 4]);
                formula.clause(&[!line, !onward(way), !onward(back)]);
            } else if pearl == "b" {
                formula.same(line, !lines[cell][back]);
                formula.clause(&[!line, onward(way)]);
            }
        }
    }
    Ok(())
}
