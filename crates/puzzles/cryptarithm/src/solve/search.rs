//! The default engine: narrow the domains until nothing changes, then try a digit, and go on
//! without it.

use super::distinct::{place_needed, remove_taken};
use super::equality::Prune;
use super::pruner::pruner;
use crate::Cryptarithm;
use crate::digits::{Digits, is_open, least, only};
use crate::expression::{Expression, unknowns};
use std::ops::ControlFlow;
use tokeru_core::{Limit, Meter};

pub(crate) struct Search {
    /// One for each of the puzzle's equalities.
    pub pruners: Vec<Box<dyn Prune>>,
    pub letters: Vec<usize>,
    order: Vec<usize>,
}

/// For each unknown of a factor, its lowest place in one.
fn note_factors(expression: &Expression, is_factor: bool, places: &mut [usize]) {
    match expression {
        Expression::Word(word) if is_factor => {
            for (unknown, place) in unknowns(word) {
                places[unknown] = places[unknown].min(place);
            }
        }
        Expression::Word(_) => {}
        Expression::Sum(terms) => {
            for (_, term) in terms {
                note_factors(term, is_factor, places);
            }
        }
        Expression::Product(factors) => {
            for (_, factor) in factors {
                note_factors(factor, true, places);
            }
        }
        Expression::Power(base, exponent) => {
            note_factors(base, true, places);
            // Little is known of a power until all of its exponent is.
            for (unknown, _) in exponent.words().into_iter().flat_map(unknowns) {
                places[unknown] = 0;
            }
        }
    }
}

impl Search {
    pub fn new(puzzle: &Cryptarithm, meter: &Meter) -> Result<Self, Limit> {
        let pruners = puzzle
            .equalities()
            .map(|sides| meter.poll().map(|()| pruner(puzzle, sides)));
        let pruners = pruners.collect::<Result<Vec<_>, _>>()?;
        // Factors go first and from the right, where residues fix the product's digits. Sums go by
        // weight, where bounds bite. Unknowns that cancel out go last.
        let mut places = vec![usize::MAX; puzzle.names.len()];
        let mut ranks = places.clone();
        for (sides, pruner) in puzzle.equalities().zip(&pruners) {
            if let Some(heaviest) = pruner.by_weight() {
                for (rank, unknown) in heaviest.into_iter().enumerate() {
                    ranks[unknown] = ranks[unknown].min(rank);
                }
            } else {
                for side in sides {
                    note_factors(side, false, &mut places);
                }
            }
        }
        let mut order = Vec::from_iter(0..puzzle.names.len());
        order.sort_by_key(|&unknown| (places[unknown], ranks[unknown]));
        Ok(Self {
            pruners,
            letters: puzzle.letters(),
            order,
        })
    }

    fn propagate(&self, domains: &mut [Digits], meter: &Meter) -> Result<bool, Limit> {
        // Domains only lose digits, so their sum falls with each change.
        let mut before = None;
        loop {
            let now = Some(domains.iter().sum::<Digits>());
            if now == before {
                return Ok(true);
            }
            before = now;
            if !remove_taken(&self.letters, domains) || !place_needed(&self.letters, domains) {
                return Ok(false);
            }
            for pruner in &self.pruners {
                if !pruner.bounds(domains, meter)? || !pruner.residues(domains, meter)? {
                    return Ok(false);
                }
            }
        }
    }

    /// The next open unknown in order, unless another has at most half as many digits.
    fn choose(&self, domains: &[Digits]) -> Option<usize> {
        let mut open = self
            .order
            .iter()
            .copied()
            .filter(|&unknown| is_open(domains[unknown]));
        let next = open.next()?;
        let size = |unknown: &usize| domains[*unknown].count_ones();
        match open.min_by_key(size) {
            Some(fewest) if 2 * size(&fewest) <= size(&next) => Some(fewest),
            _ => Some(next),
        }
    }

    /// Calls `visit` with each solution within `start`, until it breaks.
    pub fn run(
        &self,
        start: &[Digits],
        meter: &mut Meter,
        visit: &mut dyn FnMut(&[Digits]) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let held: usize = self.pruners.iter().map(|pruner| pruner.bytes()).sum();
        let mut domains = start.to_vec();
        let mut waiting = Vec::new();
        let mut depth = 0;
        meter.hold(held)?;
        if start.contains(&0) {
            return Ok(());
        }
        loop {
            meter.node()?;
            if self.propagate(&mut domains, meter)? {
                if let Some(unknown) = self.choose(&domains) {
                    let digit = only(least(domains[unknown]));
                    domains[unknown] &= !digit;
                    waiting.extend_from_slice(&domains);
                    meter.hold(held + size_of_val(waiting.as_slice()))?;
                    domains[unknown] = digit;
                    depth += 1;
                    continue;
                } else if visit(&domains).is_break() {
                    return Ok(());
                }
            }
            if depth == 0 {
                return Ok(());
            }
            depth -= 1;
            domains.copy_from_slice(&waiting[depth * start.len()..]);
            waiting.truncate(depth * start.len());
        }
    }

    /// The number of solutions within `start`, counted up to `most`.
    pub fn count_to(
        &self,
        most: usize,
        start: &[Digits],
        meter: &mut Meter,
    ) -> Result<usize, Limit> {
        let mut found = 0;
        self.run(start, meter, &mut |_| {
            found += 1;
            if found < most {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Ok(found)
    }
}
