//! Help at the board.

use super::coach::told;
use crate::lesson::lesson;
use crate::{Hint, Sokoban, Square, draw};
use tokeru_core::play::guide::{Guidance, Guide, Steps, steps_from};
use tokeru_core::play::overlay;
use tokeru_core::prelude::*;

impl Guide for Sokoban {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let (position, _) = self.replay(&self.progress);
        let hint = Sokoban::hint(&position, budget)?;
        let guidance = Guidance::of(told(&position, &hint));
        let origin = draw::targets(self).corner;
        let place = |square: Square| overlay::cell(origin, Cell::from_zero(square));
        let patches = |squares: &[Square], ink| {
            Vec::from_iter(squares.iter().map(|&at| overlay::patch(place(at), ink)))
        };
        let (solution, is_optimal) = match hint {
            Hint::Follow(solution, is_optimal) => (solution, is_optimal),
            Hint::Dead(_, boxes) => return Ok(guidance.marking(patches(&boxes, Ink::Alert))),
        };
        let Some(leg) = solution.first_leg(position.player()) else {
            return Ok(guidance);
        };
        let steps = &solution.steps[..leg.lurd.len()];
        let mut way = vec![leg.from];
        for (step, letter) in steps.iter().zip(leg.lurd.chars()) {
            if letter.is_ascii_uppercase() {
                way.push(step.beyond(way[way.len() - 1]));
            }
        }
        let way = Vec::from_iter(way.into_iter().map(|at| overlay::middle(place(at))));
        let (_, used) = lesson(&position, &solution, is_optimal);
        let mut after = self.clone();
        after.progress.extend(steps);
        Ok(guidance
            .looking(patches(&used, Ink::Accent))
            .marking(patches(&[leg.from], Ink::Accent))
            .marking(overlay::arrow(&way))
            .leading_to(after))
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        steps_from(&self.replay(&self.progress).0, budget)
    }
}
