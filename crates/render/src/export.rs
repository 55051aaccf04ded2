//! Pages to the bytes of a file.

use crate::{Fonts, Page};
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::{tiny_skia, usvg};
use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// A PNG has this many pixels to a point, or fewer if it would pass `MAX_PIXELS`.
const PIXELS_PER_POINT: f32 = 2.0;
const MAX_PIXELS: f32 = 64e6;

/// Why a picture could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The file name has no extension that is known.
    UnknownFileType,
    /// No font has these characters.
    MissingFont(BTreeSet<char>),
    /// A file given as a font is none.
    NotAFont,
    /// The content does not fit, or a library refused it.
    Layout(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::UnknownFileType => f.write_str("the file name must end in .svg, .png or .pdf"),
            Error::MissingFont(characters) => {
                let is_japanese = characters
                    .iter()
                    .any(|c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'));
                let wanted = if is_japanese {
                    "a Japanese font such as Noto Sans CJK JP or IPAexGothic"
                } else {
                    "a font that has them"
                };
                let sample: String = characters.iter().take(12).collect();
                write!(
                    f,
                    "no font has the characters {sample:?}; install {wanted}, or name its file with --font"
                )
            }
            Error::NotAFont => f.write_str("this is not a TrueType or OpenType font"),
            Error::Layout(message) => f.write_str(message),
        }
    }
}

impl std::error::Error for Error {}

impl From<Error> for tokeru_core::Message {
    fn from(error: Error) -> Self {
        error.to_string().into()
    }
}

pub(crate) fn layout_error(error: impl fmt::Debug) -> Error {
    Error::Layout(format!("the picture could not be drawn: {error:?}"))
}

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
        match path
            .extension()
            .map(|extension| extension.to_string_lossy().to_ascii_lowercase())
            .as_deref()
        {
            Some("svg") => Ok(FileType::Svg),
            Some("png") => Ok(FileType::Png),
            Some("pdf") => Ok(FileType::Pdf),
            _ => Err(Error::UnknownFileType),
        }
    }
}

/// The file for some pages. Only a PDF takes more than one.
pub fn export(pages: &[Page], file_type: FileType, fonts: &Fonts) -> Result<Vec<u8>, Error> {
    let options = || {
        Ok(usvg::Options {
            fontdb: Arc::new(fonts.database()?),
            ..usvg::Options::default()
        })
    };
    let parse = |page: &Page, options: &usvg::Options| {
        usvg::Tree::from_str(&page.svg, options).map_err(layout_error)
    };
    match (file_type, pages) {
        (FileType::Svg, [page]) => Ok(page.svg.clone().into_bytes()),
        (FileType::Png, [page]) => png(&parse(page, &options()?)?),
        (FileType::Pdf, [_, ..]) => {
            let (mut document, options) = (krilla::Document::new(), options()?);
            for page in pages {
                let tree = parse(page, &options)?;
                let size = Size::from_wh(tree.size().width(), tree.size().height())
                    .ok_or_else(|| layout_error("no size"))?;
                let mut sheet = document.start_page_with(PageSettings::new(size));
                let mut surface = sheet.surface();
                surface
                    .draw_svg(&tree, size, SvgSettings::default())
                    .ok_or_else(|| layout_error("no drawing"))?;
                surface.finish();
                sheet.finish();
            }
            document.finish().map_err(layout_error)
        }
        _ => Err(Error::Layout(format!(
            "{} pages do not fit this kind of file",
            pages.len()
        ))),
    }
}

fn png(tree: &usvg::Tree) -> Result<Vec<u8>, Error> {
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = PIXELS_PER_POINT.min((MAX_PIXELS / (width * height)).sqrt());
    let pixmap = tiny_skia::Pixmap::new(
        (width * scale).ceil() as u32,
        (height * scale).ceil() as u32,
    );
    let mut pixmap = pixmap.ok_or_else(|| layout_error("no size"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(
        tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    pixmap.encode_png().map_err(layout_error)
}
