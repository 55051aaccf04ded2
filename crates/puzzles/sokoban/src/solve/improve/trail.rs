//! A solution, with the box that each push moves and the walk before it.

use crate::solve::board::{Board, Cell, Push};
use crate::solve::flood::Flood;
use std::ops::Range;

pub(super) struct Trail {
    pub pushes: Vec<Push>,
    /// Boxes go by their order at the start.
    pub movers: Vec<usize>,
    pub walks: Vec<u32>,
}

impl Trail {
    pub(super) fn new(board: &Board, pushes: Vec<Push>) -> Self {
        let mut player = board.start[0];
        let mut blocked = board.blocked(&board.start[1..]);
        let mut box_on = board.map(0);
        for (number, &cell) in board.start[1..].iter().enumerate() {
            box_on[cell] = number;
        }
        let mut flood = Flood::new(board);
        let mut movers = Vec::new();
        let mut walks = Vec::new();
        for &(from, way) in &pushes {
            let behind = board.next[from][way ^ 1];
            if behind == player {
                walks.push(0);
            } else {
                flood.measure(board, &blocked, player);
                walks.push(flood.distance[behind].into());
            }
            let to = board.next[from][way];
            movers.push(box_on[from]);
            box_on[to] = box_on[from];
            blocked[from] = false;
            blocked[to] = true;
            player = from;
        }
        Self {
            pushes,
            movers,
            walks,
        }
    }

    /// Each box's cell before a push.
    pub(super) fn boxes(&self, board: &Board, time: usize) -> Vec<Cell> {
        let mut boxes = board.start[1..].to_vec();
        for (&(from, way), &mover) in self.pushes[..time].iter().zip(&self.movers) {
            boxes[mover] = board.next[from][way];
        }
        boxes
    }

    /// The moves of some pushes, with the walk to the push after them.
    pub(super) fn moves(&self, times: &Range<usize>) -> u32 {
        let walks = self.walks.iter().take(times.end + 1).skip(times.start);
        walks.sum::<u32>() + times.len() as u32
    }
}
