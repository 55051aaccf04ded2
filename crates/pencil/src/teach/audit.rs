//! Holds hints to their word.

use super::deduction::{Argument, Deduction};
use super::reasoner::Reasoner;
use super::teacher::Teacher;
use super::verbs::written;
use super::words::Narrator;
use crate::board::Board;
use crate::genre::Declaration;
use crate::layer::Solution;
use crate::marks::Marks;
use crate::model::{Lit, Selection};
use tokeru_core::{Budget, Limit, Meter};

/// Whether a search finds the conclusions forced by the cited rules and marks, with no other.
fn follows(
    genre: &Declaration,
    board: &Board,
    deduction: &Deduction,
    meter: &mut Meter,
) -> Result<bool, Limit> {
    let grounds = &deduction.grounds;
    let mut cited = [&grounds.rules[..], &grounds.obvious].concat();
    cited.sort_unstable();
    let solver = &mut Reasoner::new(genre, board, Selection::Only(cited), meter)?
        .model
        .solver;
    let is_consistent = solver.solve(&grounds.premises, meter)?;
    let denials: Vec<Lit> = deduction.conclusions.iter().map(|&lit| !lit).collect();
    solver.clause(&denials);
    Ok(is_consistent && !solver.solve(&grounds.premises, meter)?)
}

/// Follows hints from an empty board, each found from the marks alone, and returns the marks.
///
/// # Panics
///
/// If a hint does not follow from what it cites, or adds nothing.
pub(crate) fn audit(
    genre: &Declaration,
    board: &Board,
    solution: &Solution,
    is_unique: bool,
) -> Result<Marks, Limit> {
    let meter = &mut Meter::start(&Budget::unlimited());
    let mut marks = Marks::empty(board.grid());
    loop {
        let mut teacher = Teacher::new(genre, board, &marks, solution, is_unique, meter)?;
        let Some(deduction) = teacher.next(meter)? else {
            return Ok(marks);
        };
        let narrator = Narrator {
            teacher: &teacher,
            grid: board.grid(),
            layer: genre.layer,
        };
        let stages = narrator.stages(&deduction);
        let is_search = matches!(deduction.argument, Argument::Search);
        assert!(
            is_search || follows(genre, board, &deduction, meter)?,
            "unfounded: {stages:?}"
        );
        assert!(
            deduction
                .grounds
                .premises
                .iter()
                .all(|&lit| teacher.is_written(lit))
        );
        let after = written(&narrator, &deduction, &marks);
        assert_ne!(after, marks, "nothing new: {stages:?}");
        marks = after;
    }
}
