//! The choice of a method, and what all methods share.

use crate::depth_first::{Bounds, Dive};
use crate::{DEAD_END, Space, beam, best_first, breadth_first, deepening, sampling};
use tokeru_core::{Budget, Limit, Meter, Outcome, Verdict};

/// A way to search. All but sampling and beam search are complete: they can prove that there is no solution.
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
    /// Harvey and Ginsberg's limited discrepancy search: paths that leave the estimate's advice ever more often.
    LimitedDiscrepancy,
    /// Breadth first, keeping only so many of the best states at each depth.
    Beam(usize),
}

/// A search that is under way: its budget, and what it has found out so far.
pub(crate) struct Run<'a> {
    pub meter: &'a mut Meter,
    /// No solution costs less.
    pub lower_bound: u32,
}

/// The moves to a goal; `None` if the search has run out of states.
pub(crate) type Found<S> = Result<Option<Vec<<S as Space>::Move>>, Limit>;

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
        let (mut run, estimate) = (
            Run {
                meter,
                lower_bound: 0,
            },
            space.estimate(start),
        );
        run.lower_bound = if S::IS_ADMISSIBLE && estimate != DEAD_END {
            estimate
        } else {
            0
        };
        let found = run.meter.poll().and_then(|()| {
            if estimate == DEAD_END {
                Ok(None)
            } else {
                self.find(space, start, &mut run)
            }
        });
        let cost = found
            .as_ref()
            .ok()
            .and_then(Option::as_ref)
            .map(|path| path.iter().map(|&step| u64::from(space.cost(step))).sum());
        let (verdict, limit) = match found {
            Ok(Some(path)) => (Verdict::Solved(path), None),
            Ok(None)
                if estimate == DEAD_END
                    || !matches!(self, Method::IterativeSampling(_) | Method::Beam(_)) =>
            {
                (Verdict::Unsolvable, None)
            }
            ended => (Verdict::Unknown, ended.err()),
        };
        Outcome::new(verdict, run.meter.nodes(), limit)
            .bounded(run.lower_bound.into(), cost)
            .holding(run.meter.peak())
    }

    fn find<S: Space>(self, space: &S, start: &S::State, run: &mut Run) -> Found<S> {
        match self {
            Method::DepthFirst => Dive::new(space, false).run(start, Bounds::NONE, run),
            Method::DepthFirstTable => Dive::new(space, true).run(start, Bounds::NONE, run),
            Method::BreadthFirst => breadth_first::search(space, start, u32::MAX, run),
            Method::IterativeDeepening => deepening::search::<S, false>(space, start, run),
            Method::BreadthThenDepth(depth) => breadth_first::search(space, start, depth, run),
            Method::Greedy => best_first::search(space, start, [0, 1], run),
            Method::AStar => best_first::search(space, start, [1, 1], run),
            Method::WeightedAStar(weight) => best_first::search(space, start, [1, weight], run),
            Method::IdaStar => deepening::search::<S, true>(space, start, run),
            Method::IterativeSampling(seed) => sampling::search(space, start, seed, run),
            Method::LimitedDiscrepancy => Dive::new(space, false).discrepancies(start, run),
            Method::Beam(width) => beam::search(space, start, width.max(1), run),
        }
    }
}
