//! The rules, slow and obvious, in exact fractions. The engines share no code with them, but for
//! the last word on an equality with powers.

use crate::expression::{Expression, Sign, unknowns};
use crate::fraction::{self, Fraction};
use crate::magnitude::is_vast;
use crate::puzzle::in_digits;
use crate::{Cryptarithm, Solution};
use num_bigint::BigInt;
use num_rational::BigRational;
use std::collections::BTreeSet;
use std::fmt;
use tokeru_core::{Message, message, words};

/// A broken rule. It becomes a [`Fault`], in English, only if a caller is to see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Breach {
    rule: &'static str,
    pub unknowns: Vec<usize>,
    pub message: Message,
}

impl Breach {
    pub fn new(rule: &'static str, unknowns: &[usize], message: Message) -> Self {
        Self {
            rule,
            unknowns: unknowns.to_vec(),
            message,
        }
    }

    pub fn to_fault(&self, puzzle: &Cryptarithm) -> Fault {
        Fault {
            rule: self.rule,
            message: self.message.to_string(),
            letters: puzzle.names_of(&self.unknowns).cloned().collect(),
            breach: self.clone(),
        }
    }
}

/// A way in which an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// `missing`, `distinct`, `leading-zero`, `division-by-zero` or `equation`; for an answer in
    /// digits also `length`, `given` or `same-letter`; and from a hint `no-solution`.
    pub rule: &'static str,
    /// What is wrong, in English.
    pub message: String,
    /// The letters and wildcards at fault.
    pub letters: Vec<String>,
    pub(crate) breach: Breach,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Why the puzzle is unsolvable whatever its arithmetic says, if it is.
pub(crate) fn obstacle(puzzle: &Cryptarithm) -> Option<Message> {
    let letters = puzzle.letters();
    let base = puzzle.base as usize;
    let domains = puzzle.domains();
    if letters.len() > base {
        Some(message!("too-many-letters", letters = letters.len(), base))
    } else if letters.len() == base && letters.iter().all(|&letter| domains[letter] & 1 == 0) {
        Some(message!("no-letter-for-zero", base))
    } else {
        None
    }
}

/// The breaches that need no arithmetic, among the digits that are given.
pub(crate) fn clashes(puzzle: &Cryptarithm, digits: &[Option<u8>]) -> Vec<Breach> {
    let mut breaches = Vec::new();
    for digit in 0..puzzle.base as u8 {
        let has_it = |&unknown: &usize| digits[unknown] == Some(digit) && puzzle.is_letter(unknown);
        let takers = Vec::from_iter((0..digits.len()).filter(has_it));
        if takers.len() > 1 {
            let names = Message::join(puzzle.names_of(&takers), message!("between-names"));
            let message = message!("shared-digit", names, digit);
            breaches.push(Breach::new("distinct", &takers, message));
        }
    }
    for unknown in (0..digits.len()).filter(|&unknown| digits[unknown] == Some(0)) {
        let is_led = |word: &[Sign]| word.len() > 1 && word[0] == Sign::Unknown(unknown);
        if puzzle.words().any(is_led) {
            let message = message!("leading-zero", name = &puzzle.names[unknown]);
            breaches.push(Breach::new("leading-zero", &[unknown], message));
        }
    }
    breaches
}

/// The most bits of the value of a power that a fault spells out.
const MOST_SHOWN_BITS: u64 = 256;

/// A side in digits, and its value unless that looks the same or is a huge power.
fn evaluated(side: &Expression, value: &Fraction, digits: &[u8], base: u32) -> String {
    let written = in_digits(&side.pieces(), digits);
    let is_long = side.has_power() && value.above.bits() + value.below.bits() > MOST_SHOWN_BITS;
    if is_long
        || side
            .summands(false)
            .iter()
            .any(|(_, summand)| is_vast(summand, base))
    {
        return written;
    }
    let value = BigRational::new(value.above.clone(), value.below.clone());
    let in_base = |number: &BigInt| number.to_str_radix(base).to_uppercase();
    let mut number = in_base(value.numer());
    if !value.is_integer() {
        number = format!("{number}/{}", in_base(value.denom()));
    }
    if number == written {
        number
    } else {
        format!("{written} = {number}")
    }
}

fn inequality(puzzle: &Cryptarithm, sides: &[Expression], digits: &[u8]) -> Option<Breach> {
    let base = puzzle.base;
    let written = |side: usize| in_digits(&sides[side].pieces(), digits);
    let values = fraction::values(sides, digits, base);
    let [Some(left), Some(right)] = &values else {
        let side = written(if values[0].is_none() { 0 } else { 1 });
        let message = message!("division-by-zero", side);
        return Some(Breach::new("division-by-zero", &[], message));
    };
    if left.equals(right) {
        return None;
    }
    let difference = &left.above - &right.above;
    let left = evaluated(&sides[0], left, digits, base);
    let right = evaluated(&sides[1], right, digits, base);
    if sides.iter().any(|side| side.terms(false).is_none()) {
        let message = message!("unequal", left, right);
        return Some(Breach::new("equation", &[], message));
    }
    // Sums agree in as many columns as their difference has zeros at its end.
    let (_, places) = difference.to_radix_le(base);
    let column = places.iter().take_while(|&&digit| digit == 0).count();
    let all = sides.iter().flat_map(Expression::words).flat_map(unknowns);
    let in_column = all.filter(|&(_, place)| place == column);
    let at_fault = BTreeSet::from_iter(in_column.map(|(unknown, _)| unknown));
    let message = message!("unequal-from-column", left, right, column = column + 1);
    Some(Breach::new("equation", &Vec::from_iter(at_fault), message))
}

/// Every breach of an answer whose digits are below the base.
pub(crate) fn breaches(puzzle: &Cryptarithm, answer: &[Option<u8>]) -> Vec<Breach> {
    let mut breaches = clashes(puzzle, answer);
    if let Some(digits) = answer.iter().copied().collect::<Option<Vec<u8>>>() {
        let equalities = puzzle.equalities();
        breaches.extend(equalities.filter_map(|sides| inequality(puzzle, sides, &digits)));
    } else {
        let missing = Vec::from_iter((0..answer.len()).filter(|&each| answer[each].is_none()));
        let names = words::commas(puzzle.names_of(&missing));
        breaches.push(Breach::new("missing", &missing, message!("missing", names)));
    }
    breaches
}

/// The only way to make a solution.
pub(crate) fn verified(puzzle: &Cryptarithm, digits: Vec<u8>) -> Solution {
    let checked = |&digit: &u8| (u32::from(digit) < puzzle.base).then_some(digit);
    let breaches = breaches(puzzle, &Vec::from_iter(digits.iter().map(checked)));
    assert!(
        breaches.is_empty(),
        "an engine broke the rules of {puzzle}: {breaches:?}"
    );
    Solution {
        digits,
        names: puzzle.names.clone(),
    }
}
