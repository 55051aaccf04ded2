//! Why a draft has no solution.

use crate::board::Board;
use crate::genre::Declaration;
use crate::model::{Instance, Model, Selection};
use tokeru_core::{Limit, Meter};

/// A set of rules that takes more nodes than this to refute is not worth showing.
const NODES_A_TRY: u64 = 5_000;

fn plain_model(
    genre: &Declaration,
    board: &Board,
    selection: Selection,
    meter: &mut Meter,
) -> Result<Model, Limit> {
    let mut model = Model::new(board.grid(), Some(selection), meter.clone());
    (genre.model)(board, &mut model);
    meter.spend(board.grid().cells() as u64)?;
    model.limit.map_or(Ok(model), Err)
}

/// A few applications of the rules that already contradict each other, for a draft without a
/// solution. Ever smaller runs of them are left out, as long as the rest still do.
pub(super) fn conflict(
    genre: &Declaration,
    board: &Board,
    meter: &mut Meter,
) -> Result<Vec<Instance>, Limit> {
    let citations = plain_model(genre, board, Selection::ALL, meter)?.citations;
    let instances = citations.map_or(Vec::new(), |citations| citations.instances);
    let mut kept = Vec::from_iter(0..instances.len());
    let mut run = kept.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut start = 0;
        while start < kept.len() {
            let rest = [&kept[..start], &kept[kept.len().min(start + run)..]].concat();
            let mut model = plain_model(genre, board, Selection::Only(rest.clone()), meter)?;
            if meter.capped(NODES_A_TRY, |meter| model.solver.solve(&[], meter))? == Some(false) {
                kept = rest;
            } else {
                start += run;
            }
        }
    }
    Ok(kept
        .into_iter()
        .map(|index| instances[index].clone())
        .collect())
}
