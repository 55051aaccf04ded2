//! Yajilin is made from a loop around some cells for clues, which leaves no two other cells empty
//! side by side. Revising turns an arrow, moves a clue, or leads a part of the loop another way.

use super::orders::{any_of, orbit_of, random_pattern, refuse_small};
use super::revise::{Aim, Draft, revise};
use super::ring::{Ring, Taste};
use crate::yajilin::{ARROWS, Arrow, Yajilin};
use tokeru_core::{Limit, Message, PuzzleOption, Rng, message};
use tokeru_pencil::Direction::{self, Up};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{BLANK, Board};

/// The share of cells with a clue in a first draft.
const FIRST_SHARE: f64 = 0.1;
/// With so many clues in a hundred cells, a new one mostly takes the place of another, and with the
/// second number always.
const MANY_IN_100: usize = 13;
const MOST_IN_100: usize = 17;
/// What a shaded cell is worth, since arrows say little without them, and what a flaw costs.
const SHADE: i32 = 3;
const FLAW: i32 = 6;

impl Make for Yajilin {
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        if matches!(order.layout, Some(Layout::Regions(_))) {
            return Some(message!("yajilin-layout"));
        }
        refuse_small(order, [3, 5, 5, 7])
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let order = shop.order;
        let pattern = match &order.layout {
            Some(Layout::Clues(cells)) => cells.clone(),
            _ => random_pattern(shop, &order.orbits, FIRST_SHARE),
        };
        let arrows = Arrows(pattern.iter().map(|has| has.then_some(Up)).collect());
        let ring = match order.layout {
            Some(_) => ring_around(shop, &pattern)?,
            None => Ring::random(shop, &arrows)?,
        };
        let Some(ring) = ring else {
            return Ok(None);
        };
        let mut course = Course { ring, arrows };
        for cell in Vec::from_iter(course.clues()) {
            course.point(&mut shop.rng, cell);
        }
        revise(shop, course)
    }
}

/// A loop from the solver, since a layout may allow too few for annealing to find one.
fn ring_around(shop: &mut Workshop, pattern: &[bool]) -> Result<Option<Ring>, Limit> {
    let mut board = shop.blank();
    for (clue, is_there) in board.clues_mut(&ARROWS).iter_mut().zip(pattern) {
        *clue = is_there.then_some(BLANK);
    }
    let solution = shop.random_solution(&board, 0.5)?;
    Ok(solution.map(|solution| Ring::of(board.grid(), &solution)))
}

/// For each cell with a clue, where it points.
#[derive(Clone)]
struct Arrows(Vec<Option<Direction>>);

impl Arrows {
    fn has(&self, cell: usize) -> bool {
        self.0[cell].is_some()
    }

    fn is_shaded(&self, ring: &Ring, cell: usize) -> bool {
        !ring.passes(cell) && !self.has(cell)
    }
}

impl Taste for Arrows {
    fn worth(&self, ring: &Ring, cell: usize) -> i32 {
        match self.is_flawed(ring, cell) {
            true if self.has(cell) => -3 * FLAW,
            true => -FLAW,
            false => SHADE * i32::from(self.is_shaded(ring, cell)),
        }
    }

    fn is_flawed(&self, ring: &Ring, cell: usize) -> bool {
        if self.has(cell) {
            return ring.passes(cell);
        }
        let is_shaded = |cell| self.is_shaded(ring, cell);
        is_shaded(cell) && ring.grid.neighbours(cell).any(is_shaded)
    }
}

/// A loop, and the clues beside it.
#[derive(Clone)]
struct Course {
    ring: Ring,
    arrows: Arrows,
}

impl Course {
    fn clues(&self) -> impl Iterator<Item = usize> {
        (0..self.ring.grid.cells()).filter(|&cell| self.arrows.has(cell))
    }

    /// Gives a cell a random arrow. Long views are likelier, and more so those with shaded cells.
    fn point(&mut self, rng: &mut Rng, cell: usize) {
        let mut lots = Vec::new();
        for way in Direction::ALL {
            for ahead in self.ring.grid.ray(cell, way) {
                let is_shaded = self.arrows.is_shaded(&self.ring, ahead);
                lots.resize(lots.len() + if is_shaded { 10 } else { 1 }, way);
            }
        }
        self.arrows.0[cell] = Some(lots[rng.below(lots.len())]);
    }

    /// Turns an arrow that is at most a row or a column from being in line with a cell.
    fn turn_arrow(&mut self, shop: &mut Workshop, near: usize) {
        let grid = self.ring.grid;
        let (row, column) = grid.at(near);
        let is_in_line = |&cell: &usize| {
            grid.at(cell).0.abs_diff(row) <= 1 || grid.at(cell).1.abs_diff(column) <= 1
        };
        if let Some(cell) = any_of(shop, self.clues().filter(is_in_line)) {
            self.point(&mut shop.rng, cell);
        }
    }

    fn add_clue(&mut self, shop: &mut Workshop, near: usize) {
        let grid = self.ring.grid;
        let around = grid.around(near).chain([near]);
        let shaded = around.filter(|&cell| self.arrows.is_shaded(&self.ring, cell));
        let chosen = any_of(shop, shaded).unwrap_or(near);
        for &cell in orbit_of(&shop.order.orbits, chosen) {
            self.point(&mut shop.rng, cell);
        }
    }

    fn drop_clue(&mut self, shop: &mut Workshop) {
        if let Some(chosen) = any_of(shop, self.clues()) {
            for &cell in orbit_of(&shop.order.orbits, chosen) {
                self.arrows.0[cell] = None;
            }
        }
    }
}

impl Draft for Course {
    type Genre = Yajilin;

    fn board(&self, shop: &Workshop) -> Board {
        let mut board = shop.blank();
        for (cell, clue) in board.clues_mut(&ARROWS).iter_mut().enumerate() {
            *clue = self.arrows.0[cell].map(|way| {
                let ahead = self.ring.grid.ray(cell, way);
                let shaded = ahead.filter(|&other| self.arrows.is_shaded(&self.ring, other));
                let number = Some(shaded.count() as u32);
                Arrow { way, number }.clue()
            });
        }
        board
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, aim: Aim) -> bool {
        let has_layout = shop.order.layout.is_some();
        match shop.rng.below(if has_layout { 2 } else { 3 }) {
            1 if aim == Aim::Ease || has_layout => {
                self.ring.stir(&mut shop.rng, &self.arrows, near);
            }
            2 if aim == Aim::Harden => self.drop_clue(shop),
            2 => {
                let limit = if shop.rng.chance(0.1) {
                    MOST_IN_100
                } else {
                    MANY_IN_100
                };
                if 100 * self.clues().count() >= limit * self.ring.grid.cells() {
                    self.drop_clue(shop);
                }
                self.add_clue(shop, near);
            }
            _ => self.turn_arrow(shop, near),
        }
        self.ring.mend(&mut shop.rng, &self.arrows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};
    use tokeru_core::{Level, Symmetry};

    #[test]
    fn puzzles_are_made_to_order() {
        let mut spec = of_side(7);
        assert_makes::<Yajilin>(&spec, Level::Hard, &ARROWS);
        spec.symmetry = Some(Symmetry::Rotate180);
        assert_makes::<Yajilin>(&spec, Level::Medium, &ARROWS);
        let layout = of_layout("....# ..... #..#. #.... .....");
        assert_makes::<Yajilin>(&layout, Level::Easy, &ARROWS);
    }

    #[test]
    fn orders_that_cannot_be_met_are_refused() {
        assert_refuses::<Yajilin>(&of_side(2), "at least");
        assert_refuses::<Yajilin>(&of_layout("aab aab ccb"), "a layout for Yajilin");
    }
}
