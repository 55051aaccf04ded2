//! The validated puzzle and its solutions.

use crate::digits::{self, Digits};
use crate::expression::{Expression, Piece, Sign, chain_pieces, unknowns};
use crate::spelling::folded;
use std::fmt;
use std::sync::Arc;

/// Equations in which each letter is a digit of its own, each wildcard is any digit, and no word of
/// two or more signs starts with zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cryptarithm {
    /// Each is two or more sides that are all equal.
    pub(crate) chains: Vec<Vec<Expression>>,
    /// The unknowns in order of appearance: letters as first spelt, and wildcards as `?1`, `?2` and
    /// so on.
    pub(crate) names: Arc<[String]>,
    pub(crate) base: u32,
    /// A person's digit for each unknown.
    pub(crate) progress: Vec<Option<u8>>,
}

impl Cryptarithm {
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
        for (unknown, _) in self.words().flat_map(unknowns) {
            uses[unknown] += 1;
        }
        let name = |unknown: usize| match self.names[unknown].strip_prefix('?') {
            Some(number) if uses[unknown] > 1 => format!("?{{{number}}}"),
            Some(_) => "?".to_owned(),
            None => self.names[unknown].clone(),
        };
        let spell = |chain: &Vec<_>| spelt(&chain_pieces(chain), name);
        Vec::from_iter(self.chains.iter().map(spell)).join("; ")
    }

    pub(crate) fn names_of(&self, unknowns: &[usize]) -> impl Iterator<Item = &String> {
        unknowns.iter().map(|&unknown| &self.names[unknown])
    }

    /// The unknowns that a person has filled in, with their digits.
    pub(crate) fn filled(&self) -> impl Iterator<Item = (&str, u8)> {
        let pairs = self.names.iter().zip(&self.progress);
        pairs.filter_map(|(name, &digit)| Some((name.as_str(), digit?)))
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

    pub(crate) fn word_in_letters(&self, word: &[Sign]) -> String {
        self.in_letters(&Vec::from_iter(word.iter().copied().map(Piece::Sign)))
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

    /// The digits as a person's progress has them.
    pub(crate) fn filling(&self) -> Vec<Option<u8>> {
        self.digits.iter().copied().map(Some).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = self.iter().map(|(name, digit)| format!("{name}={digit}"));
        f.write_str(&Vec::from_iter(pairs).join(" "))
    }
}
