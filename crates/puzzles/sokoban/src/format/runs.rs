//! Run-length encoding: a count repeats the next symbol or bracketed group.

use tokeru_core::{InputError, malformed, too_large};

/// Expands a text to at most `most` symbols. An error has the index of the character at fault.
pub(super) fn expand(
    text: impl IntoIterator<Item = char>,
    most: usize,
) -> Result<Vec<char>, (usize, InputError)> {
    let mut symbols = Vec::new();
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
                groups.push((symbols.len(), count.take().unwrap_or(1)));
                continue;
            }
            ')' if count.is_some() => return Err((index, malformed!("idle-count"))),
            ')' => groups
                .pop()
                .ok_or_else(|| (index, malformed!("stray-bracket")))?,
            _ => {
                symbols.push(c);
                (symbols.len() - 1, count.take().unwrap_or(1))
            }
        };
        let end = symbols.len();
        if times == 0 {
            return Err((index, malformed!("zero-count")));
        } else if (end - start).saturating_mul(times).saturating_add(start) > most {
            return Err((index, too_large!("too-many-symbols", most)));
        }
        // An empty group may have any count, and must cost no time.
        if end > start {
            for _ in 1..times {
                symbols.extend_from_within(start..end);
            }
        }
    }
    match (count, groups.is_empty()) {
        (None, true) => Ok(symbols),
        (Some(_), _) => Err((last, malformed!("idle-count"))),
        (None, false) => Err((last, malformed!("open-bracket"))),
    }
}
