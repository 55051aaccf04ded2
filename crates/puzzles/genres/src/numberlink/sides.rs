//! On which side of each line each number lies.
//!
//! These variables describe a solution's shape without its details, so a clause that is learned
//! about them rules out many ways of drawing it. They also let the search see that two lines would
//! have to cross, long before they meet.

use super::colours::Colours;
use super::gaps;
use super::lattice::Lattice;
use std::cmp::Reverse;
use tokeru_curves::{Edge, Pairs, RIM, Spread, has};
use tokeru_pencil::model::Lit;
use tokeru_pencil::{Clue, Direction, Model};

/// Adds the sides of as many pairs as a set can hold, those furthest apart first.
pub fn add(
    model: &mut Model,
    numbers: &[Clue],
    pairs: &[[usize; 2]],
    lines: &[Lit],
    colours: &Colours,
) {
    let grid = model.grid();
    let mut chosen = Vec::from_iter(0..pairs.len());
    chosen.sort_by_key(|&pair| Reverse(gaps::distance(grid, pairs[pair][0], pairs[pair][1])));
    chosen.truncate(Pairs::BITS as usize);
    chosen.sort_unstable();
    let mut lattice = Lattice::new(grid, chosen.iter().map(|&pair| pairs[pair]).collect());
    for cell in lattice.pairs.concat() {
        if lattice.point(cell) != RIM {
            let sides = Vec::from_iter(chosen.iter().map(|_| model.variable()));
            for &side in &sides {
                model.search().promote(side, 1.0);
            }
            lattice.first_sides[cell] = Some(sides[0]);
        }
    }
    forbid_crossings(model, &lattice);
    let codes = Vec::from_iter(chosen.iter().map(|&pair| colours.codes[pair]));
    add_spread(model, &lattice, lines, colours, &codes);
    gaps::add(model, &lattice, numbers);
}

/// Two closed curves cross an even number of times, and two lines never do. So the times that each
/// of two lines crosses the other's chord, and that the chords cross, add up to an even number. The
/// sides of a chord's ends tell whether a curve crosses it an odd number of times. This is van
/// Kampen's test for a drawing in the plane.
fn forbid_crossings(model: &mut Model, lattice: &Lattice) {
    for (pair, cells) in lattice.pairs.iter().enumerate() {
        let crossed = lattice.crossed_by_chord(pair);
        for (other, others) in lattice.pairs.iter().enumerate().skip(pair + 1) {
            // Where the chord runs over a number of the other pair, it counts as passing just above
            // and to the left of it, and so may part the number from its point.
            let parts = |&cell: &usize| {
                let down = lattice.chords_at(cell, Direction::Down);
                has(down ^ lattice.chords_at(cell, Direction::Left), pair)
            };
            let is_odd = has(crossed, other) ^ parts(&others[0]) ^ parts(&others[1]);
            let [first, second] = cells.map(|cell| lattice.side(cell, other));
            let [third, fourth] = others.map(|cell| lattice.side(cell, pair));
            require_parity(model, [first, second, third, fourth], is_odd);
        }
    }
}

fn require_parity(model: &mut Model, literals: [Lit; 4], is_odd: bool) {
    for wrong in (0..16).filter(|values: &Pairs| (values.count_ones() % 2 == 1) != is_odd) {
        let differs: [Lit; 4] = std::array::from_fn(|at| literals[at].is(!has(wrong, at)));
        model.clause(&differs);
    }
}

/// Ties the sides to the lines. The `codes` are those of the lattice's pairs.
fn add_spread(
    model: &mut Model,
    lattice: &Lattice,
    lines: &[Lit],
    colours: &Colours,
    codes: &[usize],
) {
    let mut spread = Spread::new(codes, colours.bits, None);
    for (cell, &first) in lattice.first_sides.iter().enumerate() {
        spread.add_cell(colours.of(cell), first);
    }
    for (index, &line) in lines.iter().enumerate() {
        spread.add_edge(Edge {
            line,
            cells: lattice.grid.ends(index).map(|cell| cell as u32),
            points: lattice.points_beside(index).map(|point| point as u32),
            border: index as u32,
            chords: lattice.chords[index],
        });
    }
    let watched = spread.watched();
    model.propagator(spread, watched);
}
