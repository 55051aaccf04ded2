//! The choice of a method.

use crate::best_first::Weights;
use crate::depth_first::{Bounds, DepthFirst};
use crate::run::{Found, Run, cost_of};
use crate::{DEAD_END, Space, beam, best_first, breadth_first, deepening, sampling};
use tokeru_core::{Budget, Meter, Outcome, Verdict};

/// A way to search. All but sampling and beam search are complete: they can prove that there is no
/// solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Depth first, remembering only the path.
    DepthFirst,
    /// Depth first, with a transposition table.
    DepthFirstTable,
    /// Breadth first. It is optimal.
    BreadthFirst,
    /// Depth first to an ever greater depth. It is optimal.
    IterativeDeepening,
    /// Breadth first to this depth, and then depth first from each state there.
    BreadthThenDepth(u32),
    /// Always the state with the least estimate.
    Greedy,
    /// A*. It is optimal.
    AStar,
    /// A* with the estimate multiplied by this.
    WeightedAStar(u32),
    /// Korf's IDA*. It is optimal.
    IdaStar,
    /// Langley's iterative sampling: random walks from this seed.
    IterativeSampling(u64),
    /// Harvey and Ginsberg's limited discrepancy search: paths that leave the estimate's advice
    /// ever more often.
    LimitedDiscrepancy,
    /// Breadth first, keeping only so many of the best states at each depth.
    Beam(usize),
}

impl Method {
    /// The methods by their names on the command line.
    pub const NAMED: [(&'static str, Method); 11] = [
        ("dfs", Method::DepthFirst),
        ("dfs-table", Method::DepthFirstTable),
        ("bfs", Method::BreadthFirst),
        ("deepening", Method::IterativeDeepening),
        ("bfs-dfs", Method::BreadthThenDepth(10)),
        ("greedy", Method::Greedy),
        ("astar", Method::AStar),
        ("idastar", Method::IdaStar),
        ("sampling", Method::IterativeSampling(0)),
        ("discrepancy", Method::LimitedDiscrepancy),
        ("beam", Method::Beam(1000)),
    ];

    /// Searches from `start`. A node is a state that is generated.
    pub fn solve<S: Space>(
        self,
        space: &S,
        start: &S::State,
        budget: &Budget,
    ) -> Outcome<Vec<S::Move>> {
        self.search(space, start, &mut Meter::start(budget))
    }

    /// The same, within a budget that is partly spent.
    #[doc(hidden)]
    pub fn search<S: Space>(
        self,
        space: &S,
        start: &S::State,
        meter: &mut Meter,
    ) -> Outcome<Vec<S::Move>> {
        let mut run = Run::new(meter);
        let estimate = space.estimate(start);
        run.check_estimate(space, start, estimate);
        let is_dead_end = estimate == DEAD_END && !run.saw_overestimate;
        if estimate != DEAD_END {
            run.raise_estimated(estimate);
        }
        let found = match run.meter.poll() {
            Err(limit) => Err(limit),
            Ok(()) if is_dead_end => Ok(None),
            Ok(()) => self.find(space, start, &mut run),
        };
        // A goal that was taken for a dead end leaves a search without states, and proves nothing.
        let is_exhaustive = is_dead_end || (self.is_complete() && !run.saw_overestimate);
        let limit = found.as_ref().err().copied();
        let mut cost = None;
        let verdict = match found {
            Ok(Some(path)) => {
                run.check_solution(space, start, &path);
                cost = Some(cost_of(space, &path));
                Verdict::Solved(path)
            }
            Ok(None) if is_exhaustive => Verdict::Unsolvable,
            Ok(None) | Err(_) => Verdict::Unknown,
        };
        let outcome = Outcome::new(verdict, run.meter.nodes(), limit);
        outcome
            .bounded(run.lower_bound::<S>().into(), cost)
            .holding(run.meter.peak())
    }

    /// Whether running out of states proves that there is no solution.
    fn is_complete(self) -> bool {
        !matches!(self, Method::IterativeSampling(_) | Method::Beam(_))
    }

    fn find<S: Space>(self, space: &S, start: &S::State, run: &mut Run) -> Found<S> {
        match self {
            Method::DepthFirst => DepthFirst::new(space, false).run(start, Bounds::NONE, run),
            Method::DepthFirstTable => DepthFirst::new(space, true).run(start, Bounds::NONE, run),
            Method::BreadthFirst => breadth_first::search(space, start, u32::MAX, run),
            Method::IterativeDeepening => deepening::search::<S, false>(space, start, run),
            Method::BreadthThenDepth(depth) => breadth_first::search(space, start, depth, run),
            Method::Greedy => best_first::search(space, start, Weights::GREEDY, run),
            Method::AStar => best_first::search(space, start, Weights::A_STAR, run),
            Method::WeightedAStar(weight) => {
                best_first::search(space, start, Weights::weighted(weight), run)
            }
            Method::IdaStar => deepening::search::<S, true>(space, start, run),
            Method::IterativeSampling(seed) => sampling::search(space, start, seed, run),
            Method::LimitedDiscrepancy => DepthFirst::new(space, false).discrepancies(start, run),
            Method::Beam(width) => beam::search(space, start, width.max(1), run),
        }
    }
}
