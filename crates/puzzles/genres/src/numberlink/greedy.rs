//! A quick try for a board with room to spare, such as a setter's early draft: each pair in turn
//! takes the shortest way that is left.

use super::gaps::distance;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use tokeru_pencil::{Grid, Model};

/// The orders that are tried. A pair that found no way goes first in the next.
const ATTEMPTS: usize = 6;

/// For each edge, whether it has a line in a taut solution, if this finds one.
pub fn solution(model: &mut Model, pairs: &[[usize; 2]]) -> Option<Vec<bool>> {
    let grid = model.grid();
    let mut order = pairs.to_vec();
    order.sort_by_key(|&[from, to]| distance(grid, from, to));
    'attempts: for _ in 0..ATTEMPTS {
        let mut is_taken = vec![false; grid.cells()];
        for &cell in pairs.as_flattened() {
            is_taken[cell] = true;
        }
        let mut lines = vec![false; grid.edges()];
        for turn in 0..order.len() {
            if turn % 16 == 15 && model.is_out_of_budget(0) {
                return None;
            }
            let Some(steps) = best_way(grid, order[turn], &is_taken) else {
                order[..=turn].rotate_right(1);
                continue 'attempts;
            };
            for (edge, cell) in steps {
                lines[edge] = true;
                is_taken[cell] = true;
            }
        }
        return Some(lines);
    }
    None
}

/// The edges and cells of the highest among the shortest ways, which no move can make more taut.
fn best_way(grid: Grid, [from, to]: [usize; 2], is_taken: &[bool]) -> Option<Vec<(usize, usize)>> {
    // All steps into a cell cost the same, so the first to get there is the best.
    let mut way_back = HashMap::new();
    let mut queue = BinaryHeap::from([Reverse((0, 0, from))]);
    while !way_back.contains_key(&to) {
        let Reverse((length, depth, cell)) = queue.pop()?;
        for (edge, next) in grid.sides(cell) {
            if (next == to || !is_taken[next]) && !way_back.contains_key(&next) {
                way_back.insert(next, (edge, cell));
                queue.push(Reverse((length + 1, depth + grid.at(next).0, next)));
            }
        }
    }
    let steps = std::iter::successors(way_back.get(&to), |(_, cell)| way_back.get(cell));
    Some(steps.copied().collect())
}
