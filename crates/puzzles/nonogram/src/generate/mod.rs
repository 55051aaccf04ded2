//! Puzzles with one solution: a picture, given or random, is repaired until its clues allow no
//! other.

mod figure;
mod harm;
mod picture;
mod repair;

pub use picture::Picture;
pub use repair::Repair;

use crate::puzzle::check_size;
use crate::{Nonogram, Solution, grade, palette};
use figure::Style;
use repair::Repairer;
use tokeru_core::{Budget, GenerateError, Generated, InputError, Level, Made, Meter, NotGenerated};
use tokeru_core::{Rng, malformed, message, unsupported};

/// The random pictures that are tried for one puzzle, and the nodes that they may take together.
const ATTEMPTS: usize = 20_000;
const NODES: u64 = 5_000_000;
/// The fineness of the first figure that is tried for each level.
const FINENESS: [f64; 4] = [0.15, 0.4, 0.6, 0.85];

#[derive(Clone, Debug)]
enum Source {
    Random {
        size: (usize, usize),
        colours: usize,
        level: Option<Level>,
        density: Option<f64>,
    },
    Picture(Picture),
}

/// An order for puzzles with exactly one solution.
#[derive(Clone, Debug)]
pub struct Generator {
    source: Source,
    line_solvable: bool,
}

impl Generator {
    /// For random pictures with so many colours beside the background.
    pub fn new(width: usize, height: usize, colours: usize) -> Result<Self, InputError> {
        check_size(width, height)?;
        picture::check_colours(colours)?;
        let source = Source::Random {
            size: (width, height),
            colours,
            level: None,
            density: None,
        };
        Ok(Self {
            source,
            line_solvable: false,
        })
    }

    /// For a given picture, of which as few pixels are changed as can be found.
    pub fn from_picture(picture: Picture) -> Self {
        Self {
            source: Source::Picture(picture),
            line_solvable: false,
        }
    }

    /// Asks for a level. A given picture has its own.
    pub fn level(mut self, wanted: Level) -> Result<Self, InputError> {
        match &mut self.source {
            Source::Random { level, .. } => *level = Some(wanted),
            Source::Picture(_) => {
                return Err(unsupported!("picture-has-level"));
            }
        }
        Ok(self)
    }

    /// Asks for a share of filled cells, from 0.05 to 0.95, before the picture is repaired.
    pub fn density(mut self, share: f64) -> Result<Self, InputError> {
        match &mut self.source {
            Source::Random { density, .. } if (0.05..=0.95).contains(&share) => {
                *density = Some(share)
            }
            Source::Random { .. } => {
                return Err(malformed!("density-out-of-range"));
            }
            Source::Picture(_) => {
                return Err(unsupported!("picture-has-density"));
            }
        }
        Ok(self)
    }

    /// Asks for puzzles that can be solved one line at a time.
    #[must_use]
    pub fn line_solvable(self) -> Self {
        Self {
            line_solvable: true,
            ..self
        }
    }

    /// Makes a puzzle, which depends only on the order, the seed and the unit.
    pub fn generate(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Nonogram, Solution>, GenerateError> {
        Ok(self.make(seed, unit, budget)?)
    }

    pub(crate) fn make(&self, seed: u64, unit: u64, budget: &Budget) -> Made<Nonogram> {
        let ordered = match self.source {
            Source::Random { level, .. } => level,
            Source::Picture(_) => None,
        };
        let rng = &mut Rng::of_level(seed, unit, ordered);
        let meter = &mut Meter::start(budget);
        let graded = |picture: Picture, meter: &mut Meter| {
            let (puzzle, solution) = picture.puzzle();
            grade::of_unique(&puzzle, meter)
                .map(|grade| Generated::new(puzzle, solution, grade.level).scored(grade.score))
        };
        let (size, colours, level, density) = match self.source {
            Source::Random {
                size,
                colours,
                level,
                density,
            } => (size, colours, level, density),
            Source::Picture(ref picture) => {
                let mut repairer = Repairer::new(self.line_solvable, repair::EFFORT, rng, meter);
                let cells = repairer.best(&picture.cells)?;
                return Ok(graded(picture.changed_to(cells), meter)?);
            }
        };
        let is_past_lines = level.is_some_and(|level| level > Level::Medium);
        if self.line_solvable && is_past_lines {
            return Err(NotGenerated::Impossible(message!("lines-are-easy")));
        }
        // Finer figures are harder, so the fineness follows the grades until they are right.
        let mut fineness = level.map_or(0.2, |level| FINENESS[level as usize]);
        for _ in 0..ATTEMPTS {
            let style = Style {
                size,
                colours,
                density: density.unwrap_or(0.6 - 0.22 * fineness),
                fineness,
            };
            let figure = style.draw(rng);
            let mut repairer = Repairer::new(!is_past_lines, 0, rng, meter);
            let Some(cells) = repairer.repair(&figure)? else {
                continue;
            };
            let is_blank = cells.cells.iter().all(|&colour| colour == 0);
            let made = graded(Picture::new(cells, palette::standard(colours)), meter)?;
            match level.filter(|&wanted| wanted != made.level) {
                None if !is_blank => return Ok(made),
                Some(wanted) => {
                    let step = if made.level > wanted { -0.04 } else { 0.02 };
                    fineness = (fineness + step).clamp(0.0, 1.0);
                }
                None => {}
            }
            if meter.nodes() > NODES {
                break;
            }
        }
        Err(NotGenerated::NotFound(message!("try-other-density")))
    }
}
