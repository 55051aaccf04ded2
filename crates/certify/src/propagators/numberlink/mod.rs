//! Numberlink's rules. The sides spread and the gaps fill as in the genre's own engine, but on the
//! verifier's variables, and each reason comes with its borders.

mod gaps;
mod lattice;
mod loops;
mod spread;

use super::Witnessed;
use std::any::Any;
use tokeru_curves::Witnesses;
use tokeru_sat::{Lit, Propagator};
use tokeru_verify::fill_in::numberlink::{Gaps, NoLoop, Sides};

/// The propagator of a rule, if that is one of Numberlink's.
pub(super) fn of(rule: &dyn Any) -> Option<Witnessed> {
    if let Some(NoLoop(board)) = rule.downcast_ref() {
        return Some(loops::propagator(board));
    }
    let witnesses = Witnesses::default();
    if let Some(Gaps(sides)) = rule.downcast_ref() {
        let gaps = gaps::propagator(sides, witnesses.clone());
        return Some(witnessed(gaps.watched(), gaps, witnesses));
    }
    let spread = spread::propagator(rule.downcast_ref::<Sides>()?, witnesses.clone());
    Some(witnessed(spread.watched(), spread, witnesses))
}

fn witnessed(
    watched: Vec<Lit>,
    propagator: impl Propagator + 'static,
    witnesses: Witnesses,
) -> Witnessed {
    Witnessed {
        propagator: Box::new(propagator),
        watched,
        witness: Box::new(move |lemma| witnesses.of_lemma(lemma)),
    }
}
