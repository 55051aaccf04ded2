//! Help for a solver: firing a field, judging an answer, hints and grades.

use crate::chain::total_score;
use crate::puzzle::{placements, rows_of};
use crate::rules::{self, Table};
use crate::solve::{Task, require_exact};
use crate::unbounded::Unbounded;
use crate::{Chain, Fault, Field, Goal, Placement, Puyo, Solution};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use tokeru_core::{Budget, InputError, Integer, Level, Limit, Meter};

/// What to tell a person who has placed some pairs. Placements are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The next placement of a solution, and the rest of that solution from it on.
    Place(Placement, Vec<Placement>),
    /// A solution was left before this placement, and none after it.
    Mistake(usize),
    /// The placements break the rules.
    Illegal(Fault),
    /// The goal is met.
    Solved,
    /// The puzzle has no solution.
    Unsolvable,
    /// A limit ran out.
    Unknown(Limit),
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// The whole part of the score.
    pub level: Level,
    /// From 1 to 5: half of `rarity`, a quarter for each quiet move and early pop, and a half to
    /// start from.
    pub score: f64,
    /// The number of solutions.
    #[serde(rename = "count", serialize_with = "as_integer")]
    #[schemars(with = "Integer")]
    pub solutions: u128,
    /// The decimal logarithm of the ways to place the pairs for each solution.
    pub rarity: f64,
    /// In the plainest solution, the moves that put no puyo next to its own colour.
    pub quiet_moves: usize,
    /// In that solution, the moves before the last that pop something.
    pub early_pops: usize,
}

fn as_integer<S: Serializer>(number: &u128, serializer: S) -> Result<S::Ok, S::Error> {
    Integer::from(*number).serialize(serializer)
}

/// The quiet moves and the early pops of a solution.
fn surprises(puzzle: &Puyo, solution: &Solution) -> (usize, usize) {
    let mut table = Table::new(puzzle);
    let mut quiet = 0;
    let mut pops = 0;
    for &placement in &solution.0 {
        pops += usize::from(!table.last_chain().is_empty());
        let puyo_at = |(x, y): (usize, usize)| table.columns.get(x)?.get(y).copied();
        let touches_its_colour = |(x, y, colour): (usize, usize, char)| {
            let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
            around.map(puyo_at).contains(&Some(colour))
        };
        let mut landing = table.landing(placement).into_iter().flatten();
        quiet += usize::from(!landing.any(touches_its_colour));
        let _ = table.play(placement);
    }
    (quiet, pops)
}

/// The same game with shorter runs of empty columns beyond the field, so that an answer cannot ask
/// for millions of them. Pivots that are four columns apart never touch.
fn closed_up(puzzle: &Puyo, placements: &[Placement]) -> Vec<Placement> {
    const APART: usize = 4;
    let table = Table::new(puzzle);
    let edge = puzzle.columns.len() + 1;
    let is_beyond = |placement: Placement| placement.column > edge && table.allows(placement);
    let beyond = placements.iter().filter(|&&placement| is_beyond(placement));
    let mut moved = BTreeMap::from_iter(beyond.map(|placement| (placement.column, 0)));
    let mut last_old = edge;
    let mut last_new = edge;
    for (&old, new) in &mut moved {
        last_new += (old - last_old).min(APART);
        last_old = old;
        *new = last_new;
    }
    let mut closed = placements.to_vec();
    for placement in closed.iter_mut().filter(|placement| is_beyond(**placement)) {
        placement.column = moved[&placement.column];
    }
    closed
}

pub(crate) fn grade(puzzle: &Puyo, goal: &Goal, meter: &mut Meter) -> Result<Option<Grade>, Limit> {
    const FEW: usize = 200;
    // One thread finds the same few solutions every time.
    let found = meter.alone(|meter| Task::new(puzzle, goal).solutions(FEW, meter))?;
    let plainest = found
        .iter()
        .map(|solution| (surprises(puzzle, solution), solution.0.len()))
        .min_by_key(|&((quiet, pops), length)| (length, quiet + pops));
    let Some(((quiet_moves, early_pops), length)) = plainest else {
        return Ok(None);
    };
    let solutions = if found.len() < FEW {
        found.len() as u128
    } else {
        Task::new(puzzle, goal).count(meter)?
    };
    let width = puzzle.board.stated_width().unwrap_or(6);
    let ways: f64 = puzzle.pairs[..length]
        .iter()
        .map(|&pair| (placements(pair, width).count() as f64).log10())
        .sum();
    let to_hundredths = |value: f64| (100.0 * value).round() / 100.0;
    let rarity = to_hundredths((ways - (solutions as f64).log10()).max(0.0));
    let score = 0.5 + rarity / 2.0 + (quiet_moves + early_pops) as f64 / 4.0;
    let score = to_hundredths(score.clamp(1.0, 4.99));
    Ok(Some(Grade {
        level: Level::ALL[score as usize - 1],
        score,
        solutions,
        rarity,
        quiet_moves,
        early_pops,
    }))
}

impl Puyo {
    /// Pops what the field holds, with no pair dropped.
    pub fn fire(&self) -> Chain {
        let (links, columns) = match Field::of(self) {
            Some(mut field) => (
                std::iter::from_fn(|| field.pop()).collect::<Vec<_>>(),
                field.columns(),
            ),
            None => {
                let mut board = Unbounded::new(&self.columns);
                (board.fire(), board.columns())
            }
        };
        Chain {
            score: total_score(&links),
            links,
            after: rows_of(&columns, self.board.least_width()),
        }
    }

    /// What is wrong with an answer; `None` if it meets the goal. It is an error if there is no
    /// goal.
    pub fn check(&self, placements: &[Placement]) -> Result<Option<Fault>, InputError> {
        let placements = closed_up(self, placements);
        Ok(rules::judge(self, self.required_goal()?, &placements).err())
    }

    /// A hint for a person who has made these placements. It is an error if there is no goal.
    pub fn hint(&self, placed: &[Placement], budget: &Budget) -> Result<Hint, InputError> {
        let goal = self.required_goal()?;
        let meter = &mut Meter::start(budget);
        let mut table = Table::new(self);
        for &placement in placed {
            match table.play(placement) {
                Err(fault) => return Ok(Hint::Illegal(fault)),
                Ok(()) if table.meets(goal) => return Ok(Hint::Solved),
                Ok(()) => {}
            }
        }
        // The longest start that a solution shares is found from the end, where searches are
        // cheapest.
        for kept in (0..=placed.len()).rev() {
            let task = Task {
                prefix: &placed[..kept],
                ..Task::new(self, goal)
            };
            match task.first_solution(meter) {
                Ok(Some(solution)) if kept == placed.len() => {
                    return Ok(Hint::Place(solution.0[kept], solution.0[kept..].to_vec()));
                }
                Ok(Some(_)) => return Ok(Hint::Mistake(kept)),
                Ok(None) => {}
                Err(limit) => return Ok(Hint::Unknown(limit)),
            }
        }
        Ok(Hint::Unsolvable)
    }

    /// Grades the puzzle; `None` if it has no solution. The outer error is a missing goal or width,
    /// or more solutions than can be counted.
    pub fn grade(&self, budget: &Budget) -> Result<Result<Option<Grade>, Limit>, InputError> {
        let graded = grade(self, self.countable_goal()?, &mut Meter::start(budget));
        if let Ok(Some(grade)) = &graded {
            require_exact(grade.solutions)?;
        }
        Ok(graded)
    }
}
