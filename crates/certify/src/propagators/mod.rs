//! A propagator for each of the verifier's rules that is not written as clauses.

// classics
mod equality;

// loops
mod connected;

// areas
mod borders;
mod piece;

// numberlink
mod numberlink;

use crate::log::Witness;
use std::any::Any;
use tokeru_sat::{Lit, Propagator};
use tokeru_verify::formula::{self, Rule};

/// A propagator with what the solver and the log need to know of it.
pub(crate) struct Witnessed {
    pub propagator: Box<dyn Propagator>,
    /// It runs when one of these becomes true.
    pub watched: Vec<Lit>,
    pub witness: Witness,
}

/// The verifier's literal as the solver's.
pub(crate) fn lit(own: formula::Lit) -> Lit {
    Lit::of(own.variable()).is(!own.is_negative())
}

/// The propagators that enforce a rule.
pub(crate) fn of(rule: &dyn Rule) -> Vec<Witnessed> {
    let rule: &dyn Any = rule;

    // classics
    if let Some(rule) = rule.downcast_ref() {
        return vec![equality::of(rule)];
    }

    // loops
    if let Some(rule) = rule.downcast_ref() {
        return vec![connected::of(rule)];
    }

    // areas
    if let Some(rule) = rule.downcast_ref() {
        return vec![piece::of(rule)];
    }
    if let Some(rule) = rule.downcast_ref() {
        return vec![borders::of(rule)];
    }

    // numberlink
    if let Some(propagator) = numberlink::of(rule) {
        return vec![propagator];
    }

    unreachable!("every rule has a propagator")
}
