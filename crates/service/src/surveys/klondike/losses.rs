//! Certifying and verifying the losses of a survey.

use crate::{AnyPuzzle, Verification};
use serde::{Deserialize, Serialize};
use tokeru_core::{Budget, CertifyOptions, Entry, Limit};
use tokeru_klondike::Klondike;

/// What has come of the certificates of some lost deals.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Losses {
    /// The losses whose certificates are verified.
    pub verified: u64,
    /// Those for which a limit ran out first.
    pub unproved: u64,
    /// Those whose certificates are rejected or show a win. Each is a fault in Tokeru.
    pub refuted: u64,
}

impl Losses {
    /// The budget of a proof, where a deal's search has so many nodes. A proof takes the search
    /// again, and then lists the positions.
    pub fn budget(base: &Budget, nodes: u64) -> Budget {
        base.clone().with_nodes(nodes.saturating_mul(4))
    }

    /// Adds those of other deals.
    pub fn merge(&mut self, other: Losses) {
        self.verified += other.verified;
        self.unproved += other.unproved;
        self.refuted += other.refuted;
    }

    /// Certifies a lost deal, which stands for so many, and verifies that. Fails only if cancelled.
    pub fn add(&mut self, deal: &Klondike, weight: u128, budget: &Budget) -> Result<(), Limit> {
        let tally = match is_verified(deal, budget) {
            Ok(true) => &mut self.verified,
            Ok(false) => &mut self.refuted,
            Err(Limit::Cancelled) => return Err(Limit::Cancelled),
            Err(_) => &mut self.unproved,
        };
        *tally = tally.saturating_add(weight.try_into().unwrap_or(u64::MAX));
        Ok(())
    }
}

fn is_verified(deal: &Klondike, budget: &Budget) -> Result<bool, Limit> {
    let puzzle = AnyPuzzle::try_from(Entry::new(deal.clone())).expect("Klondike is in the catalog");
    let Ok(certified) = puzzle.certify(CertifyOptions::default(), budget) else {
        return Ok(false);
    };
    if let Some(limit) = certified.limit {
        return Err(limit);
    }
    match puzzle.verify(&certified.certificate, budget) {
        Ok(Verification::Verified { claim, .. }) => Ok(claim == "unsolvable"),
        Ok(Verification::Stopped(limit)) => Err(limit),
        _ => Ok(false),
    }
}
