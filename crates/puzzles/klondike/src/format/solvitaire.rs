//! The JSON of Blake and Gent's Solvitaire. Ten is `10`, a lower-case suit is face down, and the
//! stock is listed with the card that is drawn last at its start.

use super::cards;
use crate::puzzle::Setup;
use crate::{Card, Klondike, Pile, Rules};
use serde::Serialize;
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, message};

pub(super) const KEY: &str = "tableau piles";

fn mistyped() -> InputError {
    json::mistyped(KEY, message!("a-list-of-piles"))
}

fn read_pile(value: &Value) -> Result<Pile, InputError> {
    let items = value.as_array().ok_or_else(mistyped)?;
    let words: Option<Vec<&str>> = items.iter().map(Value::as_str).collect();
    let words = words.ok_or_else(mistyped)?;
    let last_face_down = words
        .iter()
        .rposition(|word| word.ends_with(char::is_lowercase));
    Ok(Pile {
        cards: words
            .into_iter()
            .map(cards::one)
            .collect::<Result<_, _>>()?,
        face_down: last_face_down.map_or(0, |last| last + 1),
    })
}

pub(super) fn read(record: &Record, rules: Rules) -> Result<Klondike, InputError> {
    let piles = record[KEY].as_array().ok_or_else(mistyped)?;
    let piles = piles.iter().map(read_pile).collect::<Result<_, _>>()?;
    let mut stock = cards::at_key(record, "stock")?;
    stock.reverse();
    let mut founded = cards::at_key(record, "foundation")?;
    founded.extend(cards::at_key(record, "foundations")?);
    let setup = Setup {
        rules,
        piles,
        stock,
        waste: cards::at_key(record, "waste")?,
        foundations: cards::tops(founded),
        ..Setup::default()
    };
    // Where face-down cards may be seen, a fresh deal is written all in capitals.
    let may_be_fresh = setup.waste.is_empty()
        && setup.foundations.is_empty()
        && setup.piles.iter().all(|pile| pile.face_down == 0);
    match setup.clone().build() {
        Err(_) if may_be_fresh => {
            let piles = setup.piles.into_iter().map(|pile| pile.cards).collect();
            Klondike::deal(piles, setup.stock, rules)
        }
        built => built,
    }
}

#[derive(Serialize)]
struct Deal {
    #[serde(rename = "tableau piles")]
    piles: Vec<Vec<String>>,
    stock: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    waste: Vec<String>,
    /// Every card that is on a foundation.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    foundations: Vec<String>,
}

fn name(card: &Card) -> String {
    card.to_string().replace('T', "10")
}

fn write_pile(pile: &Pile) -> Vec<String> {
    let mut names: Vec<String> = pile.cards.iter().map(name).collect();
    for name in &mut names[..pile.face_down] {
        let suit = name.len() - 1;
        name[suit..].make_ascii_lowercase();
    }
    names
}

pub(super) fn write(position: &Klondike) -> String {
    let suits = position.suits.iter();
    let founded = suits.flat_map(|suit| (1..=suit.founded).map(|rank| suit.card(rank)));
    let deal = Deal {
        piles: position.piles.iter().map(write_pile).collect(),
        stock: position.stock().iter().rev().map(name).collect(),
        waste: position.waste().iter().map(name).collect(),
        foundations: founded.map(|card| name(&card)).collect(),
    };
    serde_json::to_string(&deal).expect("lists of strings are JSON") + "\n"
}
