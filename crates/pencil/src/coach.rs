//! Hints, explanations, grades and help for setters, for the puzzles of every genre.

use crate::genre::{Declaration, Genre};
use crate::layer::Solution;
use crate::marks::Marks;
use crate::puzzle::Pencil;
use crate::{assist, teach};
use tokeru_core::common::{Grade, Hint, Step, Unanswered};
use tokeru_core::{Assist, Budget, Explain, Grading, Hinting, InputError, Limit, Report};

impl<G: Genre> Hinting for Pencil<G> {
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        let board = self.board();
        teach::hint(&Declaration::of::<G>(), board, &board.progress(), budget)
    }
}

impl<G: Genre> Explain for Pencil<G> {
    fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        teach::explain(&Declaration::of::<G>(), self.board(), budget)
    }
}

impl<G: Genre> Grading for Pencil<G> {
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered> {
        teach::grade(&Declaration::of::<G>(), self.board(), budget)
    }
}

impl<G: Genre> Assist for Pencil<G> {
    fn assist(&self, budget: &Budget) -> Result<Report, InputError> {
        Ok(assist::assist(
            &Declaration::of::<G>(),
            self.board(),
            budget,
        ))
    }
}

impl<G: Genre> Pencil<G> {
    /// For tests: follows hints from an empty board towards a solution, and returns the marks.
    ///
    /// # Panics
    ///
    /// If a hint does not follow from the rules and the marks that it cites, with no others.
    pub fn audit_hints(&self, solution: &Solution, is_unique: bool) -> Marks {
        let marks = teach::audit(&Declaration::of::<G>(), self.board(), solution, is_unique);
        marks.expect("the budget has no limit")
    }
}
