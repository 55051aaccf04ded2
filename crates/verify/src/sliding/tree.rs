//! A tree of moves from the start, which every shorter solution would have to stay in.

use super::board::Board;
use super::bounds::Bounds;
use crate::{Flaw, Lemmas, Reader, Refusal};

/// Checks that no solution has fewer moves than `length`.
pub fn check(
    board: &Board,
    length: u64,
    lemmas: &Lemmas,
    reader: &mut Reader,
) -> Result<(), Refusal> {
    lemmas.require("no-return")?;
    let bounds = Bounds::read(board, lemmas, reader)?;
    let limits = reader.limits.clone();
    let mut position = board.start.clone();
    // The nodes that are still to come, the next one last: the depth, and the cell of the blank.
    let mut open = vec![(0, position.blank())];
    // The cell that the blank had before each node on the way to the present one.
    let mut trail = Vec::new();
    while !open.is_empty() {
        for (index, digit) in reader.expect("tree")?.last_word()?.chars().enumerate() {
            if index % 64 == 0 {
                let stacks = (open.len() + trail.len()).saturating_mul(32);
                limits.hold(bounds.bytes.saturating_add(stacks))?;
            }
            let branches = digit.to_digit(16).ok_or(Flaw::Malformed)?;
            let (depth, blank) = open.pop().ok_or(Flaw::Malformed)?;
            for cell in trail.drain(depth..).rev() {
                position.slide(cell);
            }
            let came_from = position.blank();
            trail.push(came_from);
            position.slide(blank);

            let left = length.saturating_sub(depth as u64);
            Flaw::HoldsWin.unless(left == 0 || position != board.goal)?;
            for (way, &cell) in board.beside[blank].iter().enumerate().rev() {
                let cell = cell.filter(|&cell| cell != came_from);
                if branches >> way & 1 == 1 {
                    open.push((depth + 1, cell.ok_or(Flaw::Malformed)?));
                } else if let Some(cell) = cell {
                    position.slide(cell);
                    Flaw::BoundFails.unless(bounds.needs(&position, left.saturating_sub(1)))?;
                    position.slide(blank);
                }
            }
        }
    }
    Ok(())
}
