//! The survey of Klondike.

use super::units::{self, Surveyed};
use crate::calls::options::require_known;
use crate::request::{Answer, Request};
#[cfg(feature = "certificates")]
use crate::surveys::klondike::Losses;
use crate::surveys::klondike::{Design, Grid, Numbers, Point, Row};
use crate::{keys, quantities};
use std::ops::ControlFlow;
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, InputError, Limit, Message};
use tokeru_klondike::{Counts, Survey};

const OPTIONS: &[&str] = &[
    "draw",
    "black",
    "red",
    "piles",
    "ranks",
    "pile_sizes",
    "flat",
    "redeals",
    "worry_back",
    "no_worry_back",
    "partial_runs",
    "no_partial_runs",
    "deals",
    "seed",
    "exact",
    "engine",
    "fair",
    #[cfg(feature = "certificates")]
    "certify",
];

fn numbers(keys: &Record, key: &str) -> Result<Option<Numbers>, InputError> {
    let parsed = keys::items(keys, key).map(|items| items.join(",").parse());
    parsed.transpose().map_err(|why| keys::refused(key, why))
}

/// A rule that holds unless its key is false or its flag is given.
fn holds(keys: &Record, rule: &str) -> Result<bool, InputError> {
    let is_denied = keys::is_on(keys, &format!("no_{rule}"))?;
    Ok(json::switch(keys, rule)?.unwrap_or(true) && !is_denied)
}

fn grid(keys: &Record) -> Result<Grid, InputError> {
    keys::require_apart(keys, "pile_sizes", &["piles", "flat"])?;
    let or = |key, usual: u8| numbers(keys, key).map(|given| given.unwrap_or(usual.into()));
    Ok(Grid {
        draw: or("draw", 1)?,
        black: or("black", 2)?,
        red: or("red", 2)?,
        piles: or("piles", 7)?,
        ranks: or("ranks", 13)?,
        pile_sizes: numbers(keys, "pile_sizes")?,
        flat: keys::is_on(keys, "flat")?,
        redeals: numbers(keys, "redeals")?,
        worry_back: holds(keys, "worry_back")?,
        partial_runs: holds(keys, "partial_runs")?,
    })
}

fn design(keys: &Record) -> Result<Design, InputError> {
    // A shell gives a random seed where its user gives none, so `exact` lets a seed pass.
    keys::require_apart(keys, "exact", &["deals", "fair"])?;
    keys::require_apart(keys, "fair", &["engine", "certify"])?;
    let deals = keys::whole(keys, "deals")?.unwrap_or(1000);
    let engine = json::text(keys, "engine")?.unwrap_or("default");
    Ok(Design {
        deals: (!keys::is_on(keys, "exact")?).then_some(deals),
        seed: keys::whole(keys, "seed")?.unwrap_or(0),
        engine: (!keys::is_on(keys, "fair")?).then(|| engine.to_owned()),
        node_limit: keys::whole(keys, "node_limit")?,
        time_limit: keys::quantity(keys, "time_limit", quantities::seconds)?,
        memory_limit: keys::quantity(keys, "memory_limit", quantities::bytes)?,
    })
}

/// What some units have found.
#[derive(Default)]
struct Found {
    counts: Counts,
    /// The losses whose certificates are verified, and those whose certificates are refuted.
    verified: u64,
    refuted: u64,
}

struct Study<'a> {
    design: Design,
    certifies: bool,
    budget: &'a Budget,
}

impl Study<'_> {
    /// Fails only if it is cancelled.
    fn unit(&self, survey: &Survey, unit: u64, budget: &Budget) -> Result<Found, Limit> {
        let nodes = self.design.nodes().unwrap_or(u64::MAX);
        let budget = budget.clone().with_nodes(nodes);
        #[cfg(feature = "certificates")]
        if self.certifies {
            let for_proofs = Losses::budget(&budget, nodes);
            let mut losses = Losses::default();
            let mut certified = Ok(());
            let counts = survey.run_unit(unit, &budget, |surveyed| {
                if surveyed.verdict == Ok(false) && certified.is_ok() {
                    certified = losses.add(surveyed.deal, surveyed.weight, &for_proofs);
                }
            })?;
            return certified.map(|()| Found {
                counts,
                verified: losses.verified,
                refuted: losses.refuted,
            });
        }
        let counts = survey.run_unit(unit, &budget, |_| {})?;
        Ok(Found {
            counts,
            ..Found::default()
        })
    }

    fn row(&self, point: Point, survey: &Survey, warnings: &mut Vec<Message>) -> Row {
        let start = self.budget.now();
        let mut total = Found::default();
        let mut finished = 0;
        let work = |unit, budget: &Budget| self.unit(survey, unit, budget);
        units::run(survey.units(), self.budget, work, |found| {
            let Ok(found) = found else {
                return ControlFlow::Break(());
            };
            total.counts.merge(&found.counts);
            total.verified += found.verified;
            total.refuted += found.refuted;
            finished += 1;
            ControlFlow::Continue(())
        });
        if total.refuted > 0 {
            warnings.push(crate::surveys::klondike::refuted(total.refuted));
        }
        Row {
            point,
            interval: survey.interval(&total.counts),
            counts: total.counts,
            verified: self.certifies.then_some(total.verified),
            is_partial: finished < survey.units(),
            seconds: self.budget.now().saturating_sub(start).as_secs_f64(),
        }
    }
}

pub(super) fn run(request: &Request, budget: &Budget) -> Answer {
    let keys = &request.keys;
    require_known("survey klondike", keys, OPTIONS, false)?;
    let study = Study {
        design: design(keys)?,
        certifies: keys::is_on(keys, "certify")?,
        budget,
    };
    let (points, skipped) = grid(keys)?.points()?;
    let surveys = points.iter().map(|point| study.design.survey(point));
    let surveys: Vec<Survey> = surveys.collect::<Result<_, _>>()?;
    let mut warnings = Vec::from_iter(skipped);
    let mut rows: Vec<Row> = Vec::new();
    for (point, survey) in points.into_iter().zip(&surveys) {
        if rows.last().is_some_and(|row| row.is_partial) {
            break;
        }
        rows.push(study.row(point, survey, &mut warnings));
    }
    let method = study.design.method();
    let records = rows.iter().map(|row| row.record(&method)).collect();
    request.answer(&Surveyed { records, warnings })
}
