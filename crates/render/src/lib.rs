//! Scenes and plots as terminal text, SVG, PNG and PDF. Nothing here names a puzzle.
//!
//! Every picture is first laid out as a `Page`, which is a list of paths and texts. The three kinds
//! of file are written from that list, so they always agree.
//!
//! Without features the crate has only [`terminal`]. `pictures` adds the rest, and `system-fonts`
//! adds the search of the system's fonts.

pub mod terminal;

#[cfg(feature = "pictures")]
mod bitmap;
#[cfg(feature = "pictures")]
pub mod book;
#[cfg(feature = "pictures")]
mod canvas;
#[cfg(feature = "pictures")]
mod curves;
#[cfg(feature = "pictures")]
mod error;
#[cfg(feature = "pictures")]
mod export;
#[cfg(feature = "pictures")]
mod fonts;
#[cfg(feature = "pictures")]
mod imprint;
#[cfg(feature = "pictures")]
mod page;
#[cfg(feature = "pictures")]
mod paper;
#[cfg(feature = "pictures")]
mod pdf;
#[cfg(feature = "pictures")]
pub mod plot;
#[cfg(feature = "pictures")]
mod raster;
#[cfg(feature = "pictures")]
mod shapes;
#[cfg(feature = "pictures")]
mod svg;
#[cfg(feature = "pictures")]
mod typeset;

#[cfg(feature = "pictures")]
pub use {
    error::Error,
    export::{FileType, export, export_book},
    fonts::Fonts,
    imprint::{Imprint, Inks},
    page::Page,
};

#[cfg(feature = "pictures")]
tokeru_core::catalogue!();
