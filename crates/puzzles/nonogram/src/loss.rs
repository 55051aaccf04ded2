//! The ways in which a picture fails to survive as a puzzle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokeru_core::{Message, message, words};

/// Why a puzzle may not look like the picture that it was made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "NonogramLoss")]
pub(crate) enum Loss {
    /// The cells are too few for its detail.
    Detail,
    /// The colours are too few for its shades.
    Shades,
    /// Making it unique changed much of it.
    Shape,
}

impl Loss {
    pub(crate) fn warning(self, width: usize, height: usize) -> Message {
        match self {
            Self::Detail => message!("lost-detail", size = words::size(width, height)),
            Self::Shades => message!("lost-shades"),
            Self::Shape => message!("lost-shape"),
        }
    }
}
