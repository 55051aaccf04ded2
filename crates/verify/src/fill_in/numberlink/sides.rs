//! The lemma `sides`: on which side of each line the numbers lie.
//!
//! A point is a corner of cells. Its side for a pair is whether the pair's line is crossed an odd
//! number of times on the way straight up from the point. A border is one of the four segments
//! around a cell, and has the number `4 * cell + direction`.

use super::board::Board;
use crate::formula::{Formula, Known, Lit, Rule};
use std::cmp::Reverse;
use std::rc::Rc;

/// Only so many pairs have sides: those whose numbers are furthest apart.
const MOST_PAIRS: usize = 64;

/// The row and the column of the cell at whose top left corner a point is, or would be.
pub type Point = [usize; 2];

/// The variables of the sides mean what they should. A witness is a pair, by its place in `pairs`,
/// and some borders. Its line crosses those an odd number of times where the sides say even, or the
/// other way round.
#[derive(Clone)]
pub struct Sides {
    /// The puzzle.
    pub board: Rc<Board>,
    /// The codes of the pairs that have sides.
    pub pairs: Vec<usize>,
    /// For each cell, the sides of its top left corner, if those have variables.
    pub variables: Rc<[Vec<Lit>]>,
}

/// No two lines share a cell. A witness is some borders, which more lines must cross than the cells
/// of those borders have room for.
pub struct Gaps(pub Sides);

pub(super) fn state(board: Rc<Board>, formula: &mut Formula) {
    let mut pairs = Vec::from_iter(0..board.pairs.len());
    pairs.sort_by_key(|&pair| {
        let [one, other] = board.pairs[pair].map(|cell| board.at(cell));
        Reverse(one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])))
    });
    pairs.truncate(MOST_PAIRS);
    let mut variables = vec![Vec::new(); board.grid.area()];
    for cell in pairs.iter().flat_map(|&pair| board.pairs[pair]) {
        if !board.at(cell).contains(&0) {
            variables[cell].resize_with(pairs.len(), || formula.variable());
        }
    }
    let sides = Sides {
        board,
        pairs,
        variables: variables.into(),
    };
    for pair in 0..sides.pairs.len() {
        for other in 0..pair {
            sides.forbid_crossing(pair, other, formula);
        }
    }
    formula.rule(sides.clone());
    formula.rule(Gaps(sides));
}

fn value(known: &Known, lit: Lit) -> Option<bool> {
    (known.is_true(lit) || known.is_false(lit)).then_some(known.is_true(lit))
}

fn is_odd<T>(items: impl Iterator<Item = T>) -> bool {
    items.count() % 2 == 1
}

impl Sides {
    /// The points of a pair's two numbers.
    fn ends(&self, pair: usize) -> [Point; 2] {
        self.board.pairs[self.pairs[pair]].map(|cell| self.board.at(cell))
    }

    /// The side of a point, if it has a variable or is on the rim.
    pub fn side(&self, [row, column]: Point, pair: usize) -> Option<Lit> {
        let grid = self.board.grid;
        if row == 0 || column == 0 || column == grid.width {
            Some(Lit::FALSE)
        } else if row == grid.height {
            let to_the_left = self.ends(pair).into_iter().filter(|end| end[1] < column);
            Some(Lit::TRUE.is(is_odd(to_the_left)))
        } else {
            self.variables[row * grid.width + column].get(pair).copied()
        }
    }

    /// The two points of a border, the upper or left one first.
    pub fn corners(&self, border: usize) -> [Point; 2] {
        let [row, column] = self.board.at(border / 4);
        let offsets = [
            [[0, 0], [0, 1]],
            [[0, 1], [1, 1]],
            [[1, 0], [1, 1]],
            [[0, 0], [1, 0]],
        ];
        offsets[border % 4].map(|[down, right]| [row + down, column + right])
    }

    /// Whether a border's points are on different sides if the pair's line does not cross it. That
    /// is so if it is level, with just one of the pair's numbers straight above it.
    pub fn is_shaded(&self, border: usize, pair: usize) -> bool {
        let [[row, column], [other_row, _]] = self.corners(border);
        let is_above = |end: &Point| end[1] == column && end[0] < row;
        row == other_row && is_odd(self.ends(pair).into_iter().filter(is_above))
    }

    /// Of the sides that two pairs' numbers have for each other's lines, an odd number are true
    /// exactly if the numbers alternate, column by column and from the bottom up.
    fn forbid_crossing(&self, pair: usize, other: usize, formula: &mut Formula) {
        let order = |[row, column]: Point| (column, Reverse(row));
        let mut alternate = false;
        for own in self.ends(pair) {
            for end in self.ends(other) {
                alternate ^= order(end) < order(own);
            }
        }
        let own = self.ends(pair).map(|end| self.side(end, other));
        let others = self.ends(other).map(|end| self.side(end, pair));
        let sides = Vec::from_iter(own.into_iter().chain(others).flatten());
        for wrong in (0..16_u32).filter(|values| (values.count_ones() % 2 == 1) != alternate) {
            formula.clause(&[0, 1, 2, 3].map(|at| sides[at].is(wrong >> at & 1 == 0)));
        }
    }

    /// Whether a pair's line crosses a border, if the lines and the codes tell.
    fn crosses(&self, known: &Known, border: usize, pair: usize) -> Option<bool> {
        let cell = border / 4;
        let Some(next) = self.board.step(cell, border % 4) else {
            return Some(false);
        };
        let line = self.board.arms[cell][border % 4];
        let [one, other] = [cell, next].map(|cell| {
            let bits = self.board.codes[cell].iter().enumerate();
            bits.map(|(bit, lit)| lit.is(self.pairs[pair] >> bit & 1 == 1))
        });
        let mut bits = one.clone().chain(other.clone());
        if known.is_false(line) || bits.any(|bit| known.is_false(bit)) {
            return Some(false);
        }
        let has_code = [one, other].map(|mut code| code.all(|bit| known.is_true(bit)));
        (known.is_true(line) && has_code.contains(&true)).then_some(true)
    }

    /// The points at which an odd number of the borders meet, if those are all on the board.
    fn tips(&self, borders: &[usize]) -> Option<Vec<Point>> {
        let area = self.board.grid.area();
        if borders.iter().any(|border| border / 4 >= area) {
            return None;
        }
        let mut points = Vec::from_iter(borders.iter().flat_map(|&border| self.corners(border)));
        points.sort_unstable();
        let odd = points
            .chunk_by(Point::eq)
            .filter(|same| same.len() % 2 == 1);
        Some(odd.map(|same| same[0]).collect())
    }

    /// Whether a pair's line crosses some borders an odd number of times, if the sides of their
    /// tips tell.
    fn parity(
        &self,
        known: &Known,
        borders: &[usize],
        tips: &[Point],
        pair: usize,
    ) -> Option<bool> {
        let mut differ = false;
        for &tip in tips {
            differ ^= value(known, self.side(tip, pair)?)?;
        }
        Some(
            differ
                ^ is_odd(
                    borders
                        .iter()
                        .filter(|&&border| self.is_shaded(border, pair)),
                ),
        )
    }

    fn disagree(&self, known: &Known, pair: usize, borders: &[usize]) -> Option<bool> {
        let mut disagree = self.parity(known, borders, &self.tips(borders)?, pair)?;
        for &border in borders {
            disagree ^= self.crosses(known, border, pair)?;
        }
        Some(disagree)
    }
}

impl Rule for Sides {
    fn holds(&self, values: &Known) -> bool {
        self.variables.iter().enumerate().all(|(cell, sides)| {
            sides.iter().enumerate().all(|(pair, &side)| {
                let above = self.board.grid.ray(cell, -1, 0);
                let left_borders = above.map(|cell| 4 * cell + super::LEFT);
                let is_crossed = |&border: &usize| self.crosses(values, border, pair) == Some(true);
                values.is_true(side) == is_odd(left_borders.filter(is_crossed))
            })
        })
    }

    fn is_broken(&self, known: &Known, witness: &[usize]) -> bool {
        let Some((&pair, borders)) = witness.split_first() else {
            return false;
        };
        pair < self.pairs.len() && self.disagree(known, pair, borders) == Some(true)
    }
}

impl Rule for Gaps {
    /// The clauses already keep the lines apart.
    fn holds(&self, _: &Known) -> bool {
        true
    }

    fn is_broken(&self, known: &Known, borders: &[usize]) -> bool {
        let Self(sides) = self;
        let Some(tips) = sides.tips(borders) else {
            return false;
        };
        let mut cells = Vec::from_iter(borders.iter().map(|border| border / 4));
        cells.sort_unstable();
        cells.dedup();
        let numbers = Vec::from_iter(cells.iter().filter_map(|&cell| sides.board.pair_at[cell]));
        let must_pass = |&pair: &usize| {
            !numbers.contains(&sides.pairs[pair])
                && sides.parity(known, borders, &tips, pair) == Some(true)
        };
        (0..sides.pairs.len()).filter(must_pass).count() > cells.len() - numbers.len()
    }
}
