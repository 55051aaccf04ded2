//! The engines.

mod bounds;
pub(crate) mod distinct;
mod equality;
mod interval;
mod model;
mod polynomial;
mod powers;
mod pruner;
mod residues;
mod search;

pub(crate) use search::Search;

use crate::digits::{Digits, least};
use crate::rules::verified;
use crate::{Cryptarithm, Solution};
use std::ops::ControlFlow;
use tokeru_constraint::Method;
use tokeru_core::{Budget, Goal, Limit, Meter, Outcome, Tally};

/// An algorithm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Search that prunes by bounds and by last digits.
    #[default]
    Default,
    /// A general method for constraint problems.
    General(Method),
}

fn run(
    puzzle: &Cryptarithm,
    meter: &mut Meter,
    visit: &mut dyn FnMut(&[Digits]) -> ControlFlow<()>,
) -> Result<(), Limit> {
    meter.poll()?;
    if puzzle.has_too_many_letters() {
        Ok(())
    } else {
        Search::new(puzzle, meter)?.run(&puzzle.domains(), meter, visit)
    }
}

pub(crate) fn solution(puzzle: &Cryptarithm, domains: &[Digits]) -> Solution {
    verified(
        puzzle,
        domains.iter().map(|&set| least(set) as u8).collect(),
    )
}

/// Solves with the default engine.
pub(crate) fn outcome(puzzle: &Cryptarithm, goal: Goal, meter: &mut Meter) -> Outcome<Solution> {
    let wanted = if goal == Goal::Uniqueness { 2 } else { 1 };
    let mut found = Vec::new();
    let ended = run(puzzle, meter, &mut |domains| {
        found.push(solution(puzzle, domains));
        if found.len() < wanted {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    Outcome::of_listing(found, goal, ended, meter.nodes()).holding(meter.peak())
}

impl Cryptarithm {
    /// Solves the puzzle, and proves the solution unique or finds a second.
    pub fn solve(&self, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(Engine::Default, Goal::Uniqueness, budget)
    }

    /// Solves the puzzle with a chosen engine and goal.
    pub fn solve_with(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        match engine {
            Engine::General(method) if !self.has_too_many_letters() => {
                let (model, variables) = model::model(self);
                let outcome = model.solve(method, goal, budget);
                outcome.map(|values| {
                    verified(
                        self,
                        variables.iter().map(|&each| values[each] as u8).collect(),
                    )
                })
            }
            _ => outcome(self, goal, &mut Meter::start(budget)),
        }
    }

    /// Calls `visit` with each solution until it breaks or a limit runs out.
    pub fn for_each_solution(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        run(self, &mut Meter::start(budget), &mut |domains| {
            visit(solution(self, domains))
        })
    }

    /// Counts the solutions, one by one.
    pub fn count(&self, budget: &Budget) -> Tally {
        let mut meter = Meter::start(budget);
        let mut count = 0u64;
        let ended = run(self, &mut meter, &mut |_| {
            count += 1;
            ControlFlow::Continue(())
        });
        Tally::new(count.into(), meter.nodes(), ended.err())
    }
}
