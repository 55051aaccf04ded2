//! The pushes that take one box to a square.

use crate::{Sokoban, Square, Step};
use std::collections::{HashMap, VecDeque};
use tokeru_core::{Limit, Meter};

impl Sokoban {
    /// The steps that take the box on `from` to `to` in the fewest pushes and move no other box, if
    /// there are any.
    pub(crate) fn push_to(
        &self,
        from: Square,
        to: Square,
        meter: &Meter,
    ) -> Result<Option<Vec<Step>>, Limit> {
        // A state is the box's square and the player's.
        let start = (from, self.player());
        let mut arrivals = HashMap::new();
        let mut queue = VecDeque::from([start]);
        let is_vacant = |at: Square| at == from || self.is_free(at);
        while let Some(mut state) = queue.pop_front() {
            meter.poll()?;
            let (pushed, player) = state;
            if pushed == to {
                let mut legs: Vec<Vec<Step>> = Vec::new();
                while let Some((before, leg)) = arrivals.remove(&state) {
                    legs.push(leg);
                    state = before;
                }
                legs.reverse();
                return Ok(Some(legs.concat()));
            }
            for push in Step::ALL {
                let next = (push.beyond(pushed), pushed);
                let behind = Step::ALL[push as usize ^ 1].beyond(pushed);
                let is_new = next != start && !arrivals.contains_key(&next);
                if !(is_new && is_vacant(next.0) && is_vacant(behind)) {
                    continue;
                }
                let is_open = |at: Square| at != pushed && is_vacant(at);
                if let Some(mut leg) = crate::walk::between(player, behind, is_open) {
                    leg.push(push);
                    arrivals.insert(next, (state, leg));
                    queue.push_back(next);
                }
            }
        }
        Ok(None)
    }
}
