//! The results of `check`, `hint` and `grade`.

use super::reduction::{buckets_hold, parts_of};
use crate::format::read_answer;
use crate::rules::landing_cells;
use crate::{Placement, Puyo, draw, lesson};
use tokeru_core::prelude::*;

#[derive(Serialize, JsonSchema)]
pub(super) struct CheckKeys {
    /// The numbers in each bucket, if the answer solves a reduction from 3-PARTITION.
    #[serde(skip_serializing_if = "Option::is_none")]
    partition: Option<Vec<Vec<usize>>>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct HintKeys {
    /// The column and the rotation of the next pair.
    r#move: (usize, u8),
}

fn broken_rule(fault: crate::Fault) -> Fault {
    let (rule, index) = match fault {
        crate::Fault::Unreachable(index) => ("unreachable", Some(index)),
        crate::Fault::TooMany => ("too-many", None),
        crate::Fault::GoalNotMet => ("goal", None),
    };
    Fault::new(rule, fault.message()).in_move(index)
}

impl Check for Puyo {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        let placements = read_answer(answer)?;
        let fault = Puyo::check(self, &placements)?;
        let partition = parts_of(self, &placements);
        Ok(Judgement::of(fault.map(broken_rule))
            .or_correct(message!("correct"))
            .adding(partition.as_deref().map(buckets_hold))
            .with(CheckKeys { partition })
            .showing(draw::steps(self, &placements)))
    }
}

/// The hint to make the first of the placements that meet the goal.
fn next_move(puzzle: &Puyo, rest: &[Placement]) -> Hint {
    let (stages, used) = lesson::towards_goal(puzzle, rest);
    let placements = [&puzzle.progress[..], &rest[..1]].concat();
    let r#move = rest[0].numbers();
    Hint::next(Step::staged(stages))
        .glimpsed(draw::pointing(puzzle, used))
        .with(HintKeys { r#move })
        .at(landing_cells(puzzle, &placements))
        .showing(draw::steps(puzzle, &placements))
}

/// The hint that no solution is left after the move with this index.
fn losing_move(puzzle: &Puyo, index: usize) -> Hint {
    let placements = &puzzle.progress[..=index];
    let number = index + 1;
    let why = message!("losing-move", number, placement = placements[index]);
    let fault = Fault::new("losing", why)
        .in_move(Some(index))
        .at(landing_cells(puzzle, placements));
    Hint::mistake([fault]).showing(draw::steps(puzzle, placements))
}

impl Hinting for Puyo {
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        told(self, Puyo::hint(self, &self.progress, budget)?)
    }
}

pub(super) fn told(puzzle: &Puyo, hint: crate::Hint) -> Result<Hint, Unanswered> {
    match hint {
        crate::Hint::Place(_, rest) => Ok(next_move(puzzle, &rest)),
        crate::Hint::Mistake(index) => Ok(losing_move(puzzle, index)),
        crate::Hint::Illegal(fault) => Ok(Hint::mistake([broken_rule(fault)])),
        crate::Hint::Solved => Ok(Hint::solved(message!("solved"))),
        crate::Hint::Unsolvable => Err(Unanswered::Unsolvable),
        crate::Hint::Unknown(limit) => Err(limit.into()),
    }
}

impl Grading for Puyo {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let grade = Puyo::grade(self, budget)??.ok_or(Unanswered::Unsolvable)?;
        let rarity = format!("{:.1}", grade.rarity);
        let quiet = grade.quiet_moves;
        let early = grade.early_pops;
        let grounds = message!("grounds", rarity, quiet, early);
        Ok(Grade::new(grade.level, grade.score, grounds).with_rest_of(&grade))
    }
}
