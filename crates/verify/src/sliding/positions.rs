//! Proofs by the rules alone: positions, each with the moves that it needs at least.

use super::board::{Board, Position};
use crate::{Flaw, Reader, Refusal};
use std::collections::BTreeMap;

/// The bound of a position that has no solution.
const NEVER: u64 = u64::MAX;

/// Checks that the start needs `length` moves, or without a length, that it has no solution.
pub fn check(board: &Board, length: Option<u64>, reader: &mut Reader) -> Result<(), Refusal> {
    let mut bounds = BTreeMap::new();
    let mut bytes = 0usize;
    while reader.peek()? == "position" {
        let mut line = reader.expect("position")?;
        let bound = if length.is_some() {
            line.number()?
        } else {
            NEVER
        };
        let position = Position::of(line.numbers()?, board.count).ok_or(Flaw::Malformed)?;
        bytes = bytes.saturating_add(size_of::<usize>() * position.tiles.capacity() + 80);
        reader.limits.hold(bytes)?;
        bounds.insert(position.tiles, bound);
    }
    let bound_of = |position: &Position| bounds.get(&position.tiles).copied().unwrap_or(0);
    let (too_low, falls) = match length {
        Some(_) => (Flaw::BoundFails, Flaw::BoundFails),
        None => (Flaw::StartMissing, Flaw::CanBeLeft),
    };
    too_low.unless(bound_of(&board.start) >= length.unwrap_or(NEVER))?;
    Flaw::HoldsWin.unless(bound_of(&board.goal) == 0)?;
    for (tiles, &bound) in &bounds {
        reader.limits.hold(bytes)?;
        let mut position = Position::of(tiles.clone(), board.count).ok_or(Flaw::Malformed)?;
        let blank = position.blank();
        for &cell in board.beside[blank].iter().flatten() {
            position.slide(cell);
            falls.unless(bound_of(&position).saturating_add(1) >= bound)?;
            position.slide(blank);
        }
    }
    Ok(())
}
