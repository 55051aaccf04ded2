//! The solver. A solution ends at the first move that meets the goal, and a pair of one colour has
//! two rotations.

mod anneal;
mod batch;
pub(crate) mod bounds;
mod moves;
mod pairs;
mod sieve;
mod sink;
mod stack;
mod table;
mod task;
mod tsu;
mod two_colours;
mod wide;

pub(crate) use task::Task;

use crate::rules::Table;
use crate::tsu::Kernel;
use crate::{Goal, Puyo, Reduction, Solution};
use tokeru_core::{Budget, InputError, Limit, Meter, Outcome, Tally, too_large};

/// The longest chain that the pairs can make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Longest {
    /// Its links; 0 if nothing can pop.
    pub links: usize,
    /// The placements that fire it.
    pub solution: Option<Solution>,
    /// The limit that ran out before it was proved the longest, if one did.
    pub limit: Option<Limit>,
}

impl Puyo {
    /// Solves the puzzle, and proves the solution unique or finds a second. It is an error if there
    /// is no goal.
    pub fn solve(&self, budget: &Budget) -> Result<Outcome<Solution>, InputError> {
        self.solve_with(tokeru_core::Goal::Uniqueness, budget)
    }

    /// The same, or only to the first solution. An unbounded board without a width is always solved
    /// that far.
    pub fn solve_with(
        &self,
        depth: tokeru_core::Goal,
        budget: &Budget,
    ) -> Result<Outcome<Solution>, InputError> {
        let goal = self.required_goal()?;
        let meter = &mut Meter::start(budget);
        let mut found = Vec::new();
        let depth = if self.countable_goal().is_ok() {
            depth
        } else {
            tokeru_core::Goal::First
        };
        let ended = if let Some(pairs) = two_colours::halves(self, goal) {
            let solved = two_colours::solve(self, goal, &pairs, meter);
            solved.map(|solution| found = Vec::from_iter(solution))
        } else if let Some(reduction) = Reduction::of(self) {
            let solved = reduction.solve(meter);
            solved.map(|solution| found = Vec::from_iter(solution))
        } else {
            let wanted = if depth == tokeru_core::Goal::First {
                1
            } else {
                2
            };
            Task::new(self, goal).collect(wanted, meter, &mut found)
        };
        Ok(Outcome::of_listing(found, depth, ended, meter.nodes()).holding(meter.peak()))
    }

    /// All the solutions, sorted. If a limit runs out, it comes with those found so far.
    pub fn all_solutions(
        &self,
        budget: &Budget,
    ) -> Result<(Vec<Solution>, Option<Limit>), InputError> {
        let mut found = Vec::new();
        let ended = Task::new(self, self.countable_goal()?).collect(
            usize::MAX,
            &mut Meter::start(budget),
            &mut found,
        );
        found.sort();
        Ok((found, ended.err()))
    }

    /// Counts the solutions. It is an error if their number does not fit 128 bits.
    pub fn count(&self, budget: &Budget) -> Result<Tally, InputError> {
        self.count_with(Kernel::best(), budget)
    }

    /// The same with a chosen kernel.
    #[doc(hidden)]
    pub fn count_with(&self, kernel: Kernel, budget: &Budget) -> Result<Tally, InputError> {
        let meter = &mut Meter::start(budget);
        let count = Task {
            kernel,
            ..Task::new(self, self.countable_goal()?)
        }
        .count(meter);
        if let Ok(count) = count {
            require_exact(count)?;
        }
        Ok(Tally::new(
            count.unwrap_or(0).into(),
            meter.nodes(),
            count.err(),
        ))
    }

    /// The longest chain that the pairs can make, whatever the goal is.
    pub fn longest_chain(&self, budget: &Budget) -> Longest {
        longest(self, &mut Meter::start(budget))
    }
}

/// Fails if a search's count is only a lower bound.
pub(crate) fn require_exact(count: u128) -> Result<(), InputError> {
    match count {
        u128::MAX => Err(too_large!("too-many-solutions")),
        _ => Ok(()),
    }
}

pub(crate) fn longest(puzzle: &Puyo, meter: &mut Meter) -> Longest {
    let mut best = Longest {
        links: 0,
        solution: None,
        limit: None,
    };
    loop {
        let goal = Goal::chain_of_at_least(best.links as u64 + 1);
        let found = Task::new(puzzle, &goal).first_solution(meter);
        let Ok(Some(solution)) = found else {
            best.limit = found.err();
            return best;
        };
        let mut table = Table::new(puzzle);
        for &placement in solution.placements() {
            table.play(placement).expect("a solution is legal");
        }
        best.links = table.last_chain().len();
        best.solution = Some(solution);
    }
}
