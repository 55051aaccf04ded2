//! A* for the fewest moves, on levels whose boxes fit a word.
//!
//! When moves count, the same boxes come up with the player in several places. These arrivals share
//! one entry, so their estimate is worked out once. They are expanded together, and each push is
//! made only by the one that gets to it most cheaply: whatever the others could do after it, that
//! one can too.

use super::board::{Board, Cell, Position, Push, relocate};
use super::freeze::Freezer;
use super::matching::Assignment;
use super::space::returns;
use super::triples::Triples;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tokeru_core::{Limit, Meter};

/// A bit for each cell that holds a box.
type Boxes = u128;
const CELLS: usize = Boxes::BITS as usize;

#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    player: u8,
    /// The player before the last push, and its direction.
    before: u8,
    direction: u8,
    /// Whether it is yet to be expanded.
    is_open: bool,
}

struct Entry {
    /// The least pushes that are left, or `None` if the boxes cannot each have a goal.
    pushes: Option<u32>,
    arrivals: SmallVec<[Arrival; 6]>,
}

/// An entry and a place in the queue, with room for both to double.
const BYTES_EACH: usize = 3 * (size_of::<(Boxes, Entry)>() + 1);
const BYTES_QUEUED: usize = 2 * size_of::<(Boxes, u8, u32)>();

pub(super) fn fits(board: &Board) -> bool {
    board.next.0.len() <= CELLS
}

fn unpack(mut boxes: Boxes, player: u8) -> Position {
    let mut position = Position::from_slice(&[player.into()]);
    while boxes != 0 {
        position.push(boxes.trailing_zeros() as Cell);
        boxes &= boxes - 1;
    }
    position
}

fn path(
    board: &Board,
    table: &FxHashMap<Boxes, Entry>,
    mut boxes: Boxes,
    mut player: u8,
) -> Vec<Push> {
    let mut pushes = Vec::new();
    while let Some(last) = table[&boxes]
        .arrivals
        .iter()
        .find(|each| each.player == player && each.cost > 0)
    {
        let from = Cell::from(player);
        let direction = usize::from(last.direction);
        pushes.push((from, direction));
        boxes ^= 1 << from ^ 1 << board.next[from][direction];
        player = last.before;
    }
    pushes.reverse();
    pushes
}

/// For each cell, the least cost of walking there from an arrival, and which one that is. The
/// arrivals come cheapest first. Walls and boxes cost 0, and what cannot be reached costs
/// `u32::MAX`.
fn walk(board: &Board, boxes: &[Cell], arrivals: &[Arrival]) -> ([u32; CELLS], [u8; CELLS]) {
    let mut costs = [u32::MAX; CELLS];
    let mut origins = [0; CELLS];
    let mut queue = [0; CELLS];
    costs[0] = 0;
    for &cell in boxes {
        costs[usize::from(cell)] = 0;
    }
    for (arrival, index) in arrivals.iter().zip(0..) {
        costs[usize::from(arrival.player)] = arrival.cost;
        origins[usize::from(arrival.player)] = index;
    }
    let mut waiting = arrivals.iter().peekable();
    let mut done = 0;
    let mut count = 0;
    loop {
        let cell =
            match waiting.next_if(|arrival| done == count || arrival.cost <= costs[queue[done]]) {
                Some(arrival) => usize::from(arrival.player),
                None if done == count => return (costs, origins),
                None => {
                    done += 1;
                    queue[done - 1]
                }
            };
        let further = costs[cell] + 1;
        let origin = origins[cell];
        // There is no branch on whether a neighbour gains, which could not be predicted.
        for near in board.next.0[cell].map(|near| usize::from(near) % CELLS) {
            let gains = further < costs[near];
            costs[near] = costs[near].min(further);
            queue[count % CELLS] = near;
            origins[near * usize::from(gains)] = origin;
            count += usize::from(gains);
        }
    }
}

/// The pushes of a solution with the fewest moves, if there is one. `bound` rises to the least that
/// one can have.
pub(super) fn search(
    board: &Board,
    bound: &mut u32,
    meter: &mut Meter,
) -> Result<Option<Vec<Push>>, Limit> {
    meter.poll()?;
    let mut assignment = Assignment::new(board);
    let mut freezer = Freezer::new(board);
    let start = &board.start;
    let mut blocked = board.blocked(&[]);
    let mut triples = None;
    let boxes = start[1..]
        .iter()
        .fold(0, |boxes: Boxes, &cell| boxes | 1 << cell);
    let player = start[0] as u8;
    let first = Arrival {
        cost: 0,
        player,
        before: 0,
        direction: 0,
        is_open: true,
    };
    let entry = Entry {
        pushes: assignment.pushes(&start[1..]),
        arrivals: SmallVec::from_slice(&[first]),
    };
    let Some(pushes) = entry.pushes else {
        return Ok(None);
    };
    let mut table = FxHashMap::from_iter([(boxes, entry)]);
    let mut near = Vec::new();
    let mut queued = 1;
    // A stack for each sum of cost and estimate.
    let mut stacks = vec![Vec::new(); pushes as usize + 1];
    stacks[pushes as usize].push((boxes, player, 0));
    while let Some(stack) = stacks.get_mut(*bound as usize) {
        let Some((boxes, player, cost)) = stack.pop() else {
            *stack = Vec::new();
            *bound += 1;
            continue;
        };
        queued -= 1;
        let Some(Entry { pushes, arrivals }) = table.get_mut(&boxes) else {
            continue;
        };
        if !arrivals
            .iter()
            .any(|each| (each.player, each.cost, each.is_open) == (player, cost, true))
        {
            continue;
        } else if *pushes == Some(0) {
            return Ok(Some(path(board, &table, boxes, player)));
        }
        let position = unpack(boxes, player);
        near.clear();
        near.extend_from_slice(arrivals);
        for arrival in arrivals {
            arrival.is_open = false;
        }
        // By then the search has cost about as much as the table of deadlocks will.
        if triples.is_none() && table.len() > Triples::length(board) / 4 && position.len() > 4 {
            triples = Some(Triples::new(board, meter)?);
        }
        let tables = assignment.bytes() + triples.as_ref().map_or(0, Triples::bytes);
        meter.hold(table.capacity() * BYTES_EACH + queued * BYTES_QUEUED + tables)?;
        blocked.set(&position[1..], true);
        near.sort_unstable_by_key(|other| other.cost);
        let (costs, origins) = walk(board, &position[1..], &near);
        for index in 1..position.len() {
            let from = position[index];
            blocked[from] = false;
            for (side, behind) in board.next[from].into_iter().enumerate() {
                let to = board.next[from][side ^ 1];
                let cost = costs[usize::from(behind)];
                let origin = near[usize::from(origins[usize::from(behind)])];
                let is_legal = !blocked[behind] & (cost != u32::MAX) & !blocked[to];
                if !(is_legal & origin.is_open & (board.live[to] >> side & 1 == 1))
                    || freezer.arrival(board, &blocked, to)
                    || triples
                        .as_ref()
                        .is_some_and(|triples| triples.dooms(&position[1..], from, to))
                {
                    continue;
                }
                let next = boxes ^ 1 << from ^ 1 << to;
                let direction = side as u8 ^ 1;
                let arrival = Arrival {
                    cost: cost + 1,
                    player: from as u8,
                    before: origin.player,
                    direction,
                    is_open: true,
                };
                let after = || {
                    let mut after = Position::from_slice(&position);
                    relocate(&mut after, from, to);
                    after[0] = from;
                    after
                };
                let new = || Entry {
                    pushes: assignment.pushes(&after()[1..]),
                    arrivals: SmallVec::new(),
                };
                let Entry {
                    pushes: Some(pushes),
                    arrivals,
                } = table.entry(next).or_insert_with(new)
                else {
                    continue;
                };
                match arrivals
                    .iter_mut()
                    .find(|known| known.player == arrival.player)
                {
                    Some(known) if known.cost <= arrival.cost => continue,
                    Some(known) => *known = arrival,
                    None => {
                        meter.node()?;
                        arrivals.push(arrival);
                    }
                }
                let estimate = if *pushes == 0 {
                    0
                } else {
                    *pushes + returns(board, &after())
                };
                let sum = (arrival.cost + estimate).max(*bound) as usize;
                stacks.resize(stacks.len().max(sum + 1), Vec::new());
                stacks[sum].push((next, arrival.player, arrival.cost));
                queued += 1;
            }
            blocked[from] = true;
        }
        blocked.set(&position[1..], false);
    }
    Ok(None)
}
