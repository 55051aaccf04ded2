//! Run-length encoding: a count repeats the next symbol or bracketed group.

use tokeru_core::InputError;

/// Expands a text to at most `most` symbols. An error has the index of the character at fault.
pub(super) fn expand(
    text: impl IntoIterator<Item = char>,
    most: usize,
) -> Result<Vec<char>, (usize, InputError)> {
    let fault = |index, message: &str| (index, InputError::malformed(message));
    let (mut symbols, mut groups, mut count, mut last) = (Vec::new(), Vec::new(), None::<usize>, 0);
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
            ')' if count.is_some() => return Err(fault(index, "a count has nothing to repeat")),
            ')' => groups
                .pop()
                .ok_or_else(|| fault(index, "this bracket closes no group"))?,
            _ => {
                symbols.push(c);
                (symbols.len() - 1, count.take().unwrap_or(1))
            }
        };
        let end = symbols.len();
        if times == 0 {
            return Err(fault(index, "a count must be at least 1"));
        } else if (end - start).saturating_mul(times).saturating_add(start) > most {
            return Err((
                index,
                InputError::too_large(format!("this stands for more than {most} symbols")),
            ));
        }
        (1..if end > start { times } else { 0 })
            .for_each(|_| symbols.extend_from_within(start..end));
    }
    match (count, groups.is_empty()) {
        (None, true) => Ok(symbols),
        (Some(_), _) => Err(fault(last, "a count has nothing to repeat")),
        (None, false) => Err(fault(last, "a bracket is not closed")),
    }
}
