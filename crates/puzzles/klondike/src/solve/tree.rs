//! The positions of a breadth-first search for the hints and the fair player, which look at each
//! one that it finds.

use super::bits::Bits;
use super::spread::{Spread, Step};
use rustc_hash::FxHashSet;

/// The positions generated so far, each with the move that first led to it. The start is number 0.
pub(crate) struct Tree<B> {
    pub spreads: Vec<Spread<B>>,
    links: Vec<(u32, Step)>,
    seen: FxHashSet<Spread<B>>,
}

impl<B: Bits> Tree<B> {
    pub(crate) fn new(start: Spread<B>) -> Self {
        Self {
            spreads: vec![start],
            links: Vec::new(),
            seen: FxHashSet::from_iter([start]),
        }
    }

    /// Adds a position unless it is known. Returns its number if it is new.
    pub(crate) fn add(&mut self, parent: usize, step: Step, spread: Spread<B>) -> Option<usize> {
        if !self.seen.insert(spread) {
            return None;
        }
        self.spreads.push(spread);
        self.links.push((parent as u32, step));
        Some(self.links.len())
    }

    /// The moves from the start to a position.
    pub(crate) fn path(&self, mut number: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some(&(parent, step)) = number.checked_sub(1).map(|link| &self.links[link]) {
            steps.push(step);
            number = parent as usize;
        }
        steps.reverse();
        steps
    }
}
