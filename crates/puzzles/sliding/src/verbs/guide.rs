//! Help at the board.

use super::coach::next_moves;
use crate::Sliding;
use tokeru_core::play::guide::{Guidance, Guide, Steps, steps_from};
use tokeru_core::play::overlay;
use tokeru_core::prelude::*;

impl Guide for Sliding {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let position = self.current();
        let (hint, moves) = next_moves(&position, budget)?;
        let (Some(stages), &[tile]) = (&hint.stages, &hint.at[..]) else {
            return Ok(Guidance::of(hint));
        };
        let place = |cell| overlay::cell((0.0, 0.0), cell);
        let patch = |&cell: &Cell| overlay::patch(place(cell), Ink::Accent);
        let glimpse = Vec::from_iter(stages.uses.iter().map(patch));
        let blank = Cell::of_index(position.blank(), self.width());
        let [from, to] = [tile, blank].map(|cell| overlay::middle(place(cell)));
        // The arrow starts clear of the tile's number.
        let edge = (0.6 * from.0 + 0.4 * to.0, 0.6 * from.1 + 0.4 * to.1);
        let mut after = self.clone();
        after.progress.extend(moves);
        Ok(Guidance::of(hint)
            .looking(glimpse)
            .marking([patch(&tile)])
            .marking(overlay::arrow(&[edge, to]))
            .leading_to(after))
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        steps_from(&self.current(), budget)
    }
}
