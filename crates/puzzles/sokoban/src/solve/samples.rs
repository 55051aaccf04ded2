//! Small random levels for tests, and their best solutions by a search without any pruning.

use super::board::{Board, relocate};
use crate::Sokoban;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use tokeru_core::Rng;

/// Levels of two or three boxes, of which some start on goals and many have no solution.
pub(super) fn levels(count: u64) -> impl Iterator<Item = Sokoban> {
    let level = |seed| {
        let rng = &mut Rng::new(seed, 0);
        let mut rows = [[b'#'; 7]; 7];
        let mut floor = Vec::from_iter((0..25).map(|at| (1 + at / 5, 1 + at % 5)));
        rng.shuffle(&mut floor);
        floor.truncate(19 + rng.below(5));
        for &(row, column) in &floor {
            rows[row][column] = b' ';
        }
        // Boxes on the rim would make nearly every level dead at once.
        floor.sort_by_key(|&(row, column)| row % 4 == 1 || column % 4 == 1);
        let boxes = 2 + rng.below(2);
        let pieces = std::iter::repeat_n(b'$', boxes).chain([b'@']);
        for (&(row, column), piece) in floor.iter().zip(pieces) {
            rows[row][column] = piece;
        }
        rng.shuffle(&mut floor);
        for &(row, column) in &floor[..boxes] {
            let square = &mut rows[row][column];
            *square = crate::puzzle::with_goal(*square, true);
        }
        let level: Sokoban = String::from_utf8(rows.join(&b'\n')).ok()?.parse().ok()?;
        level.shut_off.is_empty().then_some(level)
    };
    (0..count).filter_map(level)
}

/// The fewest pushes and then moves, or the fewest moves and then pushes, in that order.
pub(super) fn best_costs(board: &Board, moves_first: bool) -> Option<[usize; 2]> {
    let mut queue = BinaryHeap::from([Reverse(([0, 0], board.start.clone()))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((costs, position))) = queue.pop() {
        if board.is_solved(&position) {
            return Some(costs);
        } else if !seen.insert(position.clone()) {
            continue;
        }
        let has_box = |cell| position[1..].contains(&cell);
        for (way, to) in board.next[position[0]].into_iter().enumerate() {
            let beyond = board.next[to][way];
            if to == 0 || has_box(to) && (beyond == 0 || has_box(beyond)) {
                continue;
            }
            let (mut next, mut costs) = (position.clone(), costs);
            next[0] = to;
            costs[usize::from(!moves_first)] += 1;
            if has_box(to) {
                relocate(&mut next, to, beyond);
                costs[usize::from(moves_first)] += 1;
            }
            queue.push(Reverse((costs, next)));
        }
    }
    None
}
