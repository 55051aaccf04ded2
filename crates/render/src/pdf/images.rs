//! The pictures of glyphs that a PDF embeds.

use super::objects::Objects;
use crate::bitmap::Bitmap;
use crate::imprint::Inks;
use crate::page::Colour;
use pdf_writer::{Name, Ref};

/// Writes a picture as it looks on white paper, since print services refuse transparency.
pub(super) fn embed(objects: &mut Objects, bitmap: &Bitmap, inks: Inks) -> Ref {
    let mut samples = Vec::new();
    for &[red, green, blue, alpha] in &bitmap.pixels {
        let on_paper =
            |channel: u8| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8;
        let channels = [red, green, blue].map(on_paper);
        match inks {
            Inks::Colour => samples.extend(channels),
            Inks::Black => samples.push(Colour::from_channels(channels).lightness()),
        }
    }
    let colour_space = match inks {
        Inks::Colour => Name(b"DeviceRGB"),
        Inks::Black => Name(b"DeviceGray"),
    };
    objects.stream(&samples, |stream| {
        stream
            .pair(Name(b"Subtype"), Name(b"Image"))
            .pair(Name(b"Width"), bitmap.width as i32)
            .pair(Name(b"Height"), bitmap.height as i32)
            .pair(Name(b"BitsPerComponent"), 8)
            .pair(Name(b"ColorSpace"), colour_space);
    })
}
