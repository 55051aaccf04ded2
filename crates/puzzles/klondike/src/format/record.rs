//! The keys of a `klondike` record.

use super::{read_moves, solvitaire};
use crate::card::{spaced, suit_letter};
use crate::puzzle::{Setup, Suit};
use crate::{Card, Klondike, Move, Pile, Rules};
use serde_json::Value;
use tokeru_core::InputError;
use tokeru_core::json::{self, Record};

/// The cards of one string of a record.
pub(super) fn cards(text: &str) -> Result<Vec<Card>, InputError> {
    let words = text.split([' ', ',', '\t']).filter(|word| !word.is_empty());
    words
        .map(|word| {
            word.parse()
                .map_err(|error: InputError| error.within(word, 0))
        })
        .collect()
}

/// Cards as one string, or as a list of strings or of such lists.
pub(super) fn cards_at(record: &Record, key: &str) -> Result<Vec<Card>, InputError> {
    fn gather(value: &Value, key: &str) -> Result<Vec<Card>, InputError> {
        match value {
            Value::Null => Ok(Vec::new()),
            Value::String(text) => cards(text),
            Value::Array(items) => Ok(items
                .iter()
                .map(|item| gather(item, key))
                .collect::<Result<Vec<_>, _>>()?
                .concat()),
            _ => Err(json::mistyped(key, "a string of cards")),
        }
    }
    record
        .get(key)
        .map_or(Ok(Vec::new()), |value| gather(value, key))
}

/// The top cards of the foundations, from those cards or from all of them.
pub(super) fn tops(mut cards: Vec<Card>) -> Vec<Card> {
    cards.sort_unstable_by_key(|card| (card.suit, std::cmp::Reverse(card.rank)));
    cards.dedup_by_key(|card| card.suit);
    cards
}

pub(super) fn colour(letter: &str, colour: &str) -> Option<(u8, bool)> {
    let red = ["black", "red"]
        .iter()
        .position(|name| name.eq_ignore_ascii_case(colour))?
        == 1;
    Some((suit_letter(letter.parse().ok()?)?, red))
}

pub(crate) fn rules(record: &Record) -> Result<Rules, InputError> {
    let small = |key: &str| {
        json::optional(record, key, "a whole number up to 255", |value| {
            u8::try_from(value.as_u64()?).ok()
        })
    };
    let switch = |key: &str| {
        Ok(json::optional(record, key, "true or false", Value::as_bool)?.unwrap_or(true))
    };
    Rules {
        draw: small("draw")?.unwrap_or(1),
        redeals: small("redeals")?,
        worry_back: switch("worry_back")?,
        partial_runs: switch("partial_runs")?,
    }
    .validate()
}

pub(crate) fn moves(record: &Record, key: &str) -> Result<Option<Vec<Move>>, InputError> {
    let placed = |error: InputError, text: &str| {
        InputError::malformed(error.message())
            .within(text, error.place().map_or(0, |place| place.column - 1))
    };
    json::text(record, key)?
        .map(|text| read_moves(text).map_err(|error| placed(error, text)))
        .transpose()
}

pub(crate) fn read(record: &Record) -> Result<Klondike, InputError> {
    if record.contains_key(solvitaire::KEY) {
        return solvitaire::read(record, rules(record)?);
    }
    let tableau = json::rows(record, "tableau")?.ok_or_else(|| json::missing("tableau"))?;
    let mut piles: Vec<Pile> = tableau
        .into_iter()
        .map(|pile| cards(pile).map(Pile::dealt))
        .collect::<Result<_, _>>()?;
    let counts = |value: &Value| {
        value
            .as_array()
            .filter(|counts| counts.len() == piles.len())?
            .iter()
            .map(Value::as_u64)
            .collect::<Option<Vec<_>>>()
    };
    if let Some(counts) = json::optional(
        record,
        "face_down",
        "a list with a number for each pile",
        counts,
    )? {
        piles.iter_mut().zip(counts).for_each(|(pile, count)| {
            pile.face_down = usize::try_from(count).unwrap_or(usize::MAX)
        });
    }
    let colours = |value: &Value| {
        value
            .as_object()?
            .iter()
            .map(|(letter, name)| colour(letter, name.as_str()?))
            .collect()
    };
    let colours = json::optional(
        record,
        "suits",
        "an object such as {\"B\": \"black\", \"R\": \"red\"}",
        colours,
    )?
    .unwrap_or_default();
    let (stock, waste, foundations) = (
        cards_at(record, "stock")?,
        cards_at(record, "waste")?,
        tops(cards_at(record, "foundations")?),
    );
    let position = Setup {
        rules: rules(record)?,
        colours,
        piles,
        stock,
        waste,
        foundations,
    }
    .build()?;
    Ok(Klondike {
        progress: moves(record, "progress")?.unwrap_or_default(),
        ..position
    })
}

/// The suits whose colours must be stated, with their letters and colours.
pub(super) fn unusual_suits(position: &Klondike) -> impl Iterator<Item = (char, &'static str)> {
    let is_unusual = |suit: &&Suit| !(if suit.red { b"HD" } else { b"SC" }).contains(&suit.letter);
    position.suits.iter().filter(is_unusual).map(|suit| {
        (
            char::from(suit.letter),
            if suit.red { "red" } else { "black" },
        )
    })
}

pub(crate) fn write(position: &Klondike, record: &mut Record) {
    let mut put = |key: &str, is_needed: bool, value: Value| {
        record.extend(is_needed.then(|| (key.to_owned(), value)))
    };
    let (piles, rules) = (&position.piles, position.rules);
    put(
        "tableau",
        true,
        piles.iter().map(|pile| spaced(&pile.cards)).collect(),
    );
    put(
        "face_down",
        piles
            .iter()
            .any(|pile| pile.face_down + 1 < pile.cards.len()),
        piles.iter().map(|pile| pile.face_down).collect(),
    );
    put("stock", true, spaced(position.stock()).into());
    put("waste", position.waste > 0, spaced(position.waste()).into());
    put(
        "foundations",
        !position.foundations().is_empty(),
        spaced(position.foundations()).into(),
    );
    let suits: Record = unusual_suits(position)
        .map(|(letter, colour)| (letter.to_string(), colour.into()))
        .collect();
    put("suits", !suits.is_empty(), suits.into());
    put("draw", true, rules.draw.into());
    put("redeals", rules.redeals.is_some(), rules.redeals.into());
    put("worry_back", !rules.worry_back, false.into());
    put("partial_runs", !rules.partial_runs, false.into());
    put(
        "progress",
        !position.progress.is_empty(),
        spaced(&position.progress).into(),
    );
}
