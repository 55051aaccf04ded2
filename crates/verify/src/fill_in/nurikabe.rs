//! Nurikabe: one sea without a 2 × 2 pool leaves an island of the given size at each number.

use super::connected::Connected;
use super::grid::Grid;
use super::piece::Piece;
use crate::Refusal;
use crate::formula::{Formula, Lit};
use crate::record::{self, require};
use serde_json::Value;
use std::ops::RangeInclusive;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["size", "numbers", "progress"])?;
    let grid = Grid::of(puzzle)?;
    formula.make_room(16 * grid.area())?;
    let mut islands = Vec::new();
    let mut sea = vec![Lit::FALSE; grid.area()];
    for (cell, word) in grid.words(puzzle, "numbers")?.into_iter().enumerate() {
        match word {
            "." => sea[cell] = formula.unknown(),
            "?" => islands.push((cell, 1..=grid.area())),
            _ => {
                let size = word.parse::<u32>().unwrap_or(0) as usize;
                require(size > 0, "numbers")?;
                islands.push((cell, size..=size));
            }
        }
    }
    for cell in 0..grid.area() {
        if let Some(last) = grid.step(cell, 1, 1) {
            formula.clause(&[cell, cell + 1, last - 1, last].map(|cell| !sea[cell]));
        }
    }
    join_sea(formula, grid, &sea, &islands);

    let mut owners = vec![Vec::new(); grid.area()];
    for (clue, sizes) in islands {
        let has_no_other_clue = |cell: usize| cell == clue || sea[cell] != Lit::FALSE;
        let may_hold =
            |cell| has_no_other_clue(cell) && grid.neighbours(cell).all(has_no_other_clue);
        let island = Piece::around(formula, grid, clue, sizes, may_hold)?;
        for &cell in &island.cells {
            owners[cell].push(island.has(cell));
        }
        island.state(formula, grid, |cell| !sea[cell])?;
    }
    for (mut owners, is_sea) in owners.into_iter().zip(sea) {
        owners.push(is_sea);
        formula.exactly_one(&owners);
    }
    Ok(())
}

fn join_sea(
    formula: &mut Formula,
    grid: Grid,
    sea: &[Lit],
    islands: &[(usize, RangeInclusive<usize>)],
) {
    // The sea is what the islands leave. Saying so shortens proofs if it cannot stretch far.
    let mut least = grid.area();
    let mut most = grid.area();
    for (_, sizes) in islands {
        least = least.saturating_sub(*sizes.end());
        most = most.saturating_sub(*sizes.start());
    }
    if least > 0 && most < grid.area() / 4 {
        let cells = Vec::from_iter(0..grid.area());
        formula.clause(sea);
        formula.rule(Piece::new(grid, cells, sea.to_vec(), least..=most));
    } else {
        formula.rule(Connected::of_cells(grid, sea.to_vec()));
    }
}
