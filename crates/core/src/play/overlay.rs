//! The marks that hints lay over a board. A front end lets the board show through their areas.

use super::Targets;
use crate::Scene;
use crate::common::Cell;
use crate::scene::{Ink, Point, Shape, Tone};
use std::collections::HashSet;

/// The shapes of a scene that a plainer one lacks.
pub fn added(scene: &Scene, plain: &Scene) -> Vec<Shape> {
    let key = |shape: &Shape| serde_json::to_string(shape).unwrap_or_default();
    let known: HashSet<String> = plain.shapes.iter().map(key).collect();
    let is_new = |shape: &&Shape| !known.contains(&key(shape));
    scene.shapes.iter().filter(is_new).cloned().collect()
}

/// A cell of the grid that starts at `origin`.
pub fn cell(origin: Point, cell: Cell) -> Targets {
    let x = origin.0 + (cell.column - 1) as f32;
    let y = origin.1 + (cell.row - 1) as f32;
    Targets::cells((x, y), 1, 1)
}

/// The middle of a place.
pub fn middle(place: Targets) -> Point {
    let Targets { corner, size, .. } = place;
    (corner.0 + size.0 / 2.0, corner.1 + size.1 / 2.0)
}

/// A wash over a place.
pub fn tint(place: Targets, ink: Ink) -> Shape {
    let Targets { corner, size, .. } = place;
    Shape::Tint { corner, size, ink }
}

/// A wash with an outline, which needs no colour to be seen.
pub fn patch(place: Targets, ink: Ink) -> Shape {
    const INSET: f32 = 0.04;
    let Targets { corner, size, .. } = place;
    let (left, top) = (corner.0 + INSET, corner.1 + INSET);
    let (right, bottom) = (corner.0 + size.0 - INSET, corner.1 + size.1 - INSET);
    Shape::Polygon {
        points: vec![(left, top), (right, top), (right, bottom), (left, bottom)],
        ink,
        fill: Some(Tone::Pale),
        rim: 1.5 * INSET,
    }
}

/// An arrow through some points.
pub fn arrow(way: &[Point]) -> Vec<Shape> {
    let line = |from, to| Shape::Segment {
        from,
        to,
        ink: Ink::Accent,
        tone: Tone::Solid,
        width: 0.08,
        dashed: false,
    };
    let mut shapes = Vec::from_iter(way.windows(2).map(|ends| line(ends[0], ends[1])));
    if let [.., from, tip] = *way {
        let back = (from.1 - tip.1).atan2(from.0 - tip.0);
        let barb = |angle: f32| (tip.0 + 0.24 * angle.cos(), tip.1 + 0.24 * angle.sin());
        shapes.extend([back - 0.6, back + 0.6].map(|angle| line(tip, barb(angle))));
    }
    shapes
}
