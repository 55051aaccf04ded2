//! Difficulty: the pushes, how often they change boxes, and how hard they are to find.

use crate::solve::Solver;
use crate::{Sokoban, Solution};
use tokeru_core::{Budget, Level, Limit, Meter, Metric, Verdict};

/// The positions that A* may generate before a level is taken to be beyond it.
pub(crate) const MOST_EFFORT: u64 = 200_000;
/// The nodes that the default engine then gets if the budget sets no limit.
const PATIENCE: u64 = 1_000_000;

/// How hard a level is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The level: the whole part of the score.
    pub level: Level,
    /// From 1 to 5.
    pub score: f64,
    /// The solution that was measured.
    pub solution: Solution,
    /// Whether it has the fewest pushes.
    pub optimal: bool,
    /// The positions that A* generated, and those of the default engine if that did not finish.
    pub effort: u64,
}

/// Each doubling of the effort counts as much as six pushes, or three changes of box.
pub(crate) fn score(pushes: usize, box_changes: usize, effort: u64) -> f64 {
    let sum =
        0.21 * (1.0 + effort as f64).log2() + 0.035 * pushes as f64 + 0.07 * box_changes as f64;
    // From 4 on it rises ever more slowly, so that large levels are still told apart.
    let score = if sum < 4.0 {
        sum.max(1.0)
    } else {
        5.0 - 4.0 / sum
    };
    (100.0 * score).floor() / 100.0
}

pub(crate) fn grade(level: &Sokoban, meter: &mut Meter) -> Result<Option<Grade>, Limit> {
    if !level.shut_off.is_empty() {
        return Ok(None);
    }
    let solver = Solver::new(level);
    let before = meter.nodes();
    let outcome = solver.capped(Metric::Pushes, MOST_EFFORT, meter);
    let found = match (outcome.verdict, outcome.limit) {
        (Verdict::Solved(solution), _) => Some(solution),
        (_, Some(limit)) => return Err(limit),
        (Verdict::Unsolvable, _) => None,
        _ => {
            let nodes = if meter.is_bounded() {
                u64::MAX
            } else {
                PATIENCE
            };
            meter
                .capped(nodes, |meter| solver.any(meter))?
                .ok_or(Limit::Nodes)?
        }
    };
    Ok(found.map(|solution| {
        let effort = meter.nodes() - before;
        let score = score(solution.pushes(), solution.box_changes, effort);
        Grade {
            level: Level::ALL[score as usize - 1],
            score,
            solution,
            optimal: outcome.optimal,
            effort,
        }
    }))
}

impl Sokoban {
    /// The grade; `None` if the level cannot be solved.
    pub fn grade(&self, budget: &Budget) -> Result<Option<Grade>, Limit> {
        grade(self, &mut Meter::start(budget))
    }
}
