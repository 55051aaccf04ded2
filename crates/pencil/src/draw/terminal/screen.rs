//! Adding lines and signs to a scene by column and row.

use crate::draw::plan::Spot;
use tokeru_core::Scene;
use tokeru_core::scene::{Ink, Point, Shape, Stroke};

/// A column and a row, from the grid's corner.
pub(super) type Position = (isize, isize);

/// The characters inside every cell.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// An odd number of columns.
    pub width: isize,
    pub height: isize,
    /// The row of the cell's centre, where the first is 1.
    pub middle: isize,
    /// The rows that pencil marks take above and below the centre.
    pub reach: isize,
}

pub(super) struct Screen<'a> {
    scene: &'a mut Scene,
    origin: Point,
    pub room: Room,
}

impl<'a> Screen<'a> {
    pub fn new(scene: &'a mut Scene, origin: Point, room: Room) -> Self {
        scene.characters = ((room.width + 1) as f32, (room.height + 1) as f32);
        Self {
            scene,
            origin,
            room,
        }
    }

    /// The point of the lattice at the top left of a spot.
    pub fn corner(&self, (row, column): Spot) -> Position {
        (column * (self.room.width + 1), row * (self.room.height + 1))
    }

    pub fn centre(&self, spot: Spot) -> Position {
        let (left, top) = self.corner(spot);
        (left + self.room.width / 2 + 1, top + self.room.middle)
    }

    /// The ends of the side that two neighbours share.
    pub fn side(&self, [one, other]: [Spot; 2]) -> [Position; 2] {
        let (row, column) = one.max(other);
        let end = if one.0 == other.0 {
            (row + 1, column)
        } else {
            (row, column + 1)
        };
        [self.corner((row, column)), self.corner(end)]
    }

    /// Where the way between two neighbours crosses their side.
    pub fn crossing(&self, [one, other]: [Spot; 2]) -> Position {
        let (left, top) = self.corner(one.max(other));
        let (x, y) = self.centre(one.max(other));
        if one.0 == other.0 {
            (left, y)
        } else {
            (x, top)
        }
    }

    /// A level or upright line, which joins those that it meets.
    pub fn line(&mut self, ends: [Position; 2], ink: Ink, stroke: Stroke) {
        let [from, to] = ends.map(|end| self.point(end));
        let line = Shape::Line {
            from,
            to,
            ink,
            stroke,
        };
        self.scene.terminal_shapes.push(line);
    }

    /// Writes text around a position. What lies under its spaces stays.
    pub fn centred(&mut self, (x, y): Position, text: &str, ink: Ink) {
        self.write((x - width(text) / 2, y), text, ink);
    }

    /// Writes text from a position on. What lies under its spaces stays.
    pub fn write(&mut self, (mut x, y): Position, text: &str, ink: Ink) {
        for word in text.split(' ') {
            if !word.is_empty() {
                let at = self.point((x + width(word) / 2, y));
                let text = word.to_owned().into();
                let word = Shape::Text {
                    at,
                    text,
                    size: 1.0,
                    ink,
                };
                self.scene.terminal_shapes.push(word);
            }
            x += width(word) + 1;
        }
    }

    /// Fills every position from one to another with a sign.
    pub fn fill(&mut self, [(left, top), (right, bottom)]: [Position; 2], sign: &str, ink: Ink) {
        let row = sign.repeat((left..=right).count());
        for y in top..=bottom {
            self.write((left, y), &row, ink);
        }
    }

    fn point(&self, (x, y): Position) -> Point {
        let (columns, rows) = self.scene.characters;
        (
            self.origin.0 + x as f32 / columns,
            self.origin.1 + y as f32 / rows,
        )
    }
}

pub(super) fn width(text: &str) -> isize {
    text.chars().count() as isize
}

/// A text between the signs that mark a place in an ink.
pub(super) fn flanked(text: &str, ink: Ink) -> String {
    match ink {
        Ink::Alert => format!("!{text}!"),
        _ => format!("»{text}«"),
    }
}
