//! Certificates of Sokoban. `docs/certificates/sokoban.md` has their lines, and proves the lemmas.

mod assignment;
mod deadlocks;
mod distances;
mod level;
mod proof;
mod table;

use crate::{Claim, Flaw, Lemmas, Reader, Refusal};
use assignment::NEVER;
use level::Level;
use serde_json::Value;

const LEMMAS: &[&str] = &[
    "dead-square",
    "frozen",
    "frozen-walls",
    "assignment",
    "fewer-boxes",
];

pub(crate) fn verify(
    puzzle: &Value,
    lemmas: &Lemmas,
    reader: &mut Reader,
) -> Result<Claim, Refusal> {
    let level = Level::read(puzzle)?;
    lemmas.limit_to(LEMMAS)?;
    if reader.peek()? != "solution" {
        proof::check(level, NEVER, false, lemmas, reader)?;
        return Ok(Claim::Unsolvable);
    }
    let (moves, pushes) = replay(&level, reader)?;
    if reader.peek()? != "fewest" {
        return Ok(Claim::Solvable);
    }
    let (metric, length) = match reader.expect("fewest")?.last_word()? {
        "moves" => ("moves", moves),
        "pushes" => ("pushes", pushes),
        _ => return Err(Flaw::Malformed.into()),
    };
    Flaw::BoundFails.unless(length < NEVER)?;
    proof::check(level, length, metric == "moves", lemmas, reader)?;
    Ok(Claim::Optimal { metric, length })
}

/// Plays the `solution` lines to a win, and counts their moves and their pushes.
fn replay(level: &Level, reader: &mut Reader) -> Result<(u64, u64), Refusal> {
    let limits = reader.limits.clone();
    let mut position = level.start.clone();
    let mut moves = 0;
    let mut pushes = 0;
    while reader.peek()? == "solution" {
        for letter in reader.expect("solution")?.words().flat_map(str::chars) {
            limits.hold(0)?;
            let direction = "lrud".find(letter.to_ascii_lowercase());
            let direction = direction.ok_or(Flaw::Malformed)?;
            let after = level.step(position.player, &position.boxes, direction);
            let after = after.ok_or(Flaw::WrongSolution)?;
            let is_push = after.boxes != position.boxes;
            Flaw::WrongSolution.unless(is_push == letter.is_ascii_uppercase())?;
            moves += 1;
            pushes += u64::from(is_push);
            position = after;
        }
    }
    Flaw::WrongSolution.unless(level.is_won(&position))?;
    Ok((moves, pushes))
}
