//! `tokeru survey klondike`

mod grid;
mod results;

use crate::console::{Console, Failure};
use crate::files::{Draft, PictureDraft};
use crate::flags::{Running, whole};
use clap::Args;
use grid::{Grid, Point};
use results::Row;
use serde_json::json;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;
use tokeru::klondike::{Counts, Klondike, Survey, Surveyed};
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, Entry, Solve, Status};

/// The nodes for each deal when no limit is given. A limit in nodes keeps a survey reproducible.
const DEFAULT_NODES: u64 = 20_000_000;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    grid: Grid,
    /// The number of random deals for each game
    #[arg(long, value_name = "K", value_parser = whole, default_value = "1000")]
    deals: u64,
    /// The same seed gives the same deals [default: a random one, which the output names]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Every ordering of the deck, not random deals
    #[arg(long, conflicts_with_all = ["deals", "seed", "fair"])]
    exact: bool,
    /// The algorithm
    #[arg(long, default_value = "default", value_parser = clap::builder::PossibleValuesParser::new(Klondike::ENGINES.iter().map(|engine| engine.0)))]
    engine: String,
    /// Measure the player who does not peek
    #[arg(long, conflicts_with = "engine")]
    fair: bool,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    files: Files,
}

#[derive(Args)]
#[command(next_help_heading = "Files")]
struct Files {
    /// Write the table as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write every deal as a record, with its verdict under "expect"
    #[arg(long, value_name = "FILE")]
    verdicts: Option<PathBuf>,
    /// Plot the win rate against the number of ranks, as SVG, PNG or PDF
    #[arg(long, value_name = "FILE")]
    plot_ranks: Option<PathBuf>,
    /// Plot the win rate against the number of piles
    #[arg(long, value_name = "FILE")]
    plot_piles: Option<PathBuf>,
    /// Plot the distribution of the states searched
    #[arg(long, value_name = "FILE")]
    plot_states: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl Arguments {
    fn survey(&self, point: &Point, seed: u64) -> Result<Survey, Failure> {
        let survey = if self.exact {
            Survey::exact(point.family.clone())?
        } else {
            Survey::sampled(point.family.clone(), self.deals, seed)
        };
        let engine = Klondike::ENGINES.iter().find(|engine| engine.0 == self.engine).map(|engine| engine.1);
        Ok(if self.fair { survey.fair() } else { survey.engine(engine.unwrap_or_default()) })
    }

    fn node_limit(&self) -> Option<u64> {
        self.running.node_limit.or((self.running.time_limit.is_none() && !self.fair).then_some(DEFAULT_NODES))
    }

    /// What a reader needs to repeat the survey.
    fn method(&self, seed: u64) -> Record {
        let budget = json!({
            "nodes": self.node_limit().map(json::integer),
            "seconds": self.running.time_limit.map(|time| time.as_secs_f64()),
            "memory": json::integer(self.running.memory_limit),
        });
        let method = json!({
            "tokeru": env!("CARGO_PKG_VERSION"),
            "engine": if self.fair { "fair" } else { &self.engine },
            "seed": (!self.exact).then(|| json::integer(seed)),
            "budget": budget,
            "interval_method": if self.exact { "exact" } else { "clopper-pearson-95" },
        });
        method.as_object().cloned().unwrap_or_default()
    }
}

fn verdict_line(surveyed: &Surveyed, seed: u64, is_fair: bool) -> String {
    let mut entry = Entry::new(surveyed.deal.clone());
    surveyed.index.iter().for_each(|index| entry.label.set("id", format!("{seed}-{index}")));
    let mut record = entry.to_record();
    let verdict = if is_fair { "fair_win" } else { "solvable" };
    record.insert(
        "expect".into(),
        json!({verdict: surveyed.verdict.ok(), "nodes": surveyed.nodes, "weight": json::integer(surveyed.weight)}),
    );
    format!("{}\n", serde_json::Value::Object(record))
}

/// Runs a survey's units on all threads. Returns their counts and how many finished, which is all unless it is interrupted.
fn tally(
    arguments: &Arguments,
    survey: &Survey,
    seed: u64,
    verdicts: &mut Option<Draft>,
    console: &Console,
) -> Result<(Counts, u64), Failure> {
    let (cancel, running, wants_verdicts) = (console.interruptible(), &arguments.running, verdicts.is_some());
    let memory = crate::batch::Memory::new(running, &cancel);
    let run = |unit: u64, budget: &Budget| {
        let (mut lines, mut is_short) = (String::new(), false);
        let counts =
            survey.run_unit(unit, &budget.clone().with_nodes(arguments.node_limit().unwrap_or(u64::MAX)), |surveyed| {
                is_short |= surveyed.verdict == Err(tokeru_core::Limit::Memory);
                lines.extend(wants_verdicts.then(|| verdict_line(&surveyed, seed, arguments.fair)));
            });
        (counts, lines, is_short)
    };
    let (mut total, mut finished, mut written) = (Counts::default(), 0, Ok(()));
    tokeru_jobs::in_order(
        running.threads(),
        0..survey.units(),
        |unit| memory.share(|budget| run(unit, budget), |result| result.2),
        |(counts, lines, _)| {
            // Only an unbroken run of units counts: skipping the slow ones would bias the rate.
            let Ok(counts) = counts else { return ControlFlow::Break(()) };
            total.merge(&counts);
            finished += 1;
            console.advance(1);
            written = verdicts.as_mut().map_or(Ok(()), |file| file.write(lines.as_bytes()));
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    written.map(|()| (total, finished))
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let (files, seed) = (&arguments.files, arguments.seed.unwrap_or_else(crate::generate::fresh_seed));
    let points = arguments.grid.points(console)?;
    let surveys = points.iter().map(|point| arguments.survey(point, seed)).collect::<Result<Vec<_>, _>>()?;
    let draft = |path: &Option<PathBuf>| path.as_deref().map(|path| Draft::new(path, files.force)).transpose();
    let picture = |path: &Option<PathBuf>| path.as_deref().map(|path| PictureDraft::new(path, files.force)).transpose();
    let (csv, mut verdicts) = (draft(&files.csv)?, draft(&files.verdicts)?);
    let plots = [picture(&files.plot_ranks)?, picture(&files.plot_piles)?, picture(&files.plot_states)?];

    console.start_progress("units", || Some(surveys.iter().map(Survey::units).sum()));
    let (method, mut rows) = (arguments.method(seed), Vec::new());
    for (point, survey) in points.into_iter().zip(&surveys) {
        let start = Instant::now();
        let (counts, finished) = tally(arguments, survey, seed, &mut verdicts, console)?;
        let is_partial = finished < survey.units();
        console.note(if is_partial || counts.undecided > 0 { Status::Undecided } else { Status::Done });
        let row = Row {
            point,
            interval: survey.interval(&counts),
            counts,
            is_partial,
            seconds: start.elapsed().as_secs_f64(),
        };
        if arguments.running.json {
            console.print_record(row.record(&method))?;
        }
        rows.push(row);
        if is_partial {
            break;
        }
    }
    verdicts.map_or(Ok(()), |file| file.finish(b""))?;
    csv.map_or(Ok(()), |file| file.finish(results::csv(&rows, &method).as_bytes()))?;
    let drawn = [results::rate_plot(&rows, true), results::rate_plot(&rows, false), results::effort_plot(&rows)];
    plots.into_iter().zip(drawn).try_for_each(|(file, plot)| file.map_or(Ok(()), |file| file.plot(&plot)))?;
    if arguments.running.json { Ok(()) } else { console.print(&results::table(&rows, &method)) }
}
