//! Draws the filled pages, now that every page's number is known.

use super::galley::{BAND, Galley, Leaf, Piece};
use super::item::Place;
use crate::canvas::Canvas;
use crate::error::Error;
use crate::page::{Anchor, Colour, Outline, Page, Rectangle, Style, Text};
use std::collections::HashMap;
use tokeru_core::scene::Point;
use tokeru_core::{Meter, message};

/// The size of heads and page numbers, against that of the body.
const HEAD: f32 = 0.9;

struct Printer<'g, 'a> {
    galley: &'g Galley<'a>,
    pages: &'g HashMap<Place, usize>,
    canvas: Canvas<'a>,
    /// The corner of the page's body.
    corner: Point,
}

impl Galley<'_> {
    pub(super) fn print(&self, meter: &Meter) -> Result<Vec<Page>, Error> {
        let mut pages = HashMap::new();
        for (leaf, number) in self.leaves.iter().zip(1..) {
            for piece in &leaf.pieces {
                if let Piece::Target(place) = piece {
                    pages.insert(*place, number);
                }
            }
        }
        let design = self.design;
        let print = |(leaf, number): (&Leaf, usize)| {
            meter.poll()?;
            let gutter = design.gutter.0 * (number % 2) as f32;
            let mut printer = Printer {
                galley: self,
                pages: &pages,
                canvas: Canvas::for_print(design.paper.0, self.fonts, design.inks),
                corner: (design.margin.0 + gutter, design.margin.0 + BAND * self.font),
            };
            printer.leaf(leaf, number);
            Ok(printer.canvas.finish())
        };
        self.leaves.iter().zip(1..).map(print).collect()
    }
}

impl Printer<'_, '_> {
    fn leaf(&mut self, leaf: &Leaf, number: usize) {
        let font = self.galley.font;
        let (width, height) = self.galley.size;
        let outer = |content: &str, baseline: f32| match number % 2 {
            1 => Text::new(content, (width, baseline), HEAD * font).anchored(Anchor::End),
            _ => Text::new(content, (0.0, baseline), HEAD * font),
        };
        if let Some(head) = &leaf.head {
            self.text(outer(head, (HEAD - BAND) * font));
            self.rule(0.0, width, (1.35 - BAND) * font, 0.4);
        }
        for piece in &leaf.pieces {
            self.piece(piece);
        }
        if leaf.is_numbered {
            self.text(outer(&number.to_string(), height + BAND * font));
        }
    }

    fn piece(&mut self, piece: &Piece) {
        match piece {
            Piece::Line(text) => self.text(text.clone()),
            Piece::Rule(y) => self.rule(0.0, self.galley.size.0, *y, 1.0),
            Piece::Board {
                item,
                corner,
                width,
                scale,
            } => {
                let citation = item.cites.map(|place| self.citation(place));
                let citation = citation.unwrap_or_default();
                let corner = self.point(*corner);
                item.draw(&mut self.canvas, corner, *width, *scale, &citation);
            }
            Piece::Entry(text, place) => self.entry(text, self.pages[place]),
            Piece::Citation(text, place) => {
                let citation = Text::new(&self.citation(*place), text.at, text.size);
                self.text(citation.anchored(Anchor::End));
            }
            Piece::Target(_) => {}
            Piece::Bookmark(title, depth) => self.canvas.bookmark(title, *depth),
        }
    }

    fn citation(&self, place: Place) -> String {
        let page = self.pages[&place].to_string();
        self.galley.say(match place {
            Place::Solution(_) => message!("book-solution-on-page", page),
            _ => message!("book-page", page),
        })
    }

    fn entry(&mut self, start: &Text, page: usize) {
        let Text { at, size, .. } = *start;
        let width = self.galley.size.0;
        let number = Text::new(&page.to_string(), (width, at.1), size);
        // The dots of all lines stand in the same columns.
        let pitch = 0.5 * size;
        let first = (at.0 / pitch).ceil() as usize + 1;
        let last = ((width - self.canvas.measure(&number.content, size)) / pitch) as usize;
        for index in first..last {
            let dot = Outline::Circle(self.point((index as f32 * pitch, at.1)), 0.05 * size);
            self.canvas.draw(Style::filled(Colour::BLACK), dot);
        }
        self.text(number.anchored(Anchor::End));
        let (left, top) = self.point((0.0, at.1 - size));
        let (right, bottom) = self.point((width, at.1 + 0.3 * size));
        let line = Rectangle {
            left,
            top,
            right,
            bottom,
        };
        self.canvas.link(line, page - 1);
    }

    fn point(&self, (x, y): Point) -> Point {
        (self.corner.0 + x, self.corner.1 + y)
    }

    fn text(&mut self, mut text: Text) {
        text.at = self.point(text.at);
        self.canvas.text(text, self.galley.size.0);
    }

    fn rule(&mut self, left: f32, right: f32, y: f32, weight: f32) {
        let line = Outline::Segment(self.point((left, y)), self.point((right, y)));
        self.canvas
            .draw(Style::stroked(Colour::BLACK, weight), line);
    }
}
