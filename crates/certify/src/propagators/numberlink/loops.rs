//! Notices a line that closes into a loop.

use crate::propagators::{Witnessed, lit};
use tokeru_curves::Witnesses;
use tokeru_sat::{Conflict, Cost, Lit, Propagator, Trail};
use tokeru_verify::fill_in::numberlink::Board;

pub fn propagator(board: &Board) -> Witnessed {
    let mut arms = Vec::new();
    let mut cell_of = Vec::new();
    let mut watched = Vec::new();
    for (cell, own) in board.arms.iter().enumerate() {
        let arm = |direction| {
            (
                lit(own[direction]),
                board.step(cell, direction).unwrap_or(0),
            )
        };
        let own = [0, 1, 2, 3].map(arm);
        for (line, _) in own.into_iter().filter(|&(_, next)| next > cell) {
            cell_of.resize(cell_of.len().max(line.index() + 1), None);
            cell_of[line.index()] = Some(cell);
            watched.push(line);
        }
        arms.push(own);
    }
    let witnesses = Witnesses::default();
    let loops = Loops {
        visits: vec![0; arms.len()],
        arms,
        cell_of,
        witnesses: witnesses.clone(),
        ..Loops::default()
    };
    super::witnessed(watched, loops, witnesses)
}

#[derive(Default)]
struct Loops {
    /// For each cell, its lines and the cells beyond them.
    arms: Vec<[(Lit, usize); 4]>,
    /// For each literal that draws a line, one of its cells.
    cell_of: Vec<Option<usize>>,
    /// For each cell, the last run that came by.
    visits: Vec<u64>,
    run: u64,
    /// The number of literals on the trail that are known to close no loop.
    read: usize,
    lines: Vec<Lit>,
    witnesses: Witnesses,
}

impl Loops {
    /// Follows the lines from a cell. A cell that this run has already left is on no loop.
    fn comes_back(&mut self, start: usize, trail: &Trail) -> bool {
        self.lines.clear();
        let mut cell = start;
        let mut last = Lit::FALSE;
        while self.visits[cell] != self.run {
            self.visits[cell] = self.run;
            let mut arms = self.arms[cell].into_iter();
            let Some(arm) = arms.find(|&(line, _)| line != last && trail.is_true(line)) else {
                return false;
            };
            (last, cell) = arm;
            self.lines.push(last);
        }
        cell == start && !self.lines.is_empty()
    }
}

impl Propagator for Loops {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        self.run += 1;
        while let Some(lit) = trail.literals().get(self.read) {
            if let Some(&Some(cell)) = self.cell_of.get(lit.index())
                && self.comes_back(cell, trail)
            {
                *self.witnesses.of(!self.lines[self.lines.len() - 1]) = vec![cell];
                return Err(trail.contradiction(&self.lines));
            }
            self.read += 1;
        }
        Ok(())
    }

    fn has_state(&self) -> bool {
        true
    }

    fn undo(&mut self, _: &Trail, kept: usize) {
        self.read = self.read.min(kept);
    }
}
