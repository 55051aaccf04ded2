//! Difficulty: the cases that a person must try once deduction stalls.

use crate::deduce::{Progress, Reasoner, State};
use crate::digits::{each, is_open};
use crate::{Cryptarithm, solve};
use schemars::JsonSchema;
use serde::Serialize;
use tokeru_core::{Budget, Goal, Level, Limit, Meter, Ungraded, Verdict};

/// The fewest cases of `medium`, `hard` and `expert`, and the number at which counting stops.
const CASES: [usize; 4] = [1, 10, 40, 1000];
/// The steps at which a puzzle without cases reaches the top of `easy`.
const EASY_STEPS: f64 = 60.0;

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// The level: the whole part of the score.
    pub level: Level,
    /// From 1 to 5.
    pub score: f64,
    /// The deductions that find the solution and rule out the rest.
    pub steps: usize,
    /// The digits that are supposed, where no deduction is left. Counting stops at 1,000.
    pub cases: usize,
    /// The most suppositions that are open at once.
    pub depth: usize,
}

fn score(steps: usize, cases: usize) -> f64 {
    let passed = CASES[..3].iter().filter(|&&least| cases >= least).count();
    let within = if passed == 0 {
        steps as f64 / EASY_STEPS
    } else {
        let least = CASES[passed - 1] as f64;
        let most = CASES[passed] as f64;
        (cases as f64 / least).ln() / (most / least).ln()
    };
    (100.0 * (passed + 1) as f64 + (100.0 * within).floor().min(99.0)) / 100.0
}

/// The grade of a puzzle with one solution. Each stall is split on the unknown with the fewest
/// digits.
pub(crate) fn grade(puzzle: &Cryptarithm, meter: &mut Meter) -> Result<Grade, Limit> {
    let reasoner = Reasoner::new(puzzle, meter)?;
    let mut waiting: Vec<(State, usize)> = vec![(reasoner.start(&puzzle.domains()), 0)];
    let mut steps = 0;
    let mut cases = 0;
    let mut deepest = 0;
    while cases < CASES[3]
        && let Some((mut state, depth)) = waiting.pop()
    {
        meter.hold((waiting.len() + 1) * size_of_val(state.domains.as_slice()))?;
        if depth > 0 {
            cases += 1;
        }
        deepest = deepest.max(depth);
        let is_stuck = loop {
            match reasoner.step(&mut state, meter)? {
                Progress::Step(_) => steps += 1,
                end => break matches!(end, Progress::Stuck),
            }
        };
        let open =
            (0..puzzle.names.len()).filter(|&unknown| is_stuck && is_open(state.domains[unknown]));
        if let Some(unknown) = open.min_by_key(|&unknown| state.domains[unknown].count_ones()) {
            for digit in each(state.domains[unknown]) {
                waiting.push((reasoner.suppose(&state, unknown, digit), depth + 1));
            }
        }
    }
    let score = score(steps, cases);
    Ok(Grade {
        level: Level::ALL[score as usize - 1],
        score,
        steps,
        cases,
        depth: deepest,
    })
}

impl Cryptarithm {
    /// Grades a puzzle that has exactly one solution.
    pub fn grade(&self, budget: &Budget) -> Result<Grade, Ungraded> {
        let meter = &mut Meter::start(budget);
        let outcome = solve::outcome(self, Goal::Uniqueness, meter);
        match (outcome.limit, outcome.verdict) {
            (Some(limit), _) => Err(limit.into()),
            (None, Verdict::Unique(_)) => Ok(grade(self, meter)?),
            (None, Verdict::Unsolvable) => Err(Ungraded::Unsolvable),
            (None, _) => Err(Ungraded::Ambiguous),
        }
    }
}
