//! The digits that a puzzle allows in its cells. In a Sukaku they are its only clues.

use crate::grade::board::{Board, bits};
use crate::puzzle::{Boxes, Sudoku};
use tokeru_core::{InputError, malformed};

impl Sudoku {
    /// A puzzle from every cell's candidates. A cell with one is a given, and a cell that lacks
    /// only digits which the givens rule out is free.
    pub(crate) fn of_candidates(boxes: Boxes, mut candidates: Vec<u32>) -> Self {
        let given = |own: &u32| match own.is_power_of_two() {
            true => own.trailing_zeros() as u8 + 1,
            false => 0,
        };
        let mut puzzle = Self::of_cells(boxes, candidates.iter().map(given).collect());
        let open = Board::new(boxes, &puzzle.cells).marks;
        for (own, open) in candidates.iter_mut().zip(open) {
            if *own & open == open {
                *own = boxes.all_digits();
            }
        }
        puzzle.restrict(candidates);
        puzzle
    }

    /// With each cell held to some digits. A given must be among its cell's.
    pub(crate) fn with_candidates(mut self, mut candidates: Vec<u32>) -> Result<Self, InputError> {
        for (cell, &given) in self.cells.iter().enumerate() {
            if given == 0 {
                continue;
            }
            if candidates[cell] >> (given - 1) & 1 == 0 {
                let cell = self.boxes.name(cell);
                return Err(malformed!("candidates-lack-given", cell));
            }
            candidates[cell] = self.boxes.all_digits();
        }
        self.restrict(candidates);
        Ok(self)
    }

    fn restrict(&mut self, candidates: Vec<u32>) {
        let restricts = candidates.iter().any(|&own| own != self.boxes.all_digits());
        self.candidates = restricts.then(|| candidates.into());
    }

    /// Lets a cell hold any digit.
    pub(crate) fn free(&mut self, cell: usize) {
        if let Some(mut candidates) = self.candidates.take() {
            candidates[cell] = self.boxes.all_digits();
            self.restrict(candidates.into());
        }
    }

    /// The digits to which a cell is held, whatever the givens are: bit 0 for the digit 1.
    pub(crate) fn allowed(&self, cell: usize) -> u32 {
        match &self.candidates {
            Some(candidates) => candidates[cell],
            None => self.boxes.all_digits(),
        }
    }

    pub(crate) fn allows(&self, cell: usize, digit: u8) -> bool {
        self.allowed(cell) >> (digit - 1) & 1 == 1
    }

    /// The candidates that a person's digits leave, held to the pencil marks if those are trusted.
    pub(crate) fn hint_board(&self, trusts_marks: bool) -> Board {
        let progress = self.progress();
        let mut board = self.board(&progress.digits);
        if trusts_marks {
            for (cell, own) in progress.marks.into_iter().enumerate() {
                for digit in bits(board.marks[cell] & !own) {
                    board.remove(cell, digit);
                }
            }
        }
        board
    }

    /// The candidates that the puzzle leaves once these digits are written.
    pub(crate) fn board(&self, digits: &[u8]) -> Board {
        let mut board = Board::new(self.boxes, digits);
        for (cell, &allowed) in self.candidates.iter().flatten().enumerate() {
            for digit in bits(board.marks[cell] & !allowed) {
                board.remove(cell, digit);
            }
        }
        board
    }
}
