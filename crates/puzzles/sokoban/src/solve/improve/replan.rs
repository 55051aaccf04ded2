//! Searches a stretch for a cheaper way through.
//!
//! Positions are sorted by how far they have come, and each such stage takes its turn with its
//! cheapest position. So the search is a beam that widens until its nodes run out.

use super::stretch::{Line, Stretch};
use crate::solve::board::{Board, Cell, Position, Push};
use crate::solve::flood::Flood;
use crate::solve::freeze::Freezer;
use crate::solve::pairing::{Costs, Pairing};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use tokeru_core::{Limit, Meter};

/// What makes one way better than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Fewer pushes. The player stands for its area, so there are far fewer positions.
    Pushes,
    PushesThenMoves,
    MovesThenPushes,
}

impl Aim {
    fn rank(self, pushes: u32, moves: u32) -> [u32; 2] {
        match self {
            Aim::Pushes => [pushes, 0],
            Aim::PushesThenMoves => [pushes, moves],
            Aim::MovesThenPushes => [moves, pushes],
        }
    }
}

/// A position, by how it was reached.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    parent: u32,
    /// The cell and the way of a free box's push. Without one, the next line was played.
    push: Option<(Cell, u8)>,
    /// The lines that have been played.
    time: u32,
    pushes: u32,
    moves: u32,
}

const NO_NODE: u32 = u32::MAX;

type Queue = BinaryHeap<Reverse<([u32; 2], Node)>>;

pub(super) struct Replan<'a> {
    board: &'a Board,
    stretch: Stretch,
    aim: Aim,
    /// Whether a stage is a number of lines, or else all the pushes that are still needed.
    is_staged_by_time: bool,
    costs: Costs,
    remainders: Vec<[u32; 2]>,
    nodes: Vec<Node>,
    pairing: Pairing,
    pairings: Vec<i16>,
    seen: FxHashMap<(u32, Position), [u32; 2]>,
    stages: Vec<Queue>,
    queued: usize,
    flood: Flood,
    freezer: Freezer,
    /// The rank to beat, and the last node of the way that has it.
    best: [u32; 2],
    last: u32,
}

impl<'a> Replan<'a> {
    /// `costs` has the stretch's targets in their order.
    pub(super) fn new(
        board: &'a Board,
        mut stretch: Stretch,
        costs: Costs,
        aim: Aim,
        is_staged_by_time: bool,
    ) -> Self {
        Self {
            board,
            aim,
            is_staged_by_time: is_staged_by_time && !stretch.lines.is_empty(),
            remainders: stretch.remainders(board, aim != Aim::Pushes),
            nodes: Vec::new(),
            pairing: Pairing::new(&costs, &stretch.targets, &stretch.boxes),
            pairings: Vec::new(),
            costs,
            seen: FxHashMap::default(),
            stages: vec![Queue::new(); stretch.pushes as usize + 1],
            queued: 0,
            flood: Flood::new(board),
            freezer: Freezer::new(board),
            best: aim.rank(stretch.pushes, stretch.moves),
            last: NO_NODE,
            stretch,
        }
    }

    /// Ends without a limit only when every position has been tried, so that no way is better.
    pub(super) fn run(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        meter.node()?;
        self.visit(Node {
            parent: NO_NODE,
            push: None,
            time: 0,
            pushes: 0,
            moves: 0,
        });
        while self.queued > 0 {
            let each = 128 + 6 * self.pairing.state.len();
            meter.hold(self.costs.bytes() + each * self.nodes.capacity() + 96 * self.queued)?;
            for stage in 0..self.stages.len() {
                while let Some(Reverse((_, node))) = self.stages[stage].pop() {
                    self.queued -= 1;
                    meter.node()?;
                    if self.visit(node) {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// The pushes of a better way, if one was found.
    pub(super) fn found(&self) -> Option<Vec<Push>> {
        let node = |number: u32| self.nodes.get(number as usize);
        let last = node(self.last)?;
        let nodes = Vec::from_iter(std::iter::successors(Some(last), |later| {
            node(later.parent)
        }));
        let lines = nodes.into_iter().rev().filter_map(|node| self.line(node));
        Some(lines.flat_map(|line| line.pushes(self.board)).collect())
    }

    /// The pushes that led to a node.
    fn line(&self, node: &Node) -> Option<Line> {
        match node.push {
            Some((from, way)) => Some(Line::of(self.board, (from, way.into()))),
            None => Some(self.stretch.lines[node.time.checked_sub(1)? as usize]),
        }
    }

    /// Whether a node could lead to a better way, if its free boxes need so many pushes.
    fn is_hopeful(&self, node: &Node, distance: u32) -> bool {
        let [pushes, moves] = self.remainders[node.time as usize];
        let pushes = pushes + distance;
        self.aim
            .rank(node.pushes + pushes, node.moves + moves.max(pushes))
            < self.best
    }

    /// Returns whether the position was worth expanding.
    fn visit(&mut self, node: Node) -> bool {
        let line = self.line(&node);
        if node.parent != NO_NODE {
            self.pairing.load(&self.pairings, node.parent);
        }
        if let Some(line) = line.filter(|_| node.push.is_some()) {
            self.pairing.shift(&self.costs, line.from, line.to);
        }
        let distance = self.pairing.total(&self.costs);
        let Some(distance) = distance.filter(|&distance| self.is_hopeful(&node, distance)) else {
            return false;
        };
        let player = line.map_or(self.stretch.player, |line| line.stands(self.board)[1]);
        let mut position = Position::from_iter([player].into_iter().chain(self.pairing.boxes()));
        position[1..].sort_unstable();
        if !self.is_best_yet(&node, &position) {
            return false;
        }
        self.stretch.wind(node.time as usize);
        self.stretch.blocked.set(&position[1..], true);
        self.flood
            .measure(self.board, &self.stretch.blocked, player);
        let mut is_new = true;
        if self.aim == Aim::Pushes {
            position[0] = self.flood.cells().iter().copied().fold(player, Cell::min);
            is_new = position[0] == player || self.is_best_yet(&node, &position);
        }
        if is_new {
            self.expand(node, &position[1..], distance);
        }
        self.stretch.blocked.set(&position[1..], false);
        is_new
    }

    fn is_best_yet(&mut self, node: &Node, position: &Position) -> bool {
        let rank = self.aim.rank(node.pushes, node.moves);
        let known = self
            .seen
            .entry((node.time, position.clone()))
            .or_insert([u32::MAX; 2]);
        let is_best = rank < *known;
        *known = rank.min(*known);
        is_best
    }

    /// The steps to a cell in the position that is set up.
    fn walk(&self, to: Cell) -> Option<u32> {
        self.flood.has(to).then(|| self.flood.distance[to].into())
    }

    fn expand(&mut self, node: Node, boxes: &[Cell], distance: u32) {
        let board = self.board;
        let parent = self.nodes.len() as u32;
        self.nodes.push(node);
        self.pairings.extend_from_slice(&self.pairing.state);
        let after = |line: Line, walk: u32, push| Node {
            parent,
            push,
            time: node.time + u32::from(push.is_none()),
            pushes: node.pushes + line.length,
            moves: node.moves + walk + line.length,
        };
        if let Some(&line) = self.stretch.lines.get(node.time as usize) {
            let is_clear = |(from, way): Push| !self.stretch.blocked[board.next[from][way]];
            if let Some(walk) = self.walk(line.stands(board)[0])
                && line.pushes(board).all(is_clear)
            {
                self.queue(after(line, walk, None), distance);
            }
        } else if distance == 0
            && let Some(walk) = self.stretch.exit.map_or(Some(0), |exit| self.walk(exit))
            && self.aim.rank(node.pushes, node.moves + walk) < self.best
        {
            self.best = self.aim.rank(node.pushes, node.moves + walk);
            self.last = parent;
        }
        for &from in boxes {
            self.stretch.blocked[from] = false;
            for way in 0..4 {
                let line = Line::of(board, (from, way));
                if let Some(walk) = self.walk(board.next[from][way ^ 1])
                    && !self.stretch.blocked[line.to]
                    && board.live[line.to] >> (way ^ 1) & 1 == 1
                    && !self.freezer.arrival(board, &self.stretch.blocked, line.to)
                {
                    let change = self.pairing.least_change(&self.costs, from, line.to);
                    let child = after(line, walk, Some((from, way as u8)));
                    self.queue(child, distance.saturating_add_signed(change));
                }
            }
            self.stretch.blocked[from] = true;
        }
    }

    fn queue(&mut self, node: Node, distance: u32) {
        if !self.is_hopeful(&node, distance) {
            return;
        }
        let [pushes, moves] = self.remainders[node.time as usize];
        let stage = if self.is_staged_by_time {
            node.time
        } else {
            self.stretch.pushes.saturating_sub(pushes + distance)
        };
        let all_pushes = node.pushes + pushes + distance;
        let key = match self.aim {
            Aim::Pushes if self.is_staged_by_time => [all_pushes, u32::MAX - distance],
            Aim::Pushes => [all_pushes, u32::MAX - node.time],
            _ => [node.moves + moves + distance, all_pushes],
        };
        self.stages[stage as usize].push(Reverse((key, node)));
        self.queued += 1;
    }
}
