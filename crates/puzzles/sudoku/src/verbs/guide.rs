//! Help at the board.

use crate::{Sudoku, draw};
use tokeru_core::play::guide::{Guidance, Guide, Steps, steps_from};
use tokeru_core::prelude::*;

/// The work with the digits and the pencil marks that a hint decides, or without its wrong digits.
fn followed(puzzle: &Sudoku, hint: &crate::Hint) -> Result<Option<Sudoku>, InputError> {
    let mut progress = puzzle.progress();
    match hint {
        crate::Hint::Steps(steps) => {
            for gone in steps.iter().flat_map(|step| &step.eliminations) {
                progress.marks[gone.cell] &= !(1 << (gone.digit - 1));
            }
            for new in steps.iter().flat_map(|step| &step.placements) {
                progress.digits[new.cell] = new.digit;
            }
        }
        crate::Hint::Mistakes { digits, .. } => {
            for wrong in digits {
                progress.digits[wrong.cell] = 0;
            }
        }
        _ => return Ok(None),
    }
    puzzle.clone().with_progress(progress).map(Some)
}

impl Guide for Sudoku {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let hint = Sudoku::hint(self, budget);
        let after = followed(self, &hint)?;
        let plain = draw::progress(self, &[], Ink::Accent);
        Ok(Guidance {
            after,
            ..Guidance::over(&plain, self.told(hint)?)
        })
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        let mut position = self.clone();
        let digits = self.progress().digits.into_iter().enumerate();
        for (cell, digit) in digits.filter(|&(_, digit)| digit != 0) {
            if self.allowed(cell) & (1 << (digit - 1)) == 0 {
                return Err(Unanswered::Unsolvable);
            }
            position.cells[cell] = digit;
            position.free(cell);
        }
        steps_from(&position, budget)
    }
}
