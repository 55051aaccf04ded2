//! Where the clues of a puzzle are to go.

use crate::puzzle::SIGNS;
use crate::{Boxes, House, Sudoku};
use tokeru_core::InputError;
use tokeru_text::grid::{Block, Syntax, blocks};

const SYNTAX: Syntax = Syntax {
    symbols: "#123456789ABCDEFGHIJKLMNOP",
    blanks: ".0_",
    comment_marks: &["//", "```"],
    expected: "'#' for a clue, a digit for a fixed clue, or '.' for none",
    max_side: 625,
};

/// A pattern of clues: `#` where a clue goes, a digit where it is already fixed, `.` where there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) fixed: Sudoku,
    /// For each cell, whether it has or gets a clue.
    pub(super) slots: Vec<bool>,
}

impl Layout {
    /// Reads square layouts that are separated by blank lines, or layouts of one line each. Without `boxes`, each has
    /// the usual ones.
    pub fn read_all(text: &str, boxes: Option<Boxes>) -> Result<Vec<Self>, InputError> {
        let read = |block: &Block| {
            let grid = block.grid(&SYNTAX)?;
            let is_lines = grid.width != grid.height
                && grid.width >= 16
                && grid.width.isqrt().pow(2) == grid.width;
            if grid.width != grid.height && !is_lines {
                return Err(InputError::malformed(format!(
                    "the layout is {} × {}, not square",
                    grid.width, grid.height
                )));
            }
            let size = if is_lines {
                grid.width
            } else {
                grid.cells.len()
            };
            grid.cells
                .chunks(size)
                .map(|signs| Self::new(signs, boxes))
                .collect()
        };
        let layouts = blocks(text, &SYNTAX)
            .iter()
            .map(read)
            .collect::<Result<Vec<Vec<_>>, _>>()?
            .concat();
        if layouts.is_empty() {
            Err(InputError::malformed("there is no layout in this text"))
        } else {
            Ok(layouts)
        }
    }

    fn new(signs: &[u8], boxes: Option<Boxes>) -> Result<Self, InputError> {
        let boxes = boxes.map_or_else(|| Boxes::usual(signs.len().isqrt()), Ok)?;
        let digit = |sign: &u8| SIGNS.iter().position(|known| known == sign).unwrap_or(0) as u8;
        let fixed = Sudoku::new(boxes, &Vec::from_iter(signs.iter().map(digit)))?;
        Ok(Self {
            fixed,
            slots: signs.iter().map(|&sign| sign != b'.').collect(),
        })
    }
}

/// Why no digits can make a pattern unique, if there is a plain reason.
pub(super) fn flaw(boxes: Boxes, has_clue: impl Fn(usize) -> bool) -> Option<String> {
    let kinds = [
        (House::Row as fn(usize) -> House, boxes.height()),
        (House::Column, boxes.width()),
    ];
    kinds.into_iter().find_map(|(line, band)| {
        let bare =
            Vec::from_iter((0..boxes.side()).filter(|&at| !boxes.members(line(at)).any(&has_clue)));
        let pair = bare
            .windows(2)
            .find(|pair| pair[0] / band == pair[1] / band)?;
        Some(format!(
            "{} and {} have no clues and cross the same boxes, so they can swap",
            line(pair[0]),
            line(pair[1])
        ))
    })
}
