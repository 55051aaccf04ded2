//! Help at the field.

use super::coach::told;
use crate::rules::Table;
use crate::stage::Stage;
use crate::token::token;
use crate::{Placement, Puyo, Solution, lesson};
use tokeru_core::play::guide::{Guidance, Guide, Steps};
use tokeru_core::play::overlay;
use tokeru_core::prelude::*;
use tokeru_core::scene::Shape;

/// The place of a column and a row from the floor, if it is shown.
fn place(stage: &Stage, (x, y): (usize, usize)) -> Option<Targets> {
    let row = stage
        .rows
        .checked_sub(y + 1)
        .filter(|_| x < stage.columns)?;
    let origin = stage.cell_targets()[0].corner;
    Some(overlay::cell(origin, Cell::from_zero((row, x))))
}

/// A hint's placement with its marks. It looks at the `used` puyos, or else at the next pair.
#[doc(hidden)]
pub fn placing(
    puzzle: &Puyo,
    hint: Hint,
    placement: Placement,
    used: impl IntoIterator<Item = (usize, usize)>,
) -> Result<Guidance<Puyo>, InputError> {
    let stage = Stage::new(puzzle)?;
    let mut places = Vec::from_iter(used.into_iter().filter_map(|spot| place(&stage, spot)));
    if places.is_empty() {
        let next = stage.cell_targets().into_iter().nth(1);
        places.extend(next.map(|pair| Targets::one(pair.corner, (1.0, 2.0))));
    }
    let patch = |place| overlay::patch(place, Ink::Accent);
    let ghost = |(x, y, puyo)| -> Option<[Shape; 2]> {
        let place = place(&stage, (x, y))?;
        Some([patch(place), token(overlay::middle(place), puyo)])
    };
    let landing = Table::resumed(puzzle).landing(placement);
    let mut guidance = Guidance::of(hint)
        .looking(places.into_iter().map(patch))
        .marking(landing.into_iter().flatten().filter_map(ghost).flatten())
        .leading_to(puzzle.clone());
    guidance.gestures = puzzle.steps(&Solution(vec![placement])).concat();
    Ok(guidance)
}

/// Marks the columns of the move that lost the game, whose own puyos may have popped since.
fn taking_back(puzzle: &Puyo, hint: Hint, index: usize) -> Result<Guidance<Puyo>, InputError> {
    let stage = Stage::new(puzzle)?;
    let mut before = puzzle.clone();
    before.progress.truncate(index);
    let landing = Table::resumed(&before).landing(puzzle.progress[index]);
    let mut columns = Vec::from_iter(landing.into_iter().flatten().map(|(x, ..)| x));
    columns.dedup();
    let patch = |x| {
        let top = place(&stage, (x, stage.rows - 1))?;
        let column = Targets::one(top.corner, (1.0, stage.rows as f32));
        Some(overlay::patch(column, Ink::Alert))
    };
    let marks = columns.into_iter().filter_map(patch);
    Ok(Guidance::of(hint).marking(marks).leading_to(before))
}

impl Guide for Puyo {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let own = Puyo::hint(self, &self.progress, budget)?;
        let hint = told(self, own.clone())?;
        Ok(match own {
            crate::Hint::Place(placement, rest) => {
                placing(self, hint, placement, lesson::towards_goal(self, &rest).1)?
            }
            crate::Hint::Mistake(index) => taking_back(self, hint, index)?,
            _ => Guidance::of(hint),
        })
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        match Puyo::hint(self, &self.progress, budget)? {
            crate::Hint::Place(_, rest) => Ok(self.steps(&Solution(rest))),
            crate::Hint::Solved => Ok(Steps::new()),
            crate::Hint::Unknown(limit) => Err(limit.into()),
            _ => Err(Unanswered::Unsolvable),
        }
    }
}
