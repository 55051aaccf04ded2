//! Pictures to make puzzles of.

use super::harm;
use crate::loss::Loss;
use crate::palette::{self, Colour};
use crate::trace::{Scaling, TRACE};
use crate::{MAX_COLOURS, Nonogram, Solution};
use tokeru_core::{InputError, malformed};

/// A picture with its colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) cells: Solution,
    pub(crate) palette: Vec<Colour>,
    pub(crate) losses: Vec<Loss>,
}

impl Picture {
    /// The picture that is a solution of a puzzle.
    ///
    /// # Panics
    ///
    /// If the solution has a colour that the puzzle lacks.
    pub fn of(puzzle: &Nonogram, solution: &Solution) -> Self {
        assert!(
            solution
                .cells
                .iter()
                .all(|&colour| usize::from(colour) <= puzzle.colours),
            "a solution of the puzzle"
        );
        Self {
            cells: solution.clone(),
            palette: puzzle.palette.clone(),
            losses: puzzle.losses.clone(),
        }
    }

    /// Reads a PNG or JPEG file, scaled down to exactly `size` and reduced to at most `colours`
    /// colours beside the background, which is the most transparent or else the lightest.
    pub fn from_png(
        bytes: &[u8],
        size: Option<(usize, usize)>,
        colours: usize,
    ) -> Result<Self, InputError> {
        Self::traced(bytes, size.map_or(Scaling::None, Scaling::Stretch), colours)
    }

    /// Reads a PNG or JPEG file like [`from_png`](Self::from_png), but crops its blank borders and
    /// keeps its proportions, so that it has at most `size`. A dark ground is background too.
    pub fn fitted(
        bytes: &[u8],
        size: Option<(usize, usize)>,
        colours: usize,
    ) -> Result<Self, InputError> {
        Self::traced(bytes, size.map_or(Scaling::None, Scaling::Fit), colours)
    }

    fn traced(bytes: &[u8], scaling: Scaling, colours: usize) -> Result<Self, InputError> {
        check_colours(colours)?;
        let (cells, palette, losses) = TRACE.get()(bytes, scaling, colours)?;
        Ok(Self {
            cells,
            palette,
            losses,
        })
    }

    /// A picture that was made of no file.
    pub(crate) fn new(cells: Solution, palette: Vec<Colour>) -> Self {
        Self {
            cells,
            palette,
            losses: Vec::new(),
        }
    }

    /// The picture with the cells that a repair has given it.
    pub(super) fn changed_to(&self, cells: Solution) -> Self {
        let mut losses = self.losses.clone();
        if harm::is_great(&self.cells, &cells) && !losses.contains(&Loss::Shape) {
            losses.push(Loss::Shape);
        }
        Self {
            cells,
            palette: self.palette.clone(),
            losses,
        }
    }

    /// The puzzle that has this picture's clues, and the picture as its solution. There may be
    /// others.
    pub fn puzzle(&self) -> (Nonogram, Solution) {
        let clues = Nonogram::of(&self.cells);
        let mut puzzle = Nonogram::coloured(clues.rows, clues.columns, &self.palette)
            .expect("a picture has valid clues");
        puzzle.losses.clone_from(&self.losses);
        let solution = self.renumbered(&puzzle.palette);
        (puzzle, solution)
    }

    /// The same picture with these signs in its palette too, as far as there is room. The colours
    /// stand in the order of their signs.
    pub(crate) fn offering(&self, signs: &str) -> Self {
        let mut palette = self.palette.clone();
        let is_new = |&sign: &char| self.palette.iter().all(|colour| colour.sign != sign);
        palette.extend(signs.chars().filter(is_new).map(Colour::of));
        palette.truncate(1 + MAX_COLOURS);
        palette[1..].sort_by_key(|colour| colour.sign);
        let cells = self.renumbered(&palette);
        Self::new(cells, palette)
    }

    /// The cells as indices into another palette.
    fn renumbered(&self, palette: &[Colour]) -> Solution {
        let index = |&old: &u8| {
            let sign = self.palette[usize::from(old)].sign;
            let found = palette.iter().position(|colour| colour.sign == sign);
            found.unwrap_or(0) as u8
        };
        Solution {
            width: self.cells.width,
            cells: self.cells.cells.iter().map(index).collect(),
        }
    }
}

pub(super) fn check_colours(colours: usize) -> Result<(), InputError> {
    match colours {
        0 => Err(malformed!("no-colours")),
        1..=MAX_COLOURS => Ok(()),
        _ => Err(palette::too_many()),
    }
}
