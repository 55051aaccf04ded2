//! Fillomino is made from a pattern of givens, under which a few regions at a time are grown anew.

use super::orders::{any_of, orbit_of, random_pattern, refuse_small};
use super::revise::revise;
use super::revise::{Aim, Draft};
use crate::fillomino::{Fillomino, GIVENS};
use tokeru_core::{Level, Message, PuzzleOption, Symmetry, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{Board, Grid};

/// The sizes that regions try to reach. Many stop short, and so small ones are common enough.
const SIZES: [u32; 14] = [2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9];

impl Make for Fillomino {
    const USUAL_SYMMETRY: Symmetry = Symmetry::Rotate180;
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        match order.layout {
            None | Some(Layout::Clues(_)) => refuse_small(order, [2, 3, 4, 5]),
            Some(_) => Some(message!("fillomino-layout")),
        }
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let orbits = shop.order.orbits.clone();
        // In published puzzles a little over a third of the cells are given.
        let share = if shop.order.level == Level::Easy {
            0.4
        } else {
            0.35
        };
        let is_given = match &shop.order.layout {
            Some(Layout::Clues(givens)) => givens.clone(),
            _ => random_pattern(shop, &orbits, share),
        };
        let mut filling = Filling {
            grid,
            orbits: &orbits,
            is_given,
            sizes: vec![0; grid.cells()],
        };
        shop.spend(10 * grid.cells() as u64)?;
        if !filling.fill(shop, Vec::from_iter(0..grid.cells())) {
            return Ok(None);
        }
        match revise(shop, filling)? {
            Some(board) if shop.order.layout.is_none() => thin(shop, board, orbits, share),
            revised => Ok(revised),
        }
    }
}

/// Revising adds givens. This takes spare ones away again, down to a share of the cells.
fn thin(shop: &mut Workshop, mut board: Board, mut orbits: Vec<Vec<usize>>, share: f64) -> Attempt {
    shop.rng.shuffle(&mut orbits);
    for orbit in orbits {
        if board.count(&GIVENS) as f64 <= share * board.grid().cells() as f64 {
            break;
        }
        let mut thinner = board.clone();
        for cell in orbit {
            thinner.clues_mut(&GIVENS)[cell] = None;
        }
        if thinner != board && shop.is_solved(&thinner)? {
            board = thinner;
        }
    }
    Ok(Some(board))
}

#[derive(Clone)]
struct Filling<'a> {
    grid: Grid,
    orbits: &'a [Vec<usize>],
    is_given: Vec<bool>,
    /// The size of each cell's region, or 0 while it has none.
    sizes: Vec<u32>,
}

impl Filling<'_> {
    /// Takes away the region of a cell, and returns its cells.
    fn clear(&mut self, cell: usize) -> Vec<usize> {
        let size = std::mem::take(&mut self.sizes[cell]);
        let mut region = vec![cell];
        let mut visited = 0;
        while size > 0 && visited < region.len() {
            for next in self.grid.neighbours(region[visited]) {
                if self.sizes[next] == size {
                    self.sizes[next] = 0;
                    region.push(next);
                }
            }
            visited += 1;
        }
        region
    }

    /// Grows a random region from an empty cell. It ends at the last size that no neighbour has.
    fn grow(&mut self, shop: &mut Workshop, seed: usize) -> bool {
        let grid = self.grid;
        let mut region = vec![seed];
        for _ in 1..SIZES[shop.rng.below(SIZES.len())] {
            let rim = region.iter().flat_map(|&cell| grid.neighbours(cell));
            let empty = rim.filter(|&cell| self.sizes[cell] == 0 && !region.contains(&cell));
            let next = any_of(shop, empty);
            region.extend(next);
        }
        while !region.is_empty() {
            let size = region.len() as u32;
            let mut rim = region.iter().flat_map(|&cell| grid.neighbours(cell));
            if rim.all(|cell| self.sizes[cell] != size) {
                region.iter().for_each(|&cell| self.sizes[cell] = size);
                return true;
            }
            region.pop();
        }
        false
    }

    /// Fills the empty cells, from the givens first. Where nothing fits, a neighbour makes way.
    fn fill(&mut self, shop: &mut Workshop, mut empty: Vec<usize>) -> bool {
        shop.rng.shuffle(&mut empty);
        empty.sort_by_key(|&cell| self.is_given[cell]);
        for _ in 0..20 * empty.len() {
            let Some(cell) = empty.pop() else {
                return true;
            };
            if self.sizes[cell] == 0 && !self.grow(shop, cell) {
                if let Some(next) = any_of(shop, self.grid.neighbours(cell)) {
                    empty.extend(self.clear(next));
                }
                empty.push(cell);
            }
        }
        false
    }

    fn give(&mut self, cell: usize, is_given: bool) {
        for &other in orbit_of(self.orbits, cell) {
            self.is_given[other] = is_given;
        }
    }
}

impl Draft for Filling<'_> {
    type Genre = Fillomino;

    fn board(&self, shop: &Workshop) -> Board {
        let mut board = shop.blank();
        for (cell, given) in board.clues_mut(&GIVENS).iter_mut().enumerate() {
            *given = self.is_given[cell].then_some(self.sizes[cell]);
        }
        board
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, aim: Aim) -> bool {
        let grid = self.grid;
        if shop.order.layout.is_none() && shop.rng.chance(0.4) {
            if self.is_given[near] {
                self.give(near, false);
                return aim == Aim::Harden;
            }
            let givens = grid.around(near).filter(|&cell| self.is_given[cell]);
            if let Some(given) = any_of(shop, givens)
                && (aim == Aim::Harden || shop.rng.chance(0.95))
            {
                self.give(given, false);
            }
            self.give(near, true);
            return true;
        }
        let mut empty = self.clear(near);
        for cell in grid.around(near) {
            if shop.rng.chance(0.3) {
                empty.extend(self.clear(cell));
            }
        }
        self.fill(shop, empty)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};

    #[test]
    fn puzzles_are_made_to_order() {
        let board = assert_makes::<Fillomino>(&of_side(6), Level::Medium, &GIVENS);
        let pattern = Vec::from_iter(board.clues(&GIVENS).iter().map(Option::is_some));
        assert!(pattern.iter().eq(pattern.iter().rev()));
        assert_makes::<Fillomino>(&of_layout("#.#. .#.# ##.. ..##"), Level::Easy, &GIVENS);
        assert_refuses::<Fillomino>(&of_layout("aab aab ccb"), "# for each given");
    }
}
