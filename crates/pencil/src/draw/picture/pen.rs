//! Adding shapes to a scene, in coordinates that start at the grid's corner.

use tokeru_core::Scene;
use tokeru_core::scene::{Ink, Point, Shape, Tone};

/// An ink, and how much of it.
pub(super) type Paint = (Ink, Tone);

/// The paint of the puzzle itself.
pub(super) const PRINT: Paint = (Ink::Main, Tone::Solid);
/// The paint of what is printed on a dark cell.
pub(super) const PAPER: Paint = (Ink::Main, Tone::Paper);

pub(super) struct Pen<'a> {
    pub scene: &'a mut Scene,
    pub origin: Point,
}

impl Pen<'_> {
    pub fn line(&mut self, ends: [Point; 2], paint: Paint, width: f32) {
        self.segment(ends, paint, width, false);
    }

    pub fn dashes(&mut self, ends: [Point; 2], paint: Paint, width: f32) {
        self.segment(ends, paint, width, true);
    }

    fn segment(&mut self, [from, to]: [Point; 2], (ink, tone): Paint, width: f32, dashed: bool) {
        self.scene.add(Shape::Segment {
            from: plus(self.origin, from),
            to: plus(self.origin, to),
            ink,
            tone,
            width,
            dashed,
        });
    }

    /// An open angle, whose tip lies `depth` ahead of its ends, which are `2 * spread` apart.
    pub fn chevron(
        &mut self,
        tip: Point,
        way: Point,
        (depth, spread): Point,
        paint: Paint,
        width: f32,
    ) {
        let base = along(tip, way, -depth);
        for side in [spread, -spread] {
            self.line([along(base, turned(way), side), tip], paint, width);
        }
    }

    pub fn disc(&mut self, at: Point, radius: f32, (ink, tone): Paint, rim: f32) {
        let at = plus(self.origin, at);
        let fill = Some(tone);
        self.scene.add(Shape::Disc {
            at,
            radius,
            ink,
            fill,
            rim,
        });
    }

    pub fn ring(&mut self, at: Point, radius: f32, ink: Ink, rim: f32) {
        let at = plus(self.origin, at);
        let fill = None;
        self.scene.add(Shape::Disc {
            at,
            radius,
            ink,
            fill,
            rim,
        });
    }

    /// A filled polygon, whose corners are measured from `at`.
    pub fn polygon(&mut self, at: Point, corners: &[Point], (ink, tone): Paint, rim: f32) {
        let at = plus(self.origin, at);
        self.scene.add(Shape::Polygon {
            points: corners.iter().map(|&corner| plus(at, corner)).collect(),
            ink,
            fill: Some(tone),
            rim,
        });
    }

    /// The outline of a rectangle, by two opposite corners.
    pub fn frame(&mut self, corners: [Point; 2], rim: f32) {
        let [(left, top), (right, bottom)] = corners.map(|corner| plus(self.origin, corner));
        self.scene.add(Shape::Polygon {
            points: vec![(left, top), (right, top), (right, bottom), (left, bottom)],
            ink: Ink::Main,
            fill: None,
            rim,
        });
    }

    /// Upright text, as the puzzle's own is.
    pub fn print(&mut self, at: Point, text: &str, size: f32, paint: Paint) {
        self.label(at, text, size, paint, false);
    }

    /// Slanted text, which stays apart from the puzzle's own in a print of one colour.
    pub fn write(&mut self, at: Point, text: &str, size: f32, ink: Ink) {
        self.label(at, text, size, (ink, Tone::Solid), true);
    }

    fn label(&mut self, at: Point, text: &str, size: f32, (ink, tone): Paint, slanted: bool) {
        if !text.is_empty() {
            self.scene.add(Shape::Label {
                at: plus(self.origin, at),
                text: text.to_owned(),
                size,
                ink,
                tone,
                slanted,
            });
        }
    }
}

/// The width of a clue in the pictures' font, in ems.
pub(super) fn ems(text: &str) -> f32 {
    let em = |sign: char| if sign.is_ascii_digit() { 0.64 } else { 0.84 };
    text.chars().map(em).sum()
}

/// A font size, made smaller if the text would be wider than `room`.
pub(super) fn fitted(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / ems(text))
}

pub(super) fn plus(one: Point, other: Point) -> Point {
    (one.0 + other.0, one.1 + other.1)
}

/// The point at a distance from another, in a way of length 1.
pub(super) fn along(from: Point, way: Point, distance: f32) -> Point {
    (from.0 + way.0 * distance, from.1 + way.1 * distance)
}

/// The way from one point to another, of length 1 unless they are the same.
pub(super) fn way(from: Point, to: Point) -> Point {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(f32::EPSILON);
    ((to.0 - from.0) / length, (to.1 - from.1) / length)
}

/// A way after a quarter turn clockwise.
pub(super) fn turned((x, y): Point) -> Point {
    (-y, x)
}

pub(super) fn midpoint([one, other]: [Point; 2]) -> Point {
    (one.0.midpoint(other.0), one.1.midpoint(other.1))
}

/// The side that two neighbours share, by their centres.
pub(super) fn side_between(centres: [Point; 2]) -> [Point; 2] {
    let across = turned(way(centres[0], centres[1]));
    [-0.5, 0.5].map(|distance| along(midpoint(centres), across, distance))
}
