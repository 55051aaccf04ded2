//! A* for the fewest moves, on levels whose boxes fit a word.
//!
//! When moves count, the same boxes come up with the player in several places. They share one entry here, so their
//! estimate and their deadlock proofs are worked out once. An arrival is dropped if the player of another can walk there
//! for no more in all, since that one can make each of its pushes as cheaply.

use super::board::{Board, Cell, Position, Push, relocate};
use super::space::Warehouse;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tokeru_core::{Limit, Meter, Metric};
use tokeru_search::Space;

/// A bit for each cell that holds a box.
type Boxes = u128;

#[derive(Clone, Copy)]
struct Arrival {
    cost: u32,
    player: u8,
    /// The player before the last push, and its direction.
    before: u8,
    direction: u8,
    /// Whether the position is proved dead, once that has been tried.
    is_dead: Option<bool>,
}

struct Entry {
    /// The least pushes that are left, or `None` if the boxes cannot each have a goal.
    pushes: Option<u32>,
    arrivals: SmallVec<[Arrival; 4]>,
}

/// An entry and its share of the queue, with room for both to double.
const BYTES_EACH: usize = 3 * (size_of::<(Boxes, Entry)>() + 1);
const BYTES_QUEUED: usize = 2 * size_of::<(Boxes, u8, u32)>();

pub(super) fn fits(board: &Board) -> bool {
    board.next.0.len() <= Boxes::BITS as usize
}

fn unpack(mut boxes: Boxes, player: u8) -> Position {
    let mut position = Position::from_slice(&[player.into()]);
    while boxes != 0 {
        position.push(boxes.trailing_zeros() as Cell);
        boxes &= boxes - 1;
    }
    position
}

fn path(board: &Board, table: &FxHashMap<Boxes, Entry>, mut boxes: Boxes, mut player: u8) -> Vec<Push> {
    let mut pushes = Vec::new();
    while let Some(last) = table[&boxes].arrivals.iter().find(|each| each.player == player && each.cost > 0) {
        let (from, direction) = (Cell::from(player), usize::from(last.direction));
        pushes.push((from, direction));
        (boxes, player) = (boxes ^ 1 << from ^ 1 << board.next[from][direction], last.before);
    }
    pushes.reverse();
    pushes
}

/// The pushes of a solution with the fewest moves, if there is one. `bound` rises to the least that one can have.
pub(super) fn search(board: &Board, bound: &mut u32, meter: &mut Meter) -> Result<Option<Vec<Push>>, Limit> {
    meter.poll()?;
    let (space, start) = (Warehouse::new(board, Metric::Moves), &board.start);
    let (boxes, player) = (start[1..].iter().fold(0, |boxes: Boxes, &cell| boxes | 1 << cell), start[0] as u8);
    let first = Arrival { cost: 0, player, before: 0, direction: 0, is_dead: None };
    let entry = Entry { pushes: space.least_pushes(start), arrivals: SmallVec::from_slice(&[first]) };
    let Some(pushes) = entry.pushes else { return Ok(None) };
    let (mut table, mut shoves, mut queued) = (FxHashMap::from_iter([(boxes, entry)]), Vec::new(), 1);
    // A stack for each sum of cost and estimate.
    let mut stacks = vec![Vec::new(); pushes as usize + 1];
    stacks[pushes as usize].push((boxes, player, 0));
    while let Some(stack) = stacks.get_mut(*bound as usize) {
        let Some((boxes, player, cost)) = stack.pop() else {
            (*stack, *bound) = (Vec::new(), *bound + 1);
            continue;
        };
        queued -= 1;
        let Some(Entry { pushes, arrivals }) = table.get_mut(&boxes) else { continue };
        let Some(own) = arrivals.iter().position(|each| (each.player, each.cost) == (player, cost)) else { continue };
        if *pushes == Some(0) {
            return Ok(Some(path(board, &table, boxes, player)));
        }
        let mut position = unpack(boxes, player);
        space.survey(&position);
        let near = arrivals.iter().filter_map(|each| Some((each, space.walk_to(each.player.into())?)));
        if near.clone().any(|(other, steps)| steps > 0 && other.cost + steps <= cost) {
            continue;
        }
        let is_dead = near.clone().find_map(|(other, _)| other.is_dead).unwrap_or_else(|| space.is_dead(&position));
        arrivals[own].is_dead = Some(is_dead);
        if is_dead {
            continue;
        }
        space.shoves(&position, None, &mut shoves);
        meter.hold(table.capacity() * BYTES_EACH + queued * BYTES_QUEUED + space.table_bytes())?;
        for shove in shoves.drain(..) {
            let ((from, direction), cost) = (shove.push(), cost + space.cost(shove));
            let to = board.next[from][direction];
            let next = boxes ^ 1 << from ^ 1 << to;
            relocate(&mut position, from, to);
            position[0] = from;
            let entry = table
                .entry(next)
                .or_insert_with(|| Entry { pushes: space.least_pushes(&position), arrivals: SmallVec::new() });
            let known = entry.arrivals.iter().position(|each| Cell::from(each.player) == from);
            if let Some(pushes) = entry.pushes.filter(|_| known.is_none_or(|known| cost < entry.arrivals[known].cost)) {
                let arrival =
                    Arrival { cost, player: from as u8, before: player, direction: direction as u8, is_dead: None };
                match known {
                    Some(known) => entry.arrivals[known] = arrival,
                    None => meter.node().map(|()| entry.arrivals.push(arrival))?,
                }
                let sum = (cost + space.least_moves(&position, pushes)).max(*bound) as usize;
                stacks.resize(stacks.len().max(sum + 1), Vec::new());
                stacks[sum].push((next, arrival.player, cost));
                queued += 1;
            }
            relocate(&mut position, to, from);
        }
    }
    Ok(None)
}
