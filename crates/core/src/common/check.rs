//! What is wrong with an answer.

use super::{Cell, builders};
use crate::{Details, Limit, Message, Scene, message, words};
use schemars::JsonSchema;
use serde::Serialize;

/// One way in which an answer breaks the rules.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Fault {
    /// The name of the rule, which is the same in every language.
    pub rule: &'static str,
    /// The keys that only this kind of puzzle has.
    #[serde(flatten)]
    #[schemars(skip)]
    pub details: Details,
    /// The cells that break it, if the puzzle has cells.
    pub at: Vec<Cell>,
    /// What is wrong.
    pub message: Message,
}

builders!(Fault: with, at);

/// The key that a fault has in a puzzle whose answers are moves.
#[derive(Serialize, JsonSchema)]
pub struct MoveKey {
    /// The number of the move at fault, from 1, if one is.
    r#move: Option<usize>,
}

#[doc(hidden)]
impl Fault {
    pub fn new(rule: &'static str, message: impl Into<Message>) -> Self {
        Self {
            rule,
            details: Details::default(),
            at: Vec::new(),
            message: message.into(),
        }
    }

    /// Names the move at fault by its index from 0, or says that no one move is.
    #[must_use]
    pub fn in_move(self, index: Option<usize>) -> Self {
        let r#move = index.map(|index| index + 1);
        self.with(MoveKey { r#move })
    }

    /// The verdict on some faults, for people.
    pub fn verdict(faults: &[Fault]) -> Message {
        match faults {
            [] => message!("correct"),
            [only] => words::wrong(&only.message),
            _ => {
                let list = words::indented(faults.iter().map(|fault| &fault.message));
                message!("wrong-in-many-ways", faults = faults.len()).and_line(list)
            }
        }
    }
}

/// The verdict on an answer.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Judgement {
    /// What is wrong. It is empty exactly if the answer is correct.
    pub faults: Vec<Fault>,
    /// For an unfinished game, the limit that left open whether it can still be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// The keys that only this kind of puzzle has.
    #[serde(flatten)]
    #[schemars(skip)]
    pub details: Details,
    /// The verdict for people.
    #[serde(skip)]
    pub text: Message,
    /// The answer, with its faults marked.
    #[serde(skip)]
    pub scene: Option<Scene>,
}

builders!(Judgement: with, showing, adding);

impl Judgement {
    /// Whether the answer solves the puzzle.
    pub fn is_correct(&self) -> bool {
        self.faults.is_empty()
    }
}

#[doc(hidden)]
impl Judgement {
    /// The most cells of an answer that is drawn, with all its faults.
    pub const LARGEST_SHOWN: usize = 200 * 200;
    /// The most faults that are listed for a larger one, since each may name many cells.
    pub const MOST_LISTED: usize = 100;

    pub fn of(faults: impl IntoIterator<Item = Fault>) -> Self {
        let faults = Vec::from_iter(faults);
        Self {
            text: Fault::verdict(&faults),
            faults,
            limit: None,
            details: Details::default(),
            scene: None,
        }
    }

    /// The verdict on an answer that is too large to be drawn. It lists the first faults only.
    pub fn of_large(mut faults: impl Iterator<Item = Fault>) -> Self {
        let judgement = Self::of(faults.by_ref().take(Self::MOST_LISTED));
        match faults.next() {
            Some(_) => judgement.adding(message!("first-faults-only", count = Self::MOST_LISTED)),
            None => judgement,
        }
    }

    /// Replaces the bare "Correct.", if the answer is.
    #[must_use]
    pub fn or_correct(mut self, text: Message) -> Self {
        if self.is_correct() {
            self.text = text;
        }
        self
    }

    /// Gives it a picture, unless the answer is correct.
    #[must_use]
    pub fn showing_if_wrong(mut self, draw: impl FnOnce() -> Scene) -> Self {
        if !self.is_correct() {
            self.scene = Some(draw());
        }
        self
    }

    /// An unfinished game of which it is not known whether it can still be won.
    pub fn unsettled(unfinished: Fault, limit: Limit) -> Self {
        let text = message!("unsettled", unfinished = &unfinished.message, limit);
        Self {
            text,
            limit: Some(limit),
            ..Self::of([unfinished])
        }
    }
}
