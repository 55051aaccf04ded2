//! Boxes that can never move again.
//!
//! Take a set of boxes in which each has, along both axes, a wall or a box of the set beside it, or
//! dead cells on both sides. Whichever of them moved first would go to a dead cell, so none moves
//! in any solution.

use super::board::{Board, Cell, Map};

pub(crate) struct Freezer {
    is_held: Map<bool>,
    /// The largest such set among the boxes that were last looked at.
    pub frozen: Vec<Cell>,
}

#[inline(always)]
pub(crate) fn is_stuck(board: &Board, held: &Map<bool>, cell: Cell) -> bool {
    let [a, b, c, d] = board.next[cell];
    let is_shut = |a: Cell, b: Cell| held[a] | held[b] | (board.live[a] | board.live[b] == 0);
    is_shut(a, b) & is_shut(c, d)
}

impl Freezer {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            is_held: board.blocked(&[]),
            frozen: Vec::new(),
        }
    }

    fn settle(&mut self, board: &Board) {
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, self.frozen.len()) != self.frozen.len() {
            self.frozen.retain(|&cell| {
                self.is_held[cell] = is_stuck(board, &self.is_held, cell);
                self.is_held[cell]
            });
        }
        self.is_held.set(&self.frozen, false);
    }

    /// Looks at all the boxes, and returns whether one is frozen off a goal.
    pub(crate) fn all(&mut self, board: &Board, boxes: &[Cell]) -> bool {
        self.frozen.clear();
        self.frozen.extend(boxes);
        self.is_held.set(boxes, true);
        self.settle(board);
        self.frozen.iter().any(|&cell| !board.is_goal[cell])
    }

    /// Whether a box that arrives on a cell freezes one off a goal.
    #[inline]
    pub(crate) fn arrival(&mut self, board: &Board, blocked: &Map<bool>, cell: Cell) -> bool {
        if !is_stuck(board, blocked, cell) {
            return false;
        }
        self.frozen.clear();
        self.frozen.push(cell);
        self.is_held[cell] = true;
        let mut done = 0;
        while let Some(&member) = self.frozen.get(done) {
            for near in board.next[member] {
                if blocked[near] && !std::mem::replace(&mut self.is_held[near], true) {
                    self.frozen.push(near);
                }
            }
            done += 1;
        }
        self.settle(board);
        self.frozen.iter().any(|&cell| !board.is_goal[cell])
    }
}
