//! The places of a board that a hand can touch.

use crate::grid::Grid;
use crate::layer::Place;
use tokeru_core::play::{Gesture, Targets};
use tokeru_core::scene::Point;

/// Which places a tool works on. Their targets are numbered as the grid numbers them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    Cells,
    Edges,
    /// The cells, and then the edges.
    Both,
}

impl Reach {
    /// The targets of a grid whose top left corner is at `origin`.
    pub fn targets(self, grid: Grid, origin: Point) -> Vec<Targets> {
        let cells = Targets::cells(origin, grid.width, grid.height);
        let length = 0.6;
        let depth = if self == Self::Both { 0.44 } else { 0.8 };
        let (left, top) = origin;
        let beside = 0.5 - length / 2.0;
        let before = 1.0 - depth / 2.0;
        let across = Targets::new(
            (left + before, top + beside),
            (depth, length),
            (grid.width - 1, grid.height),
        );
        let down = Targets::new(
            (left + beside, top + before),
            (length, depth),
            (grid.width, grid.height - 1),
        );
        match self {
            Self::Cells => vec![cells],
            Self::Edges => vec![across, down],
            Self::Both => vec![cells, across, down],
        }
    }

    /// The place that a tap or a stroke touches.
    pub fn touched(self, grid: Grid, gesture: &Gesture) -> Option<Place> {
        let cells = if self == Self::Edges { 0 } else { grid.cells() };
        let edges = if self == Self::Cells { 0 } else { grid.edges() };
        let target = gesture.touched(cells + edges)?;
        let edge = target.checked_sub(cells);
        Some(edge.map_or(Place::Cell(target), Place::Edge))
    }
}
