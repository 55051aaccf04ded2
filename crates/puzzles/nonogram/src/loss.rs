//! The ways in which a picture fails to survive as a puzzle.

use crate::Nonogram;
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

#[doc(hidden)]
impl Nonogram {
    /// A sentence for each way in which its picture did not survive.
    pub fn warnings(&self) -> Vec<Message> {
        let told = |loss: &Loss| match loss {
            Loss::Detail => message!(
                "lost-detail",
                size = words::size(self.width(), self.height())
            ),
            Loss::Shades => message!("lost-shades"),
            Loss::Shape => message!("lost-shape"),
        };
        self.losses.iter().map(told).collect()
    }
}
