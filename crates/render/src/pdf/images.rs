//! The pictures of glyphs that a PDF embeds.

use super::objects::Objects;
use crate::bitmap::Bitmap;
use pdf_writer::{Name, Ref, Stream};

/// Writes a picture and the mask of its transparency, and returns the picture.
pub(super) fn embed(objects: &mut Objects, bitmap: &Bitmap) -> Ref {
    let describe = |stream: &mut Stream, colour_space: &[u8]| {
        stream
            .pair(Name(b"Subtype"), Name(b"Image"))
            .pair(Name(b"Width"), bitmap.width as i32)
            .pair(Name(b"Height"), bitmap.height as i32)
            .pair(Name(b"BitsPerComponent"), 8)
            .pair(Name(b"ColorSpace"), Name(colour_space));
    };
    let mut colours = Vec::new();
    let mut alphas = Vec::new();
    for &[red, green, blue, alpha] in &bitmap.pixels {
        colours.extend([red, green, blue]);
        alphas.push(alpha);
    }
    let mask = objects.stream(&alphas, |stream| describe(stream, b"DeviceGray"));
    objects.stream(&colours, |stream| {
        describe(stream, b"DeviceRGB");
        stream.pair(Name(b"SMask"), mask);
    })
}
