//! Innies and outies, or the rule of 45.
//!
//! Some whole houses have a known total. Once the cages within them are taken away, that leaves a
//! sum for the cells that stick in. Taking away a cage that crosses their border leaves its cells
//! that stick out instead, which count against the sum.

use super::cages::{self, is_out_of_budget};
use super::fields::{CAGES, SUMS};
use super::houses::Houses;
use super::sieve::Sieve;
use std::collections::{BTreeSet, HashSet};
use tokeru_core::message;
use tokeru_pencil::model::Digits;
use tokeru_pencil::{Board, Model, Rule, Tier};

const INNIES: Rule = Rule::new("innies", Tier::Insight, || message!("variant-innies"));

/// The most rows or columns that are added up.
const MOST_LINES: usize = 8;

/// The most cells of an equation: if they are like a cage, if all are added, and otherwise.
const MOST_IN_A_HOUSE: usize = 5;
const MOST_ADDED: usize = 4;
const MOST_MIXED: usize = 3;

/// The digits of some cells, less those of some others, come to a total.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Equation {
    added: Vec<usize>,
    taken: Vec<usize>,
    total: i32,
}

/// How a cage with a sum lies across an area.
#[derive(Clone, Copy)]
struct Overlap<'a> {
    cells: &'a [usize],
    sum: i32,
    inside: usize,
}

/// The areas whose totals players use: runs of rows or columns, boxes, and neighbouring boxes.
fn areas(board: &Board, houses: &Houses) -> Vec<Vec<usize>> {
    let grid = board.grid();
    let side = grid.width;
    let mut areas = Vec::from_iter((0..houses.all.len()).map(|house| vec![house]));
    let house_of_box = |cell| houses.boxes.of(cell).map(|own| 2 * side + own);
    let mut pairs = BTreeSet::new();
    for edge in 0..grid.edges() {
        if let [Some(one), Some(other)] = grid.ends(edge).map(house_of_box)
            && one != other
        {
            pairs.insert([one.min(other), one.max(other)]);
        }
    }
    areas.extend(pairs.into_iter().map(Vec::from));
    for count in 2..=MOST_LINES.min(side - 1) {
        for first in (0..=side - count).flat_map(|row| [row, side + row]) {
            areas.push(Vec::from_iter(first..first + count));
        }
    }
    areas
}

/// The equation of an area, when the cages that `is_taken` picks are taken away from it.
/// `None` if it is far too long.
fn equation(
    is_inside: &[bool],
    uncaged: &[usize],
    crossing: &[Overlap],
    total: i32,
    is_taken: fn(&Overlap) -> bool,
) -> Option<Equation> {
    let left = |cage: &Overlap| {
        let outside = cage.cells.len() - cage.inside;
        if is_taken(cage) { outside } else { cage.inside }
    };
    if uncaged.len() + crossing.iter().map(left).sum::<usize>() > MOST_IN_A_HOUSE {
        return None;
    }
    let mut equation = Equation {
        added: uncaged.to_vec(),
        taken: Vec::new(),
        total,
    };
    for cage in crossing {
        let cells = cage.cells.iter().copied();
        if is_taken(cage) {
            equation.total -= cage.sum;
            equation
                .taken
                .extend(cells.filter(|&cell| !is_inside[cell]));
        } else {
            equation.added.extend(cells.filter(|&cell| is_inside[cell]));
        }
    }
    if equation.added.is_empty() {
        std::mem::swap(&mut equation.added, &mut equation.taken);
        equation.total = -equation.total;
    }
    equation.added.sort_unstable();
    equation.taken.sort_unstable();
    Some(equation)
}

/// An area's equations: of its innies, of its outies, and of the fewest of both.
fn equations(board: &Board, area: &[usize]) -> [Option<Equation>; 3] {
    let grid = board.grid();
    let cages = board.regions(&CAGES);
    let sums = board.clues(&SUMS);
    let mut is_inside = vec![false; grid.cells()];
    let mut inside = vec![0; sums.len()];
    let mut uncaged = Vec::new();
    for &cell in area {
        is_inside[cell] = true;
        match cages.of(cell).filter(|&cage| sums[cage].is_some()) {
            Some(cage) => inside[cage] += 1,
            None => uncaged.push(cell),
        }
    }
    let mut total = (area.len() * (grid.width + 1) / 2) as i32;
    let mut crossing = Vec::new();
    for (cage, sum) in board.given(&SUMS).filter(|&(cage, _)| inside[cage] > 0) {
        let overlap = Overlap {
            cells: &cages.all()[cage],
            sum: sum as i32,
            inside: inside[cage],
        };
        if overlap.inside == overlap.cells.len() {
            total -= overlap.sum;
        } else {
            crossing.push(overlap);
        }
    }
    let choices: [fn(&Overlap) -> bool; 3] = [
        |_| false,
        |_| true,
        |cage| 2 * cage.inside > cage.cells.len(),
    ];
    choices.map(|is_taken| equation(&is_inside, &uncaged, &crossing, total, is_taken))
}

impl Equation {
    /// Whether it is a sum of digits that share a house, and so differ.
    fn is_like_a_cage(&self, houses: &Houses) -> bool {
        let is_sum = self.taken.is_empty() && !self.added.is_empty();
        is_sum && houses.holding(&self.added).next().is_some()
    }

    /// Whether it says something, and has few enough cells to be of use.
    fn is_useful(&self, houses: &Houses, side: usize) -> bool {
        match self.added.len() + self.taken.len() {
            0 => self.total != 0,
            cells if self.is_like_a_cage(houses) => cells < side,
            cells if self.taken.is_empty() => cells <= MOST_ADDED,
            cells => cells <= MOST_MIXED,
        }
    }

    /// The total of a sum. One below 0 is as impossible as 0.
    fn sum(&self) -> u32 {
        u32::try_from(self.total).unwrap_or(0)
    }

    fn state(&self, model: &mut Model, digits: &Digits, houses: &Houses) {
        if !self.is_like_a_cage(houses) {
            let cells = [&self.added[..], &self.taken[..]].concat();
            let step = |sum: i32, position: usize, digit: u32| {
                let sign = if position < self.added.len() { 1 } else { -1 };
                Some(sum + sign * digit as i32)
            };
            return model.automaton(digits, &cells, 0, step, |sum| sum == self.total);
        }
        if model.is_plain() {
            model.distinct_sum(digits, &self.added, self.sum());
        } else {
            cages::distinct_sum(model, digits, houses, &self.added, self.sum());
        }
    }
}

/// The useful equations of a board, each with the houses of the smallest area that gives it.
pub(super) struct Innies(Vec<(Equation, Vec<usize>)>);

impl Innies {
    pub fn of(board: &Board, houses: &Houses) -> Self {
        let mut found = Vec::new();
        if board.is_empty(&SUMS) {
            return Self(found);
        }
        let side = board.grid().width;
        let mut known = HashSet::new();
        let mut cells = Vec::new();
        for area in areas(board, houses) {
            cells.clear();
            cells.extend(area.iter().flat_map(|&house| &houses.all[house].cells));
            for equation in equations(board, &cells).into_iter().flatten() {
                if equation.is_useful(houses, side) && known.insert(equation.clone()) {
                    found.push((equation, area.clone()));
                }
            }
        }
        Self(found)
    }

    /// Gives a sieve the equations that are like cages.
    pub fn add_to(&self, sieve: &mut Sieve, houses: &Houses) {
        for (equation, _) in &self.0 {
            if equation.is_like_a_cage(houses) {
                sieve.add_sum(houses, &equation.added, equation.sum());
            }
        }
    }

    pub fn state(&self, model: &mut Model, digits: &Digits, houses: &Houses) {
        for (equation, area) in &self.0 {
            if is_out_of_budget(model) {
                return;
            }
            let inside = area.iter().flat_map(|&house| &houses.all[house].cells);
            let own = equation.added.iter().chain(&equation.taken);
            let outside = own.filter(|&own| !inside.clone().any(|cell| cell == own));
            model.rule(&INNIES, inside.clone().chain(outside).copied());
            equation.state(model, digits, houses);
        }
    }
}
