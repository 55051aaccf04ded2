//! The rules, slow and obvious.

use crate::puzzle::{Boxes, Cells, House, Solution, Sudoku, sign};
use tokeru_core::{Message, message};

/// A way in which an answer breaks the rules. Cells count row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// These two cells of a house hold the same digit.
    Repeat(House, [usize; 2]),
    /// This cell does not hold its given.
    Changed(usize),
    /// This cell holds no digit.
    Empty(usize),
    /// This cell holds a digit that is not among the candidates that the puzzle gives it.
    Excluded(usize),
}

impl Fault {
    /// The name of its rule in records.
    pub(crate) fn rule(self) -> &'static str {
        match self {
            Fault::Repeat(..) => "repeat",
            Fault::Changed(_) => "given",
            Fault::Empty(_) => "empty",
            Fault::Excluded(_) => "candidate",
        }
    }

    pub(crate) fn cells(&self) -> &[usize] {
        match self {
            Fault::Repeat(_, cells) => cells,
            Fault::Changed(cell) | Fault::Empty(cell) | Fault::Excluded(cell) => {
                std::slice::from_ref(cell)
            }
        }
    }

    pub(crate) fn describe(self, puzzle: &Sudoku, digits: &[u8]) -> Message {
        let name = |cell| puzzle.boxes.name(cell);
        match self {
            Fault::Repeat(house, [first, second]) => message!(
                "repeat",
                first = name(first),
                second = name(second),
                digit = sign(digits[first]),
                house = house.message()
            ),
            Fault::Changed(cell) => {
                let digit = sign(puzzle.cells[cell]);
                message!("given-changed", cell = name(cell), digit)
            }
            Fault::Empty(cell) => message!("cell-empty", cell = name(cell)),
            Fault::Excluded(cell) => {
                message!(
                    "not-a-candidate",
                    cell = name(cell),
                    digit = sign(digits[cell])
                )
            }
        }
    }
}

pub(crate) fn repeats(boxes: Boxes, digits: &[u8]) -> impl Iterator<Item = Fault> {
    boxes.houses().flat_map(move |house| {
        let mut first_of_digit = [None; 26];
        let filled = boxes.members(house).filter(|&cell| digits[cell] != 0);
        filled.filter_map(move |cell| {
            let first = *first_of_digit[usize::from(digits[cell])].get_or_insert(cell);
            (first != cell).then_some(Fault::Repeat(house, [first, cell]))
        })
    })
}

impl Sudoku {
    /// What is wrong with an answer; nothing if it is a solution. A cell that it lacks, or fills
    /// with no digit of the grid, is empty.
    pub fn check(&self, answer: &[u8]) -> Vec<Fault> {
        let mut digits = vec![0; self.cells.len()];
        for (digit, &written) in digits.iter_mut().zip(answer) {
            if usize::from(written) <= self.boxes.side() {
                *digit = written;
            }
        }
        if is_solution(self, &digits) {
            return Vec::new();
        }
        let mut faults = Vec::from_iter(repeats(self.boxes, &digits));
        for (cell, &given) in self.cells.iter().enumerate() {
            if given == 0 && digits[cell] == 0 {
                faults.push(Fault::Empty(cell));
            } else if given != 0 && digits[cell] != given {
                faults.push(Fault::Changed(cell));
            } else if !self.allows(cell, digits[cell]) {
                faults.push(Fault::Excluded(cell));
            }
        }
        faults
    }
}

/// Whether every house has every digit. It is inlined so that the usual boxes are constants.
#[inline(always)]
fn is_full(digits: &[u8], width: usize, height: usize) -> bool {
    let side = width * height;
    let mut rows = [0u32; 25];
    let mut columns = [0u32; 25];
    let mut boxes = [0u32; 25];
    for row in 0..side {
        for (column, digit) in digits[row * side..][..side].iter().enumerate() {
            let bit = 1 << digit;
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[row / height * height + column / width] |= bit;
        }
    }
    (0..side).all(|house| [rows[house], columns[house], boxes[house]] == [(2 << side) - 2; 3])
}

/// Whether the digits, one for each cell, solve the puzzle.
#[inline]
pub(crate) fn is_solution(puzzle: &Sudoku, digits: &[u8]) -> bool {
    let is_full = match puzzle.boxes {
        Boxes::CLASSIC => is_full(digits, 3, 3),
        boxes => is_full(digits, boxes.width(), boxes.height()),
    };
    let is_kept = puzzle
        .cells
        .iter()
        .zip(digits)
        .fold(true, |all, (&given, &digit)| {
            all & ((given == 0) | (given == digit))
        });
    let is_allowed = puzzle.candidates.as_deref().is_none_or(|candidates| {
        let mut cells = candidates.iter().zip(digits);
        cells.all(|(own, digit)| own << 1 >> digit & 1 == 1)
    });
    is_full && is_kept && is_allowed
}

/// The gate that every engine's solution passes.
pub(crate) fn verified(puzzle: &Sudoku, digits: Cells) -> Solution {
    assert!(
        is_solution(puzzle, &digits),
        "a bug in Tokeru: its solution breaks the rules of {puzzle}"
    );
    Solution(digits)
}
