//! Local search for the digits of a layout.
//!
//! A move changes a few clues and keeps the grid solvable. Its cost is the number of candidates
//! that singles leave, which falls as the solutions get fewer. A move for the worse is taken now
//! and then, to get out of dead ends.

use super::attempt::{Attempt, NewPuzzle};
use super::layout::{Layout, flaw, require_enough};
use crate::grade::board::Board;
use crate::solve::solutions;
use tokeru_core::{Level, Limit, NotGenerated, message};

/// The moves for a 9 × 9 layout. Other grids get fewer: on larger ones each costs more, and smaller
/// ones need fewer.
const MOVES: usize = 1_500_000;
/// The moves without a new lowest cost after which the search starts afresh.
const PATIENCE: usize = 6_000;
/// A move is this much less likely to be taken for each candidate that it adds.
const RELUCTANCE: f64 = 0.75;

impl Attempt<'_> {
    pub(super) fn for_layout(
        &mut self,
        layout: &Layout,
    ) -> Result<Option<NewPuzzle>, NotGenerated> {
        let fixed = &layout.fixed.cells;
        let slots = &layout.slots;
        require_enough(self.boxes, slots.iter().filter(|&&slot| slot).count())?;
        let open = Vec::from_iter((0..slots.len()).filter(|&cell| slots[cell] && fixed[cell] == 0));
        let found = self
            .meter
            .alone(|meter| solutions(&layout.fixed, 2, meter))?;
        let reason = if found.is_empty() {
            message!("fixed-unsolvable")
        } else if let Some(flaw) = flaw(self.boxes, |cell| slots[cell]) {
            flaw
        } else if let [solution] = &found[..] {
            let clue = |cell: usize| if slots[cell] { solution[cell] } else { 0 };
            let cells = Vec::from_iter((0..slots.len()).map(clue));
            let level = self.level_of(&cells, solution)?;
            match self.accept(&cells, solution, level) {
                None => message!("fixed-other-level"),
                made => return Ok(made),
            }
        } else if open.is_empty() {
            message!("fixed-ambiguous")
        } else {
            return Ok(self.search(fixed, &open, MOVES)?);
        };
        Err(NotGenerated::Impossible(reason))
    }

    /// Looks for digits for the `open` cells, of which there must be some.
    pub(super) fn search(
        &mut self,
        fixed: &[u8],
        open: &[usize],
        moves: usize,
    ) -> Result<Option<NewPuzzle>, Limit> {
        let with_naked = self.level != Some(Level::Easy);
        let mut cells = fixed.to_vec();
        let mut cost = usize::MAX;
        let mut lowest = usize::MAX;
        let mut idle = PATIENCE;
        for _ in 0..moves / (fixed.len().max(81) / fixed.len().min(81)).pow(3) {
            self.meter.node()?;
            idle += 1;
            let next = if idle > PATIENCE {
                let Some(full) = self.fill(fixed)? else {
                    continue;
                };
                cost = usize::MAX;
                lowest = usize::MAX;
                idle = 0;
                for &cell in open {
                    cells[cell] = full[cell];
                }
                cells.clone()
            } else {
                match self.vary(&cells, open) {
                    Some(next) if next != cells => next,
                    // Where the other clues force these, a fresh grid is the only way on.
                    Some(_) if cost == 0 => {
                        idle += PATIENCE / 30;
                        continue;
                    }
                    _ => continue,
                }
            };
            let mut board = Board::new(self.boxes, &next);
            if !board.settle(with_naked) {
                continue;
            }
            let mut next_cost = board.candidates();
            // Repeated products are the same on every machine, which a power function need not be.
            let odds = (cost..next_cost)
                .take(100)
                .fold(1.0, |odds, _| odds * RELUCTANCE);
            if !self.rng.chance(odds) {
                continue;
            }
            match self.solve(&board.digits, 2)?.as_deref() {
                None | Some([]) => continue,
                Some([solution]) => {
                    let level = self.level_of(&next, solution)?;
                    if let Some(made) = self.accept(&next, solution, level) {
                        return Ok(Some(made));
                    }
                    // A puzzle that singles solve has the lowest cost, but its harder neighbours
                    // must stay in reach.
                    if self.level > Some(Level::Medium) && level.is_some() {
                        next_cost = next_cost.max(fixed.len());
                        idle += PATIENCE / 100;
                    }
                }
                Some(_) => {}
            }
            cells = next;
            cost = next_cost;
            if cost < lowest {
                lowest = cost;
                idle = 0;
            }
        }
        Ok(None)
    }

    /// Draws a few clues again, from the candidates that the others leave.
    fn vary(&mut self, cells: &[u8], open: &[usize]) -> Option<Vec<u8>> {
        let most = if self.rng.chance(0.1) {
            open.len().div_ceil(4)
        } else {
            2
        };
        let chosen =
            Vec::from_iter((0..=self.rng.below(most)).map(|_| open[self.rng.below(open.len())]));
        let mut next = cells.to_vec();
        for &cell in &chosen {
            next[cell] = 0;
        }
        let mut board = Board::new(self.boxes, &next);
        for cell in chosen {
            if !board.settle(true) {
                return None;
            } else if board.digits[cell] == 0 {
                let others = board.marks[cell] & !(1 << (cells[cell] - 1));
                board.place(cell, self.any_of(others));
            }
            next[cell] = board.digits[cell];
        }
        Some(next)
    }
}
