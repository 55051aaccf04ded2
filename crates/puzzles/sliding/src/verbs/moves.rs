//! Listing the legal moves, and playing one.

use crate::format::moves;
use crate::{Direction, Sliding};
use tokeru_core::{InputError, LegalMoves, Moving, malformed};

fn position(puzzle: &Sliding) -> Result<Sliding, InputError> {
    puzzle
        .after(&puzzle.progress)
        .map_err(|fault| InputError::malformed(fault.into()))
}

impl Moving for Sliding {
    fn legal_moves(&self) -> Result<LegalMoves, InputError> {
        let position = position(self)?;
        if position.misplaced().next().is_none() {
            return Ok(LegalMoves::finished());
        }
        let exits = Direction::exits(position.blank(), self.size);
        Ok(LegalMoves::of(exits.map(|(way, _)| way.letter().into())))
    }

    fn after_move(&self, written: &str) -> Result<Self, InputError> {
        let moves = moves::read(&position(self)?, written)?;
        let [way] = moves[..] else {
            return Err(malformed!("expected-one-move", found = moves.len()));
        };
        let mut next = self.clone();
        next.progress.push(way);
        position(&next)?;
        Ok(next)
    }
}
