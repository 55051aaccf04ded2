//! Outlines and glyphs as Bézier curves, for the files that have nothing else.

use crate::page::{Outline, Rectangle};
use tiny_skia::{Path, PathBuilder};
use tokeru_core::scene::Point;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The control points of a quarter circle lie this far from the corner that it cuts, in radii.
const CONTROL: f32 = 0.447_715;

/// A corner is cut off where its mitre would be longer than this many widths, as in SVG.
pub(crate) const MITRE_LIMIT: f32 = 4.0;

/// Some outlines as one path, unless that is empty.
pub(crate) fn path<'a>(outlines: impl IntoIterator<Item = &'a Outline>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for outline in outlines {
        match *outline {
            Outline::Segment(from, to) => polyline(&mut path, &[from, to]),
            Outline::Polyline(ref points) => polyline(&mut path, points),
            Outline::Polygon(ref points) => {
                polyline(&mut path, points);
                path.close();
            }
            Outline::Rectangle(Rectangle {
                left,
                top,
                right,
                bottom,
            }) => {
                polyline(
                    &mut path,
                    &[(left, top), (right, top), (right, bottom), (left, bottom)],
                );
                path.close();
            }
            Outline::Rounded(rectangle, radius) => rounded(&mut path, rectangle, radius),
            Outline::Circle((x, y), radius) => {
                let square = Rectangle {
                    left: x - radius,
                    top: y - radius,
                    right: x + radius,
                    bottom: y + radius,
                };
                rounded(&mut path, square, radius);
            }
        }
    }
    path.finish()
}

fn polyline(path: &mut PathBuilder, points: &[Point]) {
    for (index, &(x, y)) in points.iter().enumerate() {
        if index == 0 {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
}

fn rounded(path: &mut PathBuilder, rectangle: Rectangle, radius: f32) {
    let Rectangle {
        left,
        top,
        right,
        bottom,
    } = rectangle;
    // Each corner, with the direction in which the outline comes to it.
    let corners = [
        ((right, top), (1.0, 0.0)),
        ((right, bottom), (0.0, 1.0)),
        ((left, bottom), (-1.0, 0.0)),
        ((left, top), (0.0, -1.0)),
    ];
    path.move_to(left + radius, top);
    for ((x, y), (dx, dy)) in corners {
        let before = |distance: f32| (x - dx * distance, y - dy * distance);
        let after = |distance: f32| (x - dy * distance, y + dx * distance);
        let start = before(radius);
        let first = before(CONTROL * radius);
        let second = after(CONTROL * radius);
        let end = after(radius);
        path.line_to(start.0, start.1);
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
    }
    path.close();
}

/// A glyph's outline under a matrix that takes ems, unless the glyph is blank.
pub(crate) fn glyph(face: &Face, id: u16, [a, b, c, d, x, y]: [f32; 6]) -> Option<Path> {
    let mut tracer = Tracer(PathBuilder::new());
    face.outline_glyph(GlyphId(id), &mut tracer)?;
    let unit = f32::from(face.units_per_em()).recip();
    let transform = tiny_skia::Transform::from_row(a, b, c, d, x, y).pre_scale(unit, unit);
    tracer.0.finish()?.transform(transform)
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
