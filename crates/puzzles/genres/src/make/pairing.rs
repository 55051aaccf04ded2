//! Lines that fill a board and pair off some given ends, for a Numberlink with a layout.
//!
//! A search with random preferences gives each cell its number of arms. Whatever it finds that a
//! setter would not draw, a loop or a line beside itself, is forbidden for the next round.

use tokeru_core::{Budget, Limit, Meter};
use tokeru_pencil::Grid;
use tokeru_pencil::make::Workshop;
use tokeru_pencil::model::{Lit, Solver, pick};

const MOST_NODES: u64 = 200_000;

/// Requires so many of a cell's arms, by forbidding every other set of them.
fn require_arms(solver: &mut Solver, arms: &[Lit], count: u32) {
    for set in (0_u32..1 << arms.len()).filter(|set| set.count_ones() != count) {
        let differs = |(index, arm): (usize, &Lit)| arm.is(set >> index & 1 == 0);
        solver.clause(&Vec::from_iter(arms.iter().enumerate().map(differs)));
    }
}

/// The cells and the edges of the line that leaves a cell, until it ends or comes beside itself,
/// and whether it ended.
fn follow(grid: Grid, has_line: &[bool], start: usize) -> (Vec<usize>, Vec<usize>, bool) {
    let mut cells = vec![start];
    let mut edges = Vec::new();
    loop {
        let mut sides = grid.sides(cells[cells.len() - 1]);
        let onward = sides.find(|side| has_line[side.0] && edges.last() != Some(&side.0));
        let Some((edge, next)) = onward else {
            return (cells, edges, true);
        };
        edges.push(edge);
        let earlier = &cells[..cells.len() - 1];
        let is_beside = |cell: &usize| grid.neighbours(next).any(|own| own == *cell);
        if let Some(touched) = earlier.iter().rposition(is_beside) {
            return (cells, edges.split_off(touched), false);
        }
        cells.push(next);
    }
}

/// The cells of each line, from one end to the other. `None` if the search finds no such lines.
pub(super) fn pair_off(
    shop: &mut Workshop,
    is_end: &[bool],
) -> Result<Option<Vec<Vec<usize>>>, Limit> {
    let grid = shop.order.grid;
    let mut solver = Solver::new();
    let lines = Vec::from_iter((0..grid.edges()).map(|_| solver.variable()));
    for (edge, &line) in lines.iter().enumerate() {
        solver.prefer(line.is(shop.rng.chance(0.5)));
        solver.promote(line, shop.rng.below(100) as f64 / 100.0);
        if grid.ends(edge).iter().all(|&cell| is_end[cell]) {
            solver.clause(&[!line]);
        }
    }
    for (cell, &is_end) in is_end.iter().enumerate() {
        let arms = pick(&lines, grid.sides(cell).map(|side| side.0));
        require_arms(&mut solver, &arms, if is_end { 1 } else { 2 });
    }
    let meter = &mut Meter::start(&Budget::unlimited().with_nodes(MOST_NODES));
    loop {
        let spent = meter.nodes();
        let is_found = solver.solve(&[], meter) == Ok(true);
        shop.spend(meter.nodes() - spent + grid.cells() as u64)?;
        if !is_found {
            // Another attempt would hardly do better, so this one pays for many.
            return shop.spend(20 * MOST_NODES).map(|()| None);
        }
        let has_line = Vec::from_iter(lines.iter().map(|&line| solver.trail().is_true(line)));
        let groups = grid.groups(|edge| has_line[edge]);
        let mut found = Vec::new();
        for group in &groups {
            let start = group
                .iter()
                .find(|&&cell| is_end[cell])
                .unwrap_or(&group[0]);
            match follow(grid, &has_line, *start) {
                (cells, _, true) => found.push(cells),
                (_, edges, false) => {
                    solver.clause(&Vec::from_iter(edges.into_iter().map(|edge| !lines[edge])))
                }
            }
        }
        if found.len() == groups.len() {
            return Ok(Some(found));
        }
    }
}
