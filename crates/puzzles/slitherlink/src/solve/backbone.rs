//! The edges on which all solutions agree.

use super::Search;
use super::learning::Learning;
use crate::lattice::{Lit, OPEN};
use crate::local::Neighbourhood;
use crate::{Cell, Drawing, Edge, Mark, Slitherlink, Solution};
use tokeru_core::{Limit, Meter, Rng};

/// Whether no clue counts a side of a cell.
fn is_unseen(puzzle: &Slitherlink, Cell { row, column }: Cell) -> bool {
    let near = [
        (row, column),
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ];
    near.into_iter()
        .all(|(row, column)| puzzle.clue(Cell { row, column }).is_none())
}

/// The marks that hold in every solution; `None` if there is no solution.
///
/// Each edge of a first solution is assumed to be otherwise. That either fails, which proves the
/// edge, or gives another solution, which clears every edge on which the two differ. If the loop
/// can pass round the other side of a cell that no clue sees, that is a solution too, and clears
/// the cell's sides without a search.
pub(crate) fn backbone(puzzle: &Slitherlink, meter: &mut Meter) -> Result<Option<Drawing>, Limit> {
    impatient_backbone(puzzle, u64::MAX, meter)
}

/// The same, but a trial that takes more than `patience` nodes is put off, and the search starts
/// afresh from a random loop. On a sparse board a few trials take a thousand times as long as the
/// rest, and only from some starts.
pub(crate) fn impatient_backbone(
    puzzle: &Slitherlink,
    mut patience: u64,
    meter: &mut Meter,
) -> Result<Option<Drawing>, Limit> {
    super::admit(puzzle, meter)?;
    let mut search = Learning::new(puzzle, Neighbourhood::TwoByTwo);
    if !search.find(None, meter)? {
        return Ok(None);
    }
    let mut forced = search.lattice().drawing();
    let lattice = search.lattice();
    let claim = |(edge, mark)| Lit::new(lattice.edge(edge), mark == Mark::Line);
    let mut claims: Vec<Lit> = forced.marks().map(claim).collect();
    let mut varies = vec![false; lattice.value.len()];
    let mut unseen = Vec::from_iter(
        puzzle
            .cells()
            .enumerate()
            .filter(|&(_, cell)| is_unseen(puzzle, cell)),
    );
    search.reset();
    claims.retain(|lit| search.lattice().value[lit.at()] == OPEN);
    while let Some(&lit) = claims.last() {
        let Some(is_found) = meter.capped(patience, |meter| search.find(Some(!lit), meter))? else {
            search = Learning::new(puzzle, Neighbourhood::TwoByTwo);
            search.prefer(
                &Solution::random(puzzle.width, puzzle.height, &mut Rng::new(0, patience)).inside,
            );
            claims.rotate_right(1);
            patience += patience / 8;
            continue;
        };
        if is_found {
            let lattice = search.lattice();
            let solution = Solution {
                width: puzzle.width,
                inside: lattice.inside(),
            };
            unseen.retain(|&(index, cell)| {
                let sides = Edge::around(cell);
                if sides.iter().all(|&edge| forced.get(edge).is_none()) {
                    return false;
                }
                let is_movable = solution.movable(index).is_some();
                for edge in sides.into_iter().filter(|_| is_movable) {
                    forced.set(edge, None);
                    varies[lattice.edge(edge)] = true;
                }
                !is_movable
            });
            for lit in claims.extract_if(.., |lit| varies[lit.at()] || !lattice.holds(*lit)) {
                forced.set(lattice.edge_at(lit.at()), None);
            }
        } else {
            claims.pop();
        }
        search.reset();
    }
    Ok(Some(forced))
}
