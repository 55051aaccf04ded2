//! What all of a draft's solutions have in common.

use crate::board::Board;
use crate::genre::Declaration;
use crate::layer::{Layer, Place, Solution};
use crate::marks::Marks;
use crate::model::{Choice, Model};
use tokeru_core::{Limit, Meter};

/// The places at which solutions differ. Each literal that no solution has yet denied is denied in
/// turn, and the search either finds a solution without it or proves it forced.
pub(crate) fn open_places(
    genre: &Declaration,
    board: &Board,
    meter: &mut Meter,
) -> Result<Vec<Place>, Limit> {
    let mut model = Model::new(board.grid(), None, meter.clone());
    (genre.model)(board, &mut model);
    model.limit.map_or(Ok(()), Err)?;
    let solver = &mut model.solver;
    let mut open = Vec::new();
    if !solver.solve(&[], meter)? {
        return Ok(open);
    }
    let as_found = |choice: &Choice| {
        (
            choice.place,
            choice.lit.is(solver.trail().is_true(choice.lit)),
        )
    };
    let mut undenied = Vec::from_iter(model.choices.iter().map(as_found));
    while let Some(&(_, lit)) = undenied.last() {
        if solver.solve(&[!lit], meter)? {
            let denied = undenied.extract_if(.., |own| solver.trail().is_false(own.1));
            open.extend(denied.map(|(place, _)| place));
        } else {
            solver.clause(&[lit]);
            undenied.pop();
        }
    }
    open.sort_unstable();
    open.dedup();
    Ok(open)
}

/// One solution's marks, without those that are open.
pub(crate) fn forced(
    genre: &Declaration,
    board: &Board,
    solution: &Solution,
    open: &[Place],
) -> Marks {
    let grid = board.grid();
    let mut marks = Marks::printed(solution);
    for &place in open {
        *marks.at_mut(place) = None;
    }
    // A size is certain only if its whole region is.
    if genre.layer == Layer::Sizes {
        let open_cells = grid.cells_of(open);
        for region in grid.groups(|edge| !solution.has_edge(edge)) {
            if region
                .iter()
                .any(|cell| open_cells.binary_search(cell).is_ok())
            {
                region.into_iter().for_each(|cell| marks.cells[cell] = None);
            }
        }
    }
    marks
}
