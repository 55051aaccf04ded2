//! Listing the legal moves, and playing one.

use crate::{Sokoban, Step, read_steps};
use tokeru_core::{InputError, LegalMoves, Moving, malformed};

fn position(level: &Sokoban) -> Result<Sokoban, InputError> {
    level
        .after(&level.progress)
        .map_err(|fault| InputError::malformed(fault.into()))
}

impl Moving for Sokoban {
    fn legal_moves(&self) -> Result<LegalMoves, InputError> {
        let position = position(self)?;
        if position.loose_boxes().is_empty() {
            return Ok(LegalMoves::finished());
        }
        let played = Step::ALL
            .into_iter()
            .filter_map(|step| position.play(&[step]).ok());
        Ok(LegalMoves::of(played.map(|(_, record)| record.lurd)))
    }

    fn after_move(&self, written: &str) -> Result<Self, InputError> {
        let steps = read_steps(written)?;
        let [step] = steps[..] else {
            return Err(malformed!("expected-one-move", found = steps.len()));
        };
        let mut next = self.clone();
        next.progress.push(step);
        position(&next)?;
        Ok(next)
    }
}
