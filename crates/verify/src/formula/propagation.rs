//! Unit propagation, with two watched literals a clause.

use super::{Formula, Known, Lit};

/// The clauses so far, and the values that they force.
pub(super) struct Propagation<'a> {
    formula: &'a Formula,
    pub known: Known,
    /// The true literals, oldest first. Those before `visited` have been followed up.
    trail: Vec<Lit>,
    visited: usize,
    /// Each clause is watched at its first two literals. A deleted one is empty.
    clauses: Vec<Box<[Lit]>>,
    /// For each literal, the clauses that watch it.
    watches: Vec<Vec<Watch>>,
    /// For each literal, the at-most-one groups that hold it.
    groups: Vec<Vec<u32>>,
    /// Whether the clauses have been found to contradict each other.
    pub is_refuted: bool,
    /// About the bytes that it holds.
    pub bytes: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another literal of the clause. While that is true, the clause needs no visit.
    blocker: Lit,
}

const BYTES_A_CLAUSE: usize = 64;

impl<'a> Propagation<'a> {
    pub fn new(formula: &'a Formula) -> Self {
        let literals = 2 * formula.variables();
        let mut groups = vec![Vec::new(); literals];
        for (index, group) in formula.groups.iter().enumerate() {
            for lit in group {
                groups[lit.index()].push(index as u32);
            }
        }
        let mut propagation = Self {
            formula,
            known: Known::new(formula.variables(), [Lit::TRUE]),
            trail: vec![Lit::TRUE],
            visited: 0,
            clauses: Vec::new(),
            watches: vec![Vec::new(); literals],
            groups,
            is_refuted: false,
            bytes: formula.bytes(),
        };
        for clause in formula.clauses.iter() {
            propagation.add(clause);
        }
        propagation
    }

    /// Adds a clause for good, with what it forces. Returns its number, if it had to be stored.
    pub fn add(&mut self, clause: &[Lit]) -> Option<usize> {
        if self.is_refuted || clause.iter().any(|&lit| self.known.is_true(lit)) {
            return None;
        }
        let mut open = clause.to_vec();
        open.retain(|&lit| !self.known.is_false(lit));
        open.sort_unstable();
        open.dedup();
        match open[..] {
            [] => self.is_refuted = true,
            [only] => self.is_refuted = !(self.assign(only) && self.propagate()),
            [first, second, ..] => {
                let clause = self.clauses.len() as u32;
                for (watched, blocker) in [(first, second), (second, first)] {
                    self.watches[watched.index()].push(Watch { clause, blocker });
                }
                self.bytes += BYTES_A_CLAUSE + size_of_val(&open[..]);
                self.clauses.push(open.into());
                return Some(clause as usize);
            }
        }
        None
    }

    /// Drops a stored clause. What it has forced stays, and is still true.
    pub fn delete(&mut self, number: usize) {
        let clause = std::mem::take(&mut self.clauses[number]);
        self.bytes -= size_of_val(&*clause);
    }

    /// Supposes that a clause is false. Says whether that leads to a conflict, or else to values
    /// that `is_impossible` rules out.
    pub fn implies(&mut self, clause: &[Lit], is_impossible: impl Fn(&Known) -> bool) -> bool {
        if self.is_refuted {
            return true;
        }
        let settled = self.trail.len();
        let can_be_false = clause.iter().all(|&lit| self.assign(!lit));
        let is_implied = !can_be_false || is_impossible(&self.known) || !self.propagate();
        for lit in self.trail.drain(settled..) {
            self.known.truths[lit.index()] = false;
        }
        self.visited = settled;
        is_implied
    }

    /// Makes a literal true. Returns false if it is known to be false.
    fn assign(&mut self, lit: Lit) -> bool {
        if self.known.is_false(lit) {
            return false;
        }
        if !self.known.is_true(lit) {
            self.known.truths[lit.index()] = true;
            self.trail.push(lit);
        }
        true
    }

    /// Assigns all that is forced. Returns false at a conflict.
    fn propagate(&mut self) -> bool {
        while let Some(&lit) = self.trail.get(self.visited) {
            self.visited += 1;
            if !(self.exclude_others(lit) && self.visit_clauses(!lit)) {
                return false;
            }
        }
        true
    }

    fn exclude_others(&mut self, chosen: Lit) -> bool {
        for place in 0..self.groups[chosen.index()].len() {
            let group = self.groups[chosen.index()][place];
            for &other in self.formula.groups.get(group as usize) {
                if other != chosen && !self.assign(!other) {
                    return false;
                }
            }
        }
        true
    }

    /// Finds another watch for each clause that watches a false literal, or what the clause forces.
    fn visit_clauses(&mut self, fallen: Lit) -> bool {
        let mut watches = std::mem::take(&mut self.watches[fallen.index()]);
        let mut is_consistent = true;
        watches.retain_mut(|watch| {
            if !is_consistent || self.known.is_true(watch.blocker) {
                return true;
            }
            let clause = &mut self.clauses[watch.clause as usize];
            if clause.is_empty() {
                return false;
            }
            if clause[0] == fallen {
                clause.swap(0, 1);
            }
            watch.blocker = clause[0];
            if self.known.is_true(watch.blocker) {
                return true;
            }
            match (2..clause.len()).find(|&place| !self.known.is_false(clause[place])) {
                Some(place) => {
                    clause.swap(1, place);
                    self.watches[clause[1].index()].push(*watch);
                    false
                }
                None => {
                    is_consistent = self.assign(watch.blocker);
                    true
                }
            }
        });
        self.watches[fallen.index()] = watches;
        is_consistent
    }
}
