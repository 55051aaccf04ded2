//! The rules, slow and obvious.

use crate::{Queens, Solution, Square};
use std::fmt;
use std::sync::Arc;

/// At most this many faults of each sort are named.
const NAMED: usize = 20;

/// A way in which an answer breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// These two queens attack each other.
    Attack(Square, Square),
    /// This queen of the puzzle is not in the answer.
    Moved(Square),
    /// This row has no queen.
    EmptyRow(usize),
    /// This queen is not on the board.
    OffTheBoard(Square),
}

/// A square as people count, from 1.
pub(crate) fn name((row, column): Square) -> String {
    format!("row {}, column {}", row as u128 + 1, column as u128 + 1)
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Fault::Attack(a, b) => {
                let line = if a.0 == b.0 {
                    "row"
                } else if a.1 == b.1 {
                    "column"
                } else {
                    "diagonal"
                };
                write!(
                    f,
                    "the queens at {} and at {} share a {line}",
                    name(a),
                    name(b)
                )
            }
            Fault::Moved(square) => write!(f, "the given queen at {} is missing", name(square)),
            Fault::EmptyRow(row) => write!(f, "row {} has no queen", row + 1),
            Fault::OffTheBoard(square) => write!(f, "{} is off the board", name(square)),
        }
    }
}

/// The pairs of queens that share a line.
pub(crate) fn attacks(n: usize, queens: impl Iterator<Item = Square> + Clone) -> Vec<Fault> {
    let lines = |(row, column): Square| [row, column, row + column, row + n - column];
    let mut faults = Vec::new();
    for direction in 0..4 {
        let mut taken = vec![0u64; n / 32 + 1];
        let repeats = queens.clone().filter(|&queen| {
            let line = lines(queen)[direction];
            let was_taken = taken[line / 64] >> (line % 64) & 1 == 1;
            taken[line / 64] |= 1 << (line % 64);
            was_taken
        });
        for queen in repeats.take(NAMED) {
            let first = queens
                .clone()
                .find(|&other| lines(other)[direction] == lines(queen)[direction]);
            faults.extend(first.map(|first| Fault::Attack(first, queen)));
        }
    }
    faults
}

fn faults(puzzle: &Queens, queens: impl Iterator<Item = Square> + Clone) -> Vec<Fault> {
    let outside = queens
        .clone()
        .filter(|queen| queen.0.max(queen.1) >= puzzle.n);
    let mut faults = Vec::from_iter(outside.take(NAMED).map(Fault::OffTheBoard));
    if faults.is_empty() {
        let (mut has_queen, mut is_kept) =
            (vec![false; puzzle.n], vec![false; puzzle.placed.len()]);
        for queen in queens.clone() {
            has_queen[queen.0] = true;
            puzzle
                .placed
                .binary_search(&queen)
                .into_iter()
                .for_each(|index| is_kept[index] = true);
        }
        faults = attacks(puzzle.n, queens);
        faults.extend(
            puzzle
                .placed
                .iter()
                .zip(is_kept)
                .filter(|each| !each.1)
                .take(NAMED)
                .map(|each| Fault::Moved(*each.0)),
        );
        faults.extend(
            (0..puzzle.n)
                .filter(|&row| !has_queen[row])
                .take(NAMED)
                .map(Fault::EmptyRow),
        );
    }
    faults
}

impl Queens {
    /// What is wrong with an answer, which lists all the queens; nothing if it is a solution. Of a great many faults, the
    /// first few of each sort are named.
    pub fn check(&self, answer: &[Square]) -> Vec<Fault> {
        faults(self, answer.iter().copied())
    }

    /// Two placed queens that attack each other.
    pub(crate) fn clash(&self) -> Option<Fault> {
        attacks(self.n, self.placed.iter().copied())
            .into_iter()
            .next()
    }
}

/// The gate that every engine's solution passes.
pub(crate) fn verified(puzzle: &Queens, columns: Vec<u32>) -> Solution {
    let solution = Solution(Arc::new(columns));
    let faults = faults(puzzle, solution.squares());
    assert!(
        faults.is_empty(),
        "a bug in Tokeru: in its solution for {} queens, {}",
        puzzle.n,
        faults[0]
    );
    solution
}
