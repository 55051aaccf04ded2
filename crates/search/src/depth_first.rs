//! Depth-first search on a stack of its own, since a path may be as long as there are states.

use crate::run::{Found, Run, next_moves};
use crate::tree::set_bytes;
use crate::{DEAD_END, Space};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// Where the search turns back.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    depth: usize,
    /// How often a path may take a move other than the one with the least estimate.
    discrepancies: Option<u32>,
}

impl Bounds {
    pub(crate) const NONE: Self = Self {
        depth: usize::MAX,
        discrepancies: None,
    };
}

/// A move that is yet to be tried, the depth from which it is made, and the discrepancies that it
/// leaves.
struct Pending<M> {
    step: M,
    depth: usize,
    spare: Option<u32>,
}

pub(crate) struct DepthFirst<'a, S: Space> {
    space: &'a S,
    /// Every state so far if there is a table, and otherwise those of the path.
    seen: IndexSet<S::State, FxBuildHasher>,
    has_table: bool,
    pub other_bytes: usize,
    /// Whether the bounds left something out.
    was_cut: bool,
}

impl<'a, S: Space> DepthFirst<'a, S> {
    pub(crate) fn new(space: &'a S, has_table: bool) -> Self {
        Self {
            space,
            seen: IndexSet::default(),
            has_table,
            other_bytes: 0,
            was_cut: false,
        }
    }

    /// Stacks the moves of a state, so that the best comes off first.
    fn expand(
        &mut self,
        state: &mut S::State,
        last: Option<S::Move>,
        depth: usize,
        spare: Option<u32>,
        stack: &mut Vec<Pending<S::Move>>,
        run: &mut Run,
    ) {
        let space = self.space;
        let first = stack.len();
        let moves = next_moves(space, state, last);
        if let Some(spare) = spare {
            let ranked = self.ranked(state, moves, run);
            self.was_cut |= spare == 0 && ranked.len() > 1;
            for (place, (_, step)) in ranked.into_iter().enumerate() {
                // Every move but the best is a discrepancy.
                let Some(left) = spare.checked_sub(u32::from(place > 0)) else {
                    break;
                };
                stack.push(Pending {
                    step,
                    depth,
                    spare: Some(left),
                });
            }
        } else {
            stack.extend(moves.into_iter().map(|step| Pending { step, depth, spare }));
        }
        stack[first..].reverse();
    }

    /// The moves that lead to a new state which is no dead end, with its estimate, least first.
    fn ranked(&self, state: &mut S::State, moves: S::Moves, run: &mut Run) -> Vec<(u32, S::Move)> {
        let mut ranked = Vec::new();
        for step in moves {
            self.space.apply(state, step);
            if !self.seen.contains(state) {
                let estimate = self.space.estimate(state);
                run.check_estimate(self.space, state, estimate);
                if estimate != DEAD_END {
                    ranked.push((estimate, step));
                }
            }
            self.space.undo(state, step);
        }
        ranked.sort_by_key(|&(estimate, _)| estimate);
        ranked
    }

    /// The bytes that the search holds, with room for so many moves on its stack and its path.
    fn bytes(&self, state: &S::State, moves: usize) -> usize {
        let seen = set_bytes::<S::State>(self.seen.len(), self.seen.capacity(), 0)
            + self.seen.len() * self.space.heap_bytes(state);
        let pending = 2 * moves * size_of::<Pending<S::Move>>();
        self.other_bytes + self.space.table_bytes() + seen + pending
    }

    pub(crate) fn run(&mut self, start: &S::State, bounds: Bounds, run: &mut Run) -> Found<S> {
        let space = self.space;
        let mut state = start.clone();
        let mut path = Vec::new();
        let mut stack = Vec::new();
        let mut spare = bounds.discrepancies;
        loop {
            run.meter
                .hold(self.bytes(&state, stack.capacity() + path.capacity()))?;
            if space.is_goal(&state) {
                return Ok(Some(path));
            }
            if !self.seen.contains(&state) && space.estimate(&state) != DEAD_END {
                self.was_cut |= path.len() == bounds.depth;
                if path.len() < bounds.depth {
                    self.seen.insert(state.clone());
                    let last = path.last().copied();
                    self.expand(&mut state, last, path.len(), spare, &mut stack, run);
                }
            }
            let Some(next) = stack.pop() else {
                return Ok(None);
            };
            for step in path.drain(next.depth..).rev() {
                space.undo(&mut state, step);
            }
            while !self.has_table && self.seen.len() > next.depth + 1 {
                self.seen.pop();
            }
            run.meter.node()?;
            space.apply(&mut state, next.step);
            path.push(next.step);
            spare = next.spare;
        }
    }

    /// Limited discrepancy search. Its authors' trees have a fixed depth; here the depth grows with
    /// the discrepancies.
    pub(crate) fn discrepancies(&mut self, start: &S::State, run: &mut Run) -> Found<S> {
        let mut discrepancies = 0;
        loop {
            // A `usize` may have only 32 bits.
            let depth = (self.space.estimate(start) as usize).saturating_mul(2);
            let bounds = Bounds {
                depth: depth.saturating_add(16 * (discrepancies as usize + 1)),
                discrepancies: Some(discrepancies),
            };
            self.was_cut = false;
            self.seen = IndexSet::default();
            let found = self.run(start, bounds, run)?;
            if found.is_some() || !self.was_cut {
                return Ok(found);
            }
            discrepancies += 1;
        }
    }
}
