//! Removing clues from a full grid, an orbit of the symmetry at a time, while the solution stays
//! unique.

use super::attempt::{Attempt, NewPuzzle};
use super::layout::flaw;
use crate::grade::board::Board;
use crate::grade::reasoner;
use tokeru_core::{Level, Limit, NotGenerated, message};

/// The cells of all the grids that are dug for one puzzle, at most.
const DIGGING: usize = 200_000;
/// The patterns that are searched when digging does not reach the number of clues, and the moves
/// for each.
const PATTERNS: usize = 60;
const MOVES: usize = 20_000;

pub(super) fn clues_in(cells: &[u8]) -> usize {
    cells.iter().filter(|&&digit| digit != 0).count()
}

pub(super) fn restore(cells: &mut [u8], orbit: &[usize], solution: &[u8]) {
    for &cell in orbit {
        cells[cell] = solution[cell];
    }
}

/// What shows that the solution is still unique after a removal.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    Singles,
    /// The solver, or every technique up to the hard ones.
    Deep,
}

impl Attempt<'_> {
    pub(super) fn free(
        &mut self,
        orbits: &[Vec<usize>],
        clues: Option<usize>,
    ) -> Result<Option<NewPuzzle>, NotGenerated> {
        let mut orbits = Vec::from_iter(orbits.iter().map(Vec::as_slice));
        let empty = vec![0; self.boxes.cells()];
        if let Some(clues) = clues.filter(|&clues| pattern(&orbits, clues).is_none()) {
            let reason = message!("no-symmetric-pattern", clues);
            return Err(NotGenerated::Impossible(reason));
        }
        let grids = DIGGING / empty.len() / if self.is_large() { 16 } else { 1 };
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
            if flaw(self.boxes, has_clue).is_none()
                && let Some(made) = self.search(&empty, &slots, MOVES)?
            {
                return Ok(Some(made));
            }
        }
        Ok(None)
    }

    fn is_large(&self) -> bool {
        self.boxes.side() > 9
    }

    /// The proof that each pass over the orbits uses. On large grids singles go first, because the
    /// solver slows as the clues thin out.
    fn passes(&self, clues: Option<usize>) -> &'static [Proof] {
        let needs_depth = match self.level {
            Some(level) => level > Level::Medium,
            None => clues.is_some(),
        };
        if !self.is_large() && self.level != Some(Level::Easy) {
            &[Proof::Deep]
        } else if needs_depth {
            &[Proof::Singles, Proof::Deep]
        } else {
            &[Proof::Singles]
        }
    }

    fn is_unique(&mut self, cells: &[u8], proof: Proof) -> Result<bool, Limit> {
        if proof == Proof::Singles {
            let mut board = Board::new(self.boxes, cells);
            Ok(board.settle(self.level != Some(Level::Easy)) && board.empty == 0)
        } else if self.is_large() && self.level == Some(Level::Hard) {
            // The techniques must solve it anyway, and they give up sooner than the solver does.
            Ok(reasoner::level(self.boxes, cells, None, Level::Hard, self.meter)?.is_some())
        } else {
            Ok(self.solve(cells, 2)?.is_some_and(|found| found.len() == 1))
        }
    }

    fn dig(
        &mut self,
        solution: &[u8],
        orbits: &[&[usize]],
        clues: Option<usize>,
    ) -> Result<Option<NewPuzzle>, Limit> {
        let mut cells = solution.to_vec();
        let mut removed = Vec::new();
        for &proof in self.passes(clues) {
            for &orbit in orbits {
                let leaves_too_few = |clues| clues_in(&cells) < clues + orbit.len();
                if cells[orbit[0]] == 0 || clues.is_some_and(leaves_too_few) {
                    continue;
                }
                self.meter.node()?;
                for &cell in orbit {
                    cells[cell] = 0;
                }
                if !self.is_unique(&cells, proof)? {
                    restore(&mut cells, orbit, solution);
                    continue;
                }
                if self.is_large() && proof == Proof::Deep {
                    let level = self.level_of(&cells, solution)?;
                    if level.is_none() {
                        restore(&mut cells, orbit, solution);
                        continue;
                    } else if level == self.level && clues.is_none() {
                        return Ok(self.accept(&cells, solution, level));
                    }
                }
                removed.push(orbit);
            }
        }
        // A puzzle that is too hard gets its last clues back.
        while clues.is_none_or(|clues| clues == clues_in(&cells)) {
            let level = self.level_of(&cells, solution)?;
            match removed.pop() {
                Some(orbit) if level.is_none() => restore(&mut cells, orbit, solution),
                _ => {
                    let is_wanted = self.level.is_none() || level == self.level;
                    if let Some(level) = level.filter(|_| is_wanted && clues.is_none()) {
                        self.pad(&mut cells, solution, orbits, level)?;
                    }
                    return Ok(self.accept(&cells, solution, level));
                }
            }
        }
        Ok(None)
    }
}

/// The cells of some orbits that have exactly `clues` between them, taken from the front where
/// there is a choice.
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
