//! Killer Sudoku is made from a full grid and random cages, which are carved anew where it is open.

use super::cages::{self, Style};
use super::orders::refuse_small;
use super::walk::{self, Draft};
use super::{squares, sudokus};
use crate::killer_sudoku::KillerSudoku;
use crate::variant_sudoku::{CAGES, GIVENS};
use tokeru_core::{Level, Limit, Message, PuzzleOption, message};
use tokeru_pencil::make::{Attempt, LAYOUT, Layout, Make, Order, SIZE, Workshop};
use tokeru_pencil::{Board, Regions};

/// So many grids are tried under a setter's cages before one gets givens.
const GRIDS_TRIED: usize = 40;

struct Caged {
    digits: Vec<u32>,
    cages: Regions,
}

fn style<'a>(order: &Order, digits: &'a [u32]) -> Style<'a> {
    Style {
        weights: match order.level {
            Level::Easy => [1, 80, 17, 2, 0],
            Level::Medium => [1, 72, 20, 5, 2],
            Level::Hard => [0, 60, 28, 9, 3],
            _ => [0, 45, 36, 14, 5],
        },
        most_singles: order.grid.cells() / 36,
        distinct: Some(digits),
    }
}

impl Draft for Caged {
    fn board(&self, shop: &Workshop) -> Board {
        let mut board = shop.blank();
        sudokus::set_cages(&mut board, self.cages.clone(), &self.digits);
        board
    }

    fn changed(&self, cell: usize, shop: &mut Workshop) -> Result<Option<Self>, Limit> {
        let style = style(shop.order, &self.digits);
        let cages = cages::recarved(shop.order.grid, &self.cages, cell, &style, &mut shop.rng);
        Ok(cages.map(|cages| Self {
            digits: self.digits.clone(),
            cages,
        }))
    }
}

/// A puzzle with a setter's cages. It has givens only if no grid was found that needs none.
fn with_cages(shop: &mut Workshop, cages: &Regions) -> Attempt {
    let mut unsummed = shop.blank();
    unsummed.set_regions(&CAGES, cages.clone());
    let mut board = shop.blank();
    let mut open = None;
    for _ in 0..GRIDS_TRIED {
        let Some(digits) = squares::random_digits(shop, &unsummed)? else {
            return Ok(None);
        };
        sudokus::set_cages(&mut board, cages.clone(), &digits);
        walk::pay_for_a_model(shop)?;
        if !shop.is_solved(&board)? {
            open = Some((board.clone(), digits));
        } else if !shop.is_too_easy(&board)? {
            return Ok(Some(board));
        }
    }
    let Some((mut board, digits)) = open else {
        return Ok(None);
    };
    squares::give(shop.order, &mut board, &digits);
    shop.thin(&mut board, &[GIVENS], 0)?;
    Ok(Some(board))
}

impl Make for KillerSudoku {
    const USUAL_SIZE: (usize, usize) = (9, 9);
    const OPTIONS: &'static [PuzzleOption] = &[SIZE, LAYOUT];

    fn refuse(order: &Order) -> Option<Message> {
        let side = order.grid.width;
        if let Some(Layout::Clues(_)) = order.layout {
            return Some(message!("latin-layout-of-cages"));
        }
        if let Some(Layout::Regions(cages)) = &order.layout
            && let Some(cage) = cages.all().iter().find(|cage| cage.len() > side)
        {
            let cell = order.grid.name(cage[0]);
            return Some(message!("killer-cage-too-large", cell, side));
        }
        sudokus::refuse_boxless(order).or_else(|| refuse_small(order, [4, 6, 6, 6]))
    }

    fn attempt(shop: &mut Workshop) -> Attempt {
        let order = shop.order;
        if let Some(Layout::Regions(cages)) = &order.layout {
            return with_cages(shop, cages);
        }
        let Some(digits) = squares::random_digits(shop, &shop.blank())? else {
            return Ok(None);
        };
        let cages = cages::random(order.grid, &style(order, &digits), &mut shop.rng);
        walk::to_level(shop, Caged { digits, cages }, 4 * order.grid.cells())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::testing::{assert_makes, assert_refuses, of_layout, of_side};

    #[test]
    fn puzzles_are_made_to_order() {
        assert_makes::<KillerSudoku>(&of_side(6), Level::Hard, &CAGES);
        assert_makes::<KillerSudoku>(&of_layout("aabc ddbc eeff ghhf"), Level::Easy, &CAGES);
        assert_refuses::<KillerSudoku>(&of_layout("aaaa abbb cccc dddd"), "more than 4");
        assert_refuses::<KillerSudoku>(&of_side(7), "no boxes");
    }
}
