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
    bound: u64,
    /// The least sum that was past the bound.
    next: u64,
    /// The nodes that have been granted, and those of them that are left. Paying for each would cost as much as a cheap one.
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
    fn borrow(&mut self) -> Result<(), Limit> {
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
                self.borrow().map_err(Stop::Limit)?;
            }
            self.credit -= 1;
            let (spent, foreseen) = (
                spent + space.cost(step),
                space.estimate_after(&self.state, step),
            );
            let sum = |estimate: u32| {
                if INFORMED || estimate == DEAD_END {
                    u64::from(spent) + u64::from(estimate)
                } else {
                    spent.into()
                }
            };
            if let Some(sum) = foreseen
                .map(sum)
                .filter(|&sum| !S::CHECKS_CYCLES && sum > self.bound)
            {
                self.next = self.next.min(sum);
                continue;
            }
            space.apply(&mut self.state, step);
            if !S::CHECKS_CYCLES || !self.ancestors.contains(&self.state) {
                let sum = sum(foreseen.unwrap_or_else(|| space.estimate(&self.state)));
                if (S::CHECKS_CYCLES || foreseen.is_none()) && sum > self.bound {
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
    let (mut bound, each) = (
        if INFORMED { space.estimate(start) } else { 0 },
        size_of::<S::State>() + space.heap_bytes(start),
    );
    while bound != DEAD_END {
        run.lower_bound = run.lower_bound.max(if S::IS_ADMISSIBLE || !INFORMED {
            bound
        } else {
            0
        });
        run.meter.hold(
            space.table_bytes()
                + each
                + bound.min(MOST_DEPTH) as usize * (64 + if S::CHECKS_CYCLES { each } else { 0 }),
        )?;
        let (state, ancestors, path) = (start.clone(), Vec::new(), Vec::new());
        let mut pass = Pass {
            space,
            state,
            bound: bound.into(),
            next: DEAD_END.into(),
            granted: 0,
            credit: 0,
            ancestors,
            path,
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
