//! The one-loop rule for cells: the inside is connected, and so is the outside.
//!
//! Paths alone find a wall across the board only by trying every way to close a loop behind it.
//! This check finds the wall itself. It visits every cell, so the searches run it only now and
//! then.

use super::{Conflict, Reason, State};
use crate::lattice::{Lattice, Lit, OPEN};

const UNSEEN: u8 = 0;
const REACHED: u8 = 1;
const WALL: u8 = 2;
const BEYOND: u8 = 3;

/// Marks with `label` the unseen cells that `todo` reaches through cells that `passes`; marks those
/// that stop it as wall.
fn flood(
    lattice: &Lattice,
    marks: &mut [u8],
    mut todo: Vec<usize>,
    label: u8,
    passes: impl Fn(usize) -> bool,
) {
    todo.iter().for_each(|&cell| marks[cell] = label);
    while let Some(cell) = todo.pop() {
        for edge in lattice
            .around(cell)
            .into_iter()
            .filter(|&edge| lattice.is_edge(edge))
        {
            let next = 2 * edge - cell;
            if marks[next] == UNSEEN {
                marks[next] = if passes(next) { label } else { WALL };
                if marks[next] == label {
                    todo.push(next);
                }
            }
        }
    }
}

/// The cells of the margin that touch the board.
fn rim(lattice: &Lattice) -> Vec<usize> {
    let right = 2 * lattice.width + 2;
    let below = (2 * lattice.height + 2) * lattice.stride;
    let left = (0..lattice.height).map(|row| lattice.cell(row, 0) - 2);
    let top = (0..lattice.width).map(|column| lattice.cell(0, column) - 2 * lattice.stride);
    left.flat_map(|cell| [cell, cell + right])
        .chain(top.flat_map(|cell| [cell, cell + below]))
        .collect()
}

impl State {
    /// Fails if a wall parts two inside cells, or an outside cell from the border. At level 0 it
    /// also decides the cells behind a wall.
    pub(crate) fn check_regions(&mut self) -> Result<(), Conflict> {
        self.check_region(true)?;
        self.check_region(false)
    }

    fn check_region(&mut self, inside: bool) -> Result<(), Conflict> {
        let lattice = &self.lattice;
        let own = |cell: &usize| lattice.holds(Lit::new(*cell, inside));
        let oldest = |cell: &usize| self.origin[*cell].level;
        let seeds = if inside {
            Vec::from_iter(lattice.cells().filter(own).min_by_key(oldest))
        } else {
            rim(lattice)
        };
        let Some(&seed) = seeds.first() else {
            return Ok(());
        };
        let mut marks = vec![UNSEEN; lattice.value.len()];
        flood(lattice, &mut marks, seeds, REACHED, |cell| {
            !lattice.holds(Lit::new(cell, !inside))
        });

        let Some(stray) = lattice
            .cells()
            .filter(|cell| marks[*cell] == UNSEEN && own(cell))
            .min_by_key(oldest)
        else {
            for cell in lattice.cells().filter(|&cell| marks[cell] == UNSEEN) {
                if self.levels.is_empty() && self.lattice.value[cell] == OPEN {
                    self.set(Lit::new(cell, !inside), Reason::Given);
                }
            }
            return Ok(());
        };
        // Only the part of the wall that the stray cell's side touches is to blame.
        if inside {
            rim(lattice).into_iter().for_each(|cell| marks[cell] = WALL);
        }
        flood(lattice, &mut marks, vec![stray], BEYOND, |_| true);
        let faces_stray = |&cell: &usize| {
            lattice
                .around(cell)
                .iter()
                .any(|edge| marks[2 * edge - cell] == BEYOND)
        };
        let wall = lattice
            .cells()
            .filter(|&cell| marks[cell] == WALL)
            .filter(faces_stray);
        let lits: Vec<Lit> = wall
            .chain([seed, stray])
            .map(|cell| lattice.lit(cell))
            .collect();
        Err(self.fail(Reason::Given, lits))
    }
}
