//! What a certificate can show.

use crate::Lemmas;
use std::fmt;

/// A statement about a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It has no solution.
    Unsolvable,
    /// It has at least one.
    Solvable,
    /// It has exactly one.
    Unique,
    /// It has at least two.
    Ambiguous,
    /// It has a solution of this length, and none that is shorter.
    Optimal {
        /// What is counted: `moves` or `pushes`.
        metric: &'static str,
        /// How many of those the solution has.
        length: u64,
    },
}

impl Claim {
    /// The claim in one word.
    pub fn name(self) -> &'static str {
        match self {
            Claim::Unsolvable => "unsolvable",
            Claim::Solvable => "solvable",
            Claim::Unique => "unique",
            Claim::Ambiguous => "ambiguous",
            Claim::Optimal { .. } => "optimal",
        }
    }
}

/// The claim as the last line of a certificate has it.
impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Claim::Optimal { metric, length } => write!(f, "optimal {metric} {length}"),
            _ => f.write_str(self.name()),
        }
    }
}

/// What a certificate has been found to prove.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    /// The statement.
    pub claim: Claim,
    /// The lemmas that the proof relies on beside the rules.
    pub lemmas: Lemmas,
}
