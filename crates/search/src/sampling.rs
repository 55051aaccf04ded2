//! Iterative sampling: random moves to a dead end, and then again from the start.

use crate::run::{Found, Run, next_moves};
use crate::{DEAD_END, Space};
use tokeru_core::Rng;

/// Without a limit on time or nodes, it gives up after this many nodes, since it can prove nothing.
const PATIENCE: u64 = 100_000_000;

pub(crate) fn search<S: Space>(space: &S, start: &S::State, seed: u64, run: &mut Run) -> Found<S> {
    let mut rng = Rng::new(seed, 0);
    let mut moves = Vec::new();
    // Many puzzles have no dead ends, so walks are cut short. Each doubling of their length comes
    // half as often.
    for walk in 1u64.. {
        let mut state = start.clone();
        let mut path = Vec::new();
        while path.len() < 16 << walk.trailing_zeros()
            && space.estimate(&state) != DEAD_END
            && !space.is_goal(&state)
        {
            moves.clear();
            moves.extend(next_moves(space, &state, path.last().copied()));
            let Some(&step) = moves.get(rng.below(moves.len())) else {
                break;
            };
            run.meter.node()?;
            run.meter.hold(2 * path.capacity() * size_of::<S::Move>())?;
            space.apply(&mut state, step);
            path.push(step);
        }
        if space.is_goal(&state) {
            return Ok(Some(path));
        }
        let is_out_of_patience = !run.meter.is_bounded() && run.meter.nodes() > PATIENCE;
        if path.is_empty() || is_out_of_patience {
            break;
        }
    }
    Ok(None)
}
