//! Beam search.

use crate::method::Found;
use crate::tree::Tree;
use crate::{DEAD_END, Run, Space};

pub(crate) fn search<S: Space>(
    space: &S,
    start: &S::State,
    width: usize,
    run: &mut Run,
) -> Found<S> {
    let (mut tree, mut layer) = (Tree::<S>::new(start), vec![(space.estimate(start), 0)]);
    while !layer.is_empty() {
        for (_, number) in std::mem::take(&mut layer) {
            let mut state = tree.states[number].clone();
            if space.is_goal(&state) {
                return Ok(Some(tree.path(number)));
            }
            for step in tree.moves(space, number) {
                space.apply(&mut state, step);
                let (child, is_new) = tree.add(space, &state, (number, step), 0, run)?;
                layer.extend(
                    is_new
                        .then(|| (space.estimate(&state), child))
                        .filter(|child| child.0 != DEAD_END),
                );
                space.undo(&mut state, step);
            }
        }
        layer.sort_unstable();
        layer.truncate(width);
    }
    Ok(None)
}
