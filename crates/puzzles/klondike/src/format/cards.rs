//! Cards and suits, as several formats write them.

use crate::card::suit_letter;
use crate::{Card, Klondike};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, message};

/// A card in a record. An error points at the word.
pub(super) fn one(word: &str) -> Result<Card, InputError> {
    Card::dealt(word).map_err(|error| error.within(word, 0))
}

/// The cards of one string of a record.
pub(super) fn in_string(text: &str) -> Result<Vec<Card>, InputError> {
    let words = text.split([' ', ',', '\t']).filter(|word| !word.is_empty());
    words.map(one).collect()
}

fn in_value(value: &Value, key: &str) -> Result<Vec<Card>, InputError> {
    match value {
        Value::Null => Ok(Vec::new()),
        Value::String(text) => in_string(text),
        Value::Array(items) => {
            let mut cards = Vec::new();
            for item in items {
                cards.extend(in_value(item, key)?);
            }
            Ok(cards)
        }
        _ => Err(json::mistyped(key, message!("a-string-of-cards"))),
    }
}

/// The cards under a key: one string, or a list of strings or of such lists.
pub(super) fn at_key(record: &Record, key: &str) -> Result<Vec<Card>, InputError> {
    match record.get(key) {
        Some(value) => in_value(value, key),
        None => Ok(Vec::new()),
    }
}

/// The top cards of the foundations, from those cards or from all of them.
pub(super) fn tops(mut cards: Vec<Card>) -> Vec<Card> {
    cards.sort_unstable_by_key(|card| (card.suit, std::cmp::Reverse(card.rank)));
    cards.dedup_by_key(|card| card.suit);
    cards
}

/// A suit's letter, and whether it is red.
pub(super) fn colour(letter: &str, colour: &str) -> Option<(u8, bool)> {
    let is_red = match colour.to_ascii_lowercase().as_str() {
        "black" => false,
        "red" => true,
        _ => return None,
    };
    Some((suit_letter(letter.parse().ok()?)?, is_red))
}

/// The letters and colours of the suits whose colours must be stated.
pub(super) fn unusual_suits(position: &Klondike) -> Vec<(char, &'static str)> {
    let mut unusual = Vec::new();
    for suit in &position.suits {
        match (char::from(suit.letter), suit.red) {
            ('H' | 'D', true) | ('S' | 'C', false) => {}
            (letter, true) => unusual.push((letter, "red")),
            (letter, false) => unusual.push((letter, "black")),
        }
    }
    unusual
}
