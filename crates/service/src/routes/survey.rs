//! Klondike's win rate, a unit a request. The client keeps the totals, and stops when it likes.

use crate::request::{Answer, Request};
use serde::Serialize;
use tokeru_core::{InputError, json};
use tokeru_klondike::{Family, Rules, Survey};

/// Nodes keep the result the same on every machine, and a unit within a few seconds.
const NODES_A_DEAL: u64 = 300_000;
/// Larger numbers are cut down to this, so that no sum overflows.
const MOST: u64 = 1 << 40;

#[derive(Serialize)]
struct Totals {
    unit: u64,
    deals: u64,
    won: u64,
    lost: u64,
    undecided: u64,
    interval: (f64, f64),
}

pub(super) fn klondike(request: &Request) -> Answer {
    let number = |key: &str, usual: u64| -> Result<u64, InputError> {
        Ok(json::number(&request.keys, key)?.unwrap_or(usual).min(MOST))
    };
    let small = |key, usual| number(key, usual).map(|n| u8::try_from(n).unwrap_or(u8::MAX));
    let mut rules = Rules::default();
    rules.draw = small("draw", 1)?;
    let family = Family::new(
        2,
        2,
        small("piles", 7)?.into(),
        small("ranks", 13)?.into(),
        rules,
    )?;
    let survey = Survey::sampled(family, u64::MAX, number("seed", 0)?);
    let unit = number("unit", 0)?;
    let budget = request.budget().with_nodes(NODES_A_DEAL);
    let counts = survey.run_unit(unit, &budget, |_| {});
    let counts = counts.map_err(|limit| InputError::too_large(limit.into()))?;
    let won = number("won", 0)? + counts.won as u64;
    let lost = number("lost", 0)? + counts.lost as u64;
    let undecided = number("undecided", 0)? + counts.undecided as u64;
    let deals = won + lost + undecided;
    let interval = tokeru_jobs::statistics::interval(won, won + undecided, deals);
    request.answer(&Totals {
        unit: unit + 1,
        deals,
        won,
        lost,
        undecided,
        interval,
    })
}
