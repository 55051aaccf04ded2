//! Kakuro is made from a pattern of blocks and random digits. Digits are changed where the sums
//! leave the most open, until nothing is.

mod pattern;
mod runs;

use super::squares;
use super::walk::{self, Draft};
use crate::kakuro::{BLOCKS, Kakuro, LEFT, TOP, block};
use crate::make::orders::refuse_small;
use runs::Runs;
use tokeru_core::{Level, Limit, Message, PuzzleOption, Rng, Symmetry, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, SYMMETRY, Workshop};
use tokeru_pencil::{Board, Direction};

/// The steps of a climb, for each cell.
const STEPS_A_CELL: usize = 60;

#[derive(Clone)]
struct Filled<'a> {
    runs: &'a Runs,
    /// By cell, with 0 for a block.
    digits: Vec<u32>,
}

impl<'a> Filled<'a> {
    /// Random digits, unless a cell is left with none.
    fn random(runs: &'a Runs, is_block: &[bool], rng: &mut Rng) -> Option<Self> {
        let mut filled = Self {
            runs,
            digits: vec![0; is_block.len()],
        };
        let mut white = Vec::from_iter((0..is_block.len()).filter(|&cell| !is_block[cell]));
        // The cells of long runs have the least choice.
        white.sort_by_key(|&cell| std::cmp::Reverse(runs.peers(cell).count()));
        for cell in white {
            let is_free = |&digit: &u32| runs.peers(cell).all(|peer| filled.digits[peer] != digit);
            let free = Vec::from_iter((1..=9).filter(is_free));
            filled.digits[cell] = *free.get(rng.below(free.len().max(1)))?;
        }
        Some(filled)
    }

    /// With another digit in a white cell. A cell of its runs that has that digit gets the old one.
    fn with_another_digit(&self, cell: usize, rng: &mut Rng) -> Option<Self> {
        let old = self.digits[cell];
        let new = 1 + rng.below(9) as u32;
        if old == 0 || old == new {
            return None;
        }
        let mut digits = self.digits.clone();
        digits[cell] = new;
        for twin in self
            .runs
            .peers(cell)
            .filter(|&peer| self.digits[peer] == new)
        {
            if self.runs.peers(twin).any(|peer| digits[peer] == old) {
                return None;
            }
            digits[twin] = old;
        }
        Some(Self { digits, ..*self })
    }

    /// Changes digits until the sums decide every cell. A step may leave a little more open, since
    /// a climb that never gives ground gets stuck.
    fn climb(mut self, shop: &mut Workshop) -> Result<Option<Self>, Limit> {
        let is_easy = shop.order.level == Level::Easy;
        let cells = self.digits.len();
        let mut spare = self.runs.spare_candidates(&self.digits, is_easy);
        for _ in 0..STEPS_A_CELL * cells {
            let open = Vec::from_iter((0..cells).filter(|&cell| spare[cell] > 0));
            if open.is_empty() {
                return Ok(Some(self));
            }
            let mut cell = open[shop.rng.below(open.len())];
            if shop.rng.chance(0.3) {
                let peers = Vec::from_iter(self.runs.peers(cell));
                cell = peers[shop.rng.below(peers.len())];
            }
            let Some(next) = self.with_another_digit(cell, &mut shop.rng) else {
                continue;
            };
            shop.spend(cells as u64)?;
            let next_spare = self.runs.spare_candidates(&next.digits, is_easy);
            let slack = if shop.rng.chance(0.1) { 3 } else { 0 };
            if next_spare.iter().sum::<u32>() <= spare.iter().sum::<u32>() + slack {
                self = next;
                spare = next_spare;
            }
        }
        Ok(None)
    }
}

impl Draft for Filled<'_> {
    fn board(&self, shop: &Workshop) -> Board {
        let grid = shop.order.grid;
        let sum = |line: &mut dyn Iterator<Item = usize>| {
            let run = line
                .map(|cell| self.digits[cell])
                .take_while(|&digit| digit != 0);
            Some(run.sum::<u32>()).filter(|&sum| sum != 0)
        };
        let mut board = shop.blank();
        for cell in (0..grid.cells()).filter(|&cell| self.digits[cell] == 0) {
            let down = sum(&mut grid.ray(cell, Direction::Down));
            let across = sum(&mut grid.ray(cell, Direction::Right));
            board.clues_mut(&BLOCKS)[cell] = Some(block(down, across));
        }
        for (own, column) in board.clues_mut(&TOP).iter_mut().zip(grid.columns()) {
            *own = sum(&mut column.into_iter());
        }
        for (own, row) in board.clues_mut(&LEFT).iter_mut().zip(grid.rows()) {
            *own = sum(&mut row.into_iter());
        }
        board
    }

    fn changed(&self, cell: usize, shop: &mut Workshop) -> Result<Option<Self>, Limit> {
        Ok(self.with_another_digit(cell, &mut shop.rng))
    }
}

impl Make for Kakuro {
    const USUAL_SYMMETRY: Symmetry = Symmetry::Rotate180;
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, SYMMETRY, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        let Some(Layout::Clues(is_block)) = &order.layout else {
            let small = || refuse_small(order, [2, 4, 4, 5]);
            return squares::refuse_regions(order).or_else(small);
        };
        let runs = Runs::of(order.grid, is_block);
        if runs.all.is_empty() {
            return Some(message!("kakuro-layout-black"));
        }
        let run = runs.all.iter().find(|run| !(2..=9).contains(&run.len()))?;
        let cell = order.grid.name(run[0]);
        Some(message!("kakuro-layout-run", cell, length = run.len()))
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let is_block = match &shop.order.layout {
            Some(Layout::Clues(is_block)) => Some(is_block.clone()),
            _ => pattern::random(shop)?,
        };
        let Some(is_block) = is_block else {
            return Ok(None);
        };
        let runs = Runs::of(shop.order.grid, &is_block);
        let Some(filled) = Filled::random(&runs, &is_block, &mut shop.rng) else {
            return Ok(None);
        };
        match filled.climb(shop)? {
            Some(filled) => walk::to_level(shop, filled, 10 * is_block.len()),
            None => Ok(None),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};

    #[test]
    fn puzzles_are_made_to_order() {
        assert_makes::<Kakuro>(&of_side(5), Level::Hard, &BLOCKS);
        assert_makes::<Kakuro>(&of_layout("..# ... #.."), Level::Easy, &BLOCKS);
        assert_refuses::<Kakuro>(&of_layout(".# .."), "has 1");
    }
}
