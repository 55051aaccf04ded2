//! A partial solution that can be undone, with the reason for each step.

mod clauses;
mod explain;
mod frames;
mod paths;
mod propagate;
mod regions;

use crate::lattice::{Lattice, Lit, OPEN};
use crate::local::{self, Match, Neighbourhood};
use crate::{Edge, Mark, Slitherlink};
use clauses::Clauses;
use paths::Paths;

/// Why a literal holds. `explain.rs` turns it into the literals that it follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// A decision, or a fact that needs no explanation because it holds at level 0.
    Given,
    /// The dot at this place has no line or two.
    Dot(u32),
    /// The clue at this place.
    Clue(u32),
    /// The edge at this place is a line exactly if its cells differ.
    Sides(u32),
    /// The path that starts at this dot, in this direction, may not close, because there are other
    /// lines.
    Path(u32, u8),
    /// The same path may not close, because the loop would leave a clue short of lines.
    EarlyLoop(u32, u8),
    /// The loop is closed, so there are no more lines.
    Closed,
    /// A local rule at this anchor.
    Rule(u32, Match),
    /// A learnt clause.
    Clause(u32),
}

/// Which deductions propagation makes. Grading and generation hold some back, as a person would
/// lack them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    /// Dots, clues and paths.
    Basic,
    /// Also the plain corners and the classic pairs.
    Easy,
    /// Also the other rules, and inside and outside.
    Full,
}

/// Literals that cannot all hold. They are left in `State::conflict`.
pub(crate) struct Conflict;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin {
    pub level: u32,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub lattice: Lattice,
    /// The literals in the order in which they were set.
    pub trail: Vec<Lit>,
    /// For each decision, the lengths of the trail and of the paths' log before it.
    pub levels: Vec<(usize, usize)>,
    pub origin: Vec<Origin>,
    /// How much of the trail has been propagated.
    pub propagated: usize,
    /// How much of the trail the local rules have seen.
    pub matched: usize,
    pub strength: Strength,
    /// How many kinds of window are matched.
    pub windows: usize,
    /// The anchors at which a local rule may newly apply, and a flag for each place that is or can
    /// never be among them.
    pub anchors: Vec<u32>,
    pub queued: Vec<bool>,
    pub paths: Paths,
    pub clauses: Clauses,
    pub conflict: Vec<Lit>,
    /// The constraint that the last conflict broke.
    pub broken: Reason,
    /// The work done so far, in literals: a clock that does not depend on the machine.
    pub ticks: u64,
}

impl State {
    pub(crate) fn new(puzzle: &Slitherlink, neighbourhood: Neighbourhood) -> Self {
        let lattice = Lattice::new(puzzle);
        let places = lattice.value.len();
        Self {
            trail: Vec::with_capacity(3 * puzzle.clues.len() + puzzle.width + puzzle.height),
            levels: Vec::new(),
            origin: vec![
                Origin {
                    level: 0,
                    reason: Reason::Given
                };
                places
            ],
            propagated: 0,
            matched: 0,
            strength: Strength::Full,
            windows: if local::rules_hold(&lattice) {
                neighbourhood.windows()
            } else {
                0
            },
            anchors: Vec::with_capacity(puzzle.clues.len()),
            queued: vec![true; places],
            paths: Paths::new(places),
            clauses: Clauses::default(),
            conflict: Vec::new(),
            broken: Reason::Given,
            ticks: 0,
            lattice,
        }
    }

    #[inline]
    pub(crate) fn level(&self) -> usize {
        self.levels.len()
    }

    #[inline]
    pub(crate) fn level_of(&self, lit: Lit) -> usize {
        self.origin[lit.at()].level as usize
    }

    /// Sets a literal whose place is open.
    #[inline]
    pub(crate) fn set(&mut self, lit: Lit, reason: Reason) {
        debug_assert_eq!(self.lattice.value[lit.at()], OPEN);
        self.lattice.value[lit.at()] = lit.value();
        self.origin[lit.at()] = Origin {
            level: self.levels.len() as u32,
            reason,
        };
        self.trail.push(lit);
    }

    /// Takes a person's marks as given. This comes before `start`.
    pub(crate) fn assume(&mut self, marks: impl Iterator<Item = (Edge, Mark)>) {
        for (edge, mark) in marks {
            self.set(
                Lit::new(self.lattice.edge(edge), mark == Mark::Line),
                Reason::Given,
            );
        }
    }

    /// Opens a level, which `backtrack` can undo.
    pub(crate) fn open_level(&mut self) {
        self.levels.push((self.trail.len(), self.paths.mark()));
    }

    /// Opens a new level with a guess.
    pub(crate) fn decide(&mut self, lit: Lit) {
        self.open_level();
        self.set(lit, Reason::Given);
    }

    /// The guesses that are in force.
    pub(crate) fn decisions(&self) -> impl DoubleEndedIterator<Item = Lit> {
        self.levels.iter().map(|&(start, _)| self.trail[start])
    }

    /// Undoes every level above `level`, and tells `undone` of each literal.
    #[inline]
    pub(crate) fn backtrack(&mut self, level: usize, mut undone: impl FnMut(Lit)) {
        let Some(&(start, mark)) = self.levels.get(level) else {
            return;
        };
        for lit in self.trail.drain(start..) {
            self.lattice.value[lit.at()] = OPEN;
            undone(lit);
        }
        self.paths.undo(mark);
        self.levels.truncate(level);
        self.propagated = start;
        self.matched = start;
    }

    /// Records that these literals cannot all hold.
    #[cold]
    pub(crate) fn fail(&mut self, broken: Reason, lits: impl IntoIterator<Item = Lit>) -> Conflict {
        self.broken = broken;
        self.conflict.clear();
        self.conflict.extend(lits);
        Conflict
    }
}
