//! Star Battle: each row, column and region has so many stars, and no two touch.

use super::marks;
use crate::Refusal;
use crate::formula::Formula;
use crate::record;
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["regions", "stars"], formula)?;
    let number = record::whole(&puzzle["stars"], "stars")?;
    let regions = grid.regions(puzzle, "regions")?;
    let stars = Vec::from_iter((0..grid.area()).map(|_| formula.unknown()));
    marks::keep_untouched(formula, grid, &stars);
    for house in grid.rows().chain(grid.columns()).chain(regions) {
        marks::count(formula, &marks::pick(&stars, &house), number)?;
    }
    Ok(())
}
