//! Seeded small levels, and a search of them that knows only the symbols.

use std::collections::{HashSet, VecDeque};
use tokeru_core::{Metric, Rng};
use tokeru_sokoban::Sokoban;

const WIDTH: usize = 8;
const HEIGHT: usize = 6;
const STEPS: [isize; 4] = [-1, 1, -(WIDTH as isize), WIDTH as isize];

#[derive(Clone)]
pub struct Room {
    floor: Vec<usize>,
    goals: Vec<usize>,
    boxes: Vec<usize>,
    player: usize,
}

impl Room {
    /// Boxes that were pulled off their goals, and perhaps one thing changed afterwards.
    pub fn random(rng: &mut Rng) -> Self {
        let inner = (1..HEIGHT - 1).flat_map(|y| (1..WIDTH - 1).map(move |x| y * WIDTH + x));
        let mut floor = Vec::from_iter(inner);
        rng.shuffle(&mut floor);
        floor.truncate(17 + rng.below(6));
        let count = 1 + rng.below(5);
        let mut room = Self {
            goals: floor[..count].to_vec(),
            boxes: floor[..count].to_vec(),
            player: floor[count],
            floor,
        };
        for _ in 0..rng.below(200) {
            let step = STEPS[rng.below(4)];
            let ahead = room.player.wrapping_add_signed(step);
            let behind = room.player.wrapping_add_signed(-step);
            if room.floor.contains(&ahead) && !room.boxes.contains(&ahead) {
                if let Some(pulled) = room.boxes.iter_mut().find(|at| **at == behind) {
                    *pulled = room.player;
                }
                room.player = ahead;
            }
        }
        if rng.chance(0.6) {
            room = room.changed(rng);
        }
        if room.is_valid() {
            room
        } else {
            Self::random(rng)
        }
    }

    /// Whether it is a level, and all of it lies within one wall.
    fn is_valid(&self) -> bool {
        let mut seen = HashSet::new();
        let mut waiting = vec![self.player];
        while let Some(at) = waiting.pop() {
            if self.floor.contains(&at) && seen.insert(at) {
                waiting.extend(STEPS.map(|step| at.wrapping_add_signed(step)));
            }
        }
        seen.len() == self.floor.len() && Sokoban::new(&self.rows()).is_ok()
    }

    /// The room with a box, a goal or the player moved, or with one wall more, if that is valid.
    pub fn changed(&self, rng: &mut Rng) -> Self {
        let mut room = self.clone();
        let at = self.floor[rng.below(self.floor.len())];
        let which = rng.below(self.boxes.len());
        let is_empty = at != self.player && !self.boxes.contains(&at);
        let is_plain = !self.goals.contains(&at);
        match rng.below(4) {
            0 if is_empty => room.boxes[which] = at,
            1 if is_empty => room.player = at,
            2 if is_empty && is_plain => room.floor.retain(|&other| other != at),
            _ if is_plain => room.goals[which] = at,
            _ => {}
        }
        if room.is_valid() { room } else { self.clone() }
    }

    pub fn rows(&self) -> Vec<String> {
        let symbol = |at: usize| {
            let symbols = if !self.floor.contains(&at) {
                ['#', '#']
            } else if at == self.player {
                ['@', '+']
            } else if self.boxes.contains(&at) {
                ['$', '*']
            } else {
                [' ', '.']
            };
            symbols[usize::from(self.goals.contains(&at))]
        };
        let row = |y| (0..WIDTH).map(|x| symbol(y * WIDTH + x)).collect();
        (0..HEIGHT).map(row).collect()
    }

    /// The least cost of a solution, if there is one.
    pub fn least(&self, metric: Metric) -> Option<u64> {
        let set = |squares: &[usize]| squares.iter().map(|at| 1u64 << at).sum::<u64>();
        let floor = set(&self.floor);
        let goals = set(&self.goals);
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(0, self.player, set(&self.boxes))]);
        while let Some((cost, player, boxes)) = queue.pop_front() {
            if boxes == goals {
                return Some(cost);
            } else if !seen.insert((player, boxes)) {
                continue;
            }
            let is_free = |at: usize| at < 64 && (floor & !boxes) >> at & 1 == 1;
            for step in STEPS {
                let next = player.wrapping_add_signed(step);
                let beyond = next.wrapping_add_signed(step);
                if is_free(next) && metric == Metric::Pushes {
                    queue.push_front((cost, next, boxes));
                } else if is_free(next) {
                    queue.push_back((cost + 1, next, boxes));
                } else if boxes >> next & 1 == 1 && is_free(beyond) {
                    queue.push_back((cost + 1, next, boxes ^ (1 << next) ^ (1 << beyond)));
                }
            }
        }
        None
    }
}
