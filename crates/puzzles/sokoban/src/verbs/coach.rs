//! What `check`, `hint` and `grade` say.

use crate::format::steps::Game;
use crate::lesson::lesson;
use crate::{Deadlock, Fault, Sokoban, Solution, Square, Step, draw};
use tokeru_core::prelude::*;

#[derive(Serialize, JsonSchema)]
pub(super) struct CheckKeys {
    /// The steps of a correct answer.
    moves: usize,
    /// Those of them that push a box.
    pushes: usize,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct FaultKeys {
    /// The squares at fault, each as `[row, column]` from 1.
    squares: Vec<[usize; 2]>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct PushKeys {
    /// The steps until another box is pushed, as LURD.
    r#move: String,
    /// The box to push, as `[row, column]` from 1.
    r#box: [usize; 2],
    /// Where to leave it.
    to: [usize; 2],
}

#[derive(Serialize, JsonSchema)]
pub(super) struct DeadlockKeys {
    /// `dead-square`, `frozen`, `no-goal-left`, `corral` or `searched`.
    deadlock: &'static str,
    /// The boxes that make the position dead, each as `[row, column]` from 1.
    boxes: Vec<[usize; 2]>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct GradeKeys {
    /// The pushes of the solution that was measured.
    pushes: usize,
    /// True if they are proved the fewest, and otherwise null.
    optimal: Option<bool>,
    /// How often that solution turns to another box.
    box_changes: usize,
    /// The positions searched.
    effort: u64,
}

fn cells(squares: &[Square]) -> impl Iterator<Item = Cell> {
    squares.iter().copied().map(Cell::from_zero)
}

/// A fault with its squares, and the position in which it happens.
fn located(level: &Sokoban, steps: &[Step], fault: Fault) -> Judgement {
    let (end, _) = level.replay(steps);
    let (rule, marked) = match fault {
        Fault::Wall(index) => ("wall", vec![steps[index].beyond(end.player())]),
        Fault::Blocked(index) => ("blocked", vec![steps[index].beyond(end.player())]),
        Fault::Unfinished(_) => ("unfinished", end.loose_boxes()),
    };
    let squares = cells(&marked).map(Cell::pair).collect();
    let fault = common::Fault::new(rule, fault)
        .in_move(fault.step())
        .with(FaultKeys { squares })
        .at(cells(&marked));
    Judgement::of([fault]).showing(draw::marked(&end, &marked, Ink::Alert))
}

impl Check for Sokoban {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        let steps = Game::alone(&json::answer_text(answer)?)?.steps;
        Ok(match Sokoban::check(self, &steps) {
            Ok(solution) => Judgement::of([])
                .or_correct(words::correct_in(solution.lengths()))
                .with(CheckKeys {
                    moves: solution.moves(),
                    pushes: solution.pushes(),
                }),
            Err(fault) => located(self, &steps, fault),
        })
    }
}

fn dead(position: &Sokoban, why: Deadlock, squares: &[Square]) -> Hint {
    let deadlock = why.name();
    let places = Message::join(cells(squares), message!("semicolon"));
    let reason = message!("deadlock", deadlock, count = squares.len(), places);
    let boxes = cells(squares).map(Cell::pair).collect();
    Hint::new(Advice::Unsolvable, message!("dead", reason = &reason))
        .because(reason)
        .with(DeadlockKeys { deadlock, boxes })
        .at(cells(squares))
        .showing(draw::marked(position, squares, Ink::Alert))
}

fn next_box(position: &Sokoban, solution: &Solution, is_optimal: bool) -> Hint {
    let Some(leg) = solution.first_leg(position.player()) else {
        return Hint::solved(message!("all-on-goals"));
    };
    let from = Cell::from_zero(leg.from);
    let to = Cell::from_zero(leg.to);
    let (stages, used) = lesson(position, solution, is_optimal);
    let keys = PushKeys {
        r#move: leg.lurd.to_owned(),
        r#box: from.pair(),
        to: to.pair(),
    };
    let step = common::Step::staged(stages).with(keys).at([from, to]);
    Hint::next(step)
        .glimpsed(draw::marked(position, &used, Ink::Accent))
        .showing(draw::marked(position, &[leg.from, leg.to], Ink::Accent))
}

pub(super) fn told(position: &Sokoban, hint: &crate::Hint) -> Hint {
    match hint {
        crate::Hint::Follow(solution, is_optimal) => next_box(position, solution, *is_optimal),
        crate::Hint::Dead(why, boxes) => dead(position, *why, boxes),
    }
}

impl Hinting for Sokoban {
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        let position = match self.after(&self.progress) {
            Ok(position) => position,
            Err(fault) => return Ok(Hint::wrong(located(self, &self.progress, fault))),
        };
        Ok(told(&position, &Sokoban::hint(&position, budget)?))
    }
}

impl Grading for Sokoban {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        let grade = Sokoban::grade(self, budget)?.ok_or(Unanswered::Unsolvable)?;
        let pushes = grade.solution.pushes();
        let box_changes = grade.solution.box_changes();
        let effort = grade.effort;
        let is_optimal = grade.optimal;
        let grounds = message!("grounds", pushes, is_optimal, box_changes, effort);
        let keys = GradeKeys {
            pushes,
            optimal: is_optimal.then_some(true),
            box_changes,
            effort,
        };
        Ok(Grade::new(grade.level, grade.score, grounds).with(keys))
    }
}
