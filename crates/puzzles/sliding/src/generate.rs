//! New positions, by either of the survey's ways.

use crate::grade::{estimated_moves, grade, moves_for};
use crate::puzzle::check_size;
use crate::solve::{Tiles, best};
use crate::{Layout, Sliding, Solution};
use std::sync::{Arc, OnceLock};
use tokeru_core::{Budget, GenerateError, Generated, InputError, Level, Meter, Rng};
use tokeru_search::{Reversible, Space, walk_back};

const TRIES: usize = 5000;
/// The nodes for proving one candidate's length.
const EFFORT: u64 = 300_000_000;
/// A walk copies the board at each step, so beyond this many cells it takes too long.
const MOST_WALKED: usize = 1024;

/// How positions are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Way {
    /// Walk backwards from the goal.
    Walk,
    /// Shuffle the tiles, and keep what can be solved. Every position is then equally likely.
    Draw,
}

/// An order for positions.
#[derive(Clone, Debug)]
pub struct Generator {
    solved: Sliding,
    way: Option<Way>,
    level: Option<Level>,
    length: Option<usize>,
    /// The most moves that any position needs, where that can be counted at once.
    diameter: Arc<OnceLock<Option<usize>>>,
}

pub(crate) fn shuffled(solved: &Sliding, rng: &mut Rng) -> Sliding {
    let mut puzzle = solved.clone();
    rng.shuffle(&mut puzzle.tiles);
    puzzle
}

impl Generator {
    /// Positions of at least 2 × 2. They are drawn, unless a level or a length is asked for.
    pub fn new(width: usize, height: usize, goal: Layout) -> Result<Self, InputError> {
        check_size((width, height))?;
        if width.min(height) < 2 {
            return Err(InputError::unsupported(
                "tiles cannot pass each other on a board of one row or column",
            ));
        }
        Ok(Self {
            solved: Sliding::solved((width, height), goal),
            way: None,
            level: None,
            length: None,
            diameter: Arc::default(),
        })
    }

    /// Made in this way.
    #[must_use]
    pub fn way(self, way: Way) -> Self {
        Self {
            way: Some(way),
            ..self
        }
    }

    /// Of this level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self {
            level: Some(level),
            ..self
        }
    }

    /// With an optimal solution of exactly so many moves.
    #[must_use]
    pub fn length(self, moves: usize) -> Self {
        Self {
            length: Some(moves),
            ..self
        }
    }

    fn refuse_the_impossible(&self) -> Result<(), GenerateError> {
        let (width, height) = self.solved.size;
        let count = || {
            crate::census(width, height, &Budget::unlimited())
                .ok()?
                .ok()
                .map(|counts| counts.len() - 1)
        };
        let diameter = *self.diameter.get_or_init(|| {
            if (width, height) == (4, 4) {
                Some(80)
            } else {
                (width * height <= 10).then(count)?
            }
        });
        match self.length.zip(diameter) {
            Some((length, most)) if length > most => Err(GenerateError::Impossible(format!(
                "no position of {width} × {height} needs more than {most} moves"
            ))),
            _ => Ok(()),
        }
    }

    /// Walks on from the hardest position so far until one needs `length` moves, or more: its solution then passes one.
    fn walk_to_length(
        &self,
        space: &Tiles,
        length: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Sliding>, GenerateError> {
        let (mut hardest, mut moves) = (self.solved.clone(), 0);
        for attempt in 0..TRIES {
            let steps =
                (length - moves + rng.below(if attempt < 20 { 2 } else { 2 * length + 1 })) as u64;
            let puzzle = space.puzzle(
                walk_back(space, Tiles::position(&hardest), 0.4, rng, |_, walked| {
                    walked < steps
                })
                .tiles,
            );
            let outcome = best(&puzzle, Some(EFFORT), meter);
            outcome.limit.map_or(Ok(()), Err)?;
            let Some(solution) = outcome.verdict.solution().filter(|_| outcome.optimal) else {
                return Ok(None);
            };
            if solution.len() >= length {
                return Ok(puzzle.after(&solution[..solution.len() - length]).ok());
            } else if solution.len() >= moves || attempt % 64 == 63 {
                (hardest, moves) = (puzzle, solution.len());
            }
        }
        Ok(None)
    }

    /// Walks until the Manhattan distance suggests a score within the level.
    fn walk_to_level(&self, space: &Tiles, rng: &mut Rng, meter: &Meter) -> Sliding {
        let (level, cells) = (
            self.level.unwrap_or(Level::Hard),
            self.solved.tiles.len() as u64,
        );
        let wanted = moves_for(
            level as usize as f64
                + 1.0
                + rng.below(if level == Level::Expert { 30 } else { 100 }) as f64 / 100.0,
            self.solved.size,
        );
        let goes_on = |position: &_, steps: u64| {
            (estimated_moves(space.estimate(position) as usize) as f64) < wanted
                && steps < 20 * cells * cells
                && meter.poll().is_ok()
        };
        space.puzzle(
            walk_back(
                space,
                space.goals().remove(0),
                if cells > 16 { 0.7 } else { 0.3 },
                rng,
                goes_on,
            )
            .tiles,
        )
    }

    /// Makes one position, which depends only on the order, the seed and the unit.
    pub fn generate(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Sliding, Solution>, GenerateError> {
        let (meter, rng, space) = (
            &mut Meter::start(budget),
            &mut Rng::new(seed, unit),
            Tiles::new(self.solved.size, self.solved.layout),
        );
        let (cells, is_ordered) = (
            self.solved.tiles.len(),
            self.level.is_some() || self.length.is_some(),
        );
        let way = self.way.unwrap_or(
            if self.length.is_some() || is_ordered && cells <= MOST_WALKED {
                Way::Walk
            } else {
                Way::Draw
            },
        );
        self.refuse_the_impossible()?;
        if way == Way::Walk && cells > MOST_WALKED && self.length.is_none() {
            return Err(GenerateError::NotFound(format!(
                "a walk takes too long on more than {MOST_WALKED} cells; draw instead"
            )));
        }
        for _ in 0..if cells > 16 { 50 } else { TRIES } {
            meter.poll()?;
            let puzzle = match (way, self.length) {
                (Way::Draw, _) => shuffled(&self.solved, rng),
                (Way::Walk, None) => self.walk_to_level(&space, rng, meter),
                (Way::Walk, Some(length)) => {
                    match self.walk_to_length(&space, length, rng, meter)? {
                        Some(puzzle) => puzzle,
                        None => break,
                    }
                }
            };
            if !puzzle.is_solvable()
                || self.length.is_some_and(|length| {
                    puzzle.manhattan() > length || (puzzle.manhattan() + length) % 2 == 1
                })
            {
                continue;
            }
            let graded = grade(&puzzle, meter)?;
            let exact = (self.length.is_some() && !graded.optimal)
                .then(|| best(&puzzle, Some(EFFORT), meter));
            let solution = exact.as_ref().map_or(Some(&graded.solution), |exact| {
                exact.verdict.solution().filter(|_| exact.optimal)
            });
            let fits = |solution: &&Solution| {
                self.length
                    .map_or(!solution.is_empty(), |length| solution.len() == length)
            };
            if let Some(solution) = solution
                .filter(fits)
                .filter(|_| self.level.is_none_or(|level| level == graded.level))
            {
                return Ok(Generated::new(puzzle, solution.clone(), graded.level));
            }
        }
        let advice = if way == Way::Draw {
            "nearly all drawn positions are hard or expert; walk instead"
        } else {
            "ask for another level, or fewer moves"
        };
        Err(GenerateError::NotFound(advice.to_owned()))
    }
}
