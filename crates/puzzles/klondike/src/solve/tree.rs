//! Searches that keep every position that they generate: the paper's A*, best first, and breadth first.

use super::bits::Bits;
use super::seen::hold_set;
use super::spread::{Mover, Spread, Step};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tokeru_core::{Limit, Meter};

/// The positions generated so far, each with the move that first led to it. The start is number 0.
pub(crate) struct Tree<B> {
    pub spreads: Vec<Spread<B>>,
    links: Vec<(u32, Step)>,
    seen: FxHashSet<Spread<B>>,
}

impl<B: Bits> Tree<B> {
    pub(crate) fn new(start: Spread<B>) -> Self {
        Self { spreads: vec![start], links: Vec::new(), seen: FxHashSet::from_iter([start]) }
    }

    /// Adds a position unless it is known. Returns its number if it is new.
    pub(crate) fn add(&mut self, parent: usize, step: Step, spread: Spread<B>) -> Option<usize> {
        self.seen.insert(spread).then(|| {
            self.spreads.push(spread);
            self.links.push((parent as u32, step));
            self.links.len()
        })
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

/// A* with f = g + `weight` · h, where each generated position is a node. It is complete, so it proves losses, but h
/// is not admissible, so its wins are not the shortest.
///
/// Hirakawa and Fukagawa do not give their h. Ours counts the cards that are not at home, and once more those that are
/// still face down, locked or in the stock.
pub(super) fn a_star<B: Bits>(
    mover: &Mover<B>,
    start: Spread<B>,
    weight: u32,
    meter: &mut Meter,
) -> Result<Option<Vec<Step>>, Limit> {
    let deck = mover.game.deck;
    let estimate =
        |Spread { state, .. }: &Spread<B>| (deck & !state.home).count() + (deck & !state.home & !state.free).count();
    let (mut tree, mut successors) = (Tree::new(start), Vec::new());
    // Among equals, the deepest and then the newest goes first.
    let mut queue = BinaryHeap::from([(Reverse(0), 0u32, 0usize)]);
    while let Some((_, cost, number)) = queue.pop() {
        if tree.spreads[number].state.home == deck {
            return Ok(Some(tree.path(number)));
        }
        mover.successors(&tree.spreads[number], &mut successors);
        for &(step, spread) in successors.iter().rev() {
            hold_set(tree.seen.len(), tree.seen.capacity(), 2 * size_of::<Spread<B>>() + 32, meter)?;
            if let Some(child) = tree.add(number, step, spread) {
                meter.node()?;
                queue.push((Reverse(cost + 1 + weight * estimate(&spread)), cost + 1, child));
            }
        }
    }
    Ok(None)
}
