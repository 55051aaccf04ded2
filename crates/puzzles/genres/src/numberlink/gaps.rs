//! The gaps of a board: rows of cells through which only so many lines can pass.

use super::lattice::Lattice;
use tokeru_curves::{Gap, Gaps, Pairs, RIM};
use tokeru_pencil::{Clue, Direction, Grid, Model};

/// The number of steps between two cells, where a step may be diagonal.
pub fn distance(grid: Grid, one: usize, other: usize) -> usize {
    let [one, other] = [one, other].map(|cell| grid.at(cell));
    one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
}

/// The cells nearest to the straight line between two, with both of those.
fn between(grid: Grid, from: usize, to: usize) -> Vec<usize> {
    let steps = distance(grid, from, to);
    let [from, to] = [from, to].map(|cell| grid.at(cell));
    let cell = |step: usize| {
        let mix = |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
        grid.cell(mix(from.0, to.0), mix(from.1, to.1))
    };
    (0..=steps).map(cell).collect()
}

/// Adds the gaps that have no number in their way.
pub fn add(model: &mut Model, lattice: &Lattice, numbers: &[Clue]) {
    let grid = lattice.grid;
    let ends = lattice.pairs.concat();
    let mut gaps = Vec::new();
    let mut add = |ends_at: [usize; 2], cells: &[usize], last_step: Pairs| {
        let steps = cells.windows(2).map(|two| lattice.crossed(two[0], two[1]));
        let own = (0..ends.len()).filter(|&end| cells.contains(&ends[end]));
        let gap = Gap {
            posts: ends_at,
            borders: Vec::new(),
            chords: steps.fold(last_step, |all, crossed| all ^ crossed),
            pairs: own.fold(lattice.all(), |others, end| others & !(1 << (end / 2))),
            room: cells
                .iter()
                .filter(|&&cell| numbers[cell].is_none())
                .count() as u32,
        };
        if (1..gap.pairs.count_ones()).contains(&gap.room) {
            gaps.push(gap);
        }
    };
    for (end, &from) in ends.iter().enumerate() {
        for (other, &to) in ends.iter().enumerate().skip(end + 1) {
            let steps = distance(grid, from, to);
            let is_on_the_way = |&via: &usize| {
                via != from
                    && via != to
                    && distance(grid, from, via) + distance(grid, via, to) == steps
            };
            if steps <= lattice.pairs.len() && !ends.iter().any(is_on_the_way) {
                add([end + 1, other + 1], &between(grid, from, to), 0);
            }
        }
        for direction in Direction::ALL {
            let cells = Vec::from_iter([from].into_iter().chain(grid.ray(from, direction)));
            let last = cells[cells.len() - 1];
            let last_step = match direction {
                Direction::Right => lattice.chords_at(last, Direction::Up),
                Direction::Down => lattice.chords_at(last, Direction::Left),
                Direction::Up | Direction::Left => 0,
            };
            if cells[1..].iter().all(|&cell| numbers[cell].is_none()) {
                add([end + 1, RIM], &cells, last_step);
            }
        }
    }
    // The rim is the first post, and each number that has sides is one of the others.
    let mut firsts = vec![None];
    firsts.extend(
        ends.iter()
            .map(|&end| lattice.first_sides[lattice.point(end)]),
    );
    let gaps = Gaps::new(&firsts, lattice.pairs.len(), gaps, None);
    let watched = gaps.watched();
    model.propagator(gaps, watched);
}
