//! The biconnected blocks of the player's area (Hopcroft and Tarjan). With a box on a cell, the
//! player can walk from one side of it to another exactly if those two edges are in one block. So
//! one pass serves for every place of one box, and a box can be taken any distance in one move.

use super::board::{Board, Cell, Map, Push, bits, four};

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// Its number in the depth-first search, from 1, and the last number beneath it.
    entered: u16,
    left: u16,
    /// The block of the edge from its parent, named by the block's first cell below its top.
    block: Cell,
    parent: Cell,
}

pub(crate) struct Blocks {
    vertices: Map<Vertex>,
    /// The cells of the area.
    pub cells: Vec<Cell>,
}

impl Blocks {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            vertices: board.map(Vertex::default()),
            cells: Vec::new(),
        }
    }

    pub(crate) fn analyse(&mut self, board: &Board, blocked: &Map<bool>, root: Cell) {
        for cell in self.cells.drain(..) {
            self.vertices[cell] = Vertex::default();
        }
        self.visit(board, blocked, root, 0);
        for &cell in &self.cells[1..] {
            if self.vertices[cell].block == 0 {
                self.vertices[cell].block = self.vertices[self.vertices[cell].parent].block;
            }
        }
    }

    /// Returns the lowest number that the cell's subtree has an edge to.
    fn visit(&mut self, board: &Board, blocked: &Map<bool>, cell: Cell, parent: Cell) -> u16 {
        self.cells.push(cell);
        let entered = self.cells.len() as u16;
        let mut lowest = entered;
        self.vertices[cell] = Vertex {
            entered,
            left: 0,
            block: 0,
            parent,
        };
        for near in board.next[cell] {
            let seen = self.vertices[near].entered;
            lowest = lowest.min(seen.wrapping_sub(1).saturating_add(1));
            if (seen == 0) & !blocked[near] {
                let below = self.visit(board, blocked, near, cell);
                self.vertices[near].block = if below >= entered { near } else { 0 };
                lowest = lowest.min(below);
            }
        }
        self.vertices[cell].left = self.cells.len() as u16;
        lowest
    }

    #[inline(always)]
    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.vertices[cell].entered != 0
    }

    /// The block of the edge on each side of a cell; 0 if there is none.
    #[inline(always)]
    fn edges(&self, board: &Board, cell: Cell) -> [Cell; 4] {
        let own = self.vertices[cell];
        four(four(board.next[cell], |near| self.vertices[near]), |near| {
            if near.entered.wrapping_sub(1) < own.entered {
                own.block
            } else {
                near.block
            }
        })
    }

    /// For each side of a cell, the sides that are joined to it without that cell; none if the side
    /// is blocked.
    #[inline(always)]
    pub(crate) fn sides(&self, board: &Board, cell: Cell) -> [u8; 4] {
        let edges = self.edges(board, cell);
        four(edges, |block| {
            (0..4)
                .map(|side| u8::from((edges[side] == block) & (block != 0)) << side)
                .sum()
        })
    }

    /// The side of a cell by which another cell of the area is reached without it.
    pub(crate) fn side_towards(&self, board: &Board, cell: Cell, other: Cell) -> usize {
        let edges = self.edges(board, cell);
        let own = self.vertices[cell].block;
        let number = self.vertices[other].entered;
        let holds = |block: Cell| {
            block != own
                && (self.vertices[block].entered..=self.vertices[block].left).contains(&number)
        };
        edges
            .iter()
            .position(|&block| holds(block))
            .or_else(|| edges.iter().position(|&block| block == own))
            .unwrap_or(0)
    }

    /// With a box on a cell: the parts into which it cuts the area, and the cells of the part on
    /// one side.
    #[inline]
    pub(crate) fn cut(&self, board: &Board, cell: Cell, side: usize) -> (u16, u16) {
        let edges = self.edges(board, cell);
        let own = self.vertices[cell].block;
        let size = |block: Cell| self.vertices[block].left + 1 - self.vertices[block].entered;
        let mut parts = u16::from(own != 0);
        let mut rest = self.cells.len() as u16 - 1;
        for (near, block) in board.next[cell].into_iter().zip(edges) {
            if near == block && block != own && block != 0 {
                parts += 1;
                rest -= size(block);
            }
        }
        let room = if edges[side] == own {
            rest
        } else {
            size(edges[side])
        };
        (parts, room)
    }
}

/// A place that one box can be taken to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop {
    pub cell: Cell,
    /// The side that the player is then on.
    pub side: u8,
    /// All the sides that it can walk round to.
    pub sides: u8,
    pub pushes: u16,
    before: u16,
}

/// Finds every place that one box can be taken to while the others stay.
pub(crate) struct Carrier {
    pub blocks: Blocks,
    seen: Map<u8>,
    /// By the fewest pushes; the first is where it is.
    pub stops: Vec<Stop>,
}

impl Carrier {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            blocks: Blocks::new(board),
            seen: board.map(0),
            stops: Vec::new(),
        }
    }

    /// The player must be able to reach the box, whose own cell is not in `blocked`. It is pushed
    /// only to live cells.
    pub(crate) fn carry<const PULLS: bool>(
        &mut self,
        board: &Board,
        blocked: &Map<bool>,
        player: Cell,
        from: Cell,
    ) {
        for stop in self.stops.drain(..) {
            self.seen[stop.cell] = 0;
        }
        self.blocks.analyse(board, blocked, player);
        self.arrive(
            board,
            from,
            self.blocks.side_towards(board, from, player),
            0,
            0,
        );
        let mut done = 0;
        while let Some(&Stop {
            cell,
            sides,
            pushes,
            ..
        }) = self.stops.get(done)
        {
            for side in bits(sides) {
                let to = board.next[cell][if PULLS { side } else { side ^ 1 }];
                let is_open = if PULLS {
                    !blocked[board.next[to][side]]
                } else {
                    !blocked[to] & (board.live[to] >> side & 1 == 1)
                };
                if is_open & (self.seen[to] >> side & 1 == 0) {
                    self.arrive(board, to, side, pushes + 1, done);
                }
            }
            done += 1;
        }
    }

    #[inline(always)]
    fn arrive(&mut self, board: &Board, cell: Cell, side: usize, pushes: u16, before: usize) {
        let sides = self.blocks.sides(board, cell)[side];
        self.seen[cell] |= sides;
        self.stops.push(Stop {
            cell,
            side: side as u8,
            sides,
            pushes,
            before: before as u16,
        });
    }

    /// The pushes to the stop on this cell with the player able to be on this side.
    pub(crate) fn path(&self, cell: Cell, side: usize) -> Vec<Push> {
        let last = self
            .stops
            .iter()
            .find(|stop| stop.cell == cell && stop.sides >> side & 1 == 1)
            .expect("the box can be taken there");
        let stops = std::iter::successors(Some(last), |stop| {
            Some(&self.stops[usize::from(stop.before)])
        })
        .take(last.pushes.into());
        let mut path: Vec<Push> = stops
            .map(|stop| {
                (
                    self.stops[usize::from(stop.before)].cell,
                    usize::from(stop.side) ^ 1,
                )
            })
            .collect();
        path.reverse();
        path
    }
}
