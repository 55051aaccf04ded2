//! Checking, hints and grades. In records, squares are `[row, column]`, from 0.

use crate::{Fault, Hint, Queens, Square, draw, format};
use tokeru_core::prelude::*;

#[derive(Serialize, JsonSchema)]
pub(super) struct QueensFault {
    /// The squares of the queens at fault, as `[row, column]` from 0.
    squares: Vec<Square>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct QueensStep {
    /// Where the queen goes, as `[row, column]` from 0.
    square: Square,
}

fn fault_at(rule: &'static str, squares: Vec<Square>, message: Message) -> common::Fault {
    let cells = squares.iter().copied().map(Cell::from_zero);
    let fault = common::Fault::new(rule, message).at(cells);
    fault.with(QueensFault { squares })
}

fn described(fault: Fault) -> common::Fault {
    let (rule, squares) = match fault {
        Fault::Attack(one, other) => ("attack", vec![one, other]),
        Fault::Moved(square) => ("given", vec![square]),
        Fault::EmptyRow(_) => ("empty-row", Vec::new()),
        Fault::OffTheBoard(_) => ("off-the-board", Vec::new()),
    };
    fault_at(rule, squares, fault.message())
}

/// The step of a hint that adds a queen to `queens`, which then have it.
fn step(hint: Hint, n: usize, queens: &mut Vec<Square>) -> Option<Step> {
    let (square, stages) = hint.staged(n, queens)?;
    queens.push(square);
    let step = Step::staged(stages).at([Cell::from_zero(square)]);
    Some(step.with(QueensStep { square }))
}

impl Check for Queens {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        let queens = format::read_answer(self, answer)?;
        let mut judgement = Judgement::of(Queens::check(self, &queens).into_iter().map(described));
        if !judgement.is_correct() {
            let cells = judgement.faults.iter().flat_map(|fault| &fault.at);
            judgement.scene = draw::marked(self, &queens, cells, Ink::Alert);
        }
        Ok(judgement)
    }
}

impl Explain for Queens {
    fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let hints = Queens::explain(self, budget)?;
        let mut queens = self.placed.clone();
        Ok(Vec::from_iter(
            hints
                .into_iter()
                .filter_map(|hint| step(hint, self.n, &mut queens)),
        ))
    }
}

impl Hinting for Queens {
    fn hint(&self, budget: &Budget) -> Result<common::Hint, Unanswered> {
        let mistake = |fault| common::Hint::mistake([fault]);
        let hint = match Queens::hint(self, &self.progress, budget)? {
            Hint::Unsolvable => return Err(Unanswered::Unsolvable),
            Hint::Breaks(fault) => mistake(described(fault)),
            Hint::DeadEnd(square) => {
                let message = message!("dead-end", cell = Cell::from_zero(square));
                mistake(fault_at("dead-end", vec![square], message)).adding(self.dead_end(square))
            }
            hint => match step(hint, self.n, &mut self.plus(&self.progress).placed) {
                Some(step) => common::Hint::next(step),
                None => return Ok(common::Hint::solved(message!("every-row-has-its-queen"))),
            },
        };
        Ok(draw::illustrated(self, hint))
    }
}

impl Grading for Queens {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let grade = Queens::grade(self, budget)?.ok_or(Unanswered::Unsolvable)?;
        let grounds = message!("taken-back", wasted = format!("{:.1}", grade.wasted));
        Ok(Grade::new(grade.level, grade.score, grounds).with_rest_of(&grade))
    }
}
