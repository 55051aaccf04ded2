//! A word with a place for each cell and digit, and its telling from a word of cells.

use super::word::{Misread, digit, read_word, zeros};
use super::{Choices, zero};
use crate::puzzle::{Boxes, Sudoku, sign};
use tokeru_core::{Entry, message};
use tokeru_text::{Line, quoted};

/// The candidates of a cell in which each digit stands in its own place, or else the first sign
/// that does not.
pub(super) fn placed(signs: &[char]) -> Result<u32, usize> {
    let mut candidates = 0;
    for (place, &sign) in signs.iter().enumerate() {
        match digit(sign).map(usize::from) {
            Some(0) => {}
            Some(digit) if digit == place + 1 => candidates |= 1 << place,
            _ => return Err(place),
        }
    }
    Ok(candidates)
}

/// Whether 81 signs are the candidates of one row: each digit stands in its own place, and each
/// cell has one. As a grid they would have each digit in one column only.
pub(super) fn is_row(signs: &[u8]) -> bool {
    let is_cell = |cell: &[u8]| {
        let is_in_place = |(&sign, digit)| sign == digit || sign == b'.' || sign == b'0';
        cell.iter().zip(b'1'..).all(is_in_place) && cell.iter().any(|&sign| sign > b'0')
    };
    signs.len() == 81 && signs.chunks(9).all(is_cell)
}

/// The 729 candidates of a word that is the first of nine rows, if the other eight are `below`.
pub(super) fn joined_rows<'a>(
    first: &'a str,
    below: impl Iterator<Item = Line<'a>>,
) -> Option<String> {
    let rows = std::iter::once(first).chain(below.map(|line| line.text.trim()));
    let rows = rows.take(9).take_while(|row| is_row(row.as_bytes()));
    Some(String::from_iter(rows)).filter(|word| word.len() == 729)
}

/// Reads a word with a place for each cell and digit. `None` if it has not that length.
fn read_candidates(word: &str, boxes: Option<Boxes>) -> Option<Result<Sudoku, Misread>> {
    let length = word.chars().count();
    let side = (4..=25).find(|side: &usize| side.pow(3) == length)?;
    let is_stated = boxes.is_some();
    let boxes = Boxes::fitting(Some((side, side)), boxes).ok()?;
    let signs = Vec::from_iter(word.chars());
    let read = |(cell, own): (usize, &[char])| {
        placed(own).map_err(|place| {
            let found = quoted(&own[place].to_string());
            let digit = sign(place as u8 + 1);
            Misread {
                at: cell * side + place,
                problem: message!("candidate-misplaced", found, digit),
            }
        })
    };
    let candidates: Result<Vec<u32>, _> = signs.chunks(side).enumerate().map(read).collect();
    // 64 signs are also an 8 × 8 grid, whose givens would clash if every cell had a candidate.
    let is_complete = candidates.as_ref().is_ok_and(|all| !all.contains(&0));
    if side == 4 && !is_stated && !is_complete {
        return None;
    }
    Some(candidates.map(|candidates| Sudoku::of_candidates(boxes, candidates)))
}

/// Reads a word of cells or of candidates, in which `0` may be a digit.
#[inline]
pub(super) fn read_entry(word: &str, choices: Choices) -> Result<Entry<Sudoku>, Misread> {
    let is_usual = word.len() == 81;
    if !is_usual && let Some(puzzle) = read_candidates(word, choices.boxes) {
        return puzzle.map(Entry::new);
    }
    let grid = read_word(word, choices.boxes)?;
    if is_usual && choices.zero.is_none() && grid.cells.iter().copied().fold(0, u8::max) == 9 {
        return Ok(Entry::new(grid));
    }
    Ok(zero::settle(grid, &zeros(word), choices.zero))
}
