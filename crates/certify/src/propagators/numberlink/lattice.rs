//! The verifier's sides for all pairs at once, with the whole rim as one point.

use crate::propagators::lit;
use tokeru_curves::{Pairs, RIM};
use tokeru_sat::Lit;
use tokeru_verify::fill_in::numberlink::{Point, Sides};
use tokeru_verify::formula;

/// The pairs that pass a test.
pub fn pairs_with(sides: &Sides, test: impl Fn(usize) -> bool) -> Pairs {
    let pairs = (0..sides.pairs.len()).filter(|&pair| test(pair));
    pairs.map(|pair| 1 << pair).sum()
}

/// The number of a point.
pub fn point(sides: &Sides, [row, column]: Point) -> usize {
    let grid = sides.board.grid;
    let is_inner = (1..grid.height).contains(&row) && (1..grid.width).contains(&column);
    if is_inner {
        row * grid.width + column
    } else {
        RIM
    }
}

/// The pairs for which a border's points are on different sides unless their line crosses it. The
/// sides of the rim are taken into this, so that they can all count as false.
pub fn shaded(sides: &Sides, border: usize) -> Pairs {
    let [one, other] = sides.corners(border);
    pairs_with(sides, |pair| {
        let is_true = |point| sides.side(point, pair) == Some(formula::Lit::TRUE);
        sides.is_shaded(border, pair) ^ is_true(one) ^ is_true(other)
    })
}

/// The first variable of the point at a cell. Those for the other pairs follow it.
pub fn first_side(sides: &Sides, cell: usize) -> Option<Lit> {
    sides.variables[cell].first().copied().map(lit)
}
