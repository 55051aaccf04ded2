//! A picture in its reduced colours, before it is scaled down: its background, its patches and its
//! subject.

use super::shades::Shade;
use std::ops::Range;

/// A patch that is so many times smaller than the largest is dust, and may be cropped away.
const DUST: u16 = 25;

/// A rectangle, as its columns and its rows.
pub(super) type Area = [Range<usize>; 2];

pub(super) struct Sheet {
    pub(super) width: usize,
    /// The colour of each pixel, row by row.
    pub(super) colours: Vec<u8>,
    /// The shade of each colour, the background first.
    pub(super) shades: Vec<Shade>,
    /// For each pixel, the longer side of the patch of one colour that it is part of.
    pub(super) extents: Vec<u16>,
}

/// The least rectangle that holds some places of a grid.
pub(super) fn bounds(places: impl Iterator<Item = usize>, width: usize) -> Option<Area> {
    let single = |place: usize| [place % width, place / width].map(|at| at..at + 1);
    let join = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
    places
        .map(single)
        .reduce(|a, b| [join(&a[0], &b[0]), join(&a[1], &b[1])])
}

impl Sheet {
    pub(super) fn new(width: usize, colours: Vec<u8>, shades: Vec<Shade>) -> Self {
        let mut sheet = Self {
            width,
            extents: vec![0; colours.len()],
            colours,
            shades,
        };
        for pixel in 0..sheet.colours.len() {
            if sheet.extents[pixel] == 0 {
                sheet.measure_patch(pixel);
            }
        }
        sheet
    }

    pub(super) fn height(&self) -> usize {
        self.colours.len() / self.width
    }

    fn measure_patch(&mut self, first: usize) {
        let (width, height) = (self.width, self.height());
        let around = |at: usize, length: usize| at.saturating_sub(1)..length.min(at + 2);
        let mut patch = vec![first];
        self.extents[first] = 1;
        let mut done = 0;
        while let Some(&pixel) = patch.get(done) {
            done += 1;
            for y in around(pixel / width, height) {
                for next in around(pixel % width, width).map(|x| y * width + x) {
                    if self.extents[next] == 0 && self.colours[next] == self.colours[first] {
                        self.extents[next] = 1;
                        patch.push(next);
                    }
                }
            }
        }
        let [columns, rows] = bounds(patch.iter().copied(), width).unwrap_or_default();
        let extent = columns.len().max(rows.len()).try_into().unwrap_or(u16::MAX);
        for pixel in patch {
            self.extents[pixel] = extent;
        }
    }

    /// Makes a darker colour the background if it surrounds the picture and fills half of it, as a
    /// blackboard does. A mere frame fills less.
    pub(super) fn choose_background(&mut self) {
        let (width, height) = (self.width, self.height());
        let ends = (0..width).flat_map(|x| [x, (height - 1) * width + x]);
        let sides = (0..height).flat_map(|y| [y * width, (y + 1) * width - 1]);
        let border = Vec::from_iter(ends.chain(sides).map(|pixel| self.colours[pixel]));
        let share = |pixels: &[u8], colour: u8| {
            pixels.iter().filter(|&&other| other == colour).count() as f64 / pixels.len() as f64
        };
        let is_ground = |&it: &u8| share(&border, it) > 0.85 && share(&self.colours, it) > 0.5;
        let Some(ground) = (1..self.shades.len() as u8).find(is_ground) else {
            return;
        };
        self.shades[..=usize::from(ground)].rotate_right(1);
        for colour in self.colours.iter_mut().filter(|colour| **colour <= ground) {
            *colour = (*colour + 1) % (ground + 1);
        }
    }

    pub(super) fn whole(&self) -> Area {
        [0..self.width, 0..self.height()]
    }

    /// The picture without its blank borders.
    pub(super) fn subject(&self) -> Area {
        let inked = || (0..self.colours.len()).filter(|&pixel| self.colours[pixel] != 0);
        let largest = inked().map(|pixel| self.extents[pixel]).max().unwrap_or(0);
        let kept = inked().filter(|&pixel| self.extents[pixel] >= largest / DUST);
        bounds(kept, self.width).unwrap_or_else(|| self.whole())
    }
}
