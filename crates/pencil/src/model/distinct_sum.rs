//! Different digits with a given sum, as in Kakuro's runs and Killer Sudoku's cages.
//!
//! Each set of digits with that sum is tried against the cells' candidates, and a candidate that
//! no set can use is ruled out. Sets of digits are masks, with the lowest bit for the digit 1.

use super::layers::Digits;
use super::state::Model;
use tokeru_sat::{Conflict, Cost, Lit, Past, Propagator, Trail};

/// With more digits than this, the sets are too many to list.
const MOST_DIGITS: usize = 12;

type Candidates = [u16; MOST_DIGITS];

/// Every set of so many different digits from 1 to `most` that has a sum. The lowest bit stands
/// for the digit 1, and `most` may not pass 16.
pub fn combinations(most: u32, count: usize, total: u32) -> Vec<u16> {
    fn extend(found: &mut Vec<u16>, chosen: u16, most: u32, count: u32, total: u32) {
        let least = count * (count + 1) / 2;
        if count > most || total < least || total > least + count * (most - count) {
            return;
        }
        if count == 0 {
            return found.push(chosen);
        }
        if total >= most {
            extend(
                found,
                chosen | 1 << (most - 1),
                most - 1,
                count - 1,
                total - most,
            );
        }
        extend(found, chosen, most - 1, count, total);
    }
    let mut found = Vec::new();
    if count <= most as usize {
        extend(&mut found, 0, most, count as u32, total);
    }
    found
}

impl Model {
    /// The cells hold different digits that add up to `total`.
    pub fn distinct_sum(&mut self, digits: &Digits, cells: &[usize], total: u32) {
        let most = digits.most() as usize;
        if most > MOST_DIGITS {
            self.all_different(digits, cells);
            return self.sum(digits, cells, total);
        }
        let sets = combinations(digits.most(), cells.len(), total);
        if sets.is_empty() {
            return self.clause(&[]);
        }
        let usable = sets.iter().fold(0, |usable, set| usable | set);
        let mut literals = Vec::with_capacity(most * cells.len());
        let mut watched = Vec::with_capacity(most * cells.len());
        for &cell in cells {
            literals.extend(digits.of(cell));
            watched.extend(members(usable).map(|index| !digits.of(cell)[index]));
        }
        let sum = DistinctSum {
            literals,
            most,
            cells: cells.len(),
            sets,
            usable,
        };
        self.propagator(sum, watched);
    }
}

fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

struct DistinctSum {
    /// By cell, and then by digit.
    literals: Vec<Lit>,
    most: usize,
    cells: usize,
    sets: Vec<u16>,
    /// The digits of all the sets.
    usable: u16,
}

impl DistinctSum {
    fn candidates(&self, is_false: impl Fn(Lit) -> bool) -> Candidates {
        let mut candidates = [0; MOST_DIGITS];
        for (own, literals) in candidates.iter_mut().zip(self.literals.chunks(self.most)) {
            for (index, &lit) in literals.iter().enumerate() {
                *own |= u16::from(!is_false(lit)) << index;
            }
        }
        candidates
    }

    /// The candidates that are left if the cells hold just the digits of one set, by naked and
    /// hidden singles. `None` if they cannot.
    #[inline]
    fn narrowed(&self, mut candidates: Candidates, set: u16) -> Option<Candidates> {
        for own in &mut candidates {
            *own &= set;
        }
        loop {
            let before = candidates;
            let [mut once, mut twice, mut placed] = [0; 3];
            for &own in &candidates[..self.cells] {
                twice |= once & own;
                once |= own;
                if own & own.wrapping_sub(1) == 0 {
                    if own & !placed == 0 {
                        return None;
                    }
                    placed |= own;
                }
            }
            if once != set {
                return None;
            }
            for own in candidates[..self.cells]
                .iter_mut()
                .filter(|own| !own.is_power_of_two())
            {
                *own &= !placed;
                let only_here = *own & !twice;
                if only_here != 0 {
                    // Of two digits that have no other place, one is dropped, and then missed.
                    *own = only_here & only_here.wrapping_neg();
                }
            }
            if candidates == before {
                return Some(candidates);
            }
        }
    }

    fn is_possible(&self, candidates: Candidates) -> bool {
        self.sets
            .iter()
            .any(|&set| self.narrowed(candidates, set).is_some())
    }
}

impl Propagator for DistinctSum {
    fn cost(&self) -> Cost {
        Cost::Medium
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let candidates = self.candidates(|lit| trail.is_false(lit));
        let mut supported = [0; MOST_DIGITS];
        for narrowed in self
            .sets
            .iter()
            .filter_map(|&set| self.narrowed(candidates, set))
        {
            for (supported, own) in supported.iter_mut().zip(narrowed) {
                *supported |= own;
            }
            if supported == candidates {
                return Ok(());
            }
        }
        for cell in 0..self.cells {
            for index in members(candidates[cell] & !supported[cell]) {
                let label = cell * self.most + index;
                trail.imply(!self.literals[label], label as u32)?;
            }
        }
        Ok(())
    }

    /// Gives each other cell back as many candidates as it can have while the digit stays
    /// impossible: first whole cells, then single digits.
    fn explain(&mut self, _: Lit, tag: u32, past: Past, reason: &mut Vec<Lit>) {
        let own_cell = tag as usize / self.most;
        let mut candidates = self.candidates(|lit| past.is_false(lit));
        candidates[own_cell] = 1 << (tag as usize % self.most);
        let others = (0..self.cells).filter(|&cell| cell != own_cell);
        let mut widen = |cell: usize, digits: u16| {
            let mut wider = candidates;
            wider[cell] |= digits;
            if wider != candidates && !self.is_possible(wider) {
                candidates = wider;
            }
            self.usable & !candidates[cell]
        };
        let mut missing = [0; MOST_DIGITS];
        for cell in others.clone() {
            missing[cell] = widen(cell, self.usable);
        }
        for cell in others {
            for index in members(missing[cell]) {
                missing[cell] = widen(cell, 1 << index);
            }
            reason.extend(
                members(missing[cell]).map(|index| !self.literals[cell * self.most + index]),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::model::audit::audit_digits;
    use std::collections::HashSet;

    #[test]
    fn sums_agree_with_brute_force() {
        for (cells, most) in [(1, 4), (2, 6), (3, 5), (4, 4), (5, 3), (1, 13)] {
            for total in 0..14 {
                let run = Vec::from_iter(0..cells);
                audit_digits(
                    cells,
                    most,
                    |model, digits| model.distinct_sum(digits, &run, total),
                    |row| {
                        row.iter().sum::<u32>() == total
                            && HashSet::<&u32>::from_iter(row).len() == cells
                    },
                );
            }
        }
    }
}
