//! An expression as a fraction that is never reduced, when each unknown lies in a range.

use super::estimate::Estimate;
use super::parse::{Expression, Sign};

/// The least and the greatest digit that each unknown may have.
pub type Ranges<'a> = &'a dyn Fn(usize) -> [usize; 2];

/// A numerator and a denominator.
type Fraction = [Estimate; 2];

pub(super) struct Evaluation<'a> {
    ranges: Ranges<'a>,
    base: usize,
    modulus: u64,
    /// The product of the numerators of all divisors so far. It is 0 just if one of them is.
    pub divisors: Estimate,
}

impl<'a> Evaluation<'a> {
    pub fn new(ranges: Ranges<'a>, base: usize, modulus: u32) -> Self {
        Self {
            ranges,
            base,
            modulus: modulus.into(),
            divisors: Estimate::exactly(1, modulus.into()),
        }
    }

    /// `None` if an exponent may be a fraction.
    pub fn fraction(&mut self, expression: &Expression) -> Option<Fraction> {
        let one = Estimate::exactly(1, self.modulus);
        match expression {
            Expression::Word(signs) => Some([self.word(signs), one]),
            Expression::Sum(terms) => {
                let mut above = Estimate::exactly(0, self.modulus);
                let mut below = one;
                for (is_minus, term) in terms {
                    let [top, bottom] = self.fraction(term)?;
                    let top = if *is_minus { top.negated() } else { top };
                    above = above.times(bottom).plus(top.times(below));
                    below = below.times(bottom);
                }
                Some([above, below])
            }
            Expression::Product(factors) => {
                let mut product = [one, one];
                for (divides, factor) in factors {
                    let mut factor = self.fraction(factor)?;
                    if *divides {
                        factor = self.inverse(factor);
                    }
                    product = [factor[0].times(product[0]), factor[1].times(product[1])];
                }
                Some(product)
            }
            Expression::Power(parts) => {
                let base = self.fraction(&parts[0])?;
                let [exponent, below] = self.fraction(&parts[1])?;
                (below.value() == Some(1)).then(|| self.power(base, exponent))
            }
        }
    }

    fn inverse(&mut self, [above, below]: Fraction) -> Fraction {
        self.divisors = above.times(self.divisors);
        [below, above]
    }

    fn power(&mut self, base: Fraction, exponent: Estimate) -> Fraction {
        if exponent.low >= 0 {
            base.map(|part| part.to_the(exponent))
        } else if exponent.high < 0 {
            let inverse = self.inverse(base);
            inverse.map(|part| part.to_the(exponent.negated()))
        } else {
            self.inverse([Estimate::anything(self.modulus); 2])
        }
    }

    fn word(&self, signs: &[Sign]) -> Estimate {
        let mut bounds = [0_i128; 2];
        let mut residue = Some(0);
        // The worth of the current place, cut off and as a residue.
        let mut worth = 1_i128;
        let mut weight = 1 % self.modulus;
        for sign in signs.iter().rev() {
            let [low, high] = match *sign {
                Sign::Digit(digit) => [digit, digit],
                Sign::Unknown(unknown) => (self.ranges)(unknown),
            };
            for (bound, digit) in bounds.iter_mut().zip([low, high]) {
                *bound = bound.saturating_add(worth.saturating_mul(digit as i128));
            }
            worth = worth.saturating_mul(self.base as i128);
            // A place whose worth is a multiple of the modulus leaves the residue as it is.
            if weight != 0 {
                let known = residue.filter(|_| low == high);
                residue = known.map(|sum| (sum + weight * low as u64) % self.modulus);
                weight = weight * self.base as u64 % self.modulus;
            }
        }
        // No base is above 2⁶.
        Estimate::new(&bounds, self.modulus, residue, 6 * signs.len() as u64)
    }
}
