//! The things of a game, such as cards and crates, which a screen draws in its own art.

use super::{Point, json};
use serde::Serialize;

/// A thing in a scene, by what it is and not by its shapes.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Sprite {
    /// What it is, such as `card`.
    pub art: &'static str,
    /// Its top left corner.
    #[serde(rename = "at", serialize_with = "json::point")]
    pub corner: Point,
    /// Its width and height.
    #[serde(rename = "span", serialize_with = "json::point")]
    pub size: Point,
    /// A name that it keeps from one scene to the next, so that it is seen to move.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// The signs on it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// Its style, if it stands for a token.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<u8>,
    /// Words for its state, such as `held`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub looks: Vec<&'static str>,
    /// Where its corner has been on the way here, at even times.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "json::points")]
    pub via: Vec<Point>,
    /// How it is dragged, if it can be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grip: Option<Grip>,
}

/// How a sprite is dragged. Targets are numbered through the view's.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Grip {
    /// The target on which it is picked up.
    pub target: usize,
    /// The ids of the sprites that come along.
    pub carries: Vec<String>,
    /// The targets that are known to take it, which win over others close by.
    pub fits: Vec<usize>,
    /// The one step along which it slides, if it cannot be lifted.
    pub rail: Option<(i8, i8)>,
}

impl Grip {
    /// The grip of a sprite that is lifted alone.
    pub fn on(target: usize) -> Self {
        Self {
            target,
            ..Self::default()
        }
    }
}

impl Sprite {
    /// A sprite that neither moves nor is dragged.
    pub fn new(art: &'static str, corner: Point, size: Point) -> Self {
        Self {
            art,
            corner,
            size,
            ..Self::default()
        }
    }

    /// A sprite of one unit.
    pub fn cell(art: &'static str, corner: Point) -> Self {
        Self::new(art, corner, (1.0, 1.0))
    }

    /// With an id.
    #[must_use]
    pub fn named(mut self, id: impl ToString) -> Self {
        self.id = id.to_string();
        self
    }

    /// With signs on it.
    #[must_use]
    pub fn showing(mut self, text: impl ToString) -> Self {
        self.text = text.to_string();
        self
    }

    /// With a word for its state, if that applies.
    #[must_use]
    pub fn looking(mut self, look: &'static str, applies: bool) -> Self {
        self.looks.extend(applies.then_some(look));
        self
    }
}
