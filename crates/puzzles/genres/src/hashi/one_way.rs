//! Implications that are only followed forwards.
//!
//! A clause would also reason back from a false consequence, which is a harder step for a player.

use tokeru_pencil::Model;
use tokeru_pencil::model::{Conflict, Lit, Past, Propagator, Trail};

/// Some literals, and one that follows from all of them.
pub type Implication = (Vec<Lit>, Lit);

/// States some implications under the current rule.
pub fn add(model: &mut Model, mut implications: Vec<Implication>) {
    for (conditions, _) in &mut implications {
        conditions.retain(|&condition| condition != Lit::TRUE);
    }
    let conditions = implications.iter().flat_map(|own| own.0.iter().copied());
    let mut watched = Vec::from_iter(conditions);
    watched.sort_unstable();
    watched.dedup();
    model.propagator(OneWay(implications), watched);
}

/// The tag of a consequence is the place of its implication.
struct OneWay(Vec<Implication>);

impl Propagator for OneWay {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        for (tag, (conditions, consequence)) in (0..).zip(&self.0) {
            if conditions.iter().all(|&condition| trail.is_true(condition)) {
                trail.imply(*consequence, tag)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, _: Lit, tag: u32, _: Past, reason: &mut Vec<Lit>) {
        reason.extend(&self.0[tag as usize].0);
    }
}
