//! How hard a puzzle is.

use super::builders;
use crate::{Details, Level, Message, as_map, json, message};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;

/// A puzzle's difficulty.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// The level.
    pub level: Level,
    /// A number that orders the puzzles of one kind. Higher is harder.
    pub score: f64,
    /// The keys that only this kind of puzzle has.
    #[serde(flatten)]
    #[schemars(skip)]
    pub details: Details,
    /// The grade and what it rests on, for people.
    #[serde(skip)]
    pub text: Message,
}

builders!(Grade: with);

/// The key that a grade has in a puzzle that is solved by named techniques.
#[derive(Serialize, JsonSchema)]
pub struct TechniquesKey {
    /// The number of steps that each technique makes, easiest first.
    #[serde(serialize_with = "as_map")]
    #[schemars(with = "BTreeMap<String, usize>")]
    pub techniques: Vec<(&'static str, usize)>,
}

#[doc(hidden)]
impl Grade {
    /// A grade whose score people see with two decimals.
    pub fn new(level: Level, score: f64, grounds: Message) -> Self {
        Self::rounded(level, score, 2, grounds)
    }

    pub fn rounded(level: Level, score: f64, decimals: usize, grounds: Message) -> Self {
        let text = message!(
            "graded",
            level,
            score = format!("{score:.decimals$}"),
            grounds
        );
        Self {
            level,
            score,
            details: Details::default(),
            text,
        }
    }

    /// Adds the fields of a puzzle's own grade to the record, but for its level and its score.
    #[must_use]
    pub fn with_rest_of(self, own: &impl Serialize) -> Self {
        let mut keys = json::to_record(own);
        keys.retain(|key, _| key != "level" && key != "score");
        self.with(keys)
    }
}
