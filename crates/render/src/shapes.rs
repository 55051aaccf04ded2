//! How a scene's shapes look on a page.

use crate::canvas::Canvas;
use crate::page::{Anchor, Colour, Outline, Rectangle, SLANT, Style, Text, rounded};
use std::f32::consts::TAU;
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke, Tone};

/// The room that a scene needs around itself, in its own units.
pub(crate) const SCENE_MARGIN: f32 = 0.15;

/// Digits and capitals are 0.73 em tall, so their middle is this far above the baseline.
pub(crate) const HALF_CAPITAL: f32 = 0.365;

const WALL: Colour = Colour(0x8c8c8c);
const TOKEN_COLOURS: [u32; 6] = [0xe8564b, 0x4cb963, 0x5590e8, 0xf2ca3a, 0xb273d9, 0x5cc9cf];

/// A polygon whose corners are evenly spaced around its centre.
struct TokenOutline {
    corners: usize,
    /// The angle of the first corner from the top, in corners.
    turn: f32,
    /// The distances of the even and the odd corners from the centre.
    radii: [f32; 2],
    /// How far the centre is lowered, for the outline to look centred.
    drop: f32,
}

impl TokenOutline {
    const fn regular(corners: usize, radius: f32) -> Self {
        Self {
            corners,
            turn: 0.0,
            radii: [radius; 2],
            drop: 0.0,
        }
    }
}

/// A circle, a square, a diamond, a triangle and a star.
const TOKEN_OUTLINES: [TokenOutline; 5] = [
    TokenOutline::regular(24, 0.42),
    TokenOutline {
        turn: 0.5,
        ..TokenOutline::regular(4, 0.5)
    },
    TokenOutline::regular(4, 0.48),
    TokenOutline {
        drop: 0.1,
        ..TokenOutline::regular(3, 0.5)
    },
    TokenOutline {
        radii: [0.5, 0.25],
        ..TokenOutline::regular(10, 0.5)
    },
];

pub(crate) fn colour(ink: Ink) -> Colour {
    match ink {
        Ink::Main => Colour::BLACK,
        Ink::Faint => Colour(0x666666),
        Ink::Accent => Colour(0x0072b2),
        Ink::Alert => Colour(0xc8321e),
    }
}

fn pale(ink: Ink) -> Colour {
    match ink {
        Ink::Main | Ink::Faint => Colour(0xe4e4e4),
        Ink::Accent => Colour(0xd3e9f7),
        Ink::Alert => Colour(0xfadfd9),
    }
}

fn half(ink: Ink) -> Colour {
    match ink {
        Ink::Main => Colour(0x999999),
        Ink::Faint => Colour(0xcccccc),
        Ink::Accent => Colour(0x99c9e6),
        Ink::Alert => Colour(0xeeaa9f),
    }
}

fn toned(ink: Ink, tone: Tone) -> Colour {
    match tone {
        Tone::Solid => colour(ink),
        Tone::Half => half(ink),
        Tone::Pale => pale(ink),
        Tone::Paper | Tone::White => Colour::WHITE,
        Tone::Black => Colour::BLACK,
    }
}

/// Draws a scene with its origin at `origin`, at `scale` points to its unit.
pub(crate) fn draw_scene(canvas: &mut Canvas, scene: &Scene, origin: Point, scale: f32) {
    let frame = Frame {
        origin,
        scale,
        width: scene.size.0,
    };
    for shape in &scene.shapes {
        frame.draw(canvas, shape);
    }
}

/// A scene's place on a page. Its methods take the scene's units.
struct Frame {
    origin: Point,
    scale: f32,
    width: f32,
}

impl Frame {
    fn draw(&self, canvas: &mut Canvas, shape: &Shape) {
        match *shape {
            Shape::Tint { corner, size, ink } => {
                let outline = Outline::Rectangle(self.rectangle(corner, size));
                canvas.draw(Style::filled(pale(ink)), outline);
            }
            Shape::Swatch {
                corner, size, rgb, ..
            } => {
                let outline = Outline::Rectangle(self.rectangle(corner, size));
                canvas.draw(Style::filled(Colour::from_channels(rgb)), outline);
            }
            Shape::Line {
                from,
                to,
                ink,
                stroke,
            } => {
                let style = match stroke {
                    Stroke::Solid => self.pen(ink, 0.1),
                    Stroke::Heavy => self.pen(ink, 0.18),
                    Stroke::Dashed => self
                        .pen(ink, 0.1)
                        .with_dashes(0.1 * self.scale, 0.2 * self.scale),
                };
                canvas.draw(style, self.segment(from, to));
            }
            Shape::Dot { at } => canvas.draw(Style::filled(Colour::BLACK), self.circle(at, 0.06)),
            Shape::Ring { at, ink } => canvas.draw(self.pen(ink, 0.06), self.circle(at, 0.46)),
            Shape::Cross { at, ink } => self.cross(canvas, at, ink),
            Shape::Panel {
                corner,
                size,
                ink,
                shaded,
            } => {
                let fill = if shaded {
                    pale(Ink::Faint)
                } else {
                    Colour::WHITE
                };
                let width = if ink == Ink::Accent { 0.09 } else { 0.025 };
                let plate = self.rectangle((corner.0, corner.1 + 0.02), (size.0, size.1 - 0.04));
                let outline = Outline::Rounded(plate, rounded(0.1 * self.scale));
                canvas.cover(self.pen(ink, width).with_fill(fill), outline);
            }
            Shape::Square { side: 0.0, .. } => {}
            Shape::Square { at, side, ink, .. } => self.square(canvas, at, side, ink),
            Shape::Token {
                at, style: None, ..
            } => {
                let style = self.pen(Ink::Faint, 0.05).with_fill(pale(Ink::Faint));
                canvas.draw(style, self.circle(at, 0.27));
            }
            Shape::Token {
                at,
                sign,
                style: Some(style),
            } => self.token(canvas, at, sign, style.into()),
            Shape::Note { at, ref text, size } => {
                let text = self.text(&text.to_string(), at, size, Ink::Faint);
                canvas.text(text, self.scale * (self.width - at.0));
            }
            Shape::Text {
                at,
                ref text,
                size,
                ink,
            } => {
                let text = self.text(&text.to_string(), at, size, ink);
                canvas.text(text.anchored(Anchor::Middle), f32::INFINITY);
            }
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
                let width = width * self.scale;
                let mut style = Style::stroked(toned(ink, tone), width);
                if dashed {
                    style = style.with_dashes(1.5 * width, 2.5 * width);
                }
                canvas.draw(style, self.segment(from, to));
            }
            Shape::Label {
                at: (x, y),
                ref text,
                size,
                ink,
                tone,
                slanted,
            } => {
                // Slanted text leans from its baseline, which takes its middle to the right.
                let lean = if slanted {
                    SLANT * HALF_CAPITAL * size
                } else {
                    0.0
                };
                let mut text = self.text(text, (x - lean, y), size, ink);
                text.colour = toned(ink, tone);
                text.slanted = slanted;
                canvas.text(text.anchored(Anchor::Middle), f32::INFINITY);
            }
        }
    }

    fn area(&self, canvas: &mut Canvas, outline: Outline, ink: Ink, fill: Option<Tone>, rim: f32) {
        match (fill.map(|tone| toned(ink, tone)), rim > 0.0) {
            (Some(fill), true) => canvas.cover(self.pen(ink, rim).with_fill(fill), outline),
            (Some(fill), false) => canvas.draw(Style::filled(fill), outline),
            (None, true) => canvas.draw(self.pen(ink, rim), outline),
            (None, false) => {}
        }
    }

    fn cross(&self, canvas: &mut Canvas, (x, y): Point, ink: Ink) {
        let reach = if ink == Ink::Faint { 0.07 } else { 0.12 };
        let style = self.pen(ink, if ink == Ink::Faint { 0.03 } else { 0.07 });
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
            0.5.. => self.pen(ink, 0.07).with_fill(pale(ink)),
            _ => Style::filled(colour(ink)),
        };
        let square = self.rectangle((x - side / 2.0, y - side / 2.0), (side, side));
        canvas.draw(style, Outline::Rectangle(square));
    }

    fn token(&self, canvas: &mut Canvas, (x, y): Point, sign: char, style: usize) {
        let fill = Colour(TOKEN_COLOURS[style % TOKEN_COLOURS.len()]);
        let outline = &TOKEN_OUTLINES[style % TOKEN_OUTLINES.len()];
        let corner = |index: usize| {
            let angle = (index as f32 + outline.turn) * TAU / outline.corners as f32;
            let radius = outline.radii[index % 2];
            self.point((
                x + radius * angle.sin(),
                y - radius * angle.cos() + outline.drop,
            ))
        };
        let polygon = Outline::Polygon((0..outline.corners).map(corner).collect());
        canvas.draw(self.pen(Ink::Main, 0.025).with_fill(fill), polygon);
        // The usual styles speak for themselves; beyond them, outlines and colours recur.
        if style >= TOKEN_OUTLINES.len() {
            let text = Text::new(
                &sign.to_string(),
                self.point((x, y + 0.16)),
                0.44 * self.scale,
            );
            canvas.text(text.anchored(Anchor::Middle), self.scale);
        }
    }

    /// Text whose capitals are level with a point.
    fn text(&self, content: &str, (x, y): Point, size: f32, ink: Ink) -> Text {
        let at = self.point((x, y + HALF_CAPITAL * size));
        Text::new(content, at, size * self.scale).coloured(colour(ink))
    }

    fn pen(&self, ink: Ink, width: f32) -> Style {
        Style::stroked(colour(ink), width * self.scale)
    }

    fn point(&self, (x, y): Point) -> Point {
        (
            rounded(self.origin.0 + self.scale * x),
            rounded(self.origin.1 + self.scale * y),
        )
    }

    fn segment(&self, from: Point, to: Point) -> Outline {
        Outline::Segment(self.point(from), self.point(to))
    }

    fn circle(&self, centre: Point, radius: f32) -> Outline {
        Outline::Circle(self.point(centre), rounded(radius * self.scale))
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
