//! The kernel's results in the types that every kind of puzzle has.

use crate::board::Board;
use crate::format::{attempt, record};
use crate::genre::Declaration;
use crate::layer::{Layer, Place, Solution};
use crate::{draw, solve};
use std::ops::ControlFlow;
use tokeru_core::common::{Fault, Judgement};
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, Details, InputError, Message, Scene, Tally, message, words};

pub(crate) fn keys(genre: &Declaration, board: &Board) -> Details {
    Details::of(record::write(genre, board))
}

pub(crate) fn faults(genre: &Declaration, board: &Board, solution: &Solution) -> Vec<Fault> {
    let grid = board.grid();
    if solution.cells.len() != grid.cells() || solution.edges.len() != grid.edges() {
        return vec![Fault::new("size", message!("other-board"))];
    }
    genre.faults(board, solution).told(grid)
}

/// Judges an answer. The genre's rules are asked only once it is well drawn.
pub(crate) fn check(
    genre: &Declaration,
    board: &Board,
    answer: &str,
) -> Result<Judgement, InputError> {
    let grid = board.grid();
    let attempt::Attempt { solution, slips } = attempt::read(genre, board, answer)?;
    let faults = if slips.is_empty() {
        genre.faults(board, &solution)
    } else {
        slips
    };
    let faults = faults.told(grid);
    let mut cells = Vec::from_iter(faults.iter().flat_map(|fault| &fault.at).copied());
    cells.sort_unstable();
    cells.dedup();
    let places = cells.iter().map(|at| grid.cell(at.row - 1, at.column - 1));
    let marks = Vec::from_iter(places.map(|cell| (Place::Cell(cell), Ink::Alert)));
    let draw = || draw::scene(genre, board, Some(&solution), &marks);
    Ok(Judgement::of(faults).showing_if_wrong(draw))
}

pub(crate) fn count(genre: &Declaration, board: &Board, budget: &Budget) -> Tally {
    let mut count: u64 = 0;
    let (nodes, limit) = solve::enumerate(genre, board, budget, &mut |_| {
        count += 1;
        ControlFlow::Continue(())
    });
    Tally::new(count.into(), nodes, limit)
}

fn differing(one: &[u32], other: &[u32]) -> Vec<usize> {
    Vec::from_iter((0..one.len()).filter(|&index| one[index] != other[index]))
}

/// A solution, with the places marked at which another differs from it.
pub(crate) fn present(
    genre: &Declaration,
    board: &Board,
    solution: &Solution,
    other: Option<&Solution>,
) -> (Scene, Message) {
    let Some(other) = other else {
        let scene = draw::scene(genre, board, Some(solution), &[]);
        return (scene, Message::default());
    };
    let grid = board.grid();
    let mut cells = differing(&solution.cells, &other.cells);
    let mut marks = Vec::from_iter(cells.iter().map(|&cell| (Place::Cell(cell), Ink::Alert)));
    // The borders between sizes follow from the cells.
    if genre.layer != Layer::Sizes {
        for edge in differing(&solution.edges, &other.edges) {
            marks.push((Place::Edge(edge), Ink::Alert));
            cells.extend(grid.ends(edge));
        }
    }
    cells.sort_unstable();
    cells.dedup();
    let text = cells.first().map(|&first| {
        let cells = words::cells(cells.len());
        message!("another-differs", cells, first = grid.name(first))
    });
    let scene = draw::scene(genre, board, Some(solution), &marks);
    (scene, text.into())
}
