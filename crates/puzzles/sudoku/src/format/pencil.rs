//! Grids of candidates: pencil-mark grids, and Sukaku's word with a place for each cell and digit.

use super::line::{BARS, LONGEST_ROW, Row};
use super::sukaku::placed;
use super::word::{digit, mark_signs};
use crate::puzzle::{Boxes, Sudoku, sign};
use tokeru_core::{InputError, message};
use tokeru_text::{Line, quoted};

/// The signs with which people point at cells.
const POINTERS: [char; 8] = ['*', '#', '^', '@', '(', ')', '{', '}'];

fn cells<'a>(line: &Line<'a>) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
    line.words(&BARS)
}

/// The candidates that a cell lists, in rising order. An empty cell has them all.
fn listed(word: &str, side: usize) -> Option<u32> {
    let signs = Vec::from_iter(word.trim_matches(POINTERS).chars().take(side + 1));
    let digits = signs.iter().map(|&sign| digit(sign));
    let digits: Vec<u8> = digits.collect::<Option<_>>()?;
    if digits == [0] {
        return Some((1 << side) - 1);
    }
    // Four cells of four places each are a row of a 16 × 16 grid.
    if side > 5 && digits.len() == side {
        return placed(&signs).ok().filter(|&own| own != 0);
    }
    let is_digit = |&digit: &u8| (1..=side).contains(&digit.into());
    let is_list = digits.iter().all(is_digit) && digits.is_sorted_by(|one, next| one < next);
    let candidates = || digits.iter().map(|digit| 1 << (digit - 1)).sum();
    (is_list && !digits.is_empty()).then(candidates)
}

/// The side of the pencil-mark grid with which the rows start, if they do.
pub(super) fn side(rows: &[Row]) -> Option<usize> {
    let is_one_sign_a_cell = |row: &Row| cells(&row.line).all(|(_, word)| word.len() == 1);
    let width = |row: &Row| cells(&row.line).take(LONGEST_ROW + 1).count();
    let first = rows.first()?.line.text;
    // The rows of an array may all be on one long line.
    if first.len() > 1 << 11 || first.contains(['[', ',']) {
        return None;
    }
    let mut widths = Vec::from_iter(rows.iter().take(3).map(width));
    widths.sort_unstable();
    let side = Boxes::of_side(widths[widths.len() / 2])?.side();
    let rows = &rows[..side.min(rows.len())];
    if rows.iter().all(is_one_sign_a_cell) {
        return None;
    }
    let is_good = |row: &&Row| {
        width(row) == side && cells(&row.line).all(|(_, word)| listed(word, side).is_some())
    };
    let good = Vec::from_iter(rows.iter().filter(is_good));
    let words = good.iter().flat_map(|row| cells(&row.line));
    let words = Vec::from_iter(words.map(|(_, word)| word.trim_matches(POINTERS)));
    let is_list = |word: &&&str| word.chars().count() > 1;
    let is_blank = |word: &&str| word.parse().ok().and_then(digit) == Some(0);
    // Among empty cells, a single list is more likely a slip of the finger.
    let least_lists = if words.iter().any(is_blank) { 2 } else { 1 };
    // Without letters, `12` in a large grid is twelve.
    let has_letters = words.iter().any(|word| word.contains(char::is_alphabetic));
    let is_pencilled = 2 * good.len() > side
        && words.iter().filter(is_list).count() >= least_lists
        && (side <= 9 || has_letters);
    is_pencilled.then_some(side)
}

/// Reads a pencil-mark grid.
pub(super) fn read(rows: &[Row], side: usize, boxes: Option<Boxes>) -> Result<Sudoku, InputError> {
    let first = rows[0].line;
    let boxes = Boxes::fitting(Some((side, side)), boxes);
    let boxes = boxes.map_err(|error| error.at(first.number, 1))?;
    let mut candidates = Vec::new();
    for Row { line, .. } in rows {
        let found = cells(line).count();
        if found != side {
            return Err(line.error(1, message!("row-length", found, side)));
        }
        for (column, word) in cells(line) {
            let stray = || line.error(column, message!("not-candidates", word = quoted(word)));
            candidates.push(listed(word, side).ok_or_else(stray)?);
        }
    }
    if rows.len() < side {
        return Err(first.error(1, message!("too-few-rows", found = rows.len(), side)));
    }
    Ok(Sudoku::of_candidates(boxes, candidates))
}

/// What is written in each cell: its given, or the candidates that the givens leave it.
pub(super) fn shown(puzzle: &Sudoku) -> Vec<u32> {
    let open = puzzle.board(&puzzle.cells).marks;
    let own = |(cell, &given): (usize, &u8)| match (given, open[cell]) {
        // The givens rule these out again when they are read.
        (0, 0) => puzzle.allowed(cell),
        (0, open) => open,
        _ => 1 << (given - 1),
    };
    puzzle.cells.iter().enumerate().map(own).collect()
}

pub(super) fn write_word(puzzle: &Sudoku) -> String {
    let mut word = String::new();
    for own in shown(puzzle) {
        let digits = 1..=puzzle.boxes.side() as u8;
        word.extend(digits.map(|digit| sign(digit * (own >> (digit - 1) & 1) as u8)));
    }
    word
}

pub(super) fn write_grid(puzzle: &Sudoku) -> String {
    let boxes = puzzle.boxes;
    let side = boxes.side();
    let cells = Vec::from_iter(shown(puzzle).into_iter().map(mark_signs));
    let width = cells.iter().map(String::len).max().unwrap_or(1);
    let padded = Vec::from_iter(cells.iter().map(|cell| format!("{cell:width$}")));
    let over_box = "-".repeat((width + 1) * boxes.width() + 1);
    let rule = format!("+{}+\n", vec![over_box; boxes.height()].join("+"));
    let mut text = rule.clone();
    for band in padded.chunks(side * boxes.height()) {
        for row in band.chunks(side) {
            let parts = Vec::from_iter(row.chunks(boxes.width()).map(|part| part.join(" ")));
            text += &format!("| {} |\n", parts.join(" | "));
        }
        text += &rule;
    }
    text
}
