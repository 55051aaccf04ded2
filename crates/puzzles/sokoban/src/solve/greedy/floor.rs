//! A board as sets of squares, on which all boxes are looked at together.

use super::bits::{Bit, Bits};
use crate::solve::board::{Board, Cell, Map};

/// Where a board's cells lie among the bits.
pub(super) struct Grid {
    pub stride: u32,
    pub bit_of: Map<Bit>,
    pub cell_of: Vec<Cell>,
}

impl Grid {
    pub(super) fn new(board: &Board) -> Self {
        let squares = &board.squares.0[1..];
        let columns = squares.iter().map(|square| square.1);
        let left = columns.clone().min().unwrap_or(0);
        let stride = columns.max().unwrap_or(0) - left + 2;
        let mut bit_of = board.map(0);
        let mut cell_of = Vec::new();
        for (cell, &(row, column)) in board.cells().zip(squares) {
            let bit = (row - squares[0].0) * stride + column - left;
            bit_of[cell] = bit as Bit;
            cell_of.resize(bit, 0);
            cell_of.push(cell);
        }
        Self {
            stride: stride as u32,
            bit_of,
            cell_of,
        }
    }

    pub(super) fn set<const W: usize>(&self, cells: impl IntoIterator<Item = Cell>) -> Bits<W> {
        Bits::of(cells.into_iter().map(|cell| self.bit_of[cell]))
    }
}

/// Ways are left, right, up and down, so `way ^ 1` is the opposite of `way`.
#[derive(Clone, Copy)]
pub(super) struct Floor<const W: usize> {
    pub stride: u32,
    pub squares: Bits<W>,
}

impl<const W: usize> Floor<W> {
    #[inline(always)]
    pub(super) fn moved(&self, set: Bits<W>, way: usize) -> Bits<W> {
        match way {
            0 => set.earlier(1),
            1 => set.later(1),
            2 => set.earlier(self.stride),
            _ => set.later(self.stride),
        }
    }

    /// The squares whose neighbour in a way is in a set.
    #[inline(always)]
    pub(super) fn facing(&self, set: Bits<W>, way: usize) -> Bits<W> {
        self.moved(set, way ^ 1)
    }

    #[inline(always)]
    pub(super) fn step(&self, bit: Bit, way: usize) -> Bit {
        let stride = self.stride as i16;
        bit.wrapping_add_signed([-1, 1, -stride, stride][way % 4])
    }

    #[inline(always)]
    pub(super) fn around(&self, set: Bits<W>) -> Bits<W> {
        set.earlier(1) | set.later(1) | set.earlier(self.stride) | set.later(self.stride)
    }

    /// The open squares that are joined to the seeds, which are open.
    #[inline(always)]
    pub(super) fn flood(&self, open: Bits<W>, seeds: Bits<W>) -> Bits<W> {
        let mut reach = seeds;
        loop {
            let before = reach;
            reach = reach | (reach.earlier(self.stride) | reach.later(self.stride)) & open;
            reach = reach | (reach.earlier(1) | reach.later(1)) & open;
            reach = reach.run_on(open);
            if !(reach - before).any() {
                return reach;
            }
        }
    }

    /// The connected parts of a set.
    #[inline(always)]
    pub(super) fn parts(&self, mut set: Bits<W>) -> impl Iterator<Item = Bits<W>> {
        std::iter::from_fn(move || {
            let part = self.flood(set, Bits::only(set.first()?));
            set = set - part;
            Some(part)
        })
    }
}
