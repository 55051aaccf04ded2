//! LITS is made from tetrominoes that keep the rules. Each grows into a region, and cells then
//! pass between the regions until the rules leave nothing open.

use super::draft::{self, Draft};
use super::orders::refuse_small;
use crate::lits::{Lits, Piece, REGIONS};
use tokeru_core::{Limit, Message};
use tokeru_pencil::make::{Attempt, Make, Order, Workshop};
use tokeru_pencil::{Board, Regions};

/// Published puzzles have about one region to so many cells.
const CELLS_A_REGION: usize = 7;

impl Make for Lits {
    fn refuse(order: &Order) -> Option<Message> {
        refuse_small(order, [4, 5, 6, 6])
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let pieces = lay_pieces(shop)?;
        if (CELLS_A_REGION + 1) * pieces.len() < grid.cells() {
            return Ok(None);
        }
        let mut labels = vec![None; grid.cells()];
        for (index, piece) in pieces.iter().enumerate() {
            for cell in piece.cells {
                labels[cell] = Some(index);
            }
        }
        let is_shaded = labels.iter().map(Option::is_some).collect();
        while labels.contains(&None) {
            shop.spend(grid.cells() as u64 / 16)?;
            for _ in 0..grid.cells() {
                let [one, other] = grid.ends(shop.rng.below(grid.edges()));
                labels[one] = labels[one].or(labels[other]);
                labels[other] = labels[other].or(labels[one]);
            }
        }
        let mut board = shop.blank();
        board.set_regions(&REGIONS, Regions::of_labels(labels));
        draft::finish(Division { board, is_shaded }, shop)
    }
}

/// Lays pieces that touch the earlier ones, until there are enough or no more fit.
fn lay_pieces(shop: &mut Workshop) -> Result<Vec<Piece>, Limit> {
    let grid = shop.order.grid;
    let from = |first| Piece::all_from(grid, first, |_| true);
    let mut candidates = Vec::from_iter((0..grid.cells()).flat_map(from));
    let mut shapes = vec![None; grid.cells()];
    let mut pieces = Vec::new();
    while pieces.len() < grid.cells().div_ceil(CELLS_A_REGION) {
        shop.spend(candidates.len() as u64 / 16)?;
        shop.rng.shuffle(&mut candidates);
        let fits = |piece: &&Piece| {
            let is_shaded = |cell: &usize| shapes[*cell].is_some() || piece.cells.contains(cell);
            piece.cells.iter().all(|&cell| shapes[cell].is_none())
                && (pieces.is_empty() || piece.beside(grid).any(|cell| shapes[cell].is_some()))
                && piece.beside(grid).all(|at| shapes[at] != Some(piece.shape))
                && !piece.squares(grid).any(|own| own.iter().all(is_shaded))
        };
        // A piece that nestles against the others leaves more room for the rest.
        let contacts = |piece: &&Piece| {
            let around = piece.cells.iter().flat_map(|&cell| grid.around(cell));
            around.filter(|&cell| shapes[cell].is_none()).count()
        };
        let Some(&piece) = candidates.iter().filter(fits).take(4).min_by_key(contacts) else {
            break;
        };
        for cell in piece.cells {
            shapes[cell] = Some(piece.shape);
        }
        pieces.push(piece);
    }
    Ok(pieces)
}

#[derive(Clone)]
struct Division {
    board: Board,
    /// One of its solutions.
    is_shaded: Vec<bool>,
}

impl Draft for Division {
    fn board(&self) -> &Board {
        &self.board
    }

    /// Hands a cell to a neighbouring region, with whatever that cuts off from its own.
    fn change(&mut self, cell: usize, shop: &mut Workshop) -> Result<bool, Limit> {
        let grid = self.board.grid();
        let regions = self.board.regions(&REGIONS);
        let is_foreign = |&next: &usize| regions.parts([cell, next]);
        let foreign = Vec::from_iter(grid.neighbours(cell).filter(is_foreign));
        // Moving a shaded cell takes a search, and seldom leaves a solution.
        if foreign.is_empty() || self.is_shaded[cell] && shop.rng.chance(0.7) {
            return Ok(false);
        }
        let taker = regions.of(foreign[shop.rng.below(foreign.len())]);
        let parts = grid.areas(|other| other != cell && !is_foreign(&other));
        let shaded = |part: &&Vec<usize>| part.iter().filter(|&&at| self.is_shaded[at]).count();
        let Some(kept) = parts.iter().max_by_key(shaded).filter(|own| own.len() >= 4) else {
            return Ok(false);
        };
        let label = |other: usize| {
            let stays = is_foreign(&other) || kept.contains(&other);
            if stays { regions.of(other) } else { taker }
        };
        let regions = Regions::of_labels((0..grid.cells()).map(label));
        self.board.set_regions(&REGIONS, regions);
        if self.is_shaded[cell] {
            let Some(solution) = shop.random_solution(&self.board, 0.5)? else {
                return Ok(false);
            };
            self.is_shaded = (0..grid.cells()).map(|at| solution.has(at)).collect();
        }
        Ok(true)
    }

    /// Regions that are a bare tetromino, beyond one in five, and those that sprawl.
    fn blemishes(&self) -> usize {
        let sizes = self.board.regions(&REGIONS).all().iter().map(Vec::len);
        let bare = sizes.clone().filter(|&size| size == 4).count();
        let sprawl = sizes.clone().map(|size| size.saturating_sub(16));
        bare.saturating_sub(sizes.len().div_ceil(5)) + sprawl.sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_side};
    use tokeru_core::Level;

    #[test]
    fn puzzles_are_made_to_order() {
        for level in [Level::Easy, Level::Medium] {
            assert_makes::<Lits>(&of_side(6), level, &REGIONS);
        }
        assert_refuses::<Lits>(&of_side(3), "at least 5");
    }
}
