//! What a player's hand remembers.

use crate::keypad::Typing;
use serde::{Deserialize, Serialize};
use tokeru_core::play::Tool;

/// What is remembered between two gestures.
#[derive(Default, Serialize, Deserialize)]
pub struct Desk {
    pub(super) tool: Tool,
    /// Whether a digit turns a pencil mark over.
    pub(super) pencil: bool,
    pub(super) typing: Typing,
    pub(super) drag: Drag,
    /// The first corner of a rectangle.
    pub(super) corner: Option<usize>,
}

/// What has happened since the pointer went down.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Drag {
    /// The mark that it is about.
    pub sign: u32,
    /// Whether it writes that mark or rubs it out, once it has met a place.
    pub writes: Option<bool>,
    /// The last cell on its way.
    pub cell: Option<usize>,
    /// The first edge of the last bridge that it changed.
    pub span: Option<usize>,
}

impl Drag {
    pub fn of(sign: u32) -> Self {
        Self {
            sign,
            ..Self::default()
        }
    }

    /// Writes the sign, or rubs it out if the first place had it already. Dots and crosses flow
    /// round the other marks on their way.
    pub fn paint(&mut self, mark: &mut Option<u32>) {
        let sign = Some(self.sign);
        let may_replace = self.writes.is_none() || self.sign != 0;
        let writes = *self.writes.get_or_insert(*mark != sign);
        if writes && (may_replace || mark.is_none()) {
            *mark = sign;
        } else if !writes && *mark == sign {
            *mark = None;
        }
    }
}
