//! The engines.

pub(crate) mod cells;
mod lines;
mod local;
mod models;

use crate::{Queens, Solution, Square, rules};
use lines::Lines;
use std::ops::ControlFlow;
use tokeru_constraint::Method;
use tokeru_core::{Budget, Goal, Limit, Meter, Outcome, Rng, Verdict};

/// With more open rows than this, the complete search is left out of the default engine, and uniqueness is left open.
const MOST_ROWS: usize = 2000;

/// A way to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Local search and complete search in turns.
    #[default]
    Default,
    /// A method of the constraint library, with a variable for each row.
    Rows(Method),
    /// A method of the constraint library, with a variable for each square.
    Squares(Method),
}

fn completed(puzzle: &Queens, added: &[Square]) -> Solution {
    let mut columns = vec![0; puzzle.n];
    puzzle
        .placed
        .iter()
        .chain(added)
        .for_each(|&(row, column)| columns[row] = column as u32);
    rules::verified(puzzle, columns)
}

/// Adds solutions to `found` until it has `wanted`, or it is proved that there are no more.
pub(crate) fn collect(
    puzzle: &Queens,
    wanted: usize,
    meter: &mut Meter,
    found: &mut Vec<Solution>,
) -> Result<(), Limit> {
    meter.poll()?;
    meter.hold(Lines::bytes(puzzle))?;
    if puzzle.clash().is_some() {
        return Ok(());
    }
    let mut add = |solution: Solution| {
        found.extend((!found.contains(&solution)).then_some(solution));
        if found.len() < wanted {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let open = puzzle.n - puzzle.placed.len();
    for round in 0u64.. {
        let columns = local::attempt(
            puzzle,
            &mut Rng::new(puzzle.seed.unwrap_or(0), round),
            meter,
        )?;
        if columns.is_some_and(|columns| add(rules::verified(puzzle, columns)).is_break()) {
            break;
        }
        // The complete search starts afresh with twice the nodes whenever the rounds have doubled.
        if (round + 1).is_power_of_two() && (open <= MOST_ROWS || round > 2) {
            let list = |meter: &mut Meter| {
                cells::list(puzzle, meter, &mut |added| add(completed(puzzle, added)))
            };
            if meter.capped(2000 * (round + 1), list)?.is_some() {
                break;
            }
        }
    }
    Ok(())
}

impl Queens {
    /// Finds a solution. If queens are placed, it also proves the solution unique or finds a second.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, Goal::Uniqueness, budget)
    }

    /// Solves with a chosen engine and goal. Uniqueness is left open for an empty board, whose solutions have mirror images,
    /// and for one with more than 2,000 open rows.
    pub fn solve_with(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        let asks_more =
            !self.placed.is_empty() && self.n.saturating_sub(self.placed.len()) <= MOST_ROWS;
        let goal = if asks_more && goal == Goal::Uniqueness {
            goal
        } else {
            Goal::First
        };
        let mut meter = Meter::start(budget);
        let (Engine::Rows(method) | Engine::Squares(method)) = engine else {
            let mut found = Vec::new();
            let ended = collect(
                self,
                if goal == Goal::First { 1 } else { 2 },
                &mut meter,
                &mut found,
            );
            return Outcome::of_listing(found, goal, ended, meter.nodes()).holding(meter.peak());
        };
        let is_by_rows = matches!(engine, Engine::Rows(_));
        let bytes = (self.n * self.n).saturating_mul(if is_by_rows { 32 } else { 400 });
        if let Err(limit) = meter.poll().and_then(|()| meter.hold(bytes)) {
            return Outcome::new(Verdict::Unknown, 0, Some(limit));
        } else if self.clash().is_some() {
            return Outcome::new(Verdict::Unsolvable, 0, None);
        }
        let method = if let (Method::MinConflicts(0), Some(seed)) = (method, self.seed) {
            Method::MinConflicts(seed)
        } else {
            method
        };
        let model = if is_by_rows {
            models::by_rows(self)
        } else {
            models::by_squares(self)
        };
        model
            .solve(method, goal, budget)
            .map(|found| rules::verified(self, models::columns(self.n, is_by_rows, &found)))
    }

    /// Calls `visit` with each solution until it breaks or a limit runs out.
    pub fn for_each_solution(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let mut meter = Meter::start(budget);
        meter.poll()?;
        if self.clash().is_some() {
            Ok(())
        } else {
            cells::list(self, &mut meter, &mut |added| visit(completed(self, added)))
        }
    }
}
