//! What a puzzle tells the searches.

use std::hash::Hash;

/// The estimate of a state from which it is proved that no goal can be reached.
pub const DEAD_END: u32 = u32::MAX;

/// A movement puzzle: states, and moves that change them in place.
///
/// **If you write an [`estimate`](Self::estimate) that may be too high, set
/// [`IS_ADMISSIBLE`](Self::IS_ADMISSIBLE) to false.**
pub trait Space {
    /// A position. Two that are equal have the same future.
    type State: Clone + Eq + Hash;
    /// A move, with whatever `undo` needs to take it back.
    type Move: Copy;
    /// A list of moves: a `Vec`, or something cheaper.
    type Moves: IntoIterator<Item = Self::Move>;

    /// Whether `estimate` is never too high. Only then are A* and IDA* optimal.
    ///
    /// **It is true unless you say otherwise, and the searches take your word for it.** With an
    /// estimate that is too high somewhere, an outcome's `optimal` and `lower_bound` may be wrong.
    ///
    /// A search drops every bound that rests on the estimate if it sees that the claim is false:
    /// when an estimate along its solution is above what the rest of that solution costs, or when
    /// it meets a goal whose estimate is above 0. It cannot see an overestimate that only keeps it
    /// away from a better solution.
    const IS_ADMISSIBLE: bool = true;
    /// Whether the deepening searches check their path for repeated states. That is slower, but
    /// without it they never finish with an unsolvable puzzle that has cycles.
    const CHECKS_CYCLES: bool = true;

    /// The legal moves, the most promising first.
    fn moves(&self, state: &Self::State) -> Self::Moves;

    /// Makes a legal move.
    fn apply(&self, state: &mut Self::State, step: Self::Move);

    /// Takes back the move that was made last.
    fn undo(&self, state: &mut Self::State, step: Self::Move);

    /// Whether the puzzle is solved.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// The cost that is still to come: 0 at a goal, and [`DEAD_END`] if none can be reached.
    ///
    /// It must never be above the true cost, unless [`IS_ADMISSIBLE`](Self::IS_ADMISSIBLE) is
    /// false. [`DEAD_END`] must be a proof in either case.
    fn estimate(&self, _state: &Self::State) -> u32 {
        0
    }

    /// The cost of a move; at least 1. Breadth-first search and retrograde analysis count moves
    /// instead.
    fn cost(&self, _step: Self::Move) -> u32 {
        1
    }

    /// The legal moves after `last`. It may leave out the one that only takes `last` back.
    #[inline]
    fn moves_after(&self, state: &Self::State, _last: Self::Move) -> Self::Moves {
        self.moves(state)
    }

    /// What `estimate` would give after a move, if that is known without making it. IDA* then makes
    /// fewer moves.
    #[inline]
    fn estimate_after(&self, _state: &Self::State, _step: Self::Move) -> Option<u32> {
        None
    }

    /// The bytes of the space's own tables, for the memory limit.
    fn table_bytes(&self) -> usize {
        0
    }

    /// The bytes that a state holds beyond its own size, for the memory limit.
    fn heap_bytes(&self, _state: &Self::State) -> usize {
        0
    }
}

/// A puzzle that can be played backwards.
pub trait Reversible: Space {
    /// Whether every move can be taken back by another move.
    const IS_SYMMETRIC: bool = false;

    /// The solved states.
    fn goals(&self) -> Vec<Self::State>;

    /// Calls `visit` with each state from which one move leads to this one.
    fn predecessors(&self, state: &Self::State, visit: impl FnMut(&Self::State));
}

/// A puzzle whose states can be numbered.
pub trait Ranked: Space {
    /// How many numbers there are; `None` if they do not fit.
    fn states(&self) -> Option<u64>;

    /// A number below `states` that no other state which can be solved has.
    fn rank(&self, state: &Self::State) -> u64;

    /// The state with this number.
    fn unrank(&self, rank: u64) -> Self::State;
}
