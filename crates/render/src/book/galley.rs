//! Fills pages from the top down. Nothing is drawn yet, since a page may cite a later one.

use super::item::{Item, Place};
use super::{Design, wrap};
use crate::error::Error;
use crate::fonts::Fonts;
use crate::page::{Anchor, Text};
use crate::paper::MM;
use tokeru_core::scene::Point;
use tokeru_core::{Language, Message, message};

/// The distance between baselines, in ems.
pub(super) const LEADING: f32 = 1.45;
/// The height that a running head or a page number takes, in ems of the body.
pub(super) const BAND: f32 = 2.2;

/// Something on a page. Its position counts from the corner of the page's body.
pub(super) enum Piece<'a> {
    Line(Text),
    /// A line across the body, at a height.
    Rule(f32),
    Board {
        item: Item<'a>,
        corner: Point,
        width: f32,
        scale: f32,
    },
    /// A page's number at the end of a line of the contents, with dots from the text's point.
    Entry(Text, Place),
    /// The words that cite a page, which end at the text's point.
    Citation(Text, Place),
    Target(Place),
    Bookmark(String, usize),
}

/// One side of a sheet of paper.
#[derive(Default)]
pub(super) struct Leaf<'a> {
    pub pieces: Vec<Piece<'a>>,
    pub head: Option<String>,
    pub is_numbered: bool,
}

pub(super) struct Galley<'a> {
    pub design: &'a Design,
    pub fonts: &'a Fonts,
    pub language: Language,
    pub leaves: Vec<Leaf<'a>>,
    /// The size of the body of a page.
    pub size: Point,
    /// The size of running text.
    pub font: f32,
    /// The running heads of the left-hand and the right-hand pages to come.
    pub heads: [Option<String>; 2],
    /// How much of the last page is filled.
    pub depth: f32,
    /// The page on which a notation was last explained, and the explanation.
    pub explained: (usize, String),
}

impl<'a> Galley<'a> {
    pub(super) fn new(
        design: &'a Design,
        language: Language,
        fonts: &'a Fonts,
    ) -> Result<Self, Error> {
        let font = if design.large_print { 16.0 } else { 10.0 };
        let (width, height) = design.paper.0;
        let margins = 2.0 * design.margin.0;
        let size = (
            width - margins - design.gutter.0,
            height - margins - 2.0 * BAND * font,
        );
        if size.0.min(size.1) < 5.0 * MM {
            return Err(Error::Layout(message!("no-room", page = 1)));
        }
        Ok(Self {
            design,
            fonts,
            language,
            leaves: Vec::new(),
            size,
            font,
            heads: [None, None],
            depth: 0.0,
            explained: (0, String::new()),
        })
    }

    pub(super) fn say(&self, message: Message) -> String {
        message.text(self.language)
    }

    /// The height that is left on the page.
    pub(super) fn room(&self) -> f32 {
        self.size.1 - self.depth
    }

    /// Starts a page with a running head and a number.
    pub(super) fn turn(&mut self) {
        let head = self.heads[(self.leaves.len() + 1) % 2].clone();
        self.turn_bare(true);
        self.leaf().head = head;
    }

    /// Starts a page with no running head.
    pub(super) fn turn_bare(&mut self, is_numbered: bool) {
        self.leaves.push(Leaf {
            is_numbered,
            ..Leaf::default()
        });
        self.depth = 0.0;
    }

    /// Adds a blank page if the next one would be a left-hand page.
    pub(super) fn finish_sheet(&mut self) {
        if self.leaves.len() % 2 == 1 {
            self.turn_bare(false);
        }
    }

    /// Turns the page unless it has so much room, or is empty.
    pub(super) fn need(&mut self, height: f32) {
        if height > self.room() + 0.01 && self.depth > 0.0 {
            self.turn();
        }
    }

    /// Leaves space, except at the top of a page.
    pub(super) fn skip(&mut self, height: f32) {
        if self.depth > 0.0 {
            self.depth += height;
        }
    }

    fn leaf(&mut self) -> &mut Leaf<'a> {
        self.leaves.last_mut().expect("a page has been started")
    }

    pub(super) fn put(&mut self, piece: Piece<'a>) {
        self.leaf().pieces.push(piece);
    }

    pub(super) fn measure(&self, text: &str, size: f32) -> f32 {
        size * text.chars().map(|c| self.fonts.advance(c)).sum::<f32>()
    }

    pub(super) fn lines(&self, text: &str, style: Setting) -> Vec<String> {
        let width = self.size.0 - style.indents.0 - style.indents.1;
        wrap::lines(text, width / style.size, self.fonts)
    }

    /// Sets a paragraph, with a label in its indent, and returns where its last line ends.
    pub(super) fn labelled(&mut self, label: &str, text: &str, style: Setting) -> Point {
        let pitch = LEADING * style.size;
        let lines = self.lines(text, style);
        let mut end = (0.0, self.depth);
        for (index, line) in lines.iter().enumerate() {
            // Neither the first line nor the last stands alone on a page.
            let kept = match (index, lines.len() - index) {
                (0, 3) => 3.0,
                (0, 2..) | (_, 2) => 2.0,
                _ => 1.0,
            };
            self.need(kept * pitch);
            let baseline = self.depth + style.size;
            if index == 0 && !label.is_empty() {
                let at = (style.indents.0 - 0.6 * style.size, baseline);
                let label = Text::new(label, at, style.size).bold();
                self.put(Piece::Line(label.anchored(Anchor::End)));
            }
            let mut text = Text::new(line, (style.indents.0, baseline), style.size);
            if style.is_centred {
                text.at.0 = self.size.0 / 2.0;
                text.anchor = Anchor::Middle;
            }
            self.put(Piece::Line(if style.is_bold { text.bold() } else { text }));
            self.depth += pitch;
            end = (style.indents.0 + self.measure(line, style.size), baseline);
        }
        end
    }

    /// Sets a text, in which each line break starts a paragraph.
    pub(super) fn write(&mut self, text: &str, style: Setting) {
        for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
            self.labelled("", paragraph, style);
            self.skip(style.space_after());
        }
    }

    /// The height that [`Self::write`] takes.
    pub(super) fn height(&self, text: &str, style: Setting) -> f32 {
        let counts = text.lines().map(|line| self.lines(line, style).len());
        let height = |count: usize| count as f32 * LEADING * style.size + style.space_after();
        counts.filter(|&count| count > 0).map(height).sum()
    }

    /// How a list is set whose numbers go up to `widest`.
    pub(super) fn list_setting(&self, widest: usize) -> Setting {
        let indent = self.measure(&format!("{widest}."), self.font) + 0.7 * self.font;
        Setting::new(self.font).indented(indent, 0.0)
    }

    /// Sets paragraphs with their numbers beside them.
    pub(super) fn list(&mut self, entries: &[(usize, &str)]) {
        let style = self.list_setting(entries.last().map_or(0, |&(number, _)| number));
        for (number, text) in entries {
            self.labelled(&format!("{number}."), text, style);
            self.skip(style.space_after());
        }
    }

    /// Sets a heading, on a page that also has room for the `following` height.
    pub(super) fn heading(&mut self, text: &str, ems: f32, following: f32) {
        let style = Setting::new(ems * self.font).bold();
        self.skip(self.font);
        self.need(self.height(text, style) + following);
        self.write(text, style);
    }
}

/// How a paragraph is set.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    size: f32,
    /// The room left free on the left and on the right.
    indents: (f32, f32),
    is_bold: bool,
    is_centred: bool,
}

impl Setting {
    pub(super) fn new(size: f32) -> Self {
        Self {
            size,
            indents: (0.0, 0.0),
            is_bold: false,
            is_centred: false,
        }
    }

    pub(super) fn bold(mut self) -> Self {
        self.is_bold = true;
        self
    }

    pub(super) fn centred(mut self) -> Self {
        self.is_centred = true;
        self
    }

    pub(super) fn indented(mut self, left: f32, right: f32) -> Self {
        self.indents = (left, right);
        self
    }

    fn space_after(self) -> f32 {
        0.45 * self.size
    }
}
