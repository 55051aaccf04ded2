//! How large powers can get, and how an equality is decided when they are too large to write down.
//!
//! A summand is *vast* if some digits give it more bits than are worth computing, as `A^B^C`.
//! Suppose that no vast summand subtracts or divides, and that they all weigh on the same side of
//! the equality. Once one of them passes a ceiling above all the other summands together, the sides
//! differ. So each can be cut off at that ceiling, and the verdict is still exact. A puzzle whose
//! vast summands could cancel each other is refused when it is read.

use crate::expression::{Expression, Sign};

/// A summand that can have more bits is vast. `A^BCDEF` is not.
const VAST_BITS: u64 = 1 << 19;
/// The most bits that are computed for the powers of a puzzle, for one choice of digits.
const MOST_BITS: u64 = 1 << 21;

/// A bound on the absolute value of a whole expression. It is at least 1.
fn greatest(expression: &Expression, radix: u32) -> u64 {
    let of_part = |part: &(bool, Expression)| greatest(&part.1, radix);
    match expression {
        Expression::Word(word) => {
            let mut number = 0u64;
            for sign in word {
                let digit = match *sign {
                    Sign::Digit(digit) => digit.into(),
                    Sign::Unknown(_) => radix - 1,
                };
                number = number
                    .saturating_mul(radix.into())
                    .saturating_add(digit.into());
            }
            number.max(1)
        }
        Expression::Sum(terms) => terms.iter().map(of_part).fold(0, u64::saturating_add),
        Expression::Product(factors) => factors.iter().map(of_part).fold(1, u64::saturating_mul),
        Expression::Power(base, exponent) => {
            let times = greatest(exponent, radix).min(64) as u32;
            greatest(base, radix).saturating_pow(times)
        }
    }
}

/// A bound on the bits of the numerator and of the denominator, even if nothing is cancelled, and
/// on those of every part.
fn bits(expression: &Expression, radix: u32) -> u64 {
    match expression {
        Expression::Word(word) => word.len() as u64 * u64::from((radix - 1).ilog2() + 1),
        Expression::Sum(parts) | Expression::Product(parts) => {
            let each = parts.iter().map(|part| bits(&part.1, radix));
            each.fold(parts.len() as u64, u64::saturating_add)
        }
        Expression::Power(base, exponent) => {
            let power = bits(base, radix).saturating_mul(greatest(exponent, radix));
            power.saturating_add(bits(exponent, radix))
        }
    }
}

pub(crate) fn is_vast(summand: &Expression, radix: u32) -> bool {
    summand.has_power() && bits(summand, radix) > VAST_BITS
}

/// The summands of the left side less the right, each marked if it is subtracted.
fn summands(sides: &[Expression]) -> Vec<(bool, &Expression)> {
    [sides[0].summands(false), sides[1].summands(true)].concat()
}

/// Two to this power is more than all the summands that are not vast can add up to.
pub(crate) fn ceiling_bits(sides: &[Expression], radix: u32) -> u64 {
    let summands = summands(sides).into_iter().map(|(_, summand)| summand);
    let modest = summands.filter(|summand| !is_vast(summand, radix));
    1 + modest.map(|summand| bits(summand, radix) + 1).sum::<u64>()
}

/// About the bits that are computed to decide an equality, or `None` if no ceiling decides it.
fn work(sides: &[Expression], radix: u32) -> Option<u64> {
    let mut vast = summands(sides);
    vast.retain(|(_, summand)| is_vast(summand, radix));
    let mut numbers = 1;
    for &(is_minus, summand) in &vast {
        if is_minus != vast[0].0 || !summand.is_natural() {
            return None;
        }
        numbers += summand.words().len() as u64;
    }
    Some(numbers * ceiling_bits(sides, radix))
}

/// Whether the equalities can be decided exactly and quickly, whatever the digits are.
pub(crate) fn are_decidable<'a>(
    equalities: impl Iterator<Item = &'a [Expression]>,
    radix: u32,
) -> bool {
    let with_powers = equalities.filter(|sides| sides.iter().any(Expression::has_power));
    let total: Option<u64> = with_powers.map(|sides| work(sides, radix)).sum();
    total.is_some_and(|total| total <= MOST_BITS)
}
