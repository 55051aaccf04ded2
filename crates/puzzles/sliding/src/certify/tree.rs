//! The tree of the moves that the bounds cannot rule out of a shorter solution.

use super::detours::{self, Table};
use crate::{Direction, Sliding};
use tokeru_core::{Limit, Meter};

/// Whether the board's image in the main diagonal has the same goal, once its tiles are renamed.
pub(super) fn has_mirror(puzzle: &Sliding) -> bool {
    puzzle.width() == puzzle.height() && puzzle.home(0).is_multiple_of(puzzle.width() + 1)
}

/// The position, or its mirror image, in the tables.
struct View<'a> {
    /// Where each cell is seen.
    cells: Vec<usize>,
    /// For each tile in a pattern, the pattern's number and the worth of the tile's digit.
    owners: Vec<Option<(usize, usize)>>,
    /// Each table, and the position's index in it.
    entries: Vec<(&'a [u8], usize)>,
    detours: usize,
}

impl<'a> View<'a> {
    /// `see` must be its own inverse.
    fn new(puzzle: &Sliding, tables: &'a [Table], see: impl Fn(usize) -> usize) -> Self {
        let count = puzzle.tiles.len();
        let goal = puzzle.goal_tiles();
        let mut owners = vec![None; count];
        for (number, table) in tables.iter().enumerate() {
            for (&tile, place) in table.tiles.iter().zip(0..) {
                let twin = goal[see(puzzle.home(tile))];
                owners[usize::from(twin)] = Some((number, count.pow(place)));
            }
        }
        let mut entries = Vec::from_iter(tables.iter().map(|table| (&table.detours[..], 0)));
        for (cell, &tile) in puzzle.tiles.iter().enumerate() {
            if let Some((number, stride)) = owners[usize::from(tile)] {
                entries[number].1 += see(cell) * stride;
            }
        }
        let detours = entries.iter().map(|&(table, index)| table[index]);
        Self {
            cells: (0..count).map(see).collect(),
            owners,
            detours: detours.map(usize::from).sum(),
            entries,
        }
    }

    #[inline]
    fn slide(&mut self, tile: usize, from: usize, to: usize) {
        if let Some((number, stride)) = self.owners[tile] {
            let (table, index) = &mut self.entries[number];
            self.detours -= usize::from(table[*index]);
            *index = *index - self.cells[from] * stride + self.cells[to] * stride;
            self.detours += usize::from(table[*index]);
        }
    }
}

struct Search<'a> {
    /// The row and the column of each cell, and of each tile's home.
    spots: Vec<(usize, usize)>,
    homes: Vec<(usize, usize)>,
    exits: Vec<Vec<(Direction, usize)>>,
    tiles: Vec<u16>,
    blank: usize,
    manhattan: usize,
    views: Vec<View<'a>>,
    tree: Vec<u8>,
    /// The memory of the tables.
    held: usize,
    meter: &'a mut Meter,
}

impl Search<'_> {
    /// Moves the blank to a cell beside it.
    #[inline]
    fn slide(&mut self, cell: usize) {
        let tile = usize::from(self.tiles[cell]);
        let (row, column) = self.homes[tile];
        let distance = |spot: (usize, usize)| row.abs_diff(spot.0) + column.abs_diff(spot.1);
        self.manhattan += distance(self.spots[self.blank]);
        self.manhattan -= distance(self.spots[cell]);
        for view in &mut self.views {
            view.slide(tile, cell, self.blank);
        }
        self.tiles.swap(cell, self.blank);
        self.blank = cell;
    }

    fn bound(&self) -> usize {
        let detours = self.views.iter().map(|view| view.detours).max();
        self.manhattan + 2 * detours.unwrap_or(0)
    }

    /// Adds the nodes which show that this position needs `left` moves.
    fn descend(&mut self, came_from: usize, left: usize) -> Result<(), Limit> {
        self.meter.node()?;
        let node = self.tree.len();
        if node == self.tree.capacity() {
            let more = node / 2 + 64;
            self.meter.hold(self.held + node + more)?;
            self.tree.try_reserve_exact(more).or(Err(Limit::Memory))?;
        }
        self.tree.push(0);
        let blank = self.blank;
        for exit in 0..self.exits[blank].len() {
            let (way, cell) = self.exits[blank][exit];
            if cell == came_from {
                continue;
            }
            self.slide(cell);
            if self.bound() + 1 < left {
                self.tree[node] |= 1 << way as u8;
                self.descend(blank, left - 1)?;
            }
            self.slide(blank);
        }
        Ok(())
    }
}

/// The nodes in depth-first order, each as the set of the moves that lead to its children.
pub(super) fn grow(
    puzzle: &Sliding,
    tables: &[Table],
    length: usize,
    meter: &mut Meter,
) -> Result<Vec<u8>, Limit> {
    let width = puzzle.width();
    let cells = 0..puzzle.tiles.len();
    let spot = |cell: usize| (cell / width, cell % width);
    let home = |tile: usize| spot(puzzle.home(tile as u16));
    let exits = |cell: usize| Direction::exits(cell, puzzle.size).collect();
    let mut views = vec![View::new(puzzle, tables, |cell| cell)];
    if has_mirror(puzzle) {
        let mirror = |cell: usize| cell % width * width + cell / width;
        views.push(View::new(puzzle, tables, mirror));
    }
    let mut search = Search {
        spots: cells.clone().map(spot).collect(),
        homes: cells.clone().map(home).collect(),
        exits: cells.map(exits).collect(),
        tiles: puzzle.tiles.clone(),
        blank: puzzle.blank(),
        manhattan: puzzle.manhattan(),
        views,
        tree: Vec::new(),
        held: detours::bytes(tables),
        meter,
    };
    search.descend(puzzle.blank(), length)?;
    Ok(search.tree)
}
