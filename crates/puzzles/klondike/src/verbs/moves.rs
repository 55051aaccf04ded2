//! Listing the legal moves, and playing one.

use super::coach::numbered;
use crate::{Klondike, Move, format};
use tokeru_core::{InputError, LegalMoves, Moving, malformed};

fn position(start: &Klondike) -> Result<Klondike, InputError> {
    start.after(&start.progress).map_err(|(index, why)| {
        let step = numbered(&start.progress, index);
        malformed!("illegal", step, why)
    })
}

impl Moving for Klondike {
    fn legal_moves(&self) -> Result<LegalMoves, InputError> {
        let position = position(self)?;
        if position.is_won() {
            return Ok(LegalMoves::finished());
        }
        Ok(LegalMoves::of(position.moves().iter().map(Move::to_string)))
    }

    fn after_move(&self, written: &str) -> Result<Self, InputError> {
        let moves = format::read_answer(&position(self)?, written)?;
        let [step] = moves[..] else {
            return Err(malformed!("expected-one-move", found = moves.len()));
        };
        let mut next = self.clone();
        next.progress.push(step);
        position(&next)?;
        Ok(next)
    }
}
