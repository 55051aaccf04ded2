//! The next step for a person who is stuck.

use super::reasoner::Reasoner;
use super::step::{Candidate, Step};
use crate::solve::solutions;
use crate::{Progress, Sudoku};
use tokeru_core::{Budget, Limit, Meter};

/// What to tell a person who is stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The easiest steps, up to the first that places a digit or removes one of the person's marks.
    Steps(Vec<Step>),
    /// Some of the work is wrong.
    #[non_exhaustive]
    Mistakes {
        /// The wrong digits. If the puzzle has several solutions, they may only be at odds with
        /// earlier digits.
        digits: Vec<Candidate>,
        /// Always empty: pencil marks may be partial, so they are no mistake.
        marks: Vec<usize>,
    },
    /// The grid is complete.
    Solved,
    /// The digits fit several solutions, and no technique places another.
    Ambiguous,
    /// The puzzle has no solution.
    Unsolvable,
    /// A limit ran out.
    Unknown(Limit),
}

impl Sudoku {
    /// A hint from the position in [`Sudoku::progress`].
    pub fn hint(&self, budget: &Budget) -> Hint {
        hint(self, &mut Meter::start(budget)).unwrap_or_else(Hint::Unknown)
    }
}

fn hint(puzzle: &Sudoku, meter: &mut Meter) -> Result<Hint, Limit> {
    meter.poll()?;
    let Progress { digits, marks } = puzzle.progress();
    let mut found = solutions(puzzle, 2, meter)?;
    let entered = (0..digits.len()).filter(|&cell| digits[cell] != 0 && puzzle.cells[cell] == 0);
    let entered = entered.map(|cell| Candidate {
        cell,
        digit: digits[cell],
    });
    let mut wrong = Vec::new();
    // Marks stand for the candidates only if every empty cell has some, and they leave the
    // solution possible. Any others are notes, from which nothing follows.
    let mut are_candidates = false;
    match &found[..] {
        [] => return Ok(Hint::Unsolvable),
        [solution] => {
            wrong.extend(entered.filter(|entry| entry.digit != solution[entry.cell]));
            let is_kept = |cell: usize| marks[cell] >> (solution[cell] - 1) & 1 == 1;
            are_candidates = (0..digits.len()).all(|cell| digits[cell] != 0 || is_kept(cell));
        }
        // Each digit that still leaves a solution becomes a given. Marks are only guesses here, and
        // are left aside.
        _ => {
            let mut narrowed = puzzle.clone();
            for entry in entered {
                if !puzzle.allows(entry.cell, entry.digit) {
                    wrong.push(entry);
                    continue;
                }
                narrowed.cells[entry.cell] = entry.digit;
                match solutions(&narrowed, 2, meter)? {
                    none if none.is_empty() => {
                        narrowed.cells[entry.cell] = 0;
                        wrong.push(entry);
                    }
                    some => found = some,
                }
            }
        }
    }
    if !wrong.is_empty() {
        return Ok(Hint::Mistakes {
            digits: wrong,
            marks: Vec::new(),
        });
    }
    let mut board = puzzle.hint_board(are_candidates);
    board.is_telling = true;
    let mut reasoner = Reasoner::new(board, &found);
    let mut steps = Vec::new();
    while let Some(mut step) = reasoner.step(meter)? {
        step.rests_on_marks = are_candidates;
        let is_pencilled = |gone: &Candidate| marks[gone.cell] >> gone.bit() & 1 == 1;
        let shows = !step.placements.is_empty() || step.eliminations.iter().any(is_pencilled);
        steps.push(step);
        if shows {
            return Ok(Hint::Steps(steps));
        }
    }
    Ok(if reasoner.board.empty == 0 {
        Hint::Solved
    } else {
        Hint::Ambiguous
    })
}
