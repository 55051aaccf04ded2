//! The pair whose line is in each cell, as a binary code that the line carries along.

use tokeru_pencil::model::Lit;
use tokeru_pencil::{Grid, Model};

/// The code of each pair, and the literals of each cell's code. An empty cell may have any code.
#[derive(Clone, Default)]
pub struct Colours {
    /// By pair.
    pub codes: Vec<usize>,
    /// The length of a code.
    pub bits: usize,
    literals: Vec<Lit>,
}

impl Colours {
    /// Gives codes to two pairs or more, and makes the cells of a line agree.
    pub fn new(model: &mut Model, pairs: &[[usize; 2]], lines: &[Lit]) -> Self {
        let grid = model.grid();
        let bits = pairs.len().next_power_of_two().ilog2() as usize;
        let mut codes = vec![0; pairs.len()];
        let mut all = Vec::from_iter(0..pairs.len());
        halve(grid, pairs, &mut all, 1, &mut codes);
        let mut given = vec![None; grid.cells()];
        for (&[one, other], &code) in pairs.iter().zip(&codes) {
            given[one] = Some(code);
            given[other] = Some(code);
        }
        let mut literals = Vec::with_capacity(grid.cells() * bits);
        for code in given {
            literals.extend((0..bits).map(|bit| match code {
                Some(code) => Lit::TRUE.is(code >> bit & 1 == 1),
                None => model.variable(),
            }));
        }
        let colours = Self {
            codes,
            bits,
            literals,
        };
        for (edge, &line) in lines.iter().enumerate() {
            let [one, other] = grid.ends(edge).map(|cell| colours.of(cell));
            for (&one, &other) in one.iter().zip(other) {
                model.implies(&[line, one], other);
                model.implies(&[line, other], one);
            }
        }
        colours
    }

    /// The literals of a cell's code, from the lowest bit.
    #[inline]
    pub fn of(&self, cell: usize) -> &[Lit] {
        &self.literals[cell * self.bits..][..self.bits]
    }
}

/// Sets a bit in the codes of half of a group, and the higher bits within each half. Pairs that lie
/// near each other share many bits, so that a clause about one bit speaks for a part of the board.
fn halve(grid: Grid, pairs: &[[usize; 2]], group: &mut [usize], bit: usize, codes: &mut [usize]) {
    if group.len() < 2 {
        return;
    }
    let middle = |pair: usize| {
        let [one, other] = pairs[pair].map(|cell| grid.at(cell));
        [one.0 + other.0, one.1 + other.1]
    };
    let extent = |axis: usize| {
        let places = group.iter().map(|&pair| middle(pair)[axis]);
        places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
    };
    let axis = usize::from(extent(1) >= extent(0));
    group.sort_by_key(|&pair| middle(pair)[axis]);
    let (near, far) = group.split_at_mut(group.len() / 2);
    for &pair in far.iter() {
        codes[pair] |= bit;
    }
    halve(grid, pairs, near, bit << 1, codes);
    halve(grid, pairs, far, bit << 1, codes);
}
