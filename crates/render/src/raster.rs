//! A page as PNG. It is drawn and compressed in bands, so that a large one takes little memory.

use crate::bitmap::Bitmap;
use crate::curves::{self, MITRE_LIMIT};
use crate::error::Error;
use crate::page::{Colour, MARKS_A_POLL, Mark, Outline, Page, Style, Text};
use crate::typeset::{Glyph, Typesetter};
use std::collections::HashMap;
use std::io::Write;
use std::ops::Range;
use tiny_skia::{
    ColorU8, FillRule, FilterQuality, LineCap, Mask, Paint, Path, Pixmap, PixmapPaint, Stroke,
    StrokeDash, Transform,
};

use tokeru_core::Meter;

/// A PNG has this many pixels to a point, or fewer if it would pass `MAX_PIXELS`.
const PIXELS_PER_POINT: f32 = 2.0;
const MAX_PIXELS: f32 = 64e6;
/// Beyond this many pixels, good compression would take longer than the drawing.
const WELL_COMPRESSED_PIXELS: u64 = 8_000_000;
const BAND_ROWS: u32 = 512;
/// A glyph is placed to this fraction of a pixel.
const SUBPIXELS: i32 = 4;
/// No glyph reaches further from its baseline, in ems.
const GLYPH_REACH: f32 = 3.0;

pub(crate) fn write(
    page: &Page,
    typesetter: &mut Typesetter,
    meter: &Meter,
) -> Result<Vec<u8>, Error> {
    if !page.has_size() {
        return Err(Error::no_size());
    }
    let scale = PIXELS_PER_POINT.min((MAX_PIXELS / (page.size.0 * page.size.1)).sqrt());
    let width = (page.size.0 * scale).ceil() as u32;
    let height = (page.size.1 * scale).ceil() as u32;

    // A band is held twice: with its alpha channel and without.
    meter.hold(7 * width as usize * BAND_ROWS.min(height) as usize)?;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    if u64::from(width) * u64::from(height) > WELL_COMPRESSED_PIXELS {
        // Flat colours compress better without a filter.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    }
    let mut writer = encoder.write_header().map_err(Error::refused)?;
    let mut stream = writer.stream_writer().map_err(Error::refused)?;

    let mut stamps = HashMap::new();
    let mut rows = Vec::new();
    for top in (0..height).step_by(BAND_ROWS as usize) {
        let pixmap = Pixmap::new(width, BAND_ROWS.min(height - top)).ok_or_else(Error::no_size)?;
        let mut band = Band { pixmap, top, scale };
        band.pixmap.fill(tiny_skia::Color::WHITE);
        for (index, mark) in page.marks.iter().enumerate() {
            if index % MARKS_A_POLL == 0 {
                meter.poll()?;
            }
            match mark {
                Mark::Path(style, outlines) => band.path(style, outlines),
                Mark::Text(text) => band.text(text, typesetter, &mut stamps),
            }
        }
        // The paper is opaque, so the alpha channel says nothing.
        let pixels = band.pixmap.data().as_chunks::<4>().0;
        rows.resize(pixels.len(), [0; 3]);
        for (opaque, &[red, green, blue, _]) in rows.iter_mut().zip(pixels) {
            *opaque = [red, green, blue];
        }
        stream
            .write_all(rows.as_flattened())
            .map_err(Error::refused)?;
    }
    stream.finish().map_err(Error::refused)?;
    writer.finish().map_err(Error::refused)?;
    Ok(file)
}

/// Some rows of the picture.
struct Band {
    pixmap: Pixmap,
    /// The first row.
    top: u32,
    /// Pixels to a point.
    scale: f32,
}

impl Band {
    /// Takes the page's points to the band's pixels.
    fn transform(&self) -> Transform {
        Transform::from_scale(self.scale, self.scale).post_translate(0.0, -(self.top as f32))
    }

    /// Whether something between two heights on the page can touch the band.
    fn meets(&self, heights: Range<f32>, reach: f32) -> bool {
        let top = (heights.start - reach) * self.scale - 1.0;
        let bottom = (heights.end + reach) * self.scale + 1.0;
        bottom >= self.top as f32 && top <= (self.top + self.pixmap.height()) as f32
    }

    fn path(&mut self, style: &Style, outlines: &[Outline]) {
        let reach = style.pen.map_or(0.0, |pen| MITRE_LIMIT * pen.width / 2.0);
        let visible = outlines
            .iter()
            .filter(|outline| self.meets(heights(outline), reach));
        let Some(path) = curves::path(visible) else {
            return;
        };
        let transform = self.transform();
        if let Some(colour) = style.fill {
            self.pixmap
                .fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        }
        if let Some(pen) = style.pen {
            let stroke = Stroke {
                width: pen.width,
                miter_limit: MITRE_LIMIT,
                line_cap: LineCap::Round,
                dash: pen
                    .dashes
                    .and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0)),
                ..Stroke::default()
            };
            self.pixmap
                .stroke_path(&path, &paint(pen.colour), &stroke, transform, None);
        }
    }

    fn text(&mut self, text: &Text, typesetter: &mut Typesetter, stamps: &mut Stamps) {
        if !text.upwards && !self.meets(text.at.1..text.at.1, GLYPH_REACH * text.size) {
            return;
        }
        let line = typesetter.line(&text.content);
        for &Glyph {
            font, id, offset, ..
        } in &line.glyphs
        {
            if let Some(bitmap) = Bitmap::of(typesetter.face(font), id) {
                self.bitmap(&bitmap, text.matrix(text.place(offset, line.width)));
                continue;
            }
            let origin = <[f32; 2]>::from(text.place(offset, line.width));
            let subpixel =
                origin.map(|length| (length * self.scale * SUBPIXELS as f32).round() as i32);
            let pixel = subpixel.map(|place| place.div_euclid(SUBPIXELS));
            let fraction =
                subpixel.map(|place| place.rem_euclid(SUBPIXELS) as f32 / SUBPIXELS as f32);
            let mut matrix = text.matrix((0.0, 0.0)).map(|entry| entry * self.scale);
            matrix[4..].copy_from_slice(&fraction);
            let stamp = stamps
                .entry((font, id, matrix.map(f32::to_bits)))
                .or_insert_with(|| Stamp::new(&curves::glyph(typesetter.face(font), id, matrix)?));
            if let Some(stamp) = stamp {
                self.print(stamp, pixel, text.colour);
            }
        }
    }

    fn bitmap(&mut self, bitmap: &Bitmap, matrix: [f32; 6]) {
        let Some(mut picture) = Pixmap::new(bitmap.width, bitmap.height) else {
            return;
        };
        for (pixel, &[red, green, blue, alpha]) in
            picture.pixels_mut().iter_mut().zip(&bitmap.pixels)
        {
            *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        let paint = PixmapPaint {
            quality: FilterQuality::Bicubic,
            ..PixmapPaint::default()
        };
        let transform = self.transform().pre_concat(bitmap.transform(matrix));
        self.pixmap
            .draw_pixmap(0, 0, picture.as_ref(), &paint, transform, None);
    }

    /// Blends a colour in wherever a stamp covers, with the stamp's origin at a pixel.
    fn print(&mut self, stamp: &Stamp, [x, y]: [i32; 2], colour: Colour) {
        let width = self.pixmap.width() as i32;
        let height = self.pixmap.height() as i32;
        let pixels = self.pixmap.data_mut().as_chunks_mut::<4>().0;
        let left = x.saturating_add(stamp.left);
        let top = y.saturating_add(stamp.top).saturating_sub(self.top as i32);
        let rows = stamp.mask.data().chunks(stamp.mask.width() as usize);
        for (y, row) in (top..height).zip(rows) {
            for (x, &coverage) in (left..width).zip(row) {
                if coverage > 0 && x >= 0 && y >= 0 {
                    blend(
                        &mut pixels[y as usize * width as usize + x as usize],
                        colour,
                        coverage,
                    );
                }
            }
        }
    }
}

/// Each glyph is rasterised once for a font, an id and a matrix. A blank one has no stamp.
type Stamps = HashMap<(usize, u16, [u32; 6]), Option<Stamp>>;

/// How much of each pixel a glyph covers, and where those pixels begin from its origin.
struct Stamp {
    mask: Mask,
    left: i32,
    top: i32,
}

impl Stamp {
    fn new(path: &Path) -> Option<Self> {
        let bounds = path.bounds();
        let left = bounds.left().floor();
        let top = bounds.top().floor();
        let width = (bounds.right() - left).ceil();
        let height = (bounds.bottom() - top).ceil();
        let mut mask = Mask::new(width as u32, height as u32)?;
        mask.fill_path(
            path,
            FillRule::Winding,
            true,
            Transform::from_translate(-left, -top),
        );
        Some(Self {
            mask,
            left: left as i32,
            top: top as i32,
        })
    }
}

fn blend(pixel: &mut [u8; 4], colour: Colour, coverage: u8) {
    let coverage = u32::from(coverage);
    for (channel, ink) in pixel.iter_mut().zip(colour.channels()) {
        let mixed = u32::from(ink) * coverage + u32::from(*channel) * (255 - coverage);
        *channel = ((mixed + 127) / 255) as u8;
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    let [red, green, blue] = colour.channels();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// The least and the greatest y of an outline.
fn heights(outline: &Outline) -> Range<f32> {
    match outline {
        Outline::Segment(from, to) => from.1.min(to.1)..from.1.max(to.1),
        Outline::Polyline(points) | Outline::Polygon(points) => {
            let heights = points.iter().map(|point| point.1);
            heights.clone().fold(f32::INFINITY, f32::min)..heights.fold(f32::NEG_INFINITY, f32::max)
        }
        Outline::Rectangle(sides) | Outline::Rounded(sides, _) => {
            sides.top.min(sides.bottom)..sides.top.max(sides.bottom)
        }
        Outline::Circle((_, y), radius) => y - radius..y + radius,
    }
}
