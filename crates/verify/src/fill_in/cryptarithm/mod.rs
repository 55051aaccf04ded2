//! Cryptarithms: letters are different digits, wildcards are any, no word of two or more signs
//! starts with 0, and the sides of each equation are equal as exact fractions.

mod estimate;
mod evaluate;
mod parse;

pub use evaluate::Ranges;
pub use parse::{Expression, Sign};

use super::digits;
use crate::Refusal;
use crate::formula::{Formula, Known, Lit, Rule};
use crate::record::{self, require};
use estimate::Estimate;
use evaluate::Evaluation;
use parse::Parser;
use serde_json::Value;
use std::rc::Rc;

const MOST_BYTES: usize = 1 << 16;
/// An exact test is given up if its bits, times the bytes of the equations, are more than this.
const MOST_WORK: u64 = 1 << 30;
const MOST_BITS: u64 = 1 << 22;

/// Two sides are equal, and neither divides by zero.
///
/// The witness is a modulus. Bounds or residues then show that the sides differ, or that a divisor
/// is zero. The witness 0 asks for an exact test, by as many moduli as that takes.
#[derive(Clone)]
pub struct Equality {
    /// The left side less the right.
    pub difference: Expression,
    /// For each unknown of the puzzle, a literal for each digit from 0.
    pub digits: Rc<[Vec<Lit>]>,
    /// The base of the words.
    pub base: usize,
    most_bits: u64,
}

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["equation", "base", "progress"])?;
    let base = record::number(puzzle, "base")?.unwrap_or(10);
    require((2..=36).contains(&base), "base")?;
    let text = record::text(puzzle, "equation")?;
    require(text.len() <= MOST_BYTES, "equation")?;
    let mut parser = Parser::new(text, base);
    let differences = parser.differences().ok_or(Refusal::Puzzle("equation"))?;

    let mut cells = Vec::new();
    let mut letters = Vec::new();
    for unknown in parser.unknowns {
        let cell = digits::cell(formula, base, 0)?;
        if unknown.leads {
            formula.clause(&[!cell[0]]);
        }
        if unknown.is_letter {
            letters.push(cell.clone());
        }
        cells.push(cell);
    }
    digits::different(formula, &Vec::from_iter(&letters))?;

    let digits = Rc::from(cells);
    for difference in differences {
        let equality = Equality {
            difference,
            digits: Rc::clone(&digits),
            base,
            most_bits: MOST_BITS.min(MOST_WORK / text.len() as u64),
        };
        require(equality.is_within_reach(), "equation")?;
        formula.rule(equality);
    }
    Ok(())
}

fn is_prime(number: &u32) -> bool {
    (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

impl Equality {
    /// The numerator of the difference, and the product of the divisors.
    fn estimates(&self, ranges: Ranges, modulus: u32) -> Option<[Estimate; 2]> {
        let mut evaluation = Evaluation::new(ranges, self.base, modulus);
        let [numerator, _] = evaluation.fraction(&self.difference)?;
        Some([numerator, evaluation.divisors])
    }

    /// Exponents must be whole. One that can pass 2¹²⁷ leaves no residue, so only bounds can tell
    /// its power from the rest, which must then be small.
    fn is_within_reach(&self) -> bool {
        let Some([numerator, _]) = self.estimates(&|_| [0, self.base - 1], 1) else {
            return false;
        };
        let is_bounded_one_way = numerator.high.min(-numerator.low) < 1 << 120;
        is_bounded_one_way || !self.has_tower(&self.difference)
    }

    fn has_tower(&self, expression: &Expression) -> bool {
        match expression {
            Expression::Word(_) => false,
            Expression::Sum(parts) | Expression::Product(parts) => {
                parts.iter().any(|(_, part)| self.has_tower(part))
            }
            Expression::Power(parts) => {
                let any_digit = |_| [0, self.base - 1];
                let exponent = Evaluation::new(&any_digit, self.base, 1).fraction(&parts[1]);
                exponent.is_none_or(|[it, _]| it.bits > 127) || self.has_tower(&parts[0])
            }
        }
    }

    /// Whether one of the two estimates is of zero, if that can be told. A number is zero if primes
    /// divide it whose product is greater than it is.
    fn is_zero(&self, ranges: Ranges, which: usize) -> Option<bool> {
        for (prime, count) in (1 << 16..u32::MAX).filter(is_prime).zip(1..) {
            let estimate = self.estimates(ranges, prime)?[which];
            if estimate.cannot_be_zero() {
                return Some(false);
            }
            estimate.residue?;
            if 16 * count >= estimate.bits {
                return Some(true);
            }
            if 16 * count > self.most_bits {
                break;
            }
        }
        None
    }

    /// Whether a witness shows that no digits within the ranges meet the equality.
    pub fn is_refuted(&self, ranges: Ranges, witness: u32) -> bool {
        if witness == 0 {
            return self.is_zero(ranges, 0) == Some(false) || self.is_zero(ranges, 1) == Some(true);
        }
        let estimates = self.estimates(ranges, witness);
        estimates.is_some_and(|[it, divisors]| it.cannot_be_zero() || divisors.value() == Some(0))
    }

    /// The least and the greatest digit that an unknown may have, given the literals that are true.
    pub fn range(&self, unknown: usize, is_true: impl Fn(Lit) -> bool) -> [usize; 2] {
        let digits = &self.digits[unknown];
        if let Some(digit) = digits.iter().position(|&lit| is_true(lit)) {
            return [digit, digit];
        }
        let low = digits.iter().position(|&lit| !is_true(!lit));
        let high = digits.iter().rposition(|&lit| !is_true(!lit));
        [low.unwrap_or(0), high.unwrap_or(self.base - 1)]
    }
}

impl Rule for Equality {
    fn holds(&self, values: &Known) -> bool {
        let ranges = |unknown| self.range(unknown, |lit| values.is_true(lit));
        self.is_zero(&ranges, 0) == Some(true) && self.is_zero(&ranges, 1) == Some(false)
    }

    fn is_broken(&self, known: &Known, witness: &[usize]) -> bool {
        let ranges = |unknown| self.range(unknown, |lit| known.is_true(lit));
        let [modulus] = *witness else { return false };
        u32::try_from(modulus).is_ok_and(|modulus| self.is_refuted(&ranges, modulus))
    }
}
