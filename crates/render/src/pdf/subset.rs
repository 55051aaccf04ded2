//! The part of a font that a PDF embeds.

use super::objects::Objects;
use crate::error::Error;
use crate::fonts;
use crate::typeset::Typesetter;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, RawFace, Tag, name_id};

/// PDF measures glyphs in thousandths of an em.
const UNITS_PER_EM: f32 = 1000.0;
/// The thickness of a regular stem. Readers need it only to imitate a font that is not embedded.
const STEM: f32 = 80.0;
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// The glyphs of one font that have been shown.
#[derive(Default)]
pub(super) struct Subset {
    glyphs: GlyphRemapper,
    /// The text that each code is copied as.
    meanings: BTreeMap<u16, String>,
}

/// Whether a subset would look like the face. That of a variable font has its default weight.
pub(super) fn can_embed(face: &Face) -> bool {
    let has_outlines = face.tables().glyf.is_some() || face.tables().cff.is_some();
    let has_pictures = face.tables().sbix.is_some() || face.tables().cbdt.is_some();
    has_outlines && !has_pictures && !face.has_non_default_variation_coordinates()
}

impl Subset {
    /// The code that shows a glyph.
    pub(super) fn code(&mut self, id: u16) -> u16 {
        self.glyphs.remap(id)
    }

    /// Whether a code is copied as this text. A code takes the first text that it is asked about.
    pub(super) fn claim(&mut self, code: u16, text: &str) -> bool {
        self.meanings.entry(code).or_insert_with(|| text.to_owned()) == text
    }

    /// Writes the font, and returns its object.
    pub(super) fn embed(
        &self,
        objects: &mut Objects,
        typesetter: &Typesetter,
        font: usize,
    ) -> Result<Ref, Error> {
        let face = typesetter.face(font);
        let file = typesetter.font(font);
        let data =
            subsetter::subset(&file.data, file.index, &self.glyphs).map_err(Error::refused)?;
        let name = tagged_name(face, &data);
        let name = Name(name.as_bytes());
        let descriptor = describe(objects, face, name, &data)?;

        let descendant = objects.reserve();
        let mut glyphs = objects.pdf.cid_font(descendant);
        glyphs
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        if face.tables().glyf.is_some() {
            glyphs
                .subtype(CidFontType::Type2)
                .cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            glyphs.subtype(CidFontType::Type0);
        }
        let width = |id| UNITS_PER_EM * typesetter.advance(font, id);
        glyphs
            .widths()
            .consecutive(0, self.glyphs.remapped_gids().map(width));
        glyphs.finish();

        let mut cmap = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in self.meanings.iter().filter(|(_, text)| !text.is_empty()) {
            cmap.pair_with_multiple(code, text.chars());
        }
        let to_unicode = objects.stream(&cmap.finish(), |_| {});

        let id = objects.reserve();
        objects
            .pdf
            .type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        Ok(id)
    }
}

/// Writes a font's outlines and its descriptor, and returns the descriptor.
fn describe(objects: &mut Objects, face: &Face, name: Name, data: &[u8]) -> Result<Ref, Error> {
    let subset = RawFace::parse(data, 0).map_err(Error::refused)?;
    let cff = subset.table(Tag::from_bytes(b"CFF "));
    let program = objects.stream(cff.unwrap_or(data), |stream| {
        if cff.is_some() {
            stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        } else {
            stream.pair(Name(b"Length1"), data.len() as i32);
        }
    });
    let scaled = |units: i16| UNITS_PER_EM * f32::from(units) / f32::from(face.units_per_em());
    let bounds = face.global_bounding_box();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
    let id = objects.reserve();
    let mut descriptor = objects.pdf.font_descriptor(id);
    descriptor
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(face.italic_angle())
        .ascent(scaled(face.ascender()))
        .descent(scaled(face.descender()))
        .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
        .stem_v(STEM);
    if cff.is_some() {
        descriptor.font_file3(program);
    } else {
        descriptor.font_file2(program);
    }
    Ok(id)
}

/// A subset's name begins with six capitals, which tell it from other subsets of its font.
fn tagged_name(face: &Face, data: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    data.hash(&mut hasher);
    let hash = Hasher::finish(&hasher).to_le_bytes();
    let tag: String = hash[..6]
        .iter()
        .map(|byte| char::from(b'A' + byte % 26))
        .collect();
    let name = fonts::name(face, name_id::POST_SCRIPT_NAME);
    format!("{tag}+{}", name.as_deref().unwrap_or("Font"))
}
