//! Writing plain text: .sdm, .sdk, .ss and CSV.

use super::word::mark_signs;
use crate::puzzle::{Sudoku, signs};
use tokeru_core::Entry;

/// A line for each row of the cells.
fn rows<T>(cells: &[T], side: usize, row: impl Fn(&[T]) -> String) -> String {
    cells.chunks(side).map(|cells| row(cells) + "\n").collect()
}

fn csv(puzzle: &Sudoku) -> String {
    let row = |digits: &[u8]| Vec::from_iter(digits.iter().map(u8::to_string)).join(",");
    rows(&puzzle.cells, puzzle.boxes.side(), row)
}

/// Simple Sudoku's layout, with lines between the boxes.
fn simple_sudoku(puzzle: &Sudoku) -> String {
    let side = puzzle.boxes.side();
    let width = puzzle.boxes.width();
    let row = |digits: &[u8]| Vec::from_iter(digits.chunks(width).map(signs)).join("|");
    let bands = puzzle.cells.chunks(side * puzzle.boxes.height());
    let rule = vec!["-".repeat(width); side / width].join("+") + "\n";
    Vec::from_iter(bands.map(|band| rows(band, side, row))).join(&rule)
}

/// SadMan Sudoku's sections.
fn sadman(puzzle: &Sudoku) -> String {
    let side = puzzle.boxes.side();
    let mut text = format!("[Puzzle]\n{}", rows(&puzzle.cells, side, signs));
    if let Some(progress) = &puzzle.progress {
        let row = |marks: &[u32]| Vec::from_iter(marks.iter().copied().map(mark_signs)).join(",");
        text += &format!("[State]\n{}", rows(&progress.digits, side, signs));
        text += &format!("[PencilMarks]\n{}", rows(&progress.marks, side, row));
    }
    text
}

fn tags(entry: &Entry<Sudoku>) -> String {
    let mut text = String::new();
    for (mark, value) in [("A", entry.label.author()), ("D", entry.label.title())] {
        if let Some(value) = value {
            text += &format!("#{mark} {}\n", value.replace(char::is_control, " "));
        }
    }
    text
}

pub(super) fn plain_text(entry: &Entry<Sudoku>, format: &str) -> String {
    let puzzle = &entry.puzzle;
    // Without its name, a small grid would be taken for a Slitherlink.
    let is_small = puzzle.cells.iter().all(|&digit| digit <= 4);
    let kind = if is_small { "# Sudoku\n" } else { "" };
    match format {
        "sdm" => format!("{kind}{puzzle}\n"),
        "csv" => format!("{kind}{}\n", csv(puzzle)),
        "ss" => format!("{kind}{}{}\n", tags(entry), simple_sudoku(puzzle)),
        _ => format!("{kind}{}{}\n", tags(entry), sadman(puzzle)),
    }
}
