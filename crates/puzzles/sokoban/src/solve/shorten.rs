//! Shortens a solution one box at a time: all other pushes stay in their order, and that box gets
//! its cheapest way between them, by dynamic programming over the time, its cell and the player's
//! side.

use super::blocks::{Blocks, Carrier};
use super::board::{Board, Cell, FAR, Map, Push, bits};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tokeru_core::{Limit, Meter};

/// Where the box can be before one of the other pushes: its cell, the player's side, the pushes so
/// far, and which entry of the time before it came from.
#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    side: u8,
    pushes: u16,
    before: u16,
}

/// The pushes of the other boxes, and how many of its own the box has and where it ends.
fn split(board: &Board, pushes: &[Push], mut cell: Cell) -> (Vec<Push>, usize, Cell) {
    let mut others = Vec::with_capacity(pushes.len());
    for &(from, direction) in pushes {
        if from == cell {
            cell = board.next[from][direction];
        } else {
            others.push((from, direction));
        }
    }
    let own = pushes.len() - others.len();
    (others, own, cell)
}

/// The entries after the box has been pushed as far as it likes. The player must then be able to
/// get to `wanted`.
fn spread(
    board: &Board,
    blocks: &Blocks,
    blocked: &Map<bool>,
    entries: &[Entry],
    wanted: Option<Cell>,
    is_hopeful: impl Fn(Cell, u16) -> bool,
) -> Vec<Entry> {
    let mut queue = BinaryHeap::new();
    let mut found = Vec::new();
    let mut seen = board.map(0u8);
    for (entry, before) in entries.iter().zip(0..) {
        if blocks.has(entry.cell) {
            queue.push(Reverse((
                entry.pushes,
                entry.cell,
                blocks.side_towards(board, entry.cell, blocks.cells[0]),
                before,
            )));
        } else {
            found.push(Entry { before, ..*entry });
        }
    }
    while let Some(Reverse((pushes, cell, side, before))) = queue.pop() {
        if seen[cell] >> side & 1 == 0 {
            let sides = blocks.sides(board, cell)[side];
            seen[cell] |= sides;
            if wanted.is_none_or(|wanted| {
                wanted != cell && sides >> blocks.side_towards(board, cell, wanted) & 1 == 1
            }) {
                found.push(Entry {
                    cell,
                    side: side as u8,
                    pushes,
                    before,
                });
            }
            let onward = bits(sides)
                .map(|side| (board.next[cell][side ^ 1], side))
                .filter(|&(to, _)| !blocked[to] && is_hopeful(to, pushes + 1));
            queue.extend(onward.map(|(to, side)| Reverse((pushes + 1, to, side, before))));
        }
    }
    found
}

/// A shorter solution in which only the box that starts on a cell moves otherwise, if there is one.
fn reroute(
    board: &Board,
    pushes: &[Push],
    start: Cell,
    sides: &Map<[u8; 4]>,
    carrier: &mut Carrier,
    meter: &mut Meter,
) -> Result<Option<Vec<Push>>, Limit> {
    let (others, own, end) = split(board, pushes, start);
    let left = board.pushes_to(&[end], sides);
    let is_hopeful = |cell: Cell, pushes: u16| {
        usize::from(pushes) + usize::from(left[cell].into_iter().fold(FAR, u16::min))
            < own.min(FAR.into())
    };
    if !is_hopeful(start, 0) {
        return Ok(None);
    }
    let mut first = board.blocked(&board.start[1..]);
    first[start] = false;
    let mut blocked = first.clone();
    let mut player = board.start[0];
    let mut times = vec![vec![Entry {
        cell: start,
        side: 0,
        pushes: 0,
        before: 0,
    }]];
    let mut held = 0;
    for next in others.iter().map(Some).chain([None]) {
        meter.node()?;
        carrier.blocks.analyse(board, &blocked, player);
        let mut entries = spread(
            board,
            &carrier.blocks,
            &blocked,
            &times[times.len() - 1],
            next.map(|&(from, way)| board.next[from][way ^ 1]),
            is_hopeful,
        );
        entries.retain(|entry| {
            next.map_or(entry.cell == end, |&(from, way)| {
                entry.cell != board.next[from][way]
            })
        });
        held += entries.capacity() * size_of::<Entry>();
        meter.hold(held)?;
        if entries.is_empty() {
            return Ok(None);
        }
        times.push(entries);
        if let Some(&(from, way)) = next {
            blocked[from] = false;
            blocked[board.next[from][way]] = true;
            player = from;
        }
    }
    let mut route = Vec::new();
    let mut place = 0;
    for entries in times.iter().rev() {
        route.push(entries[place]);
        place = entries[place].before.into();
    }
    route.reverse();
    let mut blocked = first;
    let mut player = board.start[0];
    let mut shorter = Vec::new();
    for (two, next) in route.windows(2).zip(others.iter().map(Some).chain([None])) {
        if two[0].pushes != two[1].pushes {
            carrier.carry::<false>(board, &blocked, player, two[0].cell);
            shorter.extend(carrier.path(two[1].cell, two[1].side.into()));
        }
        if let Some(&(from, way)) = next {
            shorter.push((from, way));
            blocked[from] = false;
            blocked[board.next[from][way]] = true;
            player = from;
        }
    }
    Ok(Some(shorter))
}

/// Reroutes each box in turn until none gains. If a limit runs out, the pushes are still a
/// solution.
pub(super) fn shorten(
    board: &Board,
    pushes: &mut Vec<Push>,
    meter: &mut Meter,
) -> Result<(), Limit> {
    let sides = board.sides(&board.blocked(&[]));
    let mut carrier = Carrier::new(board);
    let boxes = &board.start[1..];
    let mut idle = 0;
    for &start in boxes.iter().cycle() {
        match reroute(board, pushes, start, &sides, &mut carrier, meter)? {
            Some(shorter) => {
                *pushes = shorter;
                idle = 1;
            }
            None => idle += 1,
        }
        if idle >= boxes.len() {
            break;
        }
    }
    Ok(())
}
