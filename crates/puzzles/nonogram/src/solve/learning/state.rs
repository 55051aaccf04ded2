//! The trail, and unit propagation.

use super::clauses::Clauses;
use super::encoding::Encoding;
use super::literal::{FALSE, Lit, TRUE};
use tokeru_core::{Limit, Meter};

/// Why a literal holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    /// It is a guess, or holds without any.
    None,
    /// The other two literals of a short clause.
    Short([Lit; 2]),
    /// The address of a learnt clause.
    Learnt(u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    pub level: u32,
    pub reason: Reason,
}

/// A clause whose literals are all false: one of them, and the rest.
pub(super) type Conflict = (Lit, Reason);

pub(super) struct State {
    /// For each literal: 1 if it holds, -1 if it fails, or 0.
    pub values: Vec<i8>,
    pub origins: Vec<Origin>,
    pub trail: Vec<Lit>,
    /// Where each guess is on the trail.
    pub guesses: Vec<usize>,
    pub clauses: Clauses,
    /// The work done so far, in clauses visited.
    pub ticks: u64,
    propagated: usize,
    /// For each literal, the rest of each short clause that has it:
    /// `shorts[bounds[lit]..bounds[lit + 1]]`.
    shorts: Vec<[Lit; 2]>,
    bounds: Vec<u32>,
}

impl State {
    pub fn new(encoding: &Encoding, meter: &Meter) -> Result<Self, Limit> {
        let literals = 2 * encoding.variables;
        let mut bounds = vec![0; literals + 1];
        encoding.clauses(meter, |clause| {
            for lit in clause {
                bounds[lit.index()] += u32::from(lit != FALSE);
            }
        })?;
        for index in 1..=literals {
            bounds[index] += bounds[index - 1];
        }
        let mut shorts = vec![[FALSE; 2]; bounds[literals] as usize];
        encoding.clauses(meter, |[a, b, c]| {
            // Complete line solving has already drawn the consequence of any clause with one
            // literal.
            debug_assert!([a, b, c].iter().filter(|&&lit| lit != FALSE).count() > 1);
            for (lit, rest) in [(a, [b, c]), (b, [a, c]), (c, [a, b])]
                .into_iter()
                .filter(|(lit, _)| *lit != FALSE)
            {
                bounds[lit.index()] -= 1;
                shorts[bounds[lit.index()] as usize] = rest;
            }
        })?;
        let mut state = Self {
            values: vec![0; literals],
            origins: vec![
                Origin {
                    level: 0,
                    reason: Reason::None
                };
                encoding.variables
            ],
            trail: Vec::new(),
            guesses: Vec::new(),
            clauses: Clauses::new(literals),
            ticks: 0,
            propagated: 0,
            shorts,
            bounds,
        };
        state.set(TRUE, Reason::None);
        Ok(state)
    }

    pub fn value(&self, lit: Lit) -> i8 {
        self.values[lit.index()]
    }

    pub fn level(&self, lit: Lit) -> u32 {
        self.origins[lit.variable()].level
    }

    /// The literals of a reason. Those of a learnt clause include the one that it forces.
    pub fn literals<'a>(&'a self, reason: &'a Reason) -> &'a [Lit] {
        match reason {
            Reason::None => &[],
            Reason::Short(rest) => rest,
            Reason::Learnt(clause) => self.clauses.literals(*clause),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, lit: Lit, reason: Reason) {
        self.values[lit.index()] = 1;
        self.values[(!lit).index()] = -1;
        self.origins[lit.variable()] = Origin {
            level: self.guesses.len() as u32,
            reason,
        };
        self.trail.push(lit);
    }

    pub fn guess(&mut self, lit: Lit) {
        self.guesses.push(self.trail.len());
        self.set(lit, Reason::None);
    }

    /// Keeps `level` guesses, and calls `release` with each literal that is undone.
    pub fn backtrack(&mut self, level: usize, mut release: impl FnMut(Lit)) {
        let Some(&mark) = self.guesses.get(level) else {
            return;
        };
        for lit in self.trail.drain(mark..) {
            self.values[lit.index()] = 0;
            self.values[(!lit).index()] = 0;
            release(lit);
        }
        self.guesses.truncate(level);
        self.propagated = mark;
    }

    /// Short clauses are cheaper and give shorter reasons, so they run ahead of the learnt ones.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        let mut ahead = self.propagated;
        while let Some(&lit) = self.trail.get(self.propagated) {
            while let Some(&lit) = self.trail.get(ahead) {
                self.follow_shorts(!lit)?;
                ahead += 1;
            }
            self.follow_learnt(!lit)?;
            self.propagated += 1;
        }
        Ok(())
    }

    #[inline]
    fn follow_shorts(&mut self, failed: Lit) -> Result<(), Conflict> {
        self.ticks += 2;
        for index in self.bounds[failed.index()]..self.bounds[failed.index() + 1] {
            let [a, b] = self.shorts[index as usize];
            match self.value(a) + self.value(b) {
                0.. => {}
                -1 => {
                    let (open, other) = if self.value(a) == 0 { (a, b) } else { (b, a) };
                    self.set(open, Reason::Short([failed, other]));
                }
                _ => return Err((failed, Reason::Short([a, b]))),
            }
        }
        Ok(())
    }

    #[inline]
    fn follow_learnt(&mut self, failed: Lit) -> Result<(), Conflict> {
        if self.clauses.watches[failed.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.clauses.watches[failed.index()]);
        let mut index = 0;
        let mut result = Ok(());
        while let Some(watch) = watches.get_mut(index) {
            index += 1;
            if self.value(watch.blocker) > 0 {
                continue;
            }
            self.ticks += 1;
            let clause = watch.clause;
            let literals = self.clauses.literals_mut(clause);
            let other = Lit(literals[0].0 ^ literals[1].0 ^ failed.0);
            watch.blocker = other;
            if self.values[other.index()] > 0 {
                continue;
            }
            if let Some(offset) = literals[2..]
                .iter()
                .position(|lit| self.values[lit.index()] >= 0)
            {
                let found = std::mem::replace(&mut literals[2 + offset], failed);
                literals[0] = other;
                literals[1] = found;
                index -= 1;
                self.clauses.watches[found.index()].push(watches.swap_remove(index));
            } else if self.value(other) == 0 {
                self.set(other, Reason::Learnt(clause));
            } else {
                result = Err((failed, Reason::Learnt(clause)));
                break;
            }
        }
        self.clauses.watches[failed.index()] = watches;
        result
    }
}
