//! A survey's results as tables and plots.

use crate::{console, language};
use serde::Serialize;
use serde_json::Value;
use tokeru_core::{Message, json, message};
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_service::surveys::klondike::{Method, Point, Row};

/// The game in the paper's notation, with its rules.
fn game(row: &Row) -> Message {
    let Point {
        black,
        red,
        ranks,
        rules,
        family,
    } = &row.point;
    let mut name = Message::from(format!("KLOND({black},{red},{},{ranks})", row.piles()));
    let sizes = family.pile_sizes();
    if !sizes.iter().copied().eq(1..=row.piles()) {
        name = message!("game-with-piles", name, sizes = format!("{sizes:?}"));
    }
    let game = name.and(" ").and(*rules);
    if row.is_partial {
        message!("partial", what = game)
    } else {
        game
    }
}

fn cells(row: &Row) -> Vec<Message> {
    let percent = |rate: f64| Message::from(format!("{:.3}%", 100.0 * rate));
    let or_dash = |rate: Option<f64>| rate.map_or_else(|| "-".into(), percent);
    let (low, high) = row.interval;
    vec![
        game(row),
        row.counts.deals().into(),
        row.counts.won.into(),
        row.counts.lost.into(),
        row.counts.undecided.into(),
        or_dash(row.won_of_all()),
        or_dash(row.won_of_decided()),
        message!("interval", low = percent(low), high = percent(high)),
    ]
}

fn parameters(row: &Row) -> [(&'static str, Option<usize>); 6] {
    let point = &row.point;
    [
        ("b", Some(point.black)),
        ("r", Some(point.red)),
        ("m", Some(row.piles())),
        ("n", Some(point.ranks)),
        ("draw", Some(point.rules.draw.into())),
        ("redeals", point.rules.redeals.map(usize::from)),
    ]
}

/// A game's name in a plot: the parameters in which `rows` differ, apart from the one `along` the
/// axis.
fn name_in_plot(row: &Row, rows: &[Row], along: &str) -> String {
    let mut varying = Vec::new();
    for (index, (name, value)) in parameters(row).into_iter().enumerate() {
        if name != along && rows.iter().any(|other| parameters(other)[index].1 != value) {
            varying.push(format!("{name} {}", value.unwrap_or(0)));
        }
    }
    varying.join(", ")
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
    lines.extend(rows.iter().map(cells));
    let mut text = console::table(&lines);
    if rows.iter().any(|row| row.counts.undecided > 0) {
        text += &(language::text(message!("interval-has-undecided")) + "\n");
    }
    if rows.iter().any(|row| row.verified.is_some()) {
        let all = rows.iter().filter_map(|row| row.verified);
        let verified: u128 = all.map(u128::from).sum();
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
        let name = name_in_plot(row, rows, parameter);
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
            name: name_in_plot(row, rows, ""),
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
