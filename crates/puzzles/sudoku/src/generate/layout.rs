//! Where the clues of a puzzle are to go.

use crate::puzzle::SIGNS;
use crate::{Boxes, House, Sudoku};
use tokeru_core::{InputError, Message, NotGenerated, malformed, message};
use tokeru_text::grid::{Syntax, blocks};

const SYNTAX: Syntax = Syntax {
    symbols: "#123456789ABCDEFGHIJKLMNOP",
    blanks: ".0_",
    comment_marks: &["//", "```"],
    expected: || message!("layout-signs"),
    max_side: 625,
};

/// A pattern of clues: `#` where a clue goes, a digit where it is already fixed, `.` where there is
/// none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) fixed: Sudoku,
    /// For each cell, whether it has or gets a clue.
    pub(super) slots: Vec<bool>,
}

impl Layout {
    /// Reads square layouts that are separated by blank lines, or layouts of one line each. Without
    /// `boxes`, each has the usual ones.
    pub fn read_all(text: &str, boxes: Option<Boxes>) -> Result<Vec<Self>, InputError> {
        tokeru_core::part::require_extras();
        let mut layouts = Vec::new();
        for block in blocks(text, &SYNTAX) {
            let grid = block.grid(&SYNTAX)?;
            let width = grid.width;
            let cells = if width == grid.height {
                grid.cells.len()
            } else if width >= 16 && width.isqrt().pow(2) == width {
                // Each line is a whole layout.
                width
            } else {
                return Err(malformed!("layout-not-square", width, height = grid.height));
            };
            for signs in grid.cells.chunks(cells) {
                layouts.push(Self::new(signs, boxes)?);
            }
        }
        if layouts.is_empty() {
            return Err(malformed!("no-layout"));
        }
        Ok(layouts)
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

/// Fails if so few clues cannot make a puzzle unique.
pub(super) fn require_enough(boxes: Boxes, clues: usize) -> Result<(), NotGenerated> {
    let least = boxes.side() - 1;
    if boxes == Boxes::CLASSIC && clues < 17 {
        Err(NotGenerated::Impossible(message!("needs-seventeen")))
    } else if clues < least {
        Err(NotGenerated::Impossible(message!("digits-can-swap", least)))
    } else {
        Ok(())
    }
}

/// Why no digits can make a pattern unique, if there is a plain reason.
pub(super) fn flaw(boxes: Boxes, has_clue: impl Fn(usize) -> bool) -> Option<Message> {
    // Two lines without clues in one band, which is so many lines across.
    let bare_pair = |line: fn(usize) -> House, band: usize| {
        let is_bare = |&at: &usize| !boxes.members(line(at)).any(&has_clue);
        let bare = Vec::from_iter((0..boxes.side()).filter(is_bare));
        let pair = bare
            .windows(2)
            .find(|pair| pair[0] / band == pair[1] / band)?;
        Some([line(pair[0]), line(pair[1])])
    };
    let rows = bare_pair(House::Row, boxes.height());
    let pair = rows.or_else(|| bare_pair(House::Column, boxes.width()))?;
    let [first, second] = pair.map(House::message);
    Some(message!("lines-can-swap", first, second))
}
