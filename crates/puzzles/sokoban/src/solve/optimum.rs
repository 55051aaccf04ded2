//! The shortest solution that can be found or proved, by one measure and then the other.

use super::board::{Board, Push};
use super::improve::Improver;
use super::space::Warehouse;
use super::{SHORTENING, Solver, cost, shorten};
use crate::Solution;
use tokeru_core::{Limit, Meter, Metric, Outcome, Verdict};
use tokeru_search::Space;

/// The nodes of A* before an optimal search turns to finding an upper bound, and the nodes for
/// that.
const FIRST_TRY: u64 = 20_000;
const UPPER_BOUND: u64 = 500_000;
/// The nodes of each try with which a round must gain nothing, before the breaking of a tie ends,
/// and before an optimiser without a limit does.
const TIE_PATIENCE: u64 = 8000;
const PATIENCE: u64 = 16_000;

type Improve = fn(&Board, Vec<Push>, Metric, [u64; 2], &mut Meter) -> (Vec<Push>, bool);

tokeru_core::part!(pub(crate) IMPROVE: Improve = improve);

fn improve(
    board: &Board,
    pushes: Vec<Push>,
    metric: Metric,
    [floor, patience]: [u64; 2],
    meter: &mut Meter,
) -> (Vec<Push>, bool) {
    let mut improver = Improver::new(board, pushes, metric, floor as u32);
    // A limit that runs out only leaves the solution longer.
    let _ = improver.run(patience, meter);
    (improver.pushes().to_vec(), improver.is_best)
}

impl Solver<'_> {
    /// A solution that is no worse, and whether it is proved best. No solution is below `floor`.
    fn improved(
        &self,
        solution: &Solution,
        metric: Metric,
        floor: u64,
        patience: u64,
        meter: &mut Meter,
    ) -> (Solution, bool) {
        let pushes = self.board.pushes(solution.steps());
        let (pushes, is_best) =
            IMPROVE.get()(&self.board, pushes, metric, [floor, patience], meter);
        (self.solution(&pushes), is_best)
    }

    /// Improves a solution until a limit runs out, or without one until that has become slow.
    pub(super) fn optimised(
        &self,
        given: &Solution,
        metric: Metric,
        meter: &mut Meter,
    ) -> Outcome<Solution> {
        let floor = Warehouse::new(&self.board, metric)
            .estimate(&self.board.start)
            .into();
        let mut start = self.board.pushes(given.steps());
        if metric == Metric::Pushes {
            let _ = meter.capped(SHORTENING, |meter| {
                shorten::shorten(&self.board, &mut start, meter)
            });
        }
        let patience = if meter.is_bounded() {
            u64::MAX
        } else {
            PATIENCE
        };
        let (best, is_best) = self.improved(&self.solution(&start), metric, floor, patience, meter);
        let length = cost(&best, metric);
        let floor = if is_best { length } else { floor };
        Outcome::new(Verdict::Solved(best), meter.nodes(), None).bounded(floor, Some(length))
    }

    /// An optimum, which is then made short by the other measure too.
    pub(super) fn best(
        &self,
        metric: Metric,
        given: Option<Solution>,
        meter: &mut Meter,
    ) -> Outcome<Solution> {
        let mut outcome = self.optimum(metric, given.clone(), meter);
        let found = outcome.verdict.solution().cloned();
        let other = if metric == Metric::Moves {
            Metric::Pushes
        } else {
            Metric::Moves
        };
        let rank = |solution: &Solution| (cost(solution, metric), cost(solution, other));
        let Some(mut best) = given.into_iter().chain(found).min_by_key(rank) else {
            return outcome;
        };
        let floor = outcome.lower_bound.unwrap_or(0);
        if cost(&best, metric) == floor {
            best = self.improved(&best, metric, floor, TIE_PATIENCE, meter).0;
            outcome.limit = None;
        }
        let length = cost(&best, metric);
        outcome.verdict = Verdict::Solved(best);
        outcome.nodes = meter.nodes();
        outcome.bounded(floor, Some(length))
    }

    fn optimum(
        &self,
        metric: Metric,
        given: Option<Solution>,
        meter: &mut Meter,
    ) -> Outcome<Solution> {
        let first = self.capped(metric, FIRST_TRY, meter);
        if first.verdict != Verdict::Unknown
            || first.limit.is_some_and(|limit| limit != Limit::Memory)
        {
            return first;
        }
        let upper = match given {
            Some(given) => Some(given),
            None => match meter.capped(UPPER_BOUND, |meter| self.any(meter)) {
                Ok(Some(None)) => return Outcome::new(Verdict::Unsolvable, meter.nodes(), None),
                found => found.ok().flatten().flatten(),
            },
        };
        let floor = first.lower_bound.unwrap_or(0);
        let upper = upper.map(|upper| {
            let shorter = |meter: &mut Meter| Ok(self.improved(&upper, metric, floor, 0, meter).0);
            meter
                .capped(SHORTENING, shorter)
                .ok()
                .flatten()
                .unwrap_or(upper)
        });
        let length = upper.as_ref().map(|solution| cost(solution, metric));
        let last = if length == first.lower_bound {
            first.clone()
        } else {
            self.a_star(metric, meter)
        };
        if last.verdict != Verdict::Unknown {
            return last;
        }
        let lower = last.lower_bound.max(first.lower_bound).unwrap_or(0);
        let limit = last.limit.filter(|_| length != Some(lower));
        Outcome::new(
            upper.map_or(Verdict::Unknown, Verdict::Solved),
            meter.nodes(),
            limit,
        )
        .bounded(lower, length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::greedy;
    use crate::solve::samples::{best_costs, levels};
    use tokeru_core::Budget;

    #[test]
    fn a_wasteful_solution_is_optimised_to_the_best_by_both_measures() {
        let budget = Budget::unlimited();
        let mut shortened = 0;
        for level in levels(1500) {
            let solver = Solver::new(&level);
            let greedy =
                greedy::new(&solver.board, 1).and_then(|mut all| all.run(9000, usize::MAX));
            let Some(given) = greedy.map(|pushes| solver.solution(&pushes)) else {
                continue;
            };
            for metrics @ [metric, _] in [
                [Metric::Pushes, Metric::Moves],
                [Metric::Moves, Metric::Pushes],
            ] {
                let costs = |solution: &Solution| metrics.map(|one| cost(solution, one) as usize);
                let best = best_costs(&solver.board, metric == Metric::Moves);
                let optimised = level.optimise(given.steps(), metric, &budget).unwrap();
                for outcome in [optimised, level.solve_optimally(metric, &budget)] {
                    assert_eq!(
                        outcome.verdict.solution().map(costs),
                        best,
                        "{:#?}",
                        level.rows()
                    );
                    assert!(outcome.optimal);
                }
                shortened += usize::from(Some(costs(&given)) != best);
            }
        }
        assert!(shortened > 100, "{shortened}");
    }

    /// A stretch with boxes that stay fixed gives legal pushes, and more nodes give no worse ones.
    #[test]
    fn optimising_a_larger_level_gains_with_its_budget() {
        let generator = crate::Generator::new(14, 14, 8).unwrap();
        let level = generator
            .generate(2, 0, &Budget::unlimited())
            .unwrap()
            .puzzle;
        let solver = Solver::new(&level);
        let mut greedy = greedy::new(&solver.board, 0).unwrap();
        let pushes = (0..1000).find_map(|_| greedy.run(800, usize::MAX)).unwrap();
        let given = solver.solution(&pushes);
        let moves = [0, 3000, 100_000].map(|nodes| {
            let budget = Budget::unlimited().with_nodes(nodes);
            let outcome = level
                .optimise(given.steps(), Metric::Moves, &budget)
                .unwrap();
            outcome.verdict.solution().unwrap().moves()
        });
        assert!(
            given.moves() >= moves[0] && moves[0] >= moves[1] && moves[1] > moves[2],
            "{moves:?}"
        );
    }
}
