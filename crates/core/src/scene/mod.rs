//! A drawing as plain data. Puzzles make scenes, and back ends turn them into text, SVG, PNG and
//! PDF.

pub(crate) mod json;
mod sprite;

pub use sprite::{Grip, Sprite};

use crate::{Language, Message};
use serde::Serialize;

/// A position in scene units, `(x, y)`, with y growing downwards. A board's cell is one unit.
pub type Point = (f32, f32);

/// The part that a shape plays. Each back end picks the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    /// The puzzle itself.
    Main,
    /// Guides and background.
    Faint,
    /// What the picture is about, such as a hint.
    Accent,
    /// A fault.
    Alert,
}

/// The weight of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    /// A solid line.
    Solid,
    /// A line that stands out from solid ones without the help of colour.
    Heavy,
    /// A broken line.
    Dashed,
}

/// How much of an ink is used, or what is used in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// The ink itself.
    Solid,
    /// A middle shade, on which solid text can still be read.
    Half,
    /// A pale shade.
    Pale,
    /// The background, which is dark in a dark theme.
    Paper,
    /// Black in every theme, for a thing that the rules call black.
    Black,
    /// White in every theme.
    White,
}

/// One element of a scene. Later shapes cover earlier ones.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "shape", rename_all = "lowercase")]
#[allow(missing_docs, reason = "each variant's text describes its fields")]
pub enum Shape {
    /// A rectangle in a pale shade of the ink.
    Tint {
        #[serde(rename = "at", serialize_with = "json::point")]
        corner: Point,
        #[serde(rename = "span", serialize_with = "json::point")]
        size: Point,
        ink: Ink,
    },
    /// A rectangle of a given colour. A terminal fills it with the sign, and leaves it out if there
    /// is none.
    Swatch {
        #[serde(rename = "at", serialize_with = "json::point")]
        corner: Point,
        #[serde(rename = "span", serialize_with = "json::point")]
        size: Point,
        rgb: [u8; 3],
        sign: Option<char>,
    },
    /// A horizontal or vertical line.
    Line {
        #[serde(rename = "at", serialize_with = "json::point")]
        from: Point,
        #[serde(serialize_with = "json::point")]
        to: Point,
        ink: Ink,
        stroke: Stroke,
    },
    /// A lattice dot.
    Dot {
        #[serde(serialize_with = "json::point")]
        at: Point,
    },
    /// A small cross.
    Cross {
        #[serde(serialize_with = "json::point")]
        at: Point,
        ink: Ink,
    },
    /// A ring that calls attention to a point.
    Ring {
        #[serde(serialize_with = "json::point")]
        at: Point,
        ink: Ink,
    },
    /// An opaque plate, such as a card, whose outline has the ink. A terminal shows only its top
    /// row.
    Panel {
        #[serde(rename = "at", serialize_with = "json::point")]
        corner: Point,
        #[serde(rename = "span", serialize_with = "json::point")]
        size: Point,
        ink: Ink,
        shaded: bool,
    },
    /// A playing piece one unit wide, with its sign. Each style has its own colour and outline;
    /// `None` is a dull blank.
    Token {
        #[serde(serialize_with = "json::point")]
        at: Point,
        sign: char,
        style: Option<u8>,
    },
    /// A filled square centred on a point, such as a wall or a crate. A terminal shows its sign.
    Square {
        #[serde(serialize_with = "json::point")]
        at: Point,
        #[serde(rename = "size", serialize_with = "json::length")]
        side: f32,
        sign: char,
        ink: Ink,
    },
    /// A faint remark that starts at a point.
    Note {
        #[serde(serialize_with = "json::point")]
        at: Point,
        text: Message,
        #[serde(serialize_with = "json::length")]
        size: f32,
    },
    /// Text centred on a point; `size` is the font size in scene units.
    Text {
        #[serde(serialize_with = "json::point")]
        at: Point,
        text: Message,
        #[serde(serialize_with = "json::length")]
        size: f32,
        ink: Ink,
    },
    /// A circle, with an outline in the solid ink that is `rim` wide. A terminal leaves it out.
    Disc {
        #[serde(serialize_with = "json::point")]
        at: Point,
        #[serde(serialize_with = "json::length")]
        radius: f32,
        ink: Ink,
        fill: Option<Tone>,
        #[serde(serialize_with = "json::length")]
        rim: f32,
    },
    /// A polygon, with an outline in the solid ink that is `rim` wide. A terminal leaves it out.
    Polygon {
        #[serde(serialize_with = "json::points")]
        points: Vec<Point>,
        ink: Ink,
        fill: Option<Tone>,
        #[serde(serialize_with = "json::length")]
        rim: f32,
    },
    /// A line at any angle, with round ends. Its dashes recur every four widths. A terminal leaves
    /// it out.
    Segment {
        #[serde(rename = "at", serialize_with = "json::point")]
        from: Point,
        #[serde(serialize_with = "json::point")]
        to: Point,
        ink: Ink,
        tone: Tone,
        #[serde(serialize_with = "json::length")]
        width: f32,
        dashed: bool,
    },
    /// Digits or signs centred on a point, upright or slanted. A terminal leaves them out.
    Label {
        #[serde(serialize_with = "json::point")]
        at: Point,
        text: String,
        #[serde(serialize_with = "json::length")]
        size: f32,
        ink: Ink,
        tone: Tone,
        slanted: bool,
    },
}

/// A drawing that spans `(0, 0)` to `size`. Serde gives its shapes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scene {
    /// The width and height. Back ends add the margin.
    #[serde(serialize_with = "json::point")]
    pub size: Point,
    /// The columns and rows that one unit takes in a terminal.
    #[doc(hidden)]
    #[serde(skip)]
    pub characters: Point,
    /// The shapes, back to front.
    #[doc(hidden)]
    pub shapes: Vec<Shape>,
    /// What only a terminal shows, over the other shapes and in place of those that it leaves out.
    #[doc(hidden)]
    #[serde(skip)]
    pub terminal_shapes: Vec<Shape>,
    /// The things of a game, back to front. A screen that has art for them draws that first.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sprites: Vec<Sprite>,
    /// The shapes that such a screen then leaves out, as ranges without their ends.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stand_ins: Vec<(usize, usize)>,
}

impl Scene {
    /// Puts its words into a language. They are English otherwise.
    pub fn translate(&mut self, language: Language) {
        for shape in self.shapes.iter_mut().chain(&mut self.terminal_shapes) {
            if let Shape::Note { text, .. } | Shape::Text { text, .. } = shape {
                text.translate(language);
            }
        }
    }
}

#[doc(hidden)]
impl Scene {
    /// An empty scene whose units look square in a terminal.
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            size: (width, height),
            characters: (4.0, 2.0),
            shapes: Vec::new(),
            terminal_shapes: Vec::new(),
            sprites: Vec::new(),
            stand_ins: Vec::new(),
        }
    }

    /// Adds a shape on top.
    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// Adds sprites, for which the shapes from the index `first` to the last so far stand in.
    pub fn dress(&mut self, first: usize, sprites: impl IntoIterator<Item = Sprite>) {
        self.sprites.extend(sprites);
        match self.stand_ins.last_mut() {
            Some((_, end)) if *end == first => *end = self.shapes.len(),
            _ => self.stand_ins.push((first, self.shapes.len())),
        }
    }
}

/// The centre of a board's cell, whose row and column count from 0.
pub fn centre(row: usize, column: usize) -> Point {
    (column as f32 + 0.5, row as f32 + 0.5)
}
