//! The call that only sliding puzzles have.

use crate::keys;
use crate::request::{Answer, Request};
use serde::Serialize;
use std::time::Duration;
use tokeru_core::{Message, Report};

/// The keys of work on a whole board.
#[derive(Serialize)]
pub struct BoardKeys {
    size: (usize, usize),
    seconds: f64,
}

impl BoardKeys {
    /// The board, and the time that the work took.
    pub fn new(size: (usize, usize), time: Duration) -> Self {
        let seconds = time.as_millis() as f64 / 1e3;
        Self { size, seconds }
    }
}

/// The keys of a finished census.
#[derive(Serialize)]
pub struct CensusKeys {
    /// All positions.
    pub states: u64,
    states_by_depth: Vec<u64>,
}

impl From<Vec<u64>> for CensusKeys {
    fn from(states_by_depth: Vec<u64>) -> Self {
        Self {
            states: states_by_depth.iter().sum(),
            states_by_depth,
        }
    }
}

pub(super) fn census(request: &Request) -> Answer {
    #[derive(Serialize)]
    struct Census {
        kind: &'static str,
        #[serde(flatten)]
        report: Report,
    }
    let size = keys::needed("size", keys::size(&request.keys, "size")?)?;
    let budget = request.budget();
    let start = budget.now();
    let report = match tokeru_sliding::census(size.0, size.1, &budget)? {
        Ok(states) => Report::done("counted", Message::default()).with(CensusKeys::from(states)),
        Err(limit) => Report::unknown(limit),
    };
    request.answer(&Census {
        kind: "sliding",
        report: report.with(BoardKeys::new(size, budget.now().saturating_sub(start))),
    })
}
