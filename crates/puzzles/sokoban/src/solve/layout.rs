//! Makes a level's board, and finds where a lone box can be pushed on it.

use super::blocks::Blocks;
use super::board::{Board, Cell, FAR, Map, bits};
use crate::puzzle::{holds_box, is_goal};
use crate::{Sokoban, Square, Step};
use std::collections::VecDeque;

impl Board {
    pub(crate) fn new(level: &Sokoban) -> Self {
        let cell = |at: Square| {
            level
                .floor
                .binary_search(&at)
                .map_or(0, |index| index as Cell + 1)
        };
        let holding = |test: fn(u8) -> bool| {
            level
                .floor
                .iter()
                .filter(move |&&at| test(level.at(at)))
                .map(|&at| cell(at))
        };
        // Cell 0 is every wall.
        let mut squares = vec![(0, 0)];
        let mut next = vec![[0; 4]];
        for &at in &level.floor {
            squares.push(at);
            next.push(Step::ALL.map(|step| cell(step.beyond(at))));
        }
        let mut board = Self {
            next: Map(next),
            squares: Map(squares),
            is_goal: Map(Vec::new()),
            goals: holding(is_goal).collect(),
            live: Map(Vec::new()),
            start: [cell(level.player())]
                .into_iter()
                .chain(holding(holds_box))
                .collect(),
        };
        board.is_goal = board.marked(&board.goals);
        let Map(pushes) = board.pushes_to(&board.goals, &board.sides(&board.blocked(&[])));
        let live = |sides: &[u16; 4]| {
            (0..4)
                .map(|side| u8::from(sides[side] != FAR) << side)
                .sum()
        };
        board.live = Map(pushes.iter().map(live).collect());
        board
    }

    /// For a box on each free cell and the player on each side of it, the sides that the player can
    /// walk round to.
    pub(crate) fn sides(&self, blocked: &Map<bool>) -> Map<[u8; 4]> {
        let mut blocks = Blocks::new(self);
        let mut sides = self.map([0; 4]);
        let mut is_done = blocked.clone();
        for root in self.cells() {
            if !is_done[root] {
                blocks.analyse(self, blocked, root);
                for &cell in &blocks.cells {
                    sides[cell] = blocks.sides(self, cell);
                    is_done[cell] = true;
                }
            }
        }
        sides
    }

    /// The fewest pushes that bring a lone box from a start, by its cell and the player's side
    /// after them.
    pub(super) fn pushes_from(&self, start: Cell, sides: &Map<[u8; 4]>) -> Map<[u16; 4]> {
        let mut pushes = self.map([FAR; 4]);
        pushes[start] = [0; 4];
        let open = (0..4).filter(|&side| sides[start][side] != 0);
        let mut queue = VecDeque::from_iter(open.map(|side| (start, side)));
        while let Some((cell, side)) = queue.pop_front() {
            let to = self.next[cell][side ^ 1];
            let count = pushes[cell][side] + 1;
            for side in bits(sides[to][side]) {
                if pushes[to][side] == FAR {
                    pushes[to][side] = count;
                    queue.push_back((to, side));
                }
            }
        }
        pushes
    }

    /// The fewest pushes that take a lone box to one of the targets, by its cell and the player's
    /// side.
    pub(crate) fn pushes_to(&self, targets: &[Cell], sides: &Map<[u8; 4]>) -> Map<[u16; 4]> {
        let mut pushes = self.map([FAR; 4]);
        let mut queue = VecDeque::new();
        for &target in targets {
            pushes[target] = [0; 4];
            queue.extend(
                (0..4)
                    .filter(|&side| sides[target][side] != 0)
                    .map(|side| (target, side)),
            );
        }
        while let Some((cell, side)) = queue.pop_front() {
            let from = self.next[cell][side];
            let count = pushes[cell][side] + 1;
            for side in bits(sides[from][side]) {
                if pushes[from][side] == FAR {
                    pushes[from][side] = count;
                    queue.push_back((from, side));
                }
            }
        }
        pushes
    }
}
