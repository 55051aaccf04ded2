//! Listing the legal moves, and playing one.

use crate::{Klondike, Move, draw, format};
use tokeru_core::{InputError, LegalMoves, Moving, malformed, message};

fn position(start: &Klondike) -> Result<Klondike, InputError> {
    start.after(&start.progress).map_err(|(index, why)| {
        let step = draw::words(start.progress[index]);
        let step = message!("numbered-move", number = index + 1, step);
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
        let moves = format::read_answer(written)?;
        let [step] = moves[..] else {
            return Err(malformed!("expected-one-move", found = moves.len()));
        };
        let mut next = self.clone();
        next.progress.push(step);
        position(&next)?;
        Ok(next)
    }
}
