//! Removing clues from a full grid, an orbit of the symmetry at a time, while the solution stays unique.

use super::{Made, Workshop};
use crate::grade::{self, board::Board};
use tokeru_core::{GenerateError, Level, Limit};

/// The cells of all the grids that are dug for one puzzle, at most.
const DIGGING: usize = 200_000;
/// The patterns that are searched when digging does not reach the number of clues, and the moves for each.
const PATTERNS: usize = 60;
const MOVES: usize = 20_000;

fn clues_in(cells: &[u8]) -> usize {
    cells.iter().filter(|&&digit| digit != 0).count()
}

impl Workshop<'_> {
    pub(super) fn free(
        &mut self,
        orbits: &[Vec<usize>],
        clues: Option<usize>,
    ) -> Result<Option<Made>, GenerateError> {
        let (mut orbits, empty) = (
            Vec::from_iter(orbits.iter().map(Vec::as_slice)),
            vec![0; self.boxes.cells()],
        );
        if let Some(clues) = clues.filter(|&clues| pattern(&orbits, clues).is_none()) {
            return Err(GenerateError::Impossible(format!(
                "no pattern of {clues} clues has this symmetry"
            )));
        }
        let grids = DIGGING / empty.len() / if self.boxes.side() > 9 { 16 } else { 1 };
        for _ in 0..grids {
            let Some(solution) = self.fill(&empty)? else {
                continue;
            };
            self.rng.shuffle(&mut orbits);
            if let Some(made) = self.dig(&solution, &orbits, clues)? {
                return Ok(Some(made));
            }
        }
        for _ in 0..PATTERNS {
            self.rng.shuffle(&mut orbits);
            let Some(slots) = clues.and_then(|clues| pattern(&orbits, clues)) else {
                break;
            };
            let has_clue = |cell: usize| slots.contains(&cell);
            if super::layout::flaw(self.boxes, has_clue).is_none()
                && let Some(made) = self.search(&empty, &slots, MOVES)?
            {
                return Ok(Some(made));
            }
        }
        Ok(None)
    }

    fn dig(
        &mut self,
        solution: &[u8],
        orbits: &[&[usize]],
        clues: Option<usize>,
    ) -> Result<Option<Made>, Limit> {
        let (mut cells, is_large) = (solution.to_vec(), self.boxes.side() > 9);
        let restore = |cells: &mut [u8], orbit: &[usize]| {
            orbit.iter().for_each(|&cell| cells[cell] = solution[cell])
        };
        // Singles prove uniqueness too. On large grids they go first, because the solver slows as the clues thin out.
        let by_singles = is_large || self.level == Some(Level::Easy);
        let goes_deep = !by_singles
            || self
                .level
                .map_or(clues.is_some(), |level| level > Level::Medium);
        let mut removed = Vec::new();
        for (is_deep, _) in [(false, by_singles), (true, goes_deep)]
            .into_iter()
            .filter(|pass| pass.1)
        {
            for &orbit in orbits {
                if cells[orbit[0]] == 0
                    || clues.is_some_and(|clues| clues_in(&cells) < clues + orbit.len())
                {
                    continue;
                }
                self.meter.node()?;
                orbit.iter().for_each(|&cell| cells[cell] = 0);
                let is_unique = if is_deep && is_large && self.level == Some(Level::Hard) {
                    // The techniques must solve it anyway, and they give up sooner than the solver does.
                    grade::level(self.boxes, &cells, None, Level::Hard, self.meter)?.is_some()
                } else if is_deep {
                    self.solve(&cells, 2)?.is_some_and(|found| found.len() == 1)
                } else {
                    let mut board = Board::new(self.boxes, &cells);
                    board.settle(self.level != Some(Level::Easy)) && board.empty == 0
                };
                if !is_unique {
                    restore(&mut cells, orbit);
                    continue;
                }
                removed.push(orbit);
                if is_large && is_deep {
                    match self.level_of(&cells, solution)? {
                        None => removed
                            .pop()
                            .into_iter()
                            .for_each(|orbit| restore(&mut cells, orbit)),
                        level if level == self.level && clues.is_none() => {
                            return Ok(self.accept(&cells, solution, level));
                        }
                        _ => {}
                    }
                }
            }
        }
        // A puzzle that is too hard gets its last clues back.
        while clues.is_none_or(|clues| clues == clues_in(&cells)) {
            match (self.level_of(&cells, solution)?, removed.pop()) {
                (None, Some(orbit)) => restore(&mut cells, orbit),
                (level, _) => return Ok(self.accept(&cells, solution, level)),
            }
        }
        Ok(None)
    }
}

/// The cells of some orbits that have exactly `clues` between them, taken from the front where there is a choice.
fn pattern(orbits: &[&[usize]], clues: usize) -> Option<Vec<usize>> {
    // For each total, the orbit with which it is first reached.
    let mut last: Vec<Option<&[usize]>> = vec![None; clues + 1];
    last[0] = Some(&[]);
    for &orbit in orbits {
        for total in (orbit.len()..=clues).rev() {
            last[total] = last[total].or(last[total - orbit.len()].map(|_| orbit));
        }
    }
    let mut cells = Vec::new();
    while cells.len() < clues {
        cells.extend(last[clues - cells.len()]?);
    }
    Some(cells)
}
