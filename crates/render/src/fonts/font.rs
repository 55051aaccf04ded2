//! One face of a font file.

use crate::bitmap::Bitmap;
use crate::terminal::printable;
use std::borrow::Cow;
use std::sync::Arc;
use ttf_parser::{Face, Language, Tag, name_id};

const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");
const NORMAL_WEIGHT: f32 = 400.0;

#[derive(Clone)]
pub(crate) struct Font {
    /// The file, which the faces of a collection share.
    pub data: Arc<Cow<'static, [u8]>>,
    /// The face's place in its collection.
    pub index: u32,
    pub family: Arc<str>,
}

impl Font {
    /// The faces in a file.
    pub(super) fn all_in(data: Cow<'static, [u8]>) -> Vec<Self> {
        let count = ttf_parser::fonts_in_collection(&data).unwrap_or(1);
        let data = Arc::new(data);
        (0..count)
            .map_while(|index| Self::new(data.clone(), index))
            .collect()
    }

    pub(super) fn new(data: Arc<Cow<'static, [u8]>>, index: u32) -> Option<Self> {
        let face = Face::parse(&data, index).ok()?;
        let family =
            name(&face, name_id::TYPOGRAPHIC_FAMILY).or_else(|| name(&face, name_id::FAMILY));
        let family = printable(&family.unwrap_or_default()).into();
        Some(Self {
            data,
            index,
            family,
        })
    }

    /// Whether it is meant for text. A font of emoji has digits too, but only as parts of pictures.
    pub(super) fn is_typeface(&self) -> bool {
        self.face().is_some_and(|face| {
            let tables = face.tables();
            let is_pictorial = tables.sbix.is_some()
                || tables.cbdt.is_some()
                || tables.colr.is_some()
                || tables.svg.is_some();
            !is_pictorial || face.glyph_index('a').is_some()
        })
    }

    /// How far the middle of its digits is above the baseline, in ems.
    pub(super) fn half_digit(&self) -> Option<f32> {
        let face = self.face()?;
        let zero = face.glyph_bounding_box(face.glyph_index('0')?)?;
        let middle = f32::from(zero.y_min).midpoint(zero.y_max.into());
        Some(middle / f32::from(face.units_per_em()))
    }

    pub(crate) fn face(&self) -> Option<Face<'_>> {
        let mut face = Face::parse(&self.data, self.index).ok()?;
        // A variable font's own default may be its thinnest weight.
        face.set_variation(WEIGHT_AXIS, NORMAL_WEIGHT);
        Some(face)
    }
}

/// One of a face's names, in English if it has that.
pub(crate) fn name(face: &Face, id: u16) -> Option<String> {
    let names = face.names().into_iter();
    let names = names.filter(|name| name.name_id == id && name.is_unicode());
    names
        .min_by_key(|name| name.language() != Language::English_UnitedStates)?
        .to_string()
}

/// A character's width in ems, if the face can draw it.
pub(super) fn advance(face: &Face, c: char) -> Option<f32> {
    let id = face.glyph_index(c)?;
    let is_layered = face.is_color_glyph(id) || face.glyph_svg_image(id).is_some();
    // Layers of colour are not drawn, so a glyph that has nothing else would come out blank.
    if is_layered && face.glyph_bounding_box(id).is_none() && Bitmap::of(face, id.0).is_none() {
        return None;
    }
    Some(f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em()))
}
