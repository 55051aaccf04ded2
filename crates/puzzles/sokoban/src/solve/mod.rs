//! The engines.

mod blocks;
pub(crate) mod board;
mod children;
mod corral;
pub(crate) mod deadlock;
mod features;
mod fence;
mod fess;
pub(crate) mod flood;
pub(crate) mod freeze;
mod greedy;
mod improve;
mod layout;
pub(crate) mod matching;
mod members;
pub(crate) mod optimum;
mod pairing;
mod plan;
mod portfolio;
#[cfg(test)]
mod samples;
mod shorten;
pub(crate) mod space;
mod thrift;
mod triples;
mod walks;

use crate::{Fault, Sokoban, Solution, Step, rules};
use board::{Board, Push};
use space::{PushMove, Warehouse};
use tokeru_core::{Budget, Goal, Limit, Meter, Metric, Outcome, Verdict};
use tokeru_search::{Method, Retrograde, Space};

/// The nodes for shortening a solution.
const SHORTENING: u64 = 200_000;

/// A way to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Feature-space search, whose solution is then shortened; for an optimum, also A*.
    #[default]
    Default,
    /// A general method, whose estimate is the cheapest assignment of boxes to goals.
    Search(Method),
    /// A table of every position that can be solved. It counts pushes.
    Retrograde,
}

pub(crate) fn cost(solution: &Solution, metric: Metric) -> u64 {
    match metric {
        Metric::Moves => solution.moves() as u64,
        _ => solution.pushes() as u64,
    }
}

pub(crate) struct Solver<'a> {
    level: &'a Sokoban,
    pub board: Board,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(level: &'a Sokoban) -> Self {
        Self {
            level,
            board: Board::new(level),
        }
    }

    fn solution(&self, pushes: &[Push]) -> Solution {
        rules::verified(self.level, &self.board.steps(pushes))
    }

    fn solution_of(&self, moves: Vec<PushMove>) -> Solution {
        self.solution(&Vec::from_iter(moves.into_iter().map(PushMove::push)))
    }

    pub(crate) fn any(&self, meter: &mut Meter) -> Result<Option<Solution>, Limit> {
        meter.poll()?;
        Ok(portfolio::search(&self.board, meter)?.map(|mut pushes| {
            // A limit that runs out now only leaves the solution longer.
            let _ = meter.capped(SHORTENING, |meter| {
                shorten::shorten(&self.board, &mut pushes, meter)
            });
            self.solution(&pushes)
        }))
    }

    pub(crate) fn by(
        &self,
        method: Method,
        metric: Metric,
        meter: &mut Meter,
    ) -> Outcome<Solution> {
        let space = Warehouse::new(&self.board, metric);
        let outcome = method.search(&space, &space.state(self.board.start.clone()), meter);
        outcome.map(|moves| self.solution_of(moves))
    }

    fn a_star(&self, metric: Metric, meter: &mut Meter) -> Outcome<Solution> {
        if metric != Metric::Moves || !walks::fits(&self.board) {
            return self.by(Method::AStar, metric, meter);
        }
        let mut bound = 0;
        let found = walks::search(&self.board, &mut bound, meter);
        let verdict = match &found {
            Ok(Some(pushes)) => Verdict::Solved(self.solution(pushes)),
            Ok(None) => Verdict::Unsolvable,
            Err(_) => Verdict::Unknown,
        };
        let length = verdict.solution().map(|solution| cost(solution, metric));
        Outcome::new(verdict, meter.nodes(), found.err()).bounded(bound.into(), length)
    }

    /// A* within so many nodes. Running out of those is no limit of the outcome's.
    pub(crate) fn capped(
        &self,
        metric: Metric,
        nodes: u64,
        meter: &mut Meter,
    ) -> Outcome<Solution> {
        let mut found = None;
        let ended = meter.capped(nodes, |meter| {
            found
                .insert(self.a_star(metric, meter))
                .limit
                .map_or(Ok(()), Err)
        });
        let mut outcome = found.unwrap_or_else(|| Outcome::new(Verdict::Unknown, 0, None));
        outcome.limit = ended.err();
        outcome
    }
}

impl Sokoban {
    /// Finds a short solution, or proves that there is none.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, Goal::First, budget)
    }

    /// Finds a solution of the fewest pushes or moves. If a limit runs out, it gives its best
    /// solution and a lower bound.
    pub fn solve_optimally(&self, metric: Metric, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, Goal::Optimal(metric), budget)
    }

    /// Shortens a solution by one measure, and breaks ties by the other. It goes on until a limit
    /// runs out, or without one until gains have become rare. The result is never worse.
    pub fn optimise(
        &self,
        steps: &[Step],
        metric: Metric,
        budget: &Budget,
    ) -> Result<Outcome<Solution>, Fault> {
        let given = self.check(steps)?;
        let meter = &mut Meter::start(budget);
        Ok(Solver::new(self)
            .optimised(&given, metric, meter)
            .holding(meter.peak()))
    }

    /// Seeks an optimum, starting from a solution.
    pub(crate) fn solve_optimally_from(
        &self,
        given: Solution,
        metric: Metric,
        budget: &Budget,
    ) -> Outcome<Solution> {
        let meter = &mut Meter::start(budget);
        Solver::new(self)
            .best(metric, Some(given), meter)
            .holding(meter.peak())
    }

    /// Solves with a chosen engine. Bounds are in pushes, unless the goal is the fewest moves.
    pub fn solve_with(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        if !self.shut_off.is_empty() {
            return Outcome::new(Verdict::Unsolvable, 0, None);
        }
        let meter = &mut Meter::start(budget);
        let solver = Solver::new(self);
        let metric = if let Goal::Optimal(metric) = goal {
            metric
        } else {
            Metric::Pushes
        };
        let outcome = match engine {
            Engine::Default if matches!(goal, Goal::Optimal(_)) => solver.best(metric, None, meter),
            Engine::Default => match solver.any(meter) {
                Ok(Some(solution)) => {
                    let space = Warehouse::new(&solver.board, metric);
                    let length = cost(&solution, metric);
                    Outcome::new(Verdict::Solved(solution), meter.nodes(), None)
                        .bounded(space.estimate(&solver.board.start).into(), Some(length))
                }
                Ok(None) => Outcome::new(Verdict::Unsolvable, meter.nodes(), None),
                Err(limit) => Outcome::new(Verdict::Unknown, meter.nodes(), Some(limit)),
            },
            Engine::Search(method) => solver.by(method, metric, meter),
            Engine::Retrograde => {
                let space = Warehouse::new(&solver.board, Metric::Pushes);
                let outcome =
                    Retrograde::solve(&space, &space.state(solver.board.start.clone()), budget);
                let outcome = outcome.map(|moves| solver.solution_of(moves));
                let lower = outcome.lower_bound.unwrap_or(0);
                let length = outcome
                    .verdict
                    .solution()
                    .map(|solution| cost(solution, metric));
                return outcome.bounded(lower, length);
            }
        };
        outcome.holding(meter.peak())
    }
}
