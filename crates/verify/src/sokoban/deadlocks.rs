//! The lemmas `dead-square`, `frozen` and `frozen-walls`.

use super::distances::{FAR, LoneBox};
use super::level::{Level, Position, Square, WALL};
use crate::{Lemmas, Limits, Refusal};

pub(super) struct Deadlocks<'a> {
    level: &'a Level,
    /// The squares from which a lone box reaches no goal. Without the lemma, none is marked.
    is_dead: Vec<bool>,
}

impl<'a> Deadlocks<'a> {
    pub fn new(level: &'a Level, lemmas: &Lemmas, limits: &Limits) -> Result<Self, Refusal> {
        let mut is_dead = vec![false; level.next.len()];
        if lemmas.has("dead-square") {
            let distances = LoneBox::new(level, limits)?.distances(&level.goals);
            is_dead = distances.iter().map(|&pushes| pushes == FAR).collect();
        }
        Ok(Self { level, is_dead })
    }

    pub fn has_dead_box(&self, boxes: &[Square]) -> bool {
        boxes.iter().any(|&square| self.is_dead[square])
    }

    /// The boxes that move in no solution. Along both axes, each has a wall or another of them
    /// beside it, or dead squares on both sides.
    pub fn frozen(&self, boxes: &[Square]) -> Vec<Square> {
        let mut is_fixed = vec![false; self.level.next.len()];
        for &square in boxes.iter().chain(&[WALL]) {
            is_fixed[square] = true;
        }
        let mut doubtful = boxes.to_vec();
        while let Some(square) = doubtful.pop() {
            let [left, right, up, down] = self.level.next[square];
            let is_held = |one: Square, other: Square| {
                is_fixed[one] || is_fixed[other] || (self.is_dead[one] && self.is_dead[other])
            };
            if square != WALL && is_fixed[square] && !(is_held(left, right) && is_held(up, down)) {
                is_fixed[square] = false;
                doubtful.extend([left, right, up, down]);
            }
        }
        boxes.iter().copied().filter(|&at| is_fixed[at]).collect()
    }

    /// The level that starts from a position, with walls for the boxes that are frozen on goals.
    pub fn walled(&self, position: &Position) -> Level {
        let mut walls = self.frozen(&position.boxes);
        walls.retain(|&square| self.level.is_goal(square));
        let is_floor = |square: &Square| walls.binary_search(square).is_err();
        let mut level = self.level.clone();
        for (square, around) in level.next.iter_mut().enumerate() {
            for near in around {
                if !is_floor(&square) || !is_floor(near) {
                    *near = WALL;
                }
            }
        }
        level.goals.retain(is_floor);
        level.start = position.clone();
        level.start.boxes.retain(is_floor);
        level
    }
}
