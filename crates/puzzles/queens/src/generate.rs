//! Boards with one completion: the queens of a random solution are taken off while no second one appears.

use crate::grade::grade;
use crate::solve::{self, cells};
use crate::{Queens, Solution};
use std::ops::ControlFlow;
use tokeru_core::{Budget, GenerateError, Generated, InputError, Level, Meter, Rng};

/// The solutions that are tried for one puzzle.
const ATTEMPTS: usize = 2000;
/// A queen stays if showing that it is not needed takes more nodes than this.
const NODES_A_PROOF: u64 = 20_000;

/// An order for boards with some queens placed and exactly one completion.
#[derive(Clone, Debug)]
pub struct Generator {
    board: Queens,
    level: Option<Level>,
}

impl Generator {
    /// For boards of 4 to 100 rows.
    pub fn new(n: usize) -> Result<Self, InputError> {
        if !(4..=100).contains(&n) {
            return Err(InputError::unsupported(
                "generated boards have 4 to 100 rows",
            ));
        }
        Ok(Self {
            board: Queens::new(n)?,
            level: None,
        })
    }

    /// Asks for a level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self {
            level: Some(level),
            ..self
        }
    }

    /// Makes a puzzle, which depends only on the order, the seed and the unit.
    pub fn generate(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Queens, Solution>, GenerateError> {
        let (mut rng, meter) = (Rng::new(seed, unit), &mut Meter::start(budget));
        for _ in 0..ATTEMPTS {
            let mut found = Vec::new();
            solve::collect(
                &self.board.clone().with_seed(rng.bits()),
                1,
                meter,
                &mut found,
            )?;
            let Some(solution) = found.pop() else { break };
            let mut queens = Vec::from_iter(solution.squares());
            let (mut puzzle, mut level) = (self.board.plus(&queens), Level::Easy);
            rng.shuffle(&mut queens);
            for queen in queens {
                let (mut fewer, mut solutions) = (puzzle.clone(), 0);
                fewer.placed.retain(|&other| other != queen);
                let mut count = |_: &[_]| {
                    solutions += 1;
                    if solutions < 2 {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                };
                if meter
                    .capped(NODES_A_PROOF, |meter| {
                        cells::list(&fewer, meter, &mut count)
                    })?
                    .is_some()
                    && solutions == 1
                    && let Some(grade) = grade(&fewer, meter)?
                        .filter(|grade| self.level.is_none_or(|most| grade.level <= most))
                {
                    (puzzle, level) = (fewer, grade.level);
                }
            }
            if self.level.is_none_or(|wanted| level == wanted) {
                return Ok(Generated::new(puzzle, solution, level));
            }
        }
        Err(GenerateError::NotFound(
            "a larger board has harder puzzles".to_owned(),
        ))
    }
}
