//! Writes a page as SVG. All lengths are in points.

use crate::Fonts;
use crate::fonts::FAMILY;
use crate::terminal::printable;
use std::fmt::Write;
use tokeru_core::scene::{Ink, Point, Scene, Shape, Stroke};

/// The room that a scene needs around itself, in its own units.
pub(crate) const SCENE_MARGIN: f32 = 0.15;

/// One page or picture.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) svg: String,
}

/// Where text stands with respect to its point.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

pub(crate) struct Canvas<'a> {
    svg: String,
    fonts: &'a Fonts,
}

fn colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Main => "#000",
        Ink::Faint => "#666",
        Ink::Accent => "#0072b2",
        Ink::Alert => "#c8321e",
    }
}

fn pale(ink: Ink) -> &'static str {
    match ink {
        Ink::Main | Ink::Faint => "#e4e4e4",
        Ink::Accent => "#d3e9f7",
        Ink::Alert => "#fadfd9",
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&apos;")
}

impl<'a> Canvas<'a> {
    pub(crate) fn new((width, height): Point, fonts: &'a Fonts) -> Self {
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"{FAMILY}, Verdana, sans-serif\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
        );
        Self { svg, fonts }
    }

    pub(crate) fn finish(self) -> Page {
        Page {
            svg: self.svg + "</svg>\n",
        }
    }

    /// The width of a text.
    pub(crate) fn measure(&self, text: &str, size: f32) -> f32 {
        size * printable(text)
            .chars()
            .map(|c| self.fonts.glyph(c).1)
            .sum::<f32>()
    }

    /// Writes a line of text on its baseline, smaller if it would be wider than `room`.
    pub(crate) fn text(
        &mut self,
        text: &str,
        (x, y): Point,
        size: f32,
        room: f32,
        anchor: Anchor,
        ink: Ink,
    ) {
        let size = size * (room / self.measure(text, size)).min(1.0);
        let anchor = ["start", "middle", "end"][anchor as usize];
        let _ = write!(
            self.svg,
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\" fill=\"{}\" xml:space=\"preserve\">",
            colour(ink)
        );
        let glyphs: Vec<(String, char)> = printable(text)
            .chars()
            .map(|c| (self.fonts.glyph(c).0, c))
            .collect();
        for run in glyphs.chunk_by(|a, b| a.0 == b.0) {
            let (family, text) = (
                &run[0].0,
                escaped(&String::from_iter(run.iter().map(|glyph| glyph.1))),
            );
            let _ = match family.as_str() {
                FAMILY => write!(self.svg, "{text}"),
                _ => write!(
                    self.svg,
                    "<tspan font-family=\"'{}', sans-serif\">{text}</tspan>",
                    escaped(family)
                ),
            };
        }
        self.svg += "</text>\n";
    }

    /// Draws a scene with its origin at `origin`, at `scale` points to its unit.
    pub(crate) fn scene(&mut self, scene: &Scene, origin: Point, scale: f32) {
        let at = |(x, y): Point| {
            let round = |length: f32| (100.0 * length).round() / 100.0;
            (round(origin.0 + scale * x), round(origin.1 + scale * y))
        };
        // Neighbouring shapes of one style become one path: the file is smaller, and tints have no seams.
        let (mut style, mut path) = (String::new(), String::new());
        for shape in &scene.shapes {
            let (next, data) = outline(shape, at, scale).unwrap_or_default();
            // Panels cover each other, so each is a path of its own.
            if next != style || matches!(shape, Shape::Panel { .. }) {
                self.path(
                    &std::mem::replace(&mut style, next),
                    &std::mem::take(&mut path),
                );
            }
            path += &data;
            // The five usual styles speak for themselves; beyond them, outlines and colours recur.
            if let Shape::Token {
                at: (x, y),
                sign,
                style: Some(5..),
            } = *shape
            {
                self.path(&std::mem::take(&mut style), &std::mem::take(&mut path));
                self.text(
                    &sign.to_string(),
                    at((x, y + 0.16)),
                    0.44 * scale,
                    scale,
                    Anchor::Middle,
                    Ink::Main,
                );
            } else if let Shape::Note {
                at: (x, y),
                ref text,
                size,
            } = *shape
            {
                self.text(
                    &text.to_string(),
                    at((x, y + 0.365 * size)),
                    size * scale,
                    scale * (scene.size.0 - x),
                    Anchor::Start,
                    Ink::Faint,
                );
            } else if let Shape::Text {
                at: (x, y),
                ref text,
                size,
                ink,
            } = *shape
            {
                // Digits and capitals are 0.73 em tall, so this centres them.
                self.text(
                    &text.to_string(),
                    at((x, y + 0.365 * size)),
                    size * scale,
                    f32::INFINITY,
                    Anchor::Middle,
                    ink,
                );
            }
        }
        self.path(&style, &path);
    }

    fn path(&mut self, style: &str, data: &str) {
        if !data.is_empty() {
            let _ = writeln!(self.svg, "<path {style} d=\"{data}\"/>");
        }
    }
}

/// The attributes and the path data of any shape but text.
fn outline(shape: &Shape, at: impl Fn(Point) -> Point, scale: f32) -> Option<(String, String)> {
    let pen = |ink: Ink, width: f32| {
        format!(
            "fill=\"none\" stroke=\"{}\" stroke-width=\"{:.2}\" stroke-linecap=\"round\"",
            colour(ink),
            width * scale
        )
    };
    let segment = |from: Point, to: Point| {
        format!("M{} {}L{} {}", at(from).0, at(from).1, at(to).0, at(to).1)
    };
    let circle = |(x, y): Point, radius: f32| {
        let ((left, y), right, radius) =
            (at((x - radius, y)), at((x + radius, y)).0, radius * scale);
        format!(
            "M{left} {y}A{radius:.2} {radius:.2} 0 0 0 {right} {y}A{radius:.2} {radius:.2} 0 0 0 {left} {y}Z"
        )
    };
    Some(match *shape {
        Shape::Tint { corner, size, ink } => {
            let ((left, top), (right, bottom)) =
                (at(corner), at((corner.0 + size.0, corner.1 + size.1)));
            (
                format!("fill=\"{}\"", pale(ink)),
                format!("M{left} {top}H{right}V{bottom}H{left}Z"),
            )
        }
        Shape::Swatch {
            corner,
            size,
            rgb: [red, green, blue],
            ..
        } => {
            let ((left, top), (right, bottom)) =
                (at(corner), at((corner.0 + size.0, corner.1 + size.1)));
            (
                format!("fill=\"#{red:02x}{green:02x}{blue:02x}\""),
                format!("M{left} {top}H{right}V{bottom}H{left}Z"),
            )
        }
        Shape::Square { side: 0.0, .. } => return None,
        Shape::Line {
            from,
            to,
            ink,
            stroke,
        } => {
            let dashes = format!(
                " stroke-dasharray=\"{:.2} {:.2}\"",
                0.1 * scale,
                0.2 * scale
            );
            let style = match stroke {
                Stroke::Solid => pen(ink, 0.1),
                Stroke::Heavy => pen(ink, 0.18),
                Stroke::Dashed => pen(ink, 0.1) + &dashes,
            };
            (style, segment(from, to))
        }
        Shape::Dot { at } => ("fill=\"#000\"".to_owned(), circle(at, 0.06)),
        Shape::Cross { at: (x, y), ink } => {
            let (reach, width) = if ink == Ink::Faint {
                (0.07, 0.03)
            } else {
                (0.12, 0.07)
            };
            (
                pen(ink, width),
                segment((x - reach, y - reach), (x + reach, y + reach))
                    + &segment((x - reach, y + reach), (x + reach, y - reach)),
            )
        }
        Shape::Ring { at, ink } => (pen(ink, 0.06), circle(at, 0.46)),
        Shape::Panel {
            corner,
            size,
            ink,
            shaded,
        } => {
            let (r, (left, top)) = (0.1 * scale, at((corner.0, corner.1 + 0.02)));
            let (across, down) = (scale * size.0 - 2.0 * r, scale * (size.1 - 0.04) - 2.0 * r);
            let (fill, width) = (
                if shaded { pale(Ink::Faint) } else { "#fff" },
                if ink == Ink::Accent { 0.09 } else { 0.025 },
            );
            let arc = |x: f32, y: f32| format!("a{r:.2} {r:.2} 0 0 1 {:.2} {:.2}", x * r, y * r);
            let sides = format!(
                "h{across:.2}{}v{down:.2}{}h-{across:.2}{}v-{down:.2}{}",
                arc(1.0, 1.0),
                arc(-1.0, 1.0),
                arc(-1.0, -1.0),
                arc(1.0, -1.0)
            );
            (
                pen(ink, width).replace("none", fill),
                format!("M{:.2} {top}{sides}Z", left + r),
            )
        }
        Shape::Square {
            at: (x, y),
            side,
            ink,
            ..
        } => {
            let ((left, top), (right, bottom)) = (
                at((x - side / 2.0, y - side / 2.0)),
                at((x + side / 2.0, y + side / 2.0)),
            );
            // Those that fill a cell join up, and small ones are solid.
            let style = match side {
                1.0.. => "fill=\"#8c8c8c\"".to_owned(),
                0.5.. => pen(ink, 0.07).replace("none", pale(ink)),
                _ => format!("fill=\"{}\"", colour(ink)),
            };
            (style, format!("M{left} {top}H{right}V{bottom}H{left}Z"))
        }
        Shape::Token {
            at, style: None, ..
        } => (
            pen(Ink::Faint, 0.05).replace("none", pale(Ink::Faint)),
            circle(at, 0.27),
        ),
        Shape::Token {
            at: (x, y),
            style: Some(style),
            ..
        } => {
            let fill = [
                "#e8564b", "#4cb963", "#5590e8", "#f2ca3a", "#b273d9", "#5cc9cf",
            ][usize::from(style) % 6];
            // A circle, a square, a diamond, a triangle and a star: the corners, the first one's angle, and two radii.
            let (corners, turn, radii) = [
                (24, 0.0, [0.42; 2]),
                (4, 0.5, [0.5; 2]),
                (4, 0.0, [0.48; 2]),
                (3, 0.0, [0.5; 2]),
                (10, 0.0, [0.5, 0.25]),
            ][usize::from(style) % 5];
            let corner = |index: usize| {
                let (sine, cosine) =
                    ((index as f32 + turn) * std::f32::consts::TAU / corners as f32).sin_cos();
                let (x, y) = at((
                    x + radii[index % 2] * sine,
                    y - radii[index % 2] * cosine + if corners == 3 { 0.1 } else { 0.0 },
                ));
                format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' })
            };
            (
                pen(Ink::Main, 0.025).replace("none", fill),
                (0..corners).map(corner).collect::<String>() + "Z",
            )
        }
        Shape::Text { .. } | Shape::Note { .. } => return None,
    })
}
