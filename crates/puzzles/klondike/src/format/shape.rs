//! How well a text that nothing names looks like Klondike.

use super::moves::content;
use super::numbered;
use super::text::{BRACKETS, SEPARATORS};
use crate::{Card, Klondike};
use std::collections::HashSet;
use tokeru_core::json::Record;
use tokeru_core::{Fit, Formats};
use tokeru_text::{Line, narrow};

/// The lines that are looked at, and the bytes of each.
const HEAD_LINES: usize = 200;
const HEAD_BYTES: usize = 1000;
/// A longer text is not read just to tell its kind.
const LONGEST_READ: usize = 1 << 16;

/// The words of a line after its name. Klondike-Solver joins face-down cards by hyphens.
fn values<'a>(line: Line<'a>) -> Vec<&'a str> {
    let head = &line.text[..line.text.floor_char_boundary(HEAD_BYTES)];
    let text = head.rsplit(|c| narrow(c) == ':').next().unwrap_or(head);
    let words = Line { text, ..line }.words(&SEPARATORS);
    words
        .flat_map(|(_, word)| word.split('-'))
        .map(|word| word.trim_matches(BRACKETS))
        .filter(|word| !word.is_empty() && !word.chars().map(narrow).eq("??".chars()))
        .collect()
}

/// Whether a text has more than six different cards near its start, or mostly cards. Words such as
/// "as" and "ad" count only in lines that are at least half cards.
fn has_many_cards(text: &str) -> bool {
    let mut cards = HashSet::new();
    let mut words = 0;
    for line in content(text).take(HEAD_LINES) {
        let values = values(line);
        let named = Vec::from_iter(values.iter().copied().filter_map(Card::named));
        if 2 * named.len() >= values.len() {
            cards.extend(
                named
                    .into_iter()
                    .filter(|card| b"SCHD".contains(&card.suit)),
            );
        }
        words += values.len();
    }
    cards.len() > 1 && 2 * cards.len() > words.min(12)
}

pub(super) fn of(text: &str) -> Fit {
    let first = content(text).next().map_or("", |line| line.text);
    if !numbered::is_in_digits(first) && !has_many_cards(text) {
        return Fit::No;
    }
    let head = &text[..text.floor_char_boundary(LONGEST_READ)];
    if Klondike::read_text(head, &Record::new())
        .iter()
        .any(Result::is_ok)
    {
        Fit::Sure
    } else if head.len() < text.len() {
        Fit::Usual
    } else {
        Fit::Flawed
    }
}
