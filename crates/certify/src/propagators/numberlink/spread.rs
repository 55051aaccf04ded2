//! The cells and the borders of a board, over which the sides spread.

use super::lattice::{first_side, point, shaded};
use crate::propagators::lit;
use tokeru_curves::{Edge, Spread, Witnesses};
use tokeru_verify::fill_in::numberlink::{DOWN, RIGHT, Sides};

fn edge(sides: &Sides, cell: usize, direction: usize) -> Option<Edge> {
    let next = sides.board.step(cell, direction)?;
    let border = 4 * cell + direction;
    Some(Edge {
        line: lit(sides.board.arms[cell][direction]),
        cells: [cell as u32, next as u32],
        points: sides.corners(border).map(|at| point(sides, at) as u32),
        border: border as u32,
        chords: shaded(sides, border),
    })
}

pub fn propagator(sides: &Sides, witnesses: Witnesses) -> Spread {
    let codes = &sides.board.codes;
    let mut spread = Spread::new(&sides.pairs, codes[0].len(), Some(witnesses));
    for (cell, code) in codes.iter().enumerate() {
        let code = Vec::from_iter(code.iter().copied().map(lit));
        spread.add_cell(&code, first_side(sides, cell));
    }
    for cell in 0..codes.len() {
        for edge in [RIGHT, DOWN]
            .into_iter()
            .filter_map(|direction| edge(sides, cell, direction))
        {
            spread.add_edge(edge);
        }
    }
    spread
}
