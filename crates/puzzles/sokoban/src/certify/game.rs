//! The floor, the pushes and the simplest deadlocks, just as the verifier has them.

use crate::Sokoban;
use crate::solve::board::{Board, Cell, Map, Position, relocate};
use crate::solve::flood::Flood;
use crate::solve::freeze::Freezer;

/// All that lies within the walls. By the lemma `frozen-walls`, the boxes that start frozen on
/// goals are walls too.
pub(super) fn board(level: &Sokoban, rules_only: bool) -> Board {
    let mut level = level.clone();
    level.floor = level.inside();
    let whole = Board::new(&level);
    if rules_only {
        return whole;
    }
    let mut freezer = Freezer::new(&whole);
    freezer.all(&whole, &whole.start[1..]);
    let is_frozen = whole.marked(&freezer.frozen);
    let floor = whole.cells();
    let floor = floor.filter(|&cell| !(is_frozen[cell] && whole.is_goal[cell]));
    level.floor = floor.map(|cell| whole.squares[cell]).collect();
    Board::new(&level)
}

/// A position with only some of its boxes.
pub(super) fn part(position: &[Cell], keeps: impl Fn(Cell) -> bool) -> Position {
    let boxes = position[1..].iter().copied().filter(|&cell| keeps(cell));
    [position[0]].into_iter().chain(boxes).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Push {
    from: Cell,
    pub to: Cell,
    /// The side of the box on which the player stands.
    pub side: usize,
    /// The steps of the walk, and the push itself.
    pub moves: u32,
}

impl Push {
    pub(super) fn after(self, position: &Position) -> Position {
        let mut after = position.clone();
        relocate(&mut after, self.from, self.to);
        after[0] = self.from;
        after
    }
}

pub(super) struct Game<'a> {
    pub board: &'a Board,
    blocked: Map<bool>,
    flood: Flood,
    freezer: Freezer,
}

impl<'a> Game<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self {
            board,
            blocked: board.blocked(&[]),
            flood: Flood::new(board),
            freezer: Freezer::new(board),
        }
    }

    /// The cells that the player can walk to.
    pub(super) fn area(&mut self, position: &[Cell]) -> &[Cell] {
        self.blocked.set(&position[1..], true);
        self.flood.measure(self.board, &self.blocked, position[0]);
        self.blocked.set(&position[1..], false);
        self.flood.cells()
    }

    /// The position with the player on the first cell of its area.
    pub(super) fn normal(&mut self, mut position: Position) -> Position {
        let area = self.area(&position).iter().copied();
        position[0] = area.fold(position[0], Cell::min);
        position
    }

    /// Every push that the rules allow.
    pub(super) fn pushes(&mut self, position: &[Cell]) -> Vec<Push> {
        self.area(position);
        let boxes = &position[1..];
        let mut pushes = Vec::new();
        for &from in boxes {
            let around = self.board.next[from];
            for side in (0..4).filter(|&side| self.flood.has(around[side])) {
                let to = around[side ^ 1];
                if to != 0 && boxes.binary_search(&to).is_err() {
                    pushes.push(Push {
                        from,
                        to,
                        side,
                        moves: u32::from(self.flood.distance[around[side]]) + 1,
                    });
                }
            }
        }
        pushes
    }

    /// Whether the lemma `dead-square` or `frozen` applies.
    pub(super) fn is_deadlocked(&mut self, position: &[Cell]) -> bool {
        let boxes = &position[1..];
        boxes.iter().any(|&cell| self.board.live[cell] == 0) || self.freezer.all(self.board, boxes)
    }
}
