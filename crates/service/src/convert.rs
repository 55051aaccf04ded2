//! Writing a puzzle in another format, with or without solving it first.

use crate::AnyPuzzle;
use serde_json::Value;
use tokeru_core::{Answer, Budget, Goal, InputError, Message, Metric, Status, message};

/// A puzzle in its new format.
#[derive(Default)]
pub struct Converted {
    /// The text.
    pub text: String,
    /// How solving it ended.
    pub status: Status,
    /// What must be said of that.
    pub warning: Option<Message>,
    /// A warning for each part that the format cannot hold.
    pub left_out: Vec<Message>,
}

/// A solution's length in the metric that is asked for, and in the other. `None` if it is wrong.
fn cost(puzzle: &AnyPuzzle, solution: &Value, goal: Goal, budget: &Budget) -> Option<[u64; 2]> {
    let record = serde_json::json!({ "solution": solution });
    let judgement = puzzle.check(&record.to_string(), budget).ok()?;
    if !judgement.is_correct() {
        return None;
    }
    let keys = judgement.details.to_record();
    // A kind whose judgement has no length lists its moves one by one.
    let listed = match solution {
        Value::String(moves) => moves.split_whitespace().count(),
        Value::Array(moves) => moves.len(),
        _ => 0,
    };
    let length = |metric: Metric| {
        let stated = keys.get(metric.name()).or(keys.get("length"));
        stated.and_then(Value::as_u64).unwrap_or(listed as u64)
    };
    let metric = match goal {
        Goal::Optimal(metric) => metric,
        _ => Metric::Moves,
    };
    let other = match metric {
        Metric::Moves => Metric::Pushes,
        _ => Metric::Moves,
    };
    Some([length(metric), length(other)])
}

impl Converted {
    /// With a goal, the puzzle is solved first. If that finds nothing, it is written as it is.
    pub fn new(
        puzzle: &AnyPuzzle,
        format: &str,
        goal: Option<Goal>,
        budget: &Budget,
    ) -> Result<Self, InputError> {
        let mut converted = Self::default();
        let mut puzzle = puzzle.clone();
        if let Some(goal) = goal {
            let solved = puzzle.solve(&goal.into(), budget)?;
            converted.status = solved.status();
            converted.warning = (converted.status != Status::Done).then(|| solved.text());
            if let Some(found) = solved.outcome.verdict.solution() {
                puzzle = converted.improve(&puzzle, found, goal, budget);
            }
        }
        converted.text = puzzle.write(format)?;
        converted.left_out = puzzle.left_out(format);
        Ok(converted)
    }

    /// The puzzle with its solution shortened. One that has none is written as it is.
    pub fn optimised(
        puzzle: &AnyPuzzle,
        format: &str,
        by: Option<Metric>,
        budget: &Budget,
    ) -> Result<Self, InputError> {
        let mut converted = Self::default();
        let mut puzzle = puzzle.clone();
        // A format that cannot be written is to fail before the long part.
        puzzle.write(format)?;
        if puzzle.label().get("solution").is_none() {
            converted.warning = Some(message!("no-solution-to-shorten"));
        } else {
            let solved = puzzle.solve(&crate::SolveOptions::optimising(by), budget)?;
            if let Some(found) = solved.outcome.verdict.solution() {
                let goal = solved.metric.map_or(Goal::First, Goal::Optimal);
                puzzle = converted.improve(&puzzle, found, goal, budget);
            }
        }
        converted.text = puzzle.write(format)?;
        converted.left_out = puzzle.left_out(format);
        Ok(converted)
    }

    /// The puzzle with the solution that was found, unless its own is correct and no longer.
    fn improve(
        &mut self,
        puzzle: &AnyPuzzle,
        found: &Answer,
        goal: Goal,
        budget: &Budget,
    ) -> AnyPuzzle {
        let solved = puzzle.with_solution(found);
        let Some(stored) = puzzle.label().get("solution") else {
            return solved;
        };
        let Some(stored_cost) = cost(puzzle, stored, goal, budget) else {
            self.warning.get_or_insert(message!("solution-replaced"));
            return solved;
        };
        let found = solved.label().get("solution");
        match found.and_then(|found| cost(puzzle, found, goal, budget)) {
            Some(found_cost) if found_cost < stored_cost => solved,
            _ => puzzle.clone(),
        }
    }
}
