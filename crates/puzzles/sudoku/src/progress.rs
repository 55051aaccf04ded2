//! A person's work on a puzzle, and what may be written where.

use crate::puzzle::{Progress, Sudoku};
use tokeru_core::play::Reply;
use tokeru_core::{InputError, malformed, message};

impl Sudoku {
    /// The work so far, from the puzzle's file or from [`with_progress`](Self::with_progress).
    /// Without any, it is the givens alone.
    pub fn progress(&self) -> Progress {
        match &self.progress {
            Some(progress) => Progress::clone(progress),
            None => self.unplayed(),
        }
    }

    /// With a person's work so far, from which [`hint`](Self::hint) goes on. It replaces any
    /// earlier work.
    ///
    /// Each of the two lists has an item for each cell, or is empty. The digits need not repeat the
    /// givens. They may be wrong, but they may not change a given.
    ///
    /// ```
    /// # mod tokeru { pub use tokeru_core::*; pub mod sudoku { pub use tokeru_sudoku::*; } }
    /// use tokeru::Budget;
    /// use tokeru::sudoku::{Hint, Sudoku};
    ///
    /// let puzzle: Sudoku = "......2114......".parse()?;
    /// let mut progress = puzzle.progress();
    /// progress.digits[0] = 3;
    /// let hint = puzzle.with_progress(progress)?.hint(&Budget::unlimited());
    /// assert!(matches!(hint, Hint::Mistakes { .. }));
    /// # Ok::<(), tokeru_core::InputError>(())
    /// ```
    pub fn with_progress(mut self, progress: Progress) -> Result<Self, InputError> {
        let mut checked = self.unplayed();
        if !progress.digits.is_empty() {
            self.boxes.require_digits(&progress.digits)?;
        }
        for (cell, &digit) in progress.digits.iter().enumerate() {
            if self.cells[cell] == 0 {
                checked.digits[cell] = digit;
            } else if digit != 0 && digit != self.cells[cell] {
                let cell = self.boxes.name(cell);
                return Err(malformed!("progress-changes-given", cell));
            }
        }
        if !progress.marks.is_empty() {
            let side = self.boxes.side();
            self.boxes.require_cells(progress.marks.len())?;
            if let Some(cell) = progress.marks.iter().position(|marks| marks >> side != 0) {
                let cell = self.boxes.name(cell);
                return Err(malformed!("marks-too-high", cell, side));
            }
            checked.marks = progress.marks;
        }
        self.keep(checked);
        Ok(self)
    }

    fn unplayed(&self) -> Progress {
        Progress {
            digits: self.cells.to_vec(),
            marks: vec![0; self.cells.len()],
        }
    }

    /// Work that adds nothing to the givens is not kept, so that it leaves no trace in a record.
    fn keep(&mut self, progress: Progress) {
        self.progress = (progress != self.unplayed()).then(|| Box::new(progress));
    }

    /// Writes a digit or turns its mark over. The digit 0 erases the cell's digit or, if it has
    /// none, its marks.
    pub(crate) fn enter(&mut self, cell: usize, digit: u8, is_pencil: bool) -> Reply {
        if self.cells[cell] != 0 {
            return Err(message!("given-is-fixed"));
        }
        let mut progress = self.progress();
        match (digit, progress.digits[cell]) {
            (0, 0) => progress.marks[cell] = 0,
            (1.., 0) if is_pencil => progress.marks[cell] ^= 1 << (digit - 1),
            (1.., _) if is_pencil => return Err(message!("marks-need-empty-cell")),
            _ => progress.digits[cell] = digit,
        }
        self.keep(progress);
        Ok(())
    }
}
