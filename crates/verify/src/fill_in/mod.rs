//! The formula of each fill-in puzzle. A file reads one kind's record and states its rules.

mod akari;
pub mod connected;
pub mod cryptarithm;
mod digits;
pub mod fillomino;
mod futoshiki;
pub mod grid;
mod hashi;
mod heyawake;
mod hitori;
mod kakuro;
mod kenken;
mod latin;
mod lits;
mod marks;
mod masyu;
mod nonogram;
pub mod numberlink;
mod nurikabe;
mod one_loop;
pub mod piece;
mod queens;
mod shikaku;
mod skyscrapers;
mod slitherlink;
mod star_battle;
mod sudoku;
mod tents;
mod variant_sudoku;
mod yajilin;

use crate::formula::Formula;
use crate::formula::proof::{self, Listener};
use crate::{Claim, Lemmas, Limits, Reader, Refusal};
use serde_json::Value;

/// The formula of a puzzle's record.
pub fn formula(puzzle: &Value, limits: &Limits) -> Result<Formula, Refusal> {
    let state = match crate::record::text(puzzle, "kind")? {
        "sudoku" => sudoku::state,
        "futoshiki" => futoshiki::state,
        "kakuro" => kakuro::state,
        "kenken" => kenken::state,
        "skyscrapers" => skyscrapers::state,
        "jigsaw-sudoku" | "killer-sudoku" | "variant-sudoku" => variant_sudoku::state,
        "cryptarithm" => cryptarithm::state,
        "nonogram" => nonogram::state,
        "queens" => queens::state,
        "hashi" => hashi::state,
        "masyu" => masyu::state,
        "slitherlink" => slitherlink::state,
        "yajilin" => yajilin::state,
        "akari" => akari::state,
        "heyawake" => heyawake::state,
        "hitori" => hitori::state,
        "lits" => lits::state,
        "shikaku" => shikaku::state,
        "star-battle" => star_battle::state,
        "tents" => tents::state,
        "fillomino" => fillomino::state,
        "nurikabe" => nurikabe::state,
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
