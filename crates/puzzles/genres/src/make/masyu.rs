//! Masyu is made from a loop that has room for many pearls. It gets all of them, is revised until
//! they settle it, and then loses those that it can spare. A layout leaves only the
//! colours to choose, and those are taken from loops that the solver finds.

use super::orders::refuse_small;
use super::revise::{Aim, Draft, ease, revise};
use super::ring::{Ring, Taste};
use crate::masyu::{BLACK, Masyu, PEARLS, WHITE};
use tokeru_core::{Limit, Message, PuzzleOption, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{BLANK, Board, Clue, Direction};

/// By level, the pearls in a hundred cells at which thinning may stop.
const PEARLS_IN_100: [usize; 4] = [25, 23, 22, 21];
/// What a pearl adds to the worth of a loop, beside a point for each cell of its orbit. Black ones
/// are rare on a loop that is left to chance.
const BLACK_BONUS: i32 = 3;
/// The colours of a layout are chosen anew within so many rows and columns of a place.
const RECOLOURED: usize = 3;

impl Make for Masyu {
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        match &order.layout {
            Some(Layout::Clues(cells)) if cells.contains(&true) => {}
            Some(_) => return Some(message!("masyu-layout")),
            None => {}
        }
        refuse_small(order, [3, 5, 5, 5])
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let order = shop.order;
        if let Some(Layout::Clues(cells)) = &order.layout {
            let mut board = shop.blank();
            for (pearl, is_there) in board.clues_mut(&PEARLS).iter_mut().zip(cells) {
                *pearl = is_there.then_some(BLANK);
            }
            let mut colours = Colours(board);
            if !colours.choose(shop)? {
                return Ok(None);
            }
            return revise(shop, colours);
        }
        let setting = Setting::new(order);
        let Some(ring) = Ring::random(shop, &setting)? else {
            return Ok(None);
        };
        let draft = Necklace {
            ring,
            setting: &setting,
        };
        let Some(draft) = ease(shop, draft)? else {
            return Ok(None);
        };
        let mut board = draft.board(shop);
        let enough = order.grid.cells() * PEARLS_IN_100[order.level as usize] / 100;
        shop.thin(&mut board, &[PEARLS], enough)?;
        Ok(Some(board))
    }
}

/// The pearl that fits a cell of a loop.
fn fitting(ring: &Ring, cell: usize) -> Clue {
    if !ring.passes(cell) {
        return None;
    }
    let ways = Direction::ALL.into_iter();
    let ways = ways.filter(|&way| ring.leaves(cell, way));
    let mut next = ways.filter_map(|way| ring.grid.step(cell, way));
    let both_straight = next.all(|next| ring.is_straight(next));
    match (ring.is_straight(cell), both_straight) {
        (true, false) => Some(WHITE),
        (false, true) => Some(BLACK),
        _ => None,
    }
}

/// Where pearls may lie.
struct Setting<'a> {
    /// By cell.
    orbits: Vec<&'a [usize]>,
}

impl<'a> Setting<'a> {
    fn new(order: &'a Order) -> Self {
        let mut orbits = vec![&[][..]; order.grid.cells()];
        for orbit in &order.orbits {
            for &cell in orbit {
                orbits[cell] = orbit;
            }
        }
        Self { orbits }
    }

    fn pearl(&self, ring: &Ring, cell: usize) -> Clue {
        let fits = |&other: &usize| other == cell || fitting(ring, other).is_some();
        fitting(ring, cell).filter(|_| self.orbits[cell].iter().all(fits))
    }
}

impl Taste for Setting<'_> {
    fn worth(&self, ring: &Ring, cell: usize) -> i32 {
        let orbit = self.orbits[cell].len() as i32;
        let pearl = match self.pearl(ring, cell) {
            None => 0,
            Some(WHITE) => orbit,
            Some(_) => orbit + BLACK_BONUS,
        };
        pearl + i32::from(ring.passes(cell))
    }
}

/// A loop with every pearl that it may have.
#[derive(Clone)]
struct Necklace<'a> {
    ring: Ring,
    setting: &'a Setting<'a>,
}

impl Draft for Necklace<'_> {
    type Genre = Masyu;

    fn board(&self, shop: &Workshop) -> Board {
        let mut board = shop.blank();
        for (cell, pearl) in board.clues_mut(&PEARLS).iter_mut().enumerate() {
            *pearl = self.setting.pearl(&self.ring, cell);
        }
        board
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, _: Aim) -> bool {
        self.ring.stir(&mut shop.rng, self.setting, near);
        true
    }
}

/// The pearls of a layout.
#[derive(Clone)]
struct Colours(Board);

impl Colours {
    /// Colours the blank pearls so that all fit one loop. Returns false if none was found.
    fn choose(&mut self, shop: &mut Workshop) -> Result<bool, Limit> {
        let Some(solution) = shop.random_solution(&self.0, 0.5)? else {
            return Ok(false);
        };
        let ring = Ring::of(self.0.grid(), &solution);
        for (cell, pearl) in self.0.clues_mut(&PEARLS).iter_mut().enumerate() {
            *pearl = pearl.and(fitting(&ring, cell));
        }
        Ok(true)
    }
}

impl Draft for Colours {
    type Genre = Masyu;

    fn board(&self, _: &Workshop) -> Board {
        self.0.clone()
    }

    fn change(&mut self, shop: &mut Workshop, near: usize, _: Aim) -> bool {
        let grid = self.0.grid();
        let (row, column) = grid.at(near);
        for (cell, pearl) in self.0.clues_mut(&PEARLS).iter_mut().enumerate() {
            let (own_row, own_column) = grid.at(cell);
            if own_row.abs_diff(row).max(own_column.abs_diff(column)) <= RECOLOURED {
                *pearl = pearl.and(Some(BLANK));
            }
        }
        // If the budget has run out, the next step reports that.
        self.choose(shop).unwrap_or(false)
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
        assert_makes::<Masyu>(&spec, Level::Hard, &PEARLS);
        spec.symmetry = Some(Symmetry::Rotate180);
        assert_makes::<Masyu>(&spec, Level::Medium, &PEARLS);
        let layout = of_layout("...#. .##.# ..... ....# #....");
        assert_makes::<Masyu>(&layout, Level::Easy, &PEARLS);
    }

    #[test]
    fn orders_that_cannot_be_met_are_refused() {
        assert_refuses::<Masyu>(&of_side(2), "at least");
        assert_refuses::<Masyu>(&of_layout("aab aab ccb"), "a layout for Masyu");
    }
}
