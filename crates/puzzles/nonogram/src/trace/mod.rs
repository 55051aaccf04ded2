//! From a PNG or JPEG file to a picture of cells.
//!
//! Colours are reduced before the picture is scaled down, so that scaling makes no blends.

mod exif;
mod image;
mod raster;
mod shades;
mod sheet;

use crate::Solution;
use crate::loss::Loss;
use crate::palette::{self, Colour, WHITE};
use crate::puzzle::check_size;
use image::Image;
use raster::{Grid, Raster, Ruler};
use shades::{Histogram, Shade};
use sheet::{Area, Sheet};
use tokeru_core::{InputError, malformed, too_large, unsupported, words};

/// A larger picture is surely not meant to have a cell for each pixel.
const LARGEST_UNSCALED: usize = 250;
/// A longer side is first reduced to at most this, which bounds the time and the memory.
const WORKING_SIDE: usize = 2048;
/// The margins that are tried, in cells. They move the grid so that close strokes stay apart.
const MARGINS: [f64; 4] = [0.0, 0.12, 0.24, 0.36];
/// A picture has lost its detail if its cells miss more than this share.
const MOST_MISSED: f64 = 0.12;
/// A photograph has lost its shades if its colours leave more than this share of their variance.
const MOST_UNEXPLAINED: f64 = 0.2;
/// Paper that is no darker than this in any channel is white.
const PAPER: u8 = 240;

/// How a picture comes to its number of cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scaling {
    /// A cell for each pixel.
    None,
    /// All of it, to exactly this width and height.
    Stretch((usize, usize)),
    /// Without its blank borders and in its own proportions, to at most this width and height.
    Fit((usize, usize)),
}

/// A picture's cells, its palette, and what was lost of it.
type Traced = (Solution, Vec<Colour>, Vec<Loss>);
type Trace = fn(&[u8], Scaling, usize) -> Result<Traced, InputError>;

tokeru_core::part!(pub(crate) TRACE: Trace = trace);

fn trace(bytes: &[u8], scaling: Scaling, colours: usize) -> Result<Traced, InputError> {
    let image = Image::decode(bytes)?;
    let size = checked_size(scaling, image.size())?;
    let (width, height) = image.size();
    let room = (width / size.0).min(height / size.1).max(1);
    let pixels = image.reduced(width.max(height).div_ceil(WORKING_SIDE).min(room));
    let histogram = Histogram::of(pixels.shades());
    let centres = histogram.centres(colours + 1);
    let colour_of = histogram.colours(&centres);
    let reduced = pixels.shades().map(|it| colour_of[shades::bucket(&it)]);
    let is_drawing = histogram.is_drawing(pixels.shades());
    let is_shaded = !is_drawing && histogram.unexplained(&centres) > MOST_UNEXPLAINED;
    let mut sheet = Sheet::new(pixels.width, reduced.collect(), centres);
    let raster = match scaling {
        Scaling::Fit(_) if size != image.size() => {
            sheet.choose_background();
            fitted(&sheet, size, is_drawing)
        }
        _ => scaled(&sheet, &sheet.whole(), size, [0.0; 2], is_drawing),
    };
    if inked(&raster.cells).is_none() {
        return Err(malformed!("blank-picture"));
    }
    let losses = [
        (raster.missed > MOST_MISSED).then_some(Loss::Detail),
        is_shaded.then_some(Loss::Shades),
    ];
    let losses = losses.into_iter().flatten().collect();
    Ok((raster.cells, palette_of(&sheet.shades, colours), losses))
}

/// The most columns and rows for an image of so many pixels.
fn checked_size(scaling: Scaling, pixels: (usize, usize)) -> Result<(usize, usize), InputError> {
    let told = words::size(pixels.0, pixels.1);
    let (size, is_enlarged) = match scaling {
        Scaling::None if pixels.0.max(pixels.1) > LARGEST_UNSCALED => {
            return Err(too_large!("picture-needs-size", size = told));
        }
        Scaling::None => (pixels, false),
        Scaling::Stretch(size) => (size, size.0 > pixels.0 || size.1 > pixels.1),
        Scaling::Fit(size) => (size, size.0 > pixels.0 && size.1 > pixels.1),
    };
    if is_enlarged {
        return Err(unsupported!("picture-too-small", size = told));
    }
    check_size(size.0, size.1)?;
    Ok(size)
}

fn scaled(
    sheet: &Sheet,
    area: &Area,
    (width, height): (usize, usize),
    margins: [f64; 2],
    is_drawing: bool,
) -> Raster {
    let rulers = [
        Ruler::new(&area[0], width, margins[0]),
        Ruler::new(&area[1], height, margins[1]),
    ];
    let grid = Grid { sheet, rulers };
    // What is thin in a photograph is texture.
    if is_drawing {
        grid.keeping_strokes()
    } else {
        grid.by_vote()
    }
}

/// The sheet's subject, as large as fits into a size.
fn fitted(sheet: &Sheet, (width, height): (usize, usize), is_drawing: bool) -> Raster {
    let subject = sheet.subject();
    let [across, down] = [0, 1].map(|axis| subject[axis].len() as f64);
    let scale = (width as f64 / across).min(height as f64 / down).min(1.0);
    let cells = |pixels: f64| ((pixels * scale).round() as usize).max(1);
    let size = (cells(across), cells(down));
    let fills_size = |raster: &Raster| inked(&raster.cells) == Some([0..size.0, 0..size.1]);
    let mut best = scaled(sheet, &subject, size, [0.0; 2], is_drawing);
    let margins = MARGINS.into_iter().flat_map(|x| MARGINS.map(|y| [x, y]));
    for margins in margins.skip(1) {
        if !is_drawing || best.missed == 0.0 {
            break;
        }
        let other = scaled(sheet, &subject, size, margins, is_drawing);
        if other.missed < best.missed && fills_size(&other) {
            best = other;
        }
    }
    best.cells = cropped(best.cells);
    best
}

/// The least rectangle that holds all filled cells.
fn inked(cells: &Solution) -> Option<Area> {
    let filled = (0..cells.cells.len()).filter(|&index| cells.cells[index] != 0);
    sheet::bounds(filled, cells.width)
}

fn cropped(cells: Solution) -> Solution {
    let Some([columns, rows]) = inked(&cells) else {
        return cells;
    };
    let kept = cells.rows().take(rows.end).skip(rows.start);
    Solution {
        width: columns.len(),
        cells: kept
            .flat_map(|row| &row[columns.clone()])
            .copied()
            .collect(),
    }
}

/// Black on white if one colour is ordered, or else the picture's own shades.
fn palette_of(shades: &[Shade], colours: usize) -> Vec<Colour> {
    let mut palette = palette::standard(shades.len() - 1);
    for (colour, shade) in palette.iter_mut().zip(shades).filter(|_| colours > 1) {
        colour.rgb = [0, 1, 2].map(|part| shade[part] as u8);
    }
    if palette[0].rgb.iter().all(|&part| part >= PAPER) {
        palette[0] = WHITE;
    }
    palette
}
