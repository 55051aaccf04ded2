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
        }
    }

    /// The words, each marked if it is subtracted, unless there is a product.
    pub fn terms(&self, is_negated: bool) -> Option<Vec<(bool, &[Sign])>> {
        match self {
            Self::Word(word) => Some(vec![(is_negated, word)]),
            Self::Sum(terms) => {
                let lists = terms
                    .iter()
                    .map(|(is_minus, term)| term.terms(is_negated != *is_minus));
                Some(lists.collect::<Option<Vec<_>>>()?.concat())
            }
            Self::Product(_) => None,
        }
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let (parts, [plain, inverse]) = match self {
            Self::Word(word) => return word.iter().copied().map(Piece::Sign).collect(),
            Self::Sum(terms) => (terms, ['+', '-']),
            Self::Product(factors) => (factors, ['*', '/']),
        };
        let mut pieces = Vec::new();
        for (index, (is_inverse, part)) in parts.iter().enumerate() {
            let is_bare = matches!(
                (self, part),
                (_, Self::Word(_)) | (Self::Sum(_), Self::Product(_))
            );
            if *is_inverse {
                pieces.push(Piece::Operator(inverse));
            } else if index > 0 {
                pieces.push(Piece::Operator(plain));
            }
            if is_bare {
                pieces.extend(part.pieces());
            } else {
                pieces.push(Piece::Operator('('));
                pieces.extend(part.pieces());
                pieces.push(Piece::Operator(')'));
            }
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
