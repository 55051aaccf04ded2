//! Klondike's win rate, a unit a request. The client keeps the totals, and stops when it likes.

use crate::request::{Answer, Request};
use serde::Serialize;
use tokeru_core::{InputError, Limit, json, malformed};
use tokeru_klondike::{Family, Rules, Survey};

/// Nodes keep the result the same on every machine, and a unit within a few seconds.
const USUAL_NODES: u64 = 300_000;
const MOST_NODES: u64 = 1_000_000;
/// Larger counts are cut down to this, so that no sum overflows.
const MOST: u64 = 1 << 40;

#[derive(Serialize)]
struct Totals {
    unit: u64,
    deals: u64,
    won: u64,
    lost: u64,
    undecided: u64,
    interval: (f64, f64),
    node_limit: u64,
    /// The command line that gives these totals.
    command: String,
}

pub(super) fn klondike(request: &Request) -> Answer {
    let number = |key: &str, usual: u64| -> Result<u64, InputError> {
        Ok(json::number(&request.keys, key)?.unwrap_or(usual))
    };
    let small = |key, usual| number(key, usual).map(|n| u8::try_from(n).unwrap_or(u8::MAX));
    let count = |key| number(key, 0).map(|n| n.min(MOST));
    let draw = small("draw", 1)?;
    let piles = small("piles", 7)?;
    let ranks = small("ranks", 13)?;
    let seed = number("seed", 0)?;
    let unit = count("unit")?;
    let node_limit = number("node_limit", USUAL_NODES)?;
    if !(1..=MOST_NODES).contains(&node_limit) {
        return Err(malformed!("survey-nodes", most = MOST_NODES));
    }
    let mut rules = Rules::default();
    rules.draw = draw;
    let family = Family::new(2, 2, piles.into(), ranks.into(), rules)?;

    // A deal that anything but its nodes cuts short would count differently on another machine.
    let mut other_limit = None;
    let budget = request.budget().with_nodes(node_limit);
    let counts = Survey::sampled(family, u64::MAX, seed).run_unit(unit, &budget, |deal| {
        other_limit = other_limit.or(deal.verdict.err().filter(|&limit| limit != Limit::Nodes));
    });
    let counts = other_limit.map_or(counts, Err);
    let counts = counts.map_err(|limit| InputError::too_large(limit.into()))?;

    let won = count("won")? + counts.won as u64;
    let lost = count("lost")? + counts.lost as u64;
    let undecided = count("undecided")? + counts.undecided as u64;
    let deals = won + lost + undecided;
    let command = format!(
        "tokeru survey klondike --draw {draw} --ranks {ranks} --piles {piles} --seed {seed} \
         --deals {deals} --node-limit {node_limit}"
    );
    request.answer(&Totals {
        unit: unit + 1,
        deals,
        won,
        lost,
        undecided,
        interval: tokeru_jobs::statistics::interval(won, won + undecided, deals),
        node_limit,
        command,
    })
}
