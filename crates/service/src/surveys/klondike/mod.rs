//! Klondike's win rate.

mod grid;
#[cfg(feature = "certificates")]
mod losses;
mod results;

pub use grid::{Grid, Numbers, Point};
#[cfg(feature = "certificates")]
pub use losses::Losses;
pub use results::{GameRecord, Method, Row};

use results::Limits;
use std::time::Duration;
use tokeru_core::{InputError, Integer, Message, message};
use tokeru_klondike::{Klondike, Survey};

/// The nodes for each deal when no limit is given. A limit in nodes keeps a survey reproducible.
const DEFAULT_NODES: u64 = 20_000_000;

/// The alarm that the certificates of so many losses are rejected or show a win.
pub fn refuted(count: u64) -> Message {
    message!("losses-refuted", count)
}

/// How each game is surveyed.
pub struct Design {
    /// The number of random deals, or `None` for every ordering of the deck.
    pub deals: Option<u64>,
    /// The seed of the random deals.
    pub seed: u64,
    /// The engine's name, or `None` for the player who does not peek.
    pub engine: Option<String>,
    /// The nodes for each deal.
    pub node_limit: Option<u64>,
    /// The time for each deal.
    pub time_limit: Option<Duration>,
    /// The bytes for all searches together.
    pub memory_limit: Option<usize>,
}

impl Design {
    /// The survey of one game.
    pub fn survey(&self, point: &Point) -> Result<Survey, InputError> {
        let family = point.family.clone();
        let survey = match self.deals {
            Some(deals) => Survey::sampled(family, deals, self.seed),
            None => Survey::exact(family)?,
        };
        Ok(match &self.engine {
            Some(name) => survey.engine(crate::verbs::engine::<Klondike>(Some(name))?),
            None => survey.fair(),
        })
    }

    /// The nodes for each deal, if they are limited.
    pub fn nodes(&self) -> Option<u64> {
        match self.node_limit {
            None if self.time_limit.is_none() && self.engine.is_some() => Some(DEFAULT_NODES),
            given => given,
        }
    }

    /// What its records say of it.
    pub fn method(&self) -> Method {
        Method {
            tokeru: env!("CARGO_PKG_VERSION"),
            engine: self.engine.as_deref().unwrap_or("fair").to_owned(),
            seed: self.deals.map(|_| self.seed.into()),
            budget: Limits {
                nodes: self.nodes().map(Integer::from),
                seconds: self.time_limit.map(|time| time.as_secs_f64()),
                memory: self.memory_limit.map(|bytes| (bytes as u64).into()),
            },
            interval_method: match self.deals {
                Some(_) => "clopper-pearson-95",
                None => "exact",
            },
        }
    }
}
