//! A page that is being drawn.

use crate::fonts::Fonts;
use crate::imprint::Inks;
use crate::page::{Bookmark, Colour, Link, Mark, Outline, Page, Rectangle, Style, Text};
use crate::terminal::printable;
use tokeru_core::scene::Point;

pub(crate) struct Canvas<'a> {
    page: Page,
    fonts: &'a Fonts,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(size: Point, fonts: &'a Fonts) -> Self {
        let page = Page {
            size,
            marks: Vec::new(),
            inks: None,
            bookmarks: Vec::new(),
            links: Vec::new(),
        };
        Self { page, fonts }
    }

    /// A page of a book, at its trim size.
    pub(crate) fn for_print(size: Point, fonts: &'a Fonts, inks: Inks) -> Self {
        let mut canvas = Self::new(size, fonts);
        canvas.page.inks = Some(inks);
        canvas
    }

    /// Lists this page in a reader's outline. The top level has depth 0.
    pub(crate) fn bookmark(&mut self, title: &str, depth: usize) {
        let title = printable(title);
        self.page.bookmarks.push(Bookmark { title, depth });
    }

    /// Makes an area lead to the page that has this place in the file, from 0.
    pub(crate) fn link(&mut self, area: Rectangle, page: usize) {
        self.page.links.push(Link { area, page });
    }

    pub(crate) fn finish(self) -> Page {
        self.page
    }

    /// The inks, if the page is for print.
    pub(crate) fn inks(&self) -> Option<Inks> {
        self.page.inks
    }

    /// How far the middle of a chosen typeface's digits is above the baseline, in ems.
    pub(crate) fn half_digit(&self) -> Option<f32> {
        self.fonts.half_digit()
    }

    /// The width of a text, before kerning.
    pub(crate) fn measure(&self, text: &str, size: f32) -> f32 {
        size * printable(text)
            .chars()
            .map(|c| self.fonts.advance(c))
            .sum::<f32>()
    }

    /// Writes a line of text, smaller if it would be wider than `room`.
    pub(crate) fn text(&mut self, mut text: Text, room: f32) {
        if room.is_finite() {
            text.size *= (room / self.measure(&text.content, text.size)).min(1.0);
        }
        if self.inks() == Some(Inks::Black) && text.colour != Colour::WHITE {
            text.colour = Colour::BLACK;
        }
        if text.size > 0.0 && !text.content.is_empty() {
            self.page.marks.push(Mark::Text(text));
        }
    }

    /// Draws an outline. It joins the path before it if their styles are the same, so that the file
    /// is smaller and tints have no seams.
    pub(crate) fn draw(&mut self, style: Style, outline: Outline) {
        match self.page.marks.last_mut() {
            Some(Mark::Path(last, outlines)) if *last == style => outlines.push(outline),
            _ => self.cover(style, outline),
        }
    }

    /// Draws an outline as a new path, whose fill hides the strokes under it.
    pub(crate) fn cover(&mut self, style: Style, outline: Outline) {
        self.page.marks.push(Mark::Path(style, vec![outline]));
    }
}
