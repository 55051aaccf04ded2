//! Numberlink's rules. The sides spread and the gaps fill as in the genre's own engine, but on the
//! verifier's variables, and each reason comes with its borders.

mod gaps;
mod lattice;
mod loops;
mod spread;
mod witnesses;

use super::Witnessed;
use std::any::Any;
use tokeru_verify::fill_in::numberlink::{Gaps, NoLoop, Sides};

/// The propagator of a rule, if that is one of Numberlink's.
pub(super) fn of(rule: &dyn Any) -> Option<Witnessed> {
    if let Some(NoLoop(board)) = rule.downcast_ref() {
        return Some(loops::propagator(board));
    }
    if let Some(Gaps(sides)) = rule.downcast_ref() {
        return Some(gaps::propagator(sides));
    }
    rule.downcast_ref::<Sides>().map(spread::propagator)
}
