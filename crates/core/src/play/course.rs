//! The way that a drag takes over the targets.

use serde::Serialize;

/// How a front end turns the wavering way of a hand into targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Course {
    /// From a target to any beside it, also diagonally.
    #[default]
    Free,
    /// Along the row or the column in which it sets out.
    Straight,
    /// From a cell to one that shares a side with it.
    Cells,
    /// From corner to corner of the cells. The targets are the sides on its way.
    Sides,
    /// From one corner cell of a rectangle to the opposite one.
    Rectangle,
}
