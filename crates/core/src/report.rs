//! A result in the forms that shells show: a record, sentences and pictures.

use crate::common::builders;
use crate::{Answer, Cause, Details, InputError, Limit, Message, Place, Scene, message};
use schemars::JsonSchema;
use serde::Serialize;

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

/// A result that is ready to be shown. Serde writes it as its result record.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How it ended.
    #[serde(skip)]
    pub status: Status,
    /// The record's `status`, such as `solved`.
    #[serde(rename = "status", skip_serializing_if = "str::is_empty")]
    pub word: &'static str,
    /// The record's `solution`. People get a long one after the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Answer>,
    /// The record's other keys.
    #[serde(flatten)]
    pub details: Details,
    /// The pictures for people, shown before the text.
    #[serde(skip)]
    pub scenes: Vec<Scene>,
    /// The verdict for people.
    #[serde(skip)]
    pub text: Message,
    /// What `--quiet` prints after the solution, where that is not the `word`.
    #[serde(skip)]
    pub brief: Option<std::borrow::Cow<'static, str>>,
}

/// The keys of a result that a limit left undecided.
#[derive(Serialize, JsonSchema)]
pub struct Stopped {
    /// The limit that ran out.
    pub limit: Limit,
}

/// The keys of a puzzle that is unsolvable for a plain reason.
#[derive(Serialize, JsonSchema)]
pub struct Obstacle {
    /// Why there is no solution.
    pub reason: Message,
}

/// The keys of a bad input.
#[derive(Serialize, JsonSchema)]
pub struct Refusal {
    /// The place and the cause, for people.
    pub error: Message,
    /// The sort of error.
    pub cause: Cause,
    /// Where it is.
    #[serde(flatten)]
    pub place: Option<Place>,
}

builders!(Report: with, adding);

impl Report {
    /// A report whose record has `word` as its `status`.
    pub fn new(status: Status, word: &'static str, text: Message) -> Self {
        Self {
            status,
            word,
            text,
            ..Self::default()
        }
    }

    /// The report of work that is done.
    #[doc(hidden)]
    pub fn done(word: &'static str, text: Message) -> Self {
        Self::new(Status::Done, word, text)
    }

    /// The report of work that has settled nothing.
    #[doc(hidden)]
    pub fn undecided(text: Message) -> Self {
        Self::new(Status::Undecided, "unknown", text)
    }

    /// The report of work that a limit stopped.
    pub fn unknown(limit: Limit) -> Self {
        Self::undecided(message!("unknown", limit)).with(Stopped { limit })
    }

    /// The report of a puzzle that has no solution, with its plain reason if there is one.
    pub fn unsolvable(reason: Option<Message>) -> Self {
        let report = |text| Self::new(Status::Refuted, "unsolvable", text);
        match reason {
            Some(reason) => {
                report(message!("unsolvable-because", reason = &reason)).with(Obstacle { reason })
            }
            None => report(message!("unsolvable")),
        }
    }

    /// The report of a bad input.
    pub fn error(error: &InputError) -> Self {
        Self::new(Status::Error, "error", Message::default()).with(Refusal {
            error: error.into(),
            cause: error.cause(),
            place: error.place(),
        })
    }

    /// The same findings, of work that a limit then stopped.
    #[must_use]
    pub fn cut_short(mut self, limit: Limit) -> Self {
        self.status = Status::Undecided;
        self.with(Stopped { limit })
    }

    /// Adds a picture.
    #[must_use]
    pub fn showing(mut self, scene: impl Into<Option<Scene>>) -> Self {
        self.scenes.extend(scene.into());
        self
    }
}
