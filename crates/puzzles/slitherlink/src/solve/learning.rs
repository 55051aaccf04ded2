//! The default search: backtracking that learns from its conflicts.

use super::analyse::Analysis;
use super::queue::DecisionQueue;
use super::state::{Conflict, Reason, State};
use super::{Search, footprint};
use crate::Slitherlink;
use crate::lattice::{Lattice, Lit, OPEN};
use crate::local::Neighbourhood;
use tokeru_core::{Limit, Meter};

/// The conflicts between restarts are this number times a term of Luby's sequence.
const RESTART_UNIT: u64 = 32;

/// The most ticks between two checks of the regions, for each cell of the board.
const CHECK_INTERVAL: u64 = 6;

#[derive(Clone, Debug)]
pub(crate) struct Learning {
    state: State,
    queue: DecisionQueue,
    analysis: Analysis,
    /// There is no solution, or none left.
    exhausted: bool,
    /// Knuth's pair for Luby's sequence; the second is the current term.
    luby: (u64, u64),
    conflicts_since_restart: u64,
    most_clauses: usize,
    /// The tick of the next check of the regions, and the ticks between checks.
    next_check: u64,
    check_interval: u64,
}

impl Learning {
    pub(crate) fn new(puzzle: &Slitherlink, neighbourhood: Neighbourhood) -> Self {
        Self::on(State::new(puzzle, neighbourhood))
    }

    /// A search from a state that has not been started.
    pub(crate) fn on(mut state: State) -> Self {
        let exhausted = state.start().is_err();
        let cells = (state.lattice.width * state.lattice.height) as u64;
        Self {
            state,
            queue: DecisionQueue::default(),
            analysis: Analysis::default(),
            exhausted,
            luby: (1, 1),
            conflicts_since_restart: 0,
            most_clauses: 2000,
            next_check: CHECK_INTERVAL * cells,
            check_interval: CHECK_INTERVAL * cells,
        }
    }

    /// Searches for a solution in which `assumed` holds, and leaves it on the lattice.
    pub(crate) fn find(&mut self, assumed: Option<Lit>, meter: &mut Meter) -> Result<bool, Limit> {
        while !self.exhausted {
            if self
                .state
                .propagate()
                .and_then(|()| self.check_regions_when_due())
                .is_err()
            {
                self.learn();
                continue;
            }
            if self.state.propagated < self.state.trail.len() {
                continue;
            }
            if self.conflicts_since_restart >= RESTART_UNIT * self.luby.1 {
                self.restart(meter)?;
            }
            let guess = match assumed.filter(|&lit| !self.state.lattice.holds(lit)) {
                Some(lit) if self.state.lattice.holds(!lit) => return Ok(false),
                Some(lit) => self.build_queue().then_some(lit),
                None => self.guess(),
            };
            match guess {
                Some(lit) => {
                    meter.node()?;
                    self.state.decide(lit);
                }
                None if self.state.paths.is_closed() => return Ok(true),
                // Every edge is a cross, and an empty board is no loop.
                None => self.exclude(),
            }
        }
        Ok(false)
    }

    /// Makes the first guesses follow a loop, given by its inside cells, so that the first solution
    /// resembles it.
    pub(crate) fn prefer(&mut self, inside: &[bool]) {
        self.exhausted |= self.state.propagate().is_err();
        if self.build_queue() {
            let lattice = &self.state.lattice;
            for (cell, _) in lattice.cells().zip(inside).filter(|(_, inside)| **inside) {
                for at in lattice.around(cell).into_iter().chain([cell]) {
                    self.queue.flip(at);
                }
            }
        }
    }

    /// Undoes every guess, so that the lattice holds only what is proved.
    pub(crate) fn reset(&mut self) {
        self.backtrack(0);
    }

    /// Lists the places that are open when the first guess is due. Returns whether there are any.
    fn build_queue(&mut self) -> bool {
        let lattice = &self.state.lattice;
        if !self.queue.is_built() {
            if self.state.trail.len()
                == 3 * lattice.width * lattice.height + lattice.width + lattice.height
            {
                return false;
            }
            let open = (0..lattice.value.len())
                .rev()
                .filter(|&at| lattice.value[at] == OPEN);
            self.queue = DecisionQueue::new(lattice, open);
        }
        true
    }

    fn guess(&mut self) -> Option<Lit> {
        self.build_queue();
        let lit = self.queue.next(&self.state.lattice)?;
        Some(if self.state.paths.mark() == 0 {
            Lit::new(lit.at(), true)
        } else {
            lit
        })
    }

    fn backtrack(&mut self, level: usize) {
        self.state.backtrack(level, |lit| self.queue.release(lit));
    }

    fn check_regions_when_due(&mut self) -> Result<(), Conflict> {
        if self.state.ticks < self.next_check {
            return Ok(());
        }
        let result = self.state.check_regions();
        // Check more often while checks find walls, and less often while they do not.
        let cells = (self.state.lattice.width * self.state.lattice.height) as u64;
        let interval = if result.is_err() {
            self.check_interval / 4
        } else {
            self.check_interval * 2 + 1
        };
        self.check_interval = interval.clamp(cells / 32, CHECK_INTERVAL * cells);
        self.next_check = self.state.ticks + self.check_interval;
        result
    }

    fn learn(&mut self) {
        // The lazy checks may find a conflict that arose several guesses ago.
        let level = self
            .state
            .conflict
            .iter()
            .map(|&lit| self.state.level_of(lit))
            .max()
            .unwrap_or(0);
        if level == 0 {
            self.exhausted = true;
            return;
        }
        self.conflicts_since_restart += 1;
        self.backtrack(level);
        self.analysis.run(&mut self.state);
        self.queue.bump(&mut self.analysis.involved);
        self.assert(self.analysis.glue(&self.state));
    }

    /// Goes back to where the analysis's clause forces its first literal, and sets it.
    fn assert(&mut self, glue: u32) {
        self.backtrack(
            self.analysis
                .clause
                .get(1)
                .map_or(0, |&lit| self.state.level_of(lit)),
        );
        let clause = &self.analysis.clause;
        let places = self.state.lattice.value.len();
        let reason = if clause.len() == 1 {
            Reason::Given
        } else {
            Reason::Clause(self.state.clauses.add(clause, glue, places))
        };
        self.state.set(clause[0], reason);
    }

    /// Rules out the complete assignment on the lattice. The guesses imply all of it, so they alone
    /// are forbidden.
    fn exclude(&mut self) {
        self.analysis.clause.clear();
        self.analysis
            .clause
            .extend(self.state.decisions().rev().map(|lit| !lit));
        if self.analysis.clause.is_empty() {
            self.exhausted = true
        } else {
            self.assert(0)
        }
    }

    fn restart(&mut self, meter: &Meter) -> Result<(), Limit> {
        let (u, v) = self.luby;
        self.luby = if u & u.wrapping_neg() == v {
            (u + 1, 1)
        } else {
            (u, 2 * v)
        };
        self.conflicts_since_restart = 0;
        self.backtrack(0);
        let Lattice { width, height, .. } = self.state.lattice;
        // The arena may double before the next restart, and a reduction copies half of it.
        let bytes = |state: &State| footprint(width, height) + 3 * state.clauses.bytes();
        if self.state.clauses.learnt > self.most_clauses || meter.hold(bytes(&self.state)).is_err()
        {
            self.state.clauses.reduce(&self.state.lattice);
            self.most_clauses += 300;
        }
        meter.hold(bytes(&self.state))
    }
}

impl Search for Learning {
    fn lattice(&self) -> &Lattice {
        &self.state.lattice
    }

    fn advance(&mut self, meter: &mut Meter) -> Result<bool, Limit> {
        self.find(None, meter)
    }

    fn reject(&mut self, meter: &Meter) -> Result<(), Limit> {
        self.exclude();
        meter.hold(
            footprint(self.state.lattice.width, self.state.lattice.height)
                + 2 * self.state.clauses.bytes(),
        )
    }
}
