//! The fonts of a picture. The user's come first, then DejaVu Sans, which is embedded in the
//! program, and then the system's. A character that none of them has is an error, never a box.

mod font;
#[cfg(feature = "system-fonts")]
mod system;

pub(crate) use font::{Font, name};

use crate::error::Error;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The family of the embedded font.
pub(crate) const FAMILY: &str = "DejaVu Sans";

/// The embedded font's place among the fonts.
pub(crate) const EMBEDDED: usize = 0;

/// Finds a font for each character that a picture uses.
pub struct Fonts {
    /// The embedded font, then the user's, then those of the system that turned out to be needed.
    loaded: RefCell<Vec<Font>>,
    /// The places of the user's typefaces, which are asked first.
    chosen: Vec<usize>,
    /// The height of the middle of their digits.
    half_digit: Option<f32>,
    #[cfg(feature = "system-fonts")]
    system: Option<system::SystemFonts>,
    /// For each character seen, what was found.
    characters: RefCell<BTreeMap<char, Option<Found>>>,
}

#[derive(Clone, Copy)]
struct Found {
    font: usize,
    /// The character's width in ems.
    advance: f32,
}

/// The fonts for the characters of one file.
pub(crate) struct Selection {
    pub fonts: Vec<Font>,
    /// Each character's place in `fonts`.
    pub font_of: BTreeMap<char, usize>,
}

impl Default for Fonts {
    fn default() -> Self {
        Self {
            loaded: RefCell::new(Font::all_in(dejavu::sans::regular().into())),
            chosen: Vec::new(),
            half_digit: None,
            #[cfg(feature = "system-fonts")]
            system: Some(system::SystemFonts::default()),
            characters: RefCell::default(),
        }
    }
}

impl Fonts {
    /// Adds a TrueType or OpenType font, for the characters that those added before it lack.
    pub fn add(&mut self, data: Vec<u8>) -> Result<(), Error> {
        let fonts = Font::all_in(data.into());
        if fonts.is_empty() {
            return Err(Error::NotAFont);
        }
        let loaded = self.loaded.get_mut();
        for font in fonts {
            if font.is_typeface() {
                self.chosen.push(loaded.len());
                self.half_digit = self.half_digit.or_else(|| font.half_digit());
            }
            loaded.push(font);
        }
        self.characters.get_mut().clear();
        Ok(())
    }

    /// Keeps the system's fonts out, so that a picture is the same on every machine.
    #[must_use]
    pub fn without_system_fonts(self) -> Self {
        Self {
            #[cfg(feature = "system-fonts")]
            system: None,
            ..self
        }
    }

    /// A character's width in ems. One that no font has is taken to be square.
    pub(crate) fn advance(&self, c: char) -> f32 {
        self.find(c).map_or(1.0, |found| found.advance)
    }

    /// How far the middle of a digit is above the baseline in ems, unless the digits are built in.
    pub(crate) fn half_digit(&self) -> Option<f32> {
        self.half_digit
    }

    /// The family that draws a character.
    pub(crate) fn family(&self, c: char) -> Arc<str> {
        let font = self.find(c).map_or(EMBEDDED, |found| found.font);
        self.loaded.borrow()[font].family.clone()
    }

    /// The fonts for some characters, or the characters that have none.
    pub(crate) fn select(
        &self,
        characters: impl Iterator<Item = char>,
    ) -> Result<Selection, Error> {
        let mut font_of = BTreeMap::new();
        let mut missing = BTreeSet::new();
        for c in characters {
            if let Some(found) = self.find(c) {
                font_of.insert(c, found.font);
            } else {
                missing.insert(c);
            }
        }
        if !missing.is_empty() {
            return Err(Error::MissingFont(missing));
        }
        let fonts = self.loaded.borrow().clone();
        Ok(Selection { fonts, font_of })
    }

    fn find(&self, c: char) -> Option<Found> {
        let mut characters = self.characters.borrow_mut();
        *characters.entry(c).or_insert_with(|| self.search(c))
    }

    fn search(&self, c: char) -> Option<Found> {
        let found = self.search_loaded(c);
        #[cfg(feature = "system-fonts")]
        if found.is_none() {
            let font = self.system.as_ref()?.find(c)?;
            self.loaded.borrow_mut().push(font);
            return self.search_loaded(c);
        }
        found
    }

    fn search_loaded(&self, c: char) -> Option<Found> {
        let loaded = self.loaded.borrow();
        let mut order = self.chosen.iter().copied().chain(0..loaded.len());
        order.find_map(|font| {
            let advance = font::advance(&loaded[font].face()?, c)?;
            Some(Found { font, advance })
        })
    }
}
