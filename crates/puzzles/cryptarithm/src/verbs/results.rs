//! Faults, grades, hints and steps in their common shapes.

use crate::{Cryptarithm, draw, format};
use tokeru_core::prelude::*;

#[derive(Serialize, JsonSchema)]
pub(super) struct FaultKeys {
    /// The letters and wildcards at fault.
    letters: Vec<String>,
}

/// The verdict on some digits, which are drawn if they have faults.
fn judged(puzzle: &Cryptarithm, digits: &[Option<u8>], faults: &[crate::Fault]) -> Judgement {
    let described = faults.iter().map(|fault| {
        let letters = fault.letters.clone();
        Fault::new(fault.rule, &fault.breach.message).with(FaultKeys { letters })
    });
    Judgement::of(described).showing_if_wrong(|| draw::faults(puzzle, digits, faults))
}

fn common_step(step: &crate::Step) -> Step {
    Step::staged(step.stages()).with(step.clone())
}

impl Check for Cryptarithm {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        let answer = format::read_answer(self, answer)?;
        Ok(judged(self, &answer.digits, &answer.faults(self)))
    }
}

impl Hinting for Cryptarithm {
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        told(self, Cryptarithm::hint(self, budget)?)
    }
}

pub(super) fn told(puzzle: &Cryptarithm, hint: crate::Hint) -> Result<Hint, Unanswered> {
    match hint {
        crate::Hint::Step(step) => {
            let hint = Hint::next(common_step(&step)).glimpsed(draw::before_step(puzzle, &step));
            Ok(hint.showing(draw::after_step(puzzle, &step)))
        }
        crate::Hint::Mistake(faults) => Ok(Hint::wrong(judged(puzzle, &puzzle.progress, &faults))),
        crate::Hint::Solved => Ok(Hint::solved(message!("all-right"))),
        crate::Hint::Unsolvable => Err(Unanswered::Unsolvable),
    }
}

impl Explain for Cryptarithm {
    fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let steps = Cryptarithm::explain(self, budget)?;
        Ok(steps.iter().map(common_step).collect())
    }
}

impl Grading for Cryptarithm {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let own = Cryptarithm::grade(self, budget)?;
        let crate::Grade { cases, depth, .. } = own;
        let grounds = message!("effort", steps = own.steps, cases, depth);
        Ok(Grade::new(own.level, own.score, grounds).with_rest_of(&own))
    }
}
