//! Additive pattern databases (Korf and Felner): the tiles are split into patterns, each of which
//! counts only its own moves, so their distances add up to a lower bound.
//!
//! A move changes a pattern's distance by exactly 1, so the second bit of the distance tells up
//! from down, and one bit a state is all that a table needs.

use super::pattern::{MOST_TILES, Pattern};
use tokeru_core::{Limit, Meter, Table};

/// Which set of tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableSize {
    /// Built in under a second, as soon as they are needed.
    Small,
    /// Built when the work calls for them.
    Large,
}

/// The patterns for a board that is turned for the tables.
pub(super) fn partition(
    (width, height): (usize, usize),
    blank_home: usize,
    size: TableSize,
) -> Vec<Vec<usize>> {
    let known: &[&[usize]] = match (width, height, size) {
        (4, 4, TableSize::Small) => &[&[1, 4, 5, 8, 9, 12], &[2, 3, 6, 7, 10, 11], &[13, 14, 15]],
        (5, 5, TableSize::Small) => &[
            &[1, 2, 5, 6],
            &[3, 4, 7, 8, 9],
            &[10, 11, 15, 16, 20],
            &[12, 13, 14, 18, 19],
            &[17, 21, 22, 23, 24],
        ],
        (5, 5, TableSize::Large) => &[
            &[1, 2, 5, 6, 7, 12],
            &[3, 4, 8, 9, 13, 14],
            &[10, 11, 15, 16, 20, 21],
            &[17, 18, 19, 22, 23, 24],
        ],
        _ => &[],
    };
    if !known.is_empty() {
        // These leave the first cell to the blank. If it ends elsewhere, a tile lives there.
        let mut patterns = Vec::from_iter(known.iter().map(|tiles| tiles.to_vec()));
        patterns[0].insert(0, 0);
        for tiles in &mut patterns {
            tiles.retain(|&tile| tile != blank_home);
        }
        return patterns;
    }
    let cells = width * height;
    let most = match size {
        TableSize::Small => 7_000_000,
        TableSize::Large => 600_000_000,
    };
    let placements = |tiles: usize| (cells - tiles + 1..=cells).map(|free| free as u64);
    let fits = |&tiles: &usize| tiles < cells && placements(tiles).product::<u64>() <= most;
    let largest = (1..=MOST_TILES).rfind(fits).unwrap_or(1);
    (0..cells)
        .filter(|&cell| cell != blank_home)
        .collect::<Vec<_>>()
        .rchunks(largest)
        .rev()
        .map(<[usize]>::to_vec)
        .collect()
}

pub(super) fn name((width, height): (usize, usize), blank_home: usize, tiles: &[usize]) -> String {
    let tiles = String::from_iter(tiles.iter().map(|tile| format!("-{tile}")));
    match blank_home {
        0 => format!("sliding-v1-{width}x{height}{tiles}"),
        _ => format!("sliding-v1-{width}x{height}-blank{blank_home}{tiles}"),
    }
}

pub(crate) struct Database {
    pub patterns: Vec<(Pattern, Table)>,
    pub bytes: usize,
}

fn build(pattern: &Pattern, name: &str, meter: &Meter) -> Result<Vec<u8>, Limit> {
    let mut table = vec![0u8; pattern.bytes()];
    let mut done = 0;
    let total = pattern.states() + 1;
    let report = |done: u64| {
        if let Some(store) = meter.tables() {
            store.progress(name, done, total);
        }
    };
    let record = |depth: usize, layer: &[u64], count: u64| {
        for (bytes, &word) in table.chunks_exact_mut(8).zip(layer) {
            if depth & 2 != 0 && word != 0 {
                for (byte, bits) in bytes.iter_mut().zip(word.to_le_bytes()) {
                    *byte |= bits;
                }
            }
        }
        done += count;
        report(done);
    };
    let ended = pattern.explore(record, || meter.poll());
    report(total);
    ended.map(|()| table)
}

impl Database {
    /// Loads the tables, and builds those that are missing or damaged.
    pub(super) fn new(
        size: (usize, usize),
        blank_home: usize,
        tables: TableSize,
        meter: &Meter,
    ) -> Result<Self, Limit> {
        let mut database = Self {
            patterns: Vec::new(),
            bytes: 0,
        };
        for tiles in partition(size, blank_home, tables) {
            let name = name(size, blank_home, &tiles);
            let pattern = Pattern::new(size, blank_home, tiles);
            database.bytes += pattern.bytes();
            meter.hold(database.bytes)?;
            let table = match meter
                .tables()
                .and_then(|store| store.load(&name, pattern.bytes()))
            {
                Some(table) => table,
                None => {
                    meter.hold(database.bytes + 3 * pattern.bytes())?;
                    let table = build(&pattern, &name, meter)?;
                    match meter.tables() {
                        Some(store) => store.keep(&name, table),
                        None => Box::new(table),
                    }
                }
            };
            database.patterns.push((pattern, table));
        }
        Ok(database)
    }
}

/// The distance of a state whose neighbour has `distance`.
#[inline(always)]
pub(crate) fn stepped(table: &[u8], bit: usize, distance: u8) -> u8 {
    let is_up = (table[bit / 8] >> (bit % 8) ^ distance.wrapping_add(1) >> 1) & 1 == 0;
    distance.wrapping_add(2 * u8::from(is_up)).wrapping_sub(1)
}

/// The distance of a state, by walking down to the goal. Its parity is that of the tiles' distances
/// from home.
pub(crate) fn distance(
    pattern: &Pattern,
    table: &[u8],
    (mut set, mut order): (u32, u16),
    mut blank: usize,
    is_odd: bool,
) -> u8 {
    let bit = pattern.bit(set, order, blank);
    let mut residue = 2 * (table[bit / 8] >> (bit % 8) & 1) + u8::from(is_odd);
    let mut steps = 0;
    while pattern.bit(set, order, blank) != pattern.bit(pattern.goal(), 0, pattern.blank_home) {
        let within = pattern
            .steps(set)
            .filter(|&(_, to)| pattern.bit(set, 0, to) == pattern.bit(set, 0, blank));
        let mut next = within.map(|(from, to)| (pattern.moved(set, order, from, to), from));
        let is_nearer = |&((set, order), blank): &((u32, u16), usize)| {
            stepped(table, pattern.bit(set, order, blank), residue) == residue.wrapping_sub(1)
        };
        ((set, order), blank) = next
            .find(is_nearer)
            .expect("every state but the goal has a nearer neighbour");
        residue = residue.wrapping_sub(1);
        steps += 1;
    }
    steps
}
