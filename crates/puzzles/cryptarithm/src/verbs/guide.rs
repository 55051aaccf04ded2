//! Help at the board.

use super::results::told;
use crate::hint::completion;
use crate::layout::Layout;
use crate::{Cryptarithm, Hint};
use tokeru_core::play::guide::{Guidance, Guide, Steps};
use tokeru_core::play::overlay;
use tokeru_core::prelude::*;
use tokeru_core::scene::Shape;

/// Every place of some unknowns.
fn places(puzzle: &Cryptarithm, unknowns: &[usize]) -> Vec<Targets> {
    let slots = Layout::of(puzzle).slots().into_iter();
    let slots = slots.filter(|slot| unknowns.contains(&slot.unknown));
    Vec::from_iter(slots.map(|slot| Targets::cells(slot.corner, 1, 1)))
}

fn patches(puzzle: &Cryptarithm, unknowns: &[usize], ink: Ink) -> Vec<Shape> {
    let places = places(puzzle, unknowns).into_iter();
    places.map(|place| overlay::patch(place, ink)).collect()
}

impl Guide for Cryptarithm {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let hint = Cryptarithm::hint(self, budget)?;
        let guidance = Guidance::of(told(self, hint.clone())?);
        let mut after = self.clone();
        Ok(match hint {
            Hint::Step(step) => {
                after.progress[step.unknown] = Some(step.digit);
                let in_corner = |place: Targets| Shape::Text {
                    at: (place.corner.0 + 0.78, place.corner.1 + 0.76),
                    text: step.digit.to_string().into(),
                    size: 0.3,
                    ink: Ink::Accent,
                };
                guidance
                    .looking(patches(self, &step.lesson.uses, Ink::Accent))
                    .marking(patches(self, &[step.unknown], Ink::Accent))
                    .marking(places(self, &[step.unknown]).into_iter().map(in_corner))
                    .leading_to(after)
            }
            Hint::Mistake(faults) => {
                let unknowns = faults.iter().flat_map(|fault| &fault.breach.unknowns);
                let unknowns = Vec::from_iter(unknowns.copied());
                for &unknown in &unknowns {
                    after.progress[unknown] = None;
                }
                let marks = patches(self, &unknowns, Ink::Alert);
                guidance.marking(marks).leading_to(after)
            }
            _ => guidance,
        })
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        let solution = completion(self, &mut Meter::start(budget))?;
        let steps = self.steps(&solution.ok_or(Unanswered::Unsolvable)?);
        let left = steps.into_iter().zip(&self.progress);
        let left = left.filter(|(_, digit)| digit.is_none());
        Ok(left.map(|(step, _)| step).collect())
    }
}
