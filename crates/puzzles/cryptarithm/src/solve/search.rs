//! The default engine: narrow the domains until nothing changes, then try a digit, and go on without it.

use super::distinct::{place_needed, remove_taken};
use super::equality::{Prune, pruner};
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
            unknowns(word)
                .for_each(|(unknown, place)| places[unknown] = places[unknown].min(place));
        }
        Expression::Word(_) => {}
        Expression::Sum(terms) => terms
            .iter()
            .for_each(|term| note_factors(&term.1, is_factor, places)),
        Expression::Product(factors) => factors
            .iter()
            .for_each(|factor| note_factors(&factor.1, true, places)),
    }
}

impl Search {
    pub fn new(puzzle: &Cryptarithm, meter: &Meter) -> Result<Self, Limit> {
        let pruners = puzzle
            .equalities()
            .map(|sides| meter.poll().map(|()| pruner(puzzle, sides)));
        let pruners = pruners.collect::<Result<Vec<_>, _>>()?;
        // Factors go first and from the right, where residues fix the product's digits. Sums go by weight, where
        // bounds bite. Unknowns that cancel out go last.
        let (mut places, mut ranks) = (
            vec![usize::MAX; puzzle.names.len()],
            vec![usize::MAX; puzzle.names.len()],
        );
        for (sides, pruner) in puzzle.equalities().zip(&pruners) {
            match pruner.by_weight() {
                Some(heaviest) => heaviest
                    .iter()
                    .zip(0..)
                    .for_each(|(&each, rank)| ranks[each] = ranks[each].min(rank)),
                None => sides
                    .iter()
                    .for_each(|side| note_factors(side, false, &mut places)),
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
            if std::mem::replace(&mut before, now) == now {
                return Ok(true);
            } else if !remove_taken(&self.letters, domains) || !place_needed(&self.letters, domains)
            {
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
        let (next, size) = (open.next()?, |unknown: &usize| {
            domains[*unknown].count_ones()
        });
        Some(
            open.min_by_key(size)
                .filter(|fewest| 2 * size(fewest) <= size(&next))
                .unwrap_or(next),
        )
    }

    /// Calls `visit` with each solution within `start`, until it breaks.
    pub fn run(
        &self,
        start: &[Digits],
        meter: &mut Meter,
        visit: &mut dyn FnMut(&[Digits]) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let held: usize = self.pruners.iter().map(|pruner| pruner.bytes()).sum();
        let (mut domains, mut waiting, mut depth) = (start.to_vec(), Vec::new(), 0);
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
                    (domains[unknown], depth) = (digit, depth + 1);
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
