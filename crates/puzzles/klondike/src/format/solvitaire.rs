//! The JSON of Blake and Gent's Solvitaire. Ten is `10`, a lower-case suit is face down, and the stock is listed with
//! the card that is drawn last at its start.

use super::record::{cards_at, tops};
use crate::puzzle::Setup;
use crate::{Card, Klondike, Pile, Rules};
use serde_json::{Value, json};
use tokeru_core::InputError;
use tokeru_core::json::{self, Record};

pub(super) const KEY: &str = "tableau piles";

pub(super) fn read(record: &Record, rules: Rules) -> Result<Klondike, InputError> {
    let mistyped = || json::mistyped(KEY, "a list of lists of cards");
    let pile = |value: &Value| {
        let words = value
            .as_array()
            .and_then(|words| words.iter().map(Value::as_str).collect::<Option<Vec<_>>>())
            .ok_or_else(mistyped)?;
        let cards = words
            .iter()
            .map(|word| {
                word.parse()
                    .map_err(|error: InputError| error.within(word, 0))
            })
            .collect::<Result<_, _>>()?;
        Ok(Pile {
            cards,
            face_down: words
                .iter()
                .rposition(|word| word.ends_with(char::is_lowercase))
                .map_or(0, |last| last + 1),
        })
    };
    let piles = record[KEY]
        .as_array()
        .ok_or_else(mistyped)?
        .iter()
        .map(pile)
        .collect::<Result<_, InputError>>()?;
    let stock = cards_at(record, "stock")?.into_iter().rev().collect();
    let foundations = tops(
        [
            cards_at(record, "foundation")?,
            cards_at(record, "foundations")?,
        ]
        .concat(),
    );
    Setup {
        rules,
        piles,
        stock,
        waste: cards_at(record, "waste")?,
        foundations,
        ..Setup::default()
    }
    .build()
}

pub(super) fn write(position: &Klondike) -> String {
    let name = |card: &Card| card.to_string().replace('T', "10");
    let shown = |(height, card): (usize, &Card), pile: &Pile| {
        let name = name(card);
        if height < pile.face_down {
            format!(
                "{}{}",
                &name[..name.len() - 1],
                card.suit().to_ascii_lowercase()
            )
        } else {
            name
        }
    };
    let piles: Vec<Vec<String>> = position
        .piles
        .iter()
        .map(|pile| {
            pile.cards
                .iter()
                .enumerate()
                .map(|card| shown(card, pile))
                .collect()
        })
        .collect();
    let mut value =
        json!({KEY: piles, "stock": Value::from_iter(position.stock().iter().rev().map(name))});
    if position.waste > 0 {
        value["waste"] = position.waste().iter().map(name).collect();
    }
    if !position.foundations().is_empty() {
        value["foundations"] = position
            .foundations()
            .iter()
            .flat_map(|top| (1..=top.rank).map(|rank| name(&Card { rank, ..*top })))
            .collect();
    }
    format!("{value}\n")
}
