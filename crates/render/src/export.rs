//! Pages to the bytes of a file.

use crate::error::Error;
use crate::fonts::{Fonts, Selection};
use crate::imprint::Imprint;
use crate::page::Page;
use crate::typeset::Typesetter;
use crate::{pdf, raster, svg};
use std::path::Path;
use tokeru_core::{Meter, message};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    /// One page, with its text as text.
    Svg,
    /// One page, in pixels.
    Png,
    /// Any number of pages, with their fonts embedded.
    Pdf,
}

impl FileType {
    /// The type that a file name's extension asks for.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("svg") => Ok(FileType::Svg),
            Some("png") => Ok(FileType::Png),
            Some("pdf") => Ok(FileType::Pdf),
            _ => Err(Error::UnknownFileType),
        }
    }
}

/// The file for some pages. Only a PDF takes more than one.
pub fn export(
    pages: &[Page],
    file_type: FileType,
    fonts: &Fonts,
    meter: &Meter,
) -> Result<Vec<u8>, Error> {
    meter.poll()?;
    match (file_type, pages) {
        // The viewer of an SVG finds the glyphs, so no font can be missing here.
        (FileType::Svg, [page]) => Ok(svg::write(page, fonts).into_bytes()),
        (FileType::Png, [page]) => {
            let selection = select_fonts(pages, fonts)?;
            raster::write(page, &mut Typesetter::new(&selection)?, meter)
        }
        (FileType::Pdf, [_, ..]) => {
            export_book(pages, &Imprint::default(), fonts, meter, &mut |_| {})
        }
        _ => Err(Error::Layout(message!(
            "wrong-page-count",
            pages = pages.len()
        ))),
    }
}

/// The PDF of a book. `progress` is told how many pages have been written.
pub fn export_book(
    pages: &[Page],
    imprint: &Imprint,
    fonts: &Fonts,
    meter: &Meter,
    progress: &mut dyn FnMut(usize),
) -> Result<Vec<u8>, Error> {
    let selection = select_fonts(pages, fonts)?;
    let mut typesetter = Typesetter::new(&selection)?;
    pdf::write(pages, imprint, &mut typesetter, meter, progress)
}

fn select_fonts(pages: &[Page], fonts: &Fonts) -> Result<Selection, Error> {
    let texts = pages.iter().flat_map(Page::texts);
    fonts.select(texts.flat_map(|text| text.content.chars()))
}
