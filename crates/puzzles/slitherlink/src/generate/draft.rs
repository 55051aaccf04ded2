//! A puzzle under construction: a stack of clues, each with its consequences, so that the last can
//! be taken back at the cost of what it decided.

use crate::Slitherlink;
use crate::lattice::{NO_CLUE, OPEN};
use crate::local::Neighbourhood;
use crate::solve::state::{State, Strength};

/// A cell's index on the board, and its digit.
pub(super) type Clue = (usize, u8);

pub(super) struct Draft {
    state: State,
    /// The place of each cell in the lattice.
    places: Vec<usize>,
    /// The clues, above the fixed ones.
    pub stack: Vec<Clue>,
    zeros: usize,
}

impl Draft {
    /// A draft with only the `fixed` clues, which must have a solution.
    pub(super) fn new(fixed: &Slitherlink, strength: Strength) -> Self {
        let mut state = State::new(fixed, Neighbourhood::TwoByTwo);
        // The rules steer the search and prove nothing here, so they may be on before the clues
        // justify them.
        state.windows = if fixed.width.max(fixed.height) > 4 {
            Neighbourhood::TwoByTwo.windows()
        } else {
            0
        };
        state.strength = strength;
        if state.start().and_then(|()| state.propagate()).is_err() {
            state = State::new(fixed, Neighbourhood::None);
            let _ = state.start().and_then(|()| state.propagate());
        }
        Self {
            places: state.lattice.cells().collect(),
            state,
            stack: Vec::new(),
            zeros: 0,
        }
    }

    /// Adds a clue, unless it leads to a contradiction. Returns whether it did.
    #[inline]
    pub(super) fn push(&mut self, (cell, digit): Clue) -> bool {
        self.stack.push((cell, digit));
        self.zeros += usize::from(digit == 0);
        let consistent = self.state.add_clue(self.places[cell], digit).is_ok();
        if !consistent {
            self.truncate(self.stack.len() - 1);
        }
        consistent
    }

    #[inline]
    pub(super) fn truncate(&mut self, length: usize) {
        self.state.backtrack(length, |_| {});
        for (cell, digit) in self.stack.drain(length..) {
            self.state.lattice.site[self.places[cell]] = NO_CLUE;
            self.zeros -= usize::from(digit == 0);
        }
    }

    /// The least and the most that the clue of an empty cell can be, going by its sides.
    pub(super) fn range(&self, cell: usize) -> (u8, u8) {
        let sides = self.state.lattice.surround(self.places[cell]);
        (
            (sides & 0xaa).count_ones() as u8,
            4 - (sides & 0x55).count_ones() as u8,
        )
    }

    pub(super) fn is_open(&self, cell: usize) -> bool {
        let lattice = &self.state.lattice;
        lattice
            .around(self.places[cell])
            .iter()
            .any(|&edge| lattice.value[edge] == OPEN)
    }

    pub(super) fn has_clue(&self, cell: usize) -> bool {
        self.state.lattice.site[self.places[cell]] != NO_CLUE
    }

    /// The number of edges and cells that are decided.
    pub(super) fn decided(&self) -> usize {
        self.state.trail.len()
    }

    pub(super) fn lines(&self) -> usize {
        self.state.paths.mark()
    }

    /// The number of clues that are 0.
    pub(super) fn zeros(&self) -> usize {
        self.zeros
    }

    pub(super) fn is_solved(&self) -> bool {
        self.state.paths.is_closed()
    }

    pub(super) fn puzzle(&self) -> Slitherlink {
        let lattice = &self.state.lattice;
        let clues = self
            .places
            .iter()
            .map(|&place| Some(lattice.site[place]).filter(|&clue| clue != NO_CLUE))
            .collect();
        Slitherlink {
            width: lattice.width,
            height: lattice.height,
            clues,
            progress: None,
        }
    }
}
