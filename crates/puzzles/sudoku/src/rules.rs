//! The rules, slow and obvious.

use crate::puzzle::{Cells, SIGNS};
use crate::{Boxes, House, Solution, Sudoku};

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
}

impl Fault {
    pub(crate) fn describe(self, puzzle: &Sudoku, digits: &[u8]) -> String {
        let (name, sign) = (
            |cell| puzzle.boxes.name(cell),
            |digit: u8| char::from(SIGNS[usize::from(digit)]),
        );
        match self {
            Fault::Repeat(house, [a, b]) => {
                format!(
                    "{} and {} both hold {} in {house}",
                    name(a),
                    name(b),
                    sign(digits[a])
                )
            }
            Fault::Changed(cell) => {
                format!("{} is given as {}", name(cell), sign(puzzle.cells[cell]))
            }
            Fault::Empty(cell) => format!("{} is empty", name(cell)),
        }
    }
}

pub(crate) fn repeats(boxes: Boxes, digits: &[u8]) -> impl Iterator<Item = Fault> {
    boxes.houses().flat_map(move |house| {
        boxes
            .members(house)
            .filter(|&cell| digits[cell] != 0)
            .filter_map(move |cell| {
                let first = boxes
                    .members(house)
                    .find(|&other| digits[other] == digits[cell])?;
                (first != cell).then_some(Fault::Repeat(house, [first, cell]))
            })
    })
}

impl Sudoku {
    /// What is wrong with an answer; nothing if it is a solution. A cell that it lacks, or fills with no digit of the grid,
    /// is empty.
    pub fn check(&self, answer: &[u8]) -> Vec<Fault> {
        let digit = |cell: usize| {
            answer
                .get(cell)
                .copied()
                .filter(|&digit| usize::from(digit) <= self.boxes.side())
        };
        let digits = Vec::from_iter((0..self.cells.len()).map(|cell| digit(cell).unwrap_or(0)));
        let wrong = (0..digits.len()).filter_map(|cell| match (self.cells[cell], digits[cell]) {
            (0, 0) => Some(Fault::Empty(cell)),
            (given, digit) => (given != 0 && given != digit).then_some(Fault::Changed(cell)),
        });
        repeats(self.boxes, &digits).chain(wrong).collect()
    }
}

/// Whether every house has every digit. It is inlined so that the usual boxes are constants.
#[inline(always)]
fn is_full(digits: &[u8], width: usize, height: usize) -> bool {
    let side = width * height;
    let (mut rows, mut columns, mut boxes) = ([0u32; 25], [0u32; 25], [0u32; 25]);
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

/// The gate that every engine's solution passes.
pub(crate) fn verified(puzzle: &Sudoku, digits: Cells) -> Solution {
    let is_full = match puzzle.boxes {
        Boxes::CLASSIC => is_full(&digits, 3, 3),
        boxes => is_full(&digits, boxes.width(), boxes.height()),
    };
    let is_kept = puzzle
        .cells
        .iter()
        .zip(digits.as_slice())
        .fold(true, |all, (&given, &digit)| {
            all & ((given == 0) | (given == digit))
        });
    assert!(
        is_full && is_kept,
        "a bug in Tokeru: its solution breaks the rules of {puzzle}"
    );
    Solution(digits)
}
