//! Random full grids.

use super::attempt::Attempt;
use crate::grade::board::{Board, bits, count};
use tokeru_core::Limit;

impl Attempt<'_> {
    /// One of the set bits, of which there must be some.
    pub(super) fn any_of(&mut self, mask: u32) -> usize {
        bits(mask)
            .nth(self.rng.below(count(mask)))
            .unwrap_or_default()
    }

    /// A full grid that keeps the `fixed` digits, which must not clash. `None` means that this try
    /// failed.
    pub(super) fn fill(&mut self, fixed: &[u8]) -> Result<Option<Vec<u8>>, Limit> {
        let mut board = Board::new(self.boxes, fixed);
        let mut earlier = Vec::new();
        for _ in 0..2 * fixed.len() {
            self.meter.node()?;
            if !board.settle(true) {
                let Some(before) = earlier.pop() else {
                    return Ok(None);
                };
                board = before;
                continue;
            }
            let Some(cell) = board.tightest() else {
                return Ok(Some(board.digits));
            };
            let digit = self.any_of(board.marks[cell]);
            let mut otherwise = board.clone();
            otherwise.remove(cell, digit);
            earlier.push(otherwise);
            self.meter.hold(earlier.len() * fixed.len() * 17)?;
            board.place(cell, digit);
        }
        // Backtracking gets lost on large grids, where the solver can finish the first few choices.
        let start = earlier.get(earlier.len() / 4).unwrap_or(&board);
        let found = self.solve(&start.digits, 1)?.unwrap_or_default();
        Ok(found.first().map(|solution| solution.to_vec()))
    }
}
