//! What kind of puzzle to make, and the choice of a way to make it.

use super::attempt::{Attempt, NewPuzzle};
use super::layout::{Layout, require_enough};
use crate::{Boxes, Sudoku};
use tokeru_core::{Budget, GenerateError, InputError, Level, Made, Meter, NotGenerated, Rng};
use tokeru_core::{Symmetry, malformed, message};

/// Makes puzzles that have one solution.
///
/// ```
/// # mod tokeru { pub use tokeru_core::*; pub mod sudoku { pub use tokeru_sudoku::*; } }
/// use tokeru::{Budget, Level, Symmetry};
/// use tokeru::sudoku::{Boxes, Generator};
///
/// let generator = Generator::free(Boxes::CLASSIC, Symmetry::Rotate180, None)?;
/// let made = generator.level(Level::Medium).generate(1, 0, &Budget::unlimited())?;
/// assert_eq!(made.puzzle.grade(&Budget::unlimited())?.level, Level::Medium);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    boxes: Boxes,
    level: Option<Level>,
    pattern: Pattern,
}

#[derive(Clone, Debug)]
enum Pattern {
    Free {
        orbits: Vec<Vec<usize>>,
        clues: Option<usize>,
    },
    Fixed(Layout),
}

impl Generator {
    /// Puzzles with any pattern of clues that has the symmetry, and with exactly `clues` clues if
    /// that is given. Otherwise they have about as many as books give at their level.
    pub fn free(
        boxes: Boxes,
        symmetry: Symmetry,
        clues: Option<usize>,
    ) -> Result<Self, InputError> {
        if let Some(clues) = clues.filter(|&clues| clues > boxes.cells()) {
            return Err(malformed!("too-many-clues", clues, cells = boxes.cells()));
        }
        let orbits = symmetry.orbits(boxes.side(), boxes.side())?;
        Ok(Self {
            boxes,
            level: None,
            pattern: Pattern::Free { orbits, clues },
        })
    }

    /// Puzzles whose clues stand exactly where the layout has them.
    pub fn for_layout(layout: &Layout) -> Self {
        Self {
            boxes: layout.fixed.boxes,
            level: None,
            pattern: Pattern::Fixed(layout.clone()),
        }
    }

    /// Makes only puzzles of this level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self {
            level: Some(level),
            ..self
        }
    }

    /// Makes one puzzle, which depends only on the generator, the seed and the unit.
    pub fn generate(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<NewPuzzle, GenerateError> {
        Ok(self.make(seed, unit, budget)?)
    }

    pub(super) fn make(&self, seed: u64, unit: u64, budget: &Budget) -> Made<Sudoku> {
        let meter = &mut Meter::start(budget);
        meter.poll()?;
        let mut attempt = Attempt {
            boxes: self.boxes,
            level: self.level,
            rng: Rng::of_level(seed, unit, self.level),
            meter,
        };
        let made = match &self.pattern {
            Pattern::Free { orbits, clues } => {
                if let Some(clues) = *clues {
                    require_enough(self.boxes, clues)?;
                }
                attempt.free(orbits, *clues)?
            }
            Pattern::Fixed(layout) => attempt.for_layout(layout)?,
        };
        made.ok_or_else(|| self.not_found())
    }

    fn not_found(&self) -> NotGenerated {
        let change = match self.pattern {
            Pattern::Free { clues: Some(_), .. } => message!("other-clues"),
            Pattern::Free { clues: None, .. } => message!("other-size"),
            Pattern::Fixed(_) => message!("other-layout"),
        };
        let has_level = self.level.is_some();
        NotGenerated::NotFound(message!("try-again", has_level, change))
    }
}
