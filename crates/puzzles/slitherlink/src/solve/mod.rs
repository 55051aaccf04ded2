//! The engines. Cells are inside or outside, edges are lines or crosses, and either decides the
//! other.

mod analyse;
mod backbone;
mod backtrack;
mod conflict;
mod edges;
mod learning;
mod listing;
mod queue;
pub(crate) mod state;
mod sweep;

use crate::lattice::Lattice;
use crate::local::Neighbourhood;
use crate::{Slitherlink, Solution, rules};
pub(crate) use backbone::{backbone, impatient_backbone};
use backtrack::Backtracking;
pub(crate) use conflict::{conflict, impatient_conflict, minimal};
pub(crate) use learning::Learning;
use std::ops::ControlFlow;
use tokeru_core::{Budget, Goal, Limit, Meter, Outcome, Tally, Verdict};

/// A way to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Backtracking that learns from conflicts, with the local rules up to this size.
    Learning(Neighbourhood),
    /// Plain backtracking over cells, as in the paper by Doi and others, with the local rules up to
    /// this size.
    Backtracking(Neighbourhood),
    /// A plain model on edges for a SAT library. It shares no code with the others, and serves to
    /// check them.
    Sat,
    /// The same model as an integer program, with cuts against extra loops. It computes in floating
    /// point, so it gives a solution or "unknown", and proves nothing.
    IntegerProgramming,
}

/// The engines by name, the default first.
pub(crate) const ENGINES: &[(&str, Engine)] = &[
    ("learning", Engine::Learning(Neighbourhood::TwoByTwo)),
    ("learning-1x2", Engine::Learning(Neighbourhood::OneByTwo)),
    ("learning-1x1", Engine::Learning(Neighbourhood::OneByOne)),
    ("learning-none", Engine::Learning(Neighbourhood::None)),
    (
        "backtracking",
        Engine::Backtracking(Neighbourhood::TwoByTwo),
    ),
    (
        "backtracking-1x2",
        Engine::Backtracking(Neighbourhood::OneByTwo),
    ),
    (
        "backtracking-1x1",
        Engine::Backtracking(Neighbourhood::OneByOne),
    ),
    (
        "backtracking-none",
        Engine::Backtracking(Neighbourhood::None),
    ),
    ("sat", Engine::Sat),
    ("integer-programming", Engine::IntegerProgramming),
];

impl Default for Engine {
    fn default() -> Self {
        Engine::Learning(Neighbourhood::TwoByTwo)
    }
}

/// A search that finds the solutions one after another.
pub(crate) trait Search {
    fn lattice(&self) -> &Lattice;

    /// Goes on to a solution and leaves it on the lattice; false if there are no more.
    fn advance(&mut self, meter: &mut Meter) -> Result<bool, Limit>;

    /// Rules out the solution on the lattice.
    fn reject(&mut self, meter: &Meter) -> Result<(), Limit>;
}

/// The most bytes that a search holds before it has learnt anything.
fn footprint(width: usize, height: usize) -> usize {
    64 * Lattice::places(width, height)
}

/// Fails if the budget does not allow a search to start.
pub(crate) fn admit(puzzle: &Slitherlink, meter: &Meter) -> Result<(), Limit> {
    meter.poll()?;
    meter.hold(footprint(puzzle.width, puzzle.height))
}

type Visit<'a> = &'a mut dyn FnMut(Solution) -> ControlFlow<()>;

/// Calls `visit` with each solution until it breaks.
pub(crate) fn list(
    puzzle: &Slitherlink,
    engine: Engine,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Limit> {
    admit(puzzle, meter)?;
    let mut run = |search: &mut dyn Search| {
        while search.advance(meter)?
            && visit(rules::verified(puzzle, search.lattice().inside())).is_continue()
        {
            search.reject(meter)?;
        }
        Ok(())
    };
    match engine {
        Engine::Learning(neighbourhood) => run(&mut Learning::new(puzzle, neighbourhood)),
        Engine::Backtracking(neighbourhood) => run(&mut Backtracking::new(puzzle, neighbourhood)),
        Engine::Sat => edges::list::<edges::Clauses>(puzzle, meter, visit),
        Engine::IntegerProgramming => {
            edges::list::<tokeru_constraint::program::Program>(puzzle, meter, visit)
        }
    }
}

/// Pushes solutions onto `found` until it has `wanted` or there are no more.
fn collect(
    puzzle: &Slitherlink,
    engine: Engine,
    wanted: usize,
    meter: &mut Meter,
    found: &mut Vec<Solution>,
) -> Result<(), Limit> {
    list(puzzle, engine, meter, &mut |solution| {
        found.push(solution);
        if found.len() < wanted {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })
}

/// Up to `wanted` solutions, by the default engine.
pub(crate) fn solutions(
    puzzle: &Slitherlink,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Solution>, Limit> {
    let mut found = Vec::new();
    collect(puzzle, Engine::default(), wanted, meter, &mut found).map(|()| found)
}

impl Slitherlink {
    /// Solves the puzzle, and proves the solution unique or finds a second.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::default(), Goal::Uniqueness, budget)
    }

    /// Solves the puzzle with a chosen engine and goal.
    pub fn solve_with(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        let mut meter = Meter::start(budget);
        let mut found = Vec::new();
        let proves = engine != Engine::IntegerProgramming;
        let goal = if proves { goal } else { Goal::First };
        let wanted = if goal == Goal::First { 1 } else { 2 };
        let ended = collect(self, engine, wanted, &mut meter, &mut found);
        if !proves && found.is_empty() {
            return Outcome::new(Verdict::Unknown, meter.nodes(), ended.err())
                .holding(meter.peak());
        }
        Outcome::of_listing(found, goal, ended, meter.nodes()).holding(meter.peak())
    }

    /// Calls `visit` with each solution until it breaks or a limit runs out.
    pub fn for_each_solution(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        listing::list_all(self, &mut Meter::start(budget), &mut visit)
    }

    /// Counts the solutions. A few are listed; many are counted without being listed.
    pub fn count(&self, budget: &Budget) -> Tally {
        const FEW: usize = 16;
        let mut meter = Meter::start(budget);
        let mut listed = 0;
        let ended = list(self, Engine::default(), &mut meter, &mut |_| {
            listed += 1;
            if listed < FEW {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        let count = ended.and_then(|()| {
            if listed >= FEW
                && let Some(forced) = backbone(self, &mut meter)?
            {
                return sweep::count(self, &forced, &mut meter);
            }
            Ok(listed.into())
        });
        let limit = count.as_ref().err().copied();
        Tally::new(count.unwrap_or(listed.into()), meter.nodes(), limit)
    }
}
