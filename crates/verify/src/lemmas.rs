//! The lemmas that a certificate lists. The verifier applies no other.

use crate::{Flaw, Refusal};

/// The names of some lemmas.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lemmas(pub Vec<String>);

impl Lemmas {
    /// Whether this lemma is listed.
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|listed| listed == name)
    }

    /// Fails unless this lemma is listed.
    pub fn require(&self, name: &str) -> Result<(), Refusal> {
        Flaw::UnlistedLemma.unless(self.has(name))
    }

    /// Fails if a lemma is listed that is not among those that hold for the puzzle.
    pub fn limit_to(&self, known: &[&str]) -> Result<(), Refusal> {
        Flaw::UnknownLemma.unless(self.0.iter().all(|listed| known.contains(&listed.as_str())))
    }
}
