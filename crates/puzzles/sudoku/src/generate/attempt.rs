//! The work on one new puzzle, which digging and the search for a layout's digits share.

use crate::grade::reasoner;
use crate::solve::solutions;
use crate::{Boxes, Solution, Sudoku, rules};
use tokeru_core::{Generated, Level, Limit, Meter, Rng};

pub(super) type NewPuzzle = Generated<Sudoku, Solution>;

pub(super) struct Attempt<'a> {
    pub boxes: Boxes,
    /// The level that is wanted, if any is.
    pub level: Option<Level>,
    pub rng: Rng,
    pub meter: &'a mut Meter,
}

impl Attempt<'_> {
    fn puzzle(&self, cells: &[u8]) -> Sudoku {
        Sudoku::of_cells(self.boxes, cells.into())
    }

    /// Up to `wanted` solutions, or `None` if the solver does not soon settle it.
    pub fn solve(&mut self, cells: &[u8], wanted: usize) -> Result<Option<Vec<Solution>>, Limit> {
        let puzzle = self.puzzle(cells);
        self.meter.capped(20_000, |meter| {
            meter.alone(|meter| solutions(&puzzle, wanted, meter))
        })
    }

    /// The level of a unique puzzle, unless it is harder than is wanted.
    pub fn level_of(&mut self, cells: &[u8], solution: &[u8]) -> Result<Option<Level>, Limit> {
        let ceiling = self.level.unwrap_or(Level::Expert);
        reasoner::level(self.boxes, cells, Some(solution), ceiling, self.meter)
    }

    /// The finished puzzle, if it has the level that is wanted.
    pub fn accept(&self, cells: &[u8], solution: &[u8], level: Option<Level>) -> Option<NewPuzzle> {
        let level = level.filter(|&level| self.level.is_none_or(|wanted| wanted == level))?;
        let puzzle = self.puzzle(cells);
        let solution = rules::verified(&puzzle, solution.into());
        Some(Generated::new(puzzle, solution, level))
    }
}
