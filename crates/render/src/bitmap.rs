//! Glyphs that are pictures, as in most emoji fonts.

use png::{ColorType, Decoder, Transformations};
use std::io::Cursor;
use tiny_skia::Transform;
use ttf_parser::{Face, GlyphId, RasterImageFormat};

/// A damaged font may claim any size for a picture.
const MOST_BYTES: usize = 1 << 24;

pub(crate) struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha, row by row from the top.
    pub pixels: Vec<[u8; 4]>,
    to_ems: Transform,
}

impl Bitmap {
    /// A glyph's largest picture, if it has one.
    pub(crate) fn of(face: &Face, id: u16) -> Option<Self> {
        let image = face.glyph_raster_image(GlyphId(id), u16::MAX)?;
        // The other formats are for small sizes on a screen, and come with outlines.
        if image.format != RasterImageFormat::PNG || image.pixels_per_em == 0 {
            return None;
        }
        let mut decoder = Decoder::new(Cursor::new(image.data));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info().ok()?;
        let mut data = vec![
            0;
            reader
                .output_buffer_size()
                .filter(|&size| size <= MOST_BYTES)?
        ];
        let frame = reader.next_frame(&mut data).ok()?;
        data.truncate(frame.buffer_size());
        let pixels = match frame.color_type {
            ColorType::Rgba => data.as_chunks().0.to_vec(),
            ColorType::GrayscaleAlpha => {
                let pixels = data.as_chunks().0.iter();
                pixels
                    .map(|&[grey, alpha]| [grey, grey, grey, alpha])
                    .collect()
            }
            _ => return None,
        };
        let unit = f32::from(image.pixels_per_em).recip();
        let top = f32::from(image.y) + frame.height as f32;
        let to_ems = Transform::from_scale(unit, -unit).pre_translate(image.x.into(), -top);
        Some(Self {
            width: frame.width,
            height: frame.height,
            pixels,
            to_ems,
        })
    }

    /// Takes its pixels to wherever a matrix takes the glyph's ems.
    pub(crate) fn transform(&self, [a, b, c, d, x, y]: [f32; 6]) -> Transform {
        Transform::from_row(a, b, c, d, x, y).pre_concat(self.to_ems)
    }
}
