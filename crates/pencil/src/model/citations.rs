//! Which rule each constraint of a plain model states.

use crate::rule::{Rule, Tier};
use std::hash::{DefaultHasher, Hash, Hasher};
use tokeru_sat::{Lit, Source};

/// A rule, applied to one part of the board.
#[derive(Clone, Debug)]
pub(crate) struct Instance {
    pub rule: Rule,
    pub cells: Vec<usize>,
}

/// The instances that a model has constraints for. Definitions are always stated.
#[derive(Clone, Debug)]
pub(crate) enum Selection {
    UpTo(Tier),
    /// Those with these numbers, in order, which are the same in every plain model of a puzzle.
    Only(Vec<usize>),
}

impl Selection {
    pub const ALL: Self = Self::UpTo(Tier::Insight);
}

/// The instance that each constraint belongs to. Definitions belong to none.
pub(crate) struct Citations {
    pub instances: Vec<Instance>,
    pub current: Option<usize>,
    /// Sets of literals that exclude each other, and the instance and the end of each set.
    excluded: Vec<Lit>,
    exclusions: Vec<(Option<usize>, usize)>,
    selection: Selection,
    /// By a hash of the clause. A collision could only make a hint name the wrong rule.
    of_clauses: Vec<(u64, Option<usize>)>,
    is_sorted: bool,
    of_propagators: Vec<Option<usize>>,
    scratch: Vec<Lit>,
}

impl Citations {
    pub fn new(selection: Selection) -> Self {
        Self {
            instances: Vec::new(),
            current: None,
            excluded: Vec::new(),
            exclusions: Vec::new(),
            selection,
            of_clauses: Vec::new(),
            is_sorted: false,
            of_propagators: Vec::new(),
            scratch: Vec::new(),
        }
    }

    /// Whether the constraints that are being stated are wanted.
    pub fn is_selected(&self) -> bool {
        self.current.is_none_or(|current| match &self.selection {
            Selection::UpTo(tier) => self.instances[current].rule.tier <= *tier,
            Selection::Only(instances) => instances.binary_search(&current).is_ok(),
        })
    }

    fn hash(&mut self, clause: impl Iterator<Item = Lit>) -> u64 {
        self.scratch.clear();
        self.scratch.extend(clause.filter(|&lit| lit != Lit::FALSE));
        self.scratch.sort_unstable();
        self.scratch.dedup();
        let mut hasher = DefaultHasher::new();
        self.scratch.hash(&mut hasher);
        hasher.finish()
    }

    pub fn add_clause(&mut self, clause: &[Lit]) {
        let hash = self.hash(clause.iter().copied());
        self.of_clauses.push((hash, self.current));
        if let [one, other] = *clause {
            self.add_exclusion(&[!one, !other]);
        }
    }

    pub fn add_exclusion(&mut self, literals: &[Lit]) {
        if self.is_selected() {
            self.excluded.extend(literals);
            self.exclusions.push((self.current, self.excluded.len()));
        }
    }

    /// Each set of literals of which a constraint allows at most one, with its instance.
    pub fn exclusions(&self) -> impl Iterator<Item = (Option<usize>, &[Lit])> {
        let mut start = 0;
        self.exclusions.iter().map(move |&(instance, end)| {
            (
                instance,
                &self.excluded[std::mem::replace(&mut start, end)..end],
            )
        })
    }

    pub fn add_propagator(&mut self) {
        self.of_propagators.push(self.current);
    }

    /// The instance of a constraint that forbids some literals to be true together.
    pub fn of(&mut self, source: Source, forbidden: impl Iterator<Item = Lit>) -> Option<usize> {
        match source {
            Source::Supposed => None,
            Source::Propagator(index) => self.of_propagators[index],
            Source::Clause => {
                if !self.is_sorted {
                    self.of_clauses.sort_unstable();
                    self.is_sorted = true;
                }
                let hash = self.hash(forbidden.map(|lit| !lit));
                let first = self.of_clauses.partition_point(|own| own.0 < hash);
                self.of_clauses.get(first).filter(|own| own.0 == hash)?.1
            }
        }
    }
}
