//! Help at the board.

use super::steps::told_hint;
use crate::grade::completion;
use crate::{Hint, Slitherlink, draw};
use tokeru_core::play::guide::{Guidance, Guide, Steps};
use tokeru_core::prelude::*;

/// The work with the marks of a hint's step, or without its mistakes.
fn followed(puzzle: &Slitherlink, hint: &Hint) -> Option<Slitherlink> {
    let (marks, are_right) = match hint {
        Hint::Step(step) => (&step.marks, true),
        Hint::Mistakes(marks) => (marks, false),
        _ => return None,
    };
    let mut drawing = puzzle.marks();
    for &(edge, mark) in marks {
        drawing.set(edge, are_right.then_some(mark));
    }
    let mut after = puzzle.clone();
    after.progress = drawing.if_marked();
    Some(after)
}

impl Guide for Slitherlink {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let hint = Slitherlink::hint(self, &self.marks(), budget)?;
        Ok(Guidance {
            after: followed(self, &hint),
            ..Guidance::over(&draw::board(self, None), told_hint(self, hint)?)
        })
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        let drawing = self.marks();
        let marks = Vec::from_iter(drawing.marks());
        let solution = completion(self, &marks, &mut Meter::start(budget))?;
        let solution = solution.ok_or(Unanswered::Unsolvable)?;
        let walk = solution.drawing().into_walk().into_iter();
        let left = walk
            .zip(self.steps(&solution))
            .filter(|&(edge, _)| !drawing.is_line(edge));
        Ok(left.map(|(_, step)| step).collect())
    }
}
