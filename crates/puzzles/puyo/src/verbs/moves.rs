//! Listing the legal moves, and playing one.

use crate::format::read_answer;
use crate::puzzle::{placements, used_width};
use crate::rules::Table;
use crate::{Board, Placement, Puyo};
use tokeru_core::{InputError, LegalMoves, Moving, malformed, too_large};

/// The most columns of a board whose moves are listed.
const WIDEST_LISTED: usize = 100_000;

/// The game after the progress, which ends at the first move that meets the goal.
fn position(puzzle: &Puyo) -> Result<Table<'_>, InputError> {
    let mut table = Table::new(puzzle);
    for &placement in &puzzle.progress {
        if !table.is_solved() {
            table
                .play(placement)
                .map_err(|fault| InputError::malformed(fault.message()))?;
        }
    }
    Ok(table)
}

impl Moving for Puyo {
    fn legal_moves(&self) -> Result<LegalMoves, InputError> {
        let table = position(self)?;
        if table.is_solved() {
            return Ok(LegalMoves::finished());
        }
        let Some(&pair) = self.pairs.get(table.played) else {
            return Ok(LegalMoves::default());
        };
        let width = match self.board {
            Board::Tsu => 6,
            Board::Unbounded { width: Some(width) } => width,
            // There is no last column, so the list ends where the pair can lie clear of the field.
            Board::Unbounded { width: None } => used_width(&table.columns) + 3,
        };
        if width > WIDEST_LISTED {
            return Err(too_large!("too-wide-for-moves", most = WIDEST_LISTED));
        }
        let legal = placements(pair, width).filter(|&each| table.allows(each));
        let written = |Placement { column, rotation }| format!("[{column},{rotation}]");
        Ok(LegalMoves::of(legal.map(written)))
    }

    fn after_move(&self, written: &str) -> Result<Self, InputError> {
        let placements = read_answer(written)?;
        let [placement] = placements[..] else {
            return Err(malformed!("expected-one-move", found = placements.len()));
        };
        let mut next = self.clone();
        next.progress.push(placement);
        position(&next)?;
        Ok(next)
    }
}
