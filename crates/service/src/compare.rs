//! Several engines on the same puzzle.

use crate::{AnyPuzzle, Kind, SolveOptions, Solved};
use std::time::Duration;
use tokeru_core::{Budget, Goal, InputError};

/// Some engines would never finish, so each has this long unless the budget has a limit.
const DEFAULT_TIME: Duration = Duration::from_secs(2);

/// One engine's result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The engine's name.
    pub engine: String,
    /// What it found, and what that cost.
    pub solved: Solved,
}

/// The results of several engines on one puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// One for each engine.
    pub trials: Vec<Trial>,
}

impl AnyPuzzle {
    /// Runs the named engines one after another, or all that the kind has if none is named. Each
    /// gets the budget, and two seconds if that limits neither time nor nodes.
    pub fn compare(
        &self,
        engines: &[&str],
        goal: Goal,
        budget: &Budget,
    ) -> Result<Comparison, InputError> {
        let all = Kind::named(self.kind())?.engines();
        let engines = if engines.is_empty() { &all } else { engines };
        let mut budget = budget.clone();
        if !budget.is_bounded() {
            budget = budget.with_time(DEFAULT_TIME);
        }
        let mut trials = Vec::new();
        for &engine in engines {
            let options = SolveOptions {
                engine: Some(engine.to_owned()),
                ..goal.into()
            };
            trials.push(Trial {
                engine: engine.to_owned(),
                solved: self.solve(&options, &budget)?,
            });
        }
        Ok(Comparison { trials })
    }
}
