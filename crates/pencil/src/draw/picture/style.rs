//! The measures that the parts of a picture share.

use super::pen::{ems, fitted};
use crate::draw::plan::{Plan, Spot};
use crate::figure::Figure;
use tokeru_core::scene::{Ink, Point};

/// The font size of a clue, and the width that it may take in its cell.
pub(super) const CLUE_SIZE: f32 = 0.64;
pub(super) const CLUE_ROOM: f32 = 0.82;

/// Half the side of a box that stands apart from its neighbours.
pub(super) const HALF_BOX: f32 = 0.35;

/// What a board's figures decide for all of its cells.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether each cell is a box of its own, with room for signs between, as in Futoshiki.
    pub is_boxed: bool,
    /// Whether the digits make room for clues in the corners.
    pub has_corners: bool,
    /// The ink of shaded cells. Heavy borders would be lost on black ones.
    pub shade: Ink,
}

impl Style {
    pub fn of(plan: &Plan) -> Self {
        let has_signs = plan.has(|figure| matches!(figure, Figure::Less(_)));
        let is_bare = !plan.has(|figure| {
            use Figure::{Less, Remark, Text};
            !matches!(figure, Less(_) | Text(..) | Remark(_))
        });
        let has_rooms = plan.has(|figure| matches!(figure, Figure::Borders(_)));
        Self {
            is_boxed: has_signs && is_bare,
            has_corners: plan.has(|figure| matches!(figure, Figure::Corner(..))),
            shade: if has_rooms { Ink::Faint } else { Ink::Main },
        }
    }

    /// The side of a cell as it is drawn.
    pub fn side(self) -> f32 {
        if self.is_boxed { 2.0 * HALF_BOX } else { 1.0 }
    }
}

pub(super) fn middle((row, column): Spot) -> Point {
    (column as f32 + 0.5, row as f32 + 0.5)
}

pub(super) fn centre(plan: &Plan, cell: usize) -> Point {
    middle(plan.spot(cell))
}

/// How a clue stands in the top left corner of its cell.
pub(super) struct CornerBox {
    pub size: f32,
    /// Its middle, from the cell's centre.
    pub offset: Point,
    /// Its lower right corner with a little room, from the cell's centre.
    pub end: Point,
}

impl CornerBox {
    pub fn of(plan: &Plan, text: &str) -> Self {
        let size = fitted(text, if plan.has_digits() { 0.27 } else { 0.38 }, CLUE_ROOM);
        let half = (ems(text) * size / 2.0, 0.365 * size);
        let offset = (half.0 - 0.42, half.1 - 0.41);
        let end = (offset.0 + half.0 + 0.02, offset.1 + half.1 + 0.04);
        Self { size, offset, end }
    }
}
