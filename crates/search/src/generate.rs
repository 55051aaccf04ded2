//! The survey's two ways to make a puzzle that can be solved. Each has a bias: a walk favours
//! states that many paths lead to, and a draw favours those that its solver finds easy.

use crate::{Method, Reversible, Space};
use tokeru_core::{Budget, Limit, Meter, Rng};

/// Plays backwards at random from `start`, which is usually a goal, for as long as `goes_on` says
/// so of the state and the steps so far. It steps straight back only if it must, and ends early if
/// nothing leads to the state.
///
/// `daring` is the chance that a step is the one that raises the estimate most.
pub fn walk_back<S: Reversible>(
    space: &S,
    start: S::State,
    daring: f64,
    rng: &mut Rng,
    mut goes_on: impl FnMut(&S::State, u64) -> bool,
) -> S::State {
    let mut state = start;
    let mut last = None;
    let mut choices = Vec::new();
    let mut steps = 0;
    while goes_on(&state, steps) {
        space.predecessors(&state, |before| choices.push(before.clone()));
        rng.shuffle(&mut choices);
        let is_daring = daring > 0.0 && rng.chance(daring);
        let rank = |before: &S::State| {
            let is_onward = last.as_ref() != Some(before);
            let estimate = if is_daring { space.estimate(before) } else { 0 };
            (is_onward, estimate)
        };
        let Some(before) = choices.drain(..).max_by_key(rank) else {
            break;
        };
        last = Some(std::mem::replace(&mut state, before));
        steps += 1;
    }
    state
}

/// Draws states until `method` solves one within `nodes_each` nodes, and returns it with that
/// solution. `None` means that `draw` ran out.
#[allow(clippy::type_complexity, reason = "a state and its solution")]
pub fn draw_solvable<S: Space>(
    space: &S,
    draw: impl IntoIterator<Item = S::State>,
    method: Method,
    nodes_each: u64,
    budget: &Budget,
) -> Result<Option<(S::State, Vec<S::Move>)>, Limit> {
    let meter = &mut Meter::start(budget);
    for state in draw {
        meter.node()?;
        let attempt = |meter: &mut Meter| {
            let outcome = method.search(space, &state, meter);
            match outcome.limit {
                Some(limit) => Err(limit),
                None => Ok(outcome.verdict.solution().cloned()),
            }
        };
        if let Some(Some(path)) = meter.capped(nodes_each, attempt)? {
            return Ok(Some((state, path)));
        }
    }
    Ok(None)
}
