//! Naked and hidden pairs and triples, among cells whose digits differ.
//!
//! Both are one argument. Each of some items takes one option, and no option is taken twice. If k
//! items have only k options between them, those are closed to all other items. In a naked subset
//! the items are cells and the options digits, and in a hidden one it is the other way round.

use super::layers::Digits;
use super::state::Model;
use crate::rule::{Rule, Tier};
use tokeru_core::message;
use tokeru_sat::{Conflict, Cost, Lit, Propagator, Trail};

/// The options of an item are the bits of a `u32`.
const MOST_DIGITS: usize = 32;

const NAKED_PAIR: Rule = Rule::new("naked-pair", Tier::Insight, || message!("naked-pair"));
const HIDDEN_PAIR: Rule = Rule::new("hidden-pair", Tier::Insight, || message!("hidden-pair"));
const NAKED_TRIPLE: Rule = Rule::new("naked-triple", Tier::Insight, || message!("naked-triple"));
const HIDDEN_TRIPLE: Rule = Rule::new("hidden-triple", Tier::Insight, || message!("hidden-triple"));

impl Model {
    /// Adds to a plain model the pairs and triples among cells whose digits differ, as rules of
    /// their own. Hidden ones need as many cells as there are digits.
    pub fn subsets(&mut self, digits: &Digits, cells: &[usize]) {
        let most = digits.most() as usize;
        if !self.is_plain() || most > MOST_DIGITS || cells.len() > most {
            return;
        }
        let by_cell = Vec::from_iter(cells.iter().flat_map(|&cell| digits.of(cell)).copied());
        let places = |digit| cells.iter().map(move |&cell| digits.is(cell, digit));
        let by_digit = Vec::from_iter((1..=digits.most()).flat_map(places));
        let is_house = cells.len() == most;
        for (size, naked, hidden) in [
            (2, &NAKED_PAIR, &HIDDEN_PAIR),
            (3, &NAKED_TRIPLE, &HIDDEN_TRIPLE),
        ] {
            // The rest of a house is a subset of the other sort, and players see the smaller.
            let least_cells = if is_house { 2 * size } else { size + 1 };
            if cells.len() >= least_cells {
                self.rule(naked, cells.iter().copied());
                self.subsets_of_size(&by_cell, most, size);
            }
            if is_house && cells.len() > least_cells {
                self.rule(hidden, cells.iter().copied());
                self.subsets_of_size(&by_digit, most, size);
            }
        }
    }

    fn subsets_of_size(&mut self, literals: &[Lit], options: usize, size: usize) {
        let subsets = Subsets {
            literals: literals.to_vec(),
            options,
            size,
            open: Vec::new(),
        };
        self.propagator(subsets, literals.iter().map(|&lit| !lit));
    }
}

struct Subsets {
    /// By item, and then by option.
    literals: Vec<Lit>,
    options: usize,
    size: usize,
    /// The options that each item has left.
    open: Vec<u32>,
}

impl Subsets {
    fn of(&self, item: usize) -> &[Lit] {
        &self.literals[item * self.options..][..self.options]
    }

    /// The literals that confine a set of items to a set of options.
    fn confinement(&self, items: u32, options: u32) -> Vec<Lit> {
        let mut reason = Vec::new();
        for item in (0..self.open.len()).filter(|item| items >> item & 1 == 1) {
            let closed = (0..self.options).filter(|option| options >> option & 1 == 0);
            reason.extend(closed.map(|option| !self.of(item)[option]));
        }
        reason
    }

    /// Closes the options of a subset to all other items.
    fn close(&self, items: u32, options: u32, trail: &mut Trail) -> Result<(), Conflict> {
        for (item, &open) in self.open.iter().enumerate() {
            if items >> item & 1 == 1 || open & options == 0 {
                continue;
            }
            let reason = self.confinement(items, options);
            for option in (0..self.options).filter(|option| options >> option & 1 == 1) {
                trail.imply_because(!self.of(item)[option], &reason)?;
            }
        }
        Ok(())
    }

    /// Finds the subsets that add some of the `eligible` items to those chosen.
    fn extend(
        &self,
        mut eligible: u32,
        items: u32,
        options: u32,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        if items.count_ones() as usize == self.size {
            return self.close(items, options, trail);
        }
        while eligible != 0 {
            let item = eligible.trailing_zeros();
            eligible &= eligible - 1;
            let wider = options | self.open[item as usize];
            if wider.count_ones() as usize <= self.size {
                self.extend(eligible, items | 1 << item, wider, trail)?;
            }
        }
        Ok(())
    }
}

impl Propagator for Subsets {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        self.open.clear();
        for literals in self.literals.chunks(self.options) {
            let add = |open: u32, &lit: &Lit| open << 1 | u32::from(!trail.is_false(lit));
            self.open.push(literals.iter().rev().fold(0, add));
        }
        let mut eligible = 0;
        for (item, &open) in self.open.iter().enumerate() {
            match open.count_ones() as usize {
                0 => return Err(trail.contradiction(&self.confinement(1 << item, 0))),
                // Singles are left to the simpler rules, unless two of them clash.
                1 => {
                    if let Some(twin) = self.open[..item].iter().position(|&own| own == open) {
                        let reason = self.confinement(1 << item | 1 << twin, open);
                        return Err(trail.contradiction(&reason));
                    }
                }
                count if count <= self.size => eligible |= 1 << item,
                _ => {}
            }
        }
        self.extend(eligible, 0, 0, trail)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::model::Selection;
    use crate::model::audit::audit_digits;
    use tokeru_core::{Budget, Meter};

    #[test]
    fn subsets_agree_with_brute_force() {
        let differ = |row: &[u32]| (1..row.len()).all(|at| !row[..at].contains(&row[at]));
        for (cells, size) in [(3, 2), (4, 2), (4, 3)] {
            let state = |model: &mut Model, digits: &Digits| {
                let literals = Vec::from_iter((0..cells).flat_map(|at| digits.of(at)).copied());
                model.subsets_of_size(&literals, 4, size);
            };
            audit_digits(cells, 4, state, differ);
        }
    }

    #[test]
    fn a_hidden_pair_clears_its_cells() {
        let grid = Grid {
            width: 5,
            height: 1,
        };
        let meter = Meter::start(&Budget::unlimited());
        let mut model = Model::new(grid, Some(Selection::ALL), meter);
        let digits = model.digits(5, |_| None);
        model.subsets(&digits, &grid.row(0));
        for cell in 2..5 {
            model.clause(&[!digits.is(cell, 1)]);
            model.clause(&[!digits.is(cell, 2)]);
        }
        assert!(model.solver.settle());
        let is_open = |&digit: &u32| model.solver.trail().is_open(digits.is(0, digit));
        assert_eq!(Vec::from_iter((1..=5).filter(is_open)), [1, 2]);
    }
}
