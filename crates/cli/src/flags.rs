//! The flags that commands share.

use crate::options::{ForReading, Given, Options};
use crate::select::{self, Selection};
use crate::sources::{self, Input, Sourced};
use crate::values::{bytes, seconds, whole};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::ffi::OsString;
use std::time::Duration;
use tokeru_core::{Budget, Cancel, Meter};
use tokeru_service::Kind;
use tokeru_service::input::ReadOptions;

#[derive(Args)]
pub struct Inputs {
    /// Files, links, ids, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    pub names: Vec<OsString>,
    #[command(flatten)]
    pub common: Common,
}

impl Inputs {
    pub fn list(&self) -> Vec<Input> {
        Input::arguments(&self.names)
    }
}

#[derive(Args)]
pub struct Common {
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub running: Running,
}

#[derive(Args)]
pub struct Reading {
    /// The kind of puzzle, where the content leaves a doubt
    #[arg(long, value_parser = kind_that(|_| true), ignore_case = true)]
    kind: Option<Kind>,
    /// Only these puzzles of each input: numbers, ranges, titles or ids, as in 3,10-12,Lantern
    #[arg(long, value_name = "WHICH")]
    select: Vec<Selection>,
    #[command(flatten)]
    options: Options<ForReading>,
}

impl Reading {
    /// The puzzles that are selected, read as they are needed, until `cancel` is thrown.
    pub fn puzzles<'a>(
        &'a self,
        inputs: &'a [Input],
        cancel: &'a Cancel,
    ) -> impl Iterator<Item = Sourced> + Send + 'a {
        let all = sources::puzzles(inputs, self.options(), cancel);
        select::apply(&self.select, all.fuse()).take_while(|_| !cancel.is_cancelled())
    }

    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.kind = self.kind;
        for (key, given) in &self.options.given {
            if let Given::Value(value) = given {
                options = options.with_option(key, value.clone());
            }
        }
        options
    }
}

/// The parser of the name of a kind that passes a test.
pub fn kind_that(passes: fn(&Kind) -> bool) -> impl TypedValueParser<Value = Kind> {
    let kinds = Kind::all().iter().copied().filter(passes);
    PossibleValuesParser::new(kinds.map(Kind::name)).try_map(|name| Kind::named(&name))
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

    /// The budget for one puzzle.
    pub fn budget(&self, cancel: &Cancel) -> Budget {
        let mut budget = Budget::unlimited()
            .with_tables(crate::tables::CACHE.clone())
            .with_listener(crate::status_line::hear)
            .with_cancel(cancel.clone())
            .with_memory(self.memory_limit)
            .with_threads(self.threads());
        if let Some(nodes) = self.node_limit {
            budget = budget.with_nodes(nodes);
        }
        if let Some(time) = self.time_limit {
            budget = budget.with_time(time);
        }
        budget
    }

    /// The meter for drawing a file, which belongs to no one puzzle and so has no time limit.
    pub fn drawing_meter(&self, cancel: &Cancel) -> Meter {
        let budget = Budget::unlimited().with_cancel(cancel.clone());
        Meter::start(&budget.with_memory(self.memory_limit))
    }

    /// The budget for a long job's unit, which has one thread and one more way to be stopped.
    pub fn unit_budget(&self, cancel: &Cancel, abandon: &Cancel) -> Budget {
        self.budget(cancel)
            .with_threads(1)
            .with_cancel(abandon.clone())
    }
}

/// The value of `--jobs`.
pub fn threads(jobs: Option<u16>) -> usize {
    // Counting the cores reads several files.
    static CORES: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    jobs.map_or_else(|| *CORES, usize::from)
}
