//! The fonts of a picture. DejaVu Sans is embedded in the program; other scripts come from a user's or the system's
//! fonts. A renderer draws a missing glyph as a box without complaint, so every character is looked up here first.

use crate::Error;
use resvg::usvg::fontdb::{Database, ID, Source, Style, Weight};
use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The family of the embedded font.
pub(crate) const FAMILY: &str = "DejaVu Sans";

/// Finds a font for each character that a picture uses.
pub struct Fonts {
    /// The embedded font, then the user's, then those of the system that turned out to be needed.
    used: RefCell<Database>,
    system: OnceCell<Database>,
    /// For each character seen, its family and its width in ems; `None` if no font has it.
    glyphs: RefCell<BTreeMap<char, Option<(String, f32)>>>,
}

impl Default for Fonts {
    fn default() -> Self {
        let mut used = Database::new();
        used.load_font_source(Source::Binary(Arc::new(dejavu::sans::regular())));
        used.set_sans_serif_family(FAMILY);
        Self {
            used: RefCell::new(used),
            system: OnceCell::new(),
            glyphs: RefCell::default(),
        }
    }
}

fn advance(database: &Database, id: ID, c: char) -> Option<(String, f32)> {
    let width = database.with_face_data(id, |data, index| {
        let face = ttf_parser::Face::parse(data, index).ok()?;
        Some(
            f32::from(face.glyph_hor_advance(face.glyph_index(c)?)?)
                / f32::from(face.units_per_em()),
        )
    })??;
    Some((database.face(id)?.families.first()?.0.clone(), width))
}

impl Fonts {
    /// Adds a TrueType or OpenType font for the characters that the embedded font lacks.
    pub fn add(&mut self, data: Vec<u8>) -> Result<(), Error> {
        let faces = self
            .used
            .get_mut()
            .load_font_source(Source::Binary(Arc::new(data)));
        if faces.is_empty() {
            Err(Error::NotAFont)
        } else {
            Ok(())
        }
    }

    /// Keeps the system's fonts out, so that a picture is the same on every machine.
    #[must_use]
    pub fn without_system_fonts(self) -> Self {
        Self {
            system: OnceCell::from(Database::new()),
            ..self
        }
    }

    /// The family that draws a character, and the character's width in ems.
    pub(crate) fn glyph(&self, c: char) -> (String, f32) {
        let found = self
            .glyphs
            .borrow_mut()
            .entry(c)
            .or_insert_with(|| self.find(c))
            .clone();
        found.unwrap_or_else(|| (FAMILY.to_owned(), 1.0))
    }

    fn find(&self, c: char) -> Option<(String, f32)> {
        let used = &mut *self.used.borrow_mut();
        if let Some(found) = used.faces().find_map(|face| advance(used, face.id, c)) {
            return Some(found);
        }
        let system = self.system.get_or_init(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        // Chinese and Japanese share characters but not their shapes. Titles here are more often Japanese.
        let is_japanese = |name: &str| {
            ["JP", "IPA", "Gothic", "Hiragino", "Meiryo"]
                .iter()
                .any(|part| name.contains(part))
        };
        let mut faces: Vec<_> = system
            .faces()
            .filter(|face| !face.post_script_name.contains("LastResort"))
            .collect();
        faces.sort_by_key(|face| {
            let plain = face.style == Style::Normal && face.weight == Weight::NORMAL;
            (
                !plain,
                !face.families.iter().any(|(name, _)| is_japanese(name)),
                &face.post_script_name,
            )
        });
        let (face, found) = faces
            .into_iter()
            .find_map(|face| Some((face, advance(system, face.id, c)?)))?;
        used.push_face_info(face.clone());
        Some(found)
    }

    /// The fonts for all the text so far, or the characters that have none.
    pub(crate) fn database(&self) -> Result<Database, Error> {
        let glyphs = self.glyphs.borrow();
        let missing: BTreeSet<char> = glyphs
            .iter()
            .filter(|(_, glyph)| glyph.is_none())
            .map(|(&c, _)| c)
            .collect();
        if missing.is_empty() {
            Ok(self.used.borrow().clone())
        } else {
            Err(Error::MissingFont(missing))
        }
    }
}
