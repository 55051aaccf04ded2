//! The keys of a `klondike` record, and the options that set its rules.

use super::cards;
use super::moves::{self, Whole};
use crate::card::spaced;
use crate::puzzle::{Setup, check_draw};
use crate::{Klondike, Pile, Rules};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, PuzzleOption, Takes, as_map, message};

pub(crate) const DRAW: PuzzleOption =
    PuzzleOption::new("draw", Takes::Number, || message!("option-draw"));
pub(crate) const REDEALS: PuzzleOption =
    PuzzleOption::new("redeals", Takes::Number, || message!("option-redeals"));
pub(crate) const WORRY_BACK: PuzzleOption =
    PuzzleOption::new("worry_back", Takes::Switch(false), || {
        message!("option-worry-back")
    });
pub(crate) const PARTIAL_RUNS: PuzzleOption =
    PuzzleOption::new("partial_runs", Takes::Switch(false), || {
        message!("option-partial-runs")
    });

/// A position of Klondike. A card is a rank from `A23456789TJQK` and the letter of a suit, or
/// `??` if it has not been seen.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Keys {
    /// The cards of each pile, bottom first.
    tableau: Vec<String>,
    /// How many cards of each pile are face down. Without it, all but the top ones are.
    #[serde(skip_serializing_if = "Option::is_none")]
    face_down: Option<Vec<usize>>,
    /// The stock, from the card that is drawn first.
    stock: String,
    /// The waste, from its bottom to its top.
    #[serde(skip_serializing_if = "String::is_empty")]
    waste: String,
    /// The top card of each foundation that has one.
    #[serde(skip_serializing_if = "String::is_empty")]
    foundations: String,
    /// `black` or `red`, for each suit that is not one of the usual four.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_map")]
    #[schemars(with = "BTreeMap<String, String>")]
    suits: Vec<(char, &'static str)>,
    /// The cards that a draw turns up: 1, 2 or 3.
    draw: u8,
    /// How often the waste may still be turned over. Without it, there is no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    redeals: Option<u8>,
    /// False if no card may leave its foundation.
    #[serde(skip_serializing_if = "is_allowed")]
    worry_back: bool,
    /// False if only whole sequences move between piles.
    #[serde(skip_serializing_if = "is_allowed")]
    partial_runs: bool,
    /// A person's moves from this position.
    #[serde(skip_serializing_if = "String::is_empty")]
    progress: String,
}

fn is_allowed(rule: &bool) -> bool {
    *rule
}

impl Keys {
    pub(super) fn of(position: &Klondike) -> Self {
        let piles = || position.piles.iter();
        let has_sequence = piles().any(|pile| pile.face_down + 1 < pile.cards.len());
        let is_marked = has_sequence || position.require_known().is_err();
        Self {
            tableau: piles().map(|pile| spaced(&pile.cards)).collect(),
            face_down: is_marked.then(|| piles().map(|pile| pile.face_down).collect()),
            stock: spaced(position.stock()),
            waste: spaced(position.waste()),
            foundations: spaced(position.foundations()),
            suits: cards::unusual_suits(position),
            draw: position.rules.draw,
            redeals: position.rules.redeals,
            worry_back: position.rules.worry_back,
            partial_runs: position.rules.partial_runs,
            progress: spaced(&position.progress),
        }
    }
}

/// The rules that a record or a user's options state, and the default ones for the rest.
pub(crate) fn rules(record: &Record) -> Result<Rules, InputError> {
    if let Ok(Some(draw)) = json::number(record, "draw") {
        check_draw(draw)?;
    }
    let small = |key: &str| {
        let convert = |value: &Value| u8::try_from(value.as_u64()?).ok();
        json::optional(record, key, || message!("a-small-number"), convert)
    };
    Ok(Rules {
        draw: small("draw")?.unwrap_or(1),
        redeals: small("redeals")?,
        worry_back: json::switch(record, "worry_back")?.unwrap_or(true),
        partial_runs: json::switch(record, "partial_runs")?.unwrap_or(true),
    })
}

fn piles(record: &Record) -> Result<Vec<Pile>, InputError> {
    let mut piles = Vec::new();
    for pile in json::rows(record, "tableau")?.ok_or_else(|| json::missing("tableau"))? {
        piles.push(Pile::dealt(cards::in_string(pile)?));
    }
    let one_for_each = |value: &Value| -> Option<Vec<u64>> {
        let counts = value.as_array().filter(|all| all.len() == piles.len())?;
        counts.iter().map(Value::as_u64).collect()
    };
    let expected = || message!("a-number-for-each-pile");
    if let Some(counts) = json::optional(record, "face_down", expected, one_for_each)? {
        for (pile, count) in piles.iter_mut().zip(counts) {
            pile.face_down = usize::try_from(count).unwrap_or(usize::MAX);
        }
    }
    Ok(piles)
}

fn colours(record: &Record) -> Result<Vec<(u8, bool)>, InputError> {
    let convert = |value: &Value| {
        let suits = value.as_object()?.iter();
        suits
            .map(|(letter, name)| cards::colour(letter, name.as_str()?))
            .collect()
    };
    let colours = json::optional(record, "suits", || message!("an-object-of-suits"), convert)?;
    Ok(colours.unwrap_or_default())
}

pub(super) fn read(record: &Record) -> Result<Klondike, InputError> {
    let setup = Setup {
        piles: piles(record)?,
        colours: colours(record)?,
        stock: cards::at_key(record, "stock")?,
        waste: cards::at_key(record, "waste")?,
        foundations: cards::tops(cards::at_key(record, "foundations")?),
        rules: rules(record)?,
        is_unmarked: record.get("face_down").is_none_or(Value::is_null),
    };
    let position = setup.build()?;
    let progress = moves::at_key(&position, record, "progress", Whole::Needed)?.unwrap_or_default();
    Ok(position.with_progress(progress))
}
