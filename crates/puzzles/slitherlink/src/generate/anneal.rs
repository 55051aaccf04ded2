//! Fills a layout with digits that have one solution. This automates the procedure of Doi and
//! others: write digits, solve, erase some, and go on.
//!
//! As in semiexp's puzrs, the search anneals on how much deduction decides. Each move here erases a
//! few clues near a place that is still ambiguous and searches their digits together. A move is
//! kept only if the solver still finds a solution, and the second solution that it finds shows
//! where to work next.

use super::Requirements;
use super::draft::{Clue, Draft};
use crate::local::Neighbourhood;
use crate::solve::state::Strength;
use crate::solve::{Learning, Search};
use crate::{Slitherlink, Solution, grade, rules};
use tokeru_core::{Level, Limit, Meter, Rng};

// Scores count decided edges and cells. These values were chosen by timing runs on layouts of all
// densities.
const TEMPERATURE: f64 = 10.0;
const LINE_BONUS: f64 = 0.7;
/// A 0 decides much and bores the solver. Sparse boards cannot do without them, so they pay
/// nothing.
const ZERO_PENALTY: f64 = 2.5;
/// The most clues that a move rewrites, and the most digits that it tries.
const MOVE_SIZE: usize = 4;
const TRIES: usize = 60;
/// How often a move also shifts clues to other cells, where the layout is free.
const SHIFT_CHANCE: f64 = 0.6;
/// How often a move aims at the solver's second solution, not at any cell that deduction leaves
/// open.
const AMBIGUITY_CHANCE: f64 = 0.3;

pub(super) struct Annealer<'a> {
    needs: &'a Requirements,
    draft: Draft,
    /// A solution of the draft.
    pub witness: Solution,
    /// The cells in which a second solution differs from the witness; empty if none is known.
    pub ambiguous: Vec<usize>,
    /// What a line is worth beyond being decided. It rises while loops come out too short.
    line_bonus: f64,
}

/// The best digits found for the cells of a move.
struct Choice {
    score: f64,
    clues: Vec<Clue>,
    tries_left: usize,
}

impl<'a> Annealer<'a> {
    /// Starts from the digits that `start`, a solution of the fixed clues, has in `cells`.
    pub(super) fn new(needs: &'a Requirements, start: Solution, cells: &[usize]) -> Self {
        let strength = if needs.level == Some(Level::Easy) {
            Strength::Easy
        } else {
            Strength::Full
        };
        let mut draft = Draft::new(&needs.fixed, strength);
        for &cell in cells {
            draft.push((cell, start.clue(cell)));
        }
        Self {
            needs,
            draft,
            witness: start,
            ambiguous: Vec::new(),
            line_bonus: LINE_BONUS,
        }
    }

    /// Makes up to `moves` moves. Returns a puzzle that has only the witness as its solution and is
    /// not above the level.
    pub(super) fn run(
        &mut self,
        moves: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Slitherlink>, Limit> {
        let clues = self.draft.stack.len();
        let mut finished = clues == self.needs.free_clues && self.examine(meter)? == Some(true);
        for _ in 0..moves {
            if finished || clues != self.needs.free_clues || clues == 0 {
                break;
            }
            meter.node()?;
            finished = self.try_move(rng, meter)?;
        }
        Ok(finished.then(|| self.draft.puzzle()))
    }

    fn score(&self) -> f64 {
        let is_sparse = 10 * self.needs.free_clues < 3 * self.witness.inside.len();
        let penalty = if is_sparse {
            0.0
        } else {
            ZERO_PENALTY * self.draft.zeros() as f64
        };
        self.draft.decided() as f64 + self.line_bonus * self.draft.lines() as f64 - penalty
    }

    /// Solves the draft. `None` if it has no solution or is too hard to tell; otherwise whether it
    /// is finished.
    fn examine(&mut self, meter: &mut Meter) -> Result<Option<bool>, Limit> {
        let puzzle = self.draft.puzzle();
        let mut search = Learning::new(&puzzle, Neighbourhood::TwoByTwo);
        search.prefer(&self.witness.inside);
        let cap = 200 + 4 * puzzle.clues.len() as u64;
        if meter.capped(cap, |meter| search.advance(meter))? != Some(true) {
            return Ok(None);
        }
        self.witness.inside = search.lattice().inside();
        search.reject(meter)?;
        self.ambiguous.clear();
        match meter.capped(cap, |meter| search.advance(meter))? {
            Some(false) => {}
            Some(true) => {
                let other = search.lattice().inside();
                self.ambiguous.extend(
                    (0..other.len()).filter(|&cell| other[cell] != self.witness.inside[cell]),
                );
                return Ok(Some(false));
            }
            None => return Ok(Some(false)),
        }
        if self.witness.length() < self.needs.least_length {
            self.line_bonus += 0.25;
            return Ok(Some(false));
        }
        rules::verified(&puzzle, self.witness.inside.clone());
        Ok(Some(match self.needs.level {
            Some(level) if level < Level::Expert => {
                grade::hardness(&puzzle, &self.witness, level, meter)?.level <= level
            }
            _ => true,
        }))
    }

    /// A cell that needs work.
    fn target(&self, rng: &mut Rng) -> usize {
        let cells = self.witness.inside.len();
        if !self.ambiguous.is_empty() && rng.chance(AMBIGUITY_CHANCE) {
            return self.ambiguous[rng.below(self.ambiguous.len())];
        }
        let first = rng.below(cells);
        let samples = if self.draft.is_solved() { 0 } else { 4 * cells };
        (0..samples)
            .map(|_| rng.below(cells))
            .find(|&cell| self.draft.is_open(cell))
            .unwrap_or(first)
    }

    /// The cells whose clues a move erases, and those in which it writes new ones.
    fn plan(&self, rng: &mut Rng) -> (Vec<usize>, Vec<usize>) {
        let target = self.target(rng);
        let width = self.witness.width;
        let count = 1 + rng.below(MOVE_SIZE);
        let mut distance = |cell: usize| {
            let down = (cell / width).abs_diff(target / width);
            let across = (cell % width).abs_diff(target % width);
            64 * (down + across) + rng.below(3 * 64)
        };
        let mut near: Vec<(usize, usize)> = self
            .draft
            .stack
            .iter()
            .map(|&(cell, _)| (distance(cell), cell))
            .collect();
        if count < near.len() {
            near.select_nth_unstable(count);
            near.truncate(count);
        }
        // The order must not depend on how the standard library partitions.
        near.sort_unstable();
        let mut erased: Vec<usize> = near.into_iter().map(|(_, cell)| cell).collect();
        let orbits = &self.needs.orbits;
        if !orbits.is_empty() && rng.chance(SHIFT_CHANCE) {
            // Move a whole group of symmetric clues next to the target.
            let step = (rng.below(5) as isize - 2, rng.below(5) as isize - 2);
            let to = self.witness.neighbour(target, step).unwrap_or(target);
            let from = if rng.chance(0.5) {
                erased[0]
            } else {
                self.draft.stack[rng.below(self.draft.stack.len())].0
            };
            if !self.draft.has_clue(to) && orbits[from].len() == orbits[to].len() {
                erased.retain(|cell| !orbits[from].contains(cell));
                erased.truncate(count - 1);
                return (
                    [&erased[..], &orbits[from]].concat(),
                    [&orbits[to], &erased[..]].concat(),
                );
            }
        }
        (erased.clone(), erased)
    }

    fn try_move(&mut self, rng: &mut Rng, meter: &mut Meter) -> Result<bool, Limit> {
        let (erased, written) = self.plan(rng);
        // Comparing with a threshold drawn in advance is the Metropolis rule. Its logarithm is
        // taken from the bits of the number, which is the same on every machine, unlike `ln`.
        let threshold = self.score() - TEMPERATURE * slack(rng);
        let lowest = self
            .draft
            .stack
            .iter()
            .position(|(cell, _)| erased.contains(cell))
            .unwrap_or(0);
        let (old, kept): (Vec<Clue>, Vec<Clue>) = self.draft.stack[lowest..]
            .iter()
            .partition(|(cell, _)| erased.contains(cell));
        self.draft.truncate(lowest);
        for clue in kept {
            self.draft.push(clue);
        }
        let base = self.draft.stack.len();

        let mut choice = Choice {
            score: threshold,
            clues: Vec::new(),
            tries_left: TRIES,
        };
        self.search_digits(&written, base, &old, &mut choice, rng);
        let fits =
            !choice.clues.is_empty() && choice.clues.iter().all(|&clue| self.draft.push(clue));
        if fits && let Some(finished) = self.examine(meter)? {
            return Ok(finished && self.draft.stack.len() == self.needs.free_clues);
        }
        self.draft.truncate(base);
        for clue in old {
            self.draft.push(clue);
        }
        Ok(false)
    }

    /// Tries the digits for `cells` depth first, and keeps the best set that is not the `old` one.
    fn search_digits(
        &mut self,
        cells: &[usize],
        base: usize,
        old: &[Clue],
        choice: &mut Choice,
        rng: &mut Rng,
    ) {
        let Some((&cell, rest)) = cells.split_first() else {
            let score = self.score() + rng.below(64) as f64 / 32.0;
            let clues = &self.draft.stack[base..];
            if score > choice.score && !clues.iter().all(|clue| old.contains(clue)) {
                choice.score = score;
                choice.clues = clues.to_vec();
            }
            return;
        };
        let (least, most) = self.draft.range(cell);
        let depth = self.draft.stack.len();
        let mut digits = [0, 1, 2, 3];
        rng.shuffle(&mut digits);
        for digit in digits
            .into_iter()
            .filter(|digit| (least..=most).contains(digit))
        {
            choice.tries_left = choice.tries_left.saturating_sub(1);
            if choice.tries_left > 0 && self.draft.push((cell, digit)) {
                self.search_digits(rest, base, old, choice, rng);
                self.draft.truncate(depth);
            }
        }
    }
}

/// Roughly an exponentially distributed number with mean 1, from integer operations alone.
fn slack(rng: &mut Rng) -> f64 {
    let bits = rng.bits();
    0.69 * (f64::from(bits.leading_zeros()) + (bits & 0xff) as f64 / 256.0)
}
