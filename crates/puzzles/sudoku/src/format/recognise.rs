//! Telling Sudoku in plain text from other grids of digits.

use super::line::{Part, part, sixteen_is_grid};
use super::word::read_word;
use crate::Boxes;
use tokeru_core::Fit;
use tokeru_text::{Line, lines};

/// Whether digits could be a row of a grid with this side.
fn fits(row: &[u8], side: usize) -> bool {
    let mut digits = Vec::from_iter(row.iter().copied().filter(|&digit| digit != 0));
    digits.sort_unstable();
    row.len() == side
        && digits.iter().all(|&digit| usize::from(digit) <= side)
        && digits.windows(2).all(|pair| pair[0] != pair[1])
}

fn names_sudoku(line: Line) -> bool {
    line.text.to_ascii_lowercase().contains("sudoku") || line.text.contains("数独")
}

/// Whether a line is parted once, as between the two boxes of a 4 × 4 grid.
fn has_two_boxes(line: &Line) -> bool {
    line.text.trim().trim_matches('|').matches('|').count() == 1
}

pub(super) fn plain_text(head: &str) -> Fit {
    let is_small = sixteen_is_grid(head);
    let is_named = lines(head).take(3).any(names_sudoku);
    // Without a digit above 4, a word may as well be a row of Slitherlink.
    let is_telling = |word: &str| {
        word.contains(['5', '6', '7', '8', '9', '５']) || word.len() == 81 && head.trim() == word
    };
    let mut rows = Vec::new();
    for line in lines(head).take(64) {
        match part(&line, is_small) {
            Part::Section(name) if name == "puzzle" => return Fit::Sure,
            Part::Word(_, word) if is_named || is_telling(word) => {
                return match read_word(word, None) {
                    Ok(_) => Fit::Sure,
                    Err(_) => Fit::Flawed,
                };
            }
            Part::Row(fields) => {
                let digits = fields.iter().map(|field| field.digit.unwrap_or(u8::MAX));
                rows.push(Vec::from_iter(digits));
            }
            _ => {}
        }
    }
    let mut widths = rows.iter().take(3).map(Vec::len);
    let Some(side) = widths.rfind(|&side| Boxes::of_side(side).is_some()) else {
        return Fit::No;
    };
    rows.truncate(side);
    rows.retain(|row| fits(row, side));
    let has_boxes = side == 4 && lines(head).filter(has_two_boxes).count() >= 4;
    let has_high_digit = rows.iter().flatten().any(|&digit| digit > 4);
    if !(is_named || has_boxes || has_high_digit) {
        Fit::No
    } else if rows.len() == side {
        Fit::Sure
    } else if 2 * rows.len() > side {
        Fit::Flawed
    } else {
        Fit::No
    }
}
