//! Akari is made from random walls and lamps, which are revised along with the choice of numbers.

use super::orders::{any_of, orbit_of, random_pattern, refuse_small};
use super::revise::revise;
use super::revise::{Aim, Draft};
use crate::akari::{Akari, WALLS, in_sight};
use tokeru_core::{Message, PuzzleOption, Symmetry, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{BLANK, Board};

/// As in published puzzles, so many of the cells are walls, and so many of those have numbers.
const WALL_SHARE: f64 = 0.22;
const NUMBER_SHARE: f64 = 0.5;

impl Make for Akari {
    const USUAL_SYMMETRY: Symmetry = Symmetry::Rotate180;
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        match order.layout {
            None | Some(Layout::Clues(_)) => refuse_small(order, [3, 4, 5, 6]),
            Some(_) => Some(message!("akari-layout")),
        }
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let orbits = shop.order.orbits.clone();
        let walls = match &shop.order.layout {
            Some(Layout::Clues(walls)) => walls.clone(),
            _ => random_pattern(shop, &orbits, WALL_SHARE),
        };
        let mut gallery = Gallery {
            orbits: &orbits,
            walls: shop.blank(),
            lamps: vec![false; walls.len()],
        };
        for cell in (0..walls.len()).filter(|&cell| walls[cell]) {
            gallery.build_wall(shop, cell);
        }
        gallery.light_up(shop);
        revise(shop, gallery)
    }
}

#[derive(Clone)]
struct Gallery<'a> {
    orbits: &'a [Vec<usize>],
    /// A wall that is to have a number has 0 here.
    walls: Board,
    lamps: Vec<bool>,
}

impl Gallery<'_> {
    fn wall(&self, cell: usize) -> Option<u32> {
        self.walls.clues(&WALLS)[cell]
    }

    fn set(&mut self, cell: usize, wall: Option<u32>) {
        self.walls.clues_mut(&WALLS)[cell] = wall;
    }

    fn build_wall(&mut self, shop: &mut Workshop, cell: usize) {
        let has_number = shop.rng.chance(NUMBER_SHARE);
        self.set(cell, Some(if has_number { 0 } else { BLANK }));
        self.lamps[cell] = false;
    }

    /// Puts lamps into the dark cells, more often beside numbers.
    fn light_up(&mut self, shop: &mut Workshop) {
        let grid = self.walls.grid();
        let mut is_lit = self.lamps.clone();
        for lamp in (0..grid.cells()).filter(|&cell| self.lamps[cell]) {
            in_sight(&self.walls, lamp).for_each(|cell| is_lit[cell] = true);
        }
        let mut dark = Vec::new();
        for cell in (0..grid.cells()).filter(|&cell| !is_lit[cell] && self.wall(cell).is_none()) {
            let has_number = grid.neighbours(cell).any(|side| self.wall(side) == Some(0));
            dark.push((shop.rng.below(if has_number { 600 } else { 1000 }), cell));
        }
        dark.sort_unstable();
        for (_, lamp) in dark {
            if !is_lit[lamp] {
                self.lamps[lamp] = true;
                in_sight(&self.walls, lamp).for_each(|cell| is_lit[cell] = true);
            }
        }
    }

    /// Puts out the lamps that a cell sees.
    fn darken(&mut self, cell: usize) {
        for other in in_sight(&self.walls, cell) {
            self.lamps[other] = false;
        }
    }

    /// Moves a wall to a white cell, along with their orbits.
    fn move_wall(&mut self, shop: &mut Workshop, from: usize, to: usize) -> bool {
        let [from, to] = [from, to].map(|cell| orbit_of(self.orbits, cell));
        for &cell in to {
            self.build_wall(shop, cell);
        }
        for &cell in from {
            self.set(cell, None);
            self.darken(cell);
        }
        from.len() == to.len()
    }
}

impl Draft for Gallery<'_> {
    type Genre = Akari;

    fn board(&self, _: &Workshop) -> Board {
        let mut board = self.walls.clone();
        let grid = board.grid();
        for (wall, _) in self.walls.given(&WALLS).filter(|wall| wall.1 != BLANK) {
            let lamps = grid.neighbours(wall).filter(|&side| self.lamps[side]);
            board.clues_mut(&WALLS)[wall] = Some(lamps.count() as u32);
        }
        board
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, aim: Aim) -> bool {
        let grid = self.walls.grid();
        if self.wall(near).is_some() {
            // Only hardening comes to a wall. It takes a number away, or gives one back.
            let is_blank = self.wall(near) == Some(BLANK);
            self.set(near, Some(if is_blank { 0 } else { BLANK }));
            return !is_blank || shop.rng.chance(0.15);
        }
        let wall = any_of(
            shop,
            grid.around(near).filter(|&cell| self.wall(cell).is_some()),
        );
        match (shop.rng.below(4), wall) {
            (0, Some(wall)) if self.wall(wall) == Some(BLANK) => {
                let numbers = (0..grid.cells()).filter(|&cell| self.wall(cell) == Some(0));
                if let Some(number) = any_of(shop, numbers)
                    && (aim == Aim::Harden || shop.rng.chance(0.7))
                {
                    self.set(number, Some(BLANK));
                }
                self.set(wall, Some(0));
            }
            (1, Some(wall)) if shop.order.layout.is_none() => {
                if !self.move_wall(shop, wall, near) {
                    return false;
                }
            }
            _ => {
                self.darken(near);
                self.lamps[near] = !self.lamps[near];
            }
        }
        self.light_up(shop);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use tokeru_core::Level;

    #[test]
    fn puzzles_are_made_to_order() {
        let board = assert_makes::<Akari>(&of_side(6), Level::Hard, &WALLS);
        let pattern = Vec::from_iter(board.clues(&WALLS).iter().map(Option::is_some));
        assert!(pattern.iter().eq(pattern.iter().rev()));
        assert_makes::<Akari>(
            &of_layout("#...# ..... .#.#. ..... ##..#"),
            Level::Easy,
            &WALLS,
        );
        assert_refuses::<Akari>(&of_layout("aab aab ccb"), "# for each wall");
    }
}
