//! A survey's results as records, tables and plots.

use super::grid::Point;
use serde_json::{Value, json};
use tokeru::klondike::Counts;
use tokeru_core::json::{Record, integer};
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_render::terminal;

/// The result for one game.
pub struct Row {
    pub point: Point,
    pub counts: Counts,
    pub interval: (f64, f64),
    pub is_partial: bool,
    pub seconds: f64,
}

impl Row {
    fn piles(&self) -> usize {
        self.point.family.pile_sizes().len()
    }

    /// The paper's two ratios: wins to all deals, and wins to the decided ones.
    fn ratios(&self) -> [Option<f64>; 2] {
        [self.counts.deals(), self.counts.won + self.counts.lost]
            .map(|whole| (whole > 0).then(|| self.counts.won as f64 / whole as f64))
    }

    pub fn record(&self, method: &Record) -> Record {
        let (
            Point {
                black,
                red,
                ranks,
                rules,
                family,
            },
            counts,
        ) = (&self.point, &self.counts);
        let effort: Vec<Value> = counts
            .effort
            .iter()
            .map(|(&top, &deals)| json!([integer(top), integer(deals)]))
            .collect();
        let record = json!({
            "kind": "klondike", "black": black, "red": red, "piles": self.piles(), "ranks": ranks, "pile_sizes": family.pile_sizes(),
            "draw": rules.draw, "redeals": rules.redeals, "worry_back": rules.worry_back, "partial_runs": rules.partial_runs,
            "deals": integer(counts.deals()), "won": integer(counts.won), "lost": integer(counts.lost), "undecided": integer(counts.undecided),
            "won_of_all": self.ratios()[0], "won_of_decided": self.ratios()[1], "interval": [self.interval.0, self.interval.1],
            "partial": self.is_partial, "nodes": integer(counts.nodes), "seconds": (self.seconds * 1e3).round() / 1e3, "effort": effort,
        });
        record
            .as_object()
            .into_iter()
            .flatten()
            .chain(method)
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect()
    }

    /// Its name among `rows`: the parameters in which they differ, apart from `along`.
    fn name(&self, rows: &[Row], along: &str) -> String {
        let parameters = |row: &Row| {
            let (
                Point {
                    black,
                    red,
                    ranks,
                    rules,
                    ..
                },
                number,
            ) = (&row.point, |number: &usize| Some(*number));
            [
                ("b", number(black)),
                ("r", number(red)),
                ("m", Some(row.piles())),
                ("n", number(ranks)),
                ("draw", Some(rules.draw.into())),
                ("redeals", rules.redeals.map(usize::from)),
            ]
        };
        let varying = parameters(self)
            .into_iter()
            .enumerate()
            .filter(|&(index, own)| {
                own.0 != along && rows.iter().any(|row| parameters(row)[index] != own)
            });
        varying
            .map(|(_, (name, value))| format!("{name} {}", value.unwrap_or(0)))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// The records as CSV. Every value is a number or a fixed word, so nothing needs quotes.
pub fn csv(rows: &[Row], method: &Record) -> String {
    let plain = |value: &Value| {
        value
            .to_string()
            .replace("null", "")
            .replace(['"', '[', ']'], "")
            .replace(',', " ")
    };
    let columns = |(key, value): (String, Value)| match (key.as_str(), &value) {
        ("effort", _) => Vec::new(),
        ("interval", _) => {
            vec![
                ("interval_low".to_owned(), plain(&value[0])),
                ("interval_high".to_owned(), plain(&value[1])),
            ]
        }
        (_, Value::Object(parts)) => parts
            .iter()
            .map(|(part, value)| (format!("{key}_{part}"), plain(value)))
            .collect(),
        _ => vec![(key, plain(&value))],
    };
    let mut text = String::new();
    for row in rows {
        let (names, values): (Vec<String>, Vec<String>) =
            row.record(method).into_iter().flat_map(columns).unzip();
        text += &format!(
            "{}{}\n",
            if text.is_empty() {
                names.join(",") + "\n"
            } else {
                String::new()
            },
            values.join(",")
        );
    }
    text
}

pub fn table(rows: &[Row], method: &Record) -> String {
    let percent =
        |rate: Option<f64>| rate.map_or("-".to_owned(), |rate| format!("{:.3}%", 100.0 * rate));
    let mut lines = vec![
        [
            "game",
            "deals",
            "won",
            "lost",
            "undecided",
            "won/all",
            "won/decided",
            "interval",
        ]
        .map(String::from)
        .to_vec(),
    ];
    for row in rows {
        let (
            Point {
                black,
                red,
                ranks,
                rules,
                family,
            },
            counts,
        ) = (&row.point, &row.counts);
        let sizes = if family.pile_sizes().iter().copied().eq(1..=row.piles()) {
            String::new()
        } else {
            format!(" piles {:?},", family.pile_sizes())
        };
        let game = format!(
            "KLOND({black},{red},{},{ranks}){sizes} {rules}{}",
            row.piles(),
            if row.is_partial { " (partial)" } else { "" }
        );
        let figures = [counts.deals(), counts.won, counts.lost, counts.undecided]
            .map(|figure| figure.to_string());
        let interval = format!(
            "{} to {}",
            percent(Some(row.interval.0)),
            percent(Some(row.interval.1))
        );
        lines.push(
            [
                &[game][..],
                &figures,
                &row.ratios().map(percent),
                &[interval],
            ]
            .concat(),
        );
    }
    let stated =
        |(key, value): (&String, &Value)| format!("{key} {}", value.to_string().replace('"', ""));
    let method = Vec::from_iter(
        method
            .iter()
            .filter(|(_, value)| !value.is_null())
            .map(stated),
    )
    .join("; ");
    let is_open = rows.iter().any(|row| row.counts.undecided > 0);
    let note = if is_open {
        "The interval counts undecided deals both ways.\n"
    } else {
        ""
    };
    format!("{}{note}{method}\n", terminal::table(&lines))
}

fn axis(label: &str, logarithmic: bool) -> Axis {
    Axis {
        label: label.to_owned(),
        logarithmic,
    }
}

pub fn rate_plot(rows: &[Row], by_ranks: bool) -> Plot {
    let mut series: Vec<Series> = Vec::new();
    for row in rows {
        let (name, x) = if by_ranks {
            (row.name(rows, "n"), row.point.ranks)
        } else {
            (row.name(rows, "m"), row.piles())
        };
        let sample = Sample {
            at: (x as f64, 100.0 * row.ratios()[1].unwrap_or(f64::NAN)),
            spread: Some((100.0 * row.interval.0, 100.0 * row.interval.1)),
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
    let axes = [
        axis(if by_ranks { "ranks (n)" } else { "piles (m)" }, false),
        axis("won of decided deals (%)", false),
    ];
    Plot {
        title: "Win rate, with its interval".to_owned(),
        axes,
        series,
    }
}

pub fn effort_plot(rows: &[Row]) -> Plot {
    let series = |row: &Row| {
        let samples = row.counts.effort.iter().scan(0, |decided, (&top, deals)| {
            *decided += deals;
            Some(Sample {
                at: (
                    top as f64,
                    100.0 * *decided as f64 / row.counts.deals() as f64,
                ),
                spread: None,
            })
        });
        Series {
            name: row.name(rows, ""),
            samples: samples.collect(),
            joined: true,
        }
    };
    let axes = [
        axis("states searched", true),
        axis("deals decided within them (%)", false),
    ];
    Plot {
        title: "Distribution of the states searched".to_owned(),
        axes,
        series: rows.iter().map(series).collect(),
    }
}
