//! The search for a second solution near the first.
//!
//! Where a large puzzle is ambiguous, two of its solutions mostly differ in one part of the board.
//! So the search of the whole board takes turns with searches of random windows, outside which the
//! first solution is kept. Windows grow while they are quickly settled, and shrink when they are
//! not. Only the search of the whole board can show that there is no second solution.

use crate::layer::Place;
use crate::model::{Lit, Model};
use std::ops::Range;
use tokeru_core::{Limit, Rng};

/// The conflicts of the whole board's first turn. Each turn is half as long again as the last.
const FIRST_TURN: u64 = 2000;
/// The conflicts after which a window is given up.
const CONFLICTS_A_WINDOW: u64 = 1500;
/// On a board of so many cells, the windows have turns as long as the whole board's. On a larger
/// one, whose search is less likely to end, theirs are longer.
const CELLS_FOR_EQUAL_TURNS: u64 = 1200;
/// Keeping so many literals takes about as long as a conflict.
const KEPT_A_CONFLICT: u64 = 200;

/// A first solution, and how far the search around it has come.
pub(crate) struct Nearby {
    /// The answer's literals as they are in the solution, each with the cells of its place.
    first: Vec<([usize; 2], Lit)>,
    /// The usual side of a window.
    side: f64,
    rng: Rng,
}

impl Nearby {
    /// Notes the solution on a model's trail.
    pub fn new(model: &Model) -> Self {
        let trail = model.solver.trail();
        let cells = |place| match place {
            Place::Cell(cell) => [cell, cell],
            Place::Edge(edge) => model.grid().ends(edge),
        };
        let choices = model.choices.iter();
        let first = choices.map(|choice| {
            (
                cells(choice.place),
                choice.lit.is(trail.is_true(choice.lit)),
            )
        });
        Self {
            first: first.collect(),
            side: 8.0,
            rng: Rng::new(0, 0),
        }
    }

    /// Whether the model has a solution once the first is excluded. If so, it is on the trail.
    pub fn solve(mut self, model: &mut Model) -> Result<bool, Limit> {
        let cells = model.grid().cells() as u64;
        let mut turn = FIRST_TURN;
        // What the windows may still spend, which is negative if they have overdrawn.
        let mut credit = 0;
        loop {
            if let Some(is_found) = model.solver.solve_within(turn, &[], &mut model.meter)? {
                return Ok(is_found);
            }
            credit += (turn * cells / CELLS_FOR_EQUAL_TURNS) as i64;
            while credit > 0 {
                let start = model.solver.conflicts();
                if self.search_window(model)? {
                    return Ok(true);
                }
                let keeping = 1 + self.first.len() as u64 / KEPT_A_CONFLICT;
                credit -= (model.solver.conflicts() - start + keeping) as i64;
            }
            turn += turn / 2;
        }
    }

    /// A stretch of a board's rows or columns. Those at the rim are not drawn more seldom.
    fn stretch(&mut self, length: f64, whole: usize) -> Range<usize> {
        let length = (length as usize).clamp(1, whole);
        let middle = self.rng.below(whole + 1);
        let start = middle.saturating_sub(length / 2).min(whole - length);
        start..start + length
    }

    fn search_window(&mut self, model: &mut Model) -> Result<bool, Limit> {
        let grid = model.grid();
        let shape = 0.7 + self.rng.below(60) as f64 / 100.0;
        let columns = self.stretch(self.side * shape, grid.width);
        let rows = self.stretch(self.side * self.side / columns.len() as f64, grid.height);
        let is_inside = |cell: usize| {
            let (row, column) = grid.at(cell);
            rows.contains(&row) && columns.contains(&column)
        };
        let solver = &mut model.solver;
        let keeps = solver.variable();
        for &(cells, lit) in &self.first {
            if !cells.into_iter().all(is_inside) {
                solver.clause(&[!keeps, lit]);
            }
        }
        model.meter.poll()?;
        match solver.solve_within(CONFLICTS_A_WINDOW, &[keeps], &mut model.meter)? {
            Some(true) => return Ok(true),
            Some(false) => self.side = (self.side * 1.04).min(grid.cells() as f64),
            None => self.side /= 1.08,
        }
        solver.clause(&[!keeps]);
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use tokeru_core::{Budget, Meter};

    /// A board that may be blank or, if the pigeons fit their holes, have one cell shaded. The
    /// blank solution has been found and excluded.
    fn after_the_first(pigeons: usize, holes: usize) -> (Model, Nearby, Lit) {
        let grid = Grid {
            width: 30,
            height: 30,
        };
        let mut model = Model::new(grid, None, Meter::start(&Budget::unlimited()));
        let cell = grid.cell(20, 9);
        let shaded = model.cells(|other| other == cell)[cell];
        let seats = Vec::from_iter((0..pigeons * holes).map(|_| model.variable()));
        for own in seats.chunks(holes) {
            model.clause(&[own, &[!shaded]].concat());
        }
        for hole in 0..holes {
            model.at_most(
                &Vec::from_iter(seats[hole..].iter().copied().step_by(holes)),
                1,
            );
        }
        assert_eq!(model.solver.solve(&[!shaded], &mut model.meter), Ok(true));
        let nearby = Nearby::new(&model);
        model.solver.exclude(&[shaded]);
        (model, nearby, shaded)
    }

    #[test]
    fn windows_move_until_one_holds_the_difference() {
        let (mut model, mut nearby, shaded) = after_the_first(3, 3);
        assert!((0..100).any(|_| nearby.search_window(&mut model) == Ok(true)));
        assert!(model.solver.trail().is_true(shaded));
    }

    #[test]
    fn a_long_proof_ends_in_spite_of_the_turns() {
        let (mut model, nearby, _) = after_the_first(8, 7);
        assert_eq!(nearby.solve(&mut model), Ok(false));
        assert!(model.solver.conflicts() > FIRST_TURN);
    }
}
