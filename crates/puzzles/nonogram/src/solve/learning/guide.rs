//! Steers the search towards a picture from belief propagation. It only chooses guesses, so proofs
//! are untouched.
//!
//! A picture is mostly right. Its surest cells are guessed first, which leaves a small puzzle, and
//! what is learnt there overturns them one by one. Each round then drops them, so that the search
//! is also free to look for a proof.

use super::belief::{Beliefs, Parameters};
use super::encoding::Encoding;
use crate::Nonogram;
use tokeru_core::{Limit, Meter, Rng};
use tokeru_sat::{Lit, Solver, Trail};

/// Damping, hardening, and the percentage of the open cells that are trusted. No one of these suits
/// every puzzle.
const ROUNDS: [(f64, f64, usize); 5] = [
    (0.0, 5.0, 80),
    (0.1, 5.0, 80),
    (0.0, 3.0, 50),
    (0.0, 8.0, 90),
    (0.2, 6.0, 70),
];

/// Each round has this many sweeps more than the last, up to the most.
const SWEEPS: u64 = 25;
const MOST_SWEEPS: u64 = 400;

pub(super) struct Guide<'a> {
    pub beliefs: Beliefs<'a>,
    /// The literals to guess first, surest first. All before `next` have a value.
    trusted: Vec<Lit>,
    next: usize,
    /// For each guess of a trusted literal, its place among them.
    taken: Vec<usize>,
    rounds: u64,
    /// The search's ticks at which the trust ends, and the round.
    trust_ends: u64,
    round_ends: u64,
    /// How much longer than its picture took the free part of a round is.
    patience: u64,
}

impl<'a> Guide<'a> {
    pub fn new(puzzle: &'a Nonogram) -> Self {
        Self {
            beliefs: Beliefs::new(puzzle),
            trusted: Vec::new(),
            next: 0,
            taken: Vec::new(),
            rounds: 0,
            trust_ends: 0,
            round_ends: 0,
            patience: 1,
        }
    }

    /// The surest trusted literal that is open. The caller guesses it.
    pub fn take(&mut self, trail: &Trail) -> Option<Lit> {
        while !trail.is_open(*self.trusted.get(self.next)?) {
            self.next += 1;
        }
        self.taken.push(self.next);
        Some(self.trusted[self.next])
    }

    /// Notes that the search has only so many guesses left.
    pub fn backtrack(&mut self, level: usize) {
        self.next = self.taken.get(level).copied().unwrap_or(self.next);
        self.taken.truncate(level);
    }

    /// The guesses that a restart would only make again.
    pub fn lasting_guesses(&self, solver: &Solver) -> usize {
        if solver.ticks() < self.trust_ends {
            self.taken.len()
        } else {
            0
        }
    }

    /// After a solution, another is likeliest near it, or else a proof is needed. New pictures help
    /// with neither.
    pub fn note_solution(&mut self, solver: &Solver) {
        self.patience = 16;
        self.round_ends = self.round_ends.max(2 * solver.ticks() + self.beliefs.ticks);
    }

    /// At a restart, ends the trust or starts a new round if it is time.
    pub fn restart(
        &mut self,
        encoding: &Encoding,
        solver: &mut Solver,
        meter: &Meter,
    ) -> Result<(), Limit> {
        if solver.ticks() >= self.trust_ends {
            self.trusted.clear();
        }
        if solver.ticks() < self.round_ends {
            return Ok(());
        }
        let (damping, hardening, trust) = ROUNDS[self.rounds as usize % ROUNDS.len()];
        self.rounds += 1;
        let parameters = Parameters {
            sweeps: MOST_SWEEPS.min(SWEEPS * self.rounds),
            damping,
            hardening,
        };
        let beliefs = &mut self.beliefs;
        let before = beliefs.ticks;
        beliefs.settle(
            encoding.grid(|lit| !solver.trail().is_false(lit)),
            parameters,
            &mut Rng::new(0, self.rounds),
            meter,
        )?;
        encoding.describe(
            |cell| beliefs.likeliest(cell),
            &beliefs.starts,
            |lit| solver.prefer(lit),
        );
        let mut open = Vec::from_iter(
            (0..encoding.puzzle.width() * encoding.puzzle.height()).filter_map(|cell| {
                let colour = beliefs.likeliest(cell);
                let lit = encoding.has(cell, colour);
                let is_open = solver.trail().is_open(lit);
                is_open.then(|| (beliefs.doubt(cell, colour), lit))
            }),
        );
        open.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.trusted = open[..open.len() * trust / 100]
            .iter()
            .map(|&(_, lit)| lit)
            .collect();
        self.next = 0;
        let cost = beliefs.ticks - before;
        self.trust_ends = solver.ticks() + cost;
        // The longer pictures fail, the likelier it is that there is no solution to find.
        self.round_ends = self.trust_ends + cost * (self.patience + self.rounds / 16);
        Ok(())
    }
}
