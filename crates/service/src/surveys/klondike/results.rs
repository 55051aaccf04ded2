//! A survey's results as records.

use super::grid::Point;
use serde::Serialize;
use tokeru_core::Integer;
use tokeru_klondike::Counts;

/// What a reader needs to repeat the survey.
#[derive(Serialize)]
pub struct Method {
    pub(super) tokeru: &'static str,
    pub(super) engine: String,
    pub(super) seed: Option<Integer>,
    pub(super) budget: Limits,
    pub(super) interval_method: &'static str,
}

#[derive(Serialize)]
pub(super) struct Limits {
    pub(super) nodes: Option<Integer>,
    pub(super) seconds: Option<f64>,
    pub(super) memory: Option<Integer>,
}

/// The record of one game.
#[derive(Serialize)]
pub struct GameRecord<'a> {
    kind: &'static str,
    black: usize,
    red: usize,
    piles: usize,
    ranks: usize,
    pile_sizes: &'a [usize],
    draw: u8,
    redeals: Option<u8>,
    worry_back: bool,
    partial_runs: bool,
    deals: Integer,
    won: Integer,
    lost: Integer,
    undecided: Integer,
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<Integer>,
    won_of_all: Option<f64>,
    won_of_decided: Option<f64>,
    interval: (f64, f64),
    partial: bool,
    nodes: Integer,
    seconds: f64,
    effort: Vec<(Integer, Integer)>,
    #[serde(flatten)]
    method: &'a Method,
}

/// The result for one game.
pub struct Row {
    /// The game.
    pub point: Point,
    /// Its deals by their verdicts.
    pub counts: Counts,
    /// The losses whose certificates are verified, if they were to be.
    pub verified: Option<u64>,
    /// The bounds of the win rate.
    pub interval: (f64, f64),
    /// Whether some units are missing.
    pub is_partial: bool,
    /// The time that it took.
    pub seconds: f64,
}

impl Row {
    /// The number of piles.
    pub fn piles(&self) -> usize {
        self.point.family.pile_sizes().len()
    }

    fn won_of(&self, deals: u128) -> Option<f64> {
        (deals > 0).then(|| self.counts.won as f64 / deals as f64)
    }

    /// The share of wins among all deals.
    pub fn won_of_all(&self) -> Option<f64> {
        self.won_of(self.counts.deals())
    }

    /// The share of wins among the decided deals.
    pub fn won_of_decided(&self) -> Option<f64> {
        self.won_of(self.counts.won + self.counts.lost)
    }

    /// Its record.
    pub fn record<'a>(&'a self, method: &'a Method) -> GameRecord<'a> {
        let Self { point, counts, .. } = self;
        let effort = counts
            .effort
            .iter()
            .map(|(&top, &deals)| (top.into(), deals.into()));
        GameRecord {
            kind: "klondike",
            black: point.black,
            red: point.red,
            piles: self.piles(),
            ranks: point.ranks,
            pile_sizes: point.family.pile_sizes(),
            draw: point.rules.draw,
            redeals: point.rules.redeals,
            worry_back: point.rules.worry_back,
            partial_runs: point.rules.partial_runs,
            deals: counts.deals().into(),
            won: counts.won.into(),
            lost: counts.lost.into(),
            undecided: counts.undecided.into(),
            verified: self.verified.map(Integer::from),
            won_of_all: self.won_of_all(),
            won_of_decided: self.won_of_decided(),
            interval: self.interval,
            partial: self.is_partial,
            nodes: counts.nodes.into(),
            seconds: (self.seconds * 1e3).round() / 1e3,
            effort: effort.collect(),
            method,
        }
    }
}
