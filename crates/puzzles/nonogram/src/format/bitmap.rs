//! A picture as a grid of `0` and `1`, or of `.` and `#`. The puzzle is its clues.

use super::Read;
use crate::{MAX_SIDE, Nonogram, Solution};
use tokeru_core::{Entry, message};
use tokeru_text::grid::{Block, Syntax, blocks};

pub(super) const DIGITS: Syntax = Syntax {
    symbols: "1",
    blanks: "0",
    comment_marks: &["#", "//", "```"],
    expected: || message!("a-bit"),
    max_side: MAX_SIDE,
};

const SIGNS: Syntax = Syntax {
    symbols: "#Xx*1",
    blanks: ".-_",
    comment_marks: &["//", "```"],
    expected: || message!("a-pixel"),
    max_side: MAX_SIDE,
};

/// Whether a text starts with a picture in this syntax.
pub(super) fn is_one(head: &str, syntax: &Syntax) -> bool {
    let Some(mut block) = blocks(head, syntax).into_iter().next() else {
        return false;
    };
    // The head of a large picture has fewer rows than its size says.
    if head.len() > super::HEAD / 2 {
        block.header = None;
    }
    let grid = block.grid(syntax);
    grid.is_ok_and(|grid| grid.width > 1 && grid.height > 1 && grid.cells.iter().any(is_filled))
}

fn is_filled(cell: &u8) -> bool {
    *cell != b'.'
}

/// The syntax of a text that is meant as a picture, good or bad.
pub(super) fn syntax(text: &str) -> Option<&'static Syntax> {
    let first = text.lines().find(|line| !line.trim().is_empty())?;
    let is_row_of = |signs: &str| {
        let is_row = first
            .chars()
            .all(|c| signs.contains(c) || " ,\t".contains(c));
        // Two words are a size, and so is a number of three digits.
        is_row && first.trim().len() > 3 && first.split_whitespace().count() != 2
    };
    let head = super::start(text);
    if is_row_of("#.") && first.contains('.') || is_one(head, &SIGNS) {
        Some(&SIGNS)
    } else if is_row_of("01") || is_one(super::head(text), &DIGITS) {
        Some(&DIGITS)
    } else {
        None
    }
}

fn puzzle(block: &Block, syntax: &Syntax) -> Read {
    let grid = block.grid(syntax)?;
    let cells = grid
        .cells
        .iter()
        .map(|cell| is_filled(cell).into())
        .collect();
    let picture = Solution {
        width: grid.width,
        cells,
    };
    let mut entry = Entry::new(Nonogram::of(&picture));
    block.label(&mut entry.label);
    entry.label.set("solution", entry.puzzle.signs(&picture));
    Ok(entry)
}

pub(super) fn read(text: &str, syntax: &Syntax) -> Vec<Read> {
    blocks(text, syntax)
        .iter()
        .map(|block| puzzle(block, syntax))
        .collect()
}
