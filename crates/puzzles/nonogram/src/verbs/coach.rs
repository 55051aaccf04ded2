//! Checks, hints, explanations and grades, in the shapes that all puzzles share.

use crate::draw::Board;
use crate::format::marks;
use crate::{Nonogram, Technique, rules};
use tokeru_core::prelude::*;

/// The cells that a step decides, or the wrong marks.
#[derive(Serialize, JsonSchema)]
pub(super) struct StepKeys {
    /// Each one's row and column, from 0, and its sign.
    cells: Vec<(usize, usize, char)>,
    /// How a step is found: `line`, `supposition` or `search`.
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<&'static str>,
}

impl Nonogram {
    fn common_fault(&self, fault: &crate::Fault, marks: &[Option<u8>]) -> Fault {
        let line = fault.line;
        let clue = self.clue_text(self.clue(line));
        let found = self.clue_text(&fault.found);
        let fault = if self.indices(line).any(|index| marks[index].is_none()) {
            Fault::new("unfinished", message!("unfinished-line", line, found, clue))
        } else {
            Fault::new("clue", message!("wrong-line", line, found, clue))
        };
        let cells = self.indices(line).map(|index| self.cell(index));
        fault.with(line).at(cells.map(Cell::from_zero))
    }

    fn step_keys(&self, marks: &[(crate::Cell, u8)], technique: Option<Technique>) -> StepKeys {
        let signed = |&((row, column), colour)| (row, column, self.sign(colour));
        StepKeys {
            cells: marks.iter().map(signed).collect(),
            technique: technique.map(Technique::name),
        }
    }

    fn common_step(&self, step: &crate::Step) -> Step {
        Step::staged(self.stages(step))
            .with(self.step_keys(&step.cells, Some(step.technique)))
            .at(step.cells.iter().map(|&(cell, _)| Cell::from_zero(cell)))
    }

    fn wrong_mark(&self, (cell, colour): (crate::Cell, u8)) -> Fault {
        let cell = Cell::from_zero(cell);
        let colour = self.colour_name(colour);
        Fault::new("mark", message!("cell-is-not", cell, colour)).at([cell])
    }
}

impl Check for Nonogram {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        let marks = marks::read_answer(self, answer)?;
        let faults = self.faults(&rules::filled(&marks));
        let described = faults.iter().map(|fault| self.common_fault(fault, &marks));
        if marks.len() > Judgement::LARGEST_SHOWN {
            return Ok(Judgement::of_large(described));
        }
        let lines = faults.iter().map(|fault| fault.line);
        let board = || Board::marked(self, Some(&marks)).pointing(lines, Ink::Alert);
        Ok(Judgement::of(described).showing_if_wrong(|| board().finish()))
    }
}

impl Hinting for Nonogram {
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        self.told(Nonogram::hint(self, budget)?)
    }
}

impl Nonogram {
    pub(super) fn told(&self, hint: crate::Hint) -> Result<Hint, Unanswered> {
        let mut board = Board::marked(self, self.progress.as_deref());
        let hint = match hint {
            crate::Hint::Step(step) => {
                let uses = || Board::marked(self, self.progress.as_deref()).using(&step);
                board = uses().ringing(step.cells.iter().map(|mark| mark.0), Ink::Accent);
                Hint::next(self.common_step(&step)).glimpsed(uses().finish())
            }
            crate::Hint::Mistakes(marks) => {
                board = board.ringing(marks.iter().map(|mark| mark.0), Ink::Alert);
                Hint::mistake(marks.iter().map(|&mark| self.wrong_mark(mark)))
                    .because(message!("marks-conflict"))
                    .with(self.step_keys(&marks, None))
            }
            crate::Hint::Ambiguous => Hint::new(Advice::Ambiguous, message!("nothing-is-forced")),
            crate::Hint::Solved => return Ok(Hint::solved(message!("clues-are-met"))),
            crate::Hint::Unsolvable => return Err(Unanswered::Unsolvable),
        };
        Ok(hint.showing(board.finish()))
    }
}

impl Explain for Nonogram {
    common::delegate!(explain = Self::explain, Self::common_step);
}

impl Grading for Nonogram {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let grade = Nonogram::grade(self, budget)?;
        let mut grounds = vec![message!("passes", count = grade.passes)];
        if grade.suppositions > 0 {
            grounds.push(message!("suppositions", count = grade.suppositions));
        }
        if grade.searched > 0 {
            grounds.push(message!("searched", cells = words::cells(grade.searched)));
        }
        Ok(Grade::new(grade.level, grade.score, words::commas(grounds)).with_rest_of(&grade))
    }
}
