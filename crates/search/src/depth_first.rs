//! Depth-first search on a stack of its own, since a path may be as long as there are states.

use crate::method::Found;
use crate::tree::set_bytes;
use crate::{DEAD_END, Run, Space};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// Where a dive turns back.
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

/// A move that is yet to be tried, the depth from which it is made, and the discrepancies that it leaves.
struct Pending<M> {
    step: M,
    depth: usize,
    spare: Option<u32>,
}

pub(crate) struct Dive<'a, S: Space> {
    space: &'a S,
    /// Every state so far if there is a table, and otherwise those of the path.
    seen: IndexSet<S::State, FxBuildHasher>,
    has_table: bool,
    pub other_bytes: usize,
    /// Whether the bounds left something out.
    was_cut: bool,
}

impl<'a, S: Space> Dive<'a, S> {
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
    ) {
        let (space, first) = (self.space, stack.len());
        let moves = last.map_or_else(|| space.moves(state), |last| space.moves_after(state, last));
        stack.extend(moves.into_iter().map(|step| Pending { step, depth, spare }));
        if let Some(spare) = spare {
            let mut estimate = |pending: &Pending<S::Move>| {
                space.apply(state, pending.step);
                let estimate = if self.seen.contains(state) {
                    DEAD_END
                } else {
                    space.estimate(state)
                };
                space.undo(state, pending.step);
                estimate
            };
            let mut ranked: Vec<_> = stack
                .drain(first..)
                .map(|pending| (estimate(&pending), pending))
                .filter(|each| each.0 != DEAD_END)
                .collect();
            ranked.sort_by_key(|each| each.0);
            self.was_cut |= spare == 0 && ranked.len() > 1;
            let allowed = ranked
                .into_iter()
                .enumerate()
                .filter_map(|(place, (_, pending))| {
                    Some(Pending {
                        spare: Some(spare.checked_sub(u32::from(place > 0))?),
                        ..pending
                    })
                });
            stack.extend(allowed);
        }
        stack[first..].reverse();
    }

    pub(crate) fn run(&mut self, start: &S::State, bounds: Bounds, run: &mut Run) -> Found<S> {
        let (space, mut state, mut path, mut stack) =
            (self.space, start.clone(), Vec::new(), Vec::new());
        let mut spare = bounds.discrepancies;
        loop {
            let bytes = set_bytes::<S::State>(self.seen.len(), self.seen.capacity(), 0)
                + self.seen.len() * space.heap_bytes(&state);
            run.meter.hold(
                self.other_bytes
                    + space.table_bytes()
                    + bytes
                    + 2 * (stack.capacity() + path.capacity()) * size_of::<Pending<S::Move>>(),
            )?;
            if space.is_goal(&state) {
                return Ok(Some(path));
            } else if !self.seen.contains(&state) && space.estimate(&state) != DEAD_END {
                self.was_cut |= path.len() == bounds.depth;
                if path.len() < bounds.depth {
                    self.seen.insert(state.clone());
                    self.expand(
                        &mut state,
                        path.last().copied(),
                        path.len(),
                        spare,
                        &mut stack,
                    );
                }
            }
            let Some(next) = stack.pop() else {
                return Ok(None);
            };
            path.drain(next.depth..)
                .rev()
                .for_each(|step| space.undo(&mut state, step));
            while !self.has_table && self.seen.len() > next.depth + 1 {
                self.seen.pop();
            }
            run.meter.node()?;
            space.apply(&mut state, next.step);
            path.push(next.step);
            spare = next.spare;
        }
    }

    /// Limited discrepancy search. Its authors' trees have a fixed depth; here the depth grows with the discrepancies.
    pub(crate) fn discrepancies(&mut self, start: &S::State, run: &mut Run) -> Found<S> {
        let mut discrepancies = 0;
        loop {
            let depth = 2 * self.space.estimate(start) as usize + 16 * (discrepancies as usize + 1);
            (self.was_cut, self.seen) = (false, IndexSet::default());
            let found = self.run(
                start,
                Bounds {
                    depth,
                    discrepancies: Some(discrepancies),
                },
                run,
            )?;
            if found.is_some() || !self.was_cut {
                return Ok(found);
            }
            discrepancies += 1;
        }
    }
}
