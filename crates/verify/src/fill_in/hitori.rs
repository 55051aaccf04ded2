//! Hitori: no number is left unshaded twice in a row or a column. Shaded cells share no side, and
//! the others are connected.

use super::connected::Connected;
use super::marks;
use crate::Refusal;
use crate::formula::Formula;
use serde_json::Value;
use std::collections::BTreeMap;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["numbers"], formula)?;
    let words = grid.words(puzzle, "numbers")?;
    let shaded = Vec::from_iter((0..grid.area()).map(|_| formula.unknown()));
    let unshaded = Vec::from_iter(shaded.iter().map(|&lit| !lit));
    for line in grid.rows().chain(grid.columns()) {
        let mut alike = BTreeMap::<usize, Vec<_>>::new();
        for cell in line {
            if let Some(number) = marks::number(words[cell], "?", "numbers")? {
                alike.entry(number).or_default().push(unshaded[cell]);
            }
        }
        for twins in alike.values().filter(|twins| twins.len() > 1) {
            formula.at_most_one(twins);
        }
    }
    marks::keep_apart(formula, grid, &shaded);
    formula.rule(Connected::of_cells(grid, unshaded));
    Ok(())
}
