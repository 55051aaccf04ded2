//! One column of a sum: try its digits and carries together, and keep those that take part in some
//! combination.

use crate::digits::{Digits, each, only};
use crate::{Cryptarithm, columns};
use tokeru_core::{Limit, Meter};

/// A column with more combinations than this is left until it has fewer.
const MAX_COMBINATIONS: u64 = 2000;

pub(super) struct Column {
    pub signs: columns::Column,
    pub equality: usize,
    pub place: usize,
    /// The index of the carry in among the domains. The carry out is the next.
    pub carry: usize,
    /// What is added to a carry to make it a bit's index.
    pub offset: i64,
    /// Whether the sum only ever borrows.
    pub is_subtraction: bool,
    /// Each unknown, its weight, and whether it is a letter.
    terms: Vec<(usize, i64, bool)>,
    constant: i64,
    base: i64,
}

impl Column {
    pub fn new(
        puzzle: &Cryptarithm,
        signs: columns::Column,
        equality: usize,
        place: usize,
        carry: usize,
        (least_carry, greatest_carry): (i64, i64),
    ) -> Self {
        let (weights, constant) = signs.difference();
        let terms = weights
            .into_iter()
            .map(|(unknown, weight)| (unknown, weight, puzzle.is_letter(unknown)))
            .collect();
        Self {
            signs,
            equality,
            place,
            carry,
            offset: -least_carry,
            is_subtraction: least_carry < 0 && greatest_carry == 0,
            terms,
            constant,
            base: puzzle.base.into(),
        }
    }

    /// The unknowns, then the carries in and out.
    pub fn scope(&self) -> impl Iterator<Item = usize> {
        self.terms
            .iter()
            .map(|term| term.0)
            .chain([self.carry, self.carry + 1])
    }

    pub fn combinations(&self, domains: &[Digits]) -> u64 {
        self.terms
            .iter()
            .map(|term| u64::from(domains[term.0].count_ones()))
            .fold(1, u64::saturating_mul)
    }

    /// Whether the terms from `index` on can finish the column. Marks in `seen` whatever they
    /// finish it with.
    fn finishes(
        &self,
        index: usize,
        sum: i64,
        taken: Digits,
        domains: &[Digits],
        seen: &mut [Digits],
    ) -> bool {
        let mut is_possible = false;
        if let Some(&(unknown, weight, is_letter)) = self.terms.get(index) {
            let clash = if is_letter { Digits::MAX } else { 0 };
            for digit in each(domains[unknown] & !(taken & clash)) {
                let sum = sum + weight * i64::from(digit);
                let taken = taken | only(digit) & clash;
                if self.finishes(index + 1, sum, taken, domains, seen) {
                    seen[index] |= only(digit);
                    is_possible = true;
                }
            }
        } else {
            for carry_in in each(domains[self.carry]) {
                let total = sum + i64::from(carry_in) - self.offset;
                let out = total / self.base + self.offset;
                if total % self.base == 0
                    && (0..64).contains(&out)
                    && domains[self.carry + 1] >> out & 1 == 1
                {
                    seen[index] |= only(carry_in);
                    seen[index + 1] |= 1 << out;
                    is_possible = true;
                }
            }
        }
        is_possible
    }

    /// What the column leaves to each of its scope.
    pub fn outcome(&self, domains: &[Digits]) -> Vec<Digits> {
        let mut seen = vec![0; self.terms.len() + 2];
        self.finishes(0, self.constant, 0, domains, &mut seen);
        seen
    }

    pub fn narrow(&self, domains: &mut [Digits], meter: &mut Meter) -> Result<bool, Limit> {
        let combinations = self.combinations(domains);
        if combinations > MAX_COMBINATIONS {
            return Ok(true);
        }
        meter.spend(combinations / 32)?;
        let mut seen = vec![0; self.terms.len() + 2];
        let is_possible = self.finishes(0, self.constant, 0, domains, &mut seen);
        for (each, seen) in self.scope().zip(seen) {
            domains[each] = seen;
        }
        Ok(is_possible)
    }
}
