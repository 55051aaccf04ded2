//! The reports of `check`, `grade`, `hint` and `solve --explain`.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use std::mem::take;
use tokeru_core::common::{Advice, Grade, Hint, Judgement, Step};
use tokeru_core::{Message, Report, Status, message};

pub(super) fn judged(mut judgement: Judgement) -> Report {
    let (status, word) = match judgement.limit {
        Some(_) => (Status::Undecided, "unknown"),
        None if judgement.is_correct() => (Status::Done, "correct"),
        None => (Status::Refuted, "wrong"),
    };
    let report = Report::new(status, word, take(&mut judgement.text));
    report.showing(judgement.scene.take()).with(judgement)
}

pub(super) fn graded(mut grade: Grade) -> Report {
    let mut report = Report::new(Status::Done, "graded", take(&mut grade.text));
    report.brief = Some(format!("{} {}", Value::from(grade.score), grade.level).into());
    report.with(grade)
}

pub(crate) fn hinted(mut hint: Hint) -> Report {
    let (status, word) = match hint.advice {
        Advice::Mistake => (Status::Refuted, "mistake"),
        Advice::Unsolvable => (Status::Refuted, "unsolvable"),
        Advice::Solved => (Status::Done, "solved"),
        Advice::Ambiguous => (Status::Done, "ambiguous"),
        Advice::Stuck => (Status::Done, "stuck"),
        _ => (Status::Done, "hint"),
    };
    let report = Report::new(status, word, take(&mut hint.text));
    report.showing(hint.scene.take()).with(hint)
}

/// The keys that `solve --explain` adds.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Explanation {
    /// The steps, as a person would take them.
    steps: Vec<Step>,
}

/// The report of `solve`, with the steps after it.
pub(super) fn explained(mut solved: Report, steps: Vec<Step>) -> Report {
    if !steps.is_empty() {
        let numbered = |(step, number): (&Step, usize)| {
            Message::from(format!("{number:>4}. ")).and(&step.text)
        };
        solved = solved
            .adding(message!("steps", count = steps.len()))
            .adding(Message::lines(steps.iter().zip(1..).map(numbered)));
    }
    solved.with(Explanation { steps })
}
