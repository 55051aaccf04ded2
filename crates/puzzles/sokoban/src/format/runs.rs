//! Run-length encoding: a count repeats the next symbol or bracketed group.

use tokeru_core::{InputError, malformed, too_large};

/// The symbols that each character may stand for. Real levels and solutions stay far below it.
const PER_CHARACTER: usize = 20;

/// What the texts of one input may stand for together, beyond `PER_CHARACTER` of their own length.
pub(super) struct Allowance(usize);

impl Allowance {
    /// For a file's boards, and again for its games.
    pub(super) const FILE: Self = Self(1_000_000);
    /// For an answer or a value of a record, of which a batch may have any number.
    pub(super) const VALUE: Self = Self(100_000);

    /// Takes what a text of so many characters needs, if that much is left.
    pub(super) fn spend(&mut self, symbols: usize, characters: usize) -> Result<(), InputError> {
        let own = characters.saturating_mul(PER_CHARACTER);
        let left = self.0.checked_sub(symbols.saturating_sub(own));
        self.0 = left.ok_or_else(|| too_large!("out-of-proportion", symbols))?;
        Ok(())
    }
}

/// One step of decoding.
enum Order {
    Add(char),
    /// The last `length` symbols occur so many times in all.
    Repeat {
        length: usize,
        times: usize,
    },
}

/// Hands out a text's orders, and returns the number of its symbols, which is at most `most`.
fn decode(
    text: impl IntoIterator<Item = char>,
    most: usize,
    mut obey: impl FnMut(Order),
) -> Result<usize, (usize, InputError)> {
    let mut total: usize = 0;
    let mut groups = Vec::new();
    let mut count: Option<usize> = None;
    let mut last = 0;
    for (index, c) in text.into_iter().enumerate() {
        last = index;
        let (start, times) = match c {
            '0'..='9' => {
                count = Some((10 * count.unwrap_or(0) + usize::from(c as u8 - b'0')).min(most + 1));
                continue;
            }
            '(' => {
                groups.push((total, count.take().unwrap_or(1)));
                continue;
            }
            ')' if count.is_some() => return Err((index, malformed!("idle-count"))),
            ')' => groups
                .pop()
                .ok_or_else(|| (index, malformed!("stray-bracket")))?,
            _ => {
                obey(Order::Add(c));
                total += 1;
                (total - 1, count.take().unwrap_or(1))
            }
        };
        let length = total - start;
        total = length.saturating_mul(times).saturating_add(start);
        if times == 0 {
            return Err((index, malformed!("zero-count")));
        } else if total > most {
            return Err((index, too_large!("too-many-symbols", most)));
        }
        // An empty group may have any count, and must cost no time.
        if length > 0 {
            obey(Order::Repeat { length, times });
        }
    }
    match (count, groups.is_empty()) {
        (None, true) => Ok(total),
        (Some(_), _) => Err((last, malformed!("idle-count"))),
        (None, false) => Err((last, malformed!("open-bracket"))),
    }
}

/// The number of symbols that a text stands for, without expanding it. An error has the index of
/// the character at fault.
pub(super) fn measure(
    text: impl IntoIterator<Item = char>,
    most: usize,
) -> Result<usize, (usize, InputError)> {
    decode(text, most, |_| {})
}

/// Expands a text in which `measure` found so many symbols.
pub(super) fn expand(text: impl IntoIterator<Item = char>, measured: usize) -> Vec<char> {
    let mut symbols = Vec::with_capacity(measured);
    let decoded = decode(text, measured, |order| match order {
        Order::Add(symbol) => symbols.push(symbol),
        Order::Repeat { length, times } => {
            let end = symbols.len();
            for _ in 1..times {
                symbols.extend_from_within(end - length..end);
            }
        }
    });
    debug_assert!(decoded.is_ok());
    symbols
}
