//! Positions that know their distance in each pattern. On a square board with the blank's home on
//! the diagonal, the same tables also measure the position's mirror image, and the larger sum
//! counts.

use super::turned::Turned;
use crate::Direction;
use crate::patterns::{Database, MOST_CELLS, Pattern, distance, stepped};
use std::hash::{Hash, Hasher};
use tokeru_search::Space;

/// A pattern's state in one word, which is copied faster than its fields would be.
///
/// ```text
///   bits 63-56   55-48      47-32   31-0
///   its number   distance   order   set
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Part(u64);

impl Part {
    #[inline(always)]
    fn new(number: usize, (set, order): (u32, u16), distance: u8) -> Self {
        Self(
            (number as u64) << 56
                | u64::from(distance) << 48
                | u64::from(order) << 32
                | u64::from(set),
        )
    }

    #[inline(always)]
    fn distance(self) -> u8 {
        (self.0 >> 48) as u8
    }
}

/// What a move changes, for the position and its image.
pub(super) type Change = [Part; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Guided {
    tiles: [u8; MOST_CELLS],
    pub blank: usize,
    parts: [[Part; 8]; 2],
    pub sums: [u32; 2],
}

impl PartialEq for Guided {
    fn eq(&self, other: &Self) -> bool {
        self.tiles == other.tiles
    }
}

impl Eq for Guided {}

impl Hash for Guided {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.tiles);
    }
}

pub(super) struct Guide<'a> {
    pub size: (usize, usize),
    /// For each tile, its pattern's number, the pattern and its table.
    owners: [(usize, &'a Pattern, &'a [u8]); MOST_CELLS],
    /// The image of each cell, and so of each tile.
    mirror: [u8; MOST_CELLS],
}

impl<'a> Guide<'a> {
    /// The puzzle must be turned for the tables.
    pub(super) fn new(database: &'a Database, puzzle: &Turned) -> (Self, Guided) {
        let (width, height) = puzzle.size;
        let has_image = width == height && puzzle.blank_home().is_multiple_of(width + 1);
        let cells = puzzle.homes.len();
        let patterns = &database.patterns;
        let owner = |tile: usize| {
            let number = patterns
                .iter()
                .position(|(pattern, _)| pattern.tiles.contains(&tile))
                .unwrap_or(0);
            (number, &patterns[number].0, (*patterns[number].1).as_ref())
        };
        let image = |cell: usize| {
            if has_image && cell < cells {
                (cell % width * width + cell / width) as u8
            } else {
                cell as u8
            }
        };
        let guide = Self {
            size: puzzle.size,
            owners: std::array::from_fn(owner),
            mirror: std::array::from_fn(image),
        };
        let mut start = Guided {
            tiles: [0; MOST_CELLS],
            blank: puzzle.blank,
            parts: Default::default(),
            sums: [0; 2],
        };
        let apart =
            |a: usize, b: usize| (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width);
        // The position itself comes last, so that its tiles stay.
        for view in [1, 0] {
            let seen = |cell: usize| match view {
                0 => cell,
                _ => usize::from(image(cell)),
            };
            for (cell, &home) in puzzle.homes.iter().enumerate() {
                start.tiles[seen(cell)] = seen(home) as u8;
            }
            for (number, (pattern, table)) in patterns.iter().enumerate() {
                let tiles = start.tiles[..cells].iter().map(|&tile| usize::from(tile));
                let own = tiles
                    .enumerate()
                    .filter(|(_, tile)| pattern.tiles.contains(tile));
                let steps: usize = own.map(|(cell, tile)| apart(cell, tile)).sum();
                let state = pattern.state(&start.tiles[..cells]);
                let table = (**table).as_ref();
                let distance = distance(pattern, table, state, seen(puzzle.blank), steps % 2 == 1);
                start.parts[view][number] = Part::new(number, state, distance);
                start.sums[view] += u32::from(distance);
            }
        }
        (guide, start)
    }

    /// What moving the blank to a cell would change, and the estimate after it.
    #[inline(always)]
    pub(super) fn probe(&self, position: &Guided, to: usize) -> (Change, u32) {
        let tile = usize::from(position.tiles[to % MOST_CELLS]);
        let mut change = Change::default();
        let mut estimate = 0;
        for (view, change) in change.iter_mut().enumerate() {
            let seen = |cell: usize| {
                if view == 0 {
                    cell
                } else {
                    usize::from(self.mirror[cell % MOST_CELLS])
                }
            };
            let (number, pattern, table) = self.owners[seen(tile) % MOST_CELLS];
            let before = position.parts[view][number % 8];
            let (set, order) = pattern.moved(
                before.0 as u32,
                (before.0 >> 32) as u16,
                seen(to),
                seen(position.blank),
            );
            let distance = stepped(table, pattern.bit(set, order, seen(to)), before.distance());
            *change = Part::new(number, (set, order), distance);
            estimate = estimate
                .max(position.sums[view] + u32::from(distance) - u32::from(before.distance()));
        }
        (change, estimate)
    }
}

impl Guided {
    /// Moves the blank as it was probed, and returns what takes that back.
    #[inline(always)]
    pub(super) fn make(&mut self, to: usize, change: Change) -> Change {
        self.tiles.swap(
            to % MOST_CELLS,
            std::mem::replace(&mut self.blank, to) % MOST_CELLS,
        );
        std::array::from_fn(
            #[inline(always)]
            |view| {
                let before = std::mem::replace(
                    &mut self.parts[view][(change[view].0 >> 56) as usize % 8],
                    change[view],
                );
                self.sums[view] = self.sums[view] + u32::from(change[view].distance())
                    - u32::from(before.distance());
                before
            },
        )
    }
}

impl Space for Guide<'_> {
    type State = Guided;
    type Move = Direction;
    type Moves = Vec<Direction>;

    /// Each pattern counts only its own tiles' moves, so no solution is shorter than either sum.
    const IS_ADMISSIBLE: bool = true;

    fn moves(&self, position: &Guided) -> Vec<Direction> {
        Direction::ALL
            .into_iter()
            .filter(|way| way.beside(position.blank, self.size).is_some())
            .collect()
    }

    fn moves_after(&self, position: &Guided, last: Direction) -> Vec<Direction> {
        Direction::ALL
            .into_iter()
            .filter(|way| {
                *way != last.opposite() && way.beside(position.blank, self.size).is_some()
            })
            .collect()
    }

    fn apply(&self, position: &mut Guided, way: Direction) {
        if let Some(to) = way.beside(position.blank, self.size) {
            position.make(to, self.probe(position, to).0);
        }
    }

    fn undo(&self, position: &mut Guided, way: Direction) {
        self.apply(position, way.opposite());
    }

    fn is_goal(&self, position: &Guided) -> bool {
        position.sums[0] == 0
    }

    fn estimate(&self, position: &Guided) -> u32 {
        position.sums[0].max(position.sums[1])
    }
}
