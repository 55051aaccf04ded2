//! The player's way to a square.

use crate::puzzle::holds_box;
use crate::{Sokoban, Square, Step};
use std::collections::{HashMap, VecDeque};

/// A shortest walk over open squares, if there is one.
pub(crate) fn between(
    from: Square,
    to: Square,
    is_open: impl Fn(Square) -> bool,
) -> Option<Vec<Step>> {
    let mut arrivals = HashMap::new();
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front().filter(|&at| at != to) {
        for step in Step::ALL {
            let next = step.beyond(at);
            if is_open(next) && !arrivals.contains_key(&next) {
                arrivals.insert(next, (at, step));
                queue.push_back(next);
            }
        }
    }
    let mut steps = Vec::new();
    let mut at = to;
    while at != from {
        let &(before, step) = arrivals.get(&at)?;
        steps.push(step);
        at = before;
    }
    steps.reverse();
    Some(steps)
}

impl Sokoban {
    /// Whether a square is floor without a box.
    pub(crate) fn is_free(&self, at: Square) -> bool {
        self.floor.binary_search(&at).is_ok() && !holds_box(self.at(at))
    }

    /// A shortest walk that pushes nothing, if there is one.
    pub(crate) fn walk_to(&self, to: Square) -> Option<Vec<Step>> {
        between(self.player(), to, |at| self.is_free(at))
    }
}
