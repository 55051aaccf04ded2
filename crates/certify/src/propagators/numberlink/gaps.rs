//! The gaps of a board, each with the borders that are its witness.

use super::lattice::{first_side, pairs_with, shaded};
use tokeru_curves::{Gap, Gaps, RIM, Witnesses};
use tokeru_verify::fill_in::numberlink::{Board, DOWN, LEFT, RIGHT, Sides, UP};

/// The number of steps between two cells, where a step may be diagonal.
fn distance(board: &Board, one: usize, other: usize) -> usize {
    let [one, other] = [one, other].map(|cell| board.at(cell));
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1]))
}

/// The cells nearest to the straight line between two, with both of those.
fn between(board: &Board, from: usize, to: usize) -> Vec<usize> {
    let steps = distance(board, from, to);
    let [from, to] = [from, to].map(|cell| board.at(cell));
    let cell = |step: usize| {
        let mix = |axis: usize| (from[axis] * (steps - step) + to[axis] * step + steps / 2) / steps;
        mix(0) * board.grid.width + mix(1)
    };
    (0..=steps).map(cell).collect()
}

/// Borders of some cells that lead from the first one's point to the last one's.
fn borders_along(board: &Board, cells: &[usize]) -> Vec<usize> {
    let mut borders = Vec::new();
    for two in cells.windows(2) {
        let first = two[0].min(two[1]);
        let second = two[0].max(two[1]);
        let [row, column] = board.at(first);
        match board.at(second) {
            [same, _] if same == row => borders.push(4 * first + UP),
            [_, same] if same == column => borders.push(4 * first + LEFT),
            [_, next] if next > column => borders.extend([4 * first + LEFT, 4 * first + DOWN]),
            _ => borders.extend([4 * first + LEFT, 4 * second + UP]),
        }
    }
    borders
}

/// The gaps that have no number in their way. The rim is the first post, and the `ends` follow.
fn gaps(sides: &Sides, ends: &[usize]) -> Vec<Gap> {
    let board = &*sides.board;
    let is_free = |&cell: &usize| board.pair_at[cell].is_none();
    let mut gaps = Vec::new();
    let mut add = |posts: [usize; 2], cells: &[usize], last_border: Option<usize>| {
        let is_outside = |cell: &usize| !cells.contains(cell);
        let has_no_number = |pair: usize| board.pairs[sides.pairs[pair]].iter().all(is_outside);
        let pairs = pairs_with(sides, has_no_number);
        let room = cells.iter().copied().filter(is_free).count() as u32;
        if (1..pairs.count_ones()).contains(&room) {
            let mut borders = borders_along(board, cells);
            borders.extend(last_border);
            let shades = borders.iter().map(|&border| shaded(sides, border));
            let shaded = shades.fold(0, |odd, shaded| odd ^ shaded);
            gaps.push(Gap {
                posts,
                borders,
                chords: shaded,
                pairs,
                room,
            });
        }
    };
    for (end, &from) in ends.iter().enumerate() {
        for (other, &to) in ends.iter().enumerate().skip(end + 1) {
            let steps = distance(board, from, to);
            let is_on_the_way = |&via: &usize| {
                via != from
                    && via != to
                    && distance(board, from, via) + distance(board, via, to) == steps
            };
            if steps <= sides.pairs.len() && !ends.iter().any(is_on_the_way) {
                add([end + 1, other + 1], &between(board, from, to), None);
            }
        }
        for direction in 0..4 {
            let ray = std::iter::successors(Some(from), |&cell| board.step(cell, direction));
            let cells = Vec::from_iter(ray);
            let last = cells[cells.len() - 1];
            let last_border = match direction {
                RIGHT => Some(4 * last + UP),
                DOWN => Some(4 * last + LEFT),
                _ => None,
            };
            if cells[1..].iter().all(is_free) {
                add([end + 1, RIM], &cells, last_border);
            }
        }
    }
    gaps
}

pub fn propagator(sides: &Sides, witnesses: Witnesses) -> Gaps {
    let ends = Vec::from_iter(sides.pairs.iter().flat_map(|&pair| sides.board.pairs[pair]));
    let mut firsts = vec![None];
    firsts.extend(ends.iter().map(|&end| first_side(sides, end)));
    Gaps::new(
        &firsts,
        sides.pairs.len(),
        gaps(sides, &ends),
        Some(witnesses),
    )
}
