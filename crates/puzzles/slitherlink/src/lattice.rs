//! The engines' view of a board: dots, edges and cells in one array of half-cell steps.
//!
//! ```text
//!   + - + - +       A neighbour is always 1 or `stride` away. Around the board lies a margin of
//!   | c | c |       crosses and outside cells, wide enough for any local rule, so no step needs
//!   + - + - +       a test for the border. Rows share their side margins.
//! ```

use crate::{Cell, Dot, Drawing, Edge, Mark, Slitherlink};
use std::ops::Not;

/// The value of an edge or a cell that is not decided.
pub(crate) const OPEN: u8 = 0;
/// The value of a cross, or of a cell outside the loop.
pub(crate) const OFF: u8 = 1;
/// The value of a line, or of a cell inside the loop.
pub(crate) const ON: u8 = 2;

/// The site of a cell without a clue.
pub(crate) const NO_CLUE: u8 = 5;
/// The site of a horizontal edge. A cell's site is its clue, or `NO_CLUE`.
pub(crate) const HORIZONTAL: u8 = 6;
/// The site of a vertical edge.
pub(crate) const VERTICAL: u8 = 7;

const MARGIN: usize = 4;

/// The claim that an edge is a line or a cross, or that a cell is inside or outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Lit(pub u32);

impl Lit {
    #[inline]
    pub(crate) fn new(at: usize, on: bool) -> Self {
        Self(2 * at as u32 + u32::from(on))
    }

    #[inline]
    pub(crate) fn at(self) -> usize {
        (self.0 / 2) as usize
    }

    #[inline]
    pub(crate) fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    /// `ON` or `OFF`.
    #[inline]
    pub(crate) fn value(self) -> u8 {
        1 + (self.0 % 2) as u8
    }
}

impl Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub width: usize,
    pub height: usize,
    pub stride: usize,
    /// `OPEN`, `OFF` or `ON` for edges and cells; `OFF` for dots.
    pub value: Vec<u8>,
    /// What stands at each place. Dots and the margin read as cells without a clue.
    pub site: Vec<u8>,
}

impl Lattice {
    /// The number of places in the lattice of a board.
    pub(crate) fn places(width: usize, height: usize) -> usize {
        (2 * width + 2 + MARGIN) * (2 * height + 2 + 2 * MARGIN)
    }

    pub(crate) fn new(puzzle: &Slitherlink) -> Self {
        let width = puzzle.width;
        let height = puzzle.height;
        let stride = 2 * width + 2 + MARGIN;
        let places = Self::places(width, height);
        let mut lattice = Self {
            width,
            height,
            stride,
            value: vec![OFF; places],
            site: vec![NO_CLUE; places],
        };
        for row in 0..=height {
            let start = lattice.dot(row, 0);
            let values = &mut lattice.value[start..][..2 * width];
            let sites = &mut lattice.site[start..][..2 * width];
            for pair in values.chunks_exact_mut(2) {
                pair.copy_from_slice(&[OFF, OPEN]);
            }
            for pair in sites.chunks_exact_mut(2) {
                pair.copy_from_slice(&[NO_CLUE, HORIZONTAL]);
            }
        }
        for (row, clues) in puzzle.clues.chunks(width).enumerate() {
            let start = lattice.cell(row, 0) - 1;
            lattice.value[start..=start + 2 * width].fill(OPEN);
            lattice.site[start..=start + 2 * width].fill(VERTICAL);
            for (pair, clue) in lattice.site[start..].chunks_exact_mut(2).zip(clues) {
                pair[1] = clue.unwrap_or(NO_CLUE);
            }
        }
        lattice
    }

    #[inline]
    pub(crate) fn dot(&self, row: usize, column: usize) -> usize {
        (2 * row + MARGIN) * self.stride + 2 * column + MARGIN
    }

    #[inline]
    pub(crate) fn cell(&self, row: usize, column: usize) -> usize {
        self.dot(row, column) + self.stride + 1
    }

    pub(crate) fn edge(&self, edge: Edge) -> usize {
        match edge {
            Edge::Horizontal(Dot { row, column }) => self.dot(row, column) + 1,
            Edge::Vertical(Dot { row, column }) => self.dot(row, column) + self.stride,
        }
    }

    /// The places of the board's cells, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let first = self.cell(0, 0);
        let stride = self.stride;
        let width = self.width;
        (0..self.height)
            .flat_map(move |row| (0..width).map(move |column| first + 2 * (row * stride + column)))
    }

    /// The four neighbours of a place: above, left, right, below.
    #[inline]
    pub(crate) fn around(&self, at: usize) -> [usize; 4] {
        [at - self.stride, at - 1, at + 1, at + self.stride]
    }

    #[inline]
    pub(crate) fn is_edge(&self, at: usize) -> bool {
        self.site[at] >= HORIZONTAL
    }

    /// The steps from an edge to its dots, and to its cells.
    #[inline]
    pub(crate) fn steps(&self, edge: usize) -> (usize, usize) {
        if self.site[edge] == HORIZONTAL {
            (1, self.stride)
        } else {
            (self.stride, 1)
        }
    }

    #[inline]
    pub(crate) fn holds(&self, lit: Lit) -> bool {
        self.value[lit.at()] == lit.value()
    }

    /// The literal that holds at a decided place.
    #[inline]
    pub(crate) fn lit(&self, at: usize) -> Lit {
        Lit::new(at, self.value[at] == ON)
    }

    /// The values of the four edges around a dot or a cell, two bits each, in the order of
    /// `around`.
    #[inline(always)]
    pub(crate) fn surround(&self, at: usize) -> u8 {
        let near = &self.value[at - self.stride..=at + self.stride];
        near[0]
            | near[self.stride - 1] << 2
            | near[self.stride + 1] << 4
            | near[2 * self.stride] << 6
    }

    /// The dot at a place, or the dot above and to the left of it.
    pub(crate) fn dot_at(&self, at: usize) -> Dot {
        let at = at - self.dot(0, 0);
        Dot {
            row: at / self.stride / 2,
            column: at % self.stride / 2,
        }
    }

    pub(crate) fn cell_at(&self, at: usize) -> Cell {
        let Dot { row, column } = self.dot_at(at);
        Cell { row, column }
    }

    pub(crate) fn edge_at(&self, at: usize) -> Edge {
        if self.site[at] == HORIZONTAL {
            Edge::Horizontal(self.dot_at(at))
        } else {
            Edge::Vertical(self.dot_at(at))
        }
    }

    /// The edges that are decided.
    pub(crate) fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::blank(self.width, self.height);
        for edge in drawing.edges() {
            let value = self.value[self.edge(edge)];
            drawing.set(edge, (value != OPEN).then(|| Mark::of(value == ON)));
        }
        drawing
    }

    /// For each cell of the board, whether it is inside.
    pub(crate) fn inside(&self) -> Vec<bool> {
        let mut inside = Vec::with_capacity(self.width * self.height);
        for row in 0..self.height {
            inside.extend(
                self.value[self.cell(row, 0)..][..2 * self.width]
                    .chunks_exact(2)
                    .map(|pair| pair[0] == ON),
            );
        }
        inside
    }
}

/// What the four edges around a site allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Forced {
    Nothing,
    /// Every open edge is a cross.
    Crosses,
    /// Every open edge is a line.
    Lines,
    Conflict,
}

/// The row of [`FORCED`] for dots. Clues have their own number, and `NO_CLUE` forces nothing.
pub(crate) const DOT: u8 = 6;

/// What follows at a site, by its clue and its `surround`.
pub(crate) static FORCED: [[Forced; 256]; 8] = {
    let mut table = [[Forced::Nothing; 256]; 8];
    let mut code = 0;
    while code < 8 * 256 {
        let site = (code / 256) as u32;
        let edges = (code % 256) as u8;
        let least = (edges & 0xaa).count_ones();
        let most = 4 - (edges & 0x55).count_ones();
        // One bit for each number of lines that the site allows and the edges can still reach.
        let allowed: u32 = if site == DOT as u32 { 0b101 } else { 1 << site };
        let possible = allowed & ((2 << most) - 1) & !((1 << least) - 1);
        table[code / 256][code % 256] = match possible {
            _ if site == NO_CLUE as u32 => Forced::Nothing,
            0 => Forced::Conflict,
            _ if least == most => Forced::Nothing,
            _ if possible == 1 << least => Forced::Crosses,
            _ if possible == 1 << most => Forced::Lines,
            _ => Forced::Nothing,
        };
        code += 1;
    }
    table
};
