//! The one presenter: it makes a [`Report`] of any typed result.

#[cfg(feature = "certificates")]
mod certificates;
mod coach;
mod compare;
mod list;
mod solve;

#[cfg(feature = "routes")]
pub(crate) use coach::hinted;

pub use crate::results::Found;
#[cfg(feature = "certificates")]
pub(crate) use certificates::{CertifyKeys, RejectedKeys, VerifiedKeys};
pub(crate) use coach::Explanation;
pub(crate) use compare::Engines;
pub(crate) use list::ListKeys;
pub use list::list;
pub(crate) use solve::SolveKeys;
pub use solve::{CountKeys, Line};

use crate::{AnyPuzzle, SolveOptions};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use tokeru_core::common::Unanswered;
use tokeru_core::{Budget, InputError, Report, Status, malformed, message};

/// Something to do with a puzzle.
#[derive(Clone, Debug)]
pub enum Verb {
    /// Solve it.
    Solve(SolveOptions),
    /// List all its solutions.
    List,
    /// Count its solutions.
    Count,
    /// Judge this answer.
    Check(String),
    /// Judge the `answer` of its own record, as correct or wrong.
    Score,
    /// Judge this text as correct or wrong, even if it cannot be read.
    ScoreAnswer(String),
    /// Measure its difficulty.
    Grade,
    /// Help with it as a draft.
    Assist,
    /// Suggest the next step.
    Hint,
    /// Suggest a step that uses only what a player can see.
    FairHint,
    /// Suggest the next step, but only up to a stage: where to look, the idea, or the move.
    StagedHint {
        /// The last stage, from 1 to 3.
        stage: usize,
        /// Whether it uses only what a player can see.
        is_fair: bool,
    },
    /// Solve it, and tell the steps.
    Explain,
}

/// The keys that start a result record. A bad input may have neither.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Names {
    /// The puzzle's `id`, as its record has it.
    pub id: Value,
    /// The puzzle's kind.
    pub kind: Value,
}

impl Names {
    /// The names of a puzzle.
    pub fn of(puzzle: &AnyPuzzle) -> Self {
        Self {
            id: puzzle.label().get("id").cloned().unwrap_or_default(),
            kind: puzzle.kind().into(),
        }
    }
}

/// Applies a verb. Drawing a board can cost as much as solving it, so it is done only if `draws`.
pub fn apply(
    puzzle: &AnyPuzzle,
    verb: &Verb,
    draws: bool,
    budget: &Budget,
) -> Result<Report, InputError> {
    let solve = |options: &SolveOptions| {
        let options = SolveOptions {
            draws,
            ..options.clone()
        };
        puzzle.solve(&options, budget).map(Report::from)
    };
    let score = |answer: &str| {
        puzzle
            .score_drawn_if(draws, answer, budget)
            .map(coach::judged)
    };
    let report = match verb {
        Verb::Solve(options) => return solve(options),
        Verb::List => return list::gathered(puzzle, draws, budget),
        Verb::Count => return puzzle.count(budget).map(Report::from),
        Verb::Check(answer) => return puzzle.check(answer, budget).map(coach::judged),
        Verb::Score => return score(&own_answer(puzzle)?),
        Verb::ScoreAnswer(answer) => return score(answer),
        Verb::Assist => return puzzle.assist(budget),
        Verb::Grade => puzzle.grade(budget).map(coach::graded),
        Verb::Hint => puzzle.hint(budget).map(coach::hinted),
        Verb::FairHint => puzzle.fair_hint(budget).map(coach::hinted),
        &Verb::StagedHint { stage, is_fair } => {
            let hint = if is_fair {
                puzzle.fair_hint(budget)
            } else {
                puzzle.hint(budget)
            };
            hint.map(|hint| coach::hinted(hint.up_to(stage)))
        }
        Verb::Explain => match puzzle.explain(budget) {
            Ok(steps) => Ok(coach::explained(solve(&SolveOptions::default())?, steps)),
            Err(Unanswered::Stopped(limit)) => {
                let solved = solve(&SolveOptions::default())?;
                Ok(solved.adding(message!("no-steps", limit)).cut_short(limit))
            }
            Err(why) => Err(why),
        },
    };
    report.or_else(|why| unanswered(puzzle, why))
}

fn own_answer(puzzle: &AnyPuzzle) -> Result<String, InputError> {
    match puzzle.label().get("answer") {
        Some(Value::String(text)) => Ok(text.clone()),
        Some(value) => Ok(value.to_string()),
        None => Err(malformed!("record-has-no-answer")),
    }
}

pub(crate) fn unanswered(puzzle: &AnyPuzzle, why: Unanswered) -> Result<Report, InputError> {
    match why {
        Unanswered::Unsolvable => Ok(Report::unsolvable(puzzle.obstacle())),
        Unanswered::Stopped(limit) => Ok(Report::unknown(limit)),
        Unanswered::BadInput(error) => Err(error),
        why => Ok(Report::new(
            Status::Refuted,
            "ambiguous",
            message!("no-grade", why),
        )),
    }
}
