//! Pattern tables as a certificate carries them. They are weaker than the solver's, since they
//! leave out the blank, and so the verifier needs no zones and no ranking.

use crate::{Direction, Sliding};
use tokeru_core::{Limit, Meter};

/// The most entries of all the tables together.
const MOST_ENTRIES: usize = 64_000_000;
/// An entry is one digit. A table that is cut off at any value still holds across every move.
const MOST_DETOURS: u8 = 9;
const UNSEEN: u8 = u8::MAX;

/// For each placement of some tiles, half the moves that they need beyond their distances from
/// home. A placement's index has the cells of the tiles as its digits, the first tile's lowest.
pub(super) struct Table {
    pub tiles: Vec<u16>,
    pub detours: Vec<u8>,
}

pub(super) fn bytes(tables: &[Table]) -> usize {
    tables.iter().map(|table| table.detours.len()).sum()
}

/// The entries of the tables whose patterns have so many tiles, if such tables are within reach.
pub(super) fn entries(puzzle: &Sliding, size: usize) -> Option<usize> {
    let cells = puzzle.tiles.len();
    let each = cells.checked_pow(size as u32)?;
    let all = each.checked_mul((cells - 1) / size)?;
    (size < cells && all <= MOST_ENTRIES).then_some(all)
}

/// Splits the tiles into patterns of this size and a rest. One tile alone makes no detour.
pub(super) fn tables(puzzle: &Sliding, size: usize, meter: &Meter) -> Result<Vec<Table>, Limit> {
    let mut tables = Vec::new();
    for tiles in neighbourly(puzzle).chunks(size) {
        if tiles.len() > 1 {
            tables.push(table(puzzle, tiles, bytes(&tables), meter)?);
        }
    }
    Ok(tables)
}

/// The tiles in an order that keeps neighbours together: to and fro in bands of two rows, from the
/// end at which the blank belongs.
fn neighbourly(puzzle: &Sliding) -> Vec<u16> {
    let width = puzzle.width();
    let mut goal = puzzle.goal_tiles();
    if 2 * puzzle.home(0) >= goal.len() {
        goal.reverse();
    }
    let mut cells = Vec::from_iter((0..goal.len()).filter(|&cell| goal[cell] != 0));
    cells.sort_by_key(|&cell| {
        let band = cell / width / 2;
        let column = cell % width;
        (band, [column, width - column][band % 2])
    });
    cells.into_iter().map(|cell| goal[cell]).collect()
}

/// Breadth-first search from the goal. `held` is the memory of the earlier tables.
fn table(puzzle: &Sliding, tiles: &[u16], held: usize, meter: &Meter) -> Result<Table, Limit> {
    let count = puzzle.tiles.len();
    let entries = count.pow(tiles.len() as u32);
    let placements: usize = (count + 1 - tiles.len()..=count).product();
    meter.hold(held + entries + size_of::<u32>() * placements)?;
    let steps = Vec::from_iter(tiles.iter().map(|&tile| steps(puzzle, tile)));
    let homes = tiles.iter().rev().map(|&tile| puzzle.home(tile));
    let goal = homes.fold(0, |index, home| index * count + home);
    let mut detours = vec![UNSEEN; entries];
    detours[goal] = 0;
    let mut queue = Vec::with_capacity(placements);
    queue.push(goal as u32);
    let mut cells = vec![0; tiles.len()];
    let mut is_taken = vec![false; count];
    let mut done = 0;
    while let Some(&index) = queue.get(done) {
        if done % 4096 == 0 {
            meter.poll()?;
        }
        done += 1;
        let mut digits = index;
        for cell in &mut cells {
            *cell = (digits % count as u32) as usize;
            digits /= count as u32;
            is_taken[*cell] = true;
        }
        let here = detours[index as usize];
        let mut stride = 1;
        for (steps, &from) in steps.iter().zip(&cells) {
            for &(to, is_nearer) in &steps[from] {
                let moved = index as usize - from * stride + to * stride;
                if !is_taken[to] & (detours[moved] == UNSEEN) {
                    // One move more is needed from there, though the tile is nearer to its home.
                    detours[moved] = (here + u8::from(is_nearer)).min(MOST_DETOURS);
                    queue.push(moved as u32);
                }
            }
            stride *= count;
        }
        for &cell in &cells {
            is_taken[cell] = false;
        }
    }
    // No move joins these placements with the others, and the distances alone hold among them.
    for entry in &mut detours {
        *entry = if *entry == UNSEEN { 0 } else { *entry };
    }
    let tiles = tiles.to_vec();
    Ok(Table { tiles, detours })
}

/// For each cell, its neighbours and whether they are nearer to a tile's home.
fn steps(puzzle: &Sliding, tile: u16) -> Vec<Vec<(usize, bool)>> {
    let distance = |cell| puzzle.distance(cell, puzzle.home(tile));
    let from = |from: usize| {
        let exits = Direction::exits(from, puzzle.size);
        Vec::from_iter(exits.map(|(_, to)| (to, distance(to) < distance(from))))
    };
    (0..puzzle.tiles.len()).map(from).collect()
}
