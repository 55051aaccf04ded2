//! Levels of difficulty, and why a puzzle may have none.

use crate::{InputError, Limit, Message, malformed, message};
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;
use std::str::FromStr;

/// How hard a puzzle is. Each puzzle's manual says what its levels mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// For beginners.
    Easy,
    /// For those who know the usual tricks.
    Medium,
    /// For those who think ahead.
    Hard,
    /// Beyond that.
    Expert,
}

impl Level {
    /// The levels, easiest first.
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

    /// Its name in records and on the command line.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<Level> for Message {
    fn from(level: Level) -> Self {
        message!("level", level = level.name())
    }
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let found = Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| malformed!("unknown-level"))
    }
}

/// Why a puzzle has no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ungraded {
    /// It has no solution.
    Unsolvable,
    /// It has more than one solution.
    Ambiguous,
    /// A limit ran out.
    Stopped(Limit),
}

impl From<Ungraded> for Message {
    fn from(why: Ungraded) -> Self {
        match why {
            Ungraded::Unsolvable => message!("has-no-solution"),
            Ungraded::Ambiguous => message!("has-several-solutions"),
            Ungraded::Stopped(limit) => limit.into(),
        }
    }
}

impl fmt::Display for Ungraded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl std::error::Error for Ungraded {}

impl From<Limit> for Ungraded {
    fn from(limit: Limit) -> Self {
        Ungraded::Stopped(limit)
    }
}
