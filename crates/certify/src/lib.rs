//! Writes certificates, and finds the proofs of fill-in puzzles.
//!
//! A fill-in puzzle's proof is about the verifier's own formula, so that formula is what is solved
//! here. Nothing in this crate needs to be trusted.

mod export;
mod file;
mod guide;
mod limits;
mod log;
mod propagators;
mod prove;

pub use export::Export;
pub use file::{Draft, blank};
pub use limits::Watch;
pub use prove::{Proof, count, prove};
