//! Iterative deepening, which is IDA* when it uses the estimate.

use crate::run::{Found, Run};
use crate::{DEAD_END, Space};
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
    bound: u64,
    /// The least sum that was past the bound.
    next: u64,
    /// The nodes that have been granted, and those of them that are left. Paying for each would
    /// cost as much as a cheap one.
    granted: u64,
    credit: u64,
    ancestors: Vec<S::State>,
    /// The solution, last move first.
    path: Vec<S::Move>,
    run: &'a mut Run<'b>,
}

impl<S: Space> Pass<'_, '_, S> {
    /// Pays for the nodes so far, and gets some more.
    #[cold]
    fn refill(&mut self) -> Result<(), Limit> {
        self.run.meter.spend(std::mem::take(&mut self.granted))?;
        self.granted = self.run.meter.nodes_left().min(256);
        self.credit = self.granted;
        if self.credit == 0 {
            Err(Limit::Nodes)
        } else {
            Ok(())
        }
    }

    fn descend<const INFORMED: bool>(
        &mut self,
        moves: S::Moves,
        spent: u32,
        depth: u32,
    ) -> Result<(), Stop> {
        let space = self.space;
        if S::CHECKS_CYCLES {
            self.ancestors.push(self.state.clone());
        }
        for step in moves {
            if self.credit == 0 {
                self.refill().map_err(Stop::Limit)?;
            }
            self.credit -= 1;
            let spent = spent + space.cost(step);
            let foreseen = space.estimate_after(&self.state, step);
            let sum = |estimate: u32| {
                if INFORMED || estimate == DEAD_END {
                    u64::from(spent) + u64::from(estimate)
                } else {
                    spent.into()
                }
            };
            // A step onto the path must not raise the next bound, so a space that checks for
            // cycles has to make the move first.
            if !S::CHECKS_CYCLES
                && let Some(estimate) = foreseen
                && sum(estimate) > self.bound
            {
                self.next = self.next.min(sum(estimate));
                continue;
            }
            space.apply(&mut self.state, step);
            if !S::CHECKS_CYCLES || !self.ancestors.contains(&self.state) {
                let estimate = foreseen.unwrap_or_else(|| space.estimate(&self.state));
                let is_untested = S::CHECKS_CYCLES || foreseen.is_none();
                if is_untested && sum(estimate) > self.bound {
                    self.next = self.next.min(sum(estimate));
                    // Beside a scan of the path this is cheap; a space without one wants speed.
                    if S::CHECKS_CYCLES {
                        self.run.check_estimate(space, &self.state, estimate);
                    }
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
    fn visit<const INFORMED: bool>(
        &mut self,
        last: S::Move,
        spent: u32,
        depth: u32,
    ) -> Result<(), Stop> {
        if self.space.is_goal(&self.state) {
            Err(Stop::Solved)
        } else if depth == MOST_DEPTH {
            Err(Stop::Limit(Limit::Memory))
        } else {
            self.descend::<INFORMED>(self.space.moves_after(&self.state, last), spent, depth)
        }
    }
}

pub(crate) fn search<S: Space, const INFORMED: bool>(
    space: &S,
    start: &S::State,
    run: &mut Run,
) -> Found<S> {
    if space.is_goal(start) {
        return Ok(Some(Vec::new()));
    }
    let state_bytes = size_of::<S::State>() + space.heap_bytes(start);
    let frame_bytes = 64 + if S::CHECKS_CYCLES { state_bytes } else { 0 };
    let mut bound = if INFORMED { space.estimate(start) } else { 0 };
    while bound != DEAD_END {
        if INFORMED {
            run.raise_estimated(bound);
        } else {
            run.raise_proved(bound);
        }
        let stack_bytes = bound.min(MOST_DEPTH) as usize * frame_bytes;
        run.meter
            .hold(space.table_bytes() + state_bytes + stack_bytes)?;
        let mut pass = Pass {
            space,
            state: start.clone(),
            bound: bound.into(),
            next: DEAD_END.into(),
            granted: 0,
            credit: 0,
            ancestors: Vec::new(),
            path: Vec::new(),
            run,
        };
        let ended = pass.descend::<INFORMED>(space.moves(start), 0, 0);
        pass.run.meter.absorb(pass.granted - pass.credit);
        match ended {
            Ok(()) => bound = pass.next as u32,
            Err(Stop::Solved) => return Ok(Some(pass.path.into_iter().rev().collect())),
            Err(Stop::Limit(limit)) => return Err(limit),
        }
    }
    Ok(None)
}
