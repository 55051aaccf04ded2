//! The vocabulary that Tokeru's puzzles share: budgets, verdicts, records, scenes and input errors.
//!
//! This crate does no I/O. Programs should depend on `tokeru`, which re-exports the stable part of it.

mod budget;
mod entry;
mod error;
mod generate;
pub mod json;
mod level;
pub mod play;
mod puzzle;
mod random;
mod report;
pub mod scene;
mod symmetry;
mod tables;
mod verdict;

pub use budget::{Budget, Cancel, Limit, Meter};
pub use entry::{Entry, Label};
pub use error::{Cause, InputError, Place};
pub use generate::{Generate, GenerateError, Generated, Novelty, Order};
pub use level::{Level, Ungraded};
pub use num_bigint::BigUint;
pub use puzzle::{Check, Confidence, Count, Enumerate, Explain, Grade, Hint, Parts, Puzzle, Solve};
pub use random::Rng;
pub use report::{Report, Status, counted, listed};
pub use scene::Scene;
pub use symmetry::{Symmetry, canonical_grid};
pub use tables::{Table, TableStore};
pub use verdict::{Goal, Metric, Outcome, Tally, Verdict};
