//! Sets of digits, a bit for each.

use tokeru_core::{Message, message, words};

pub(crate) type Digits = u64;

pub(crate) fn only(digit: impl Into<u32>) -> Digits {
    1 << digit.into()
}

/// The digits below `end`, which is less than 64.
pub(crate) fn below(end: u32) -> Digits {
    only(end) - 1
}

pub(crate) fn least(set: Digits) -> u32 {
    set.trailing_zeros()
}

pub(crate) fn greatest(set: Digits) -> u32 {
    set.ilog2()
}

/// Whether there is still a choice.
pub(crate) fn is_open(set: Digits) -> bool {
    set & set.wrapping_sub(1) != 0
}

pub(crate) fn each(mut set: Digits) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let digit = (set != 0).then(|| least(set))?;
        set &= set - 1;
        Some(digit)
    })
}

/// A set in words, with `offset` taken from each member: `3`, `0 or 1`, `from 2 to 8`.
pub(crate) fn in_words(set: Digits, offset: i64) -> Message {
    let members = Vec::from_iter(each(set).map(|digit| i64::from(digit) - offset));
    match members[..] {
        [] => Message::default(),
        [only] => only.into(),
        [first, _, _, .., last] if (last - first) as usize + 1 == members.len() => {
            message!("digit-range", first, last)
        }
        [ref others @ .., last] => {
            let others = words::commas(others.iter().copied());
            message!("digit-choice", others, last)
        }
    }
}
