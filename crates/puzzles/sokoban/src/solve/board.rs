//! The floor as a graph of numbered cells, and positions on it.

use super::blocks::Blocks;
use super::flood::Flood;
use crate::puzzle::{holds_box, is_goal};
use crate::{Sokoban, Square, Step};
use std::collections::VecDeque;

/// A floor square's number. 0 stands for every wall.
pub(crate) type Cell = u16;
pub(crate) const FAR: u16 = u16::MAX;

/// The player's cell, and then the boxes' cells in order.
pub(crate) type Position = smallvec::SmallVec<[Cell; 12]>;

/// A box's cell, and the direction in which it is pushed.
pub(crate) type Push = (Cell, usize);

/// A value for each cell.
#[derive(Clone, Debug)]
pub(crate) struct Map<T>(pub Vec<T>);

impl<T> std::ops::Index<Cell> for Map<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell)]
    }
}

impl<T> std::ops::IndexMut<Cell> for Map<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell)]
    }
}

pub(crate) struct Board {
    pub next: Map<[Cell; 4]>,
    pub squares: Map<Square>,
    pub is_goal: Map<bool>,
    pub goals: Vec<Cell>,
    /// For each cell, a bit for each side on which the player may be for a lone box there to reach
    /// a goal.
    pub live: Map<u8>,
    pub start: Position,
}

/// Moves a box, and keeps the boxes in order.
#[inline]
pub(crate) fn relocate(position: &mut [Cell], from: Cell, to: Cell) {
    let boxes = &mut position[1..];
    let mut place = boxes.partition_point(|&cell| cell < from);
    while place > 0 && boxes[place - 1] > to {
        (boxes[place], place) = (boxes[place - 1], place - 1);
    }
    while place + 1 < boxes.len() && boxes[place + 1] < to {
        (boxes[place], place) = (boxes[place + 1], place + 1);
    }
    boxes[place] = to;
}

impl Board {
    pub(crate) fn new(level: &Sokoban) -> Self {
        let cell = |at: Square| {
            level
                .floor
                .binary_search(&at)
                .map_or(0, |index| index as Cell + 1)
        };
        let squares = Map([(0, 0)]
            .into_iter()
            .chain(level.floor.iter().copied())
            .collect());
        let next = Map([[0; 4]]
            .into_iter()
            .chain(
                level
                    .floor
                    .iter()
                    .map(|&at| Step::ALL.map(|step| cell(step.beyond(at)))),
            )
            .collect());
        let holding = |test: fn(u8) -> bool| {
            level
                .floor
                .iter()
                .filter(move |&&at| test(level.at(at)))
                .map(|&at| cell(at))
        };
        let start = [cell(level.player())]
            .into_iter()
            .chain(holding(holds_box))
            .collect();
        let mut board = Self {
            next,
            squares,
            is_goal: Map(Vec::new()),
            goals: holding(is_goal).collect(),
            live: Map(Vec::new()),
            start,
        };
        board.is_goal = board.marked(&board.goals);
        let pushes = board.pushes_to(&board.goals, &board.sides(&board.blocked(&[])));
        board.live = Map(pushes
            .0
            .iter()
            .map(|sides| {
                (0..4)
                    .map(|side| u8::from(sides[side] != FAR) << side)
                    .sum()
            })
            .collect());
        board
    }

    pub(crate) fn cells(&self) -> std::ops::Range<Cell> {
        1..self.next.0.len() as Cell
    }

    pub(crate) fn map<T: Clone>(&self, value: T) -> Map<T> {
        Map(vec![value; self.next.0.len()])
    }

    pub(crate) fn marked(&self, cells: &[Cell]) -> Map<bool> {
        let mut marks = self.map(false);
        cells.iter().for_each(|&cell| marks[cell] = true);
        marks
    }

    /// The walls and these boxes.
    pub(crate) fn blocked(&self, boxes: &[Cell]) -> Map<bool> {
        let mut blocked = self.marked(boxes);
        blocked[0] = true;
        blocked
    }

    pub(crate) fn is_solved(&self, position: &[Cell]) -> bool {
        position[1..].iter().all(|&cell| self.is_goal[cell])
    }

    /// For a box on each free cell and the player on each side of it, the sides that the player can
    /// walk round to.
    pub(crate) fn sides(&self, blocked: &Map<bool>) -> Map<[u8; 4]> {
        let (mut blocks, mut sides, mut is_done) =
            (Blocks::new(self), self.map([0; 4]), blocked.clone());
        for root in self.cells() {
            if !is_done[root] {
                blocks.analyse(self, blocked, root);
                blocks.cells.iter().for_each(|&cell| {
                    (sides[cell], is_done[cell]) = (blocks.sides(self, cell), true)
                });
            }
        }
        sides
    }

    /// The fewest pushes that take a lone box to one of the targets, by its cell and the player's
    /// side.
    pub(crate) fn pushes_to(&self, targets: &[Cell], sides: &Map<[u8; 4]>) -> Map<[u16; 4]> {
        let (mut pushes, mut queue) = (self.map([FAR; 4]), VecDeque::new());
        for &target in targets {
            pushes[target] = [0; 4];
            queue.extend(
                (0..4)
                    .filter(|&side| sides[target][side] != 0)
                    .map(|side| (target, side)),
            );
        }
        while let Some((cell, side)) = queue.pop_front() {
            let (from, count) = (self.next[cell][side], pushes[cell][side] + 1);
            for side in bits(sides[from][side]) {
                if pushes[from][side] == FAR {
                    pushes[from][side] = count;
                    queue.push_back((from, side));
                }
            }
        }
        pushes
    }

    /// The steps of some pushes from the start, with the shortest walk before each.
    pub(crate) fn steps(&self, pushes: &[Push]) -> Vec<Step> {
        let (mut player, mut blocked, mut steps, mut walk) = (
            self.start[0],
            self.blocked(&self.start[1..]),
            Vec::new(),
            Flood::new(self),
        );
        for &(from, direction) in pushes {
            walk.measure(self, &blocked, self.next[from][direction ^ 1]);
            while let Some(way) = (0..4).find(|&way| {
                walk.has(self.next[player][way])
                    && walk.distance[self.next[player][way]] < walk.distance[player]
            }) {
                player = self.next[player][way];
                steps.push(Step::ALL[way]);
            }
            steps.push(Step::ALL[direction]);
            (blocked[from], blocked[self.next[from][direction]], player) = (false, true, from);
        }
        steps
    }
}

/// `array::map`, which is not always inlined.
#[inline(always)]
pub(crate) fn four<T, U>([a, b, c, d]: [T; 4], each: impl Fn(T) -> U) -> [U; 4] {
    [each(a), each(b), each(c), each(d)]
}

#[inline(always)]
pub(crate) fn bits(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize % 4)?;
        mask &= mask - 1;
        Some(index)
    })
}
