//! Patterns of blocks as setters draw them: one white area, no run of one cell, and few long runs.

use super::runs;
use tokeru_core::{Level, Limit};
use tokeru_pencil::Grid;
use tokeru_pencil::make::Workshop;

/// What counts against a run, by its length. A pattern with one of 1 or over 9 is useless.
const COST_OF_RUN: [f64; 10] = [0.0, 4.0, 0.0, 0.0, 0.0, 0.4, 1.0, 1.5, 2.0, 2.5];
/// What counts against each white area, and against each block too many or too few.
const COST_OF_AREA: f64 = 6.0;
const COST_OF_BLOCK: f64 = 0.8;
/// What counts against a 3 × 3 square of white cells, in which digits can easily be exchanged.
const COST_OF_SQUARE: f64 = 1.0;
const STEPS_AN_ORBIT: usize = 120;

fn cost(grid: Grid, is_block: &[bool], blocks: usize) -> f64 {
    let of_run = |run: &Vec<usize>| {
        COST_OF_RUN
            .get(run.len())
            .map_or(run.len() as f64, |&own| own)
    };
    let runs: f64 = runs::of_pattern(grid, is_block).iter().map(of_run).sum();
    let areas = grid.areas(|cell| !is_block[cell]).len();
    let surplus = is_block.iter().filter(|&&own| own).count().abs_diff(blocks);
    let is_middle = |&cell: &usize| {
        !is_block[cell] && grid.around(cell).filter(|&own| !is_block[own]).count() == 8
    };
    let squares = (0..grid.cells()).filter(is_middle).count();
    runs + COST_OF_AREA * areas as f64
        + COST_OF_BLOCK * surplus as f64
        + COST_OF_SQUARE * squares as f64
}

/// For each cell, whether it is a block. The pattern is annealed, an orbit at a time.
pub(super) fn random(shop: &mut Workshop) -> Result<Option<Vec<bool>>, Limit> {
    let order = shop.order;
    let grid = order.grid;
    let percent = if order.level == Level::Easy { 29 } else { 26 };
    let blocks = grid.cells() * percent / 100;
    let mut is_block = vec![false; grid.cells()];
    let mut current = cost(grid, &is_block, blocks);
    let steps = STEPS_AN_ORBIT * order.orbits.len();
    for step in 0..steps {
        shop.spend(grid.cells() as u64 / 8)?;
        let mut next = is_block.clone();
        let orbit = &order.orbits[shop.rng.below(order.orbits.len())];
        orbit.iter().for_each(|&cell| next[cell] ^= true);
        let next_cost = cost(grid, &next, blocks);
        // The allowance is drawn without `exp`, whose last bits differ between machines.
        let heat = 3.0 * orbit.len() as f64 * (steps - step) as f64 / steps as f64;
        let lot = shop.rng.below(1000) as f64 / 1000.0;
        if next_cost <= current + heat * lot * lot * lot {
            is_block = next;
            current = next_cost;
        }
    }
    let runs = runs::of_pattern(grid, &is_block);
    let has_good_runs = runs.iter().all(|run| (2..=9).contains(&run.len()));
    let is_used = |line: Vec<usize>| line.iter().any(|&cell| !is_block[cell]);
    let is_whole = grid.areas(|cell| !is_block[cell]).len() == 1
        && grid.rows().chain(grid.columns()).all(is_used);
    Ok((has_good_runs && is_whole).then_some(is_block))
}
