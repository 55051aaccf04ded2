//! How a scene's shapes look on a page.

mod look;
mod swatches;
mod tokens;

use crate::canvas::Canvas;
use crate::page::{Anchor, Colour, Outline, Rectangle, SLANT, Style, Text, rounded};
use look::Look;
use swatches::Key;
use tokeru_core::scene::{Ink, Point, Scene, Shape, Tone};

/// The room that a scene needs around itself, in its own units.
pub(crate) const SCENE_MARGIN: f32 = 0.15;

/// The built-in capitals are 0.73 em tall, so their middle is this far above the baseline.
pub(crate) const HALF_CAPITAL: f32 = 0.365;

const WALL: Colour = Colour(0x8c8c8c);

/// Draws a scene with its origin at `origin`, at `scale` points to its unit.
pub(crate) fn draw_scene(canvas: &mut Canvas, scene: &Scene, origin: Point, scale: f32) {
    let frame = Frame {
        origin,
        look: Look {
            inks: canvas.inks(),
            scale,
        },
        width: scene.size.0,
        half_digit: canvas.half_digit().unwrap_or(HALF_CAPITAL),
        key: Key::of(scene),
    };
    for shape in &scene.shapes {
        frame.draw(canvas, shape);
    }
}

/// A scene's place on a page. Its methods take the scene's units.
struct Frame {
    origin: Point,
    look: Look,
    width: f32,
    /// How far the middle of a digit is above the baseline, in ems.
    half_digit: f32,
    key: Key,
}

impl Frame {
    fn draw(&self, canvas: &mut Canvas, shape: &Shape) {
        match *shape {
            Shape::Tint { corner, size, ink } => {
                let outline = Outline::Rectangle(self.rectangle(corner, size));
                canvas.draw(Style::filled(self.pale(ink)), outline);
            }
            Shape::Swatch {
                corner,
                size,
                rgb,
                sign,
            } => self.swatch(canvas, (corner, size), rgb, sign),
            Shape::Line {
                from,
                to,
                ink,
                stroke,
            } => canvas.draw(self.look.line(ink, stroke), self.segment(from, to)),
            Shape::Dot { at } => canvas.draw(Style::filled(Colour::BLACK), self.circle(at, 0.06)),
            Shape::Ring { at, ink } => canvas.draw(self.look.pen(ink, 0.06), self.circle(at, 0.46)),
            Shape::Cross { at, ink } => self.cross(canvas, at, ink),
            Shape::Panel {
                corner,
                size,
                ink,
                shaded,
            } => {
                let fill = if shaded {
                    self.pale(Ink::Faint)
                } else {
                    Colour::WHITE
                };
                let width = if ink == Ink::Accent { 0.09 } else { 0.025 };
                let plate = self.rectangle((corner.0, corner.1 + 0.02), (size.0, size.1 - 0.04));
                let outline = Outline::Rounded(plate, rounded(0.1 * self.look.scale));
                canvas.cover(self.look.pen(ink, width).with_fill(fill), outline);
            }
            Shape::Square { side: 0.0, .. } => {}
            Shape::Square { at, side, ink, .. } => self.square(canvas, at, side, ink),
            Shape::Token {
                at, style: None, ..
            } => {
                let style = self
                    .look
                    .pen(Ink::Faint, 0.05)
                    .with_fill(self.pale(Ink::Faint));
                canvas.draw(style, self.circle(at, 0.27));
            }
            Shape::Token {
                at,
                sign,
                style: Some(style),
            } => self.token(canvas, at, sign, style.into()),
            Shape::Note { at, ref text, size } => {
                let text = self.text(&text.to_string(), at, size, Ink::Faint);
                canvas.text(text, self.look.scale * (self.width - at.0));
            }
            Shape::Text {
                at,
                ref text,
                size,
                ink,
            } => self.clue(canvas, &text.to_string(), at, size, ink),
            Shape::Disc {
                at,
                radius,
                ink,
                fill,
                rim,
            } => {
                self.area(canvas, self.circle(at, radius), ink, fill, rim);
            }
            Shape::Polygon {
                ref points,
                ink,
                fill,
                rim,
            } => {
                let corners = points.iter().map(|&point| self.point(point));
                self.area(canvas, Outline::Polygon(corners.collect()), ink, fill, rim);
            }
            Shape::Segment {
                from,
                to,
                ink,
                tone,
                width,
                dashed,
            } => {
                let style = self.look.segment(ink, tone, width, dashed);
                canvas.draw(style, self.segment(from, to));
            }
            Shape::Label {
                at,
                ref text,
                size,
                ink,
                tone,
                slanted,
            } => {
                let mut label = self.label(text, at, size, ink, slanted);
                if tone != Tone::Solid {
                    label.colour = self.look.fill(ink, tone);
                }
                canvas.text(label, f32::INFINITY);
            }
        }
    }

    /// Writes a `Shape::Text`. In black alone, what colour would have said is said by its form:
    /// answers are slanted, and red suits are hollow.
    fn clue(&self, canvas: &mut Canvas, content: &str, at: Point, size: f32, ink: Ink) {
        let is_black = self.look.is_black();
        let is_slanted = is_black && ink == Ink::Accent && content.is_ascii();
        let mut label = self.label(content, at, size, ink, is_slanted);
        if is_black && ink == Ink::Alert {
            label.content = label.content.replace('♥', "♡").replace('♦', "♢");
        }
        canvas.text(label, f32::INFINITY);
    }

    /// Text that is centred on a point.
    fn label(&self, content: &str, (x, y): Point, size: f32, ink: Ink, slanted: bool) -> Text {
        // Slanted text leans from its baseline, which takes its middle to the right.
        let lean = if slanted {
            SLANT * self.half_digit * size
        } else {
            0.0
        };
        let text = self.text(content, (x - lean, y), size, ink);
        Text {
            slanted,
            ..text.anchored(Anchor::Middle)
        }
    }

    fn area(&self, canvas: &mut Canvas, outline: Outline, ink: Ink, fill: Option<Tone>, rim: f32) {
        match (fill.map(|tone| self.look.fill(ink, tone)), rim > 0.0) {
            (Some(fill), true) => canvas.cover(self.look.pen(ink, rim).with_fill(fill), outline),
            (Some(fill), false) => canvas.draw(Style::filled(fill), outline),
            (None, true) => canvas.draw(self.look.pen(ink, rim), outline),
            (None, false) => {}
        }
    }

    fn cross(&self, canvas: &mut Canvas, (x, y): Point, ink: Ink) {
        let reach = if ink == Ink::Faint { 0.07 } else { 0.12 };
        let style = self
            .look
            .pen(ink, if ink == Ink::Faint { 0.03 } else { 0.07 });
        for rise in [reach, -reach] {
            canvas.draw(
                style,
                self.segment((x - reach, y - rise), (x + reach, y + rise)),
            );
        }
    }

    fn square(&self, canvas: &mut Canvas, (x, y): Point, side: f32, ink: Ink) {
        // Those that fill a cell join up, and small ones are solid.
        let style = match side {
            1.0.. => Style::filled(WALL),
            0.5.. => self.look.pen(ink, 0.07).with_fill(self.pale(ink)),
            _ => Style::filled(self.look.fill(ink, Tone::Solid)),
        };
        let square = self.rectangle((x - side / 2.0, y - side / 2.0), (side, side));
        canvas.draw(style, Outline::Rectangle(square));
    }

    /// Text whose capitals are level with a point.
    fn text(&self, content: &str, (x, y): Point, size: f32, ink: Ink) -> Text {
        let at = self.point((x, y + self.half_digit * size));
        Text::new(content, at, size * self.look.scale).coloured(self.look.solid(ink))
    }

    fn pale(&self, ink: Ink) -> Colour {
        self.look.fill(ink, Tone::Pale)
    }

    fn point(&self, (x, y): Point) -> Point {
        (
            rounded(self.origin.0 + self.look.scale * x),
            rounded(self.origin.1 + self.look.scale * y),
        )
    }

    fn segment(&self, from: Point, to: Point) -> Outline {
        Outline::Segment(self.point(from), self.point(to))
    }

    fn circle(&self, centre: Point, radius: f32) -> Outline {
        Outline::Circle(self.point(centre), rounded(radius * self.look.scale))
    }

    fn rectangle(&self, corner: Point, size: Point) -> Rectangle {
        let (left, top) = self.point(corner);
        let (right, bottom) = self.point((corner.0 + size.0, corner.1 + size.1));
        Rectangle {
            left,
            top,
            right,
            bottom,
        }
    }
}
