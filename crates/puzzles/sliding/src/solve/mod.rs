//! The engines. Parity decides whether there is a solution before any of them starts.

mod construct;
mod guided;
mod optimal;
mod space;
mod turned;

pub(crate) use construct::construct;
pub(crate) use space::Tiles;
pub(crate) use turned::Turned;

use crate::patterns::MOST_CELLS;
use crate::{Direction, Sliding, Solution, rules};
use optimal::Bounds;
use tokeru_core::{Budget, Goal, Limit, Meter, Metric, Outcome, Verdict};
use tokeru_search::{Method, Retrograde};

/// The nodes that go into a short solution when no optimum is asked for.
pub(crate) const EFFORT: u64 = 2_000_000;

/// A way to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The constructive solution, and then IDA* for a shorter one: with pattern databases up to 32
    /// cells.
    #[default]
    Default,
    /// Row by row, as a person does it.
    Constructive,
    /// A general method, with the Manhattan distance as its estimate.
    Search(Method),
    /// A table of every state.
    Retrograde,
}

pub(crate) const ENGINES: &[(&str, Engine)] = tokeru_core::engines!(
    [
        ("default", Engine::Default),
        ("constructive", Engine::Constructive),
        ("retrograde", Engine::Retrograde)
    ],
    Method::NAMED,
    Engine::Search
);

fn by_manhattan(puzzle: &Sliding, bounds: &mut Bounds, meter: &mut Meter) -> Result<(), Limit> {
    let outcome = Method::IdaStar.search(
        &Tiles::new(puzzle.size, puzzle.target.clone()),
        &Tiles::position(puzzle),
        meter,
    );
    bounds.lower = bounds.lower.max(outcome.lower_bound.unwrap_or(0) as usize);
    if let Some(moves) = outcome.verdict.solution() {
        bounds.best.clone_from(moves);
    }
    outcome.limit.map_or(Ok(()), Err)
}

fn shorten(
    puzzle: &Sliding,
    bounds: &mut Bounds,
    may_grow: bool,
    meter: &mut Meter,
) -> Result<(), Limit> {
    // A position that is nearly solved needs no tables.
    if bounds.lower == bounds.best.len()
        || meter.capped(300, |meter| by_manhattan(puzzle, bounds, meter)) == Ok(Some(()))
    {
        return Ok(());
    } else if puzzle.tiles.len() <= MOST_CELLS && puzzle.size.0.min(puzzle.size.1) > 1 {
        let turned = Turned::for_tables(puzzle);
        turned.adopt(&mut bounds.best);
        let ended = optimal::narrow(&turned, bounds, may_grow, meter);
        turned.restore(&mut bounds.best);
        if ended != Err(Limit::Memory) {
            return ended;
        }
    }
    by_manhattan(puzzle, bounds, meter)
}

/// The default engine on a puzzle that can be solved. With a `cap` on the nodes for shortening it,
/// the result is the same whatever tables are cached.
pub(crate) fn best(puzzle: &Sliding, cap: Option<u64>, meter: &mut Meter) -> Outcome<Solution> {
    improved(puzzle, meter, |bounds, meter| match cap {
        // So far from home, no search of that size would finish.
        Some(cap) if cap == 0 || bounds.lower > 200 => Ok(()),
        Some(cap) => meter
            .capped(cap, |meter| shorten(puzzle, bounds, false, meter))
            .map(drop),
        None => shorten(puzzle, bounds, !meter.counts_nodes(), meter),
    })
}

/// The optimal search on a puzzle that can be solved, without the large tables.
pub(crate) fn best_by_small_tables(puzzle: &Sliding, meter: &mut Meter) -> Outcome<Solution> {
    improved(puzzle, meter, |bounds, meter| {
        shorten(puzzle, bounds, false, meter)
    })
}

/// The constructive solution, after a search has narrowed its bounds.
fn improved(
    puzzle: &Sliding,
    meter: &mut Meter,
    improve: impl FnOnce(&mut Bounds, &mut Meter) -> Result<(), Limit>,
) -> Outcome<Solution> {
    let mut bounds = match meter.poll().and_then(|()| construct(puzzle, false, meter)) {
        Ok(best) => Bounds {
            best,
            lower: puzzle.manhattan(),
        },
        Err(limit) => {
            return Outcome::new(Verdict::Unknown, meter.nodes(), Some(limit))
                .bounded(puzzle.manhattan() as u64, None);
        }
    };
    let ended = improve(&mut bounds, meter);
    let length = bounds.best.len() as u64;
    let mut outcome = Outcome::new(
        Verdict::Solved(rules::verified(puzzle, bounds.best)),
        meter.nodes(),
        ended.err(),
    );
    outcome.table_time = meter.table_time();
    outcome
        .bounded(bounds.lower as u64, Some(length))
        .holding(meter.peak())
}

impl Sliding {
    /// Finds a solution quickly. Up to 4 × 4 it is nearly always optimal too.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, Goal::First, budget)
    }

    /// Finds a solution of the fewest moves. If a limit runs out, it gives its best solution and a
    /// lower bound.
    pub fn solve_optimally(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, Goal::Optimal(Metric::Moves), budget)
    }

    /// The shorter of a solution without its steps back, and the best that a search finds. Unless
    /// an optimum is to be proved, that search ends even without a limit.
    pub(crate) fn shortened(
        &self,
        given: &[Direction],
        proves: bool,
        budget: &Budget,
    ) -> Outcome<Solution> {
        let mut direct = Vec::new();
        for &step in given {
            if direct.pop_if(|last| *last == step.opposite()).is_none() {
                direct.push(step);
            }
        }
        let mut found = if proves || budget.is_bounded() {
            self.solve_optimally(budget)
        } else {
            self.solve(budget)
        };
        let length = direct.len();
        if found
            .verdict
            .solution()
            .is_none_or(|other| other.len() >= length)
        {
            let floor = found.lower_bound.unwrap_or(0);
            found.verdict = Verdict::Solved(rules::verified(self, direct));
            found = found.bounded(floor, Some(length as u64));
        }
        found.limit = found.limit.filter(|_| proves && !found.optimal);
        found
    }

    /// Solves with a chosen engine.
    pub fn solve_with(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        let meter = &mut Meter::start(budget);
        let space = || Tiles::new(self.size, self.target.clone());
        let start = || Tiles::position(self);
        let outcome = match engine {
            _ if !self.is_solvable() => return Outcome::new(Verdict::Unsolvable, 0, None),
            Engine::Default if matches!(goal, Goal::Optimal(_)) => return best(self, None, meter),
            Engine::Default | Engine::Constructive => {
                let cap = if engine == Engine::Default { EFFORT } else { 0 };
                let mut outcome = best(self, Some(cap), meter);
                outcome.limit = outcome
                    .limit
                    .filter(|_| outcome.verdict.solution().is_none());
                return outcome;
            }
            Engine::Search(method) => method.search(&space(), &start(), meter),
            Engine::Retrograde if self.size.0.min(self.size.1) == 1 => {
                Method::BreadthFirst.search(&space(), &start(), meter)
            }
            Engine::Retrograde => Retrograde::solve(&space(), &start(), budget),
        };
        outcome.map(|moves| rules::verified(self, moves))
    }
}
