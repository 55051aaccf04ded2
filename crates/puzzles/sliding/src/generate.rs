//! New positions, by either of the survey's ways.

use crate::goal::Target;
use crate::grade::{estimated_moves, grade, moves_for};
use crate::patterns::states_by_depth;
use crate::puzzle::check_size;
use crate::solve::{Tiles, Turned, best};
use crate::{Layout, Sliding, Solution};
use std::sync::{Arc, OnceLock};
use tokeru_core::{Budget, GenerateError, Generated, InputError, Level, Limit, Made, Meter};
use tokeru_core::{NotGenerated, Rng, message, unsupported, words};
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
    pub(crate) level: Option<Level>,
    pub(crate) length: Option<usize>,
    /// The most moves that any position needs, where that can be counted at once.
    diameter: Arc<OnceLock<Option<usize>>>,
}

pub(crate) fn shuffled(solved: &Sliding, rng: &mut Rng) -> Sliding {
    let mut puzzle = solved.clone();
    rng.shuffle(&mut puzzle.tiles);
    puzzle
}

/// Gives the tiles a solvable order, with the present one as the seed. A single row or column may
/// stay as it is.
pub(crate) fn reshuffle(puzzle: &mut Sliding) {
    let mix = |seed: u64, &tile: &u16| seed.wrapping_mul(1009).wrapping_add(tile.into());
    let mut rng = Rng::new(puzzle.tiles.iter().fold(0, mix), 0);
    let mut next = puzzle.clone();
    for _ in 0..64 {
        rng.shuffle(&mut next.tiles);
        if next.is_solvable() {
            *puzzle = next;
            return;
        }
    }
}

impl Generator {
    /// Positions of at least 2 × 2. They are drawn, unless a level or a length is asked for.
    pub fn new(width: usize, height: usize, goal: Layout) -> Result<Self, InputError> {
        check_size((width, height))?;
        if width.min(height) < 2 {
            return Err(unsupported!("single-line"));
        }
        Ok(Self {
            solved: Sliding::solved((width, height), Target::Usual(goal)),
            way: None,
            level: None,
            length: None,
            diameter: Arc::default(),
        })
    }

    /// With any goal of the board's size.
    pub(crate) fn towards(self, target: Target) -> Self {
        Self {
            solved: Sliding::solved(self.solved.size, target),
            diameter: Arc::default(),
            ..self
        }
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

    fn refuse_the_impossible(&self) -> Result<(), NotGenerated> {
        let (width, height) = self.solved.size;
        let diameter = *self.diameter.get_or_init(|| diameter(&self.solved));
        match self.length.zip(diameter) {
            Some((length, most)) if length > most => {
                let size = words::size(width, height);
                Err(NotGenerated::Impossible(message!(
                    "past-diameter",
                    size,
                    most
                )))
            }
            _ => Ok(()),
        }
    }

    /// Walks on from the hardest position so far until one needs `length` moves, or more: its
    /// solution then passes one.
    fn walk_to_length(
        &self,
        space: &Tiles,
        length: usize,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Sliding>, Limit> {
        let mut hardest = self.solved.clone();
        let mut moves = 0;
        for attempt in 0..TRIES {
            let extra = rng.below(if attempt < 20 { 2 } else { 2 * length + 1 });
            let steps = (length - moves + extra) as u64;
            let start = Tiles::position(&hardest);
            let end = walk_back(space, start, 0.4, rng, |_, walked| walked < steps);
            let puzzle = space.puzzle(end.tiles);
            let outcome = best(&puzzle, Some(EFFORT), meter);
            if let Some(limit) = outcome.limit {
                return Err(limit);
            }
            let Some(solution) = outcome.verdict.solution().filter(|_| outcome.optimal) else {
                return Ok(None);
            };
            if solution.len() >= length {
                return Ok(puzzle.after(&solution[..solution.len() - length]).ok());
            } else if solution.len() >= moves || attempt % 64 == 63 {
                hardest = puzzle;
                moves = solution.len();
            }
        }
        Ok(None)
    }

    /// Walks until the Manhattan distance suggests a score within the level.
    fn walk_to_level(&self, space: &Tiles, rng: &mut Rng, meter: &Meter) -> Sliding {
        let level = self.level.unwrap_or(Level::Hard);
        let cells = self.solved.tiles.len() as u64;
        let hundredths = rng.below(if level == Level::Expert { 30 } else { 100 });
        let score = level as usize as f64 + 1.0 + hundredths as f64 / 100.0;
        let wanted = moves_for(score, self.solved.size);
        let goes_on = |position: &_, steps: u64| {
            (estimated_moves(space.estimate(position) as usize) as f64) < wanted
                && steps < 20 * cells * cells
                && meter.poll().is_ok()
        };
        let daring = if cells > 16 { 0.7 } else { 0.3 };
        let end = walk_back(space, space.goals().remove(0), daring, rng, goes_on);
        space.puzzle(end.tiles)
    }

    /// Makes one position, which depends only on the order, the seed and the unit.
    pub fn generate(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Sliding, Solution>, GenerateError> {
        Ok(self.make(seed, unit, budget)?)
    }

    pub(crate) fn make(&self, seed: u64, unit: u64, budget: &Budget) -> Made<Sliding> {
        let meter = &mut Meter::start(budget);
        let rng = &mut Rng::of_level(seed, unit, self.level);
        let space = Tiles::new(self.solved.size, self.solved.target.clone());
        let cells = self.solved.tiles.len();
        let should_walk = self.length.is_some() || self.level.is_some() && cells <= MOST_WALKED;
        let usual_way = if should_walk { Way::Walk } else { Way::Draw };
        let way = self.way.unwrap_or(usual_way);
        self.refuse_the_impossible()?;
        if way == Way::Walk && cells > MOST_WALKED && self.length.is_none() {
            let advice = message!("try-drawing", most = MOST_WALKED);
            return Err(NotGenerated::NotFound(advice));
        }
        let tries = if cells > 16 { 50 } else { TRIES };
        for _ in 0..tries {
            meter.poll()?;
            let candidate = match (way, self.length) {
                (Way::Draw, _) => Some(shuffled(&self.solved, rng)),
                (Way::Walk, None) => Some(self.walk_to_level(&space, rng, meter)),
                (Way::Walk, Some(length)) => self.walk_to_length(&space, length, rng, meter)?,
            };
            let Some(puzzle) = candidate else { break };
            if let Some(made) = self.accept(puzzle, meter)? {
                return Ok(made);
            }
        }
        Err(NotGenerated::NotFound(match way {
            Way::Draw => message!("try-walking"),
            Way::Walk => message!("try-fewer-moves"),
        }))
    }

    /// The solution and the level of a position, if it is what was asked for.
    fn accept(
        &self,
        puzzle: Sliding,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Sliding, Solution>>, Limit> {
        let could_take =
            |length| puzzle.manhattan() <= length && puzzle.manhattan() % 2 == length % 2;
        if !puzzle.is_solvable() || !self.length.is_none_or(could_take) {
            return Ok(None);
        }
        let graded = grade(&puzzle, meter)?;
        let mut solution = graded.solution;
        if self.length.is_some() && !graded.optimal {
            let exact = best(&puzzle, Some(EFFORT), meter);
            match exact.verdict.solution() {
                Some(shortest) if exact.optimal => solution = shortest.clone(),
                _ => return Ok(None),
            }
        }
        let has_length = match self.length {
            Some(length) => solution.len() == length,
            None => !solution.is_empty(),
        };
        let has_level = self.level.is_none_or(|level| level == graded.level);
        let made = Generated::new(puzzle, solution, graded.level).scored(graded.score);
        Ok((has_length && has_level).then_some(made))
    }
}

/// The most moves that any position needs, if that is known or can be counted at once.
fn diameter(solved: &Sliding) -> Option<usize> {
    let turned = Turned::for_tables(solved);
    if turned.size == (4, 4) && turned.blank_home() == 0 {
        return Some(80);
    } else if solved.tiles.len() > 10 {
        return None;
    }
    let counts = states_by_depth(turned.size, turned.blank_home(), &Budget::unlimited());
    Some(counts.ok()?.len() - 1)
}
