//! Where the clues of a puzzle are to go.

use crate::puzzle::CLUES;
use crate::{Cell, Slitherlink};
use std::fmt;
use std::str::FromStr;
use tokeru_core::{InputError, malformed, message, words};
use tokeru_text::grid::{Syntax, blocks};

const SYNTAX: Syntax = Syntax {
    symbols: "#01234",
    comment_marks: &["//", "```"],
    expected: || message!("a-layout-sign"),
    ..CLUES
};

/// A pattern of clues: `#` where a clue goes, a digit where it is already fixed, `.` where there is
/// none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(crate) fixed: Slitherlink,
    /// For each cell, whether it has or gets a clue.
    pub(crate) slots: Vec<bool>,
}

impl Layout {
    /// The pattern of a puzzle's clues, with no digit fixed.
    pub fn of(puzzle: &Slitherlink) -> Self {
        let fixed = Slitherlink {
            clues: vec![None; puzzle.clues.len()],
            progress: None,
            ..*puzzle
        };
        Self {
            fixed,
            slots: puzzle.clues.iter().map(Option::is_some).collect(),
        }
    }

    /// Reads layouts that are separated by blank lines.
    pub fn read_all(text: &str) -> Result<Vec<Self>, InputError> {
        let layout = |block: &tokeru_text::grid::Block| {
            let grid = block.grid(&SYNTAX)?;
            Ok(Self {
                fixed: Slitherlink::from_grid(&grid),
                slots: grid.cells.iter().map(|&cell| cell != b'.').collect(),
            })
        };
        let layouts: Vec<Self> = blocks(text, &SYNTAX)
            .iter()
            .map(layout)
            .collect::<Result<_, InputError>>()?;
        if layouts.is_empty() {
            Err(malformed!("no-layout"))
        } else {
            Ok(layouts)
        }
    }

    /// The puzzle that has only the fixed digits.
    pub fn fixed(&self) -> &Slitherlink {
        &self.fixed
    }

    pub(crate) fn require_fit(&self, draft: &Slitherlink) -> Result<(), InputError> {
        let Slitherlink { width, height, .. } = self.fixed;
        if width == draft.width && height == draft.height {
            return Ok(());
        }
        let layout = words::size(width, height);
        let draft = words::size(draft.width, draft.height);
        Err(malformed!("layout-of-other-size", layout, draft))
    }

    /// Whether a cell has or gets a clue.
    pub fn has_clue(&self, cell: Cell) -> bool {
        self.fixed
            .index(cell)
            .is_some_and(|index| self.slots[index])
    }
}

/// Reads one layout.
impl FromStr for Layout {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let layouts: Result<[Self; 1], _> = Self::read_all(text)?.try_into();
        layouts
            .map(|[layout]| layout)
            .map_err(|all| malformed!("expected-one-layout", found = all.len()))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |(clue, &slot): (&Option<u8>, &bool)| {
            clue.map_or(if slot { '#' } else { '.' }, |clue| char::from(b'0' + clue))
        };
        let cells: Vec<char> = self
            .fixed
            .clues
            .iter()
            .zip(&self.slots)
            .map(symbol)
            .collect();
        f.write_str(
            &cells
                .chunks(self.fixed.width)
                .map(String::from_iter)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}
