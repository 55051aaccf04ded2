//! Beam search.

use crate::run::{Found, Run};
use crate::tree::Tree;
use crate::{DEAD_END, Space};

pub(crate) fn search<S: Space>(
    space: &S,
    start: &S::State,
    width: usize,
    run: &mut Run,
) -> Found<S> {
    let mut tree = Tree::<S>::new(start);
    // The estimate and the number of each state.
    let mut layer = vec![(space.estimate(start), 0)];
    while !layer.is_empty() {
        for (_, number) in std::mem::take(&mut layer) {
            let mut state = tree.states[number].clone();
            if space.is_goal(&state) {
                return Ok(Some(tree.path(number)));
            }
            for step in tree.moves(space, number) {
                space.apply(&mut state, step);
                let (child, is_new) = tree.add(space, &state, (number, step), 0, run)?;
                if is_new {
                    let estimate = space.estimate(&state);
                    if estimate != DEAD_END {
                        layer.push((estimate, child));
                    }
                }
                space.undo(&mut state, step);
            }
        }
        layer.sort_unstable();
        layer.truncate(width);
    }
    Ok(None)
}
