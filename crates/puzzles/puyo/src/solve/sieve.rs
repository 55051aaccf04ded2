//! Runs many chains a link at a time, and keeps those that are long and large enough.
//!
//! Most last moves die after a link or two, at a moment that no branch predictor can guess, and
//! each link waits for the one before it. Taking one link of every candidate in turn has neither
//! cost.

use super::batch::{self, Batch, Column, FIELDS};
use crate::tsu::{Kernel, Lanes, Planes, dispatched};
use crate::{Goal, Measure};

/// A field whose pair has just landed, and the two placements that led to it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub planes: [u128; 3],
    pub moves: [u32; 2],
}

/// What the last chain must have: so many links, and one of them with so many puyos.
#[derive(Clone, Copy)]
pub(super) struct Mesh {
    links: u16,
    puyos: u16,
}

impl Mesh {
    /// `None` if the goal may be met without a chain.
    pub(super) fn of(goal: &Goal) -> Option<Self> {
        let (measure, n) = goal.measure.filter(|&(_, n)| n > 0)?;
        let n = n.min(100) as u16;
        let [links, puyos] = match measure {
            Measure::Chain => [n, 0],
            Measure::PuyosAtOnce | Measure::GroupSize => [1, n],
            Measure::ColoursAtOnce | Measure::GroupsAtOnce => [1, 4 * n],
            Measure::ColoursTotal | Measure::PuyosTotal => return None,
        };
        Some(Self { links, puyos })
    }

    /// Keeps at least the candidates that pass, in their order. A batch is too large for each frame
    /// of the search's recursion to hold one, so this is a call of its own.
    pub(super) fn sift(self, kernel: Kernel, candidates: &mut Vec<Candidate>) {
        sift(kernel, self, candidates);
    }

    /// This asks only for the links.
    #[inline(always)]
    fn sift_singly<V: Lanes>(self, candidates: &mut Vec<Candidate>) {
        for _ in 0..self.links {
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

    #[inline(always)]
    fn sift_in_batches(self, candidates: &mut Vec<Candidate>) {
        let mut kept = 0;
        for first in (0..candidates.len()).step_by(FIELDS) {
            let mut batch = Batch::of(candidates[first..].iter().map(|it| &it.planes));
            let mut links = Column([0; FIELDS]);
            let mut most = links;
            for link in 1.. {
                let popping = batch.popping();
                let sizes = batch::sizes(&popping);
                links = links.with(sizes, |links, size| links + u16::from(size > 0));
                most = most.with(sizes, u16::max);
                if sizes.is_empty() || link == self.links && self.puyos == 0 {
                    break;
                }
                batch.fall(&popping);
            }
            let passes = links.with(most, |links, most| {
                u16::from(links >= self.links && most >= self.puyos)
            });
            if passes.is_empty() {
                continue;
            }
            for field in (0..FIELDS).filter(|&field| passes.0[field] > 0) {
                candidates[kept] = candidates[first + field];
                kept += 1;
            }
        }
        candidates.truncate(kept);
    }
}

#[inline(always)]
fn sift_with<V: Lanes>(mesh: Mesh, candidates: &mut Vec<Candidate>) {
    if V::IS_WIDE {
        mesh.sift_in_batches(candidates);
    } else {
        mesh.sift_singly::<V>(candidates);
    }
}

dispatched! { fn sift(mesh: Mesh, candidates: &mut Vec<Candidate>) -> () = sift_with; }
