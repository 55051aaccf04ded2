//! What a setter's hand remembers.

use crate::keypad::Typing;
use serde::{Deserialize, Serialize};
use tokeru_core::Message;
use tokeru_core::play::Tool;

/// What is remembered between two gestures.
#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    pub(super) tool: Tool,
    pub(super) typing: Typing,
    /// The last cell of a drag.
    pub(super) last: Option<usize>,
    /// Whether a drag adds, or takes away.
    pub(super) stroke: Option<bool>,
    /// The borders that have one region on both sides so far, which no record can hold.
    pub(super) loose: Vec<usize>,
    /// What the last gesture came to.
    #[serde(skip)]
    pub(super) said: Message,
}
