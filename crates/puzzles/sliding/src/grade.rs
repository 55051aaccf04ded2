//! Grades and hints.

use crate::solve::{best, construct};
use crate::{Direction, Sliding, Solution};
use tokeru_core::{Budget, Level, Limit, Meter};

/// The nodes that go into proving a grade's or a hint's solution optimal.
const EFFORT: u64 = 30_000_000;
/// The fewest moves of a random position, over its Manhattan distance: 1.55 at 3 × 3, 1.43 at 4 × 4
/// and 1.3 at 5 × 5.
const DETOUR: f64 = 1.43;
/// Each level spans this share of a random position's moves.
const LEVEL_SPAN: f64 = 0.35;

/// How hard a position is for its board: its fewest moves, against those of a random position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The level: the whole part of the score.
    pub level: Level,
    /// From 1 to 5.
    pub score: f64,
    /// The fewest moves, or an estimate of them if `solution` is not proved optimal.
    pub moves: usize,
    /// The best solution found.
    pub solution: Solution,
    /// Whether it is proved optimal.
    pub optimal: bool,
}

/// The moves at which a score is reached.
pub(crate) fn moves_for(score: f64, (width, height): (usize, usize)) -> f64 {
    let spread = |side: usize| (side * side - 1) as f64 / (3 * side) as f64;
    (score - 1.0)
        * LEVEL_SPAN
        * DETOUR
        * (width * height - 1) as f64
        * (spread(width) + spread(height))
}

pub(crate) fn estimated_moves(manhattan: usize) -> usize {
    (DETOUR * manhattan as f64).round() as usize
}

/// The grade of a puzzle that can be solved.
pub(crate) fn grade(puzzle: &Sliding, meter: &mut Meter) -> Result<Grade, Limit> {
    // Beyond 4 × 4 a proof is quick or hopeless.
    let cap = if puzzle.tiles.len() <= 16 {
        EFFORT
    } else {
        EFFORT / 10
    };
    let outcome = best(puzzle, Some(cap), meter);
    let solution = outcome
        .verdict
        .solution()
        .filter(|_| outcome.limit.is_none())
        .ok_or(outcome.limit.unwrap_or(Limit::Nodes))?
        .clone();
    let moves = estimated_moves(puzzle.manhattan())
        .clamp(outcome.lower_bound.unwrap_or(0) as usize, solution.len());
    let score = (100.0 * (1.0 + moves as f64 / moves_for(2.0, puzzle.size).max(1.0)))
        .floor()
        .min(499.0)
        / 100.0;
    Ok(Grade {
        level: Level::ALL[score as usize - 1],
        score,
        moves,
        solution,
        optimal: outcome.optimal,
    })
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// This move starts a solution of the fewest moves, of which there are so many.
    Best(Direction, usize),
    /// No optimum is in reach. These moves bring the next tile home, or the last two of a row.
    Stage(Vec<Direction>),
    /// The puzzle is solved.
    Solved,
    /// It cannot be solved.
    Unsolvable,
}

impl Sliding {
    /// The grade; `None` if the puzzle cannot be solved.
    pub fn grade(&self, budget: &Budget) -> Result<Option<Grade>, Limit> {
        self.is_solvable()
            .then(|| grade(self, &mut Meter::start(budget)))
            .transpose()
    }

    /// A shortest solution and true, or else the next stage of a solution and false. `None` if the
    /// puzzle cannot be solved.
    pub(crate) fn plan(&self, budget: &Budget) -> Result<Option<(Vec<Direction>, bool)>, Limit> {
        Ok(match self.grade(budget)? {
            None => None,
            Some(grade) if grade.optimal || grade.solution.is_empty() => {
                Some((grade.solution.0, true))
            }
            Some(_) => Some((construct(self, true, &mut Meter::start(budget))?, false)),
        })
    }

    /// A hint for this position.
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Limit> {
        Ok(match self.plan(budget)? {
            None => Hint::Unsolvable,
            Some((moves, _)) if moves.is_empty() => Hint::Solved,
            Some((moves, true)) => Hint::Best(moves[0], moves.len()),
            Some((moves, false)) => Hint::Stage(moves),
        })
    }
}
