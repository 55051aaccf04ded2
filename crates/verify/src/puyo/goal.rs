//! What a nazo-puyo asks for.

use crate::Refusal;
use crate::record::{flag, require, text};
use serde_json::Value;

const KEYS: [&str; 6] = ["clear", "measure", "n", "at_least", "colours", "at_end"];

/// What is counted. The totals are over all moves, and the others are of the last move's chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    Chain,
    ColoursAtOnce,
    PuyosAtOnce,
    GroupsAtOnce,
    GroupSize,
    ColoursTotal,
    PuyosTotal,
}

pub(super) struct Goal {
    /// The puyos of which none may remain.
    pub clear: String,
    /// What must reach `n`.
    pub measure: Option<Measure>,
    pub n: u64,
    pub at_least: bool,
    /// Whether only the last pair can win.
    pub at_end: bool,
    colours: Option<String>,
}

impl Goal {
    pub fn read(goal: &Value) -> Result<Self, Refusal> {
        let keys = goal.as_object().ok_or(Refusal::Puzzle("goal"))?;
        require(keys.keys().all(|key| KEYS.contains(&key.as_str())), "goal")?;
        let optional = |key| keys.get(key).map(|_| text(goal, key)).transpose();
        let measure = match optional("measure")? {
            None => None,
            Some("chain") => Some(Measure::Chain),
            Some("colours_at_once") => Some(Measure::ColoursAtOnce),
            Some("puyos_at_once") => Some(Measure::PuyosAtOnce),
            Some("groups_at_once") => Some(Measure::GroupsAtOnce),
            Some("group_size") => Some(Measure::GroupSize),
            Some("colours_total") => Some(Measure::ColoursTotal),
            Some("puyos_total") => Some(Measure::PuyosTotal),
            Some(_) => return Err(Refusal::Puzzle("measure")),
        };
        // A large number is written as a string.
        let n = goal["n"]
            .as_u64()
            .or_else(|| goal["n"].as_str()?.parse().ok());
        require(n.is_some() == measure.is_some(), "n")?;
        let clear = optional("clear")?.unwrap_or_default();
        require(measure.is_some() || !clear.is_empty(), "goal")?;
        Ok(Self {
            clear: clear.to_owned(),
            measure,
            n: n.unwrap_or(0),
            at_least: flag(goal, "at_least")?.unwrap_or(false),
            at_end: flag(goal, "at_end")?.unwrap_or(false),
            colours: optional("colours")?.map(str::to_owned),
        })
    }

    /// Whether the measures of puyos and of groups count this puyo. The others count all colours.
    pub fn counts(&self, puyo: char) -> bool {
        self.colours.as_ref().is_none_or(|it| it.contains(puyo))
    }

    /// Whether this value of the measure will do.
    pub fn accepts(&self, value: usize) -> bool {
        value as u64 == self.n || (self.at_least && value as u64 > self.n)
    }
}
