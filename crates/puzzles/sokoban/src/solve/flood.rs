//! Where the player can walk.

use super::board::{Board, Cell, Map, Push, four};
use crate::Step;

/// The connected areas of free cells.
pub(crate) struct Areas {
    /// Each cell's area, from 1; 0 if it is blocked.
    pub of: Map<u16>,
    /// The first cell of each.
    pub firsts: Vec<Cell>,
    /// For each cell that starts a stretch, an earlier such cell of its area, or itself.
    links: Map<Cell>,
}

impl Areas {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            of: board.map(0),
            firsts: Vec::new(),
            links: board.map(0),
        }
    }

    /// Labels the areas, and returns the first cell of one cell's, which stands for them all.
    pub(crate) fn first(&mut self, board: &Board, blocked: &Map<bool>, cell: Cell) -> Cell {
        self.label(board, blocked);
        self.firsts[usize::from(self.of[cell]) - 1]
    }

    /// One pass joins each cell to those on its left and above it, and a second numbers the areas.
    pub(crate) fn label(&mut self, board: &Board, blocked: &Map<bool>) {
        let count = board.next.0.len();
        let of = &mut self.of.0[..count];
        let links = &mut self.links.0[..count];
        let blocked = &blocked.0[..count];
        let mut last = 0;
        let root = |links: &[Cell], mut cell: Cell| {
            while links[usize::from(cell)] != cell {
                cell = links[usize::from(cell)];
            }
            cell
        };
        for (cell, &[left, _, up, _]) in board.next.0.iter().enumerate().skip(1) {
            let left = if left == 0 { 0 } else { last };
            let up = of[usize::from(up)];
            let known = if left == 0 { up } else { left };
            last = if blocked[cell] {
                0
            } else if known == 0 {
                cell as Cell
            } else {
                known
            };
            if (last != 0) & (up != 0) & (up != last) {
                let a = root(links, up);
                let b = root(links, last);
                links[usize::from(a.max(b))] = a.min(b);
                last = a.min(b);
            }
            of[cell] = last;
            links[cell] = last;
        }
        self.firsts.clear();
        for cell in 1..count {
            of[cell] = of[usize::from(links[cell])];
            if usize::from(links[cell]) == cell {
                self.firsts.push(cell as Cell);
                of[cell] = self.firsts.len() as u16;
            }
        }
    }
}

const FREE: u8 = 0;
const REACHED: u8 = 2;

/// The cells that the player can walk to.
pub(crate) struct Flood {
    /// `FREE`, 1 if blocked, or `REACHED`.
    states: Map<u8>,
    queue: Vec<Cell>,
    count: usize,
    /// The steps to each.
    pub distance: Map<u16>,
}

impl Flood {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            states: board.map(FREE),
            queue: vec![0; board.next.0.len() + 1],
            count: 0,
            distance: board.map(0),
        }
    }

    /// Floods from a cell.
    pub(crate) fn measure(&mut self, board: &Board, blocked: &Map<bool>, from: Cell) {
        let states = &mut self.states.0[..];
        let queue = &mut self.queue[..];
        let distance = &mut self.distance;
        let mut done = 0;
        let mut count = 1;
        for (state, &is_blocked) in states.iter_mut().zip(&blocked.0) {
            *state = is_blocked.into();
        }
        queue[0] = from;
        states[usize::from(from)] = REACHED;
        distance[from] = 0;
        while done < count {
            let cell = queue[done];
            let near = board.next[queue[done]];
            let before = four(near, |near| states[usize::from(near)]);
            let further = distance[cell] + 1;
            // There is no branch on whether a neighbour is new, which could not be predicted. An
            // old one's stores go to the wall's cell instead.
            for (near, state) in near.into_iter().zip(before) {
                let new = near * u16::from(state == FREE);
                states[usize::from(new)] = 1 + u8::from(state == FREE);
                queue[count] = near;
                distance[new] = further;
                count += usize::from(state == FREE);
            }
            done += 1;
        }
        self.count = count;
    }

    #[inline(always)]
    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.states[cell] == REACHED
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.queue[..self.count]
    }
}

impl Board {
    /// The pushes among some legal steps from the start.
    pub(super) fn pushes(&self, steps: &[Step]) -> Vec<Push> {
        let mut player = self.start[0];
        let mut has_box = self.marked(&self.start[1..]);
        let mut pushes = Vec::new();
        for &step in steps {
            player = self.next[player][step as usize];
            if std::mem::take(&mut has_box[player]) {
                has_box[self.next[player][step as usize]] = true;
                pushes.push((player, step as usize));
            }
        }
        pushes
    }

    /// The steps of some pushes from the start, with the shortest walk before each.
    pub(crate) fn steps(&self, pushes: &[Push]) -> Vec<Step> {
        let mut player = self.start[0];
        let mut blocked = self.blocked(&self.start[1..]);
        let mut steps = Vec::new();
        let mut walk = Flood::new(self);
        for &(from, direction) in pushes {
            walk.measure(self, &blocked, self.next[from][direction ^ 1]);
            while let Some(way) = (0..4).find(|&way| {
                walk.has(self.next[player][way])
                    && walk.distance[self.next[player][way]] < walk.distance[player]
            }) {
                player = self.next[player][way];
                steps.push(Step::ALL[way]);
            }
            steps.push(Step::ALL[direction]);
            blocked[from] = false;
            blocked[self.next[from][direction]] = true;
            player = from;
        }
        steps
    }
}
