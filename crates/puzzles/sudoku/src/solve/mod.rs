//! The engines.

mod bands;
mod general;
mod models;
mod sliced;
mod visit;
mod words;

use crate::{Boxes, Solution, Sudoku, rules};
use std::ops::ControlFlow;
use tokeru_constraint::Method;
use tokeru_core::{Budget, Goal, Limit, Meter, Outcome, Tally, Verdict};
use visit::Visit;

/// The nodes after which plain search gives way to clause learning. Learning is slower at first,
/// but has no long tail.
const PATIENCE: u64 = 2000;
/// Fewer puzzles leave the vector kernel too empty to gain.
const LEAST_BATCH: usize = 16;

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The kernel for 9 × 9 or the general engine, and clause learning if that takes long.
    #[default]
    Default,
    /// Singles and guesses, for any boxes.
    General,
    /// Clause learning.
    Sat,
    /// A method of the constraint library, with a variable for each cell.
    Model(Method),
}

fn list(puzzle: &Sudoku, meter: &mut Meter, visit: Visit) -> Result<(), Limit> {
    meter.poll()?;
    if puzzle.boxes == Boxes::CLASSIC {
        bands::list(puzzle, meter, visit)
    } else {
        general::list(puzzle, meter, visit)
    }
}

fn collect(
    puzzle: &Sudoku,
    engine: Engine,
    wanted: usize,
    meter: &mut Meter,
    found: &mut Vec<Solution>,
) -> Result<(), Limit> {
    let visit = &mut |solution| {
        if !found.contains(&solution) {
            found.push(solution);
        }
        if found.len() < wanted {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    meter.poll()?;
    if engine == Engine::General {
        return general::list(puzzle, meter, visit);
    }
    if engine == Engine::Default {
        // The nodes of the kernel for 9 × 9 are far cheaper.
        let is_classic = puzzle.boxes == Boxes::CLASSIC;
        let nodes = if is_classic { 10 * PATIENCE } else { PATIENCE };
        if let Some(()) = meter.capped(nodes, |meter| list(puzzle, meter, visit))? {
            return Ok(());
        }
    }
    models::list(puzzle, meter, visit)
}

/// Up to `wanted` solutions, by the default engine.
pub(crate) fn solutions(
    puzzle: &Sudoku,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Solution>, Limit> {
    let mut found = Vec::new();
    collect(puzzle, Engine::Default, wanted, meter, &mut found)?;
    Ok(found)
}

impl Sudoku {
    /// Solves the puzzle, and proves the solution unique or finds a second.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, Goal::Uniqueness, budget)
    }

    /// Solves the puzzle with a chosen engine and goal.
    pub fn solve_with(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        // Not every method of the constraint library notices a variable without values.
        if self.candidates.iter().flatten().any(|&own| own == 0) {
            return Outcome::new(Verdict::Unsolvable, 0, None);
        }
        if let Engine::Model(method) = engine {
            let (model, cells) = models::model(self);
            let outcome = model.solve(method, goal, budget);
            return outcome.map(|found| {
                rules::verified(self, cells.iter().map(|&cell| found[cell] as u8).collect())
            });
        }
        let mut meter = Meter::start(budget);
        let mut found = Vec::new();
        let wanted = if goal == Goal::First { 1 } else { 2 };
        let ended = collect(self, engine, wanted, &mut meter, &mut found);
        Outcome::of_listing(found, goal, ended, meter.nodes()).holding(meter.peak())
    }

    /// Gives the verdicts of [`solve`](Self::solve), several times as fast for a thousand 9 × 9
    /// puzzles or more. Each puzzle has the whole budget.
    pub fn solve_all<'a>(
        puzzles: impl IntoIterator<Item = &'a Sudoku>,
        budget: &Budget,
    ) -> Vec<Outcome<Solution>> {
        let puzzles = Vec::from_iter(puzzles);
        let meter = Meter::start(budget);
        let is_classic =
            |puzzle: &&Sudoku| puzzle.boxes == Boxes::CLASSIC && puzzle.candidates.is_none();
        let job = Vec::from_iter(puzzles.iter().copied().filter(is_classic));
        // Under a node limit, a result must not depend on a puzzle's neighbours.
        let is_batched = job.len() >= LEAST_BATCH && !meter.counts_nodes();
        let tallies = if is_batched {
            sliced::settle(&job, &meter)
        } else {
            Vec::new()
        };
        let mut tallies = tallies.iter();
        let outcome = |puzzle: &Sudoku| {
            let tally = if is_classic(&puzzle) {
                tallies.next()
            } else {
                None
            };
            let Some(tally) = tally.filter(|tally| !tally.is_open) else {
                return puzzle.solve(budget);
            };
            let verdict = match &tally.solution {
                Some(words) => Verdict::Unique(rules::verified(puzzle, words::digits(words))),
                None => Verdict::Unsolvable,
            };
            Outcome::new(verdict, tally.nodes.into(), None)
        };
        puzzles.into_iter().map(outcome).collect()
    }

    /// Calls `visit` with each solution until it breaks or a limit runs out.
    pub fn for_each_solution(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        if self.has_none(budget) {
            Ok(())
        } else {
            list(self, &mut Meter::start(budget), &mut visit)
        }
    }

    /// Plain search can take for ever to refute a sparse grid, so clause learning gets a short try
    /// first.
    fn has_none(&self, budget: &Budget) -> bool {
        let first = Meter::start(budget).capped(50 * PATIENCE, |meter| solutions(self, 1, meter));
        first.is_ok_and(|found| found.is_some_and(|found| found.is_empty()))
    }

    /// Counts the solutions, one by one.
    pub fn count(&self, budget: &Budget) -> Tally {
        let mut meter = Meter::start(budget);
        let mut count = 0u64;
        let mut visit = |_| {
            count += 1;
            ControlFlow::Continue(())
        };
        let ended = if self.has_none(budget) {
            Ok(())
        } else {
            list(self, &mut meter, &mut visit)
        };
        Tally::new(count.into(), meter.nodes(), ended.err())
    }
}
