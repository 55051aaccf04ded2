//! The sizes of a genre's boards.

use crate::grid::Grid;
use tokeru_core::{InputError, malformed, too_large};

/// The sizes that a genre's boards may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sizes {
    /// Rectangles with up to so many rows and columns.
    UpTo(usize),
    /// Squares with up to so many rows.
    SquareUpTo(usize),
}

impl Sizes {
    /// The grid of a size, if that is allowed. A reader asks for it before it makes a board.
    pub fn grid(self, width: usize, height: usize) -> Result<Grid, InputError> {
        let most = self.most();
        if width == 0 || height == 0 {
            Err(malformed!("no-cells"))
        } else if width > most || height > most {
            Err(too_large!("board-too-large", width, height, most))
        } else if self.is_square() && width != height {
            Err(malformed!("board-not-square", width, height))
        } else {
            Ok(Grid { width, height })
        }
    }

    pub(crate) fn most(self) -> usize {
        let (Sizes::UpTo(most) | Sizes::SquareUpTo(most)) = self;
        most
    }

    pub(crate) fn is_square(self) -> bool {
        matches!(self, Sizes::SquareUpTo(_))
    }
}
