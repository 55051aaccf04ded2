//! Grades and hints, from the rows and columns that have one safe square left.

use crate::solve::{self, cells};
use crate::{Fault, Queens, Solution, Square};
use schemars::JsonSchema;
use serde::Serialize;
use std::ops::ControlFlow;
use tokeru_core::{Budget, Level, Limit, Meter};

/// How hard a board is to complete.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// The level.
    pub level: Level,
    /// From 1 to 5; its whole part is the level.
    pub score: f64,
    /// The queens that are placed and taken back by a person who always fills the line with the
    /// fewest safe squares, on average over the eight ways to turn the board. Each way counts up to
    /// 4,096.
    pub wasted: f64,
}

/// The next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// This square is the only safe one in its row.
    OnlyInRow(Square),
    /// This square is the only safe one in its column.
    OnlyInColumn(Square),
    /// Nothing is forced so plainly, but a solution has a queen here.
    Fits(Square),
    /// The person's queens break a rule.
    Breaks(Fault),
    /// No solution has this queen of the person's together with those before it.
    DeadEnd(Square),
    /// All queens are placed.
    Solved,
    /// The puzzle itself has no solution.
    Unsolvable,
}

/// The wasted queens from which on a board is medium, hard and expert, and then at the top of the
/// scale.
const STEPS: [f64; 5] = [0.0, 1.0, 8.0, 64.0, 4096.0];

/// A board with more open rows is at the top of the scale without a search.
const MOST_ROWS: usize = 100;

/// A hint looks for a forced queen only among so many open rows.
const MOST_ROWS_TO_SCAN: usize = 2000;

fn wasted(puzzle: &Queens, open: u64, meter: &mut Meter) -> Result<f64, Limit> {
    let before = meter.nodes();
    for placed in crate::puzzle::images(&puzzle.placed, puzzle.n) {
        let turned = Queens {
            placed,
            ..puzzle.clone()
        };
        meter.capped(open + STEPS[4] as u64, |meter| {
            cells::list(&turned, meter, &mut |_| ControlFlow::Break(()))
        })?;
    }
    Ok((meter.nodes() - before) as f64 / 8.0 - open as f64)
}

pub(crate) fn grade(puzzle: &Queens, meter: &mut Meter) -> Result<Option<Grade>, Limit> {
    if solve::first(puzzle, meter)?.is_none() {
        return Ok(None);
    }
    let open = puzzle.open_rows();
    let wasted = if open > MOST_ROWS {
        STEPS[4]
    } else {
        wasted(puzzle, open as u64, meter)?
    };
    let index = STEPS[1..4].iter().filter(|&&step| wasted >= step).count();
    let [low, own, high] = [STEPS[index], wasted, STEPS[index + 1]].map(f64::ln_1p);
    let score =
        ((1.0 + index as f64 + ((own - low) / (high - low)).min(0.99)) * 100.0).floor() / 100.0;
    Ok(Some(Grade {
        level: Level::ALL[index],
        score,
        wasted,
    }))
}

impl Queens {
    /// The grade, or `None` if there is no solution.
    pub fn grade(&self, budget: &Budget) -> Result<Option<Grade>, Limit> {
        grade(self, &mut Meter::start(budget))
    }

    /// The next step for a person who has added `played`, in that order.
    pub fn hint(&self, played: &[Square], budget: &Budget) -> Result<Hint, Limit> {
        let meter = &mut Meter::start(budget);
        let mut solution = |queens: usize| solve::first(&self.plus(&played[..queens]), meter);
        if let Some(&square) = played.iter().find(|&&square| !self.is_on_board(square)) {
            return Ok(Hint::Breaks(Fault::OffTheBoard(square)));
        }
        let board = self.plus(played);
        let Some(solution) = solution(played.len())? else {
            if solution(0)?.is_none() {
                return Ok(Hint::Unsolvable);
            } else if let Some(fault) = board.clash() {
                return Ok(Hint::Breaks(fault));
            }
            let mut alive = 0;
            let mut dead = played.len();
            while dead - alive > 1 {
                let middle = alive.midpoint(dead);
                if solution(middle)?.is_some() {
                    alive = middle;
                } else {
                    dead = middle;
                }
            }
            return Ok(Hint::DeadEnd(played[alive]));
        };
        board.towards(&solution, meter)
    }

    /// The hints that lead from the given queens to a solution, a queen each. With no solution
    /// there are none.
    pub fn explain(&self, budget: &Budget) -> Result<Vec<Hint>, Limit> {
        let meter = &mut Meter::start(budget);
        let mut steps = Vec::new();
        let Some(solution) = solve::first(self, meter)? else {
            return Ok(steps);
        };
        let mut board = self.plus(&[]);
        loop {
            meter.spend(1)?;
            let step = board.towards(&solution, meter)?;
            let (Hint::OnlyInRow(square) | Hint::OnlyInColumn(square) | Hint::Fits(square)) = step
            else {
                return Ok(steps);
            };
            board = board.plus(&[square]);
            steps.push(step);
        }
    }

    /// A forced queen, or else one of a solution of this board.
    fn towards(&self, solution: &Solution, meter: &mut Meter) -> Result<Hint, Limit> {
        if self.open_rows() <= MOST_ROWS_TO_SCAN
            && let Some((square, is_row)) = cells::Search::new(self, meter)?.forced()
        {
            return Ok(if is_row {
                Hint::OnlyInRow(square)
            } else {
                Hint::OnlyInColumn(square)
            });
        }
        let next = solution.squares().find(|&queen| !self.is_given(queen));
        Ok(next.map_or(Hint::Solved, Hint::Fits))
    }
}
