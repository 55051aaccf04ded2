//! Difficulty, hints and explanations, all from solving as a person does.

mod hint;
mod ladder;
mod lesson;
mod patterns;
mod person;
mod probe;
mod step;
mod story;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub use hint::Hint;
pub(crate) use hint::completion;
pub(crate) use ladder::{Hardness, hardness};
pub use step::{Step, Technique};

use crate::lattice::Lattice;
use crate::{Slitherlink, Solution, solve};
use person::Person;
use std::collections::BTreeMap;
use tokeru_core::{Budget, Level, Limit, Meter, Ungraded};

/// How hard a puzzle is for a person.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The level of the hardest technique needed.
    pub level: Level,
    /// From 1 to 2 for easy puzzles, up to 4 to 5 for expert ones. It grows with the effort that
    /// each cell takes.
    pub score: f64,
    /// The steps made by each technique, easiest first.
    pub techniques: Vec<(Technique, usize)>,
}

/// For each edge of the lattice, whether it is a line of the solution.
fn truth(lattice: &Lattice, solution: &Solution) -> Vec<bool> {
    let mut lines = vec![false; lattice.value.len()];
    for (cell, _) in lattice
        .cells()
        .zip(&solution.inside)
        .filter(|(_, inside)| **inside)
    {
        for edge in lattice.around(cell) {
            lines[edge] ^= true;
        }
    }
    lines
}

pub(crate) fn grade(
    puzzle: &Slitherlink,
    solution: &Solution,
    meter: &mut Meter,
) -> Result<Grade, Limit> {
    let mut person = Person::new(puzzle, None, solution);
    let mut uses = BTreeMap::new();
    let mut effort = 0.0;
    while let Some(step) = person.next(meter)? {
        *uses.entry(step.technique).or_default() += 1;
        effort += step.technique.weight() * (1.0 + step.chain.len() as f64 / 8.0);
    }
    let level = uses
        .keys()
        .map(|technique: &Technique| technique.level())
        .max()
        .unwrap_or(Level::Easy);
    // Each level's half-way effort for a cell is twice that of the level below.
    let effort = effort / puzzle.clues.len() as f64 / (0.25 * f64::from(1 << level as u8));
    let score = 1.0 + f64::from(level as u8) + (1000.0 * effort / (1.0 + effort)).floor() / 1000.0;
    Ok(Grade {
        level,
        score: (score * 1000.0).round() / 1000.0,
        techniques: uses.into_iter().collect(),
    })
}

impl Slitherlink {
    /// Grades a puzzle that has exactly one solution.
    pub fn grade(&self, budget: &Budget) -> Result<Grade, Ungraded> {
        let meter = &mut Meter::start(budget);
        match solve::solutions(self, 2, meter)?.as_slice() {
            [] => Err(Ungraded::Unsolvable),
            [solution] => Ok(grade(self, solution, meter)?),
            _ => Err(Ungraded::Ambiguous),
        }
    }

    /// The steps from the empty board to the loop, each the easiest at its time. With several
    /// solutions they end where those part; with none there are no steps.
    pub fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let meter = &mut Meter::start(budget);
        let mut steps = Vec::new();
        if let Some(solution) = solve::solutions(self, 1, meter)?.first() {
            let mut person = Person::new(self, None, solution);
            let mut links = 0;
            while let Some(step) = person.next_step(meter)? {
                links += step.lesson.chain.len();
                steps.push(step);
                // A step is held once here, and up to twice more by whoever prints it.
                meter.hold(2048 * (steps.len() + links / 2))?;
            }
        }
        Ok(steps)
    }
}
