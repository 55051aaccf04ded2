//! A page's marks as a content stream.

mod text;

pub(super) use text::{Resources, font_name};

use crate::curves::{self, MITRE_LIMIT};
use crate::imprint::Inks;
use crate::page::{Colour, MARKS_A_POLL, Mark, Outline, Page, Pen, Style, THINNEST_LINE};
use crate::typeset::Typesetter;
use pdf_writer::Content;
use pdf_writer::types::LineCapStyle;
use text::TextState;
use tiny_skia::{Path, PathSegment};
use tokeru_core::scene::Point;
use tokeru_core::{Limit, Meter};

/// Lengths are whole hundredths of a point, which are much faster to write than fractions.
const STEPS_A_POINT: f32 = 100.0;

fn steps(length: f32) -> f32 {
    (STEPS_A_POINT * length).round()
}

/// The content stream of a page whose top left corner is at `(left, top)` on the paper.
pub(super) fn draw(
    page: &Page,
    (left, top): Point,
    typesetter: &mut Typesetter,
    used: &mut Resources,
    meter: &Meter,
) -> Result<Vec<u8>, Limit> {
    let mut content = Content::new();
    let step = STEPS_A_POINT.recip();
    // PDF's own y grows upwards.
    content.transform([step, 0.0, 0.0, -step, left, top]);
    content
        .set_line_cap(LineCapStyle::RoundCap)
        .set_miter_limit(MITRE_LIMIT);
    let mut painter = Painter {
        content,
        used,
        inks: page.inks.unwrap_or_default(),
        fill: None,
        pen: None,
        text: TextState::default(),
    };
    for (index, mark) in page.marks.iter().enumerate() {
        if index % MARKS_A_POLL == 0 {
            meter.poll()?;
        }
        match mark {
            Mark::Path(style, outlines) => painter.path(style, outlines),
            Mark::Text(text) => painter.text(text, typesetter),
        }
    }
    painter.end_text();
    Ok(painter.content.finish().into_vec())
}

/// A content stream, with the settings that are in force and need not be repeated.
struct Painter<'a> {
    content: Content,
    used: &'a mut Resources,
    inks: Inks,
    fill: Option<Colour>,
    pen: Option<Pen>,
    text: TextState,
}

impl Painter<'_> {
    fn path(&mut self, style: &Style, outlines: &[Outline]) {
        self.end_text();
        let is_circle = |outline: &Outline| matches!(outline, Outline::Circle(..));
        if let (Some(colour), None) = (style.fill, style.pen)
            && outlines.iter().all(is_circle)
        {
            return self.dots(colour, outlines);
        }
        self.set_style(style);
        for outline in outlines {
            self.outline(outline);
        }
        self.paint(style);
    }

    /// A very short line with round ends is a dot, in a seventh of the bytes that curves take.
    fn dots(&mut self, colour: Colour, circles: &[Outline]) {
        for circle in circles {
            if let Outline::Circle((x, y), radius) = *circle {
                self.set_pen(Pen {
                    colour,
                    width: 2.0 * radius,
                    dashes: None,
                });
                let [x, y] = [x, y].map(steps);
                self.content.move_to(x, y).line_to(x + 1.0, y).stroke();
            }
        }
    }

    fn outline(&mut self, outline: &Outline) {
        match *outline {
            Outline::Segment(from, to) => {
                self.content.move_to(steps(from.0), steps(from.1));
                self.content.line_to(steps(to.0), steps(to.1));
            }
            Outline::Rectangle(sides) => {
                let [left, top, right, bottom] =
                    [sides.left, sides.top, sides.right, sides.bottom].map(steps);
                self.content.rect(left, top, right - left, bottom - top);
            }
            _ => {
                if let Some(path) = curves::path([outline]) {
                    self.trace(&path);
                }
            }
        }
    }

    fn trace(&mut self, path: &Path) {
        let whole = |point: tiny_skia::Point| [steps(point.x), steps(point.y)];
        let mut last = [0.0; 2];
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(end) => {
                    last = whole(end);
                    self.content.move_to(last[0], last[1]);
                }
                // A circle is a rounded square whose sides have no length.
                PathSegment::LineTo(end) if whole(end) == last => {}
                PathSegment::LineTo(end) => {
                    last = whole(end);
                    self.content.line_to(last[0], last[1]);
                }
                PathSegment::QuadTo(control, end) => {
                    // PDF has only cubic curves, whose controls lie two thirds of the way to this.
                    let [control, end] = [control, end].map(whole);
                    let towards_control = |[x, y]: [f32; 2]| {
                        [x + 2.0 * control[0], y + 2.0 * control[1]].map(|sum| (sum / 3.0).round())
                    };
                    self.curve([towards_control(last), towards_control(end), end]);
                    last = end;
                }
                PathSegment::CubicTo(first, second, end) => {
                    self.curve([first, second, end].map(whole));
                    last = whole(end);
                }
                PathSegment::Close => {
                    self.content.close_path();
                }
            }
        }
    }

    fn curve(&mut self, [[x1, y1], [x2, y2], [x, y]]: [[f32; 2]; 3]) {
        self.content.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn paint(&mut self, style: &Style) {
        match (style.fill, style.pen) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
    }

    fn set_style(&mut self, style: &Style) {
        if let Some(colour) = style.fill {
            self.set_fill(colour);
        }
        if let Some(pen) = style.pen {
            self.set_pen(pen);
        }
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.fill.replace(colour) == Some(colour) {
            return;
        }
        match self.grey(colour) {
            Some(grey) => self.content.set_fill_gray(grey),
            None => {
                let [red, green, blue] = colour.channels().map(fraction);
                self.content.set_fill_rgb(red, green, blue)
            }
        };
    }

    fn set_pen(&mut self, pen: Pen) {
        let last = self.pen.replace(pen);
        if last.map(|last| last.colour) != Some(pen.colour) {
            match self.grey(pen.colour) {
                Some(grey) => self.content.set_stroke_gray(grey),
                None => {
                    let [red, green, blue] = pen.colour.channels().map(fraction);
                    self.content.set_stroke_rgb(red, green, blue)
                }
            };
        }
        if last.map(|last| last.width) != Some(pen.width) {
            self.content
                .set_line_width(steps(pen.width.max(THINNEST_LINE)));
        }
        if last.and_then(|last| last.dashes) != pen.dashes {
            let dashes = pen.dashes.into_iter().flatten();
            self.content.set_dash_pattern(dashes.map(steps), 0.0);
        }
    }

    /// A colour's lightness, if it is to be printed in black ink alone.
    fn grey(&self, colour: Colour) -> Option<f32> {
        let is_grey = self.inks == Inks::Black || colour == colour.grey();
        is_grey.then(|| fraction(colour.lightness()))
    }
}

fn fraction(channel: u8) -> f32 {
    (f32::from(channel) * 1000.0 / 255.0).round() / 1000.0
}
