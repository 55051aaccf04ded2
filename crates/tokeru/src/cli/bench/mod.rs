//! `tokeru bench`: the CPU time of whole processes on one corpus, ours beside a peer's.

mod corpus;
mod process;

use crate::console::{Console, Failure};
use crate::files::PictureDraft;
use clap::Args;
use corpus::Corpus;
use process::Contestant;
use serde_json::json;
use std::collections::BTreeMap;
use std::path::PathBuf;
use tokeru_core::Status;
use tokeru_core::json::Record;
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_render::terminal;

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
    /// A peer's command. {} is a file of all the puzzles, {each} a file for each; with neither, they are its input
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// The format in which the peer gets the puzzles
    #[arg(long, value_name = "FORMAT", default_value = "jsonl")]
    peer_format: String,
    /// How often each command runs, in turn with the others; the median counts
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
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

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let plot = arguments
        .plot
        .as_deref()
        .map(|path| PictureDraft::new(path, arguments.force))
        .transpose()?;
    let corpus = Corpus::read(&arguments.corpus, &arguments.skip)?;
    let ours = arguments
        .ours
        .iter()
        .map(|words| Contestant::ours(words, &corpus, &arguments.ours_format));
    let peer = arguments
        .peer
        .iter()
        .map(|words| Contestant::peer(words, &corpus, &arguments.peer_format));
    let mut contestants = ours.chain(peer).collect::<Result<Vec<_>, _>>()?;
    console.start_progress("runs", || {
        Some(u64::from(arguments.runs) * contestants.len() as u64)
    });
    for _ in 0..arguments.runs {
        for contestant in &mut contestants {
            contestant.run()?;
            console.advance(1);
        }
    }

    let mut rows = vec![
        [
            "command",
            "CPU s",
            "ratio",
            "results",
            "undecided",
            "wrong",
            "nodes",
        ]
        .map(String::from)
        .to_vec(),
    ];
    let (first, mut series) = (contestants[0].median(), Vec::new());
    for (index, contestant) in contestants.iter().enumerate() {
        let (name, seconds) = (&contestant.name, contestant.median());
        let mut record = json!({"command": name, "puzzles": corpus.cases.len(), "cpu_seconds": seconds, "ratio": seconds / first});
        let mut row = vec![
            name.clone(),
            format!("{seconds:.3}"),
            format!("{:.2}", seconds / first),
        ];
        if index < arguments.ours.len() {
            let results = contestant.records()?;
            let undecided = results
                .iter()
                .filter(|result| result.contains_key("limit"))
                .count() as u64;
            let nodes = results
                .iter()
                .filter_map(|result| result.get("nodes")?.as_u64())
                .sum();
            let wrong = corpus.contradictions(&results) as u64;
            for (key, figure) in [
                ("results", results.len() as u64),
                ("undecided", undecided),
                ("wrong", wrong),
                ("nodes", nodes),
            ] {
                record[key] = figure.into();
                row.push(figure.to_string());
            }
            console.note(if wrong > 0 {
                Status::Refuted
            } else {
                Status::Done
            });
            series.push(time_by_size(name, &corpus, &results));
        }
        rows.push(row);
        if arguments.json {
            console.print(&format!("{record}\n"))?;
        }
    }
    if !arguments.json {
        let (puzzles, runs) = (corpus.cases.len(), arguments.runs);
        console.print(&format!(
            "{puzzles} puzzles; median of {runs}; the ratio is to the first row\n{}",
            terminal::table(&rows)
        ))?;
    }
    let axis = |label: &str| Axis {
        label: label.to_owned(),
        logarithmic: true,
    };
    let (title, axes) = (
        "Time against size: mean and standard deviation".to_owned(),
        [axis("size (cells)"), axis("milliseconds")],
    );
    plot.map_or(Ok(()), |plot| {
        plot.plot(&Plot {
            title,
            axes,
            series,
        })
    })
}

fn time_by_size(name: &str, corpus: &Corpus, results: &[Record]) -> Series {
    let mut times: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
    for (case, result) in corpus.cases.iter().zip(results) {
        if let Some(seconds) = result.get("seconds").and_then(|seconds| seconds.as_f64()) {
            times
                .entry(case.puzzle.size().1)
                .or_default()
                .push(1000.0 * seconds);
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
