//! The moves of the feature-space search, and the order in which its queues give them.

use super::board::{Board, Cell, Position, relocate};

/// Less is better, and the earlier the field the more it matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Features {
    /// The boxes that the plan would shut in, the steps of the plan that are left, the free areas,
    /// and the boxes' burden.
    pub strays: u16,
    pub unpacked: u16,
    pub areas: u16,
    pub burden: u16,
}

/// A box's move, with the side on which the player ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move {
    pub parent: u32,
    pub from: Cell,
    pub to: u16,
}

impl Move {
    pub(super) fn applied(self, board: &Board, position: &Position) -> Position {
        let mut position = position.clone();
        let (to, side) = self.target();
        relocate(&mut position, self.from, to);
        position[0] = board.next[to][side];
        position
    }

    pub(super) fn target(self) -> (Cell, usize) {
        (self.to >> 2, usize::from(self.to & 3))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Child {
    pub step: Move,
    pub features: Features,
    pub conflicts: i16,
    pub room: u16,
    /// The pushes that it takes, beyond those by which the box gets nearer to a goal.
    pub detour: u16,
    pub pushes: u16,
    /// What its wasted pushes weigh, where those count.
    pub waste: u16,
    pub is_advised: bool,
}

impl Child {
    /// Its place in a queue, where its parent's path has this weight. Each field is cut to its
    /// bits.
    pub(super) fn key(&self, weight: u16) -> u64 {
        let Features {
            strays,
            unpacked,
            areas,
            burden,
        } = self.features;
        let weight = weight + u16::from(!self.is_advised) + self.waste;
        let conflicts = self.conflicts.max(0) as u16;
        let shut = 1023u16.saturating_sub(self.room);
        let fields = [
            (weight, 12),
            (strays, 4),
            (unpacked, 10),
            (areas, 5),
            (burden, 9),
            (conflicts, 6),
            (shut, 10),
            (self.detour, 8),
        ];
        fields.into_iter().fold(0, |key, (value, bits)| {
            key << bits | u64::from(value).min((1 << bits) - 1)
        })
    }
}
