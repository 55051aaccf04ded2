//! Jobs that survive a crash and run on a cluster.
//!
//! A job is one or more phases, and a phase is a list of tasks. A task and its result are JSON
//! values, and the result depends on nothing but the task. Results reach the caller in the order of
//! the tasks, whether they come from a thread, from another rank or from a checkpoint; so resuming,
//! merging and distributing cannot change what the caller makes of them.

mod checkpoint;
mod cluster;
mod driver;
mod journal;
mod protocol;
mod workers;

pub use checkpoint::Checkpoint;
pub use cluster::Cluster;
pub use driver::{Delivery, Driver, Source, drive};

use serde_json::Value;
use tokeru_core::{Message, message};

/// Why a task has no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It was interrupted.
    Cancelled,
    /// The job cannot go on, for this reason.
    Failed(Message),
}

impl<E: std::error::Error> From<E> for Stop {
    fn from(error: E) -> Self {
        Stop::Failed(error.to_string().into())
    }
}

/// Does a task. The second value is an earlier result that was not good enough, or null.
pub type Work<'a> = &'a (dyn Fn(Value, Value) -> Result<Value, Stop> + Sync);

/// One of several runs that share out a job's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Which one, from 1.
    pub number: u64,
    /// How many there are.
    pub of: u64,
}

impl Shard {
    /// The only shard of a job that is not shared out.
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// The number of the shard that has a unit.
    pub fn owner(self, index: u64) -> u64 {
        index % self.of + 1
    }
}

impl std::str::FromStr for Shard {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bad = || message!("bad-shard");
        let (number, of) = text.split_once('/').ok_or_else(bad)?;
        let number = number.trim().parse().map_err(|_| bad())?;
        let of = of.trim().parse().map_err(|_| bad())?;
        if !(1..=of).contains(&number) {
            return Err(bad());
        }
        Ok(Self { number, of })
    }
}

impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}
