//! Probing: tries each colour of each open cell and solves lines from there, as in Wolter's
//! pbnsolve.
//!
//! A colour that leads to a contradiction is ruled out. So is whatever all the colours of a cell
//! rule out, since the cell has one of them (the "fully probing" of Wu and others).

use super::board::{Board, Choice, members};
use tokeru_core::{Limit, Meter};

pub(super) enum Probed {
    Contradiction,
    Complete,
    /// Nothing more follows. This guess is in the cell whose colours all have the most
    /// consequences.
    Stuck(Choice),
}

#[derive(Debug, Default)]
pub(super) struct Prober {
    /// What every colour of the cell tried so far rules out.
    common: Vec<Choice>,
}

impl Prober {
    /// Probes until a whole round of the board finds nothing.
    pub fn run<const N: usize>(
        &mut self,
        board: &mut Board<N>,
        meter: &mut Meter,
    ) -> Result<Probed, Limit> {
        if !board.propagate(meter)? {
            return Ok(Probed::Contradiction);
        }
        let height = board.puzzle.height();
        let mut best: Option<(u64, Choice)> = None;
        let mut row = 0;
        let mut quiet_rows = 0;
        while quiet_rows < height {
            let mut open = board.open(row);
            quiet_rows += 1;
            while let Some(column) = open.pop() {
                let mark = board.trail.len();
                let found = self.try_cell(board, row, column, meter)?;
                if board.trail.len() > mark {
                    if !board.propagate(meter)? {
                        return Ok(Probed::Contradiction);
                    }
                    best = None;
                    quiet_rows = 0;
                    open = open & board.open(row);
                } else if best.is_none_or(|best| found.0 > best.0) && quiet_rows > 0 {
                    best = Some(found);
                }
            }
            row = (row + 1) % height;
        }
        Ok(best.map_or(Probed::Complete, |best| Probed::Stuck(best.1)))
    }

    /// Rules out what the cell's probes allow. Returns its worth as a place to guess, and its
    /// mildest colour.
    fn try_cell<const N: usize>(
        &mut self,
        board: &mut Board<N>,
        row: usize,
        column: usize,
        meter: &mut Meter,
    ) -> Result<(u64, Choice), Limit> {
        let mark = board.trail.len();
        let cell = board.cell(row, column);
        let mut mildest = Choice {
            row: row as u16,
            column: column as u16,
            colour: 0,
        };
        let mut least = u64::MAX;
        let mut next = u64::MAX;
        for (index, colour) in members(cell).enumerate() {
            meter.node()?;
            let choice = Choice { colour, ..mildest };
            board.choose(choice);
            if !board.propagate(meter)? {
                board.undo(mark);
                board.forbid(choice);
                return Ok((0, choice));
            }
            if index == 0 {
                self.common.clear();
                self.common.extend(&board.trail[mark..]);
            } else {
                self.common.retain(|lost| {
                    board.cell(lost.row.into(), lost.column.into()) >> lost.colour & 1 == 0
                });
            }
            let gain = (board.trail.len() - mark) as u64;
            if gain < least {
                next = least;
                least = gain;
                mildest = choice;
            } else {
                next = next.min(gain);
            }
            board.undo(mark);
        }
        self.common.iter().for_each(|&lost| board.forbid(lost));
        Ok((least * next, mildest))
    }
}
