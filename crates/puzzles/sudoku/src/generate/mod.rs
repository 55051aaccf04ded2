//! New puzzles: by removing clues from a full grid, or by searching for the digits of a given layout.

mod dig;
mod fill;
mod layout;
mod search;

pub use layout::Layout;

use crate::solve::solutions;
use crate::{Boxes, Solution, Sudoku, grade};
use tokeru_core::{
    Budget, GenerateError, Generated, InputError, Level, Limit, Meter, Rng, Symmetry,
};

/// Makes puzzles that have one solution.
///
/// ```
/// # mod tokeru { pub use tokeru_core::*; pub use tokeru_sudoku as sudoku; }
/// use tokeru::{Budget, Level, Symmetry};
/// use tokeru::sudoku::{Boxes, Generator};
///
/// let generator = Generator::free(Boxes::CLASSIC, Symmetry::Rotate180, None)?.level(Level::Medium);
/// let made = generator.generate(1, 0, &Budget::unlimited())?;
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

type Made = Generated<Sudoku, Solution>;

/// The making of one puzzle.
struct Workshop<'a> {
    boxes: Boxes,
    level: Option<Level>,
    rng: Rng,
    meter: &'a mut Meter,
}

impl Workshop<'_> {
    fn puzzle(&self, cells: &[u8]) -> Sudoku {
        Sudoku {
            boxes: self.boxes,
            cells: cells.into(),
            progress: None,
        }
    }

    /// Up to `wanted` solutions, or `None` if the solver does not soon settle it.
    fn solve(&mut self, cells: &[u8], wanted: usize) -> Result<Option<Vec<Solution>>, Limit> {
        let puzzle = self.puzzle(cells);
        self.meter.capped(20_000, |meter| {
            meter.alone(|meter| solutions(&puzzle, wanted, meter))
        })
    }

    /// The level of a unique puzzle, unless it is harder than the order allows.
    fn level_of(&mut self, cells: &[u8], solution: &[u8]) -> Result<Option<Level>, Limit> {
        grade::level(
            self.boxes,
            cells,
            Some(solution),
            self.level.unwrap_or(Level::Expert),
            self.meter,
        )
    }

    fn accept(&self, cells: &[u8], solution: &[u8], level: Option<Level>) -> Option<Made> {
        let level = level.filter(|&level| self.level.is_none_or(|wanted| wanted == level))?;
        let puzzle = self.puzzle(cells);
        let solution = crate::rules::verified(&puzzle, solution.into());
        Some(Generated::new(puzzle, solution, level))
    }
}

impl Generator {
    /// Puzzles with any pattern of clues that has the symmetry, and with exactly `clues` clues if that is given.
    pub fn free(
        boxes: Boxes,
        symmetry: Symmetry,
        clues: Option<usize>,
    ) -> Result<Self, InputError> {
        if let Some(clues) = clues.filter(|&clues| clues > boxes.cells()) {
            return Err(InputError::malformed(format!(
                "{clues} clues do not fit in {} cells",
                boxes.cells()
            )));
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
    pub fn generate(&self, seed: u64, unit: u64, budget: &Budget) -> Result<Made, GenerateError> {
        let meter = &mut Meter::start(budget);
        meter.poll()?;
        let mut shop = Workshop {
            boxes: self.boxes,
            level: self.level,
            rng: Rng::new(seed, unit),
            meter,
        };
        let (made, advice) = match &self.pattern {
            Pattern::Free { orbits, clues } => {
                clues.map_or(Ok(()), |clues| require_enough(self.boxes, clues))?;
                (
                    shop.free(orbits, *clues)?,
                    if clues.is_some() {
                        "another number of clues"
                    } else {
                        "another size"
                    },
                )
            }
            Pattern::Fixed(layout) => (
                shop.for_layout(layout)?,
                "a layout with more clues, or more evenly spread",
            ),
        };
        let level = if self.level.is_some() {
            "another level, "
        } else {
            ""
        };
        made.ok_or_else(|| GenerateError::NotFound(format!("try {level}another seed, or {advice}")))
    }
}

fn require_enough(boxes: Boxes, clues: usize) -> Result<(), GenerateError> {
    let reason = if boxes == Boxes::CLASSIC && clues < 17 {
        "a 9 × 9 puzzle needs 17 clues, as McGuire, Tugemann and Civario proved".to_owned()
    } else if clues + 1 < boxes.side() {
        format!(
            "with fewer than {} clues, two digits are missing and can swap",
            boxes.side() - 1
        )
    } else {
        return Ok(());
    };
    Err(GenerateError::Impossible(reason))
}

/// Bytes that are equal for two puzzles exactly if they differ only by rotation, reflection and relabelling.
pub(crate) fn identity(puzzle: &Sudoku) -> Vec<u8> {
    let (side, width, height) = (
        puzzle.boxes.side(),
        puzzle.boxes.width(),
        puzzle.boxes.height(),
    );
    let image = |turn: u8| {
        let flip = |at: usize, bit: u8| if turn & bit == 0 { at } else { side - 1 - at };
        let (mut labels, mut used) = ([0u8; 26], 0);
        let mut image = vec![if turn & 4 == 0 { width } else { height } as u8];
        for cell in 0..side * side {
            let (row, column) = (flip(cell / side, 1), flip(cell % side, 2));
            let digit = usize::from(
                puzzle.cells[if turn & 4 == 0 {
                    row * side + column
                } else {
                    column * side + row
                }],
            );
            if digit != 0 && labels[digit] == 0 {
                used += 1;
                labels[digit] = used;
            }
            image.push(labels[digit]);
        }
        image
    };
    (0..8).map(image).min().unwrap_or_default()
}
