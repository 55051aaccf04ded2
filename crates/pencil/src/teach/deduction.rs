//! One step: what it decides, and all that it rests on.

use super::reasoner::{Cause, Refutation};
use crate::effort::Effort;
use crate::model::Lit;
use std::rc::Rc;

/// The rules and the marks from which some literals follow.
#[derive(Clone, Default)]
pub(super) struct Grounds {
    /// The instances that a player must apply, from the last to the first.
    pub rules: Vec<usize>,
    /// Those that only give what is obvious.
    pub obvious: Vec<usize>,
    /// The marks and givens.
    pub premises: Vec<Lit>,
    /// What a player would first have to mark, in steps of its own.
    pub unmarked: Vec<Lit>,
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl Grounds {
    pub fn cite(&mut self, cause: &Cause) {
        if let Some(instance) = cause.instance {
            add_new(
                if cause.is_obvious {
                    &mut self.obvious
                } else {
                    &mut self.rules
                },
                instance,
            );
        }
    }

    pub fn absorb(&mut self, other: Grounds) {
        other
            .rules
            .into_iter()
            .for_each(|rule| add_new(&mut self.rules, rule));
        other
            .obvious
            .into_iter()
            .for_each(|rule| add_new(&mut self.obvious, rule));
        other
            .premises
            .into_iter()
            .for_each(|lit| add_new(&mut self.premises, lit));
    }

    /// How much there is to see. A rule outweighs any usual number of marks.
    pub fn weight(&self) -> usize {
        16 * self.rules.len() + 2 * self.obvious.len() + self.premises.len()
    }
}

/// How a step's conclusions are reached.
pub(super) enum Argument {
    /// By applying the rules, of which this is the last.
    Direct(Rc<Cause>),
    Supposition(Refutation),
    /// The search finds no solution without it.
    Search,
}

pub(super) struct Deduction {
    pub conclusions: Vec<Lit>,
    pub grounds: Grounds,
    pub argument: Argument,
    pub effort: Effort,
}
