//! The orders that tiles are to be put in.

use std::str::FromStr;
use std::sync::Arc;
use tokeru_core::{InputError, Message, malformed, message};

/// Where the blank is when the tiles are in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    /// `1 2 … 15 0`, as toys have it.
    #[default]
    BlankLast,
    /// `0 1 2 … 15`, as research has it.
    BlankFirst,
}

impl Layout {
    /// `blank-last` or `blank-first`.
    pub fn name(self) -> &'static str {
        match self {
            Layout::BlankLast => "blank-last",
            Layout::BlankFirst => "blank-first",
        }
    }

    /// The other one.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Layout::BlankLast => Layout::BlankFirst,
            Layout::BlankFirst => Layout::BlankLast,
        }
    }

    /// The cell in which a tile belongs.
    #[inline]
    pub(crate) fn home(self, tile: usize, cells: usize) -> usize {
        if self == Layout::BlankFirst {
            tile
        } else {
            tile.checked_sub(1).unwrap_or(cells - 1)
        }
    }
}

impl FromStr for Layout {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let spelt = name.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        let unknown =
            || malformed!("unknown-layout", found = tokeru_text::quoted(name)).within(name, 0);
        [Layout::BlankLast, Layout::BlankFirst]
            .into_iter()
            .find(|layout| layout.name() == spelt)
            .ok_or_else(unknown)
    }
}

/// An order that is no `Layout`.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Order {
    /// The tile of each cell, and the cell of each tile.
    tiles: Vec<u16>,
    homes: Vec<u16>,
    /// Whether it was asked for as the spiral.
    is_spiral: bool,
}

/// Any goal. One that a `Layout` can name is always `Usual`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Usual(Layout),
    Own(Arc<Order>),
}

impl Default for Target {
    fn default() -> Self {
        Target::Usual(Layout::default())
    }
}

impl Target {
    /// The goal with these tiles row by row, which are a permutation.
    pub(crate) fn of(tiles: &[usize]) -> Self {
        Self::new(tiles, false)
    }

    /// Clockwise and inwards from the top left, with the blank last.
    pub(crate) fn spiral((width, height): (usize, usize)) -> Self {
        let cells = width * height;
        let mut path = Vec::with_capacity(cells);
        for ring in 0..width.min(height).div_ceil(2) {
            let right = width - 1 - ring;
            let bottom = height - 1 - ring;
            path.extend((ring..=right).map(|column| (ring, column)));
            path.extend((ring + 1..=bottom).map(|row| (row, right)));
            if ring < right && ring < bottom {
                path.extend((ring..right).rev().map(|column| (bottom, column)));
                path.extend((ring + 1..bottom).rev().map(|row| (row, ring)));
            }
        }
        let mut tiles = vec![0; cells];
        for ((row, column), tile) in path.into_iter().zip(1..cells) {
            tiles[row * width + column] = tile;
        }
        Self::new(&tiles, true)
    }

    fn new(tiles: &[usize], is_spiral: bool) -> Self {
        let cells = tiles.len();
        let fits = |layout: &Layout| (0..cells).all(|cell| layout.home(tiles[cell], cells) == cell);
        if let Some(layout) = [Layout::BlankLast, Layout::BlankFirst]
            .into_iter()
            .find(fits)
        {
            return Target::Usual(layout);
        }
        let mut homes = vec![0; cells];
        for (cell, &tile) in tiles.iter().enumerate() {
            homes[tile] = cell as u16;
        }
        Target::Own(Arc::new(Order {
            tiles: tiles.iter().map(|&tile| tile as u16).collect(),
            homes,
            is_spiral,
        }))
    }

    /// Its name in files, if it has one.
    pub(crate) fn name(&self) -> Option<&'static str> {
        match self {
            Target::Usual(layout) => Some(layout.name()),
            Target::Own(order) => order.is_spiral.then_some("spiral"),
        }
    }

    /// Its name for people, if it has one.
    pub(crate) fn phrase(&self) -> Option<Message> {
        self.name().map(|goal| message!("goal", goal))
    }

    /// The cell in which a tile belongs.
    #[inline]
    pub(crate) fn home(&self, tile: usize, cells: usize) -> usize {
        match self {
            Target::Usual(layout) => layout.home(tile, cells),
            Target::Own(order) => order.homes[tile].into(),
        }
    }

    /// The tile that belongs in a cell.
    #[inline]
    pub(crate) fn tile(&self, cell: usize, cells: usize) -> u16 {
        match self {
            Target::Usual(Layout::BlankFirst) => cell as u16,
            Target::Usual(Layout::BlankLast) => ((cell + 1) % cells) as u16,
            Target::Own(order) => order.tiles[cell],
        }
    }
}
