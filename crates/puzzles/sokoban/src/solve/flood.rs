//! Where the player can walk.

use super::board::{Board, Cell, Map, four};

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
        let (of, links, blocked, mut last) = (
            &mut self.of.0[..count],
            &mut self.links.0[..count],
            &blocked.0[..count],
            0,
        );
        let root = |links: &[Cell], mut cell: Cell| {
            while links[usize::from(cell)] != cell {
                cell = links[usize::from(cell)];
            }
            cell
        };
        for (cell, &[left, _, up, _]) in board.next.0.iter().enumerate().skip(1) {
            let (left, up) = (if left == 0 { 0 } else { last }, of[usize::from(up)]);
            let known = if left == 0 { up } else { left };
            last = if blocked[cell] {
                0
            } else if known == 0 {
                cell as Cell
            } else {
                known
            };
            if (last != 0) & (up != 0) & (up != last) {
                let (a, b) = (root(links, up), root(links, last));
                (links[usize::from(a.max(b))], last) = (a.min(b), a.min(b));
            }
            (of[cell], links[cell]) = (last, last);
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
        let (states, queue, distance, mut done, mut count) = (
            &mut self.states.0[..],
            &mut self.queue[..],
            &mut self.distance,
            0,
            1,
        );
        states
            .iter_mut()
            .zip(&blocked.0)
            .for_each(|(state, &is_blocked)| *state = is_blocked.into());
        (queue[0], states[usize::from(from)], distance[from]) = (from, REACHED, 0);
        while done < count {
            let (cell, near) = (queue[done], board.next[queue[done]]);
            let (before, further) = (
                four(near, |near| states[usize::from(near)]),
                distance[cell] + 1,
            );
            // There is no branch on whether a neighbour is new, which could not be predicted. An
            // old one's stores go to the wall's cell instead.
            for (near, state) in near.into_iter().zip(before) {
                let new = near * u16::from(state == FREE);
                (states[usize::from(new)], queue[count]) = (1 + u8::from(state == FREE), near);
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
