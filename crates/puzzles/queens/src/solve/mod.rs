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

/// With more open rows than this, the complete search is left out of the default engine, and
/// uniqueness is left open.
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

const ON_ROWS: &[(&str, Engine)] =
    tokeru_core::engines!([("default", Engine::Default)], Method::NAMED, Engine::Rows);
const ON_SQUARES: [(&str, Method); 5] = [
    ("squares-generate-and-test", Method::GenerateAndTest),
    ("squares-backtracking", Method::Backtracking),
    ("squares-forward-checking", Method::ForwardChecking),
    ("squares-dynamic-ordering", Method::DynamicOrdering),
    ("squares-min-conflicts", Method::MinConflicts(0)),
];

impl Engine {
    /// The engines by name, the default first.
    pub(crate) const NAMED: &[(&str, Engine)] =
        tokeru_core::engines!(ON_ROWS, ON_SQUARES, Engine::Squares);
}

fn completed(puzzle: &Queens, added: &[Square]) -> Solution {
    let mut columns = vec![0; puzzle.n];
    for &(row, column) in puzzle.placed.iter().chain(added) {
        columns[row] = column as u32;
    }
    rules::verified(puzzle, columns)
}

/// A solution, or `None` if it is proved that there is none.
pub(crate) fn first(puzzle: &Queens, meter: &mut Meter) -> Result<Option<Solution>, Limit> {
    let mut found = Vec::new();
    collect(puzzle, 1, meter, &mut found)?;
    Ok(found.pop())
}

/// Adds solutions to `found` until it has `wanted`, or it is proved that there are no more.
fn collect(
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
        if !found.contains(&solution) {
            found.push(solution);
        }
        if found.len() < wanted {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let open = puzzle.open_rows();
    for round in 0u64.. {
        let columns = local::attempt(
            puzzle,
            &mut Rng::new(puzzle.seed.unwrap_or(0), round),
            meter,
        )?;
        if let Some(columns) = columns
            && add(rules::verified_within(puzzle, columns, meter)?).is_break()
        {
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
    /// Finds a solution. If queens are placed, it also proves the solution unique or finds a
    /// second.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, Goal::Uniqueness, budget)
    }

    /// Solves with a chosen engine and goal. Uniqueness is left open for an empty board, whose
    /// solutions have mirror images, and for one with more than 2,000 open rows.
    pub fn solve_with(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        let asks_more = !self.placed.is_empty() && self.open_rows() <= MOST_ROWS;
        let goal = if asks_more && goal == Goal::Uniqueness {
            goal
        } else {
            Goal::First
        };
        let mut meter = Meter::start(budget);
        let (Engine::Rows(method) | Engine::Squares(method)) = engine else {
            let mut found = Vec::new();
            let wanted = if goal == Goal::First { 1 } else { 2 };
            let ended = collect(self, wanted, &mut meter, &mut found);
            return Outcome::of_listing(found, goal, ended, meter.nodes()).holding(meter.peak());
        };
        let is_by_rows = matches!(engine, Engine::Rows(_));
        let squares = self.n.saturating_mul(self.n);
        let bytes = squares.saturating_mul(if is_by_rows { 32 } else { 400 });
        if let Err(limit) = meter.poll().and_then(|()| meter.hold(bytes)) {
            return Outcome::new(Verdict::Unknown, 0, Some(limit));
        } else if self.clash().is_some() {
            return Outcome::new(Verdict::Unsolvable, 0, None);
        }
        let method = match method {
            Method::MinConflicts(0) => Method::MinConflicts(self.seed.unwrap_or(0)),
            _ => method,
        };
        let model = if is_by_rows {
            models::by_rows(self, &meter)
        } else {
            models::by_squares(self, &meter)
        };
        let model = match model {
            Ok(model) => model,
            Err(limit) => return Outcome::new(Verdict::Unknown, 0, Some(limit)),
        };
        model
            .solve(method, goal, &meter.rest())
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
