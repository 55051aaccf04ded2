//! Tents is made from random pairs of a tent and a tree, which are then moved about.

use super::orders::{any_of, refuse_small};
use super::revise::{Aim, Draft, revise};
use crate::tents::{COLUMNS, ROWS, TREES, Tents, pair_off};
use tokeru_core::{Message, PuzzleOption, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, Workshop};
use tokeru_pencil::{Board, Grid, Solution};

/// As in published puzzles, there is a tree for so many cells, if the tents have room.
const CELLS_A_TREE: usize = 5;

impl Make for Tents {
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        match order.layout {
            None | Some(Layout::Clues(_)) => refuse_small(order, [2, 5, 6, 7]),
            Some(_) => Some(message!("tents-layout")),
        }
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let mut camp = Camp {
            grid,
            partners: vec![None; grid.cells()],
            is_tent: vec![false; grid.cells()],
        };
        if let Some(Layout::Clues(trees)) = &shop.order.layout {
            let mut board = shop.blank();
            for (clue, &is_tree) in board.clues_mut(&TREES).iter_mut().zip(trees) {
                *clue = is_tree.then_some(0);
            }
            let Some(solution) = shop.random_solution(&board, 0.5)? else {
                return Ok(None);
            };
            camp.is_tent = (0..grid.cells()).map(|cell| solution.has(cell)).collect();
            camp.partners = pair_off(&board, |cell| trees[cell], |cell| solution.has(cell));
        } else {
            let mut cells = Vec::from_iter(0..grid.cells());
            shop.rng.shuffle(&mut cells);
            let pitched = cells.into_iter().filter(|&cell| camp.pitch(shop, cell));
            if pitched.take(grid.cells().div_ceil(CELLS_A_TREE)).count() == 0 {
                return Ok(None);
            }
        }
        let Some(board) = revise(shop, camp)? else {
            return Ok(None);
        };
        let verdict = shop.solve(&board)?;
        let is_clear = verdict
            .solution()
            .is_some_and(|tents| has_one_pairing(&board, tents));
        Ok(is_clear.then_some(board))
    }
}

/// Whether each tent can belong to only one tree. The rules do not ask for that, but a player who
/// draws the pairs expects it. It holds exactly if trees with one tent left can be taken away with
/// that tent until none remains.
fn has_one_pairing(board: &Board, solution: &Solution) -> bool {
    let mut is_free = Vec::from_iter((0..board.grid().cells()).map(|cell| solution.has(cell)));
    let mut trees = Vec::from_iter(board.given(&TREES).map(|(tree, _)| tree));
    loop {
        let before = trees.len();
        trees.retain(|&tree| {
            let tents = Vec::from_iter(board.grid().neighbours(tree).filter(|&cell| is_free[cell]));
            if let [only] = tents[..] {
                is_free[only] = false;
            }
            tents.len() != 1
        });
        if trees.len() == before {
            return trees.is_empty();
        }
    }
}

#[derive(Clone)]
struct Camp {
    grid: Grid,
    /// The tree of each tent, and the tent of each tree.
    partners: Vec<Option<usize>>,
    is_tent: Vec<bool>,
}

impl Camp {
    fn has_room(&self, tent: usize) -> bool {
        self.partners[tent].is_none() && !self.grid.around(tent).any(|cell| self.is_tent[cell])
    }

    fn pair(&mut self, tent: usize, tree: usize) {
        self.partners[tent] = Some(tree);
        self.partners[tree] = Some(tent);
        self.is_tent[tent] = true;
    }

    /// Pitches a tent and plants a tree for it, if both have room.
    fn pitch(&mut self, shop: &mut Workshop, tent: usize) -> bool {
        if !self.has_room(tent) {
            return false;
        }
        let sides = self.grid.neighbours(tent);
        let tree = any_of(shop, sides.filter(|&cell| self.partners[cell].is_none()));
        tree.inspect(|&tree| self.pair(tent, tree)).is_some()
    }

    /// Takes a tent and its tree away, and returns the tree's cell.
    fn strike(&mut self, tent: usize) -> Option<usize> {
        let tree = self.partners[tent].take()?;
        self.partners[tree] = None;
        self.is_tent[tent] = false;
        Some(tree)
    }

    /// Moves the tent of a tree, and those of the trees nearby, to other sides.
    fn move_tents(&mut self, shop: &mut Workshop, tent: usize) -> Option<()> {
        let grid = self.grid;
        let mut trees = vec![self.strike(tent)?];
        for cell in grid.around(trees[0]).flat_map(|cell| grid.neighbours(cell)) {
            if self.is_tent[cell] && shop.rng.chance(0.3) {
                trees.extend(self.strike(cell));
            }
        }
        for &tree in &trees {
            let is_free = |&cell: &usize| self.has_room(cell) && !trees.contains(&cell);
            let tent = any_of(shop, grid.neighbours(tree).filter(is_free))?;
            self.pair(tent, tree);
        }
        Some(())
    }
}

impl Draft for Camp {
    type Genre = Tents;

    fn board(&self, shop: &Workshop) -> Board {
        let mut board = shop.blank();
        board.clues_mut(&ROWS).fill(Some(0));
        board.clues_mut(&COLUMNS).fill(Some(0));
        for (cell, partner) in self.partners.iter().enumerate() {
            let (row, column) = self.grid.at(cell);
            if self.is_tent[cell] {
                for (field, line) in [(&ROWS, row), (&COLUMNS, column)] {
                    let number = &mut board.clues_mut(field)[line];
                    *number = number.map(|tents| tents + 1);
                }
            } else if partner.is_some() {
                board.clues_mut(&TREES)[cell] = Some(0);
            }
        }
        board
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, _: Aim) -> bool {
        let grid = self.grid;
        let nearby = grid.around(near).chain([near]);
        let Some(tent) = any_of(shop, nearby.filter(|&cell| self.is_tent[cell])) else {
            return shop.order.layout.is_none() && self.pitch(shop, near);
        };
        if shop.order.layout.is_some() || shop.rng.chance(0.3) {
            return self.move_tents(shop, tent).is_some();
        }
        self.strike(tent);
        let places = grid.around(tent).chain([tent]);
        any_of(shop, places.filter(|&cell| self.has_room(cell)))
            .is_some_and(|place| self.pitch(shop, place))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use crate::testing::of_cells;
    use tokeru_core::Level;
    use tokeru_pencil::Pencil;

    #[test]
    fn puzzles_are_made_to_order() {
        assert_makes::<Tents>(&of_side(6), Level::Medium, &TREES);
        assert_makes::<Tents>(
            &of_layout(".#... #.... ...#. .#.#. ....."),
            Level::Easy,
            &TREES,
        );
        assert_refuses::<Tents>(&of_layout("aab aab ccb"), "# for each tree");
    }

    #[test]
    fn a_ring_of_trees_and_tents_has_two_pairings() {
        let tents = of_cells(
            Grid {
                width: 3,
                height: 3,
            },
            vec![1, 0, 1, 0, 0, 0, 1, 0, 1],
        );
        for (trees, is_clear) in [(".T.\nT.T\n.T.", false), (".T.\nT..\n.T.", true)] {
            let puzzle: Pencil<Tents> = format!("tents\n{trees}").parse().unwrap();
            let mut tents = tents.clone();
            tents.cells[0] = u32::from(!is_clear);
            assert_eq!(has_one_pairing(puzzle.board(), &tents), is_clear);
        }
    }
}
