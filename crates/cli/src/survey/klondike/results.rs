//! A survey's results as records, tables and plots.

use super::grid::Point;
use super::losses::Losses;
use crate::{console, language};
use serde::Serialize;
use serde_json::Value;
use tokeru_core::{Integer, Message, json, message};
use tokeru_klondike::Counts;
use tokeru_render::plot::{Axis, Plot, Sample, Series};

/// What a reader needs to repeat the survey.
#[derive(Serialize)]
pub struct Method {
    pub tokeru: &'static str,
    pub engine: String,
    pub seed: Option<Integer>,
    pub budget: Limits,
    pub interval_method: &'static str,
}

#[derive(Serialize)]
pub struct Limits {
    pub nodes: Option<Integer>,
    pub seconds: Option<f64>,
    pub memory: Integer,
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
    pub point: Point,
    pub counts: Counts,
    pub losses: Option<Losses>,
    pub interval: (f64, f64),
    pub is_partial: bool,
    pub seconds: f64,
}

impl Row {
    fn piles(&self) -> usize {
        self.point.family.pile_sizes().len()
    }

    fn won_of(&self, deals: u128) -> Option<f64> {
        (deals > 0).then(|| self.counts.won as f64 / deals as f64)
    }

    fn won_of_all(&self) -> Option<f64> {
        self.won_of(self.counts.deals())
    }

    fn won_of_decided(&self) -> Option<f64> {
        self.won_of(self.counts.won + self.counts.lost)
    }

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
            verified: self.losses.map(|losses| losses.verified.into()),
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

    /// The game in the paper's notation, with its rules.
    fn game(&self) -> Message {
        let Point {
            black,
            red,
            ranks,
            rules,
            family,
        } = &self.point;
        let mut name = Message::from(format!("KLOND({black},{red},{},{ranks})", self.piles()));
        let sizes = family.pile_sizes();
        if !sizes.iter().copied().eq(1..=self.piles()) {
            name = message!("game-with-piles", name, sizes = format!("{sizes:?}"));
        }
        let game = name.and(" ").and(*rules);
        if self.is_partial {
            message!("partial", what = game)
        } else {
            game
        }
    }

    fn cells(&self) -> Vec<Message> {
        let percent = |rate: f64| Message::from(format!("{:.3}%", 100.0 * rate));
        let or_dash = |rate: Option<f64>| rate.map_or_else(|| "-".into(), percent);
        let (low, high) = self.interval;
        vec![
            self.game(),
            self.counts.deals().into(),
            self.counts.won.into(),
            self.counts.lost.into(),
            self.counts.undecided.into(),
            or_dash(self.won_of_all()),
            or_dash(self.won_of_decided()),
            message!("interval", low = percent(low), high = percent(high)),
        ]
    }

    fn parameters(&self) -> [(&'static str, Option<usize>); 6] {
        let point = &self.point;
        [
            ("b", Some(point.black)),
            ("r", Some(point.red)),
            ("m", Some(self.piles())),
            ("n", Some(point.ranks)),
            ("draw", Some(point.rules.draw.into())),
            ("redeals", point.rules.redeals.map(usize::from)),
        ]
    }

    /// Its name in a plot: the parameters in which `rows` differ, apart from the one `along` the
    /// axis.
    fn name(&self, rows: &[Row], along: &str) -> String {
        let mut varying = Vec::new();
        for (index, (name, value)) in self.parameters().into_iter().enumerate() {
            if name != along && rows.iter().any(|row| row.parameters()[index].1 != value) {
                varying.push(format!("{name} {}", value.unwrap_or(0)));
            }
        }
        varying.join(", ")
    }
}

/// A value as a cell. Every value is a number or a fixed word, so nothing needs quotes.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(word) => word.clone(),
        Value::Array(values) => Vec::from_iter(values.iter().map(cell)).join(" "),
        _ => value.to_string(),
    }
}

/// The names and cells of a struct's keys, with a column for each part of a nested one.
fn columns(keys: &impl Serialize) -> Vec<(String, String)> {
    let mut columns = Vec::new();
    for (key, value) in json::to_record(keys) {
        match (key.as_str(), &value) {
            ("effort", _) => {}
            ("interval", _) => {
                columns.push(("interval_low".to_owned(), cell(&value[0])));
                columns.push(("interval_high".to_owned(), cell(&value[1])));
            }
            (_, Value::Object(parts)) => {
                for (part, value) in parts {
                    columns.push((format!("{key}_{part}"), cell(value)));
                }
            }
            _ => columns.push((key, cell(&value))),
        }
    }
    columns
}

/// The records as CSV.
pub fn csv(rows: &[Row], method: &Method) -> String {
    let mut text = String::new();
    for row in rows {
        let (names, cells): (Vec<_>, Vec<_>) = columns(&row.record(method)).into_iter().unzip();
        if text.is_empty() {
            text = names.join(",") + "\n";
        }
        text += &(cells.join(",") + "\n");
    }
    text
}

pub fn table(rows: &[Row], method: &Method) -> String {
    let mut lines = vec![vec![
        message!("column-game"),
        message!("column-deals"),
        message!("column-won"),
        message!("column-lost"),
        message!("column-undecided"),
        message!("column-won-of-all"),
        message!("column-won-of-decided"),
        message!("column-interval"),
    ]];
    lines.extend(rows.iter().map(Row::cells));
    let mut text = console::table(&lines);
    if rows.iter().any(|row| row.counts.undecided > 0) {
        text += &(language::text(message!("interval-has-undecided")) + "\n");
    }
    if rows.iter().any(|row| row.losses.is_some()) {
        let all = rows.iter().filter_map(|row| row.losses);
        let verified: u128 = all.map(|losses| u128::from(losses.verified)).sum();
        let lost: u128 = rows.iter().map(|row| row.counts.lost).sum();
        text += &(language::text(message!("losses-verified", verified, lost)) + "\n");
    }
    // The method is stated under the names that the CSV gives it, which have no language.
    let stated = columns(method)
        .into_iter()
        .filter(|(_, cell)| !cell.is_empty());
    let stated = Vec::from_iter(stated.map(|(name, cell)| format!("{name} {cell}")));
    text + &stated.join("; ") + "\n"
}

fn axis(label: &str, logarithmic: bool) -> Axis {
    Axis {
        label: label.to_owned(),
        logarithmic,
    }
}

pub fn plot_by_ranks(rows: &[Row]) -> Plot {
    rate_plot(rows, "n", "ranks (n)", |row| row.point.ranks)
}

pub fn plot_by_piles(rows: &[Row]) -> Plot {
    rate_plot(rows, "m", "piles (m)", Row::piles)
}

fn rate_plot(rows: &[Row], parameter: &str, label: &str, value: fn(&Row) -> usize) -> Plot {
    let mut series: Vec<Series> = Vec::new();
    for row in rows {
        let name = row.name(rows, parameter);
        let (low, high) = row.interval;
        let sample = Sample {
            at: (
                value(row) as f64,
                100.0 * row.won_of_decided().unwrap_or(f64::NAN),
            ),
            spread: Some((100.0 * low, 100.0 * high)),
        };
        match series.iter_mut().find(|series| series.name == name) {
            Some(series) => series.samples.push(sample),
            None => series.push(Series {
                name,
                samples: vec![sample],
                joined: true,
            }),
        }
    }
    Plot {
        title: "Win rate, with its interval".to_owned(),
        axes: [axis(label, false), axis("won of decided deals (%)", false)],
        series,
    }
}

pub fn plot_of_effort(rows: &[Row]) -> Plot {
    let series = |row: &Row| {
        let mut samples = Vec::new();
        let mut decided = 0;
        for (&top, deals) in &row.counts.effort {
            decided += deals;
            let percent = 100.0 * decided as f64 / row.counts.deals() as f64;
            samples.push(Sample {
                at: (top as f64, percent),
                spread: None,
            });
        }
        Series {
            name: row.name(rows, ""),
            samples,
            joined: true,
        }
    };
    Plot {
        title: "Distribution of the states searched".to_owned(),
        axes: [
            axis("states searched", true),
            axis("deals decided within them (%)", false),
        ],
        series: rows.iter().map(series).collect(),
    }
}
