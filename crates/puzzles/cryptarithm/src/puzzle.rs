//! The validated puzzle and its solutions.

use crate::digits::{self, Digits};
use crate::expression::{Expression, Piece, Sign, chain_pieces, unknowns};
use crate::format::{self, folded};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use tokeru_core::{Entry, InputError};

/// Equations in which each letter is a digit of its own, each wildcard is any digit, and no word of two or more signs
/// starts with zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cryptarithm {
    /// Each is two or more sides that are all equal.
    pub(crate) chains: Vec<Vec<Expression>>,
    /// The unknowns in order of appearance: letters as first spelt, and wildcards as `?1`, `?2` and so on.
    pub(crate) names: Arc<[String]>,
    pub(crate) base: u32,
    /// A person's digit for each unknown.
    pub(crate) progress: Vec<Option<u8>>,
}

impl Cryptarithm {
    /// Reads equations such as `SEND + MORE = MONEY` in a base from 2 to 36. Parsing a string also takes the column
    /// layout and records.
    pub fn new(equation: &str, base: u32) -> Result<Self, InputError> {
        format::read_equation(equation, 1, format::checked_base(base.into())?)
    }

    /// With a person's work so far, such as `M=1 O=0`, from which [`hint`](Self::hint) goes on.
    pub fn with_progress(self, progress: &str) -> Result<Self, InputError> {
        Ok(Self {
            progress: format::read_pairs(&self, progress, 1)?,
            ..self
        })
    }

    /// The base.
    pub fn base(&self) -> u32 {
        self.base
    }

    /// The letters in order of appearance, and among them the wildcards as `?1`, `?2` and so on.
    pub fn unknowns(&self) -> &[String] {
        &self.names
    }

    /// The equations in ASCII operators, as [`new`](Self::new) reads them.
    pub fn equation(&self) -> String {
        let mut uses = vec![0; self.names.len()];
        self.words()
            .flat_map(unknowns)
            .for_each(|(unknown, _)| uses[unknown] += 1);
        let name = |unknown: usize| match self.names[unknown].strip_prefix('?') {
            Some(number) if uses[unknown] > 1 => format!("?{{{number}}}"),
            Some(_) => "?".to_owned(),
            None => self.names[unknown].clone(),
        };
        Vec::from_iter(
            self.chains
                .iter()
                .map(|chain| spelt(&chain_pieces(chain), name)),
        )
        .join("; ")
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &[Sign]> {
        self.chains.iter().flatten().flat_map(Expression::words)
    }

    /// Every two neighbouring sides.
    pub(crate) fn equalities(&self) -> impl Iterator<Item = &[Expression]> {
        self.chains.iter().flat_map(|chain| chain.windows(2))
    }

    pub(crate) fn is_letter(&self, unknown: usize) -> bool {
        !self.names[unknown].starts_with('?')
    }

    pub(crate) fn letters(&self) -> Vec<usize> {
        (0..self.names.len())
            .filter(|&unknown| self.is_letter(unknown))
            .collect()
    }

    pub(crate) fn has_too_many_letters(&self) -> bool {
        self.letters().len() > self.base as usize
    }

    /// The digits that each unknown may take before any arithmetic.
    pub(crate) fn domains(&self) -> Vec<Digits> {
        let mut domains = vec![digits::below(self.base); self.names.len()];
        for word in self.words() {
            if let [Sign::Unknown(first), _, ..] = *word {
                domains[first] &= !1;
            }
        }
        domains
    }

    /// Pieces with each wildcard as `?`.
    pub(crate) fn in_letters(&self, pieces: &[Piece]) -> String {
        spelt(pieces, |unknown| {
            if self.is_letter(unknown) {
                self.names[unknown].clone()
            } else {
                "?".to_owned()
            }
        })
    }
}

fn spelt(pieces: &[Piece], name: impl Fn(usize) -> String) -> String {
    let spell = |piece: &Piece| match *piece {
        Piece::Sign(Sign::Unknown(unknown)) => name(unknown),
        Piece::Sign(Sign::Digit(digit)) => digit.to_string(),
        Piece::Operator(operator) => operator.to_string(),
    };
    pieces.iter().map(spell).collect()
}

/// Pieces with the digits of an answer; those above 9 are `A` to `Z`.
pub(crate) fn in_digits(pieces: &[Piece], digits: &[u8]) -> String {
    spelt(pieces, |unknown| {
        char::from_digit(digits[unknown].into(), 36)
            .unwrap_or('?')
            .to_uppercase()
            .to_string()
    })
}

/// The index of the unknown with this name, however it is spelt.
pub(crate) fn find(names: &[String], name: &str) -> Option<usize> {
    names.iter().position(|known| known == name).or_else(|| {
        let name = folded(name);
        names.iter().position(|known| folded(known) == name)
    })
}

impl FromStr for Cryptarithm {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}

/// The equations, and the base unless it is 10.
impl fmt::Display for Cryptarithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.equation())?;
        if self.base == 10 {
            Ok(())
        } else {
            write!(f, " base {}", self.base)
        }
    }
}

/// A digit for each letter and wildcard. It is displayed as `S=9 E=5 …`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    pub(crate) digits: Vec<u8>,
    pub(crate) names: Arc<[String]>,
}

impl Solution {
    /// The digit of a letter, or of a wildcard such as `?1`.
    pub fn digit(&self, name: &str) -> Option<u8> {
        find(&self.names, name).map(|unknown| self.digits[unknown])
    }

    /// The unknowns with their digits, in order of appearance.
    pub fn iter(&self) -> impl Iterator<Item = (&str, u8)> {
        self.names
            .iter()
            .map(String::as_str)
            .zip(self.digits.iter().copied())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &Vec::from_iter(self.iter().map(|(name, digit)| format!("{name}={digit}"))).join(" "),
        )
    }
}
