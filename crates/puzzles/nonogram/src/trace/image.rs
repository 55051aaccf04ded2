//! Pixels from PNG and JPEG files.

use super::exif::Orientation;
use super::shades::{self, Shade};
use std::io::Cursor;
use tokeru_core::{InputError, malformed, too_large};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

const MOST_PIXELS: usize = 1 << 26;

/// Pixels of 8 bits a channel.
pub(super) struct Image {
    /// The width and height as they are stored.
    stored: (usize, usize),
    orientation: Orientation,
    channels: usize,
    bytes: Vec<u8>,
}

fn check_pixels((width, height): (usize, usize)) -> Result<(), InputError> {
    if width.saturating_mul(height) > MOST_PIXELS {
        return Err(too_many_pixels());
    }
    Ok(())
}

fn too_many_pixels() -> InputError {
    too_large!("too-many-pixels", most = MOST_PIXELS)
}

impl Image {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, InputError> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Self::of_png(bytes),
            [0xff, 0xd8, ..] => Self::of_jpeg(bytes),
            _ => Err(malformed!("not-png-or-jpeg")),
        }
    }

    fn of_png(bytes: &[u8]) -> Result<Self, InputError> {
        let bad = |error: png::DecodingError| malformed!("not-png", cause = error.to_string());
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(bad)?;
        check_pixels((reader.info().width as usize, reader.info().height as usize))?;
        let mut bytes = vec![0; reader.output_buffer_size().ok_or_else(too_many_pixels)?];
        let frame = reader.next_frame(&mut bytes).map_err(bad)?;
        Ok(Self {
            stored: (frame.width as usize, frame.height as usize),
            orientation: Orientation::of(reader.info().exif_metadata.as_deref()),
            channels: frame.color_type.samples(),
            bytes,
        })
    }

    fn of_jpeg(bytes: &[u8]) -> Result<Self, InputError> {
        let bad = |error: DecodeErrors| malformed!("not-jpeg", cause = error.to_string().trim());
        // A lenient decoder would fill in what a truncated file lacks.
        let options = DecoderOptions::default()
            .set_strict_mode(true)
            .set_max_width(u16::MAX.into())
            .set_max_height(u16::MAX.into());
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        decoder.decode_headers().map_err(bad)?;
        check_pixels(decoder.dimensions().unwrap_or_default())?;
        let bytes = decoder.decode().map_err(bad)?;
        let stored = decoder.dimensions().unwrap_or_default();
        let channels = bytes.len().checked_div(stored.0 * stored.1);
        Ok(Self {
            stored,
            orientation: Orientation::of(decoder.exif().map(Vec::as_slice)),
            channels: channels.ok_or_else(|| malformed!("blank-picture"))?,
            bytes,
        })
    }

    /// The width and height when it stands upright.
    pub(super) fn size(&self) -> (usize, usize) {
        self.orientation.upright(self.stored)
    }

    pub(super) fn shade(&self, x: usize, y: usize) -> Shade {
        let (x, y) = self.orientation.stored_at((x, y), self.stored);
        let pixel = &self.bytes[(y * self.stored.0 + x) * self.channels..][..self.channels];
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

    /// The upright pixels row by row, each the mean of a square of `factor` pixels a side.
    pub(super) fn reduced(&self, factor: usize) -> Pixels {
        let (width, height) = self.size();
        let block = |at: usize, length: usize| at..length.min(at + factor);
        let mut shades = Vec::new();
        for top in (0..height).step_by(factor) {
            for left in (0..width).step_by(factor) {
                let mut sum = ([0; 4], 0);
                for y in block(top, height) {
                    block(left, width).for_each(|x| shades::add(&mut sum, &self.shade(x, y), 1));
                }
                shades.push(shades::mean(&sum).map(|part| part as u8));
            }
        }
        Pixels {
            width: width.div_ceil(factor),
            shades,
        }
    }
}

/// Shades, row by row.
pub(super) struct Pixels {
    pub(super) width: usize,
    shades: Vec<[u8; 4]>,
}

impl Pixels {
    pub(super) fn shades(&self) -> impl ExactSizeIterator<Item = Shade> {
        self.shades.iter().map(|shade| shade.map(u64::from))
    }
}
