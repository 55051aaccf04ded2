//! Certificates of sliding tiles. `docs/certificates/sliding.md` has the lines and the proofs.

mod board;
mod bounds;
mod invariants;
mod positions;
mod tree;

use crate::{Claim, Flaw, Lemmas, Reader, Refusal};
use board::{Board, WAYS};
use serde_json::Value;

pub(crate) fn verify(
    puzzle: &Value,
    lemmas: &Lemmas,
    reader: &mut Reader,
) -> Result<Claim, Refusal> {
    let board = Board::read(puzzle)?;
    let mut known = vec!["parity", "no-return", "manhattan", "patterns"];
    if board.width == 1 || board.height == 1 {
        known.push("single-line");
    }
    let (row, column) = board.spots[board.goal.blank()];
    if board.width == board.height && row == column {
        known.push("mirror");
    }
    lemmas.limit_to(&known)?;

    if reader.peek()? != "solution" {
        match reader.peek()? {
            "invariant" => invariants::check(&board, lemmas, reader)?,
            _ => positions::check(&board, None, reader)?,
        }
        return Ok(Claim::Unsolvable);
    }
    let length = replay(&board, reader)?;
    match reader.peek()? {
        "claim" => return Ok(Claim::Solvable),
        "position" => positions::check(&board, Some(length), reader)?,
        _ => tree::check(&board, length, lemmas, reader)?,
    }
    let metric = "moves";
    Ok(Claim::Optimal { metric, length })
}

/// Plays the moves of the `solution` lines, which must end in the goal, and counts them.
fn replay(board: &Board, reader: &mut Reader) -> Result<u64, Refusal> {
    let mut position = board.start.clone();
    let mut length = 0;
    while reader.peek()? == "solution" {
        for letter in reader.expect("solution")?.words().flat_map(str::chars) {
            let way = WAYS.find(letter).ok_or(Flaw::Malformed)?;
            let cell = board.beside[position.blank()][way].ok_or(Flaw::WrongSolution)?;
            position.slide(cell);
            length += 1;
        }
    }
    Flaw::WrongSolution.unless(position == board.goal)?;
    Ok(length)
}
