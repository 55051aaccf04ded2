//! The formula of each fill-in puzzle. A file reads one kind's record and states its rules.

pub mod grid;
mod sudoku;

// numbers

// classics

// loops
pub mod connected;

// shading

// areas
pub mod fillomino;
mod nurikabe;
pub mod piece;

// numberlink

use crate::formula::Formula;
use crate::formula::proof::{self, Listener};
use crate::{Claim, Lemmas, Limits, Reader, Refusal};
use serde_json::Value;

/// The formula of a puzzle's record.
pub fn formula(puzzle: &Value, limits: &Limits) -> Result<Formula, Refusal> {
    let state = match crate::record::text(puzzle, "kind")? {
        "sudoku" => sudoku::state,

        // numbers

        // classics

        // loops

        // shading

        // areas
        "fillomino" => fillomino::state,
        "nurikabe" => nurikabe::state,

        // numberlink
        _ => return Err(Refusal::Puzzle("kind")),
    };
    let mut formula = Formula::new(limits.clone());
    state(puzzle, &mut formula)?;
    formula.make_room(0)?;
    Ok(formula)
}

pub(crate) fn verify(
    puzzle: &Value,
    lemmas: &Lemmas,
    reader: &mut Reader,
    listener: &mut dyn Listener,
) -> Result<Claim, Refusal> {
    lemmas.limit_to(&[])?;
    proof::check(&formula(puzzle, &reader.limits)?, reader, listener)
}
