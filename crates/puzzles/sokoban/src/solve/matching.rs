//! Every box needs a goal of its own that it could reach if the frozen boxes were the only others.

use super::board::{Board, Cell, FAR, Map, bits};
use rustc_hash::FxHashMap;

/// The bytes of tables beyond which they are all forgotten.
const MOST_BYTES: usize = 32 << 20;

pub(crate) struct Matcher {
    words: usize,
    /// For each set of frozen boxes and each cell, a bit for each goal that a box there can reach.
    tables: FxHashMap<Box<[Cell]>, Vec<u64>>,
    owners: Vec<Cell>,
    free: Vec<u64>,
    untried: Vec<u64>,
}

fn table(board: &Board, frozen: &[Cell], words: usize) -> Vec<u64> {
    let sides = board.sides(&board.blocked(frozen));
    let mut table = vec![0; words * board.next.0.len()];
    for (word, goals) in board.goals.chunks(64).enumerate() {
        let mut reach = board.map([0u64; 4]);
        let mut changed = std::collections::VecDeque::new();
        for (bit, &goal) in goals.iter().enumerate() {
            reach[goal] = [1 << bit; 4];
            changed.push_back(goal);
        }
        let mut is_waiting = board.marked(goals);
        while let Some(cell) = changed.pop_front() {
            is_waiting[cell] = false;
            for way in (0..4).filter(|&way| sides[cell][way] != 0) {
                let from = board.next[cell][way];
                let goals = reach[cell][way];
                if sides[from][way] != 0 && goals & !reach[from][way] != 0 {
                    for side in bits(sides[from][way]) {
                        reach[from][side] |= goals;
                    }
                    if !is_waiting[from] {
                        is_waiting[from] = true;
                        changed.push_back(from);
                    }
                }
            }
        }
        for cell in board.cells() {
            let goals = reach[cell].iter().fold(0, |all, side| all | side);
            table[usize::from(cell) * words + word] = goals;
        }
    }
    table
}

/// Kuhn's search for a path that gives one more box a goal.
fn augment(
    table: &[u64],
    cell: Cell,
    owners: &mut [Cell],
    free: &mut [u64],
    untried: &mut [u64],
) -> bool {
    let reach = &table[usize::from(cell) * free.len()..][..free.len()];
    if let Some(word) = (0..free.len()).find(|&word| reach[word] & free[word] != 0) {
        let bit = (reach[word] & free[word]).trailing_zeros() as usize;
        free[word] ^= 1 << bit;
        owners[64 * word + bit] = cell;
        return true;
    }
    while let Some(word) = (0..free.len()).find(|&word| reach[word] & untried[word] != 0) {
        let bit = (reach[word] & untried[word]).trailing_zeros() as usize;
        untried[word] ^= 1 << bit;
        if augment(table, owners[64 * word + bit], owners, free, untried) {
            owners[64 * word + bit] = cell;
            return true;
        }
    }
    false
}

impl Matcher {
    pub(crate) fn new(board: &Board) -> Self {
        let words = board.goals.len().div_ceil(64);
        Self {
            words,
            tables: FxHashMap::default(),
            owners: vec![0; 64 * words],
            free: vec![0; words],
            untried: vec![0; words],
        }
    }

    pub(crate) fn bytes(&self, board: &Board) -> usize {
        self.tables.len() * (128 + 8 * self.words * board.next.0.len() + 2 * board.goals.len())
    }

    /// A box that is left without a goal, if there must be one.
    pub(crate) fn stranded(
        &mut self,
        board: &Board,
        frozen: &[Cell],
        boxes: &[Cell],
    ) -> Option<Cell> {
        if !self.tables.contains_key(frozen) {
            if self.bytes(board) > MOST_BYTES {
                self.tables.clear();
            }
            self.tables
                .insert(frozen.into(), table(board, frozen, self.words));
        }
        let table = &self.tables[frozen];
        self.free.fill(u64::MAX);
        boxes.iter().copied().find(|&cell| {
            self.untried.fill(u64::MAX);
            !augment(
                table,
                cell,
                &mut self.owners,
                &mut self.free,
                &mut self.untried,
            )
        })
    }
}

/// The fewest pushes in all if each box had the floor to itself, by the Hungarian method.
pub(crate) struct Assignment {
    /// For each cell, the pushes to each goal.
    costs: Vec<u16>,
    /// No assignment of goals within reach takes more.
    most_pushes: u32,
    potentials: [Vec<i32>; 2],
    owners: Vec<usize>,
    slack: Vec<(i32, usize)>,
    is_used: Vec<bool>,
}

impl Assignment {
    pub(crate) fn new(board: &Board) -> Self {
        let sides = board.sides(&board.blocked(&[]));
        let count = board.goals.len();
        let mut costs = vec![FAR; count * board.next.0.len()];
        for (index, &goal) in board.goals.iter().enumerate() {
            let Map(pushes) = board.pushes_to(&[goal], &sides);
            for (cell, sides) in pushes.iter().enumerate() {
                costs[cell * count + index] = sides.iter().copied().fold(FAR, u16::min);
            }
        }
        Self::of(costs, count)
    }

    fn of(costs: Vec<u16>, count: usize) -> Self {
        let longest = costs.iter().filter(|&&cost| cost != FAR).max();
        Self {
            most_pushes: count as u32 * u32::from(*longest.unwrap_or(&0)),
            costs,
            potentials: [vec![0; count], vec![0; count + 1]],
            owners: vec![0; count + 1],
            slack: vec![(0, 0); count],
            is_used: vec![false; count + 1],
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        2 * self.costs.len()
    }

    /// `None` if the boxes cannot each have a goal.
    pub(crate) fn pushes(&mut self, boxes: &[Cell]) -> Option<u32> {
        const NOBODY: usize = usize::MAX;
        let count = boxes.len();
        let [of_box, of_goal] = &mut self.potentials;
        let row = |index: usize| &self.costs[usize::from(boxes[index]) * count..][..count];
        of_goal.fill(0);
        self.owners.fill(NOBODY);
        for index in 0..count {
            // The last column stands for the box that is being placed.
            let mut goal = count;
            self.owners[count] = index;
            of_box[index] = 0;
            self.slack.fill((i32::MAX, 0));
            self.is_used.fill(false);
            while self.owners[goal] != NOBODY {
                let owner = self.owners[goal];
                let mut best = (i32::MAX, true, 0);
                self.is_used[goal] = true;
                for (other, (slack, &cost)) in self
                    .slack
                    .iter_mut()
                    .zip(row(owner))
                    .enumerate()
                    .filter(|(other, _)| !self.is_used[*other])
                {
                    *slack = (*slack).min((i32::from(cost) - of_box[owner] - of_goal[other], goal));
                    best = best.min((slack.0, self.owners[other] != NOBODY, other));
                }
                of_box[index] += best.0;
                for other in 0..count {
                    if self.is_used[other] {
                        of_box[self.owners[other]] += best.0;
                        of_goal[other] -= best.0;
                    } else {
                        self.slack[other].0 -= best.0;
                    }
                }
                goal = best.2;
            }
            while goal != count {
                let before = self.slack[goal].1;
                self.owners[goal] = self.owners[before];
                goal = before;
            }
        }
        let cost = |goal: usize| u32::from(row(self.owners[goal])[goal]);
        let total = (0..count).map(cost).sum();
        // A goal out of reach only costs `FAR`, which a vast level's real pushes may outweigh.
        (total <= self.most_pushes).then_some(total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pushes(costs: [u16; 9]) -> Option<u32> {
        Assignment::of(costs.into(), 3).pushes(&[0, 1, 2])
    }

    #[test]
    fn boxes_that_can_each_have_a_goal_have_a_bound_however_far_those_are() {
        const LONG: u16 = 30_000;
        let bound = pushes([0, LONG, FAR, FAR, 0, LONG, LONG, FAR, FAR]);
        assert!(bound.is_some_and(|bound| bound <= 3 * u32::from(LONG)));
        assert_eq!(pushes([0, 5, FAR, FAR, 0, 5, 5, FAR, FAR]), Some(15));
        assert_eq!(pushes([0, 5, 5, 1, FAR, FAR, 5, FAR, FAR]), None);
    }
}
