//! The lines of HoDoKu's library: `:technique:digits:grid:deleted:eliminations:placements:`.
//!
//! A `+` stands before each digit that a person has placed. A deleted candidate is a digit, a row
//! and a column. The other fields describe the step that HoDoKu expects, and not the puzzle.

use super::word::{Read, read_word};
use crate::grade::board::{Board, bits};
use crate::puzzle::{Boxes, Progress, Sudoku, sign};
use tokeru_core::{Entry, message};
use tokeru_text::{Line, quoted};

pub(super) fn is_line(text: &str) -> bool {
    let Some(fields) = text.trim_start().strip_prefix(':') else {
        return false;
    };
    let mut fields = fields.split(':');
    let technique = fields.next().and_then(|field| field.get(..4));
    technique.is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_digit()))
        && fields.nth(1).is_some_and(|grid| grid.len() > 40)
}

/// The cell and the bit of a deleted candidate.
fn deleted(word: &str) -> Option<(usize, u32)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes() else {
        return None;
    };
    let cell = (row - b'1') * 9 + (column - b'1');
    Some((cell.into(), 1 << (digit - b'1')))
}

pub(super) fn read(line: &Line) -> Read {
    let fields = Vec::from_iter(line.text.splitn(6, ':'));
    let grid = fields[3];
    let grid_column = fields[..3].join(":").chars().count() + 2;
    let placed = grid.chars().zip(grid_column..);
    let (signs, columns): (String, Vec<usize>) = placed.filter(|&(sign, _)| sign != '+').unzip();
    let mut puzzle = read_word(&signs, Some(Boxes::CLASSIC)).map_err(|misread| {
        let column = columns.get(misread.at).unwrap_or(&grid_column);
        line.error(*column, misread.problem)
    })?;
    let digits = puzzle.cells.to_vec();
    let mut previous = grid_column - 1;
    for (given, column) in puzzle.cells.iter_mut().zip(columns) {
        if column > previous + 1 {
            *given = 0;
        }
        previous = column;
    }
    let list = Line {
        text: fields.get(4).unwrap_or(&""),
        ..*line
    };
    let mut marks = Vec::new();
    let mut emptied = None;
    for (column, word) in list.words(&[]) {
        let column = grid_column + grid.chars().count() + column;
        let stray = || line.error(column, message!("hodoku-deleted", word = quoted(word)));
        let (cell, bit) = deleted(word).ok_or_else(stray)?;
        if marks.is_empty() {
            marks = Board::new(Boxes::CLASSIC, &digits).marks;
        }
        if marks[cell] == bit {
            emptied = Some(Boxes::CLASSIC.name(cell));
        }
        marks[cell] &= !bit;
    }
    let mut entry = Entry::new(puzzle.with_progress(Progress { digits, marks })?);
    if let Some(cell) = emptied {
        entry.label.warn(message!("hodoku-emptied", cell));
    }
    Ok(entry)
}

/// Writes a 9 × 9 puzzle.
pub(super) fn write(puzzle: &Sudoku) -> String {
    let Progress { digits, marks } = puzzle.progress();
    let open = Board::new(puzzle.boxes, &digits).marks;
    let mut grid = String::new();
    let mut deleted = Vec::new();
    for (cell, &digit) in digits.iter().enumerate() {
        if digit != puzzle.cells[cell] {
            grid.push('+');
        }
        grid.push(sign(digit));
        let mut kept = puzzle.allowed(cell);
        if marks[cell] != 0 {
            kept &= marks[cell];
        }
        for bit in bits(open[cell] & !kept) {
            deleted.push(format!("{}{}{}", bit + 1, cell / 9 + 1, cell % 9 + 1));
        }
    }
    format!(":0000:x:{grid}:{}::", deleted.join(" "))
}
