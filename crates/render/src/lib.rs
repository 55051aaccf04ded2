//! Scenes and plots as terminal text, SVG, PNG and PDF. Nothing here names a puzzle.
//!
//! Every picture is first written as SVG; PNG and PDF are made from that, so the three always agree.

pub mod book;
mod canvas;
mod export;
mod fonts;
pub mod plot;
pub mod terminal;

pub use canvas::Page;
pub use export::{Error, FileType, export};
pub use fonts::Fonts;
