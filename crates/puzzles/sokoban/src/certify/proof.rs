//! The positions of a proof, and their lines.

use crate::solve::board::{Board, Cell, Position};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use std::fmt;
use tokeru_core::{Limit, Meter, Transcript};

/// What a lost position needs.
pub(super) const NEVER: u32 = u32::MAX;

pub(super) type Table<T> = IndexMap<Position, T, FxBuildHasher>;

/// About the bytes of a table, with those of its next growth and of a queue beside it.
pub(super) fn bytes<T>(table: &Table<T>, board: &Board) -> usize {
    let entry = size_of::<(Position, T)>() + 32;
    let spilled = if board.start.spilled() {
        4 * board.start.len() + 32
    } else {
        0
    };
    (2 * table.capacity() * entry).saturating_add(table.len().saturating_mul(spilled))
}

/// Why a position is lost.
pub(super) enum Reason {
    /// So is the position after each push.
    Pushes,
    /// It is lost with only these boxes.
    Only(Box<[Cell]>),
    /// The boxes cannot each reach a goal past the frozen ones.
    Walls,
}

#[derive(Default)]
pub(super) struct Proof {
    /// The positions whose pushes were all tried, each with the least that a solution costs from
    /// there. One that turned out to be lost has 0.
    pub needs: Table<u32>,
    /// Lost positions, with the player on the first cell of its area. Some lack boxes.
    pub lost: Table<Reason>,
}

impl Proof {
    pub(super) fn lemmas(&self, rules_only: bool) -> Vec<&'static str> {
        if rules_only {
            return Vec::new();
        }
        let mut lemmas = vec!["dead-square", "frozen", "frozen-walls", "assignment"];
        if self.lost.values().any(|it| matches!(it, Reason::Only(_))) {
            lemmas.push("fewer-boxes");
        }
        lemmas
    }

    pub(super) fn write(
        &self,
        board: &Board,
        meter: &Meter,
        transcript: &mut Transcript,
    ) -> Result<(), Limit> {
        for (position, &need) in &self.needs {
            meter.poll()?;
            let names = Names(board, position);
            match need {
                0 => {}
                _ if self.lost.contains_key(position) => {}
                NEVER => transcript.line(format_args!("lost{names}"))?,
                _ => transcript.line(format_args!("needs {need}{names}"))?,
            }
        }
        for (position, reason) in &self.lost {
            meter.poll()?;
            let names = Names(board, position);
            match reason {
                Reason::Pushes => transcript.line(format_args!("lost{names}"))?,
                Reason::Walls => transcript.line(format_args!("lost{names} walls"))?,
                Reason::Only(kept) => {
                    transcript.line(format_args!("lost{names} only{}", Names(board, kept)))?;
                }
            }
        }
        Ok(())
    }
}

/// Cells as a certificate names them, each after a space.
struct Names<'a>(&'a Board, &'a [Cell]);

impl fmt::Display for Names<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Names(board, cells) = self;
        for &cell in cells {
            let (row, column) = board.squares[cell];
            write!(f, " {}", 1000 * (row + 1) + column + 1)?;
        }
        Ok(())
    }
}
