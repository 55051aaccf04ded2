//! Giving clues back to an easy or medium puzzle, until it has as many as such puzzles have in
//! books.

use super::attempt::Attempt;
use super::dig::{clues_in, restore};
use crate::Boxes;
use tokeru_core::{Level, Limit};

/// The fewest clues that a book gives. Digging leaves the harder levels about as many as theirs.
fn usual_clues(boxes: Boxes, level: Level) -> Option<usize> {
    let percent = match level {
        Level::Easy => 43,
        Level::Medium => 38,
        _ => return None,
    };
    // A larger grid needs a larger share of its cells to be unique at all.
    let percent = percent + boxes.side().saturating_sub(9);
    Some(boxes.cells() * percent / 100)
}

/// The clues in a cell's row, column and box, added up.
fn crowding(boxes: Boxes, cells: &[u8], cell: usize) -> usize {
    let houses = |cell: usize| {
        let row = cell / boxes.side();
        let column = cell % boxes.side();
        let block = row / boxes.height() * boxes.side() + column / boxes.width();
        [row, column, block]
    };
    let own = houses(cell);
    (0..cells.len())
        .filter(|&other| cells[other] != 0)
        .flat_map(|other| houses(other).into_iter().zip(own))
        .filter(|(house, own)| house == own)
        .count()
}

impl Attempt<'_> {
    /// Adds clues where they are thinnest, but none that changes the puzzle's `level`.
    pub(super) fn pad(
        &mut self,
        cells: &mut [u8],
        solution: &[u8],
        orbits: &[&[usize]],
        level: Level,
    ) -> Result<(), Limit> {
        let Some(usual) = usual_clues(self.boxes, level) else {
            return Ok(());
        };
        let wanted = usual + self.rng.below(3);
        let mut untried = orbits.to_vec();
        untried.retain(|orbit| cells[orbit[0]] == 0);
        loop {
            // An orbit may not overshoot by more than it makes up.
            let missing = wanted.saturating_sub(clues_in(cells));
            untried.retain(|orbit| orbit.len() <= 2 * missing);
            let thinnest = (0..untried.len())
                .min_by_key(|&index| crowding(self.boxes, cells, untried[index][0]));
            let Some(orbit) = thinnest.map(|index| untried.remove(index)) else {
                return Ok(());
            };
            let mut fuller = cells.to_vec();
            restore(&mut fuller, orbit, solution);
            // More clues never take a hidden single away.
            if level == Level::Easy || self.level_of(&fuller, solution)? == Some(level) {
                cells.copy_from_slice(&fuller);
            }
        }
    }
}
