//! Runs many chains a link at a time, and keeps those that are long and large enough.
//!
//! Most last moves die after a link or two, at a moment that no branch predictor can guess, and
//! each link waits for the one before it. Taking one link of every candidate in turn has neither
//! cost.

use super::batch::{self, Batch, Column, FIELDS};
use super::moves;
use crate::tsu::{Kernel, Lanes, Planes, dispatched};
use crate::{Goal, Measure};

/// The second placement of a candidate whose chain starts with the first. It is beside the field.
pub(super) const NO_MOVE: u16 = 7;

/// Room for 22 × 22 candidates, in whole batches.
const ROOM: usize = 512;

/// The placements of the last two pairs, of which only the last pops anything.
pub(super) type Candidate = [u16; 2];

/// A field with two pairs to come, and the candidates that wait for the sieve.
pub(super) struct Ending {
    planes: [u128; 3],
    pub pairs: [[usize; 2]; 2],
    /// The first placement of each candidate, and the second.
    placements: [[u16; ROOM]; 2],
    length: usize,
}

impl Ending {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            planes: [0; 3],
            pairs: [[0; 2]; 2],
            placements: [[NO_MOVE; ROOM]; 2],
            length: 0,
        })
    }

    pub(super) fn start(&mut self, planes: [u128; 3], pairs: [[usize; 2]; 2]) {
        self.planes = planes;
        self.pairs = pairs;
        self.length = 0;
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Candidate {
        [self.placements[0][index], self.placements[1][index]]
    }

    #[inline(always)]
    fn set(&mut self, index: usize, [first, second]: Candidate) {
        self.placements[0][index] = first;
        self.placements[1][index] = second;
    }

    /// Adds a candidate for each bit of `seconds`.
    #[inline(always)]
    pub(super) fn add(&mut self, first: u32, mut seconds: u32) {
        let mut index = self.length;
        self.length += seconds.count_ones() as usize;
        // Writing some too many costs less than a branch after each.
        while index < self.length {
            self.placements[0][index..index + 8].fill(first as u16);
            for second in &mut self.placements[1][index..index + 8] {
                *second = seconds.trailing_zeros() as u16;
                seconds &= seconds.wrapping_sub(1);
            }
            index += 8;
        }
    }

    pub(super) fn pop(&mut self) -> Option<Candidate> {
        self.length = self.length.checked_sub(1)?;
        Some(self.get(self.length))
    }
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
    pub(super) fn sift(self, kernel: Kernel, ending: &mut Ending) {
        sift(kernel, self, ending);
    }

    /// This asks only for the links.
    #[inline(always)]
    fn sift_singly<V: Lanes>(self, ending: &mut Ending) {
        let parent = Planes::<V>::load(&ending.planes);
        let landed = |index: usize| {
            let candidate = ending.get(index);
            let moves = candidate.iter().zip(ending.pairs);
            let field = moves.fold(parent, |field, (&bit, pair)| {
                moves::landed(field, pair, bit.into())
            });
            (field.store(), candidate)
        };
        let mut running = Vec::from_iter((0..ending.length).map(landed));
        for _ in 0..self.links {
            let mut kept = 0;
            for index in 0..running.len() {
                let field = Planes::<V>::load(&running[index].0);
                let (popped, is_at_rest) = field.going();
                running[kept] = (field.fallen(popped).store(), running[index].1);
                kept += usize::from(!is_at_rest);
            }
            running.truncate(kept);
        }
        ending.length = running.len();
        for (index, (_, candidate)) in running.into_iter().enumerate() {
            ending.set(index, candidate);
        }
    }

    #[inline(always)]
    fn sift_in_batches<V: Lanes>(self, ending: &mut Ending) {
        let by_stretches = V::of(0).down_by_count(V::of(0)).is_some();
        let has_nuisance = !Planes::<V>::load(&ending.planes).holding(1).is_empty();
        let length = ending.length;
        ending.placements[0][length..length.next_multiple_of(FIELDS)].fill(NO_MOVE);
        ending.placements[1][length..length.next_multiple_of(FIELDS)].fill(NO_MOVE);
        let mut kept = 0;
        for first in (0..length).step_by(FIELDS) {
            let mut batch = Batch::repeating(&ending.planes);
            for (placements, pair) in ending.placements.iter().zip(ending.pairs) {
                let mut own = Column([0; FIELDS]);
                own.0.copy_from_slice(&placements[first..first + FIELDS]);
                batch.land(own, pair);
            }
            let mut links = Column([0; FIELDS]);
            let mut most = links;
            for link in 1.. {
                let popping = batch.popping(has_nuisance);
                // A goal of links alone needs to know only whether anything pops.
                let sizes = if self.puyos == 0 {
                    batch::any(&popping)
                } else {
                    batch::sizes(&popping)
                };
                links = links.with(sizes, |links, size| links + u16::from(size > 0));
                most = most.with(sizes, u16::max);
                if sizes.is_empty() || link == self.links && self.puyos == 0 {
                    break;
                }
                batch.fall(&popping, by_stretches);
            }
            let passes = links.with(most, |links, most| {
                u16::from(links >= self.links && most >= self.puyos)
            });
            if passes.is_empty() {
                continue;
            }
            for field in (0..FIELDS.min(length - first)).filter(|&field| passes.0[field] > 0) {
                ending.set(kept, ending.get(first + field));
                kept += 1;
            }
        }
        ending.length = kept;
    }
}

#[inline(always)]
fn sift_with<V: Lanes>(mesh: Mesh, ending: &mut Ending) {
    if V::IS_WIDE {
        mesh.sift_in_batches::<V>(ending);
    } else {
        mesh.sift_singly::<V>(ending);
    }
}

dispatched! { fn sift(mesh: Mesh, ending: &mut Ending) -> () = sift_with; }
