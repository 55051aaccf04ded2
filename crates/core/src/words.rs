//! The phrases that many puzzles need.

use crate::{Message, message};

/// The most items of a list that people are shown. The record has all of them.
const MOST_SHOWN: usize = 20;

/// Items on indented lines. A long list is cut short.
pub fn indented<T: Into<Message>>(items: impl IntoIterator<Item = T>) -> Message {
    let mut items = items.into_iter();
    let mut lines = Vec::from_iter(items.by_ref().take(MOST_SHOWN).map(Into::into));
    let more = items.count();
    if more > 0 {
        lines.push(message!("and-more", more));
    }
    Message::lines(lines.into_iter().map(|line| Message::from("  ").and(line)))
}

/// `a, b, c`
pub fn commas<T: Into<Message>>(items: impl IntoIterator<Item = T>) -> Message {
    Message::join(items, message!("comma"))
}

/// `a, b and c`
pub fn all_of<T: Into<Message>>(items: impl IntoIterator<Item = T>) -> Message {
    let mut items = Vec::from_iter(items.into_iter().map(Into::into));
    match items.pop() {
        Some(last) if !items.is_empty() => message!("and", first = commas(items), last),
        only => only.into(),
    }
}

/// `10 × 7`
pub fn size(width: usize, height: usize) -> Message {
    format!("{width} × {height}").into()
}

/// `1 move`, `2 moves`
pub fn moves(count: usize) -> Message {
    message!("moves", count)
}

/// `1 cell`, `2 cells`
pub fn cells(count: usize) -> Message {
    message!("cells", count)
}

/// `1 change`, `2 changes`
pub fn changes(count: usize) -> Message {
    message!("changes", count)
}

/// `1 solution`, `2 solutions`. The count may be a text, if it is too large for a number.
pub fn solutions(count: impl Into<Message>) -> Message {
    message!("solutions", count)
}

/// `Wrong: fault.`
pub fn wrong(fault: impl Into<Message>) -> Message {
    message!("wrong", fault)
}

/// `Correct, in length.`
pub fn correct_in(length: Message) -> Message {
    message!("correct-in", length)
}

/// `Not allowed: why.`
pub fn not_allowed(why: impl Into<Message>) -> Message {
    message!("not-allowed", why)
}

/// `single × 12, pair × 2`
pub fn uses<T: Into<Message>>(techniques: impl IntoIterator<Item = (T, usize)>) -> Message {
    let times = |(technique, uses): (T, usize)| technique.into().and(format!(" × {uses}"));
    commas(techniques.into_iter().map(times))
}
