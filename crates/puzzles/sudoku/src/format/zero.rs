//! Whether `0` is an empty cell or a digit, as it is in a 16 × 16 grid from 0 to F.
//!
//! As a digit it takes the place of the highest, so that every other sign stays as it was written.

use crate::puzzle::{Sudoku, sign};
use crate::rules;
use tokeru_core::{Entry, message};

/// What `0` stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Zero {
    Blank,
    Digit,
}

/// Whether an empty cell is written otherwise than as one of the `zeros`.
fn has_other_blanks(grid: &Sudoku, zeros: &[usize]) -> bool {
    grid.cells.iter().filter(|&&digit| digit == 0).count() > zeros.len()
}

/// Whether the cells that are written as `0` look like those of a digit.
pub(super) fn looks_like_digit(grid: &Sudoku, zeros: &[usize]) -> bool {
    let side = grid.boxes.side();
    // In a small grid `0` is usually a blank, so as a digit it must also keep the rules.
    let keeps_rules = || {
        let mut alone = vec![0; grid.cells.len()];
        for &cell in zeros {
            alone[cell] = 1;
        }
        rules::repeats(grid.boxes, &alone).next().is_none()
    };
    (1..=side).contains(&zeros.len())
        && !grid.cells.contains(&(side as u8))
        && (side > 9 || has_other_blanks(grid, zeros) && keeps_rules())
}

pub(super) fn make_digit(grid: &mut Sudoku, zeros: &[usize]) {
    for &cell in zeros {
        grid.cells[cell] = grid.boxes.side() as u8;
    }
    grid.zero_is_digit = true;
}

/// Settles the cells that are written as `0`, and says how if it had to guess.
pub(super) fn settle(grid: Sudoku, zeros: &[usize], chosen: Option<Zero>) -> Entry<Sudoku> {
    let side = grid.boxes.side();
    let mut entry = Entry::new(grid);
    let grid = &mut entry.puzzle;
    match chosen {
        Some(Zero::Blank) => {}
        Some(Zero::Digit) => make_digit(grid, zeros),
        None if looks_like_digit(grid, zeros) => {
            make_digit(grid, zeros);
            let highest = sign(side as u8);
            entry.label.warn(message!("zero-is-digit", highest));
        }
        None if side > 9 && !zeros.is_empty() && has_other_blanks(grid, zeros) => {
            entry.label.warn(message!("zero-is-blank"));
        }
        None => {}
    }
    entry
}
