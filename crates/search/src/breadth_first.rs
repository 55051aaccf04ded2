//! Breadth-first search, which may hand over to depth-first search at some depth.

use crate::depth_first::{Bounds, DepthFirst};
use crate::run::{Found, Run};
use crate::tree::Tree;
use crate::{DEAD_END, Space};

pub(crate) fn search<S: Space>(space: &S, start: &S::State, most: u32, run: &mut Run) -> Found<S> {
    if space.is_goal(start) {
        return Ok(Some(Vec::new()));
    }
    let mut tree = Tree::<S>::new(start);
    let mut layer = 0..1;
    for depth in 0..most {
        // No state up to this depth is a goal, and each move costs at least 1.
        run.raise_proved(depth + 1);
        for number in layer.clone() {
            let mut state = tree.states[number].clone();
            if space.estimate(&state) == DEAD_END {
                continue;
            }
            for step in tree.moves(space, number) {
                space.apply(&mut state, step);
                let (child, _) = tree.add(space, &state, (number, step), 0, run)?;
                if space.is_goal(&state) {
                    return Ok(Some(tree.path(child)));
                }
                space.undo(&mut state, step);
            }
        }
        layer = layer.end..tree.states.len();
        if layer.is_empty() {
            return Ok(None);
        }
    }
    let mut below = DepthFirst::new(space, true);
    below.other_bytes = tree.bytes(0);
    for number in layer {
        if let Some(rest) = below.run(&tree.states[number], Bounds::NONE, run)? {
            return Ok(Some([tree.path(number), rest].concat()));
        }
    }
    Ok(None)
}
