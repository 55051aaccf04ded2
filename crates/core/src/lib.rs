//! The vocabulary that Tokeru's puzzles share: budgets, verdicts, records, scenes and input errors.
//!
//! This crate does no I/O. Programs should depend on `tokeru`, which re-exports the stable part of it.

mod budget;
mod entry;
mod error;
pub mod json;
mod puzzle;
mod random;
mod report;
pub mod scene;
mod verdict;

pub use budget::{Budget, Cancel, Limit, Meter};
pub use entry::{Entry, Label};
pub use error::{Cause, InputError, Place};
pub use num_bigint::BigUint;
pub use puzzle::{Check, Confidence, Count, Enumerate, Puzzle, Solve};
pub use random::Rng;
pub use report::{Report, Status, counted, listed};
pub use scene::Scene;
pub use verdict::{Goal, Outcome, Tally, Verdict};
