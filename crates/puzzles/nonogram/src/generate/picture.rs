//! Pictures to make puzzles of, and reading them from PNG.
//!
//! Colours are reduced by k-means at full size. Each cell then takes the commonest colour of its
//! pixels, so that scaling makes no blends.

use crate::palette::{self, Colour};
use crate::puzzle::check_size;
use crate::{MAX_COLOURS, Nonogram, Solution};
use std::cmp::Reverse;
use std::io::Cursor;
use tokeru_core::{InputError, malformed, too_large, unsupported, words};

const MOST_PIXELS: usize = 1 << 26;
/// A larger picture is surely not meant to have a cell for each pixel.
const LARGEST_UNSCALED: usize = 250;
const ROUNDS: usize = 16;

/// Red, green and blue as they look on white paper, and transparency.
type Shade = [u64; 4];

/// A picture with its colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub(crate) cells: Solution,
    pub(crate) palette: Vec<Colour>,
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
        }
    }

    /// Reads a PNG file, scaled down to `size` and reduced to at most `colours` colours beside the
    /// background, which is the most transparent or else the lightest.
    pub fn from_png(
        bytes: &[u8],
        size: Option<(usize, usize)>,
        colours: usize,
    ) -> Result<Self, InputError> {
        check_colours(colours)?;
        let image = Image::decode(bytes)?;
        let (width, height) = size.unwrap_or(image.size);
        let pixels = words::size(image.size.0, image.size.1);
        if size.is_none() && width.max(height) > LARGEST_UNSCALED {
            return Err(too_large!("picture-needs-size", size = pixels));
        } else if width > image.size.0 || height > image.size.1 {
            return Err(unsupported!("picture-too-small", size = pixels));
        }
        check_size(width, height)?;
        let buckets = image.buckets();
        let centres = centres(
            &Vec::from_iter(buckets.iter().copied().filter(|bucket| bucket.1 > 0)),
            colours + 1,
        );
        let colour_of = Vec::from_iter(buckets.iter().map(|bucket| nearest(&centres, &bucket.0)));
        let cell = |index: usize| {
            let part = |at: usize, cells: usize, pixels: usize| {
                at * pixels / cells..(at + 1) * pixels / cells
            };
            let mut votes = [0u32; MAX_COLOURS + 1];
            for y in part(index / width, height, image.size.1) {
                for x in part(index % width, width, image.size.0) {
                    votes[colour_of[bucket(&image.shade(x, y))]] += 1;
                }
            }
            (0..centres.len())
                .max_by_key(|&colour| votes[colour])
                .unwrap_or(0) as u8
        };
        let cells = Solution {
            width,
            cells: (0..width * height).map(cell).collect(),
        };
        if cells.cells.iter().all(|&colour| colour == 0) {
            return Err(malformed!("blank-picture"));
        }
        let mut palette = palette::standard((centres.len() - 1).max(1));
        for (colour, centre) in palette.iter_mut().zip(&centres).filter(|_| colours > 1) {
            colour.rgb = [0, 1, 2].map(|part| centre[part] as u8);
        }
        Ok(Self { cells, palette })
    }

    /// The puzzle that has this picture's clues, and the picture as its solution. There may be
    /// others.
    pub fn puzzle(&self) -> (Nonogram, Solution) {
        let clues = Nonogram::of(&self.cells);
        let puzzle = Nonogram::coloured(clues.rows, clues.columns, &self.palette)
            .expect("a picture has valid clues");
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
        Self { cells, palette }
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

/// Pixels of 8 bits a channel.
struct Image {
    size: (usize, usize),
    channels: usize,
    bytes: Vec<u8>,
}

tokeru_core::part!(PNG: fn(&[u8]) -> Result<Image, InputError> = Image::of_png);

pub(crate) fn link_png() {
    PNG.link();
}

impl Image {
    fn decode(bytes: &[u8]) -> Result<Self, InputError> {
        PNG.get()(bytes)
    }

    fn of_png(bytes: &[u8]) -> Result<Self, InputError> {
        let bad = |error: png::DecodingError| malformed!("not-png", cause = error.to_string());
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(bad)?;
        let pixels = (reader.info().width as usize).saturating_mul(reader.info().height as usize);
        let length = reader
            .output_buffer_size()
            .filter(|_| pixels <= MOST_PIXELS);
        let too_large = || too_large!("too-many-pixels", most = MOST_PIXELS);
        let mut bytes = vec![0; length.ok_or_else(too_large)?];
        let frame = reader.next_frame(&mut bytes).map_err(bad)?;
        Ok(Self {
            size: (frame.width as usize, frame.height as usize),
            channels: frame.color_type.samples(),
            bytes,
        })
    }

    fn shade(&self, x: usize, y: usize) -> Shade {
        let pixel = &self.bytes[(y * self.size.0 + x) * self.channels..][..self.channels];
        let alpha = if self.channels.is_multiple_of(2) {
            u64::from(pixel[self.channels - 1])
        } else {
            255
        };
        let on_white = |part: usize| {
            255 - u64::from(255 - pixel[if self.channels < 3 { 0 } else { part }]) * alpha / 255
        };
        [on_white(0), on_white(1), on_white(2), 255 - alpha]
    }

    /// The mean shade and the number of pixels of each bucket.
    fn buckets(&self) -> Vec<(Shade, u64)> {
        let mut sums = vec![([0; 4], 0); 1 << 16];
        for (x, y) in (0..self.size.1).flat_map(|y| (0..self.size.0).map(move |x| (x, y))) {
            let shade = self.shade(x, y);
            add(&mut sums[bucket(&shade)], &shade, 1);
        }
        sums.iter().map(|sum| (mean(sum), sum.1)).collect()
    }
}

/// Shades that agree in the upper half of each byte are treated as one.
fn bucket(shade: &Shade) -> usize {
    shade
        .iter()
        .fold(0, |bucket, &part| bucket << 4 | part as usize >> 4)
}

fn add(sum: &mut (Shade, u64), shade: &Shade, weight: u64) {
    sum.0
        .iter_mut()
        .zip(shade)
        .for_each(|(total, part)| *total += part * weight);
    sum.1 += weight;
}

fn mean(sum: &(Shade, u64)) -> Shade {
    sum.0.map(|total| total / sum.1.max(1))
}

fn distance(a: &Shade, b: &Shade) -> u64 {
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b).pow(2)).sum()
}

fn nearest(centres: &[Shade], shade: &Shade) -> usize {
    (0..centres.len())
        .min_by_key(|&index| distance(&centres[index], shade))
        .unwrap_or(0)
}

/// At most `count` shades that stand for all the others, the background first. Whole numbers keep
/// them the same on every machine.
fn centres(shades: &[(Shade, u64)], count: usize) -> Vec<Shade> {
    let paleness = |shade: &Shade| 3 * shade[0] + 6 * shade[1] + shade[2] + 10 * shade[3];
    let mut centres = Vec::from_iter(shades.iter().map(|shade| shade.0).max_by_key(paleness));
    while centres.len() < count {
        let need = |(shade, pixels): &&(Shade, u64)| {
            pixels * distance(&centres[nearest(&centres, shade)], shade)
        };
        let Some(&(next, _)) = shades
            .iter()
            .max_by_key(need)
            .filter(|shade| need(shade) > 0)
        else {
            break;
        };
        centres.push(next);
    }
    for _ in 0..ROUNDS {
        let mut sums = vec![([0; 4], 0); centres.len()];
        shades
            .iter()
            .for_each(|(shade, pixels)| add(&mut sums[nearest(&centres, shade)], shade, *pixels));
        centres = sums.iter().filter(|sum| sum.1 > 0).map(mean).collect();
    }
    centres.sort_by_key(|centre| Reverse(paleness(centre)));
    centres
}
