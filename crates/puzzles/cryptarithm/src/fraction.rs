//! The exact values of an equality's sides.

use crate::expression::{Expression, Sign};
use crate::magnitude::{ceiling_bits, is_vast};
use num_bigint::BigInt;

/// It is not reduced, since a greatest common divisor costs far more than the power that it is of.
pub(crate) struct Fraction {
    pub above: BigInt,
    /// Never zero.
    pub below: BigInt,
}

impl Fraction {
    fn whole(number: impl Into<BigInt>) -> Self {
        Self {
            above: number.into(),
            below: 1.into(),
        }
    }

    fn plus(self, is_minus: bool, other: Self) -> Self {
        let left = self.above * &other.below;
        let right = other.above * &self.below;
        Self {
            above: if is_minus { left - right } else { left + right },
            below: self.below * other.below,
        }
    }

    fn times(self, other: Self) -> Self {
        Self {
            above: self.above * other.above,
            below: self.below * other.below,
        }
    }

    /// `None` for zero.
    fn inverse(self) -> Option<Self> {
        (self.above != BigInt::ZERO).then_some(Self {
            above: self.below,
            below: self.above,
        })
    }

    pub fn equals(&self, other: &Self) -> bool {
        &self.above * &other.below == &other.above * &self.below
    }
}

fn number(word: &[Sign], digits: &[u8], radix: u32) -> BigInt {
    let mut number = BigInt::ZERO;
    for sign in word {
        let digit = match *sign {
            Sign::Digit(digit) => digit,
            Sign::Unknown(unknown) => digits[unknown],
        };
        number = number * radix + digit;
    }
    number
}

/// The value of an expression that is not vast. `None` after a division by zero.
fn value(expression: &Expression, digits: &[u8], radix: u32) -> Option<Fraction> {
    let value = |part| value(part, digits, radix);
    match expression {
        Expression::Word(word) => Some(Fraction::whole(number(word, digits, radix))),
        Expression::Sum(terms) => {
            let mut sum = Fraction::whole(0);
            for (is_minus, term) in terms {
                sum = sum.plus(*is_minus, value(term)?);
            }
            Some(sum)
        }
        Expression::Product(factors) => {
            let mut product = Fraction::whole(1);
            for (divides, factor) in factors {
                let factor = value(factor)?;
                product = product.times(if *divides { factor.inverse()? } else { factor });
            }
            Some(product)
        }
        Expression::Power(base, exponent) => {
            let base = value(base)?;
            let exponent = value(exponent)?.above;
            let times = u32::try_from(exponent.magnitude()).expect("the power is not vast");
            let power = Fraction {
                above: base.above.pow(times),
                below: base.below.pow(times),
            };
            if exponent < BigInt::ZERO {
                power.inverse()
            } else {
                Some(power)
            }
        }
    }
}

/// The value of a natural expression, or the `ceiling`, a power of two, if that is less.
fn cut_off(expression: &Expression, digits: &[u8], radix: u32, ceiling: &BigInt) -> BigInt {
    let value = |part| cut_off(part, digits, radix, ceiling);
    let capped = |number: BigInt| {
        if number < *ceiling {
            number
        } else {
            ceiling.clone()
        }
    };
    capped(match expression {
        Expression::Word(word) => number(word, digits, radix),
        Expression::Sum(terms) => terms.iter().map(|term| value(&term.1)).sum(),
        Expression::Product(factors) => {
            let factors = factors.iter().map(|factor| value(&factor.1));
            factors.fold(1.into(), |product, factor| capped(product * factor))
        }
        Expression::Power(base, exponent) => {
            let base = value(base);
            // Any greater exponent takes 2 past the ceiling too, and leaves 0 and 1 as they are.
            let times = u32::try_from(value(exponent)).unwrap_or(u32::MAX);
            let least_bits = base.bits().saturating_sub(1) * u64::from(times);
            if least_bits < ceiling.bits() {
                base.pow(times)
            } else {
                ceiling.clone()
            }
        }
    })
}

/// The values of two sides, with `None` after a division by zero. Vast summands are cut off, which
/// never changes whether the two are equal.
pub(crate) fn values(sides: &[Expression], digits: &[u8], radix: u32) -> [Option<Fraction>; 2] {
    let ceiling = std::cell::LazyCell::new(|| BigInt::from(1) << ceiling_bits(sides, radix));
    [&sides[0], &sides[1]].map(|side| {
        let mut sum = Fraction::whole(0);
        for (is_minus, summand) in side.summands(false) {
            let summand = if is_vast(summand, radix) {
                Fraction::whole(cut_off(summand, digits, radix, &ceiling))
            } else {
                value(summand, digits, radix)?
            };
            sum = sum.plus(is_minus, summand);
        }
        Some(sum)
    })
}
