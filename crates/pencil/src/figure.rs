//! What a genre asks to have drawn. The kernel adds the grid and the answer.

use crate::grid::Direction;
use crate::regions::Regions;

/// One thing that is printed on a board. Numbers are cells unless a variant says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// A clue or a given digit. The answer's digit is not drawn over it.
    Text(usize, String),
    /// A small clue in a cell's top left corner.
    Corner(usize, String),
    /// A black cell, with a white text that may be empty.
    Wall(usize, String),
    /// A white or black pearl.
    Pearl {
        /// Where.
        cell: usize,
        /// Whether it is black.
        is_black: bool,
    },
    /// A number in a circle.
    Island(usize, String),
    /// A tree.
    Tree(usize),
    /// A grey cell with a number and an arrow, or with neither.
    Pointer(usize, Option<(Direction, String)>),
    /// A block with a diagonal, and the sums of the runs to its right and below it.
    Sums {
        /// Its row, which is -1 above the board.
        row: isize,
        /// Its column, which is -1 to the left of the board.
        column: isize,
        /// The sum of the run to its right.
        across: Option<u32>,
        /// The sum of the run below it.
        down: Option<u32>,
    },
    /// A clue beyond one side of the board, at the row or the column with this number.
    Outside(Direction, usize, String),
    /// Heavy borders around regions.
    Borders(Regions),
    /// Dashed outlines just inside cages.
    Cages(Regions),
    /// A sign between two neighbours, of which the first is the less.
    Less([usize; 2]),
    /// A white or black dot between two neighbours.
    Dot {
        /// The neighbours.
        between: [usize; 2],
        /// Whether it is black.
        is_black: bool,
    },
    /// A thermometer, from its bulb.
    Thermometer(Vec<usize>),
    /// An arrow, from its circle.
    Arrow(Vec<usize>),
    /// A thin line from the outer corner of one cell to that of another.
    Diagonal([usize; 2]),
    /// A remark below the board, for a rule that nothing on it shows.
    Remark(tokeru_core::Message),
    /// Leaves out the lines between cells, as Hashi does.
    NoLattice,
}
