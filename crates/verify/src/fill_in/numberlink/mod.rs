//! Numberlink: lines that share no cell join each pair of equal numbers.
//!
//! `docs/certificates/numberlink.md` proves the lemmas `taut` and `sides`.

mod board;
mod sides;
mod taut;

pub use board::{Board, DOWN, LEFT, NoLoop, RIGHT, UP};
pub use sides::{Gaps, Point, Sides};

use crate::formula::Formula;
use crate::{Lemmas, Refusal, record};
use serde_json::Value;
use std::rc::Rc;

/// The lemmas that hold for a puzzle. Pulling a line taut empties cells, which `fill` forbids.
pub(super) fn lemmas(puzzle: &Value) -> &'static [&'static str] {
    if puzzle["fill"] == true {
        &["sides"]
    } else {
        &["sides", "taut"]
    }
}

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    state_with(puzzle, &Lemmas::default(), formula)
}

pub(super) fn state_with(
    puzzle: &Value,
    listed: &Lemmas,
    formula: &mut Formula,
) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["size", "numbers", "fill", "progress"])?;
    let board = Rc::new(Board::state(puzzle, formula)?);
    formula.rule(NoLoop(Rc::clone(&board)));
    if listed.has("taut") {
        taut::state(&board, formula)?;
    }
    if listed.has("sides") && board.pairs.len() > 1 {
        sides::state(board, formula);
    }
    Ok(())
}
