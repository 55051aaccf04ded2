//! The reports of `check`, `hint` and `grade`.

use super::{lengths, plural};
use crate::{Deadlock, Fault, Hint, Sokoban, Solution, Square, Step, draw, read_steps};
use serde_json::{Value, json};
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, Check, InputError, Report, Status, counted, json as records};

fn place((row, column): Square) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}

fn places(squares: &[Square]) -> Value {
    squares
        .iter()
        .map(|(row, column)| json!([row + 1, column + 1]))
        .collect()
}

fn faulty(level: &Sokoban, steps: &[Step], word: &str, fault: Fault) -> Report {
    let (rule, index) = match fault {
        Fault::Wall(index) => ("wall", Some(index)),
        Fault::Blocked(index) => ("blocked", Some(index)),
        Fault::Unfinished(_) => ("unfinished", None),
    };
    let end = level
        .after(&steps[..index.unwrap_or(steps.len())])
        .unwrap_or_else(|_| level.clone());
    let marked = index.map_or_else(
        || end.loose_boxes(),
        |index| vec![steps[index].beyond(end.player())],
    );
    let record = json!({"rule": rule, "move": index.map(|index| index + 1), "squares": places(&marked), "message": fault.to_string()});
    Report::new(Status::Refuted, word, format!("Wrong: {fault}."))
        .with("faults", vec![record])
        .showing(draw::level(&end, &marked, Ink::Alert, ""))
}

impl Check for Sokoban {
    fn judge(&self, answer: &str, _: &Budget) -> Result<Report, InputError> {
        let steps = read_steps(&records::answer_text(answer)?)?;
        Ok(match self.check(&steps) {
            Ok(solution) => {
                let report = Report::new(
                    Status::Done,
                    "correct",
                    format!("Correct, in {}.", lengths(&solution)),
                );
                report
                    .with("faults", json!([]))
                    .with("moves", solution.moves())
                    .with("pushes", solution.pushes())
            }
            Err(fault) => faulty(self, &steps, "wrong", fault),
        })
    }
}

fn dead(position: &Sokoban, why: Deadlock, boxes: &[Square]) -> Report {
    let (rule, one, several) = match why {
        Deadlock::DeadSquare => (
            "dead-square",
            "can never reach a goal",
            "can never reach goals",
        ),
        Deadlock::Frozen => ("frozen", "can never move again", "can never move again"),
        Deadlock::NoGoalLeft => (
            "no-goal-left",
            "can reach no goal that the others can spare",
            "can reach no goals that the others can spare",
        ),
        Deadlock::Corral => (
            "corral",
            "shuts the player out for good",
            "shut the player out for good",
        ),
        Deadlock::Searched => (
            "searched",
            "cannot be brought to a goal",
            "cannot all be brought to goals",
        ),
    };
    let named = boxes
        .iter()
        .map(|&at| place(at))
        .collect::<Vec<_>>()
        .join("; ");
    let message = if boxes.len() == 1 {
        format!("the box in {named} {one}")
    } else {
        format!("the boxes in {named} {several}")
    };
    let report = Report::new(Status::Refuted, "unsolvable", format!("Dead: {message}."))
        .with("deadlock", rule)
        .with("boxes", places(boxes));
    report
        .with("reason", message)
        .showing(draw::level(position, boxes, Ink::Alert, ""))
}

/// The steps until another box is pushed.
fn next_box(position: &Sokoban, solution: &Solution, is_optimal: bool) -> Report {
    let Some(walk) = solution.lurd.find(|c: char| c.is_ascii_uppercase()) else {
        return Report::new(Status::Done, "solved", "Solved: every box is on a goal.");
    };
    let follow = |steps: &[Step]| {
        steps
            .iter()
            .fold(position.player(), |at, step| step.beyond(at))
    };
    let (from, mut end) = (follow(&solution.steps[..=walk]), walk);
    for index in (walk + 1..solution.moves())
        .filter(|&index| solution.lurd.as_bytes()[index].is_ascii_uppercase())
    {
        if follow(&solution.steps[..=index])
            != solution.steps[end].beyond(follow(&solution.steps[..=end]))
        {
            break;
        }
        end = index;
    }
    let (to, lurd) = (
        solution.steps[end].beyond(follow(&solution.steps[..=end])),
        &solution.lurd[..=end],
    );
    let reason = format!(
        "that starts a solution of {}{}",
        plural(solution.pushes(), "push"),
        if is_optimal {
            ", the fewest possible"
        } else {
            ""
        }
    );
    let text = format!(
        "Next: take the box in {} to {} ({lurd}); {reason}.",
        place(from),
        place(to)
    );
    let report = Report::new(Status::Done, "hint", text)
        .with("move", lurd)
        .with("box", places(&[from])[0].clone())
        .with("to", places(&[to])[0].clone());
    report
        .with("reason", reason)
        .showing(draw::level(position, &[from, to], Ink::Accent, ""))
}

impl tokeru_core::Hint for Sokoban {
    fn hint_report(&self, _: bool, budget: &Budget) -> Report {
        match self
            .after(&self.progress)
            .map(|position| (position.hint(budget), position))
        {
            Ok((Ok(Hint::Follow(solution, is_optimal)), position)) => {
                next_box(&position, &solution, is_optimal)
            }
            Ok((Ok(Hint::Dead(why, boxes)), position)) => dead(&position, why, &boxes),
            Ok((Err(limit), _)) => Report::unknown(limit),
            Err(fault) => faulty(self, &self.progress, "mistake", fault),
        }
    }
}

impl tokeru_core::Grade for Sokoban {
    fn grade_report(&self, budget: &Budget) -> Report {
        match self.grade(budget) {
            Ok(Some(grade)) => {
                let (pushes, changes) = (grade.solution.pushes(), grade.solution.box_changes());
                let fewest = if grade.optimal { " at best" } else { "" };
                let grounds = format!(
                    "{}{fewest}, {}, and {} searched",
                    plural(pushes, "push"),
                    counted(changes, "box change"),
                    counted(grade.effort as usize, "position")
                );
                Report::graded(grade.level, grade.score, &grounds)
                    .with("pushes", pushes)
                    .with("optimal", grade.optimal.then_some(true))
                    .with("box_changes", changes)
                    .with("effort", grade.effort)
            }
            Ok(None) => Report::unsolvable(),
            Err(limit) => Report::unknown(limit),
        }
    }
}
