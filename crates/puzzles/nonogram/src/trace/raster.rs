//! Scaling a sheet down to cells.
//!
//! Each cell takes the commonest colour of its pixels, which would lose all that is thinner than
//! half a cell. So, as in a font rasteriser's dropout control, a scan line runs through the middle
//! of each row and column, and a stroke that it crosses and no cell shows gets the nearest cell.

use super::shades::distance;
use super::sheet::Sheet;
use crate::{MAX_COLOURS, Solution};
use std::ops::Range;

/// The most pixels along a cell's side that vote for its colour.
const VOTERS: usize = 15;
/// A stroke is thin up to this width, and a patch is a speck up to this length, in cells.
const THIN: f64 = 1.2;
const SPECK: f64 = 0.3;
/// The most pixels across which two colours blend at their edge.
const FRINGE: usize = 3;

/// How the cells lie along one side of the sheet.
#[derive(Clone, Copy)]
pub(super) struct Ruler {
    pub(super) cells: usize,
    /// Where the first cell begins, and the length of each, in pixels.
    start: f64,
    pitch: f64,
}

impl Ruler {
    /// Cells that cover these pixels, and a margin of a part of a cell at each end.
    pub(super) fn new(pixels: &Range<usize>, cells: usize, margin: f64) -> Self {
        let pitch = pixels.len() as f64 / (cells as f64 - 2.0 * margin);
        Self {
            cells,
            start: pixels.start as f64 - margin * pitch,
            pitch,
        }
    }

    /// The pixel at a place that is given in cells, unless that is off the sheet.
    fn pixel(self, place: f64, pixels: usize) -> Option<usize> {
        let pixel = self.start + place * self.pitch;
        (0.0..pixels as f64)
            .contains(&pixel)
            .then_some(pixel as usize)
    }

    /// The cell that holds a pixel's centre.
    fn cell(self, pixel: usize) -> Option<usize> {
        let place = (pixel as f64 + 0.5 - self.start) / self.pitch;
        (0.0..self.cells as f64)
            .contains(&place)
            .then_some(place as usize)
    }

    /// Pixels that are spread evenly over a cell.
    fn voters(self, cell: usize, pixels: usize) -> impl Iterator<Item = Option<usize>> {
        let count = (self.pitch as usize).clamp(1, VOTERS);
        let place = move |voter: usize| cell as f64 + (voter as f64 + 0.5) / count as f64;
        (0..count).map(move |voter| self.pixel(place(voter), pixels))
    }
}

/// Pixels of one colour in a row along a scan line.
struct Stretch {
    colour: u8,
    pixels: Range<usize>,
}

/// A thin stroke or gap where a scan line crosses it.
struct Crossing {
    colour: u8,
    /// The pixel at its middle, along the scan line, and the cell that holds this.
    middle: usize,
    cell: usize,
    /// The cells of its first and last pixels.
    ends: [usize; 2],
    /// A gap between two thin strokes must not take a cell from either.
    may_take_cell: bool,
}

impl Crossing {
    fn is_shown(&self, cells: &[u8]) -> bool {
        let [first, last] = self.ends;
        [first, self.cell, last]
            .iter()
            .any(|&cell| cells[cell] == self.colour)
    }
}

/// Cells, and how much of the sheet they miss.
pub(super) struct Raster {
    pub(super) cells: Solution,
    /// The share of the strokes and gaps that do not show; or, if strokes are not kept, of the
    /// pixels whose cell has another colour.
    pub(super) missed: f64,
}

/// Cells that are laid over a sheet.
pub(super) struct Grid<'a> {
    pub(super) sheet: &'a Sheet,
    /// Across and down.
    pub(super) rulers: [Ruler; 2],
}

impl Grid<'_> {
    /// Each cell in the commonest colour of its pixels.
    pub(super) fn by_vote(&self) -> Raster {
        let (sheet, [across, down]) = (self.sheet, self.rulers);
        let mut cells = Solution::blank(across.cells, down.cells);
        let (mut all, mut winning) = (0u64, 0);
        for (index, cell) in cells.cells.iter_mut().enumerate() {
            let mut votes = [0; MAX_COLOURS + 1];
            for y in down.voters(index / across.cells, sheet.height()) {
                for x in across.voters(index % across.cells, sheet.width) {
                    let pixel = x.zip(y).map(|(x, y)| y * sheet.width + x);
                    votes[usize::from(pixel.map_or(0, |pixel| sheet.colours[pixel]))] += 1;
                    all += 1;
                }
            }
            let winner = (0..sheet.shades.len()).max_by_key(|&colour| votes[colour]);
            *cell = winner.unwrap_or(0) as u8;
            winning += votes[usize::from(*cell)];
        }
        let missed = 1.0 - winning as f64 / all as f64;
        Raster { cells, missed }
    }

    /// The same, with a cell for each thin stroke.
    pub(super) fn keeping_strokes(&self) -> Raster {
        let mut cells = self.by_vote().cells;
        let (rows, columns) = (self.scan(0), self.scan(1));
        for (crossings, _) in [&rows, &columns] {
            let is_due = |it: &&Crossing| it.may_take_cell && !it.is_shown(&cells.cells);
            let mut dropouts = Vec::from_iter(crossings.iter().filter(is_due));
            // Where they vie for a cell, the darkest is last.
            dropouts.sort_by_key(|dropout| dropout.colour);
            for dropout in dropouts {
                cells.cells[dropout.cell] = dropout.colour;
            }
        }
        self.close_corners(&rows.0, &columns.0, &mut cells);
        let crossings = rows.0.iter().chain(&columns.0);
        let hidden = crossings.filter(|it| !it.is_shown(&cells.cells)).count();
        let missed = hidden as f64 / (rows.1 + columns.1).max(1) as f64;
        Raster { cells, missed }
    }

    /// Two strokes may meet in a cell and end before its scan lines. Unlike at a bend of a slanting
    /// stroke, there is ink where the middle of one meets the middle of the other.
    fn close_corners(&self, uprights: &[Crossing], levels: &[Crossing], cells: &mut Solution) {
        let width = cells.width;
        let mut level_at = vec![None; cells.cells.len()];
        for level in levels.iter().filter(|level| level.colour != 0) {
            level_at[level.cell] = Some(level);
        }
        let beside = |at: usize, length: usize| {
            let both = [
                at.checked_sub(1),
                Some(at + 1).filter(|&next| next < length),
            ];
            both.into_iter().flatten()
        };
        for upright in uprights {
            let x = upright.cell % width;
            for y in beside(upright.cell / width, self.rulers[1].cells) {
                let meets = |level: &Crossing| {
                    let ink = self.sheet.colours[level.middle * self.sheet.width + upright.middle];
                    level.colour == upright.colour && ink == upright.colour
                };
                if beside(x, width).any(|x| level_at[y * width + x].is_some_and(meets)) {
                    cells.cells[y * width + x] = upright.colour;
                }
            }
        }
    }

    /// What the scan lines along an axis cross: the thin stretches, and the number of all.
    fn scan(&self, axis: usize) -> (Vec<Crossing>, usize) {
        let (along, athwart) = (self.rulers[axis], self.rulers[1 - axis]);
        let cell_steps = [1, self.rulers[0].cells];
        let is_thin = |stretch: &Stretch| stretch.pixels.len() as f64 <= THIN * along.pitch;
        let mut crossings = Vec::new();
        let mut all = 0;
        for line in 0..athwart.cells {
            let stretches = self.stretches(axis, line);
            let cell = |at| Some(line * cell_steps[1 - axis] + along.cell(at)? * cell_steps[axis]);
            for (index, stretch) in stretches.iter().enumerate() {
                let flanks = index
                    .checked_sub(1)
                    .and_then(|it| stretches.get(it..it + 3));
                if stretch.colour == 0 && flanks.is_none() {
                    continue;
                }
                all += 1;
                let Range { start, end } = stretch.pixels;
                let middle = (start + end) / 2;
                let is_cut = flanks.is_some_and(|it| !is_thin(&it[0]) && !is_thin(&it[2]));
                if is_thin(stretch)
                    && let [Some(first), Some(cell), Some(last)] =
                        [start, middle, end - 1].map(cell)
                {
                    crossings.push(Crossing {
                        colour: stretch.colour,
                        middle,
                        cell,
                        ends: [first, last],
                        may_take_cell: stretch.colour != 0 || is_cut,
                    });
                }
            }
        }
        (crossings, all)
    }

    /// The stretches along the middle of a row or a column, without specks and fringes.
    fn stretches(&self, axis: usize, line: usize) -> Vec<Stretch> {
        let sheet = self.sheet;
        let lengths = [sheet.width, sheet.height()];
        let steps = [1, sheet.width];
        let Some(offset) = self.rulers[1 - axis].pixel(line as f64 + 0.5, lengths[1 - axis]) else {
            return Vec::new();
        };
        let mut stretches: Vec<Stretch> = Vec::new();
        for at in 0..lengths[axis] {
            let pixel = offset * steps[1 - axis] + at * steps[axis];
            let colour = sheet.colours[pixel];
            if f64::from(sheet.extents[pixel]) < SPECK * self.rulers[axis].pitch {
                continue;
            }
            if let [.., before, last] = stretches.as_slice()
                && last.colour != colour
                && self.is_fringe(last, [before.colour, colour])
            {
                stretches.pop();
            }
            match stretches.last_mut() {
                Some(last) if last.colour == colour => last.pixels.end = at + 1,
                _ => stretches.push(Stretch {
                    colour,
                    pixels: at..at + 1,
                }),
            }
        }
        stretches
    }

    /// Whether a stretch is only the blend of the colours on its two sides.
    fn is_fringe(&self, stretch: &Stretch, [before, after]: [u8; 2]) -> bool {
        let shade = |colour: u8| &self.sheet.shades[usize::from(colour)];
        let gap = |one, other| distance(shade(one), shade(other));
        let farther = gap(before, stretch.colour).max(gap(stretch.colour, after));
        stretch.pixels.len() <= FRINGE && farther < gap(before, after)
    }
}
