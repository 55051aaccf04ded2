//! What a person sees.

use super::{Button, Course};
use crate::scene::{Point, json};
use crate::{Message, Scene};
use serde::Serialize;

/// Places that can be tapped, in rows and columns, and numbered row by row. Where they overlap,
/// the nearest centre wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Targets {
    /// The top left corner of the first.
    #[serde(rename = "at", serialize_with = "json::point")]
    pub corner: Point,
    /// The size of each. They are one unit apart.
    #[serde(rename = "span", serialize_with = "json::point")]
    pub size: Point,
    /// The columns and the rows.
    pub count: (usize, usize),
}

#[doc(hidden)]
impl Targets {
    pub fn new(corner: Point, size: Point, count: (usize, usize)) -> Self {
        Self {
            corner,
            size,
            count,
        }
    }

    /// Cells of one unit.
    pub fn cells(corner: Point, columns: usize, rows: usize) -> Self {
        Self::new(corner, (1.0, 1.0), (columns, rows))
    }

    /// One rectangle.
    pub fn one(corner: Point, size: Point) -> Self {
        Self::new(corner, size, (1, 1))
    }
}

/// What dragging over the targets means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Drag {
    /// Nothing more than the first tap.
    #[default]
    Nothing,
    /// A stroke for each target on the way.
    Paint,
    /// A [`Gesture::Drag`](super::Gesture::Drag), or else a second tap, where the pointer lifts.
    Drop,
}

/// What a drag means that picks up no sprite, on a board where things are dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sweep {
    /// Nothing.
    #[default]
    Nothing,
    /// The arrow button of its direction.
    Arrow,
    /// A stroke for each target on the way, and a tap on the last.
    Aim,
}

/// A wider place that counts as a target, such as all the table below a pile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Zone {
    /// Its top left corner.
    #[serde(rename = "at", serialize_with = "json::point")]
    pub corner: Point,
    /// Its width and height.
    #[serde(rename = "span", serialize_with = "json::point")]
    pub size: Point,
    /// The target that it counts as.
    pub target: usize,
}

/// What a person sees and can do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The board.
    pub scene: Scene,
    /// Pictures to run through first, such as the links of a chain.
    pub frames: Vec<Scene>,
    /// The places on the board.
    pub targets: Vec<Targets>,
    /// What dragging means.
    pub drag: Drag,
    /// What a drag means that picks up no sprite.
    #[doc(hidden)]
    pub sweep: Sweep,
    /// Where pieces are dropped, if that is not on the targets themselves.
    #[doc(hidden)]
    pub zones: Vec<Zone>,
    /// Whether the last gesture was refused.
    #[serde(rename = "refused")]
    pub is_refused: bool,
    /// The way that a drag takes.
    #[doc(hidden)]
    pub course: Course,
    /// The buttons, in rows.
    pub buttons: Vec<Vec<Button>>,
    /// One sentence on how to play or edit.
    pub help: Message,
    /// What the last gesture came to, such as why a move is not allowed, or how the game stands.
    pub message: Message,
    /// Whether the person's work solves the puzzle.
    #[serde(rename = "finished")]
    pub is_finished: bool,
    /// Whether the board stays when a hint comes with a picture, which would give too much away.
    pub stays: bool,
}

#[doc(hidden)]
impl View {
    /// A board with nothing to tap.
    pub fn new(scene: Scene, help: Message) -> Self {
        Self {
            scene,
            frames: Vec::new(),
            targets: Vec::new(),
            drag: Drag::Nothing,
            sweep: Sweep::Nothing,
            zones: Vec::new(),
            is_refused: false,
            course: Course::Free,
            buttons: Vec::new(),
            help,
            message: Message::default(),
            is_finished: false,
            stays: false,
        }
    }

    /// With a grid of cells to tap, from the scene's corner.
    #[must_use]
    pub fn cells(self, columns: usize, rows: usize) -> Self {
        self.targets([Targets::cells((0.0, 0.0), columns, rows)])
    }

    #[must_use]
    pub fn targets(mut self, targets: impl IntoIterator<Item = Targets>) -> Self {
        self.targets.extend(targets);
        self
    }

    #[must_use]
    pub fn drag(mut self, drag: Drag) -> Self {
        self.drag = drag;
        self
    }

    #[must_use]
    pub fn sweep(mut self, sweep: Sweep) -> Self {
        self.sweep = sweep;
        self.drag(Drag::Drop)
    }

    #[must_use]
    pub fn zones(mut self, zones: Vec<Zone>) -> Self {
        self.zones = zones;
        self.drag(Drag::Drop)
    }

    #[must_use]
    pub fn course(mut self, course: Course) -> Self {
        self.course = course;
        self
    }

    /// With one more row of buttons.
    #[must_use]
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.push(Vec::from_iter(buttons));
        self
    }

    #[must_use]
    pub fn saying(mut self, message: impl Into<Message>) -> Self {
        self.message = message.into();
        self
    }

    #[must_use]
    pub fn finished(mut self, is_finished: bool) -> Self {
        self.is_finished = is_finished;
        self
    }

    #[must_use]
    pub fn staying(mut self) -> Self {
        self.stays = true;
        self
    }

    #[must_use]
    pub fn after(mut self, frames: Vec<Scene>) -> Self {
        self.frames = frames;
        self
    }
}
