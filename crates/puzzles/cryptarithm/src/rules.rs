//! The rules, slow and obvious, in exact fractions. They share no code with the engines.

use crate::expression::{Expression, Sign, unknowns};
use crate::puzzle::in_digits;
use crate::{Cryptarithm, Solution, format};
use num_bigint::BigInt;
use num_rational::BigRational;
use std::fmt;
use tokeru_core::InputError;

/// A way in which an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// `missing`, `distinct`, `leading-zero`, `division-by-zero` or `equation`; for an answer in digits also `length`,
    /// `given` or `same-letter`; and from a hint `no-solution`.
    pub rule: &'static str,
    /// What is wrong, for people.
    pub message: String,
    /// The letters and wildcards at fault.
    pub letters: Vec<String>,
}

impl Fault {
    pub(crate) fn new(
        puzzle: &Cryptarithm,
        rule: &'static str,
        at_fault: &[usize],
        message: String,
    ) -> Self {
        Self {
            rule,
            message,
            letters: at_fault
                .iter()
                .map(|&unknown| puzzle.names[unknown].clone())
                .collect(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// `None` after a division by zero.
fn value(expression: &Expression, digits: &[u8], base: u32) -> Option<BigRational> {
    let whole = |number: u8| BigRational::from_integer(number.into());
    match expression {
        Expression::Word(word) => Some(BigRational::from_integer(word.iter().fold(
            BigInt::ZERO,
            |number, sign| {
                number * base
                    + match *sign {
                        Sign::Digit(digit) => digit,
                        Sign::Unknown(unknown) => digits[unknown],
                    }
            },
        ))),
        Expression::Sum(terms) => terms.iter().try_fold(whole(0), |sum, (is_minus, term)| {
            value(term, digits, base).map(|term| if *is_minus { sum - term } else { sum + term })
        }),
        Expression::Product(factors) => {
            factors
                .iter()
                .try_fold(whole(1), |product, (divides, factor)| {
                    let factor = value(factor, digits, base)?;
                    if *divides {
                        (factor != whole(0)).then(|| product / factor)
                    } else {
                        Some(product * factor)
                    }
                })
        }
    }
}

/// The faults that need no arithmetic, among the digits that are given.
pub(crate) fn clashes(puzzle: &Cryptarithm, digits: &[Option<u8>]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for digit in 0..puzzle.base as u8 {
        let has_it = |&unknown: &usize| digits[unknown] == Some(digit) && puzzle.is_letter(unknown);
        let takers = Vec::from_iter((0..digits.len()).filter(has_it));
        if takers.len() > 1 {
            let names = Vec::from_iter(takers.iter().map(|&taker| puzzle.names[taker].as_str()))
                .join(" and ");
            faults.push(Fault::new(
                puzzle,
                "distinct",
                &takers,
                format!("{names} cannot share the digit {digit}"),
            ));
        }
    }
    for unknown in (0..digits.len()).filter(|&unknown| digits[unknown] == Some(0)) {
        if puzzle
            .words()
            .any(|word| word.len() > 1 && word[0] == Sign::Unknown(unknown))
        {
            let message = format!("{} starts a word, so it cannot be 0", puzzle.names[unknown]);
            faults.push(Fault::new(puzzle, "leading-zero", &[unknown], message));
        }
    }
    faults
}

fn inequality(puzzle: &Cryptarithm, sides: &[Expression], digits: &[u8]) -> Option<Fault> {
    let base = puzzle.base;
    let written = |side: usize| in_digits(&sides[side].pieces(), digits);
    let values = [0, 1].map(|side| value(&sides[side], digits, base));
    let [Some(left), Some(right)] = &values else {
        let message = format!(
            "{} divides by zero",
            written(usize::from(values[0].is_some()))
        );
        return Some(Fault::new(puzzle, "division-by-zero", &[], message));
    };
    if left == right {
        return None;
    }
    let told = |side: usize, value: &BigRational| {
        let [above, below] =
            [value.numer(), value.denom()].map(|part| part.to_str_radix(base).to_uppercase());
        let number = if value.is_integer() {
            above
        } else {
            format!("{above}/{below}")
        };
        if number == written(side) {
            number
        } else {
            format!("{} = {number}", written(side))
        }
    };
    let (mut message, mut at_fault) = (
        format!("{} is not {}", told(0, left), told(1, right)),
        Vec::new(),
    );
    if sides.iter().all(|side| side.terms(false).is_some()) {
        let column = (left - right)
            .numer()
            .to_radix_le(base)
            .1
            .iter()
            .take_while(|&&digit| digit == 0)
            .count();
        message += &format!(
            "; the first wrong column is number {} from the right",
            column + 1
        );
        let all = sides.iter().flat_map(Expression::words).flat_map(unknowns);
        at_fault.extend(
            all.filter(|&(_, place)| place == column)
                .map(|(unknown, _)| unknown),
        );
        at_fault.sort_unstable();
        at_fault.dedup();
    }
    Some(Fault::new(puzzle, "equation", &at_fault, message))
}

/// Every fault of an answer whose digits are below the base.
pub(crate) fn faults(puzzle: &Cryptarithm, answer: &[Option<u8>]) -> Vec<Fault> {
    let mut faults = clashes(puzzle, answer);
    if let Some(digits) = answer.iter().copied().collect::<Option<Vec<u8>>>() {
        faults.extend(
            puzzle
                .equalities()
                .filter_map(|sides| inequality(puzzle, sides, &digits)),
        );
    } else {
        let missing =
            Vec::from_iter((0..answer.len()).filter(|&unknown| answer[unknown].is_none()));
        let names = Vec::from_iter(
            missing
                .iter()
                .map(|&unknown| puzzle.names[unknown].as_str()),
        )
        .join(", ");
        faults.push(Fault::new(
            puzzle,
            "missing",
            &missing,
            format!("there is no digit for {names}"),
        ));
    }
    faults
}

/// The only way to make a solution.
pub(crate) fn verified(puzzle: &Cryptarithm, digits: Vec<u8>) -> Solution {
    let answer = Vec::from_iter(
        digits
            .iter()
            .map(|&digit| (u32::from(digit) < puzzle.base).then_some(digit)),
    );
    let faults = faults(puzzle, &answer);
    assert!(
        faults.is_empty(),
        "an engine broke the rules of {puzzle}: {faults:?}"
    );
    Solution {
        digits,
        names: puzzle.names.clone(),
    }
}

impl Cryptarithm {
    /// The faults of an answer; none if it is right. The answer is `S=9 E=5 …`, the equation in digits, or JSON.
    pub fn check(&self, answer: &str) -> Result<Vec<Fault>, InputError> {
        format::read_answer(self, answer).map(|answer| answer.faults(self))
    }
}
