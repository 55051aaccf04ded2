//! The tree of one side of an equation.

/// One place of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Digit(u8),
    /// A letter or a wildcard, by its index in the puzzle.
    Unknown(usize),
}

/// Sums and products are flat lists, so a tree is only as deep as its brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expression {
    /// The signs, from the left.
    Word(Vec<Sign>),
    /// Terms, each marked if it is subtracted.
    Sum(Vec<(bool, Expression)>),
    /// Factors, each marked if it divides. The first never does.
    Product(Vec<(bool, Expression)>),
    /// A base and its exponent, which is a whole number whatever the digits are.
    Power(Box<Expression>, Box<Expression>),
}

/// A piece of an equation as it is written.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Piece {
    Sign(Sign),
    Operator(char),
}

impl Expression {
    pub fn as_word(&self) -> Option<&[Sign]> {
        if let Self::Word(word) = self {
            Some(word)
        } else {
            None
        }
    }

    /// The words, from the left.
    pub fn words(&self) -> Vec<&[Sign]> {
        match self {
            Self::Word(word) => vec![word],
            Self::Sum(parts) | Self::Product(parts) => {
                parts.iter().flat_map(|part| part.1.words()).collect()
            }
            Self::Power(base, exponent) => [base.words(), exponent.words()].concat(),
        }
    }

    /// Whether `test` holds for this expression or for one within it.
    fn has(&self, test: fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Word(_) => false,
                Self::Sum(parts) | Self::Product(parts) => {
                    parts.iter().any(|part| part.1.has(test))
                }
                Self::Power(base, exponent) => base.has(test) || exponent.has(test),
            }
    }

    pub fn has_power(&self) -> bool {
        self.has(|part| matches!(part, Self::Power(..)))
    }

    /// Whether it neither subtracts nor divides, so that no part of it is negative or a fraction.
    pub fn is_natural(&self) -> bool {
        !self.has(|part| match part {
            Self::Sum(parts) | Self::Product(parts) => parts.iter().any(|part| part.0),
            _ => false,
        })
    }

    /// Whether it is a whole number whatever the digits are.
    pub fn is_whole(&self) -> bool {
        !self.has(|part| match part {
            Self::Product(factors) => factors.iter().any(|factor| factor.0),
            Self::Power(_, exponent) => !exponent.is_natural(),
            _ => false,
        })
    }

    /// The parts that are added up, each marked if it is subtracted. None of them is a sum.
    pub fn summands(&self, is_negated: bool) -> Vec<(bool, &Self)> {
        let Self::Sum(terms) = self else {
            return vec![(is_negated, self)];
        };
        let lists = terms
            .iter()
            .map(|(is_minus, term)| term.summands(is_negated != *is_minus));
        lists.flatten().collect()
    }

    /// The words, each marked if it is subtracted, unless there is a product or a power.
    pub fn terms(&self, is_negated: bool) -> Option<Vec<(bool, &[Sign])>> {
        let summands = self.summands(is_negated).into_iter();
        summands
            .map(|(is_minus, term)| Some((is_minus, term.as_word()?)))
            .collect()
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let (parts, [plain, inverse]) = match self {
            Self::Word(word) => return word.iter().copied().map(Piece::Sign).collect(),
            Self::Sum(terms) => (terms, ['+', '-']),
            Self::Product(factors) => (factors, ['*', '/']),
            Self::Power(base, exponent) => {
                let below = base.as_operand(base.as_word().is_some());
                let is_bare = matches!(**exponent, Self::Word(_) | Self::Power(..));
                return [below, exponent.as_operand(is_bare)].join(&Piece::Operator('^'));
            }
        };
        let mut pieces = Vec::new();
        for (index, (is_inverse, part)) in parts.iter().enumerate() {
            let is_bare = matches!(
                (self, part),
                (_, Self::Word(_) | Self::Power(..)) | (Self::Sum(_), Self::Product(_))
            );
            if *is_inverse {
                pieces.push(Piece::Operator(inverse));
            } else if index > 0 {
                pieces.push(Piece::Operator(plain));
            }
            pieces.extend(part.as_operand(is_bare));
        }
        pieces
    }

    /// Its pieces, in brackets unless it may stand bare.
    fn as_operand(&self, is_bare: bool) -> Vec<Piece> {
        let mut pieces = self.pieces();
        if !is_bare {
            pieces.insert(0, Piece::Operator('('));
            pieces.push(Piece::Operator(')'));
        }
        pieces
    }
}

/// The pieces of sides that are all equal.
pub(crate) fn chain_pieces(sides: &[Expression]) -> Vec<Piece> {
    Vec::from_iter(sides.iter().map(Expression::pieces)).join(&Piece::Operator('='))
}

/// The unknowns of a word, each with its place from the right.
pub(crate) fn unknowns(word: &[Sign]) -> impl Iterator<Item = (usize, usize)> {
    word.iter()
        .rev()
        .enumerate()
        .filter_map(|(place, sign)| match *sign {
            Sign::Unknown(unknown) => Some((unknown, place)),
            Sign::Digit(_) => None,
        })
}
