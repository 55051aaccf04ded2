//! Best-first search by a weighted sum of the cost so far and the estimate: greedy, A* and weighted A*.

use crate::method::Found;
use crate::tree::Tree;
use crate::{DEAD_END, Run, Space};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A state's cost and estimate, and its entry in a queue that may have doubled.
const BYTES_EACH: usize = 8 + 2 * 4;

pub(crate) fn search<S: Space>(
    space: &S,
    start: &S::State,
    weights: [u32; 2],
    run: &mut Run,
) -> Found<S> {
    let is_optimal = S::IS_ADMISSIBLE && weights == [1, 1];
    let priority = |cost: u32, estimate: u32| {
        Reverse(
            cost.saturating_mul(weights[0])
                .saturating_add(estimate.saturating_mul(weights[1])),
        )
    };
    let (mut tree, mut values, mut steps) = (
        Tree::<S>::new(start),
        vec![(0, space.estimate(start))],
        Vec::new(),
    );
    // Among equals, the deepest and then the newest goes first; so the most promising move is queued last.
    let mut queue = BTreeMap::from([((priority(0, values[0].1), 0u32), vec![0u32])]);
    while let Some(mut equals) = queue.last_entry() {
        let (Reverse(sum), cost) = *equals.key();
        let Some(number) = equals.get_mut().pop().map(|number| number as usize) else {
            equals.remove();
            continue;
        };
        if cost > values[number].0 {
            continue;
        }
        run.lower_bound = run.lower_bound.max(if is_optimal { sum } else { 0 });
        let mut state = tree.states[number].clone();
        if space.is_goal(&state) {
            return Ok(Some(tree.path(number)));
        }
        steps.extend(tree.moves(space, number));
        while let Some(step) = steps.pop() {
            space.apply(&mut state, step);
            let (cost, (child, is_new)) = (
                cost.saturating_add(space.cost(step)),
                tree.add(space, &state, (number, step), BYTES_EACH, run)?,
            );
            values.extend(is_new.then(|| (cost, space.estimate(&state))));
            space.undo(&mut state, step);
            // An estimate that is admissible need not be consistent, so a state may have to be opened again.
            if (is_new || is_optimal && cost < values[child].0) && values[child].1 != DEAD_END {
                tree.relink(child, (number, step));
                values[child].0 = cost;
                queue
                    .entry((priority(cost, values[child].1), cost))
                    .or_default()
                    .push(child as u32);
            }
        }
    }
    Ok(None)
}
