//! An equality without division, as a polynomial that must be zero.
//!
//! Fractions are cross-multiplied, and their divisors kept apart, since they must not be zero.
//! Whatever is linear folds into one weight for each unknown, so a plain sum is a single node.

use crate::expression::{Expression, Sign};
use num_bigint::BigInt;
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub(super) struct Linear {
    pub constant: BigInt,
    /// None is zero.
    pub weights: BTreeMap<usize, BigInt>,
}

/// Operands are the indices of earlier nodes.
pub(super) enum Node<L> {
    Linear(L),
    Add(usize, usize),
    Multiply(usize, usize),
}

#[derive(Default)]
pub(super) struct Polynomial {
    /// The last is the whole.
    pub nodes: Vec<Node<Linear>>,
    /// The nodes that must not be zero.
    pub divisors: Vec<usize>,
}

#[derive(Clone)]
enum Part {
    Linear(Linear),
    Node(usize),
}

/// A numerator and a denominator.
type Fraction = (Part, Part);

fn constant(number: i32) -> Part {
    Part::Linear(Linear {
        constant: number.into(),
        ..Linear::default()
    })
}

impl Part {
    fn as_constant(&self) -> Option<&BigInt> {
        match self {
            Part::Linear(linear) if linear.weights.is_empty() => Some(&linear.constant),
            _ => None,
        }
    }
}

impl Polynomial {
    pub fn new(sides: &[Expression], base: u32) -> Self {
        let mut polynomial = Self::default();
        let [left, right] = [0, 1].map(|side| polynomial.fraction(&sides[side], base));
        let (difference, _) = polynomial.combine(left, right, true);
        let whole = polynomial.node(difference);
        if whole + 1 != polynomial.nodes.len() {
            let zero = polynomial.node(constant(0));
            polynomial.nodes.push(Node::Add(whole, zero));
        }
        polynomial
    }

    fn push(&mut self, node: Node<Linear>) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn node(&mut self, part: Part) -> usize {
        match part {
            Part::Linear(linear) => self.push(Node::Linear(linear)),
            Part::Node(index) => index,
        }
    }

    fn add(&mut self, one: Part, other: Part) -> Part {
        match (one, other) {
            (Part::Linear(mut sum), Part::Linear(other)) => {
                sum.constant += other.constant;
                for (unknown, weight) in other.weights {
                    let total = sum.weights.remove(&unknown).unwrap_or_default() + weight;
                    if total != BigInt::ZERO {
                        sum.weights.insert(unknown, total);
                    }
                }
                Part::Linear(sum)
            }
            (zero, other) if zero.as_constant() == Some(&BigInt::ZERO) => other,
            (one, other) => {
                let node = Node::Add(self.node(one), self.node(other));
                Part::Node(self.push(node))
            }
        }
    }

    fn multiply(&mut self, one: Part, other: Part) -> Part {
        let (factor, other) = if one.as_constant().is_some() {
            (one, other)
        } else {
            (other, one)
        };
        match (factor.as_constant(), other) {
            (Some(factor), other) if *factor == BigInt::from(1) => other,
            (Some(factor), _) if *factor == BigInt::ZERO => constant(0),
            (Some(factor), Part::Linear(mut linear)) => {
                linear.constant *= factor;
                for weight in linear.weights.values_mut() {
                    *weight *= factor;
                }
                Part::Linear(linear)
            }
            (_, other) => {
                let node = Node::Multiply(self.node(factor), self.node(other));
                Part::Node(self.push(node))
            }
        }
    }

    /// `a/b ± c/d = (ad ± cb) / bd`
    fn combine(&mut self, (a, b): Fraction, (c, d): Fraction, is_minus: bool) -> Fraction {
        let c = self.multiply(constant(if is_minus { -1 } else { 1 }), c);
        let left = self.multiply(d.clone(), a);
        let right = self.multiply(b.clone(), c);
        (self.add(left, right), self.multiply(b, d))
    }

    fn fraction(&mut self, expression: &Expression, base: u32) -> Fraction {
        match expression {
            Expression::Word(word) => {
                let mut linear = Linear::default();
                let mut unit = BigInt::from(1);
                for sign in word.iter().rev() {
                    match *sign {
                        Sign::Digit(digit) => linear.constant += &unit * digit,
                        Sign::Unknown(unknown) => {
                            *linear.weights.entry(unknown).or_default() += &unit
                        }
                    }
                    unit *= base;
                }
                (Part::Linear(linear), constant(1))
            }
            Expression::Sum(terms) => {
                let mut sum = (constant(0), constant(1));
                for (is_minus, term) in terms {
                    let term = self.fraction(term, base);
                    sum = self.combine(sum, term, *is_minus);
                }
                sum
            }
            Expression::Product(factors) => {
                let mut numerator = constant(1);
                let mut denominator = constant(1);
                for (divides, factor) in factors {
                    let (mut above, mut below) = self.fraction(factor, base);
                    if *divides {
                        self.note_divisor(&above);
                        std::mem::swap(&mut above, &mut below);
                    }
                    numerator = self.multiply(numerator, above);
                    denominator = self.multiply(denominator, below);
                }
                (numerator, denominator)
            }
            Expression::Power(..) => unreachable!("an equality with powers has its own pruner"),
        }
    }

    /// Keeps a divisor, unless it can never be zero.
    fn note_divisor(&mut self, part: &Part) {
        if part
            .as_constant()
            .is_none_or(|known| *known == BigInt::ZERO)
        {
            let divisor = self.node(part.clone());
            self.divisors.push(divisor);
        }
    }

    /// For each node, a number of bits that holds it whatever the digits are.
    pub fn bits(&self) -> Vec<u64> {
        let mut bits = Vec::<u64>::new();
        for node in &self.nodes {
            bits.push(match *node {
                Node::Linear(Linear {
                    ref constant,
                    ref weights,
                }) => {
                    let weight: num_bigint::BigUint = weights.values().map(BigInt::magnitude).sum();
                    (weight * 36u8 + constant.magnitude()).bits()
                }
                Node::Add(one, other) => bits[one].max(bits[other]) + 1,
                Node::Multiply(one, other) => bits[one] + bits[other],
            });
        }
        bits
    }
}
