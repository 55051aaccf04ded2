//! The formula of each fill-in puzzle. A file reads one kind's record and states its rules.

pub mod grid;
mod sudoku;

// numbers

// classics

// loops
pub mod connected;
mod hashi;
mod marks;
mod masyu;
mod one_loop;
mod slitherlink;
mod yajilin;

// shading
mod akari;
mod heyawake;
mod hitori;
mod lits;
mod shikaku;
mod star_battle;
mod tents;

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
        "hashi" => hashi::state,
        "masyu" => masyu::state,
        "slitherlink" => slitherlink::state,
        "yajilin" => yajilin::state,

        // shading
        "akari" => akari::state,
        "heyawake" => heyawake::state,
        "hitori" => hitori::state,
        "lits" => lits::state,
        "shikaku" => shikaku::state,
        "star-battle" => star_battle::state,
        "tents" => tents::state,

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
