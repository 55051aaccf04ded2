//! The player's way to a square.

use crate::puzzle::holds_box;
use crate::{Sokoban, Square, Step};
use std::collections::{HashMap, VecDeque};

impl Sokoban {
    /// A shortest walk that pushes nothing, if there is one.
    pub(crate) fn walk_to(&self, to: Square) -> Option<Vec<Step>> {
        let player = self.player();
        let is_free = |at: Square| self.floor.binary_search(&at).is_ok() && !holds_box(self.at(at));
        let mut arrivals = HashMap::new();
        let mut queue = VecDeque::from([player]);
        while let Some(at) = queue.pop_front() {
            for step in Step::ALL {
                let next = step.beyond(at);
                if is_free(next) && !arrivals.contains_key(&next) {
                    arrivals.insert(next, (at, step));
                    queue.push_back(next);
                }
            }
        }
        let mut steps = Vec::new();
        let mut at = to;
        while at != player {
            let &(before, step) = arrivals.get(&at)?;
            steps.push(step);
            at = before;
        }
        steps.reverse();
        Some(steps)
    }
}
