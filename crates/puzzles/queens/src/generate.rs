//! Boards with one completion: the queens of a random solution are taken off while no second one
//! appears.

use crate::grade::grade;
use crate::solve::{self, cells};
use crate::{Queens, Solution};
use std::ops::ControlFlow;
use tokeru_core::{
    Budget, GenerateError, Generated, InputError, Level, Limit, Meter, NotGenerated, Rng,
};
use tokeru_core::{message, unsupported};

/// The solutions that are tried for one puzzle.
const ATTEMPTS: usize = 2000;
/// A queen stays if showing that it is not needed takes more nodes than this.
const NODES_A_PROOF: u64 = 20_000;

/// An order for boards with some queens placed and exactly one completion.
#[derive(Clone, Debug)]
pub struct Generator {
    board: Queens,
    pub(crate) level: Option<Level>,
}

impl Generator {
    /// For boards of 4 to 100 rows.
    pub fn new(n: usize) -> Result<Self, InputError> {
        if !(4..=100).contains(&n) {
            return Err(unsupported!("size-not-generated"));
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
        Ok(self.make(seed, unit, budget)?)
    }

    pub(crate) fn make(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Queens, Solution>, NotGenerated> {
        let mut rng = Rng::of_level(seed, unit, self.level);
        let meter = &mut Meter::start(budget);
        for _ in 0..ATTEMPTS {
            let board = self.board.clone().with_seed(rng.bits());
            let Some(solution) = solve::first(&board, meter)? else {
                break;
            };
            let mut queens = Vec::from_iter(solution.squares());
            let mut puzzle = self.board.plus(&queens);
            let mut level = Level::Easy;
            rng.shuffle(&mut queens);
            for queen in queens {
                let mut fewer = puzzle.clone();
                fewer.placed.retain(|&other| other != queen);
                if is_proved_unique(&fewer, meter)?
                    && let Some(grade) = grade(&fewer, meter)?
                    && self.level.is_none_or(|most| grade.level <= most)
                {
                    puzzle = fewer;
                    level = grade.level;
                }
            }
            if self.level.is_none_or(|wanted| level == wanted) {
                return Ok(Generated::new(puzzle, solution, level));
            }
        }
        Err(NotGenerated::NotFound(message!("try-a-larger-board")))
    }
}

fn is_proved_unique(puzzle: &Queens, meter: &mut Meter) -> Result<bool, Limit> {
    let mut solutions = 0;
    let mut count = |_: &[_]| {
        solutions += 1;
        if solutions < 2 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let ended = meter.capped(NODES_A_PROOF, |meter| {
        cells::list(puzzle, meter, &mut count)
    })?;
    Ok(ended.is_some() && solutions == 1)
}
