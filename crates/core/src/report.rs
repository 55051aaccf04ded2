//! A verb's answer, in the two forms that front ends show.

use crate::json::Record;
use crate::{InputError, Level, Limit, Scene, Ungraded};
use serde_json::Value;
use std::sync::Arc;

/// How a verb ended. Later variants outrank earlier ones in a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Solved, counted or correct.
    #[default]
    Done,
    /// The puzzle is unsolvable, or the answer is wrong.
    Refuted,
    /// A limit left something undecided.
    Undecided,
    /// The input is bad.
    Error,
}

/// A verb's answer for one puzzle.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How it ended.
    pub status: Status,
    /// The keys of the result record.
    pub fields: Record,
    /// The pictures for people, shown before the text.
    pub scenes: Vec<Scene>,
    /// The verdict for people.
    pub text: String,
    /// The record's `solution`, if it is so long that it must be written piece by piece. People get it after the text.
    pub long_list: Option<Arc<Vec<u32>>>,
}

impl Report {
    /// A report whose record has `word` as its `status`.
    pub fn new(status: Status, word: &str, text: impl Into<String>) -> Self {
        Self {
            status,
            text: text.into(),
            ..Self::default()
        }
        .with("status", word)
    }

    /// The report of a search that a limit stopped.
    pub fn unknown(limit: Limit) -> Self {
        Self::new(Status::Undecided, "unknown", format!("Unknown: {limit}."))
            .with("limit", limit.name())
    }

    /// The report of a puzzle that has no solution.
    pub fn unsolvable() -> Self {
        Self::new(
            Status::Refuted,
            "unsolvable",
            "Unsolvable: it is proved that there is no solution.",
        )
    }

    /// Gives an unsolvable puzzle's report its reason, if there is a plain one.
    #[must_use]
    pub fn because(self, reason: Option<String>) -> Self {
        reason.into_iter().fold(self, |report, reason| {
            Self {
                text: format!("Unsolvable: {reason}."),
                ..report
            }
            .with("reason", reason)
        })
    }

    /// The report of a grade, with what it rests on in words.
    pub fn graded(level: Level, score: f64, grounds: &str) -> Self {
        let text = format!("{level}, score {score:.2}: {grounds}");
        Self::new(Status::Done, "graded", text)
            .with("level", level.name())
            .with("score", score)
    }

    /// The report of a puzzle without a grade. `obstacle` gives the plain reason, if any, why it is unsolvable.
    pub fn ungraded(why: Ungraded, obstacle: impl FnOnce() -> Option<String>) -> Self {
        match why {
            Ungraded::Unsolvable => Self::unsolvable().because(obstacle()),
            Ungraded::Stopped(limit) => Self::unknown(limit),
            Ungraded::Ambiguous => {
                Self::new(Status::Refuted, "ambiguous", format!("No grade: {why}."))
            }
        }
    }

    /// The report of a solution's steps. `tell` gives a step in words and as it stands in the record.
    pub fn explained<S>(
        steps: Result<Vec<S>, Limit>,
        tell: impl Fn(&S) -> (String, Value),
    ) -> Self {
        let (told, values): (Vec<_>, Vec<_>) = match steps {
            Ok(steps) => steps.iter().map(tell).unzip(),
            Err(limit) => {
                return Self {
                    text: format!("No steps: {limit}."),
                    ..Self::unknown(limit)
                };
            }
        };
        let heading = (!told.is_empty()).then(|| format!("{}:", counted(told.len(), "step")));
        let lines = (1..)
            .zip(told)
            .map(|(number, step)| format!("\n{number:>4}. {step}"));
        Self::new(
            Status::Done,
            "explained",
            String::from_iter(heading.into_iter().chain(lines)),
        )
        .with("steps", values)
    }

    /// The report of a bad input.
    pub fn error(error: &InputError) -> Self {
        let report = Self::new(Status::Error, "error", "").with("error", error.to_string());
        match error.place() {
            Some(place) => report.with("line", place.line).with("column", place.column),
            None => report,
        }
    }

    /// Adds a key to the record.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.fields.insert(key.to_owned(), value.into());
        self
    }

    /// The record's `solution`, however long.
    pub fn solution(&self) -> Option<Value> {
        self.fields
            .get("solution")
            .cloned()
            .or_else(|| Some(self.long_list.as_ref()?.iter().copied().collect()))
    }

    /// Adds a picture.
    #[must_use]
    pub fn showing(mut self, scene: Scene) -> Self {
        self.scenes.push(scene);
        self
    }
}

/// A number with its noun: `1 line`, `2 lines`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Items as indented lines, each after a newline. A long list is cut short; the record has all of it.
pub fn listed(items: &[impl std::fmt::Display]) -> String {
    const SHOWN: usize = 20;
    let lines: String = items
        .iter()
        .take(SHOWN)
        .map(|item| format!("\n  {item}"))
        .collect();
    if items.len() > SHOWN {
        format!("{lines}\n  and {} more", items.len() - SHOWN)
    } else {
        lines
    }
}
