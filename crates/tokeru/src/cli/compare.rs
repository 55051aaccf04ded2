//! `tokeru compare`

use crate::batch;
use crate::console::{Console, Failure};
use crate::files::PictureDraft;
use crate::flags::Inputs;
use clap::Args;
use serde_json::Value;
use std::path::PathBuf;
use std::time::Duration;
use tokeru_service::{Loaded, Request, SolveOptions, Verb, catalog};
use tokeru_core::json::Record;
use tokeru_core::{Budget, Goal, InputError, Metric, Report, Status};
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_render::terminal;

/// Some engines would never finish, so each has this long unless a limit is given.
const DEFAULT_TIME: Duration = Duration::from_secs(2);
const MEASURES: [&str; 4] = ["nodes", "seconds", "memory", "length"];

#[derive(Args)]
pub struct Arguments {
    /// The engines, with commas between them [default: all that the puzzle has]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', alias = "engines")]
    engine: Vec<String>,
    /// Ask each for the fewest moves or pushes
    #[arg(long, value_name = "METRIC")]
    optimal: Option<Metric>,
    /// Plot time against nodes, and memory against length, as SVG, PNG or PDF
    #[arg(short = 'o', long, value_name = "FILE", alias = "output")]
    plot: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    inputs: Inputs,
}

impl Arguments {
    /// The result of each engine, without its solution.
    fn race(&self, puzzle: &dyn Loaded, budget: &Budget) -> Result<Vec<Record>, InputError> {
        let all = catalog::named(puzzle.kind())?
            .engines()
            .into_iter()
            .map(str::to_owned)
            .collect();
        let running = &self.inputs.common.running;
        let budget = if running.time_limit.is_none() && running.node_limit.is_none() {
            budget.clone().with_time(DEFAULT_TIME)
        } else {
            budget.clone()
        };
        let run = |engine: String| {
            let options = SolveOptions {
                goal: self.optimal.map_or(Goal::Uniqueness, Goal::Optimal),
                engine: Some(engine.clone()),
                for_print: false,
            };
            let mut fields = puzzle
                .run(&Request {
                    verb: Verb::Solve(options),
                    budget: budget.clone(),
                    pictures: false,
                })?
                .fields;
            fields.retain(|key, _| !key.ends_with("solution"));
            Ok([("engine".to_owned(), engine.into())]
                .into_iter()
                .chain(fields)
                .collect())
        };
        if self.engine.is_empty() {
            all
        } else {
            self.engine.clone()
        }
        .into_iter()
        .map(run)
        .collect()
    }
}

fn number(result: &Record, key: &str) -> Option<f64> {
    result.get(key)?.as_f64()
}

fn word<'a>(result: &'a Record, key: &str) -> &'a str {
    result.get(key).and_then(Value::as_str).unwrap_or("")
}

fn row(result: &Record) -> Vec<String> {
    let verdict = match word(result, "status") {
        "solved" if result.get("optimal").is_some_and(|optimal| optimal == true) => {
            "optimal".to_owned()
        }
        "unknown" if result.contains_key("limit") => format!("unknown ({})", word(result, "limit")),
        status => status.to_owned(),
    };
    let shown = |key: &str| {
        number(result, key).map_or("-".to_owned(), |value| {
            format!("{value:.0$}", if key == "seconds" { 6 } else { 0 })
        })
    };
    [word(result, "engine").to_owned(), verdict]
        .into_iter()
        .chain(MEASURES.map(shown))
        .collect()
}

fn plot(results: &[Record], title: &str, [x, y]: [&str; 2]) -> Plot {
    let mut series: Vec<Series> = Vec::new();
    for result in results
        .iter()
        .filter(|result| word(result, "status") != "unknown")
    {
        let name = word(result, "engine");
        if series.iter().all(|known| known.name != name) {
            series.push(Series {
                name: name.to_owned(),
                samples: Vec::new(),
                joined: false,
            });
        }
        let sample = number(result, x)
            .zip(number(result, y))
            .map(|at| Sample { at, spread: None });
        series
            .iter_mut()
            .filter(|known| known.name == name)
            .for_each(|known| known.samples.extend(sample));
    }
    let axis = |key: &str| Axis {
        label: key
            .replace("memory", "bytes")
            .replace("length", "length of the solution"),
        logarithmic: true,
    };
    Plot {
        title: title.to_owned(),
        axes: [axis(x), axis(y)],
        series,
    }
}

pub fn run(mut arguments: Arguments, console: &mut Console) -> Result<(), Failure> {
    arguments
        .engine
        .iter()
        .try_for_each(|engine| batch::require_engine(engine))?;
    let draft = arguments
        .plot
        .as_ref()
        .map(|path| PictureDraft::new(path, arguments.force))
        .transpose()?;
    // Engines that run at once would disturb each other's times.
    arguments.inputs.common.running.jobs.get_or_insert(1);
    let (Inputs { names, common }, mut all) = (&arguments.inputs, Vec::new());
    let work = |puzzle: &dyn Loaded, budget: &Budget| arguments.race(puzzle, budget);
    batch::each(
        names,
        common,
        common.running.json,
        console,
        work,
        |_| false,
        |console, puzzle, heading, results| {
            let header = ["engine", "result", "nodes", "seconds", "bytes", "length"]
                .map(str::to_owned)
                .to_vec();
            let table = terminal::table(
                &[header]
                    .into_iter()
                    .chain(results.iter().map(row))
                    .collect::<Vec<_>>(),
            );
            let has = |status: &str| {
                results
                    .iter()
                    .any(|result| word(result, "status") == status)
            };
            // An engine that runs out is a result of the comparison; only a puzzle that none decides is undecided.
            let (status, word) = [(Status::Done, "solved"), (Status::Refuted, "unsolvable")]
                .into_iter()
                .find(|(_, word)| has(word))
                .unwrap_or((Status::Undecided, "unknown"));
            all.extend(results.iter().filter(|_| draft.is_some()).cloned());
            console.report(
                common.running.json,
                batch::names(puzzle),
                &heading,
                Report::new(status, word, table).with("engines", results),
            )
        },
    )?;
    let lengths = all
        .iter()
        .any(|result| result.contains_key("length"))
        .then(|| plot(&all, "Memory and length", ["length", "memory"]));
    let plots: Vec<Plot> = [plot(&all, "Nodes and time", ["nodes", "seconds"])]
        .into_iter()
        .chain(lengths)
        .collect();
    draft.map_or(Ok(()), |draft| draft.plots(&plots))
}
