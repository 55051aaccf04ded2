//! A cage as players see it: the short list of ways to fill it.

use std::collections::BTreeSet;
use tokeru_core::message;
use tokeru_pencil::model::{Conflict, Cost, Digits, Lit, Past, Propagator, Trail};
use tokeru_pencil::{Grid, Model, Rule, Tier};

const NEEDED: Rule = Rule::new("needed", Tier::Insight, || message!("kenken-needed"));

/// Nobody lists the fillings of a cage that has more ways than this to start with.
const MOST_TRIED: usize = 7_000;

/// The ways to fill a cage that pass a test, and repeat no digit in a row or a column. `None` if
/// there are too many to try.
pub(super) fn of(
    grid: Grid,
    cage: &[usize],
    holds: impl Fn(&[u32]) -> bool,
) -> Option<Vec<Vec<u32>>> {
    let tried = grid.width.checked_pow(cage.len() as u32);
    let tried = tried.filter(|&tried| tried <= MOST_TRIED)?;
    let places = Vec::from_iter(cage.iter().map(|&cell| grid.at(cell)));
    let share_a_line = |one: usize, other: usize| {
        places[one].0 == places[other].0 || places[one].1 == places[other].1
    };
    let mut fillings = Vec::new();
    let mut digits = vec![0; cage.len()];
    for mut code in 0..tried {
        for digit in &mut digits {
            *digit = (code % grid.width) as u32 + 1;
            code /= grid.width;
        }
        let repeats =
            |at| (0..at).any(|other| digits[other] == digits[at] && share_a_line(other, at));
        if holds(&digits) && !(1..cage.len()).any(repeats) {
            fillings.push(digits.clone());
        }
    }
    Some(fillings)
}

/// Whether all fillings have the same digits, in whatever order.
pub(super) fn are_one_combination(fillings: &[Vec<u32>]) -> bool {
    let mut combinations = fillings.to_vec();
    combinations.iter_mut().for_each(|own| own.sort_unstable());
    combinations.dedup();
    combinations.len() == 1
}

/// A digit that every filling has in one line is nowhere else in that line.
pub(super) fn state_needed_digits(
    model: &mut Model,
    digits: &Digits,
    cage: &[usize],
    fillings: &[Vec<u32>],
) {
    let grid = model.grid();
    let literals_of = |filling: &Vec<u32>| {
        let pairs = cage.iter().zip(filling);
        Vec::from_iter(pairs.map(|(&cell, &digit)| digits.is(cell, digit)))
    };
    let rows = BTreeSet::from_iter(cage.iter().map(|&cell| grid.at(cell).0));
    let columns = BTreeSet::from_iter(cage.iter().map(|&cell| grid.at(cell).1));
    let rows = rows.into_iter().map(|row| grid.row(row));
    for line in rows.chain(columns.into_iter().map(|column| grid.column(column))) {
        let inside = Vec::from_iter((0..cage.len()).filter(|&at| line.contains(&cage[at])));
        if inside.len() < 2 {
            continue;
        }
        let in_line = |filling: &Vec<u32>| inside.iter().map(|&at| 1 << filling[at]).sum::<u128>();
        let mut outside = Vec::new();
        for &cell in line.iter().filter(|cell| !cage.contains(cell)) {
            outside.extend((1..).zip(digits.of(cell).iter().copied()));
        }
        let needed = Needed {
            fillings: Vec::from_iter(fillings.iter().map(|own| (literals_of(own), in_line(own)))),
            outside,
        };
        model.rule(&NEEDED, cage.iter().copied());
        let watched = cage.iter().flat_map(|&cell| digits.of(cell));
        model.propagator(needed, watched.map(|&lit| !lit));
    }
}

struct Needed {
    /// The literals of each filling, and as bits the digits that it has in the line.
    fillings: Vec<(Vec<Lit>, u128)>,
    /// Each digit in each of the line's other cells.
    outside: Vec<(u32, Lit)>,
}

impl Propagator for Needed {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let mut needed = u128::MAX;
        for (literals, in_line) in &self.fillings {
            if !literals.iter().any(|&lit| trail.is_false(lit)) {
                needed &= in_line;
            }
            if needed == 0 {
                return Ok(());
            }
        }
        for &(digit, lit) in &self.outside {
            if needed >> digit & 1 == 1 {
                trail.imply(!lit, digit)?;
            }
        }
        Ok(())
    }

    /// Each filling without the digit has a literal that is false.
    fn explain(&mut self, _: Lit, digit: u32, past: Past, reason: &mut Vec<Lit>) {
        let start = reason.len();
        for (literals, in_line) in &self.fillings {
            let is_cited = literals.iter().any(|&lit| reason[start..].contains(&!lit));
            if in_line >> digit & 1 == 0 && !is_cited {
                let closed = literals.iter().filter(|&&lit| past.is_false(lit));
                let earliest = closed.min_by_key(|&&lit| past.trail().position(!lit));
                reason.extend(earliest.map(|&lit| !lit));
            }
        }
    }
}
