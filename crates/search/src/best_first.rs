//! Best-first search by a weighted sum of the cost so far and the estimate: greedy, A* and weighted
//! A*.

use crate::run::{Found, Run};
use crate::tree::Tree;
use crate::{DEAD_END, Space};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A state's cost and estimate, and its entry in a queue that may have doubled.
const BYTES_EACH: usize = 8 + 2 * 4;

/// How much the cost so far and the estimate count for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Weights {
    cost: u32,
    estimate: u32,
}

impl Weights {
    pub const GREEDY: Self = Self {
        cost: 0,
        estimate: 1,
    };
    pub const A_STAR: Self = Self::weighted(1);

    pub const fn weighted(estimate: u32) -> Self {
        Self { cost: 1, estimate }
    }

    /// The key in the queue, whose last entry goes first: the least sum, and then the deepest.
    fn key(self, score: Score) -> (Reverse<u32>, u32) {
        let cost = score.cost.saturating_mul(self.cost);
        let estimate = score.estimate.saturating_mul(self.estimate);
        (Reverse(cost.saturating_add(estimate)), score.cost)
    }
}

/// The cost of the best known way to a state, and the state's estimate.
#[derive(Clone, Copy)]
struct Score {
    cost: u32,
    estimate: u32,
}

pub(crate) fn search<S: Space>(
    space: &S,
    start: &S::State,
    weights: Weights,
    run: &mut Run,
) -> Found<S> {
    let is_optimal = S::IS_ADMISSIBLE && weights == Weights::A_STAR;
    let mut tree = Tree::<S>::new(start);
    let mut scores = vec![Score {
        cost: 0,
        estimate: space.estimate(start),
    }];
    let mut queue = BTreeMap::from([(weights.key(scores[0]), vec![0u32])]);
    let mut steps = Vec::new();
    while let Some(mut equals) = queue.last_entry() {
        let (Reverse(sum), cost) = *equals.key();
        let Some(number) = equals.get_mut().pop().map(|number| number as usize) else {
            equals.remove();
            continue;
        };
        if cost > scores[number].cost {
            continue;
        }
        if is_optimal {
            run.raise_estimated(sum);
        }
        let mut state = tree.states[number].clone();
        if space.is_goal(&state) {
            return Ok(Some(tree.path(number)));
        }
        // Among equals the newest goes first, so the most promising move is queued last.
        steps.extend(tree.moves(space, number));
        while let Some(step) = steps.pop() {
            space.apply(&mut state, step);
            let cost = cost.saturating_add(space.cost(step));
            let (child, is_new) = tree.add(space, &state, (number, step), BYTES_EACH, run)?;
            if is_new {
                let estimate = space.estimate(&state);
                run.check_estimate(space, &state, estimate);
                scores.push(Score { cost, estimate });
            }
            space.undo(&mut state, step);
            // An estimate that is admissible need not be consistent, so a state may have to be
            // opened again.
            let score = &mut scores[child];
            let is_reopened = is_optimal && cost < score.cost;
            if (is_new || is_reopened) && score.estimate != DEAD_END {
                tree.relink(child, (number, step));
                score.cost = cost;
                let key = weights.key(*score);
                queue.entry(key).or_default().push(child as u32);
            }
        }
    }
    Ok(None)
}
