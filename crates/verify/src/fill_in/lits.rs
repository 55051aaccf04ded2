//! LITS: each region has one shaded tetromino, and two of one shape share no side. The shading is
//! connected, and has no block of two by two.

use super::connected::Connected;
use super::marks;
use crate::Refusal;
use crate::formula::{Formula, Lit};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// The row and the column of each cell.
type Tetromino = [(isize, isize); 4];

/// L, I, T and S.
const SHAPES: [Tetromino; 4] = [
    [(0, 0), (1, 0), (2, 0), (2, 1)],
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(0, 0), (0, 1), (0, 2), (1, 1)],
    [(0, 1), (0, 2), (1, 0), (1, 1)],
];

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["regions"], formula)?;
    let regions = grid.regions(puzzle, "regions")?;
    let region_of = grid.numbers(puzzle, "regions")?;
    let shaded = Vec::from_iter((0..grid.area()).map(|_| formula.unknown()));
    let forms = SHAPES.map(forms);
    // For each cell and shape, the placings that cover the cell.
    let mut covers = vec![<[Vec<Lit>; 4]>::default(); grid.area()];
    // For each cell and shape, whether the cell is part of such a tetromino.
    let mut is_part = vec![[Lit::FALSE; 4]; grid.area()];
    for region in &regions {
        formula.make_room(400 * region.len())?;
        let mut placings = Vec::new();
        for &first in region {
            for (shape, forms) in forms.iter().enumerate() {
                for form in forms {
                    let cells = form.map(|(down, right)| grid.step(first, down, right));
                    let is_inside = |cell: usize| region_of[cell] == region_of[first];
                    if cells.iter().all(|cell| cell.is_some_and(is_inside)) {
                        let placing = formula.variable();
                        placings.push(placing);
                        for cell in cells.into_iter().flatten() {
                            covers[cell][shape].push(placing);
                        }
                    }
                }
            }
        }
        formula.exactly_one(&placings);
        for &cell in region {
            is_part[cell] = covers[cell].each_ref().map(|own| formula.any(own));
            let is_covered = formula.any(&is_part[cell]);
            formula.same(shaded[cell], is_covered);
        }
    }
    let mut contacts = BTreeMap::<[usize; 2], Vec<Lit>>::new();
    for [one, other] in grid.pairs() {
        if region_of[one] != region_of[other] {
            for (own, next) in is_part[one].into_iter().zip(is_part[other]) {
                formula.clause(&[!own, !next]);
            }
            let mut ends = [region_of[one], region_of[other]];
            ends.sort_unstable();
            let contact = formula.all(&[shaded[one], shaded[other]]);
            contacts.entry(ends).or_default().push(contact);
        }
    }
    // Each tetromino is in one piece, so the shading is exactly if their contacts join all regions.
    let mut graph = Connected::new(vec![Lit::TRUE; regions.len()]);
    for ([one, other], own) in contacts {
        graph.join(one, other, formula.any(&own));
    }
    formula.rule(graph);
    for cell in 0..grid.area() {
        if let Some(far) = grid.step(cell, 1, 1) {
            formula.clause(&[cell, cell + 1, far - 1, far].map(|cell| !shaded[cell]));
        }
    }
    Ok(())
}

/// Each turn and reflection of a shape, with its first cell at the origin.
fn forms(mut shape: Tetromino) -> BTreeSet<Tetromino> {
    let mut forms = BTreeSet::new();
    for _ in 0..4 {
        shape = shape.map(|(row, column)| (column, -row));
        for mut form in [shape, shape.map(|(row, column)| (row, -column))] {
            form.sort_unstable();
            let (top, left) = form[0];
            forms.insert(form.map(|(row, column)| (row - top, column - left)));
        }
    }
    forms
}
