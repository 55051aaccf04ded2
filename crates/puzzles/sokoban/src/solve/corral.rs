//! Corrals: areas that the player cannot reach, and the boxes around them.

use super::board::{Board, Cell, Map, Position, relocate};
use super::flood::Areas;
use super::freeze::Freezer;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The verdicts beyond which all are forgotten.
const MOST_KNOWN: usize = 220_000;

/// The positions that a first try at a proof may take, and the most that any may.
const EFFORTS: [u32; 2] = [40, 10_000];

#[derive(Clone, Copy)]
enum Knowledge {
    Settled(bool),
    /// How often it has been met, and the effort of the last try. One that keeps coming back is
    /// worth another.
    Open(u32, u32),
}

/// Searches with only some of the boxes. Taking a box away never makes a position worse, so if
/// these few cannot all get to goals or out of a zone, the whole position is dead.
pub(crate) struct Prover {
    blocked: Map<bool>,
    areas: Areas,
    freezer: Freezer,
    /// What is known of some boxes and the player's area among them.
    known: FxHashMap<Position, Knowledge>,
    seen: IndexSet<Position, FxBuildHasher>,
}

impl Prover {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            blocked: board.blocked(&[]),
            areas: Areas::new(board),
            freezer: Freezer::new(board),
            known: FxHashMap::default(),
            seen: IndexSet::default(),
        }
    }

    pub(crate) fn bytes(&self, board: &Board) -> usize {
        (100 + 2 * board.goals.len().min(40)) * self.known.capacity()
            + self.seen.capacity() * 8 * (64 + 2 * board.goals.len())
    }

    /// Whether the boxes cannot all reach goals or leave the zone; `None` if so many positions do
    /// not settle it. With `settles`, it also gives up once the player can reach the whole zone,
    /// which seldom leaves a dead position.
    pub(crate) fn is_dead(
        &mut self,
        board: &Board,
        start: Position,
        zone: &Map<bool>,
        settles: bool,
        most: usize,
    ) -> Option<bool> {
        let inside: Vec<Cell> = board.cells().filter(|&cell| zone[cell]).collect();
        let mut queue = BinaryHeap::from([(Reverse((start.len(), 0)), start)]);
        self.seen.clear();
        while let Some((_, mut position)) = queue.pop() {
            if board.is_solved(&position) {
                return Some(false);
            } else if self.seen.len() >= most {
                return None;
            }
            self.blocked.set(&position[1..], true);
            position[0] = self.areas.first(board, &self.blocked, position[0]);
            let own = self.areas.of[position[0]];
            let shut = inside
                .iter()
                .filter(|&&cell| self.areas.of[cell] != own)
                .count()
                + 1
                - position.len();
            if self.seen.insert(position.clone()) {
                for &from in &position[1..] {
                    self.blocked[from] = false;
                    for side in (0..4).filter(|&side| self.areas.of[board.next[from][side]] == own)
                    {
                        let to = board.next[from][side ^ 1];
                        if !self.blocked[to]
                            && board.live[to] >> side & 1 == 1
                            && !self.freezer.arrival(board, &self.blocked, to)
                        {
                            let mut next = position.clone();
                            relocate(&mut next, from, to);
                            next[0] = from;
                            let next: Position = if zone[to] {
                                next
                            } else {
                                next.iter().copied().filter(|&cell| cell != to).collect()
                            };
                            queue.push((Reverse((next.len(), shut)), next));
                        }
                    }
                    self.blocked[from] = true;
                }
            }
            self.blocked.set(&position[1..], false);
            if settles && shut == 0 {
                return Some(false);
            }
        }
        Some(true)
    }

    fn remember(&mut self, key: Position, knowledge: Knowledge) {
        if self.known.len() > MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(key, knowledge);
    }

    /// Whether the boxes of a position, by themselves, are proved dead. The verdict is also kept
    /// for the player's cell as it is given, which saves a flood the next time.
    fn is_shut(&mut self, board: &Board, position: &[Cell]) -> bool {
        if let Some(&Knowledge::Settled(is_dead)) = self.known.get(position) {
            return is_dead;
        }
        let mut key = Position::from(position);
        self.blocked.set(&position[1..], true);
        key[0] = self.areas.first(board, &self.blocked, position[0]);
        self.blocked.set(&position[1..], false);
        let (met, effort) = match self.known.get_mut(&key) {
            Some(&mut Knowledge::Settled(is_dead)) => {
                self.remember(position.into(), Knowledge::Settled(is_dead));
                return is_dead;
            }
            Some(Knowledge::Open(met, effort)) if *met < 2 * *effort || *effort >= EFFORTS[1] => {
                *met = met.saturating_add(1).min(EFFORTS[1]);
                return false;
            }
            Some(&mut Knowledge::Open(met, effort)) => (met, 4 * effort),
            None => (1, EFFORTS[0]),
        };
        let zone = Map((0..board.cells().end)
            .map(|cell| cell != 0 && self.areas.of[cell] != self.areas.of[key[0]])
            .collect());
        let verdict = self.is_dead(board, key.clone(), &zone, true, effort as usize);
        self.remember(
            key,
            verdict.map_or(Knowledge::Open(met, effort), Knowledge::Settled),
        );
        verdict == Some(true)
    }

    /// The boxes of a corral that is proved dead: those around one area, or around it and the areas
    /// behind those boxes.
    pub(crate) fn dead_corral(
        &mut self,
        board: &Board,
        position: &[Cell],
        blocked: &Map<bool>,
        areas: &Areas,
        moved: Option<Cell>,
    ) -> Option<Vec<Cell>> {
        let own = areas.of[position[0]];
        let boxes = &position[1..];
        let count = areas.firsts.len().min(63);
        if count == 1 {
            return None;
        }
        let bit = |cell: Cell| {
            if (1..64).contains(&areas.of[cell]) && areas.of[cell] != own {
                1u64 << areas.of[cell]
            } else {
                0
            }
        };
        let borders = |cell: Cell| {
            if cell != 0 && blocked[cell] {
                board.next[cell]
                    .into_iter()
                    .fold(0, |all, near| all | bit(near))
            } else {
                0
            }
        };
        let near: Vec<u64> = boxes
            .iter()
            .map(|&cell| {
                board.next[cell]
                    .into_iter()
                    .fold(borders(cell), |all, near| all | borders(near))
            })
            .collect();
        let singles = (1..=count).map(|area| 1u64 << area);
        let grow = |&set: &u64| {
            Some(
                near.iter()
                    .filter(|&&near| near & set != 0)
                    .fold(set, |all, near| all | near),
            )
            .filter(|&grown| grown != set)
        };
        let joined = singles.clone().filter_map(|area| {
            std::iter::successors(Some(area), grow)
                .last()
                .filter(|&set| set != area && set & (area - 1) == 0)
        });
        let mut part = Vec::with_capacity(position.len());
        for set in singles.chain(joined) {
            part.clear();
            part.push(position[0]);
            part.extend(
                boxes
                    .iter()
                    .zip(&near)
                    .filter(|(_, near)| *near & set != 0)
                    .map(|(&cell, _)| cell),
            );
            if part.len() > 1
                && moved.is_none_or(|cell| part[1..].contains(&cell))
                && self.is_shut(board, &part)
            {
                return Some(part.split_off(1));
            }
        }
        None
    }
}
