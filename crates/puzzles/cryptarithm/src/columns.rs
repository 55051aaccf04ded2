//! A sum as it is worked on paper: a small equation for each column, joined by carries.

use crate::expression::{Expression, Sign};
use std::collections::BTreeMap;

/// In each column, `left + carry in = right + base × carry out`. No carry enters the first or
/// leaves the last.
pub(crate) struct Columns {
    /// From the right.
    pub columns: Vec<Column>,
    /// The least and the greatest carry.
    pub carries: (i64, i64),
}

/// Subtracted words stand on the other side.
#[derive(Clone, Default)]
pub(crate) struct Column {
    pub left: Vec<Sign>,
    pub right: Vec<Sign>,
}

/// The words of a side, each marked if it stands on the right. A word times a given digit is so
/// many copies.
fn words(side: &Expression, is_right: bool) -> Option<Vec<(bool, &[Sign])>> {
    let Expression::Product(factors) = side else {
        return side.terms(is_right);
    };
    let [(false, one), (false, other)] = factors.as_slice() else {
        return None;
    };
    match (one.as_word()?, other.as_word()?) {
        (word, &[Sign::Digit(times)]) | (&[Sign::Digit(times)], word) => {
            Some(vec![(is_right, word); times.into()])
        }
        _ => None,
    }
}

impl Columns {
    /// `None` unless both sides are sums of words.
    pub fn new(sides: &[Expression]) -> Option<Self> {
        let words = [words(&sides[0], false)?, words(&sides[1], true)?].concat();
        let mut columns = vec![Column::default(); words.iter().map(|word| word.1.len()).max()?];
        for &(is_right, word) in &words {
            for (column, &sign) in columns.iter_mut().zip(word.iter().rev()) {
                if is_right {
                    column.right.push(sign);
                } else {
                    column.left.push(sign);
                }
            }
        }
        // The low places of n words add up to less than n units of the next place.
        let most =
            |side: bool| (words.iter().filter(|word| word.0 == side).count() as i64 - 1).max(0);
        Some(Self {
            columns,
            carries: (-most(true), most(false)),
        })
    }
}

impl Column {
    /// `left - right`, as unknowns with weights other than zero, and a constant.
    pub fn difference(&self) -> (Vec<(usize, i64)>, i64) {
        let mut weights = BTreeMap::new();
        let mut constant = 0;
        let added = self.left.iter().map(|sign| (sign, 1));
        let subtracted = self.right.iter().map(|sign| (sign, -1));
        for (sign, weight) in added.chain(subtracted) {
            match *sign {
                Sign::Digit(digit) => constant += weight * i64::from(digit),
                Sign::Unknown(unknown) => *weights.entry(unknown).or_insert(0) += weight,
            }
        }
        weights.retain(|_, weight| *weight != 0);
        (Vec::from_iter(weights), constant)
    }
}
