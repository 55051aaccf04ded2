//! Faults, grades, hints and steps in their common shapes.

use crate::grade::telling;
use crate::puzzle::{in_order, sign};
use crate::{Candidate, Sudoku, draw, format, rules};
use tokeru_core::prelude::*;

#[derive(Serialize, JsonSchema)]
pub(super) struct FaultKeys {
    /// In a check, the cells of `at` as `[row, column]` from 0.
    cells: Vec<[usize; 2]>,
}

#[derive(Serialize, JsonSchema)]
struct DigitInCell {
    /// `[row, column]`, from 1.
    cell: [usize; 2],
    /// The digit, from 1.
    digit: u8,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct StepKeys {
    /// The technique's name.
    technique: &'static str,
    /// The step's rating on Sudoku Explainer's scale.
    rating: f64,
    /// The level of a puzzle that needs the technique.
    level: Level,
    /// The digits that it places.
    placements: Vec<DigitInCell>,
    /// The candidates that it removes.
    eliminations: Vec<DigitInCell>,
    /// The cells that the reasoning looks at, as `[row, column]` from 1.
    cells: Vec<[usize; 2]>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct StepsKeys {
    /// The first of the steps.
    step: Option<Step>,
    /// The easiest steps, up to the first that places a digit or removes a pencil mark.
    steps: Vec<Step>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct MistakeKeys {
    /// The wrong digits.
    digits: Vec<DigitInCell>,
    /// Always empty: pencil marks may be partial, so they are no mistake.
    marks: Vec<[usize; 2]>,
}

impl Sudoku {
    fn pairs(&self, cells: &[usize]) -> Vec<[usize; 2]> {
        Vec::from_iter(cells.iter().map(|&cell| self.boxes.cell(cell).pair()))
    }

    fn digits_in_cells(&self, candidates: &[Candidate]) -> Vec<DigitInCell> {
        let digit_in_cell = |&Candidate { cell, digit }| DigitInCell {
            cell: self.boxes.cell(cell).pair(),
            digit,
        };
        candidates.iter().map(digit_in_cell).collect()
    }

    /// The cells in which some steps place or remove a digit.
    fn decided_cells(&self, steps: &[crate::Step]) -> Vec<tokeru_core::common::Cell> {
        let decided = steps
            .iter()
            .flat_map(|step| step.placements.iter().chain(&step.eliminations));
        let cells = in_order(decided.map(|each| each.cell));
        cells
            .into_iter()
            .map(|cell| self.boxes.cell(cell))
            .collect()
    }

    fn common_step(&self, step: &crate::Step) -> Step {
        let keys = StepKeys {
            technique: step.technique.name(),
            rating: step.rating(),
            level: step.technique.level(),
            placements: self.digits_in_cells(&step.placements),
            eliminations: self.digits_in_cells(&step.eliminations),
            cells: self.pairs(&step.cells),
        };
        let at = self.decided_cells(std::slice::from_ref(step));
        Step::staged(step.stages(self.boxes)).at(at).with(keys)
    }

    fn next_steps(&self, steps: &[crate::Step]) -> Hint {
        let scene = draw::after_steps(self, steps);
        let glimpse = draw::before_step(self, &steps[0]);
        let stages = telling::joined(steps, self.boxes);
        let at = self.decided_cells(steps);
        let steps = Vec::from_iter(steps.iter().map(|step| self.common_step(step)));
        let told = steps.iter().filter_map(|step| step.stages.as_ref());
        let step = steps.first().cloned();
        let mut hint = Hint::new(Advice::Step, Message::lines(told.map(Stages::lines)));
        hint.stages = Some(stages);
        hint.at(at)
            .because(Message::lines(steps.iter().map(|step| &step.reason)))
            .with(StepsKeys { step, steps })
            .glimpsed(glimpse)
            .showing(scene)
    }

    fn mistakes(&self, digits: &[Candidate], marks: &[usize]) -> Hint {
        let mut faults = Vec::new();
        for &Candidate { cell, digit } in digits {
            let name = self.boxes.cell(cell);
            let text = message!("wrong-digit", cell = name, digit = sign(digit));
            faults.push(Fault::new("digit", text).at([self.boxes.cell(cell)]));
        }
        let keys = MistakeKeys {
            digits: self.digits_in_cells(digits),
            marks: self.pairs(marks),
        };
        let marked = digits.iter().map(|wrong| &wrong.cell).chain(marks).copied();
        let scene = draw::progress(self, &Vec::from_iter(marked), Ink::Alert);
        Hint::mistake(faults).with(keys).showing(scene)
    }
}

impl Sudoku {
    fn judge(&self, answer: &str, draws: bool) -> Result<Judgement, InputError> {
        let digits = format::read_answer(self, answer)?;
        let side = self.boxes.side();
        let mut faults = Vec::new();
        let mut marked = Vec::new();
        for fault in Sudoku::check(self, &digits) {
            let at = fault.cells().iter().map(|&cell| self.boxes.cell(cell));
            let cells = Vec::from_iter(fault.cells().iter().map(|cell| [cell / side, cell % side]));
            let common = Fault::new(fault.rule(), fault.describe(self, &digits));
            faults.push(common.at(at).with(FaultKeys { cells }));
            if !matches!(fault, crate::Fault::Empty(_)) {
                marked.extend(fault.cells());
            }
        }
        let judgement = Judgement::of(faults);
        if !draws {
            return Ok(judgement);
        }
        Ok(judgement.showing_if_wrong(|| draw::board(self, &digits, &[], &marked, Ink::Alert)))
    }
}

impl Check for Sudoku {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        self.judge(answer, true)
    }

    fn check_undrawn(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        self.judge(answer, false)
    }

    fn is_plainly_correct(&self, answer: &str) -> Option<bool> {
        let digits = format::read_plain_answer(self, answer)?;
        Some(rules::is_solution(self, &digits))
    }
}

impl Grading for Sudoku {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let grade = Sudoku::grade(self, budget)?;
        let used = grade.techniques.iter();
        let grounds = if grade.techniques.is_empty() {
            message!("grid-full")
        } else {
            words::uses(used.clone().map(|&(each, uses)| (each.message(), uses)))
        };
        let techniques = used.map(|&(each, uses)| (each.name(), uses)).collect();
        Ok(Grade::rounded(grade.level, grade.score, 1, grounds).with(TechniquesKey { techniques }))
    }
}

impl Hinting for Sudoku {
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        self.told(Sudoku::hint(self, budget))
    }
}

impl Sudoku {
    pub(super) fn told(&self, hint: crate::Hint) -> Result<Hint, Unanswered> {
        let hint = match hint {
            crate::Hint::Steps(steps) => return Ok(self.next_steps(&steps)),
            crate::Hint::Mistakes { digits, marks } => return Ok(self.mistakes(&digits, &marks)),
            crate::Hint::Solved => Hint::solved(message!("grid-complete")),
            crate::Hint::Ambiguous => Hint::new(Advice::Ambiguous, message!("no-technique")),
            crate::Hint::Unsolvable => return Err(Unanswered::Unsolvable),
            crate::Hint::Unknown(limit) => return Err(limit.into()),
        };
        Ok(hint.showing(draw::progress(self, &[], Ink::Accent)))
    }
}

impl Explain for Sudoku {
    common::delegate!(explain = Self::explain, Self::common_step);
}
