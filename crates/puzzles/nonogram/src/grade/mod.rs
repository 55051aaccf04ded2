//! Difficulty, by the weakest deductions that solve a puzzle.

mod chain;
pub(crate) mod deduce;
mod hint;
mod lesson;
mod lines;
mod step;

pub use hint::Hint;
pub use step::{Step, Technique};

use crate::{Nonogram, solve};
use schemars::JsonSchema;
use serde::Serialize;
use tokeru_core::{Budget, Level, Limit, Meter, Ungraded};

/// How hard a puzzle is, and what that rests on.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// Easy and medium puzzles yield to line solving, hard ones to suppositions, and expert ones
    /// only to search.
    pub level: Level,
    /// From 1 to 5. Its whole part is the level.
    pub score: f64,
    /// The passes of line solving, each over the rows or the columns, before the first supposition.
    pub passes: usize,
    /// The suppositions that line solving refutes.
    pub suppositions: usize,
    /// The cells that are left to search.
    pub searched: usize,
}

/// The grade of a puzzle that is known to have one solution.
pub(crate) fn of_unique(puzzle: &Nonogram, meter: &mut Meter) -> Result<Grade, Limit> {
    const SOUND: &str = "deductions keep the solution";
    let mut grid = deduce::open_grid(puzzle);
    let passes = deduce::sweep(puzzle, &mut grid, None).expect(SOUND);
    let mut suppositions = 0;
    let mut from = 0;
    while let Some(refuted) = deduce::refutation(puzzle, &grid, from, meter)? {
        suppositions += 1;
        from = refuted.index;
        grid[from] &= !(1 << refuted.colour);
        deduce::sweep(puzzle, &mut grid, Some(from)).expect(SOUND);
    }
    let searched = deduce::open_cells(&grid).len();
    // A larger picture takes more passes without being harder.
    let few = 3 + (puzzle.width() + puzzle.height()) / 6;
    let (level, part, whole) = match (searched, suppositions) {
        (0, 0) if passes <= few => (Level::Easy, passes, few + 1),
        (0, 0) => (Level::Medium, passes - few, passes),
        (0, _) => (Level::Hard, suppositions, suppositions + 10),
        _ => (Level::Expert, searched, grid.len() + 1),
    };
    let score = (100 * (level as usize + 1) + 100 * part / whole) as f64 / 100.0;
    Ok(Grade {
        level,
        score,
        passes,
        suppositions,
        searched,
    })
}

impl Nonogram {
    /// Grades a puzzle that has exactly one solution.
    pub fn grade(&self, budget: &Budget) -> Result<Grade, Ungraded> {
        let meter = &mut Meter::start(budget);
        match solve::solutions(self, None, 2, meter)?.len() {
            0 => Err(Ungraded::Unsolvable),
            1 => Ok(of_unique(self, meter)?),
            _ => Err(Ungraded::Ambiguous),
        }
    }
}
