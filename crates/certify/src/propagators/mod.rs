//! A propagator for each of the verifier's rules that is not written as clauses.

mod borders;
mod connected;
mod equality;
mod numberlink;
mod piece;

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

/// The propagator that enforces a rule.
pub(crate) fn of(rule: &dyn Rule) -> Witnessed {
    let rule: &dyn Any = rule;
    if let Some(rule) = rule.downcast_ref() {
        equality::of(rule)
    } else if let Some(rule) = rule.downcast_ref() {
        connected::of(rule)
    } else if let Some(rule) = rule.downcast_ref() {
        piece::of(rule)
    } else if let Some(rule) = rule.downcast_ref() {
        borders::of(rule)
    } else {
        numberlink::of(rule).expect("every rule has a propagator")
    }
}
