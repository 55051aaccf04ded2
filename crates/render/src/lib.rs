//! Scenes and plots as terminal text, SVG, PNG and PDF. Nothing here names a puzzle.
//!
//! Every picture is first written as SVG; PNG and PDF are made from that, so the three always agree.

#[cfg(feature = "pictures")]
pub mod book;
#[cfg(feature = "pictures")]
mod canvas;
#[cfg(feature = "pictures")]
mod export;
#[cfg(feature = "pictures")]
mod fonts;
#[cfg(feature = "pictures")]
pub mod plot;
pub mod terminal;

#[cfg(feature = "pictures")]
pub use canvas::Page;
#[cfg(feature = "pictures")]
pub use export::{Error, FileType, export};
#[cfg(feature = "pictures")]
pub use fonts::Fonts;
