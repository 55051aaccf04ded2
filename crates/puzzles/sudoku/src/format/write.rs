//! Writing plain text: .sdm, .sdk, .ss and CSV, and the choice among the formats.

use super::word::mark_signs;
use super::{hodoku, links, pencil};
use crate::puzzle::{Boxes, Sudoku, signs};
use tokeru_core::{Entry, InputError, Message, message, unsupported};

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

fn plain_text(entry: &Entry<Sudoku>, format: &str) -> String {
    let puzzle = &entry.puzzle;
    // Without its name, a small grid would be taken for a Slitherlink.
    let is_small = puzzle.cells.iter().all(|&digit| digit <= 4);
    let kind = if is_small { "# Sudoku\n" } else { "" };
    match format {
        "sdm" => format!("{kind}{puzzle}\n"),
        "sukaku" => format!("{kind}{}\n", pencil::write_word(puzzle)),
        "pencilmarks" => format!("{}{}\n", tags(entry), pencil::write_grid(puzzle)),
        "csv" => format!("{kind}{}\n", csv(puzzle)),
        "ss" => format!("{kind}{}{}\n", tags(entry), simple_sudoku(puzzle)),
        _ => format!("{kind}{}{}\n", tags(entry), sadman(puzzle)),
    }
}

fn lists_candidates(format: &str) -> bool {
    ["pencilmarks", "sukaku"].contains(&format)
}

pub(super) fn text(entry: &Entry<Sudoku>, format: &str) -> Result<String, InputError> {
    tokeru_core::part::require_extras();
    let puzzle = &entry.puzzle;
    if !puzzle.boxes.is_usual() {
        return Err(unsupported!("boxes-unstated", format));
    }
    let has_givens = puzzle.cells.iter().any(|&digit| digit != 0);
    if puzzle.candidates.is_some() && !has_givens && !lists_candidates(format) {
        return Err(unsupported!("only-candidates", format));
    }
    // An empty list leaves a gap in a grid, and makes a word of 64 signs an 8 × 8 grid.
    let needs_lists = format == "pencilmarks" || format == "sukaku" && puzzle.boxes.side() == 4;
    if needs_lists && puzzle.candidates.iter().flatten().any(|&own| own == 0) {
        return Err(unsupported!("empty-list-unstated", format));
    }
    match format {
        "puzzlink" => links::write(puzzle),
        "hodoku" if puzzle.boxes == Boxes::CLASSIC => Ok(hodoku::write(puzzle) + "\n"),
        "hodoku" => Err(unsupported!("hodoku-size")),
        _ => Ok(plain_text(entry, format)),
    }
}

pub(super) fn left_out(puzzle: &Sudoku, format: &str) -> Vec<Message> {
    tokeru_core::part::require_extras();
    let mut lost = Vec::new();
    if format == "jsonl" {
        return lost;
    }
    if lists_candidates(format) {
        let mut cells = pencil::shown(puzzle).into_iter().zip(&puzzle.cells);
        if cells.any(|(shown, &given)| given == 0 && shown.is_power_of_two()) {
            lost.push(message!("lost-single-candidates"));
        }
    } else if puzzle.candidates.is_some() {
        lost.push(match format {
            "hodoku" => message!("lost-candidates-as-rules"),
            _ => message!("lost-candidates"),
        });
    }
    if puzzle.progress.is_some() && !["sdk", "hodoku"].contains(&format) {
        lost.push(message!("lost-progress"));
    }
    lost
}
