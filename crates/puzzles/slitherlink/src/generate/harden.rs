//! Makes a unique puzzle harder, up to a level: by taking clues away where their number is free,
//! and by a random walk among unique puzzles that keeps every step that is no easier.

use super::Requirements;
use crate::grade::{self, Hardness, Technique};
use crate::{Slitherlink, Solution, solve};
use tokeru_core::{Level, Limit, Meter, Rng};

/// A puzzle with its only solution.
pub(super) struct Unique {
    pub puzzle: Slitherlink,
    pub solution: Solution,
    pub hardness: Hardness,
}

impl Unique {
    /// `None` unless `solution`, which solves the puzzle, is its only one and its level is at most
    /// `ceiling`.
    pub(super) fn new(
        puzzle: Slitherlink,
        solution: Solution,
        ceiling: Level,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Limit> {
        // Below expert, finishing by deduction is itself the proof, but the solver refutes faster.
        let cap = 200 + 8 * puzzle.clues.len() as u64;
        if ceiling >= Level::Hard
            && meter
                .capped(cap, |meter| solve::solutions(&puzzle, 2, meter))?
                .is_none_or(|found| found.len() != 1)
        {
            return Ok(None);
        }
        let hardness = grade::hardness(&puzzle, &solution, ceiling, meter)?;
        Ok((hardness.level <= ceiling).then_some(Self {
            puzzle,
            solution,
            hardness,
        }))
    }

    /// Takes away each group of clues that the puzzle can do without.
    pub(super) fn thin(
        mut self,
        needs: &Requirements,
        ceiling: Level,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let mut cells: Vec<usize> = (0..needs.orbits.len())
            .filter(|&cell| needs.orbits[cell][0] == cell && self.puzzle.clues[cell].is_some())
            .collect();
        rng.shuffle(&mut cells);
        for cell in cells {
            meter.node()?;
            meter.poll()?;
            let mut thinner = self.puzzle.clone();
            for &cell in &needs.orbits[cell] {
                thinner.clues[cell] = None;
            }
            self = Self::new(thinner, self.solution.clone(), ceiling, meter)?.unwrap_or(self);
        }
        Ok(self)
    }

    /// Walks until the puzzle has `level`; `None` if `moves` were not enough.
    pub(super) fn climb(
        mut self,
        needs: &Requirements,
        level: Level,
        moves: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Limit> {
        for _ in 0..moves {
            if self.hardness.level == level {
                break;
            }
            meter.node()?;
            if let Some((puzzle, solution)) = self.variation(needs, rng) {
                let slack = rng.below(4);
                let is_no_easier = |next: &Self| {
                    Hardness {
                        open: next.hardness.open + slack,
                        ..next.hardness
                    } >= self.hardness
                };
                self = Self::new(puzzle, solution, level, meter)?
                    .filter(is_no_easier)
                    .unwrap_or(self);
            }
        }
        // An expert puzzle must still yield to reasoning, not only to trying every case.
        let needs_cases = level == Level::Expert
            && self.hardness.level == level
            && grade::grade(&self.puzzle, &self.solution, meter)?
                .techniques
                .iter()
                .any(|&(technique, _)| technique == Technique::Cases);
        Ok((self.hardness.level == level && !needs_cases).then_some(self))
    }

    /// The puzzle with its loop bent in one place, or with a group of clues moved.
    fn variation(&self, needs: &Requirements, rng: &mut Rng) -> Option<(Slitherlink, Solution)> {
        let cells = self.puzzle.clues.len();
        let mut shape = self.solution.clone();
        let mut shown = Vec::from_iter(self.puzzle.clues.iter().map(Option::is_some));
        if !needs.orbits.is_empty() && rng.chance(0.5) {
            let from = &needs.orbits[rng.below(cells)];
            let to = &needs.orbits[rng.below(cells)];
            if from.len() != to.len() || shown[from[0]] == shown[to[0]] {
                return None;
            }
            from.iter().chain(to).for_each(|&cell| shown[cell] ^= true);
        } else {
            let centre = rng.below(cells);
            for _ in 0..1 + rng.below(6) {
                let step = (rng.below(3) as isize - 1, rng.below(3) as isize - 1);
                if let Some(cell) = shape.neighbour(centre, step)
                    && shape.movable(cell).is_some()
                {
                    shape.inside[cell] ^= true;
                }
            }
        }
        let puzzle = shape.puzzle(|cell| shown[cell]);
        let keeps_fixed = needs
            .fixed
            .clues
            .iter()
            .zip(&puzzle.clues)
            .all(|(fixed, clue)| fixed.is_none() || fixed == clue);
        let is_allowed = keeps_fixed
            && puzzle.clues != self.puzzle.clues
            && shape.length() >= needs.least_length;
        is_allowed.then_some((puzzle, shape))
    }
}
