//! The moves that wait in one direction, most promising first.

use super::bits::{Bit, Bits};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tokeru_core::Rng;

/// What is measured of a position.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    /// The moves of the cheapest pairing of boxes with targets.
    pub distance: u32,
    /// The boxes that are not on targets.
    pub loose: u32,
    /// The areas that the player cannot reach, and their squares.
    pub areas: u32,
    pub shut: u32,
}

/// How much each measure counts against a position. No one choice suits all levels.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    pub distance: i32,
    pub loose: i32,
    areas: i32,
    shut: i32,
    /// For going on with the same box.
    pub inertia: i32,
    /// Against a move that brings no two boxes to a new pair of squares (Lipovetzky and Geffner's
    /// novelty). This leads off a plateau.
    staleness: i32,
    /// Whether pairs are new for each distance, or else for each number of loose boxes.
    is_novel_by_distance: bool,
}

impl Weights {
    pub(super) fn drawn(rng: &mut Rng) -> Self {
        let mut one_of = |values: &[i32]| values[rng.below(values.len())];
        Self {
            distance: one_of(&[1, 2, 2, 4]),
            loose: one_of(&[0, 0, 6, 20]),
            areas: one_of(&[0, 0, 6, 16, 40]),
            shut: one_of(&[0, 0, 0, 1]),
            inertia: one_of(&[0, 3, 3]),
            staleness: one_of(&[12, 12, 40, 400]),
            is_novel_by_distance: rng.chance(0.5),
        }
    }

    pub(super) fn value(&self, measures: Measures) -> i32 {
        self.distance * measures.distance as i32
            + self.loose * measures.loose as i32
            + self.areas * measures.areas as i32
            + self.shut * measures.shut as i32
    }
}

/// A move of the box on `from` in the position of a node.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub node: u32,
    pub from: Bit,
    pub way: usize,
}

/// The most nodes that a move can name.
pub(super) const MOST_NODES: usize = 1 << 27;
/// More than a move can gain, so that no value is negative.
const OFFSET: i32 = 4096;

pub(super) struct Frontier<const W: usize> {
    pub weights: Weights,
    /// Each move is packed below its value. Of equal ones, the newest comes first.
    queue: BinaryHeap<Reverse<u64>>,
    /// For each class of positions and each square, where boxes stood when one arrived there.
    pairs: Vec<Bits<W>>,
    classes: FxHashMap<u32, usize>,
    noise: u64,
}

impl<const W: usize> Frontier<W> {
    pub(super) fn new(rng: &mut Rng) -> Self {
        Self {
            weights: Weights::drawn(rng),
            queue: BinaryHeap::new(),
            pairs: Vec::new(),
            classes: FxHashMap::default(),
            noise: rng.below(1 << 30) as u64,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        8 * (self.queue.capacity() + W * self.pairs.capacity())
    }

    /// Where the pairs of such positions start, on a board of so many squares.
    #[inline]
    pub(super) fn class(&mut self, measures: Measures, squares: usize) -> usize {
        let class = if self.weights.is_novel_by_distance {
            measures.distance
        } else {
            measures.loose
        };
        *self.classes.entry(class).or_insert_with(|| {
            let start = self.pairs.len();
            self.pairs.resize(start + squares, Bits::NONE);
            start
        })
    }

    /// What counts against a box that arrives among others.
    #[inline(always)]
    pub(super) fn staleness(&mut self, class: usize, to: Bit, others: Bits<W>) -> i32 {
        let known = &mut self.pairs[class + usize::from(to)];
        let is_stale = !(others - *known).any();
        *known = *known | others;
        i32::from(is_stale) * self.weights.staleness
    }

    /// Adds a move, with a little noise in its value.
    #[inline(always)]
    pub(super) fn push(&mut self, value: i32, step: Move) {
        self.noise = self
            .noise
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let value = (value + OFFSET).clamp(0, 1 << 23) as u64 + (self.noise >> 61);
        let age = MOST_NODES as u64 - 1 - u64::from(step.node);
        let packed = value << 40 | age << 12 | u64::from(step.from) << 2 | step.way as u64;
        self.queue.push(Reverse(packed));
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Move> {
        let Reverse(packed) = self.queue.pop()?;
        Some(Move {
            node: !(packed >> 12) as u32 % MOST_NODES as u32,
            from: (packed >> 2) as Bit % 1024,
            way: packed as usize % 4,
        })
    }
}
