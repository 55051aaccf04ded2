//! An equality in the narrowest integers that cannot overflow, ready to narrow domains.

use super::polynomial::{Linear, Node, Polynomial};
use crate::Cryptarithm;
use crate::digits::{Digits, greatest, least};
use crate::expression::Expression;
use num_bigint::BigInt;
use std::collections::BTreeMap;
use std::ops::{Add, Mul, Rem, Sub};
use tokeru_core::{Limit, Meter};

/// No domain that a method takes is empty. `false` proves that they hold no solution, and leaves
/// them in any state.
pub(crate) trait Prune: Send + Sync {
    /// Removes digits that make a side too large or too small. It is exact once each unknown has
    /// one digit.
    fn bounds(&self, domains: &mut [Digits], meter: &Meter) -> Result<bool, Limit>;
    /// Removes digits with which the sides end differently.
    fn residues(&self, domains: &mut [Digits], meter: &Meter) -> Result<bool, Limit>;
    /// The unknowns from the heaviest to the lightest, if the equality is linear.
    fn by_weight(&self) -> Option<Vec<usize>>;
    /// About what it holds, in bytes.
    fn bytes(&self) -> usize;
}

pub(super) trait Number:
    Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Rem<Output = Self>
    + Clone
    + Ord
    + Default
    + From<u32>
{
    /// The number, which is known to fit.
    fn of(number: &BigInt) -> Self;
}

impl Number for i64 {
    fn of(number: &BigInt) -> Self {
        number.try_into().expect("the bits were counted")
    }
}

impl Number for i128 {
    fn of(number: &BigInt) -> Self {
        number.try_into().expect("the bits were counted")
    }
}

impl Number for BigInt {
    fn of(number: &BigInt) -> Self {
        number.clone()
    }
}

pub(super) struct Term<N> {
    pub unknown: usize,
    pub weight: N,
    pub is_positive: bool,
    pub is_letter: bool,
}

impl<N: Number> Term<N> {
    pub fn at(&self, digit: u32) -> N {
        self.weight.clone() * digit.into()
    }

    /// The digits that make the term least and greatest.
    pub fn ends(&self, set: Digits) -> (u32, u32) {
        if self.is_positive {
            (least(set), greatest(set))
        } else {
            (greatest(set), least(set))
        }
    }
}

pub(super) struct Sum<N> {
    pub constant: N,
    /// The heaviest first.
    pub terms: Vec<Term<N>>,
}

impl<N: Number> Sum<N> {
    fn new(linear: &Linear, puzzle: &Cryptarithm) -> Self {
        let mut weights = Vec::from_iter(&linear.weights);
        weights.sort_by_key(|(_, weight)| std::cmp::Reverse(weight.magnitude()));
        let term = |(&unknown, weight): (&usize, &BigInt)| Term {
            unknown,
            weight: N::of(weight),
            is_positive: *weight > BigInt::ZERO,
            is_letter: puzzle.is_letter(unknown),
        };
        Self {
            constant: N::of(&linear.constant),
            terms: weights.into_iter().map(term).collect(),
        }
    }

    pub fn range(&self, domains: &[Digits]) -> (N, N) {
        let mut low = self.constant.clone();
        let mut high = self.constant.clone();
        for term in &self.terms {
            let (for_low, for_high) = term.ends(domains[term.unknown]);
            low = low + term.at(for_low);
            high = high + term.at(for_high);
        }
        (low, high)
    }
}

pub(super) struct Equality<N> {
    pub nodes: Vec<Node<Sum<N>>>,
    pub divisors: Vec<usize>,
    /// Each unknown with the greatest power of the base that divides all its weights, the least
    /// power first.
    pub units: Vec<(N, usize)>,
    bytes: usize,
}

/// The greatest power of `base` that divides a number other than zero.
fn unit(number: &BigInt, base: &BigInt) -> BigInt {
    if number % base != BigInt::ZERO {
        return 1.into();
    }
    let even = unit(number, &(base * base));
    let odd = &even * base;
    if number % &odd == BigInt::ZERO {
        odd
    } else {
        even
    }
}

impl<N: Number> Equality<N> {
    fn new(polynomial: &Polynomial, puzzle: &Cryptarithm, bytes: usize) -> Self {
        let mut units = BTreeMap::<usize, BigInt>::new();
        let convert = |node: &Node<Linear>| match *node {
            Node::Linear(ref linear) => {
                for (&unknown, weight) in &linear.weights {
                    let unit = unit(weight, &puzzle.base.into());
                    if units.get(&unknown).is_none_or(|least| unit < *least) {
                        units.insert(unknown, unit);
                    }
                }
                Node::Linear(Sum::new(linear, puzzle))
            }
            Node::Add(one, other) => Node::Add(one, other),
            Node::Multiply(one, other) => Node::Multiply(one, other),
        };
        let nodes = polynomial.nodes.iter().map(convert).collect();
        let mut units = Vec::from_iter(units.iter().map(|(&unknown, unit)| (N::of(unit), unknown)));
        units.sort();
        Self {
            nodes,
            divisors: polynomial.divisors.clone(),
            units,
            bytes,
        }
    }

    pub fn as_sum(&self) -> Option<&Sum<N>> {
        if let [Node::Linear(sum)] = self.nodes.as_slice() {
            Some(sum)
        } else {
            None
        }
    }
}

impl<N: Number + Send + Sync> Prune for Equality<N> {
    fn bounds(&self, domains: &mut [Digits], meter: &Meter) -> Result<bool, Limit> {
        match self.as_sum() {
            Some(sum) => Ok(sum.narrow(domains)),
            None => self.shave(domains, meter),
        }
    }

    fn residues(&self, domains: &mut [Digits], meter: &Meter) -> Result<bool, Limit> {
        self.match_endings(domains, meter)
    }

    fn by_weight(&self) -> Option<Vec<usize>> {
        self.as_sum()
            .map(|sum| sum.terms.iter().map(|term| term.unknown).collect())
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}

/// The pruner of an equality without powers.
pub(super) fn polynomial_pruner(puzzle: &Cryptarithm, sides: &[Expression]) -> Box<dyn Prune> {
    let polynomial = Polynomial::new(sides, puzzle.base);
    let bits = polynomial.bits();
    let numbers = |node: &Node<Linear>| {
        if let Node::Linear(linear) = node {
            3 + 2 * linear.weights.len()
        } else {
            2
        }
    };
    let bytes = polynomial
        .nodes
        .iter()
        .zip(&bits)
        .map(|(node, bits)| numbers(node) * (24 + *bits as usize / 8))
        .sum();
    // The spare bits hold the sign, and the differences that the prunings take.
    match bits.iter().max() {
        Some(..=60) => Box::new(Equality::<i64>::new(&polynomial, puzzle, bytes)),
        Some(..=124) => Box::new(Equality::<i128>::new(&polynomial, puzzle, bytes)),
        _ => Box::new(Equality::<BigInt>::new(&polynomial, puzzle, bytes)),
    }
}
