//! Faults, grades, hints and steps in their common shapes.

use crate::{Cryptarithm, draw, format};
use tokeru_core::prelude::*;

#[derive(Serialize, JsonSchema)]
pub(super) struct FaultKeys {
    /// The letters and wildcards at fault.
    letters: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct StepKeys {
    /// The letter, or a wildcard such as `?1`.
    letter: String,
    /// Its digit.
    digit: u8,
    /// The name of the last deduction.
    rule: &'static str,
    /// The reasoning in order, a sentence a deduction.
    steps: Vec<Message>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct GradeKeys {
    /// The deductions that find the solution and rule out the rest.
    steps: usize,
    /// The digits that are supposed, where no deduction is left.
    cases: usize,
    /// The most suppositions that are open at once.
    depth: usize,
}

fn common_fault(fault: &crate::Fault) -> Fault {
    let letters = fault.letters.clone();
    Fault::new(fault.rule, &fault.breach.message).with(FaultKeys { letters })
}

/// The step, told with the last of its reasons.
fn common_step(step: &crate::Step) -> Step {
    let action = format!("{} = {}", step.letter, step.digit);
    Step::new(action.into(), step.sentences.last().cloned().into()).with(StepKeys {
        letter: step.letter.clone(),
        digit: step.digit,
        rule: step.rule,
        steps: step.sentences.clone(),
    })
}

impl Check for Cryptarithm {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        let answer = format::read_answer(self, answer)?;
        let faults = answer.faults(self);
        let judgement = Judgement::of(faults.iter().map(common_fault));
        Ok(judgement.showing_if_wrong(|| draw::faults(self, &answer.digits, &faults)))
    }
}

impl Hinting for Cryptarithm {
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        match Cryptarithm::hint(self, budget)? {
            crate::Hint::Step(step) => {
                let mut hint = Hint::next(common_step(&step));
                if let [earlier @ .., _] = &step.sentences[..]
                    && !earlier.is_empty()
                {
                    hint = hint.adding(message!("rests-on").and_line(words::indented(earlier)));
                }
                Ok(hint.showing(draw::after_step(self, &step)))
            }
            crate::Hint::Mistake(faults) => {
                let scene = draw::faults(self, &self.progress, &faults);
                Ok(Hint::mistake(faults.iter().map(common_fault)).showing(scene))
            }
            crate::Hint::Solved => Ok(Hint::solved(message!("all-right"))),
            crate::Hint::Unsolvable => Err(Unanswered::Unsolvable),
        }
    }
}

impl Explain for Cryptarithm {
    fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let in_full = |step: &crate::Step| {
            let mut common = common_step(step);
            let opening = Message::from(format!("{} = {}:", step.letter, step.digit));
            common.text =
                Message::join([&opening].into_iter().chain(&step.sentences), "\n        ");
            common
        };
        let steps = Cryptarithm::explain(self, budget)?;
        Ok(steps.iter().map(in_full).collect())
    }
}

impl Grading for Cryptarithm {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let grade = Cryptarithm::grade(self, budget)?;
        let steps = grade.steps;
        let cases = grade.cases;
        let depth = grade.depth;
        let grounds = message!("effort", steps, cases, depth);
        let keys = GradeKeys {
            steps,
            cases,
            depth,
        };
        Ok(Grade::new(grade.level, grade.score, grounds).with(keys))
    }
}
