//! The order in which to fill the goals, found by pulling the boxes off them.
//!
//! A box that can be pulled to where some box starts is taken off the board. When none can, boxes
//! are pulled aside until one can; played forwards, those are parked on the way. A plan only guides
//! the search, so it need not be right.

use super::blocks::Carrier;
use super::board::{Board, Cell, FAR, Map, Position, relocate};
use super::flood::Areas;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tokeru_core::{Limit, Meter, Rng};

/// The positions that may go into finding where to park boxes.
const MOST_NODES: usize = 2000;

/// Boxes on all the `needed` cells score `base`, and one more for each on a `next` cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub needed: Vec<Cell>,
    pub next: Vec<Cell>,
    pub base: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub stages: Vec<Stage>,
}

/// How a plan is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    /// The percentage of the unused starts that a box must be able to reach to be taken off.
    pub share: usize,
    /// Whether all the boxes that can be taken off go together, so that they may arrive in any
    /// order.
    pub is_layered: bool,
    /// Whether a start serves for only one box.
    pub uses_up_starts: bool,
}

struct Node {
    parent: usize,
    /// The starts that no box has been taken off at.
    starts: Vec<Cell>,
    parked: u16,
}

/// A move's cost, its parent, the box's cells before and after, and the player's after.
type Pull = (u32, usize, [Cell; 3]);

struct Planner<'a> {
    board: &'a Board,
    style: Style,
    carrier: Carrier,
    areas: Areas,
    rng: Rng,
    seen: IndexSet<Position, FxBuildHasher>,
    nodes: Vec<Node>,
    /// For each number of boxes left, the moves that wait.
    queues: Vec<BinaryHeap<Reverse<Pull>>>,
    all_starts: Vec<Cell>,
    /// The steps from each cell to the nearest start.
    remoteness: Map<u16>,
    /// How many goals a box on each start can reach. The start with the fewest is used up first.
    choices: Map<u16>,
}

impl Planner<'_> {
    /// Adds a position, and then those that follow by taking boxes off, until that ends. Returns
    /// the last if it is new.
    fn visit(&mut self, mut position: Position, mut node: Node) -> Option<usize> {
        let board = self.board;
        loop {
            let mut blocked = board.blocked(&position[1..]);
            self.areas.label(board, &blocked);
            let own = self.areas.of[position[0]];
            position[0] = self.areas.firsts[usize::from(own) - 1];
            let (number, true) = self.seen.insert_full(position.clone()) else {
                return None;
            };
            let mut starts = if node.starts.is_empty() {
                self.all_starts.clone()
            } else {
                node.starts.clone()
            };
            let parked = node.parked;
            self.nodes.push(node);
            let is_start = board.marked(&starts);
            let mut exits = Vec::new();
            let mut moves = Vec::new();
            for &from in &position[1..] {
                let can_pull = |side: usize| {
                    self.areas.of[board.next[from][side]] == own
                        && !blocked[board.next[board.next[from][side]][side]]
                };
                if !(0..4).any(can_pull) {
                    continue;
                }
                blocked[from] = false;
                self.carrier
                    .carry::<true>(board, &blocked, position[0], from);
                blocked[from] = true;
                let mut reached: Vec<Cell> = Vec::new();
                for stop in &self.carrier.stops {
                    if is_start[stop.cell] && !reached.contains(&stop.cell) {
                        reached.push(stop.cell);
                    }
                }
                if !reached.is_empty() && 100 * reached.len() >= self.style.share * starts.len() {
                    exits.push((from, reached));
                }
                let around = board.next[from].map(|near| self.areas.of[near]);
                let joined = (0..4)
                    .filter(|&side| around[side] != 0 && !around[..side].contains(&around[side]))
                    .count();
                for stop in self.carrier.stops[1..].iter().filter(|_| exits.is_empty()) {
                    let (parts, room) = self.carrier.blocks.cut(board, stop.cell, stop.side.into());
                    let areas = (self.areas.firsts.len() - joined) as u32 + u32::from(parts);
                    let cost = 40 * u32::from(parked)
                        + 30 * areas
                        + if room < 4 { 60 } else { 0 }
                        + if board.is_goal[stop.cell] { 15 } else { 0 }
                        + u32::from(self.remoteness[stop.cell].min(10))
                        + self.rng.below(10) as u32;
                    moves.push(Reverse((
                        cost,
                        number,
                        [
                            from,
                            stop.cell,
                            board.next[stop.cell][usize::from(stop.side)],
                        ],
                    )));
                }
            }
            if exits.is_empty() {
                self.queues[position.len() - 1].extend(moves);
                return Some(number);
            }
            // The goals that are filled last get the boxes from farthest away.
            self.rng.shuffle(&mut exits);
            exits.sort_by_key(|(from, reached)| (Reverse(reached.len()), self.remoteness[*from]));
            let mut gone = Vec::new();
            for (from, reached) in
                exits
                    .iter()
                    .take(if self.style.is_layered { usize::MAX } else { 1 })
            {
                if let Some(place) = reached
                    .iter()
                    .rev()
                    .filter_map(|cell| starts.iter().position(|start| start == cell))
                    .min_by_key(|&place| self.choices[starts[place]])
                {
                    if self.style.uses_up_starts {
                        starts.swap_remove(place);
                    }
                    gone.push(*from);
                }
            }
            position = position
                .iter()
                .copied()
                .filter(|cell| !gone.contains(cell))
                .collect();
            node = Node {
                parent: number,
                starts,
                parked,
            };
        }
    }
}

impl Plan {
    pub(super) fn new(
        board: &Board,
        style: Style,
        seed: u64,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let all_starts: Vec<Cell> = board.start[1..]
            .iter()
            .copied()
            .filter(|&cell| !board.is_goal[cell])
            .collect();
        let mut remoteness = board.map(FAR);
        let mut layer = all_starts.clone();
        for distance in 0..FAR {
            layer.retain(|&cell| {
                cell != 0
                    && remoteness[cell] == FAR
                    && std::mem::replace(&mut remoteness[cell], distance) == FAR
            });
            layer = layer.iter().flat_map(|&cell| board.next[cell]).collect();
            if layer.is_empty() {
                break;
            }
        }
        let carrier = Carrier::new(board);
        let areas = Areas::new(board);
        let rng = Rng::new(seed, 0);
        let queues = vec![BinaryHeap::new(); board.goals.len() + 1];
        let mut choices = board.map(0);
        let open = board.sides(&board.blocked(&[]));
        for &goal in &board.goals {
            let pushes = board.pushes_to(&[goal], &open);
            for &start in &all_starts {
                choices[start] += u16::from(pushes[start] != [FAR; 4]);
            }
        }
        let mut planner = Planner {
            choices,
            board,
            style,
            carrier,
            areas,
            rng,
            seen: IndexSet::default(),
            nodes: Vec::new(),
            queues,
            all_starts,
            remoteness,
        };
        planner.areas.label(board, &board.blocked(&board.goals));
        let mut best = 0;
        let mut note = |planner: &Planner, found: Option<usize>| {
            let rank = |number: usize| (planner.seen[number].len(), planner.nodes[number].parked);
            best = found
                .filter(|&found| rank(found) < rank(best))
                .unwrap_or(best);
            best
        };
        let mut last = 0;
        for player in planner.areas.firsts.clone() {
            meter.node()?;
            meter.poll()?;
            let found = planner.visit(
                [player].iter().chain(&board.goals).copied().collect(),
                Node {
                    parent: usize::MAX,
                    starts: Vec::new(),
                    parked: 0,
                },
            );
            last = note(&planner, found);
        }
        for turn in 0..MOST_NODES {
            // Every other turn goes to the fewest boxes, and the rest go round.
            let waiting: Vec<usize> = (0..planner.queues.len())
                .filter(|&left| !planner.queues[left].is_empty())
                .collect();
            if waiting.is_empty() || planner.seen[last].len() <= 1 {
                break;
            }
            let place = if turn % 2 == 0 {
                0
            } else {
                turn / 2 % waiting.len()
            };
            let left = waiting[place];
            let Some(Reverse((_, parent, [from, to, player]))) = planner.queues[left].pop() else {
                break;
            };
            meter.node()?;
            meter.hold(48 * planner.queues.iter().map(BinaryHeap::len).sum::<usize>())?;
            let mut position = planner.seen[parent].clone();
            relocate(&mut position, from, to);
            position[0] = player;
            let found = planner.visit(
                position,
                Node {
                    parent,
                    starts: planner.nodes[parent].starts.clone(),
                    parked: planner.nodes[parent].parked + 1,
                },
            );
            last = note(&planner, found);
        }
        let mut stages = Vec::new();
        let mut needed = Vec::new();
        let mut base = 0;
        for number in std::iter::successors(Some(last), |&number| {
            Some(planner.nodes[number].parent).filter(|&parent| parent != usize::MAX)
        }) {
            // A box that was pulled aside and never got off the board is no part of the plan.
            let boxes = &planner.seen[number][1..]
                .iter()
                .copied()
                .filter(|&cell| board.is_goal[cell] || !planner.seen[last][1..].contains(&cell))
                .collect::<Vec<_>>()[..];
            let next: Vec<Cell> = boxes
                .iter()
                .copied()
                .filter(|cell| !needed.contains(cell))
                .collect();
            needed.retain(|cell| boxes.contains(cell));
            let count = next.len() as u16;
            stages.push(Stage {
                needed: std::mem::replace(&mut needed, boxes.to_vec()),
                next,
                base,
            });
            base += count;
        }
        stages.retain(|stage| !stage.next.is_empty());
        Ok(Self { stages })
    }
}
