//! The rules, slow and obvious.

use crate::puzzle::STRETCH;
use crate::{Queens, Solution, Square};
use std::fmt;
use std::sync::Arc;
use tokeru_core::common::Cell;
use tokeru_core::{Limit, Message, Meter, message};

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

impl Fault {
    pub(crate) fn message(self) -> Message {
        match self {
            Fault::Attack(one, other) => {
                let line = if one.0 == other.0 {
                    "row"
                } else if one.1 == other.1 {
                    "column"
                } else {
                    "diagonal"
                };
                let [one, other] = [one, other].map(Cell::from_zero);
                message!("attack", one, other, line)
            }
            Fault::Moved(square) => message!("given-is-missing", cell = Cell::from_zero(square)),
            Fault::EmptyRow(row) => message!("empty-row", row = row + 1),
            Fault::OffTheBoard((row, column)) => {
                // An answer may name the largest `usize`.
                message!(
                    "off-the-board",
                    row = row as u128 + 1,
                    column = column as u128 + 1
                )
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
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
            if let Some(first) = first {
                faults.push(Fault::Attack(first, queen));
            }
        }
    }
    faults
}

fn faults(puzzle: &Queens, queens: impl Iterator<Item = Square> + Clone) -> Vec<Fault> {
    let outside = queens.clone().filter(|&queen| !puzzle.is_on_board(queen));
    let outside = Vec::from_iter(outside.take(NAMED).map(Fault::OffTheBoard));
    if !outside.is_empty() {
        return outside;
    }
    let mut has_queen = vec![false; puzzle.n];
    let mut is_kept = vec![false; puzzle.placed.len()];
    for queen in queens.clone() {
        has_queen[queen.0] = true;
        if let Ok(index) = puzzle.placed.binary_search(&queen) {
            is_kept[index] = true;
        }
    }
    let mut faults = attacks(puzzle.n, queens);
    let moved = (0..is_kept.len()).filter(|&index| !is_kept[index]);
    faults.extend(
        moved
            .take(NAMED)
            .map(|index| Fault::Moved(puzzle.placed[index])),
    );
    let empty_rows = (0..puzzle.n).filter(|&row| !has_queen[row]);
    faults.extend(empty_rows.take(NAMED).map(Fault::EmptyRow));
    faults
}

impl Queens {
    /// What is wrong with an answer, which lists all the queens; nothing if it is a solution. Of a
    /// great many faults, the first few of each sort are named.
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

fn assert_right(puzzle: &Queens, faults: &[Fault]) {
    assert!(
        faults.is_empty(),
        "a bug in Tokeru: in its solution for {} queens, {}",
        puzzle.n,
        faults[0]
    );
}

/// The gate that every engine's solution passes.
pub(crate) fn verified(puzzle: &Queens, columns: Vec<u32>) -> Solution {
    let solution = Solution(Arc::new(columns));
    assert_right(puzzle, &faults(puzzle, solution.squares()));
    solution
}

/// The same gate for a board of any size. If a limit runs out in it, the solution does not pass.
pub(crate) fn verified_within(
    puzzle: &Queens,
    columns: Vec<u32>,
    meter: &Meter,
) -> Result<Solution, Limit> {
    let solution = Solution(Arc::new(columns));
    let polled = std::cell::Cell::new(Ok(()));
    let goes_on = |&(row, _): &Square| {
        (row + 1) % STRETCH != 0 || {
            polled.set(polled.get().and_then(|()| meter.poll()));
            polled.get().is_ok()
        }
    };
    let faults = faults(puzzle, solution.squares().take_while(goes_on));
    polled.get()?;
    assert_right(puzzle, &faults);
    Ok(solution)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokeru_core::{Budget, Cancel};

    #[test]
    fn a_check_that_is_cut_short_passes_nothing() {
        let puzzle = Queens::new(2 * STRETCH).unwrap();
        let cancel = Cancel::new();
        cancel.cancel();
        let meter = Meter::start(&Budget::unlimited().with_cancel(cancel));
        let checked = verified_within(&puzzle, vec![0; puzzle.n], &meter);
        assert_eq!(checked, Err(Limit::Cancelled));
    }
}
