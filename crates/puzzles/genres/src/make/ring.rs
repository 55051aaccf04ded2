//! Random loops, shaped by annealing.
//!
//! A move flips the four edges of a block of 2 × 2 cells. If the loop runs through the block in one
//! piece and touches it nowhere else, the result is one loop again.

use tokeru_core::{Limit, Rng};
use tokeru_pencil::Direction::{self, Down, Left, Right, Up};
use tokeru_pencil::lines::ways;
use tokeru_pencil::make::Workshop;
use tokeru_pencil::{Grid, Solution};

/// The chance of putting up with each point of loss, at the start and the end of annealing.
const HOT: f64 = 0.75;
const COLD: f64 = 0.35;
/// The moves tried for each block, in a new loop and in a part that is stirred.
const SWEEPS: usize = 150;
const SWEEPS_A_STIR: usize = 12;
/// The times that the loop is stirred at its flaws before it is given up.
const MOST_MENDS: usize = 6;

/// What a genre wants of its loop.
pub trait Taste {
    /// How good a cell is. That may depend on the lines of the cell and of its neighbours.
    fn worth(&self, ring: &Ring, cell: usize) -> i32;

    /// Whether a cell makes the loop useless.
    fn is_flawed(&self, _ring: &Ring, _cell: usize) -> bool {
        false
    }
}

/// One loop through some cells of a grid.
#[derive(Clone)]
pub struct Ring {
    pub grid: Grid,
    /// For each cell, a bit for each direction in which a line leaves it.
    ways: Vec<u8>,
}

fn bit(way: Direction) -> u8 {
    1 << way as u8
}

impl Ring {
    /// A loop without a flaw, on a grid of at least 2 × 2 cells, unless none came about.
    pub fn random(shop: &mut Workshop, taste: &impl Taste) -> Result<Option<Self>, Limit> {
        let grid = shop.order.grid;
        let mut ring = Self {
            grid,
            ways: vec![0; grid.cells()],
        };
        let blocks = Vec::from_iter(grid.squares());
        ring.flip(blocks[blocks.len() / 2]);
        // The loop needs time to reach the rim.
        let sweeps = SWEEPS + 4 * grid.width.max(grid.height);
        for sweep in 0..sweeps {
            shop.spend(blocks.len() as u64 / 4 + 1)?;
            ring.sweep(&mut shop.rng, taste, &blocks, heat(sweep, sweeps));
        }
        for _ in 0..MOST_MENDS {
            shop.spend(grid.cells() as u64)?;
            if ring.mend(&mut shop.rng, taste) {
                return Ok(Some(ring));
            }
        }
        Ok(None)
    }

    /// The loop of a solution.
    pub fn of(grid: Grid, solution: &Solution) -> Self {
        let bits = |cell| ways(grid, solution, cell).into_iter().map(bit).sum();
        Self {
            grid,
            ways: (0..grid.cells()).map(bits).collect(),
        }
    }

    /// Whether the loop passes a cell.
    pub fn passes(&self, cell: usize) -> bool {
        self.ways[cell] != 0
    }

    /// Whether a line leaves a cell in a direction.
    pub fn leaves(&self, cell: usize, way: Direction) -> bool {
        self.ways[cell] & bit(way) != 0
    }

    /// Whether the loop goes straight through a cell.
    pub fn is_straight(&self, cell: usize) -> bool {
        [bit(Up) | bit(Down), bit(Left) | bit(Right)].contains(&self.ways[cell])
    }

    /// Anneals the part of the loop around a cell anew.
    pub fn stir(&mut self, rng: &mut Rng, taste: &impl Taste, near: usize) {
        let grid = self.grid;
        let mut blocks = Vec::new();
        for down in -2..2 {
            for right in -2..2 {
                let first = grid.offset(near, down, right);
                if let Some((first, last)) = first.zip(grid.offset(near, down + 1, right + 1)) {
                    blocks.push([first, first + 1, last - 1, last]);
                }
            }
        }
        for sweep in 0..SWEEPS_A_STIR {
            self.sweep(rng, taste, &blocks, heat(sweep, SWEEPS_A_STIR));
        }
    }

    /// Stirs the loop at its flaws. Returns whether none is left.
    pub fn mend(&mut self, rng: &mut Rng, taste: &impl Taste) -> bool {
        for cell in 0..self.grid.cells() {
            for _ in 0..MOST_MENDS {
                if !taste.is_flawed(self, cell) {
                    break;
                }
                self.stir(rng, taste, cell);
            }
        }
        !(0..self.grid.cells()).any(|cell| taste.is_flawed(self, cell))
    }

    fn sweep(&mut self, rng: &mut Rng, taste: &impl Taste, blocks: &[[usize; 4]], heat: f64) {
        for _ in 0..blocks.len() {
            let block = blocks[rng.below(blocks.len())];
            if !self.may_flip(block) {
                continue;
            }
            let before = self.worth_around(taste, block);
            self.flip(block);
            let loss = before - self.worth_around(taste, block);
            if !(0..loss).all(|_| rng.chance(heat)) {
                self.flip(block);
            }
        }
    }

    fn may_flip(&self, block: [usize; 4]) -> bool {
        let [first, .., last] = block;
        let sides = [(first, Right), (first, Down), (last, Left), (last, Up)];
        let lines = sides.iter().filter(|side| self.leaves(side.0, side.1));
        let passed = block.iter().filter(|&&cell| self.passes(cell)).count();
        passed > 1 && passed == lines.count() + 1
    }

    fn flip(&mut self, block: [usize; 4]) {
        let corners = [[Right, Down], [Left, Down], [Right, Up], [Left, Up]];
        for (cell, [across, upright]) in block.into_iter().zip(corners) {
            self.ways[cell] ^= bit(across) | bit(upright);
        }
    }

    /// The worth of a block's cells and of their neighbours.
    fn worth_around(&self, taste: &impl Taste, block: [usize; 4]) -> i32 {
        let outward = [[Left, Up], [Right, Up], [Left, Down], [Right, Down]];
        let mut worth = 0;
        for (cell, ways) in block.into_iter().zip(outward) {
            worth += taste.worth(self, cell);
            for next in ways.into_iter().filter_map(|way| self.grid.step(cell, way)) {
                worth += taste.worth(self, next);
            }
        }
        worth
    }
}

fn heat(sweep: usize, sweeps: usize) -> f64 {
    HOT + (COLD - HOT) * sweep as f64 / sweeps as f64
}
