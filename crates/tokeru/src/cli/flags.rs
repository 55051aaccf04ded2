//! The flags that commands share.

use clap::Args;
use clap::builder::PossibleValuesParser;
use serde_json::Value;
use std::ffi::OsString;
use std::time::Duration;
use tokeru_service::{catalog, input};
use tokeru_core::json::Record;
use tokeru_core::{Budget, Cancel};

#[derive(Args)]
pub struct Inputs {
    /// Files, links, ids, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    pub names: Vec<OsString>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Common {
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args, Default)]
pub struct Reading {
    /// The kind of puzzle, where the content leaves a doubt
    #[arg(long, value_parser = PossibleValuesParser::new(catalog::names()), ignore_case = true)]
    kind: Option<String>,
    /// The goal of sliding tiles, where the input states none [default: blank-last]
    #[arg(long, value_parser = ["blank-last", "blank-first"])]
    goal: Option<String>,
    /// The base of cryptarithms, where the input states none [default: 10]
    #[arg(long, value_name = "B")]
    base: Option<u8>,
    /// The width and height of Sudoku's boxes, where the input states none [default: as square as can be]
    #[arg(long = "box", value_name = "WxH", value_parser = size)]
    boxes: Option<(usize, usize)>,
    /// The seed of the local search for queens, where the input states none [default: 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: GameRules,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Klondike's rules, where the input states none")]
pub struct GameRules {
    /// The cards that a draw turns up [default: 1]
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u8).range(1..=3))]
    draw: Option<u8>,
    /// How often the waste may be turned over [default: no limit]
    #[arg(long, value_name = "N")]
    redeals: Option<u8>,
    /// No card may leave its foundation
    #[arg(long)]
    no_worry_back: bool,
    /// Only whole sequences move between piles
    #[arg(long)]
    no_partial_runs: bool,
}

impl GameRules {
    /// The rules that were given, as keys of records.
    pub fn record(&self) -> Record {
        let numbers = [("draw", self.draw), ("redeals", self.redeals)]
            .map(|(key, value)| (key, value.map(Value::from)));
        let switches = [
            ("worry_back", self.no_worry_back),
            ("partial_runs", self.no_partial_runs),
        ]
        .map(|(key, off)| (key, off.then_some(false.into())));
        numbers
            .into_iter()
            .chain(switches)
            .filter_map(|(key, value)| Some((key.to_owned(), value?)))
            .collect()
    }
}

impl Reading {
    pub fn options(&self) -> input::Options {
        input::Options {
            kind: self
                .kind
                .as_deref()
                .and_then(|name| catalog::named(name).ok()),
            rules: self
                .rules
                .record()
                .into_iter()
                .chain(
                    self.goal
                        .clone()
                        .map(|goal| ("goal".to_owned(), goal.into())),
                )
                .chain(self.base.map(|base| ("base".to_owned(), base.into())))
                .chain(
                    self.boxes
                        .map(|boxes| ("box".to_owned(), serde_json::json!(boxes))),
                )
                .chain(self.seed.map(|seed| ("seed".to_owned(), seed.into())))
                .collect(),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output and limits")]
pub struct Running {
    /// Print one JSON record a line, in input order
    #[arg(long)]
    pub json: bool,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// The time for each puzzle
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The memory for all searches together, such as 500M or 2G
    #[arg(long, value_name = "SIZE", value_parser = bytes, default_value = "4G")]
    pub memory_limit: usize,
    /// The nodes for each puzzle; unlike time, this gives the same result on every machine
    #[arg(long, value_name = "N", value_parser = whole)]
    pub node_limit: Option<u64>,
}

impl Running {
    pub fn threads(&self) -> usize {
        threads(self.jobs)
    }

    /// The budget for one puzzle when `sharers` are searched at once.
    pub fn budget(&self, sharers: usize, cancel: &Cancel) -> Budget {
        let budget = Budget::unlimited()
            .with_tables(crate::tables::CACHE.clone())
            .with_cancel(cancel.clone())
            .with_memory(self.memory_limit / sharers);
        let budget = budget
            .with_nodes(self.node_limit.unwrap_or(u64::MAX))
            .with_threads(self.threads());
        self.time_limit.into_iter().fold(budget, Budget::with_time)
    }
}

/// The value of `--jobs`.
pub fn threads(jobs: Option<u16>) -> usize {
    jobs.map_or_else(
        || std::thread::available_parallelism().map_or(1, usize::from),
        usize::from,
    )
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().trim_end_matches('s').parse().ok();
    number
        .and_then(|number| Duration::try_from_secs_f64(number).ok())
        .ok_or("expected seconds, such as 10 or 0.5")
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width
        .trim()
        .parse()
        .ok()
        .zip(height.trim().parse().ok())
        .ok_or("expected a width and a height, such as 10x10")
}

/// A whole number, also as `1_000_000` or `1e6`.
pub fn whole(text: &str) -> Result<u64, &'static str> {
    let text = text.replace('_', "");
    let scientific = || {
        let (digits, power) = text.split_once(['e', 'E'])?;
        digits
            .parse::<u64>()
            .ok()?
            .checked_mul(10u64.checked_pow(power.parse().ok()?)?)
    };
    text.parse()
        .ok()
        .or_else(scientific)
        .ok_or("expected a whole number, such as 5000 or 1e6")
}

/// A size in bytes. K, M, G and T are powers of 1024.
fn bytes(text: &str) -> Result<usize, &'static str> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(
        text.find(|c: char| c.is_ascii_alphabetic())
            .unwrap_or(text.len()),
    );
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|&known| known == unit.trim_end_matches('B').trim_end_matches('I'));
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number >= 0.0 => {
            Ok((number * 1024f64.powi(power as i32)) as usize)
        }
        _ => Err("expected a size, such as 500M or 2G"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_are_read_as_people_write_them() {
        assert_eq!(
            ["512", "1.5k", "2 MiB", "1GB"].map(bytes),
            [Ok(512), Ok(1536), Ok(2 << 20), Ok(1 << 30)]
        );
        assert!(["", "G", "-1M", "3X"].map(bytes).iter().all(Result::is_err));
        assert_eq!(["1e6", "1_000"].map(whole), [Ok(1_000_000), Ok(1000)]);
        assert!(
            ["-1", "nan", "1e99"]
                .map(seconds)
                .iter()
                .all(Result::is_err)
        );
    }
}
