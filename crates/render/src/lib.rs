//! Scenes and plots as terminal text, SVG, PNG and PDF. Nothing here names a puzzle.
//!
//! Every picture is first written as SVG; PNG and PDF are made from that, so the three always agree.

mod export;
mod fonts;
mod page;
pub mod plot;
pub mod terminal;

pub use export::{Error, FileType, export};
pub use fonts::Fonts;
pub use page::Page;
