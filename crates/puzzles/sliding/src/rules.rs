//! The rules, written to be obvious. The engines have their own.

use crate::goal::Target;
use crate::{Direction, Sliding, Solution};
use std::fmt;
use tokeru_core::{Message, message};

/// Why moves do not solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// This move, counted from 0, takes the blank off the board.
    OffTheBoard(usize),
    /// So many tiles are not at home after the last move.
    Misplaced(usize),
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::OffTheBoard(index) => message!("off-the-board", number = index + 1),
            Fault::Misplaced(tiles) => message!("misplaced", tiles),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl Sliding {
    /// The position after these moves.
    pub fn after(&self, moves: &[Direction]) -> Result<Sliding, Fault> {
        let (width, height) = self.size;
        let mut tiles = self.tiles.clone();
        let mut x = self.blank() % width;
        let mut y = self.blank() / width;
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
            target: self.target.clone(),
            progress: Vec::new(),
        })
    }

    /// The cells whose tiles belong elsewhere.
    pub(crate) fn misplaced(&self) -> impl Iterator<Item = usize> {
        let goal = self.goal_tiles();
        (0..goal.len()).filter(move |&cell| self.tiles[cell] != 0 && self.tiles[cell] != goal[cell])
    }

    /// What is wrong with an answer; `None` if it solves the puzzle.
    pub fn check(&self, moves: &[Direction]) -> Option<Fault> {
        match self.after(moves).map(|end| end.misplaced().count()) {
            Ok(0) => None,
            Ok(tiles) => Some(Fault::Misplaced(tiles)),
            Err(fault) => Some(fault),
        }
    }

    /// The position after the progress, or the start if that has an illegal move.
    pub(crate) fn current(&self) -> Sliding {
        self.after(&self.progress).unwrap_or_else(|_| self.clone())
    }

    /// The blank's moves to a cell, if that is in its row or column.
    pub(crate) fn straight_to(&self, cell: usize) -> Option<Vec<Direction>> {
        Direction::ALL.into_iter().find_map(|way| {
            let mut line =
                std::iter::successors(Some(self.blank()), |&at| way.beside(at, self.size));
            let moves = line.position(|at| at == cell)?;
            Some(vec![way; moves])
        })
    }

    /// Why there is no solution, if there is none.
    pub(crate) fn why_unsolvable(&self) -> Option<Message> {
        if self.is_solvable() {
            return None;
        } else if self.width().min(self.height()) == 1 {
            return Some(message!("single-line"));
        }
        let Target::Usual(layout) = self.target else {
            return Some(message!("parity-of-own-goal"));
        };
        let reaches = |target: &Target| self.clone().towards(target.clone()).is_solvable();
        let other = Target::Usual(layout.other());
        Some(if reaches(&other) {
            let own = message!("goal", goal = layout.name());
            let other = message!("goal", goal = layout.other().name());
            message!("parity-of-goal", own, other)
        } else if reaches(&Target::spiral(self.size)) {
            message!("parity-of-spiral", parity = message!("parity"))
        } else {
            message!("parity")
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
