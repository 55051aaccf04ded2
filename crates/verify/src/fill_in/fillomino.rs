//! Fillomino: borders cut the grid into regions. A number is the size of its region, and the
//! regions on the two sides of a border differ in size.

use super::grid::Grid;
use super::piece::Piece;
use crate::Refusal;
use crate::formula::{Formula, Known, Lit, Rule};
use crate::record::{self, require};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// The label of a region that has several cells and no number. Any other has its size as its label.
pub const UNNUMBERED: usize = 0;

/// The regions on the two sides of a border differ in size.
pub struct Borders {
    /// For each cell, its neighbours, each with the literal that says that a border parts them.
    pub sides: Vec<Vec<(usize, Lit)>>,
    /// For each cell, the labels that its region may have, each with its literal.
    pub labels: Vec<BTreeMap<usize, Lit>>,
}

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["size", "givens", "progress"])?;
    let grid = Grid::of(puzzle)?;
    formula.make_room(64 * grid.area())?;
    let mut borders = Borders {
        sides: vec![Vec::new(); grid.area()],
        labels: vec![BTreeMap::new(); grid.area()],
    };
    let mut givens = vec![None; grid.area()];
    for (cell, word) in grid.words(puzzle, "givens")?.into_iter().enumerate() {
        if word == "." || word == "?" {
            borders.labels[cell].insert(UNNUMBERED, formula.variable());
            borders.labels[cell].insert(1, formula.variable());
        } else {
            let size = word.parse::<u32>().unwrap_or(0) as usize;
            require(size > 0, "givens")?;
            borders.labels[cell].insert(size, Lit::TRUE);
            givens[cell] = Some(size);
        }
        for next in grid.neighbours(cell).filter(|&next| next > cell) {
            let border = formula.unknown();
            borders.sides[cell].push((next, border));
            borders.sides[next].push((cell, border));
        }
    }
    borders.size_numbered_regions(formula, grid, &givens)?;
    for cell in 0..grid.area() {
        formula.make_room(64 * borders.labels[cell].len())?;
        borders.tie_labels(formula, cell);
        // No border ends at an inner corner, since it would have one region on both sides.
        if let Some(last) = grid.step(cell, 1, 1) {
            let corners = [cell, cell + 1, last, last - 1, cell];
            let meeting = [0, 1, 2, 3].map(|at| borders.between(corners[at], corners[at + 1]));
            for only in meeting {
                formula.clause(&meeting.map(|border| border.is(border != only)));
            }
        }
    }
    formula.rule(borders);
    Ok(())
}

impl Borders {
    /// Whether a cell's region has a label.
    pub fn has_label(&self, cell: usize, label: usize) -> Lit {
        *self.labels[cell].get(&label).unwrap_or(&Lit::FALSE)
    }

    /// Whether two cells are neighbours with a border between them.
    fn between(&self, one: usize, other: usize) -> Lit {
        let side = self.sides[one].iter().find(|side| side.0 == other);
        side.map_or(Lit::FALSE, |side| side.1)
    }

    /// The cells with a label above 1 form pieces of that size, each around a number.
    fn size_numbered_regions(
        &mut self,
        formula: &mut Formula,
        grid: Grid,
        givens: &[Option<usize>],
    ) -> Result<(), Refusal> {
        let mut pieces = Vec::new();
        let mut owners = vec![BTreeMap::<usize, Vec<Lit>>::new(); grid.area()];
        for (clue, &given) in givens.iter().enumerate() {
            // Equal numbers side by side are in one region, and the earliest stands for them.
            let is_repeated = |next: usize| next < clue && givens[next] == given;
            let size = match given {
                Some(size) if size > 1 && !grid.neighbours(clue).any(is_repeated) => size,
                _ => continue,
            };
            let may_hold = |cell: usize| givens[cell].is_none_or(|own| own == size);
            let piece = Piece::around(formula, grid, clue, size..=size, may_hold)?;
            for &cell in &piece.cells {
                let label = self.labels[cell].entry(size);
                label.or_insert_with(|| formula.variable());
                owners[cell].entry(size).or_default().push(piece.has(cell));
            }
            pieces.push((size, piece));
        }
        for (size, piece) in pieces {
            piece.state(formula, grid, |cell| self.has_label(cell, size))?;
        }
        for (cell, by_size) in owners.into_iter().enumerate() {
            for (size, mut owners) in by_size {
                owners.push(!self.has_label(cell, size));
                formula.clause(&owners);
            }
        }
        Ok(())
    }

    /// A cell has one label, which agrees with the borders around it.
    fn tie_labels(&self, formula: &mut Formula, cell: usize) {
        formula.exactly_one(&Vec::from_iter(self.labels[cell].values().copied()));
        let borders = Vec::from_iter(self.sides[cell].iter().map(|side| side.1));
        let is_single = formula.all(&borders);
        formula.same(is_single, self.has_label(cell, 1));
        for (&label, &here) in &self.labels[cell] {
            let mut is_shared = vec![!here];
            for &(next, border) in &self.sides[cell] {
                let there = self.has_label(next, label);
                formula.clause(&[!here, border, there]);
                if label != UNNUMBERED && cell < next {
                    formula.clause(&[!here, !there, !border]);
                }
                is_shared.push(there);
            }
            // A region of several cells holds a neighbour of each.
            if label != 1 {
                formula.clause(&is_shared);
            }
        }
    }

    /// The cells that are known to be in one region with a cell.
    fn joined(&self, known: &Known, cell: usize) -> BTreeSet<usize> {
        let mut joined = BTreeSet::from([cell]);
        let mut pending = vec![cell];
        while let Some(cell) = pending.pop() {
            for &(next, border) in &self.sides[cell] {
                if known.is_false(border) && joined.insert(next) {
                    pending.push(next);
                }
            }
        }
        joined
    }

    /// The size of a cell's region, if its label says it or if borders close it in.
    fn size(&self, known: &Known, cell: usize) -> Option<usize> {
        for (&label, &lit) in &self.labels[cell] {
            if label != UNNUMBERED && known.is_true(lit) {
                return Some(label);
            }
        }
        let joined = self.joined(known, cell);
        let mut sides = joined.iter().flat_map(|&cell| &self.sides[cell]);
        let is_closed =
            sides.all(|&(next, border)| known.is_true(border) || joined.contains(&next));
        is_closed.then_some(joined.len())
    }
}

impl Rule for Borders {
    fn holds(&self, values: &Known) -> bool {
        let mut sizes = vec![0; self.sides.len()];
        for cell in 0..sizes.len() {
            if sizes[cell] == 0 {
                let region = self.joined(values, cell);
                for &member in &region {
                    sizes[member] = region.len();
                }
            }
        }
        self.sides.iter().zip(&sizes).all(|(sides, &size)| {
            let mut parted = sides.iter().filter(|side| values.is_true(side.1));
            parted.all(|side| sizes[side.0] != size)
        })
    }

    /// The witness is the two cells of a border.
    fn is_broken(&self, known: &Known, witness: &[usize]) -> bool {
        let &[one, other] = witness else {
            return false;
        };
        if one >= self.sides.len() || !known.is_true(self.between(one, other)) {
            return false;
        }
        let size = self.size(known, one);
        let are_equal = size.is_some() && size == self.size(known, other);
        are_equal || self.joined(known, one).contains(&other)
    }
}
