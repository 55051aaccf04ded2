//! The clues or marks that are to blame when there is no solution.

use super::solutions;
use crate::{Cell, Slitherlink};
use tokeru_core::{Limit, Meter};

/// Shrinks a set for which `fails` holds until it no longer would without any one of its items.
/// Large chunks go first.
pub(crate) fn minimal<T: Copy>(
    mut items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Result<bool, Limit>,
) -> Result<Vec<T>, Limit> {
    let mut chunk = items.len().next_power_of_two();
    while chunk > 1 {
        chunk /= 2;
        let mut start = 0;
        while start < items.len() {
            let rest = [&items[..start], &items[items.len().min(start + chunk)..]].concat();
            if fails(&rest)? {
                items = rest
            } else {
                start += chunk
            }
        }
    }
    Ok(items)
}

/// A set of the clues for which `fails` holds, and no longer would without any one of them.
fn minimal_clues(
    puzzle: &Slitherlink,
    mut fails: impl FnMut(&Slitherlink) -> Result<bool, Limit>,
) -> Result<Vec<Cell>, Limit> {
    let clues = minimal(puzzle.clue_cells().collect(), |clues| {
        let mut part = Slitherlink {
            clues: vec![None; puzzle.clues.len()],
            progress: None,
            ..*puzzle
        };
        for &(cell, clue) in clues {
            part.clues[cell.row * puzzle.width + cell.column] = Some(clue);
        }
        fails(&part)
    })?;
    Ok(clues.into_iter().map(|(cell, _)| cell).collect())
}

/// A minimal set of the clues of an unsolvable puzzle that is still unsolvable.
pub(crate) fn conflict(puzzle: &Slitherlink, meter: &mut Meter) -> Result<Vec<Cell>, Limit> {
    minimal_clues(puzzle, |part| Ok(solutions(part, 1, meter)?.is_empty()))
}

/// The same, with at most `patience` nodes for a trial. Clues are dropped only when the rest are
/// proved to conflict, so a trial that is cut short keeps them, and the set may not be minimal.
pub(crate) fn impatient_conflict(
    puzzle: &Slitherlink,
    patience: u64,
    meter: &mut Meter,
) -> Vec<Cell> {
    let is_refuted = |part: &Slitherlink| {
        let found = meter.capped(patience, |meter| solutions(part, 1, meter));
        Ok(matches!(found, Ok(Some(found)) if found.is_empty()))
    };
    minimal_clues(puzzle, is_refuted).unwrap_or_default()
}
