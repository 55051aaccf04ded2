//! What the things on the board rule out at a glance.
//!
//! Propagation gives a literal whichever cause it meets first. But nobody needs a sum to see that
//! a digit does not fit into a row that has it already, so this cause goes before any other.

use super::facts::Facts;
use super::reasoner::{Cause, Reasoner};
use crate::model::Lit;
use std::rc::Rc;

pub(super) struct Obvious {
    /// Sets of positive literals that exclude each other, each with its instance.
    sets: Vec<(Option<usize>, Vec<Lit>)>,
    /// By literal, the sets that have it.
    sets_of: Vec<Vec<usize>>,
    /// By literal, why it is obvious, if it is.
    causes: Vec<Option<Rc<Cause>>>,
}

impl Obvious {
    /// For a reasoner on the rules of the lowest tier.
    pub fn new(reasoner: &Reasoner, facts: &Facts) -> Self {
        let literals = 2 * reasoner.model.solver.variables();
        let mut sets = Vec::new();
        let mut sets_of = vec![Vec::new(); literals];
        for (instance, set) in reasoner
            .model
            .citations
            .iter()
            .flat_map(|own| own.exclusions())
        {
            let set = Vec::from_iter(set.iter().copied().filter(|&lit| facts.is_positive(lit)));
            if set.len() > 1 {
                for lit in &set {
                    sets_of[lit.index()].push(sets.len());
                }
                sets.push((instance, set));
            }
        }
        Self {
            sets,
            sets_of,
            causes: vec![None; literals],
        }
    }

    /// Takes note of a literal that has been written.
    pub fn see(&mut self, written: Lit) {
        for &set in &self.sets_of[written.index()] {
            let (instance, set) = &self.sets[set];
            let cause = Rc::new(Cause {
                instance: *instance,
                antecedents: vec![written],
                is_obvious: true,
            });
            for &other in set.iter().filter(|&&other| other != written) {
                self.causes[(!other).index()].get_or_insert_with(|| cause.clone());
            }
        }
    }

    pub fn cause(&self, lit: Lit) -> Option<Rc<Cause>> {
        self.causes[lit.index()].clone()
    }
}
