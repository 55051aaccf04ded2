//! The tools of each layer.

use crate::layer::{Layer, Object};
use crate::targets::Reach;
use tokeru_core::play::{Button, Course, Drag};
use tokeru_core::{Message, message};

/// What a touch of the board does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tool {
    Shade,
    Object(Object),
    Dot,
    Number,
    Line,
    Bridge,
    Cross,
    Rectangle,
    Border,
    NoBorder,
}

impl Tool {
    /// A layer's tools. The first is in the hand at the start.
    pub fn of(layer: Layer) -> Vec<Self> {
        match layer {
            Layer::Shading => vec![Self::Shade, Self::Dot],
            Layer::Objects(object) => vec![Self::Object(object), Self::Dot],
            Layer::Digits => vec![Self::Number],
            Layer::Sizes => vec![Self::Number, Self::Border, Self::NoBorder],
            Layer::Lines => vec![Self::Line, Self::Cross],
            Layer::LinesAndShading => vec![Self::Line, Self::Cross, Self::Shade, Self::Dot],
            Layer::Regions => vec![Self::Rectangle, Self::Border, Self::NoBorder],
            Layer::Bridges => vec![Self::Bridge, Self::Cross],
        }
    }

    pub fn button(self) -> Button {
        let (id, key) = match self {
            Self::Shade => ("shade", "s"),
            Self::Object(Object::Lamp) => ("lamp", "l"),
            Self::Object(Object::Star) => ("star", "s"),
            Self::Object(Object::Tent) => ("tent", "t"),
            Self::Dot => ("dot", "d"),
            Self::Number => ("number", "n"),
            Self::Line => ("line", "l"),
            Self::Bridge => ("bridge", "b"),
            Self::Cross => ("cross", "x"),
            Self::Rectangle => ("rectangle", "r"),
            Self::Border => ("border", "b"),
            Self::NoBorder => ("no-border", "x"),
        };
        Button::new(id, message!("button-tool", tool = id), key)
    }

    pub fn reach(self) -> Reach {
        match self {
            Self::Line | Self::Bridge | Self::Cross => Reach::Both,
            Self::Border | Self::NoBorder => Reach::Edges,
            _ => Reach::Cells,
        }
    }

    /// The mark that a plain tap writes. An alternate tap writes the other of 0 and 1.
    pub fn sign(self) -> u32 {
        u32::from(!matches!(self, Self::Dot | Self::Cross | Self::NoBorder))
    }

    pub fn drag(self, layer: Layer) -> Drag {
        match self {
            Self::Number if layer == Layer::Digits => Drag::Nothing,
            Self::Rectangle => Drag::Drop,
            _ => Drag::Paint,
        }
    }

    pub fn course(self) -> Course {
        match self {
            Self::Shade | Self::Object(_) | Self::Dot => Course::Free,
            Self::Number | Self::Line | Self::Bridge | Self::Cross => Course::Cells,
            Self::Border | Self::NoBorder => Course::Sides,
            Self::Rectangle => Course::Rectangle,
        }
    }

    pub fn help(self, layer: Layer) -> Message {
        match self {
            Self::Shade => message!("help-shade"),
            Self::Object(_) => message!("help-object", tool = self.button().id),
            Self::Dot => message!("help-dot"),
            Self::Number if layer == Layer::Digits => message!("help-digits"),
            Self::Number => message!("help-sizes"),
            Self::Line => message!("help-line"),
            Self::Bridge => message!("help-bridge"),
            Self::Cross => message!("help-cross"),
            Self::Rectangle => message!("help-rectangle"),
            Self::Border => message!("help-border"),
            Self::NoBorder => message!("help-no-border"),
        }
    }
}
