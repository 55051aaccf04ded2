//! Solving as a person does: always by the easiest step there is.
//!
//! The scale, and the rating of chains by length, are those of Nicolas Juillerat's Sudoku
//! Explainer. The ratings of strong links and of the larger wings follow its successor, Sukaku
//! Explainer.

pub(crate) mod board;
mod chains;
mod hint;
mod links;
mod locked;
mod narration;
pub(crate) mod reasoner;
mod singles;
mod step;
mod subsets;
mod technique;
pub(crate) mod telling;
#[cfg(test)]
mod tests;
mod trail;
mod trial;
mod unique;
mod wings;

pub use hint::Hint;
pub use step::{Candidate, Step};
pub use technique::Technique;

use crate::Sudoku;
use crate::solve::solutions;
use reasoner::Reasoner;
use std::collections::BTreeMap;
use tokeru_core::{Budget, Level, Limit, Meter, Ungraded};

/// How hard a puzzle is for a person.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// Easy up to a score of 1.5, medium up to 2.8, hard up to 6.4, and expert beyond.
    pub level: Level,
    /// The rating of the hardest step on Sudoku Explainer's scale, from 1.0 to 11.9.
    pub score: f64,
    /// The steps made by each technique, easiest first.
    pub techniques: Vec<(Technique, usize)>,
}

impl Sudoku {
    /// Grades the puzzle from its givens, by the hardest step that it needs.
    pub fn grade(&self, budget: &Budget) -> Result<Grade, Ungraded> {
        let meter = &mut Meter::start(budget);
        meter.poll()?;
        let found = solutions(self, 2, meter)?;
        match found.len() {
            0 => return Err(Ungraded::Unsolvable),
            1 => {}
            _ => return Err(Ungraded::Ambiguous),
        }
        let mut reasoner = Reasoner::new(self.board(&self.cells), &found);
        let mut level = Level::Easy;
        let mut score = 1.0;
        let mut uses = BTreeMap::new();
        while let Some(step) = reasoner.step(meter)? {
            level = level.max(step.technique.level());
            score = step.rating().max(score);
            *uses.entry(step.technique).or_default() += 1;
        }
        Ok(Grade {
            level,
            score,
            techniques: uses.into_iter().collect(),
        })
    }

    /// The steps from the givens to the solution. With several solutions they stop where the
    /// techniques do, and with none there are no steps.
    pub fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let meter = &mut Meter::start(budget);
        meter.poll()?;
        let found = solutions(self, 2, meter)?;
        if found.is_empty() {
            return Ok(Vec::new());
        }
        let mut reasoner = Reasoner::new(self.board(&self.cells), &found);
        reasoner.board.is_telling = true;
        std::iter::from_fn(|| reasoner.step(meter).transpose()).collect()
    }
}
