//! The engines.
//!
//! A grid of possibilities has a `u32` for each cell, row by row, with bit `c` set if colour `c`
//! may be there.

mod bits;
mod board;
mod learning;
mod line;
mod model;
mod probe;
#[cfg(test)]
mod tests;
mod tree;
mod turns;

use crate::{Nonogram, Run, Solution, rules};
use bits::with_words;
use board::Board;
pub(crate) use line::solve_line;
use std::ops::ControlFlow;
use tokeru_constraint::Method;
use tokeru_core::{Budget, Goal, Limit, Meter, Outcome, Tally, Verdict};

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Line solving and probing, then the two searches below in turns.
    #[default]
    Default,
    /// Depth-first search that probes before every guess, without learning.
    Probing,
    /// Clause learning over the positions of the runs, guided by belief propagation, without
    /// probing.
    Learning,
    /// A method of the constraint library, with a variable for each cell and a constraint for each
    /// line.
    General(Method),
}

/// The constraint library's methods by name. Its `learning` needs another name here.
const GENERAL: [(&str, Method); Method::NAMED.len()] = {
    let mut all: [_; _] = *Method::NAMED.first_chunk().unwrap();
    let mut index = 0;
    while index < Method::NAMED.len() {
        if matches!(Method::NAMED[index].1, Method::Learning) {
            all[index] = ("cells-learning", Method::Learning);
        }
        index += 1;
    }
    all
};

pub(crate) const ENGINES: &[(&str, Engine)] = tokeru_core::engines!(
    [
        ("default", Engine::Default),
        ("probing", Engine::Probing),
        ("learning", Engine::Learning)
    ],
    GENERAL,
    Engine::General
);

/// Where a search that can be resumed has stopped.
enum Progress {
    /// At a solution that it has not given before.
    Found(Vec<u8>),
    Paused,
    Exhausted,
}

/// Takes the cells of each solution.
type Visit<'a> = &'a mut dyn FnMut(Vec<u8>) -> ControlFlow<()>;

/// The colours of a grid that has one left in each cell.
fn picture(grid: impl Iterator<Item = u32>) -> Vec<u8> {
    grid.map(|cell| cell.trailing_zeros() as u8).collect()
}

fn longest_line(puzzle: &Nonogram) -> usize {
    puzzle.width().max(puzzle.height())
}

/// Whether each clue fits its line, and the rows have as much of each colour as the columns.
fn adds_up(puzzle: &Nonogram) -> bool {
    let totals = |clues: &[Vec<Run>], length: usize| {
        let mut totals = [0; u32::BITS as usize];
        for run in clues.iter().flatten() {
            totals[usize::from(run.colour)] += usize::from(run.length);
        }
        clues
            .iter()
            .all(|runs| line::fits(runs, length))
            .then_some(totals)
    };
    totals(&puzzle.rows, puzzle.width())
        .is_some_and(|rows| Some(rows) == totals(&puzzle.columns, puzzle.height()))
}

/// The board after line solving, or `None` on a contradiction.
fn settled<'a, const N: usize>(
    puzzle: &'a Nonogram,
    start: Option<&[u32]>,
    meter: &mut Meter,
) -> Result<Option<Board<'a, N>>, Limit> {
    meter.spend(1)?;
    if !adds_up(puzzle) {
        return Ok(None);
    }
    meter.hold(Board::<N>::bytes(puzzle))?;
    let mut board = Board::new(puzzle, start);
    Ok(board.propagate(meter)?.then_some(board))
}

/// Solves lines until none changes, for one node. On a contradiction it returns false and leaves
/// the grid as it was.
pub(crate) fn propagate(
    puzzle: &Nonogram,
    grid: &mut [u32],
    meter: &mut Meter,
) -> Result<bool, Limit> {
    with_words!(longest_line(puzzle), N => {
        let Some(board) = settled::<N>(puzzle, Some(grid), meter)? else { return Ok(false) };
        board.cells().enumerate().for_each(|(at, cell)| grid[at] = cell);
        Ok(true)
    })
}

/// Calls `visit` with each solution within `start` until it breaks. A node is a probe or a guess.
fn list(
    puzzle: &Nonogram,
    engine: Engine,
    start: Option<&[u32]>,
    meter: &mut Meter,
    mut visit: impl FnMut(Solution) -> ControlFlow<()>,
) -> Result<(), Limit> {
    let visit: Visit = &mut |cells| visit(rules::verified(puzzle, cells));
    with_words!(longest_line(puzzle), N => match settled::<N>(puzzle, start, meter)? {
        Some(board) if board.is_complete() => _ = visit(picture(board.cells())),
        Some(board) => turns::list(board, engine, meter, visit)?,
        None => {}
    });
    Ok(())
}

fn keep(found: &mut Vec<Solution>, wanted: usize) -> impl FnMut(Solution) -> ControlFlow<()> {
    move |solution| {
        found.push(solution);
        if found.len() < wanted {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

/// Up to `wanted` solutions within a grid of possibilities. Fewer is a proof that there are no
/// more.
pub(crate) fn solutions(
    puzzle: &Nonogram,
    start: Option<&[u32]>,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Solution>, Limit> {
    let mut found = Vec::new();
    if wanted > 0 {
        list(
            puzzle,
            Engine::Default,
            start,
            meter,
            keep(&mut found, wanted),
        )?;
    }
    Ok(found)
}

impl Nonogram {
    /// Finds a solution, and proves it unique or finds a second.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, Goal::Uniqueness, budget)
    }

    /// Solves with a chosen engine and goal.
    pub fn solve_with(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        let goal = if goal == Goal::Uniqueness {
            goal
        } else {
            Goal::First
        };
        let mut meter = Meter::start(budget);
        let Engine::General(method) = engine else {
            let mut found = Vec::new();
            let wanted = if goal == Goal::First { 1 } else { 2 };
            let ended = list(self, engine, None, &mut meter, keep(&mut found, wanted));
            return Outcome::of_listing(found, goal, ended, meter.nodes()).holding(meter.peak());
        };
        if let Err(limit) = meter.poll().and_then(|()| meter.hold(model::bytes(self))) {
            return Outcome::new(Verdict::Unknown, 0, Some(limit));
        } else if !adds_up(self) {
            return Outcome::new(Verdict::Unsolvable, 0, None);
        }
        let outcome = model::by_cells(self).solve(method, goal, budget);
        outcome.map(|found| {
            rules::verified(
                self,
                found.values().iter().map(|&colour| colour as u8).collect(),
            )
        })
    }

    /// Counts the solutions, one by one.
    pub fn count(&self, budget: &Budget) -> Tally {
        let mut meter = Meter::start(budget);
        let mut count = 0u64;
        let ended = list(self, Engine::Default, None, &mut meter, |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        Tally::new(count.into(), meter.nodes(), ended.err())
    }

    /// Calls `visit` with each solution until it breaks or a limit runs out.
    pub fn for_each_solution(
        &self,
        budget: &Budget,
        visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        list(
            self,
            Engine::Default,
            None,
            &mut Meter::start(budget),
            visit,
        )
    }

    /// Whether looking at one line at a time fills the whole grid. The solution is then unique.
    pub fn is_line_solvable(&self) -> bool {
        let meter = &mut Meter::start(&Budget::unlimited());
        with_words!(longest_line(self), N => {
            matches!(settled::<N>(self, None, meter), Ok(Some(board)) if board.is_complete())
        })
    }
}
