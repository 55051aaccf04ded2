//! KenKen is made from a Latin square and random cages. Where it is open, cages are carved anew or
//! get another operation.

use super::cages::{self, Style};
use super::orders::refuse_small;
use super::squares;
use super::walk::{self, Draft};
use crate::kenken::{CAGES, CLUES, KenKen, Operation, clue};
use tokeru_core::{Level, Limit, Message, PuzzleOption, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, Workshop};
use tokeru_pencil::{Board, Clue, Regions};

/// A cage's operation is chosen by a lot below this number.
const LOTS: usize = 100;
/// Larger cages only add, since nobody wants to factorise their products.
const MOST_FACTORS: usize = 4;

#[derive(Clone)]
struct Caged {
    square: Vec<u32>,
    cages: Regions,
    /// By cell. That of a cage is its first cell's.
    lots: Vec<usize>,
}

fn style(order: &Order) -> Style<'static> {
    Style {
        weights: match order.level {
            Level::Easy => [12, 62, 26, 0, 0],
            Level::Medium => [8, 52, 36, 4, 0],
            _ => [4, 46, 42, 8, 0],
        },
        most_singles: order.grid.cells() / 12,
        distinct: None,
    }
}

impl Caged {
    fn clue(&self, cage: &[usize]) -> Clue {
        let mut digits = Vec::from_iter(cage.iter().map(|&cell| self.square[cell]));
        digits.sort_unstable();
        let product = || clue(digits.iter().product(), Operation::Multiply);
        match (&digits[..], self.lots[cage[0]]) {
            (&[only], _) => clue(only, Operation::None),
            (&[low, high], ..40) if high % low == 0 => clue(high / low, Operation::Divide),
            (&[low, high], 25..70) => clue(high - low, Operation::Subtract),
            (_, lot) if lot % 2 == 0 && cage.len() <= MOST_FACTORS => product(),
            _ => clue(digits.iter().sum(), Operation::Add),
        }
    }
}

impl Draft for Caged {
    fn board(&self, shop: &Workshop) -> Board {
        let mut board = shop.blank();
        board.set_regions(&CAGES, self.cages.clone());
        for (own, cage) in board.clues_mut(&CLUES).iter_mut().zip(self.cages.all()) {
            *own = self.clue(cage);
        }
        board
    }

    fn changed(&self, cell: usize, shop: &mut Workshop) -> Result<Option<Self>, Limit> {
        let order = shop.order;
        let rng = &mut shop.rng;
        let mut next = self.clone();
        if rng.chance(0.3) {
            let cage = self.cages.of(cell).expect("the cages cover the grid");
            next.lots[self.cages.all()[cage][0]] = rng.below(LOTS);
        } else if order.layout.is_some() {
            squares::trade(order.grid, &mut next.square, cell, rng);
        } else if let Some(cages) =
            cages::recarved(order.grid, &self.cages, cell, &style(order), rng)
        {
            next.cages = cages;
        } else {
            return Ok(None);
        }
        Ok(Some(next))
    }
}

impl Make for KenKen {
    const USUAL_SIZE: (usize, usize) = (6, 6);
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        match order.layout {
            Some(Layout::Clues(_)) => Some(message!("latin-layout-of-cages")),
            _ => refuse_small(order, [2, 4, 4, 5]),
        }
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let grid = shop.order.grid;
        let Some(square) = squares::random_digits(shop, &shop.blank())? else {
            return Ok(None);
        };
        let cages = match &shop.order.layout {
            Some(Layout::Regions(cages)) => cages.clone(),
            _ => cages::random(grid, &style(shop.order), &mut shop.rng),
        };
        let lots = Vec::from_iter((0..grid.cells()).map(|_| shop.rng.below(LOTS)));
        let draft = Caged {
            square,
            cages,
            lots,
        };
        walk::to_level(shop, draft, 8 * grid.cells())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};

    #[test]
    fn puzzles_are_made_to_order() {
        assert_makes::<KenKen>(&of_side(5), Level::Hard, &CAGES);
        assert_makes::<KenKen>(&of_side(5), Level::Expert, &CAGES);
        assert_makes::<KenKen>(&of_layout("aabc ddbc eeff ghhf"), Level::Easy, &CAGES);
        assert_refuses::<KenKen>(&of_layout("#. .."), "cages");
    }
}
