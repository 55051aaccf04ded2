//! Taut lines, which are all that a proof of uniqueness needs to look at.
//!
//! Three moves turn a solution into another, by leading a part of one line over empty cells:
//!
//! - a hairpin within four cells is cut off;
//! - an arch over empty cells is lowered by one row;
//! - a bend is flipped to the empty cell diagonally above, inside it.
//!
//! The first two make the lines shorter, and the third keeps their length and moves them up. So the
//! moves cannot go on for ever, and every solution leads to a taut one, which allows none. There
//! the bends stand in diagonal chains, as in the solvers of Kentaro Imajo and Thomas Ahle.

use std::collections::{HashMap, VecDeque};
use tokeru_pencil::Direction::{self, Down, Right};
use tokeru_pencil::model::Lit;
use tokeru_pencil::{Clue, Grid, Model, Solution};

/// If the `condition` holds, the lines are taut.
pub fn require(model: &mut Model, numbers: &[Clue], lines: &[Lit], used: &[Lit], condition: Lit) {
    let grid = model.grid();
    let line = |cell, direction| {
        grid.edge(cell, direction)
            .map_or(Lit::FALSE, |at| lines[at])
    };
    // A bend is named for the first of its two arms, clockwise.
    let mut bends = vec![[Lit::FALSE; 4]; grid.cells()];
    for cell in (0..grid.cells()).filter(|&cell| numbers[cell].is_none()) {
        let arms = Direction::ALL.map(|direction| line(cell, direction));
        bends[cell] = bends_of(model, arms);
    }
    for cell in 0..grid.cells() {
        for first in Direction::ALL {
            let second = first.turned();
            let Some(inside) = grid.step(cell, first).and_then(|at| grid.step(at, second)) else {
                continue;
            };
            let bend = bends[cell][first as usize];
            model.implies(&[condition, bend], !line(inside, first.opposite()));
            model.implies(&[condition, bend], !line(inside, second.opposite()));
            if numbers[inside].is_none() {
                let is_bare = if inside < cell {
                    Lit::FALSE
                } else {
                    !used[inside]
                };
                model.clause(&[!condition, !bend, bends[inside][first as usize], is_bare]);
            }
        }
    }
    for row in grid.rows().take(grid.height - 1) {
        // Whether a line has come up and turned right, and has since had only empty cells below.
        let mut is_arch = Lit::FALSE;
        for step in row.windows(2) {
            let cell = step[1];
            model.implies(&[condition, is_arch], !bends[cell][Down as usize]);
            let arrives = [is_arch, bends[step[0]][Right as usize]];
            let goes_on = [line(cell, Right), !used[cell + grid.width]];
            is_arch = arch(model, arrives, goes_on);
        }
    }
}

/// Whether a cell without a number has each of the four bends.
fn bends_of(model: &mut Model, arms: [Lit; 4]) -> [Lit; 4] {
    let arm = |index: usize| arms[index % 4];
    let bends: [Lit; 4] = std::array::from_fn(|first| model.all(&[arm(first), arm(first + 1)]));
    for first in 0..4 {
        model.implies(&[bends[first]], !arm(first + 2));
        model.implies(&[bends[first]], !arm(first + 3));
        let other_bend = bends[(first + 3) % 4];
        model.clause(&[!arm(first), arm(first + 2), bends[first], other_bend]);
    }
    bends
}

/// A literal that is true exactly if one of `arrives` is, and both of `goes_on`.
fn arch(model: &mut Model, arrives: [Lit; 2], goes_on: [Lit; 2]) -> Lit {
    if arrives == [Lit::FALSE; 2] || goes_on.contains(&Lit::FALSE) {
        return Lit::FALSE;
    }
    let is_arch = model.variable();
    for (way, needed) in arrives.into_iter().zip(goes_on) {
        model.implies(&[way, goes_on[0], goes_on[1]], is_arch);
        model.implies(&[is_arch], needed);
    }
    model.clause(&[!is_arch, arrives[0], arrives[1]]);
    is_arch
}

/// Another solution, in which a part of one line is led over empty cells.
///
/// Each move leaves empty the cells that it takes a line from. If one has led to this solution, an
/// area of empty cells therefore touches one line in two places.
pub fn detour(grid: Grid, solution: &Solution) -> Option<Solution> {
    let mut line_at = vec![None; grid.cells()];
    for (line, cells) in grid
        .groups(|edge| solution.has_edge(edge))
        .iter()
        .enumerate()
    {
        for &cell in cells {
            line_at[cell] = (cells.len() > 1).then_some(line);
        }
    }
    for area in grid.areas(|cell| line_at[cell].is_none()) {
        let mut first_touched = HashMap::new();
        for to in area.iter().flat_map(|&cell| grid.neighbours(cell)) {
            let Some(line) = line_at[to] else { continue };
            let from = *first_touched.entry(line).or_insert(to);
            if from == to {
                continue;
            }
            let is_in_area = |cell: usize| area.binary_search(&cell).is_ok();
            let is_free = |edge: usize| {
                let cells = grid.ends(edge);
                let may_pass = |cell| is_in_area(cell) || cell == from || cell == to;
                cells.into_iter().any(is_in_area) && cells.into_iter().all(may_pass)
            };
            let old = route(grid, from, to, |edge| solution.has_edge(edge));
            let mut other = solution.clone();
            for edge in old.into_iter().chain(route(grid, from, to, is_free)) {
                other.edges[edge] ^= 1;
            }
            return Some(other);
        }
    }
    None
}

/// The edges of a shortest way between two cells, which must have one.
fn route(grid: Grid, from: usize, to: usize, may_use: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut way_back = vec![None; grid.cells()];
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        for (edge, next) in grid.sides(cell) {
            if next != from && way_back[next].is_none() && may_use(edge) {
                way_back[next] = Some((edge, cell));
                queue.push_back(next);
            }
        }
    }
    let steps = std::iter::successors(way_back[to], |&(_, cell)| way_back[cell]);
    steps.map(|(edge, _)| edge).collect()
}
