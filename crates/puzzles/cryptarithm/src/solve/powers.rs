//! An equality with powers. It is no polynomial, and its numbers can be huge, so it is pruned by
//! ranges of floats and by remainders. Only digits that pass both are computed exactly.

use super::equality::Prune;
use super::interval::Interval;
use crate::digits::{Digits, each, greatest, is_open, least, only};
use crate::expression::{Expression, Sign, unknowns};
use crate::fraction;
use std::collections::BTreeMap;
use tokeru_core::{Limit, Meter};

/// The largest prime below 2³². No modulus is larger, so a product of remainders fits 64 bits.
const PRIME: u64 = 4_294_967_291;

pub(super) struct Powers {
    sides: [Expression; 2],
    radix: u32,
    /// The unknowns of each word, from the left.
    words: Vec<Vec<usize>>,
    /// Each unknown after the lowest place that it can change, the lowest place first.
    places: Vec<(usize, usize)>,
}

/// Notes the lowest place of each unknown. Any digit of an exponent can change the last place.
fn note_places(expression: &Expression, is_exponent: bool, places: &mut BTreeMap<usize, usize>) {
    match expression {
        Expression::Word(word) => {
            for (unknown, place) in unknowns(word) {
                let lowest = places.entry(unknown).or_insert(place);
                *lowest = if is_exponent { 0 } else { place.min(*lowest) };
            }
        }
        Expression::Sum(parts) | Expression::Product(parts) => {
            for (_, part) in parts {
                note_places(part, is_exponent, places);
            }
        }
        Expression::Power(base, exponent) => {
            note_places(base, is_exponent, places);
            note_places(exponent, true, places);
        }
    }
}

fn digits_of(sign: Sign, domains: &[Digits]) -> Digits {
    match sign {
        Sign::Digit(digit) => only(digit),
        Sign::Unknown(unknown) => domains[unknown],
    }
}

fn modular_power(mut base: u64, mut times: u64, modulus: u64) -> u64 {
    let mut power = 1 % modulus;
    while times > 0 {
        if times % 2 == 1 {
            power = power * base % modulus;
        }
        base = base * base % modulus;
        times /= 2;
    }
    power
}

impl Powers {
    pub fn new(sides: &[Expression], radix: u32) -> Self {
        let mut places = BTreeMap::new();
        for side in sides {
            note_places(side, false, &mut places);
        }
        let mut places =
            Vec::from_iter(places.into_iter().map(|(unknown, place)| (place, unknown)));
        places.sort_unstable();
        let from_left = |word: &[Sign]| {
            let mut all = Vec::from_iter(unknowns(word).map(|(unknown, _)| unknown));
            all.reverse();
            all
        };
        Self {
            sides: [sides[0].clone(), sides[1].clone()],
            radix,
            words: sides
                .iter()
                .flat_map(Expression::words)
                .map(from_left)
                .collect(),
            places,
        }
    }

    fn range(&self, expression: &Expression, domains: &[Digits]) -> Interval {
        let range = |part| self.range(part, domains);
        match expression {
            Expression::Word(word) => {
                let radix = Interval::point(self.radix.into());
                let mut number = Interval::point(0.0);
                for &sign in word {
                    let set = digits_of(sign, domains);
                    let digit = Interval {
                        low: least(set).into(),
                        high: greatest(set).into(),
                    };
                    number = number.times(radix).plus(digit);
                }
                number
            }
            Expression::Sum(terms) => {
                let mut sum = Interval::point(0.0);
                for (is_minus, term) in terms {
                    let term = range(term);
                    sum = sum.plus(if *is_minus { term.negated() } else { term });
                }
                sum
            }
            Expression::Product(factors) => {
                let mut product = Interval::point(1.0);
                for (divides, factor) in factors {
                    let factor = range(factor);
                    product = product.times(if *divides { factor.inverse() } else { factor });
                }
                product
            }
            Expression::Power(base, exponent) => range(base).raised_to(range(exponent)),
        }
    }

    /// The remainders of a numerator and a denominator, with each unknown at its least digit.
    /// `None` if an exponent is open or huge.
    fn remainders(
        &self,
        expression: &Expression,
        domains: &[Digits],
        modulus: u64,
    ) -> Option<[u64; 2]> {
        let remainders = |part| self.remainders(part, domains, modulus);
        let times = |one: u64, other: u64| one * other % modulus;
        let turned = |[above, below]: [u64; 2], is_inverse: bool| {
            if is_inverse {
                [below, above]
            } else {
                [above, below]
            }
        };
        match expression {
            Expression::Word(word) => {
                let digits = word
                    .iter()
                    .map(|&sign| u64::from(least(digits_of(sign, domains))));
                let append = |number, digit| (number * u64::from(self.radix) + digit) % modulus;
                Some([digits.fold(0, append), 1])
            }
            Expression::Sum(terms) => terms.iter().try_fold([0, 1], |[a, b], (is_minus, term)| {
                let [c, d] = remainders(term)?;
                let c = if *is_minus { modulus - c } else { c };
                Some([(times(a, d) + times(c, b)) % modulus, times(b, d)])
            }),
            Expression::Product(factors) => {
                factors
                    .iter()
                    .try_fold([1, 1], |[a, b], (divides, factor)| {
                        let [c, d] = turned(remainders(factor)?, *divides);
                        Some([times(a, c), times(b, d)])
                    })
            }
            Expression::Power(base, exponent) => {
                let exponent = self.range(exponent, domains).as_whole()?;
                let base = turned(remainders(base)?, exponent < 0);
                Some(base.map(|part| modular_power(part, exponent.unsigned_abs(), modulus)))
            }
        }
    }

    /// Whether the sides, cross-multiplied, may leave the same remainder.
    fn may_agree(&self, domains: &[Digits], modulus: u64) -> bool {
        match self
            .sides
            .each_ref()
            .map(|side| self.remainders(side, domains, modulus))
        {
            [Some([a, b]), Some([c, d])] => a * d % modulus == c * b % modulus,
            _ => true,
        }
    }

    /// The open unknowns after their places, the lowest first.
    fn open(&self, domains: &[Digits]) -> impl Iterator<Item = (usize, usize)> {
        self.places
            .iter()
            .copied()
            .filter(|&(_, unknown)| is_open(domains[unknown]))
    }

    /// Whether the sides may be equal. It is exact once each unknown has one digit.
    fn fits(&self, domains: &[Digits], meter: &Meter) -> Result<bool, Limit> {
        let [left, right] = self.sides.each_ref().map(|side| self.range(side, domains));
        if !left.overlaps(right) {
            return Ok(false);
        }
        if self.open(domains).next().is_some() {
            return Ok(true);
        }
        if !self.may_agree(domains, PRIME) {
            return Ok(false);
        }
        meter.poll()?;
        let digits = Vec::from_iter(domains.iter().map(|&set| least(set) as u8));
        let values = fraction::values(&self.sides, &digits, self.radix);
        Ok(matches!(values, [Some(left), Some(right)] if left.equals(&right)))
    }
}

impl Prune for Powers {
    /// Tries the extreme digits of the first open unknown of each word.
    fn bounds(&self, domains: &mut [Digits], meter: &Meter) -> Result<bool, Limit> {
        if !self.fits(domains, meter)? {
            return Ok(false);
        }
        let first_open =
            |word: &Vec<usize>| word.iter().copied().find(|&each| is_open(domains[each]));
        let mut leading = Vec::from_iter(self.words.iter().filter_map(first_open));
        leading.sort_unstable();
        leading.dedup();
        for unknown in leading {
            meter.poll()?;
            let mut set = domains[unknown];
            for end in [least, greatest] {
                domains[unknown] = only(end(set));
                while !self.fits(domains, meter)? {
                    set &= !domains[unknown];
                    if set == 0 {
                        return Ok(false);
                    }
                    domains[unknown] = only(end(set));
                }
            }
            domains[unknown] = set;
        }
        Ok(true)
    }

    /// The places below the second open unknown depend only on the first.
    fn residues(&self, domains: &mut [Digits], _: &Meter) -> Result<bool, Limit> {
        let Some((_, unknown)) = self.open(domains).next() else {
            return Ok(true);
        };
        let radix = u64::from(self.radix);
        let settled = self
            .open(domains)
            .nth(1)
            .map_or(u32::MAX, |(place, _)| place as u32);
        if settled == 0 {
            return Ok(true);
        }
        let modulus = radix.pow(settled.min(PRIME.ilog(radix)));
        let mut kept = 0;
        for digit in each(domains[unknown]) {
            domains[unknown] = only(digit);
            if self.may_agree(domains, modulus) {
                kept |= only(digit);
            }
        }
        domains[unknown] = kept;
        Ok(kept != 0)
    }

    fn by_weight(&self) -> Option<Vec<usize>> {
        None
    }

    fn bytes(&self) -> usize {
        let signs = self
            .sides
            .iter()
            .flat_map(Expression::words)
            .map(<[Sign]>::len);
        128 * signs.sum::<usize>()
    }
}
