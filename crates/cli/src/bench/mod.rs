//! `tokeru bench`: the CPU time of whole processes on one corpus, ours beside a peer's.

mod corpus;
mod process;

pub use process::PROGRAM;

use crate::console::{Console, table};
use crate::failure::Failure;
use crate::files::PictureDraft;
use crate::status_line;
use clap::Args;
use corpus::{Corpus, Printed};
use process::Contestant;
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use tokeru_core::{Message, Status, message};
use tokeru_render::plot::{Axis, Plot, Sample, Series};

#[derive(Args)]
pub struct Arguments {
    /// Files of puzzles. Answers are checked against the "expect" of JSON records
    #[arg(required = true)]
    corpus: Vec<PathBuf>,
    /// Leave out the puzzles with these ids
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    skip: Vec<String>,
    /// Tokeru's arguments, with {} for the puzzles; may be repeated
    #[arg(
        long,
        value_name = "ARGUMENTS",
        default_value = "solve {} --json --jobs 1"
    )]
    ours: Vec<String>,
    /// The format in which Tokeru gets the puzzles
    #[arg(long, value_name = "FORMAT", default_value = "jsonl")]
    ours_format: String,
    /// A peer's command. {} is a file of all the puzzles, {each} a file for each; with neither,
    /// they are its input
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// The format in which the peer gets the puzzles
    #[arg(long, value_name = "FORMAT", default_value = "jsonl")]
    peer_format: String,
    /// How often each command runs, in turn with the others; the median counts
    #[arg(long, value_name = "N", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Plot the time for a puzzle against its size, as SVG, PNG or PDF
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Replace the plot's file if it exists
    #[arg(long)]
    force: bool,
    /// Print one JSON record a command
    #[arg(long)]
    json: bool,
}

/// The record of one command.
#[derive(Serialize)]
struct Timing<'a> {
    command: &'a str,
    puzzles: usize,
    cpu_seconds: f64,
    ratio: f64,
    /// A peer's output is not read.
    #[serde(flatten)]
    audit: Option<Audit>,
}

/// What one of our own commands found.
#[derive(Serialize)]
struct Audit {
    results: usize,
    undecided: usize,
    wrong: usize,
    nodes: u64,
}

impl Audit {
    fn of(results: &[Printed], corpus: &Corpus) -> Self {
        Self {
            results: results.len(),
            undecided: results
                .iter()
                .filter(|result| result.limit.is_some())
                .count(),
            wrong: corpus.contradictions(results),
            nodes: results
                .iter()
                .filter_map(|result| result.nodes.as_u64())
                .sum(),
        }
    }
}

impl Timing<'_> {
    fn header() -> Vec<Message> {
        vec![
            message!("column-command"),
            message!("column-cpu"),
            message!("column-ratio"),
            message!("column-results"),
            message!("column-undecided"),
            message!("column-wrong"),
            message!("column-nodes"),
        ]
    }

    fn row(&self) -> Vec<Message> {
        let mut row = vec![
            self.command.into(),
            format!("{:.3}", self.cpu_seconds).into(),
            format!("{:.2}", self.ratio).into(),
        ];
        if let Some(Audit {
            results,
            undecided,
            wrong,
            nodes,
        }) = self.audit
        {
            row.extend([results.into(), undecided.into(), wrong.into(), nodes.into()]);
        }
        row
    }
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let draft = PictureDraft::if_wanted(&arguments.plot, arguments.force)?;
    let corpus = Corpus::read(&arguments.corpus, &arguments.skip)?;
    let mut contestants = Vec::new();
    for words in &arguments.ours {
        contestants.push(Contestant::ours(words, &corpus, &arguments.ours_format)?);
    }
    if let Some(words) = &arguments.peer {
        contestants.push(Contestant::peer(words, &corpus, &arguments.peer_format)?);
    }
    let runs = arguments.runs;
    let total = u64::from(runs) * contestants.len() as u64;
    status_line::count(message!("noun-runs"), || Some(total));
    for _ in 0..runs {
        for contestant in &mut contestants {
            contestant.run()?;
            status_line::advance(1);
        }
    }

    let puzzles = corpus.cases.len();
    let mut rows = vec![Timing::header()];
    let mut series = Vec::new();
    for (index, contestant) in contestants.iter().enumerate() {
        let mut timing = Timing {
            command: &contestant.name,
            puzzles,
            cpu_seconds: contestant.median(),
            ratio: contestant.median() / contestants[0].median(),
            audit: None,
        };
        if index < arguments.ours.len() {
            let results = contestant.records()?;
            let audit = Audit::of(&results, &corpus);
            if audit.wrong > 0 {
                console.note(Status::Refuted);
            }
            timing.audit = Some(audit);
            series.push(time_by_size(&contestant.name, &corpus, &results));
        }
        rows.push(timing.row());
        if arguments.json {
            console.print_record(&timing)?;
        }
    }
    if !arguments.json {
        console.print_line(message!("bench-heading", puzzles, runs))?;
        console.print(&table(&rows))?;
    }
    if let Some(draft) = draft {
        draft.plots(&[plot(series)])?;
    }
    Ok(())
}

fn plot(series: Vec<Series>) -> Plot {
    let axis = |label: &str| Axis {
        label: label.to_owned(),
        logarithmic: true,
    };
    Plot {
        title: "Time against size: mean and standard deviation".to_owned(),
        axes: [axis("size (cells)"), axis("milliseconds")],
        series,
    }
}

fn time_by_size(name: &str, corpus: &Corpus, results: &[Printed]) -> Series {
    let mut times: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
    for (case, result) in corpus.cases.iter().zip(results) {
        if let Some(seconds) = result.seconds {
            let (_, size) = case.puzzle.size();
            times.entry(size).or_default().push(1000.0 * seconds);
        }
    }
    let sample = |(size, times): (usize, Vec<f64>)| {
        let count = times.len() as f64;
        let mean = times.iter().sum::<f64>() / count;
        let deviation =
            (times.iter().map(|time| (time - mean).powi(2)).sum::<f64>() / count).sqrt();
        Sample {
            at: (size as f64, mean),
            spread: Some((mean - deviation, mean + deviation)),
        }
    };
    Series {
        name: name.to_owned(),
        samples: times.into_iter().map(sample).collect(),
        joined: false,
    }
}
