//! What a printer is told about a book.

use tokeru_core::Language;

/// The inks that a book is printed with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inks {
    /// Any colour.
    #[default]
    Colour,
    /// Black and its tints.
    Black,
}

/// What a PDF says about itself, and the paper that it has around its pages.
#[derive(Clone, Debug, Default)]
pub struct Imprint {
    /// The document's title.
    pub title: Option<String>,
    /// Its author.
    pub author: Option<String>,
    /// The language of its words.
    pub language: Option<Language>,
    /// The paper that is trimmed off each edge, in points.
    pub bleed: f32,
    /// Whether the bound edge has a bleed too. It is on the left of odd pages.
    pub bleeds_at_spine: bool,
}
