//! The states that a search keeps, each once and whole, with the move that led to it.

use crate::Space;
use crate::run::{Run, next_moves};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use tokeru_core::Limit;

pub(crate) struct Tree<S: Space> {
    pub states: IndexSet<S::State, FxBuildHasher>,
    /// The parent and the move of every state but the first.
    links: Vec<(u32, S::Move)>,
    heap_bytes: usize,
}

/// The bytes of a set of states, and of `more` for each place in it, if it takes one more. A full
/// set doubles, and holds its old places for a moment.
pub(crate) fn set_bytes<T>(length: usize, capacity: usize, more: usize) -> usize {
    let places = if length < capacity {
        capacity
    } else {
        3 * capacity
    };
    places * (size_of::<T>() + 20 + more)
}

impl<S: Space> Tree<S> {
    pub(crate) fn new(start: &S::State) -> Self {
        Self {
            states: IndexSet::from_iter([start.clone()]),
            links: Vec::new(),
            heap_bytes: 0,
        }
    }

    /// The bytes that it needs to take one more state, if the search has `more` for each.
    pub(crate) fn bytes(&self, more: usize) -> usize {
        let more = more + size_of::<(u32, S::Move)>();
        self.heap_bytes + set_bytes::<S::State>(self.states.len(), self.states.capacity(), more)
    }

    /// The number of a state, and whether it is new. A new one is paid for.
    #[inline]
    pub(crate) fn add(
        &mut self,
        space: &S,
        state: &S::State,
        (parent, step): (usize, S::Move),
        more: usize,
        run: &mut Run,
    ) -> Result<(usize, bool), Limit> {
        if let Some(number) = self.states.get_index_of(state) {
            return Ok((number, false));
        }
        self.heap_bytes += space.heap_bytes(state);
        run.meter.hold(self.bytes(more) + space.table_bytes())?;
        run.meter.node()?;
        u32::try_from(self.states.len()).map_err(|_| Limit::Memory)?;
        self.links.push((parent as u32, step));
        Ok(self.states.insert_full(state.clone()))
    }

    /// Notes a better way to a state that is not the first.
    pub(crate) fn relink(&mut self, number: usize, (parent, step): (usize, S::Move)) {
        self.links[number - 1] = (parent as u32, step);
    }

    /// The parent of a state and the move from it, unless the state is the first.
    fn link(&self, number: usize) -> Option<(u32, S::Move)> {
        Some(self.links[number.checked_sub(1)?])
    }

    pub(crate) fn moves(&self, space: &S, number: usize) -> S::Moves {
        let last = self.link(number).map(|(_, step)| step);
        next_moves(space, &self.states[number], last)
    }

    pub(crate) fn path(&self, mut number: usize) -> Vec<S::Move> {
        let mut path = Vec::new();
        while let Some((parent, step)) = self.link(number) {
            path.push(step);
            number = parent as usize;
        }
        path.reverse();
        path
    }
}
