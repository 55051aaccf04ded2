//! Klondike's win rate, a unit a request. The client keeps the totals, and stops when it likes.

use crate::request;
use crate::routes::Answer;
use serde_json::{Value, json};
use tokeru_core::{Budget, InputError, json as records};
use tokeru_klondike::{Family, Rules, Survey};

/// Nodes keep the result the same on every machine, and a unit within a few seconds.
const NODES_A_DEAL: u64 = 300_000;
const MOST: u64 = 1 << 40;

pub fn klondike(request: &Value, budget: &Budget) -> Answer {
    let number = |key: &str, usual: u64| {
        Ok::<_, InputError>(
            records::number(request::keys(request)?, key)?
                .unwrap_or(usual)
                .min(MOST),
        )
    };
    let mut rules = Rules::default();
    rules.draw = u8::try_from(number("draw", 1)?).unwrap_or(u8::MAX);
    let family = Family::new(
        2,
        2,
        number("piles", 7)? as usize,
        number("ranks", 13)? as usize,
        rules,
    )?;
    let (survey, unit) = (
        Survey::sampled(family, u64::MAX, number("seed", 0)?),
        number("unit", 0)?,
    );
    let counts = survey.run_unit(unit, &budget.clone().with_nodes(NODES_A_DEAL), |_| {});
    let counts = counts.map_err(|limit| InputError::too_large(limit.to_string()))?;
    let [won, lost, undecided] = [
        ("won", counts.won),
        ("lost", counts.lost),
        ("undecided", counts.undecided),
    ]
    .map(|(key, own)| number(key, 0).map(|before| before + own as u64));
    let (won, lost, undecided) = (won?, lost?, undecided?);
    let deals = won + lost + undecided;
    let interval = tokeru_jobs::statistics::interval(won, won + undecided, deals);
    Ok(
        json!({"unit": unit + 1, "deals": deals, "won": won, "lost": lost, "undecided": undecided, "interval": interval}),
    )
}
