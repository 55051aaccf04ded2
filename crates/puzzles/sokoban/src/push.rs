//! The pushes that take one box to a square, by A* on the box's distance from it.

use crate::{Sokoban, Square, Step, walk};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use tokeru_core::{Limit, Meter};

/// The box's square and the player's.
type State = (Square, Square);

/// The steps to a state, from the state before each one and the leg that leaves that.
fn retrace(mut arrivals: HashMap<State, (State, Vec<Step>)>, mut state: State) -> Vec<Step> {
    let mut legs = Vec::new();
    while let Some((before, leg)) = arrivals.remove(&state) {
        legs.push(leg);
        state = before;
    }
    legs.reverse();
    legs.concat()
}

impl Sokoban {
    /// The steps that take the box on `from` to `to` in the fewest pushes and move no other box, if
    /// there are any.
    pub(crate) fn push_to(
        &self,
        from: Square,
        to: Square,
        meter: &Meter,
    ) -> Result<Option<Vec<Step>>, Limit> {
        if !self.is_free(to) {
            return Ok((from == to).then(Vec::new));
        }
        let start = (from, self.player());
        let is_vacant = |at: Square| at == from || self.is_free(at);
        // Of two pushes with the same bound, the later one is tried first.
        let pushes_from = |state: State, made: usize| {
            (0..Step::ALL.len()).map(move |way| {
                let (row, column) = Step::ALL[way].beyond(state.0);
                let left = row.abs_diff(to.0).saturating_add(column.abs_diff(to.1));
                (Reverse(left.saturating_add(made)), made + 1, state, way)
            })
        };
        let mut arrivals = HashMap::new();
        let mut waiting = BinaryHeap::from_iter(pushes_from(start, 0));
        while let Some((_, made, state, way)) = waiting.pop() {
            meter.poll()?;
            let (pushed, player) = state;
            let next = (Step::ALL[way].beyond(pushed), pushed);
            let behind = Step::ALL[way ^ 1].beyond(pushed);
            let is_new = next != start && !arrivals.contains_key(&next);
            if !(is_new && is_vacant(next.0) && is_vacant(behind)) {
                continue;
            }
            let is_open = |at: Square| at != pushed && is_vacant(at);
            let Some(mut leg) = walk::between(player, behind, is_open) else {
                continue;
            };
            leg.push(Step::ALL[way]);
            arrivals.insert(next, (state, leg));
            if next.0 == to {
                return Ok(Some(retrace(arrivals, next)));
            }
            waiting.extend(pushes_from(next, made));
        }
        Ok(None)
    }
}
