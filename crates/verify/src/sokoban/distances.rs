//! The pushes that a box needs when it has the floor to itself.

use super::level::{Level, Square, WALL};
use crate::{Limits, Refusal};
use std::collections::VecDeque;

/// No pushes are enough. A distance is below this, since a box on one of 10,000 squares has the
/// player on one of four sides.
pub(super) const FAR: u16 = u16::MAX;

pub(super) struct LoneBox<'a> {
    level: &'a Level,
    /// For a box on each square and the player on each side, the player's area. It is `WALL` where
    /// the player cannot stand.
    areas: Vec<[Square; 4]>,
}

impl<'a> LoneBox<'a> {
    pub fn new(level: &'a Level, limits: &Limits) -> Result<Self, Refusal> {
        let mut areas = vec![[WALL; 4]; level.next.len()];
        for (square, around) in level.next.iter().enumerate() {
            limits.hold(0)?;
            let open = around.iter().filter(|&&near| near != WALL).count();
            for side in 0..4 {
                if around[side] != WALL && areas[square][side] == WALL {
                    let lone = [square];
                    let walk = level.walk(around[side], &lone);
                    let sides = walk.filter_map(|(at, _)| around.iter().position(|&it| it == at));
                    for reached in sides.take(open) {
                        areas[square][reached] = around[side];
                    }
                }
            }
        }
        Ok(Self { level, areas })
    }

    /// For each square, the fewest pushes to one of the targets, with the player on the best side.
    /// It pulls the box away from them, breadth first.
    pub fn distances(&self, targets: &[Square]) -> Vec<u16> {
        let mut pushes = vec![[FAR; 4]; self.areas.len()];
        let mut queue = VecDeque::new();
        for &target in targets {
            pushes[target] = [0; 4];
            queue.extend((0..4).map(|side| (target, side)));
        }
        while let Some((square, side)) = queue.pop_front() {
            let from = self.level.next[square][side];
            let area = self.areas[from][side];
            for other in 0..4 {
                if area != WALL && self.areas[from][other] == area && pushes[from][other] == FAR {
                    pushes[from][other] = pushes[square][side] + 1;
                    queue.push_back((from, other));
                }
            }
        }
        let least = |sides: [u16; 4]| sides.into_iter().fold(FAR, u16::min);
        pushes.into_iter().map(least).collect()
    }
}
