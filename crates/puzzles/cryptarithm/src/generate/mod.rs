//! New puzzles: sums of words that have one solution.

mod generator;
mod spec;
mod words;

pub use generator::Generator;
