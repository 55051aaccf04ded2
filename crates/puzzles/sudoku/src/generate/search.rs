//! Local search for the digits of a layout.
//!
//! A move changes a few clues and keeps the grid solvable. Its cost is the number of candidates that singles leave,
//! which falls as the solutions get fewer. A move for the worse is taken now and then, to get out of dead ends.

use super::{Layout, Made, Workshop, layout, require_enough};
use crate::grade::board::Board;
use crate::solve::solutions;
use tokeru_core::{GenerateError, Level, Limit};

/// The moves for a 9 × 9 layout. Other grids get fewer: on larger ones each costs more, and smaller ones need fewer.
const MOVES: usize = 1_500_000;
/// The moves without a new lowest cost after which the search starts afresh.
const PATIENCE: usize = 6_000;
/// A move is this much less likely to be taken for each candidate that it adds.
const RELUCTANCE: f64 = 0.75;

impl Workshop<'_> {
    pub(super) fn for_layout(&mut self, layout: &Layout) -> Result<Option<Made>, GenerateError> {
        let (fixed, slots) = (&layout.fixed.cells, &layout.slots);
        require_enough(self.boxes, slots.iter().filter(|&&slot| slot).count())?;
        let open = Vec::from_iter((0..slots.len()).filter(|&cell| slots[cell] && fixed[cell] == 0));
        let found = self
            .meter
            .alone(|meter| solutions(&layout.fixed, 2, meter))?;
        let reason = match (&found[..], layout::flaw(self.boxes, |cell| slots[cell])) {
            ([], _) => "the fixed clues have no solution".to_owned(),
            (_, Some(flaw)) => flaw,
            ([solution], _) => {
                let cells = Vec::from_iter(
                    (0..slots.len()).map(|cell| if slots[cell] { solution[cell] } else { 0 }),
                );
                let level = self.level_of(&cells, solution)?;
                match self.accept(&cells, solution, level) {
                    None => "the fixed clues allow one puzzle, and it has another level".to_owned(),
                    made => return Ok(made),
                }
            }
            _ if open.is_empty() => {
                "every clue is fixed, and there are several solutions".to_owned()
            }
            _ => return Ok(self.search(fixed, &open, MOVES)?),
        };
        Err(GenerateError::Impossible(reason))
    }

    /// Looks for digits for the `open` cells, of which there must be some.
    pub(super) fn search(
        &mut self,
        fixed: &[u8],
        open: &[usize],
        moves: usize,
    ) -> Result<Option<Made>, Limit> {
        let with_naked = self.level != Some(Level::Easy);
        let (mut cells, mut cost, mut lowest, mut idle) =
            (fixed.to_vec(), usize::MAX, usize::MAX, PATIENCE);
        for _ in 0..moves / (fixed.len().max(81) / fixed.len().min(81)).pow(3) {
            self.meter.node()?;
            idle += 1;
            let next = if idle > PATIENCE {
                let Some(full) = self.fill(fixed)? else {
                    continue;
                };
                (cost, lowest, idle) = (usize::MAX, usize::MAX, 0);
                open.iter().for_each(|&cell| cells[cell] = full[cell]);
                cells.clone()
            } else {
                match self.vary(&cells, open) {
                    Some(next) if next != cells => next,
                    // Where the other clues force these, a fresh grid is the only way on.
                    other => {
                        idle += if other.is_some() && cost == 0 {
                            PATIENCE / 30
                        } else {
                            0
                        };
                        continue;
                    }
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
                    // A puzzle that singles solve has the lowest cost, but its harder neighbours must stay in reach.
                    if self.level > Some(Level::Medium) && level.is_some() {
                        next_cost = next_cost.max(fixed.len());
                        idle += PATIENCE / 100;
                    }
                }
                Some(_) => {}
            }
            (cells, cost) = (next, next_cost);
            if cost < lowest {
                (lowest, idle) = (cost, 0);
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
        chosen.iter().for_each(|&cell| next[cell] = 0);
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
