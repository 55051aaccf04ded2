//! Runs many chains a link at a time, and keeps those that are long enough.
//!
//! Most last moves die after a link or two, at a moment that no branch predictor can guess, and
//! each link waits for the one before it. Taking one link of every candidate in turn has neither
//! cost.

use crate::tsu::{Lanes, Planes};

/// A field whose pair has just landed, and the two placements that led to it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub planes: [u128; 3],
    pub moves: [u32; 2],
}

/// Keeps the candidates whose chains have at least this many links, in their order.
#[inline(always)]
pub(super) fn keep_chains<V: Lanes>(candidates: &mut Vec<Candidate>, links: u64) {
    for _ in 0..links {
        let mut kept = 0;
        for index in 0..candidates.len() {
            let field = Planes::<V>::load(&candidates[index].planes);
            let (popped, is_at_rest) = field.going();
            candidates[kept] = Candidate {
                planes: field.fallen(popped).store(),
                moves: candidates[index].moves,
            };
            kept += usize::from(!is_at_rest);
        }
        candidates.truncate(kept);
        if kept == 0 {
            return;
        }
    }
}
