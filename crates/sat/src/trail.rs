//! The literals that are true, in the order in which they became so, each with its reason.

use crate::lit::Lit;

/// A sign that the literals on the trail contradict a constraint. The trail keeps the cause.
#[derive(Debug)]
pub struct Conflict(pub(crate) ());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Decision,
    /// A clause of one literal.
    Unit,
    /// This true literal alone.
    Literal(Lit),
    /// These two true literals.
    Pair(Lit, Lit),
    /// The clause at this offset, whose first literal is the implied one.
    Clause(u32),
    /// A propagator that has not yet explained it.
    Lazy {
        propagator: u32,
        tag: u32,
    },
    /// A propagator whose explanation is among the stored ones.
    Stored {
        propagator: u32,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct Assignment {
    pub level: u32,
    pub position: u32,
    pub reason: Reason,
}

/// What is true now. A propagator reads it and adds to it.
pub struct Trail {
    /// For each literal, 1 if it is true, -1 if it is false, and otherwise 0.
    pub(crate) values: Vec<i8>,
    pub(crate) assignments: Vec<Assignment>,
    pub(crate) literals: Vec<Lit>,
    /// The position of each level's first literal. The root is not listed.
    pub(crate) starts: Vec<usize>,
    /// Explanations, by the position of the literal that they explain.
    pub(crate) stored: Vec<Vec<Lit>>,
    /// True literals that cannot hold together.
    pub(crate) conflict: Vec<Lit>,
    /// A false literal that the running propagator tried to imply, with its tag.
    pub(crate) refused: Option<(Lit, u32)>,
    pub(crate) running: u32,
}

impl Trail {
    pub(crate) fn new() -> Self {
        Self {
            values: Vec::new(),
            assignments: Vec::new(),
            literals: Vec::new(),
            starts: Vec::new(),
            stored: Vec::new(),
            conflict: Vec::new(),
            refused: None,
            running: 0,
        }
    }

    /// Whether a literal is true.
    #[inline]
    pub fn is_true(&self, lit: Lit) -> bool {
        self.values[lit.index()] > 0
    }

    /// Whether a literal is false.
    #[inline]
    pub fn is_false(&self, lit: Lit) -> bool {
        self.values[lit.index()] < 0
    }

    /// Whether a literal has no value yet.
    #[inline]
    pub fn is_open(&self, lit: Lit) -> bool {
        self.values[lit.index()] == 0
    }

    /// The true literals, oldest first.
    #[inline]
    pub fn literals(&self) -> &[Lit] {
        &self.literals
    }

    /// Where in [`Self::literals`] a variable that has a value got it.
    #[inline]
    pub fn position(&self, lit: Lit) -> usize {
        self.assignments[lit.variable()].position as usize
    }

    /// The number of decisions and assumptions in force.
    #[inline]
    pub fn level(&self) -> usize {
        self.starts.len()
    }

    /// The level at which a variable that has a value got it. At 0 it holds in every solution.
    #[inline]
    pub fn level_of(&self, lit: Lit) -> usize {
        self.assignments[lit.variable()].level as usize
    }

    /// Whether every variable has a value.
    pub fn is_complete(&self) -> bool {
        self.literals.len() == self.assignments.len()
    }

    /// The trail as it was when it had so many literals.
    #[inline]
    pub fn before(&self, position: usize) -> Past<'_> {
        Past {
            trail: self,
            end: position.min(self.literals.len()) as u32,
        }
    }

    /// Makes a literal true. If a conflict needs the reason, the propagator is asked for it with
    /// the same `tag`.
    #[inline]
    pub fn imply(&mut self, lit: Lit, tag: u32) -> Result<(), Conflict> {
        if self.is_false(lit) {
            self.refused = Some((lit, tag));
            return Err(Conflict(()));
        }
        if self.is_open(lit) {
            let propagator = self.running;
            self.assign(lit, Reason::Lazy { propagator, tag });
        }
        Ok(())
    }

    /// Makes a literal true because of some that are.
    pub fn imply_because(&mut self, lit: Lit, reason: &[Lit]) -> Result<(), Conflict> {
        if self.is_false(lit) {
            let conflict = self.contradiction(reason);
            self.conflict.push(!lit);
            return Err(conflict);
        }
        if self.is_open(lit) {
            self.store(self.literals.len(), reason);
            let propagator = self.running;
            self.assign(lit, Reason::Stored { propagator });
        }
        Ok(())
    }

    /// Reports true literals that cannot hold together.
    pub fn contradiction(&mut self, reason: &[Lit]) -> Conflict {
        debug_assert!(reason.iter().all(|&lit| self.is_true(lit)));
        self.conflict.clear();
        self.conflict.extend_from_slice(reason);
        Conflict(())
    }

    pub(crate) fn store(&mut self, position: usize, reason: &[Lit]) {
        debug_assert!(reason.iter().all(|&lit| self.before(position).is_true(lit)));
        if self.stored.len() <= position {
            self.stored.resize_with(position + 1, Vec::new);
        }
        let stored = &mut self.stored[position];
        stored.clear();
        stored.extend_from_slice(reason);
    }

    #[inline]
    pub(crate) fn assign(&mut self, lit: Lit, reason: Reason) {
        debug_assert!(self.is_open(lit));
        self.values[lit.index()] = 1;
        self.values[(!lit).index()] = -1;
        self.assignments[lit.variable()] = Assignment {
            level: self.starts.len() as u32,
            position: self.literals.len() as u32,
            reason,
        };
        self.literals.push(lit);
    }

    #[inline]
    pub(crate) fn reason(&self, lit: Lit) -> Reason {
        self.assignments[lit.variable()].reason
    }
}

/// The trail as it was at an earlier moment.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    trail: &'a Trail,
    end: u32,
}

impl<'a> Past<'a> {
    /// Whether a literal was true.
    #[inline]
    pub fn is_true(self, lit: Lit) -> bool {
        self.trail.is_true(lit) && self.trail.assignments[lit.variable()].position < self.end
    }

    /// Whether a literal was false.
    #[inline]
    pub fn is_false(self, lit: Lit) -> bool {
        self.is_true(!lit)
    }

    /// The trail as it is now, which tells when each literal became true.
    pub fn trail(self) -> &'a Trail {
        self.trail
    }
}
