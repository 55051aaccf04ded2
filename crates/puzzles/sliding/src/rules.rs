//! The rules, written to be obvious. The engines have their own.

use crate::{Direction, Layout, Sliding, Solution};
use std::fmt;

/// Why moves do not solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// This move, counted from 0, takes the blank off the board.
    OffTheBoard(usize),
    /// So many tiles are not at home after the last move.
    Misplaced(usize),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::OffTheBoard(index) => {
                write!(f, "move {} takes the blank off the board", index + 1)
            }
            Fault::Misplaced(1) => f.write_str("1 tile is out of place after the last move"),
            Fault::Misplaced(tiles) => {
                write!(f, "{tiles} tiles are out of place after the last move")
            }
        }
    }
}

impl Sliding {
    /// The position after these moves.
    pub fn after(&self, moves: &[Direction]) -> Result<Sliding, Fault> {
        let ((width, height), mut tiles) = (self.size, self.tiles.clone());
        let (mut x, mut y) = (self.blank() % width, self.blank() / width);
        for (index, direction) in moves.iter().enumerate() {
            let from = y * width + x;
            match direction {
                Direction::Up if y > 0 => y -= 1,
                Direction::Down if y + 1 < height => y += 1,
                Direction::Left if x > 0 => x -= 1,
                Direction::Right if x + 1 < width => x += 1,
                _ => return Err(Fault::OffTheBoard(index)),
            }
            tiles.swap(from, y * width + x);
        }
        Ok(Sliding {
            size: self.size,
            tiles,
            layout: self.layout,
            progress: Vec::new(),
        })
    }

    /// The cells whose tiles belong elsewhere.
    pub(crate) fn misplaced(&self) -> impl Iterator<Item = usize> {
        let first = usize::from(self.layout == Layout::BlankLast);
        (0..self.tiles.len()).filter(move |&cell| {
            self.tiles[cell] != 0 && usize::from(self.tiles[cell]) != cell + first
        })
    }

    /// What is wrong with an answer; `None` if it solves the puzzle.
    pub fn check(&self, moves: &[Direction]) -> Option<Fault> {
        self.after(moves).map_or_else(Some, |end| {
            Some(end.misplaced().count())
                .filter(|&tiles| tiles > 0)
                .map(Fault::Misplaced)
        })
    }
}

/// The gate that every engine's solution passes.
pub(crate) fn verified(puzzle: &Sliding, moves: Vec<Direction>) -> Solution {
    assert_eq!(
        puzzle.check(&moves),
        None,
        "a bug in Tokeru: its solution of {puzzle:?} is wrong"
    );
    Solution(moves)
}
