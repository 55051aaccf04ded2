//! The signs of cells and of pencil marks, and a grid that is written as one word.

use crate::puzzle::{Boxes, Cells, SIGNS, Sudoku, sign, signs};
use tokeru_core::{Entry, InputError, Message, message};
use tokeru_text::narrow;

pub(super) type Read = Result<Entry<Sudoku>, InputError>;
pub(super) type Entries = Vec<Read>;

/// The other signs that stand for an empty cell.
const BLANKS: &[u8] = b"0_*-xX?";
const NO_CELL: u8 = 0xff;

/// What each byte stands for in a cell.
static DIGITS: [u8; 256] = {
    let mut digits = [NO_CELL; 256];
    let mut digit = 0;
    while digit < SIGNS.len() {
        digits[SIGNS[digit] as usize] = digit as u8;
        digits[SIGNS[digit].to_ascii_lowercase() as usize] = digit as u8;
        digit += 1;
    }
    let mut blank = 0;
    while blank < BLANKS.len() {
        digits[BLANKS[blank] as usize] = 0;
        blank += 1;
    }
    digits
};

/// The digit of a sign, with 0 for an empty cell.
pub(super) fn digit(sign: char) -> Option<u8> {
    let byte = u8::try_from(narrow(sign)).ok()?;
    let digit = DIGITS[usize::from(byte)];
    (digit != NO_CELL).then_some(digit)
}

/// A fault in a word.
pub(super) struct Misread {
    /// The character, counted from 0.
    pub at: usize,
    pub problem: Message,
}

impl Misread {
    /// The error, for a word that starts at this place.
    pub fn on_line(self, line: usize, column: usize) -> InputError {
        InputError::malformed(self.problem).at(line, column + self.at)
    }
}

/// A number, and its sign if that is a letter: `12 (C)`.
fn with_letter(digit: u8) -> String {
    match digit {
        10..=25 => format!("{digit} ({})", sign(digit)),
        _ => digit.to_string(),
    }
}

pub(super) fn too_high(digit: u8, side: usize) -> Message {
    let highest = with_letter(side as u8);
    message!("digit-too-high", digit = with_letter(digit), side, highest)
}

/// The slow way to the cells, for a word with wide signs or with a fault.
fn read_characters(word: &str) -> Result<Cells, Misread> {
    let cell = |(at, sign): (usize, char)| {
        digit(sign).ok_or_else(|| Misread {
            at,
            problem: message!("no-cell-sign", sign = format!("{sign:?}")),
        })
    };
    word.chars().enumerate().map(cell).collect()
}

/// Reads a grid that is written as one word.
pub(super) fn read_word(word: &str, boxes: Option<Boxes>) -> Result<Sudoku, Misread> {
    let mut cells = Cells::from_slice(word.as_bytes());
    for byte in &mut cells {
        *byte = DIGITS[usize::from(*byte)];
    }
    let mut highest = cells.iter().copied().fold(0, u8::max);
    if highest == NO_CELL {
        cells = read_characters(word)?;
        highest = cells.iter().copied().fold(0, u8::max);
    }
    let found = cells.len();
    let side = found.isqrt();
    let boxes = match boxes {
        None if side * side == found => Boxes::usual(side).map_err(|error| Misread {
            at: 0,
            problem: error.problem().clone(),
        })?,
        boxes => boxes.unwrap_or(Boxes::CLASSIC),
    };
    if found != boxes.cells() {
        let needed = boxes.cells();
        let problem = message!("word-length", found, side = boxes.side(), needed);
        return Err(Misread { at: 0, problem });
    }
    if usize::from(highest) > side {
        let at = cells.iter().position(|&digit| digit == highest);
        return Err(Misread {
            at: at.unwrap_or(0),
            problem: too_high(highest, side),
        });
    }
    Ok(Sudoku::of_cells(boxes, cells))
}

/// The cells of a word that are written as `0`.
pub(super) fn zeros(word: &str) -> Vec<usize> {
    let signs = word.chars().map(narrow).enumerate();
    Vec::from_iter(signs.filter(|&(_, sign)| sign == '0').map(|(cell, _)| cell))
}

/// Pencil marks, from the signs of each cell's.
pub(super) fn read_marks<'a>(
    cells: impl Iterator<Item = &'a str>,
    boxes: Boxes,
) -> Option<Vec<u32>> {
    let read = |signs: &str| {
        let mut marks = 0;
        for sign in signs.trim().chars() {
            let digit = digit(sign).filter(|&digit| (1..=boxes.side()).contains(&digit.into()))?;
            marks |= 1 << (digit - 1);
        }
        Some(marks)
    };
    let marks: Vec<u32> = cells.map(read).collect::<Option<_>>()?;
    (marks.len() == boxes.cells()).then_some(marks)
}

/// The signs of one cell's pencil marks.
pub(super) fn mark_signs(marks: u32) -> String {
    let digits = (1..=25).filter(|digit| marks >> (digit - 1) & 1 == 1);
    signs(&Vec::from_iter(digits))
}
