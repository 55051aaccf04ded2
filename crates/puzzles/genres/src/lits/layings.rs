//! The ways in which a region's tetromino can lie, and what players see in them.

use tokeru_core::message;
use tokeru_pencil::model::Lit;
use tokeru_pencil::{Grid, Model, Regions, Rule, Tier};

/// In a larger region, nobody goes through the ways one by one.
const MOST_CELLS: usize = 48;

const NO_BLOCK_MADE: Rule = Rule::new("no-block-made", Tier::Insight, || {
    message!("lits-no-block-made")
});
const TOUCHING: Rule = Rule::new("touching", Tier::Insight, || message!("lits-touching"));

/// Every way to lay L, I, T and S. Each is the rows and columns of its other cells, counted from
/// its first cell in reading order.
#[rustfmt::skip]
const LAYINGS: [&[[(isize, isize); 3]]; 4] = [
    &[
        [(1, 0), (2, 0), (2, 1)], [(1, 0), (2, -1), (2, 0)], [(0, 1), (1, 0), (2, 0)],
        [(0, 1), (1, 1), (2, 1)], [(0, 1), (0, 2), (1, 0)], [(0, 1), (0, 2), (1, 2)],
        [(1, 0), (1, 1), (1, 2)], [(1, -2), (1, -1), (1, 0)],
    ],
    &[[(0, 1), (0, 2), (0, 3)], [(1, 0), (2, 0), (3, 0)]],
    &[
        [(0, 1), (0, 2), (1, 1)], [(1, -1), (1, 0), (1, 1)],
        [(1, 0), (1, 1), (2, 0)], [(1, -1), (1, 0), (2, 0)],
    ],
    &[
        [(0, 1), (1, 1), (1, 2)], [(0, 1), (1, -1), (1, 0)],
        [(1, 0), (1, 1), (2, 1)], [(1, -1), (1, 0), (2, -1)],
    ],
];

/// A tetromino on the board.
#[derive(Clone, Copy)]
pub struct Piece {
    /// 0 to 3 for L, I, T and S.
    pub shape: usize,
    pub cells: [usize; 4],
}

impl Piece {
    /// Those that begin at a cell, and have only cells that are free.
    pub fn all_from(grid: Grid, first: usize, is_free: impl Fn(usize) -> bool) -> Vec<Self> {
        let free = |(down, right)| grid.offset(first, down, right).filter(|&at| is_free(at));
        let mut found = Vec::new();
        for (shape, layings) in LAYINGS.into_iter().enumerate() {
            for laying in layings {
                if let [Some(second), Some(third), Some(fourth)] = laying.map(free) {
                    let cells = [first, second, third, fourth];
                    found.push(Self { shape, cells });
                }
            }
        }
        found
    }

    /// The other cells that share a side with it, some of them twice.
    pub fn beside(self, grid: Grid) -> impl Iterator<Item = usize> {
        let around = self
            .cells
            .into_iter()
            .flat_map(move |at| grid.neighbours(at));
        around.filter(move |cell| !self.cells.contains(cell))
    }

    /// The blocks of 2 × 2 cells that it has a part of, some of them twice.
    pub fn squares(self, grid: Grid) -> impl Iterator<Item = [usize; 4]> {
        let square = move |cell: usize, (down, right)| {
            let opposite = grid.offset(cell, down, right)?;
            let across = cell.wrapping_add_signed(right);
            Some([cell, across, opposite.wrapping_add_signed(-right), opposite])
        };
        self.cells.into_iter().flat_map(move |cell| {
            let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
            corners.filter_map(move |corner| square(cell, corner))
        })
    }
}

/// A piece, and the literal that says that its region has it.
pub type Laying = (Piece, Lit);

/// A variable for each piece that a region could have.
pub fn of_region(model: &mut Model, regions: &Regions, region: &[usize]) -> Vec<Laying> {
    let grid = model.grid();
    let from = |&first: &usize| Piece::all_from(grid, first, |at| !regions.parts([first, at]));
    let pieces = region.iter().flat_map(from);
    pieces.map(|piece| (piece, model.variable())).collect()
}

/// A shaded cell rules out the layings that miss it, and a cell that all the remaining ones cover
/// is shaded. The search needs only the second, and only for cells that many cover.
pub fn cover(model: &mut Model, layings: &[Laying], region: &[usize], shaded: &[Lit]) {
    if region.len() > MOST_CELLS {
        return;
    }
    let is_thorough = model.is_plain();
    for &cell in region {
        let missing = layings.iter().filter(|own| !own.0.cells.contains(&cell));
        let mut clause = Vec::from_iter(missing.map(|own| own.1));
        if is_thorough {
            for &laying in &clause {
                model.clause(&[!laying, !shaded[cell]]);
            }
        }
        if is_thorough || 4 * clause.len() <= 3 * layings.len() {
            clause.push(shaded[cell]);
            model.clause(&clause);
        }
    }
}

/// Rules out layings by what lies around their region.
pub fn surround(model: &mut Model, regions: &Regions, layings: &[Vec<Laying>], shaded: &[Lit]) {
    let grid = model.grid();
    for (region, own) in regions.all().iter().zip(layings) {
        if region.len() > MOST_CELLS || layings.len() == 1 {
            continue;
        }
        let is_outside = |&cell: &usize| regions.parts([region[0], cell]);
        model.rule(&NO_BLOCK_MADE, region.iter().copied());
        for &(piece, laying) in own {
            for gap in gaps(grid, piece, is_outside) {
                let unshaded = gap.iter().map(|&cell| !shaded[cell]);
                model.clause(&Vec::from_iter(unshaded.chain([!laying])));
            }
        }
        model.rule(&TOUCHING, region.iter().copied());
        for &(piece, laying) in own {
            let beside = piece.beside(grid).filter(is_outside);
            let contacts = beside.map(|cell| shaded[cell]);
            model.clause(&Vec::from_iter(contacts.chain([!laying])));
        }
    }
}

/// Each set of cells outside a piece's region that would make a block of 2 × 2 with it.
fn gaps(grid: Grid, piece: Piece, is_outside: impl Fn(&usize) -> bool) -> Vec<Vec<usize>> {
    let mut gaps = Vec::new();
    for mut square in piece.squares(grid) {
        square.sort_unstable();
        let rest = square.into_iter().filter(|at| !piece.cells.contains(at));
        if rest.clone().all(|cell| is_outside(&cell)) {
            gaps.push(Vec::from_iter(rest));
        }
    }
    gaps.sort_unstable();
    gaps.dedup();
    gaps
}
