//! Iterative deepening, which is IDA* when it uses the estimate.

use crate::method::Found;
use crate::{DEAD_END, Run, Space};
use tokeru_core::Limit;

/// The search is recursive, and a small stack holds this many of its frames.
const MOST_DEPTH: u32 = 2000;

/// Why a pass ended early.
enum Stop {
    Solved,
    Limit(Limit),
}

struct Pass<'a, 'b, S: Space> {
    space: &'a S,
    state: S::State,
    bound: u32,
    /// The least sum that was past the bound.
    next: u32,
    ancestors: Vec<S::State>,
    /// The solution, last move first.
    path: Vec<S::Move>,
    run: &'a mut Run<'b>,
}

impl<S: Space> Pass<'_, '_, S> {
    fn descend<const INFORMED: bool>(&mut self, moves: S::Moves, spent: u32, depth: u32) -> Result<(), Stop> {
        let space = self.space;
        if S::CHECKS_CYCLES {
            self.ancestors.push(self.state.clone());
        }
        for step in moves {
            self.run.meter.node().map_err(Stop::Limit)?;
            space.apply(&mut self.state, step);
            let (spent, estimate) = (spent.saturating_add(space.cost(step)), space.estimate(&self.state));
            let sum = if INFORMED || estimate == DEAD_END { spent.saturating_add(estimate) } else { spent };
            if !S::CHECKS_CYCLES || !self.ancestors.contains(&self.state) {
                if sum > self.bound {
                    self.next = self.next.min(sum);
                } else if let Err(stop) = self.visit::<INFORMED>(step, spent, depth + 1) {
                    self.path.push(step);
                    return Err(stop);
                }
            }
            space.undo(&mut self.state, step);
        }
        if S::CHECKS_CYCLES {
            self.ancestors.pop();
        }
        Ok(())
    }

    #[inline(always)]
    fn visit<const INFORMED: bool>(&mut self, last: S::Move, spent: u32, depth: u32) -> Result<(), Stop> {
        if self.space.is_goal(&self.state) {
            Err(Stop::Solved)
        } else if depth == MOST_DEPTH {
            Err(Stop::Limit(Limit::Memory))
        } else {
            self.descend::<INFORMED>(self.space.moves_after(&self.state, last), spent, depth)
        }
    }
}

pub(crate) fn search<S: Space, const INFORMED: bool>(space: &S, start: &S::State, run: &mut Run) -> Found<S> {
    if space.is_goal(start) {
        return Ok(Some(Vec::new()));
    }
    let (bound, each) =
        (if INFORMED { space.estimate(start) } else { 0 }, size_of::<S::State>() + space.heap_bytes(start));
    let mut pass =
        Pass { space, state: start.clone(), bound, next: DEAD_END, ancestors: Vec::new(), path: Vec::new(), run };
    while pass.bound != DEAD_END {
        pass.run.lower_bound = pass.run.lower_bound.max(if S::IS_ADMISSIBLE || !INFORMED { pass.bound } else { 0 });
        pass.run
            .meter
            .hold(each + pass.bound.min(MOST_DEPTH) as usize * (64 + if S::CHECKS_CYCLES { each } else { 0 }))?;
        match pass.descend::<INFORMED>(space.moves(start), 0, 0) {
            Ok(()) => pass.bound = std::mem::replace(&mut pass.next, DEAD_END),
            Err(Stop::Solved) => return Ok(Some(pass.path.into_iter().rev().collect())),
            Err(Stop::Limit(limit)) => return Err(limit),
        }
    }
    Ok(None)
}
