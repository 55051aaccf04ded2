//! The search of the system's fonts.

use super::font::{Font, advance};
use fontdb::{Database, FaceInfo, Style, Weight};
use std::cell::OnceCell;
use std::sync::Arc;

/// The system's fonts, which are listed when the first is needed.
#[derive(Default)]
pub(super) struct SystemFonts(OnceCell<Database>);

impl SystemFonts {
    /// The best font that has a character.
    pub(super) fn find(&self, c: char) -> Option<Font> {
        let database = self.0.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let mut faces: Vec<&FaceInfo> = database
            .faces()
            // This font has a placeholder for every character.
            .filter(|face| !face.post_script_name.contains("LastResort"))
            .collect();
        faces.sort_by_key(|face| (!is_plain(face), !is_japanese(face), &face.post_script_name));
        let load = |data: &[u8], index: u32| {
            advance(&ttf_parser::Face::parse(data, index).ok()?, c)?;
            Font::new(Arc::new(data.to_vec().into()), index)
        };
        faces
            .iter()
            .find_map(|face| database.with_face_data(face.id, load)?)
    }
}

fn is_plain(face: &FaceInfo) -> bool {
    face.style == Style::Normal && face.weight == Weight::NORMAL
}

/// Chinese and Japanese share characters but not their shapes. Titles are more often Japanese.
fn is_japanese(face: &FaceInfo) -> bool {
    const SIGNS: [&str; 5] = ["JP", "IPA", "Gothic", "Hiragino", "Meiryo"];
    let mut names = face.families.iter().map(|(name, _)| name);
    names.any(|name| SIGNS.iter().any(|sign| name.contains(sign)))
}
