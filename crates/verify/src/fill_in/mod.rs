//! The formula of each fill-in puzzle. A file reads one kind's record and states its rules.

pub mod grid;
mod sudoku;

// numbers
mod digits;
mod futoshiki;
mod kakuro;
mod kenken;
mod latin;
mod skyscrapers;
mod variant_sudoku;

// classics
pub mod cryptarithm;
mod nonogram;
mod queens;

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
pub mod numberlink;

use crate::formula::Formula;
use crate::formula::proof::{self, Listener};
use crate::{Claim, Lemmas, Limits, Reader, Refusal};
use serde_json::Value;

/// The formula of a puzzle's record.
pub fn formula(puzzle: &Value, limits: &Limits) -> Result<Formula, Refusal> {
    let state = match crate::record::text(puzzle, "kind")? {
        "sudoku" => sudoku::state,

        // numbers
        "futoshiki" => futoshiki::state,
        "kakuro" => kakuro::state,
        "kenken" => kenken::state,
        "skyscrapers" => skyscrapers::state,
        "jigsaw-sudoku" | "killer-sudoku" | "variant-sudoku" => variant_sudoku::state,

        // classics
        "cryptarithm" => cryptarithm::state,
        "nonogram" => nonogram::state,
        "queens" => queens::state,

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
        "numberlink" => numberlink::state,
        _ => return Err(Refusal::Puzzle("kind")),
    };
    let mut formula = Formula::new(limits.clone());
    state(puzzle, &mut formula)?;
    formula.make_room(0)?;
    Ok(formula)
}

/// The lemmas that hold for a puzzle.
pub fn lemmas(puzzle: &Value) -> &'static [&'static str] {
    if puzzle["kind"] == "numberlink" {
        numberlink::lemmas(puzzle)
    } else {
        &[]
    }
}

/// The formula with some lemmas. It has no solution, one or several just as the plain one has.
pub fn formula_with(puzzle: &Value, listed: &Lemmas, limits: &Limits) -> Result<Formula, Refusal> {
    listed.limit_to(lemmas(puzzle))?;
    if listed.0.is_empty() {
        return formula(puzzle, limits);
    }
    let mut formula = Formula::new(limits.clone());
    numberlink::state_with(puzzle, listed, &mut formula)?;
    formula.make_room(0)?;
    Ok(formula)
}

pub(crate) fn verify(
    puzzle: &Value,
    lemmas: &Lemmas,
    reader: &mut Reader,
    listener: &mut dyn Listener,
) -> Result<Claim, Refusal> {
    let formula = formula_with(puzzle, lemmas, &reader.limits)?;
    proof::check(&formula, reader, listener)
}
