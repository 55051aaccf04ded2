//! `tokeru survey klondike`

mod grid;
mod passes;
mod results;

use crate::console::{Console, Failure};
use crate::files::{Draft, PictureDraft};
use crate::flags::{Running, whole};
use crate::long::{self, GO_ON, Job, Run};
use clap::Args;
use grid::{Grid, Point};
use results::Row;
use serde_json::{Value, json};
use std::path::PathBuf;
use std::time::Instant;
use tokeru::klondike::{Counts, Klondike, Survey, Surveyed};
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, Cancel, Entry, Solve, Status};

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
    #[command(flatten)]
    long: long::Flags,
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
        let engine = Klondike::ENGINES
            .iter()
            .find(|engine| engine.0 == self.engine)
            .map(|engine| engine.1);
        Ok(if self.fair {
            survey.fair()
        } else {
            survey.engine(engine.unwrap_or_default())
        })
    }

    fn node_limit(&self) -> Option<u64> {
        self.running
            .node_limit
            .or((self.running.time_limit.is_none() && !self.fair).then_some(DEFAULT_NODES))
    }

    fn allowance(&self) -> passes::Allowance {
        let time = self
            .running
            .time_limit
            .map_or(u64::MAX, |time| time.as_millis() as u64);
        [
            self.node_limit().unwrap_or(u64::MAX),
            time,
            self.running.memory_limit as u64,
        ]
    }

    /// Whether units keep each deal's verdict.
    fn is_listed(&self) -> bool {
        !self.exact || self.files.verdicts.is_some()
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
    surveyed
        .index
        .iter()
        .for_each(|index| entry.label.set("id", format!("{seed}-{index}")));
    let mut record = entry.to_record();
    let verdict = if is_fair { "fair_win" } else { "solvable" };
    record.insert(
        "expect".into(),
        json!({verdict: surveyed.verdict.ok(), "nodes": surveyed.nodes, "weight": json::integer(surveyed.weight)}),
    );
    format!("{}\n", serde_json::Value::Object(record))
}

/// Runs a survey's units. Returns their counts and how many there are, which is all unless it is cut short or a shard.
fn tally(
    arguments: &Arguments,
    (game, survey, seed): (u64, &Survey, u64),
    verdicts: &mut Option<Draft>,
    run: &mut Run,
    console: &mut Console,
) -> Result<(Counts, u64), Failure> {
    let (mut total, mut finished) = (Counts::default(), 0);
    let tasks = (0..survey.units()).map(|unit| (unit, json!([game, unit, survey.deals_in(unit)])));
    let is_final = |task: &Value, stored: &Value| {
        passes::is_final(
            stored,
            task[2].as_u64(),
            arguments.is_listed(),
            arguments.allowance(),
        )
    };
    run.phase((game, tasks), is_final, console, |_, unit, result| {
        let (Some(result), mut lines) = (result, String::new()) else {
            return GO_ON;
        };
        let note = |surveyed: Surveyed| {
            lines.extend(
                verdicts
                    .is_some()
                    .then(|| verdict_line(&surveyed, seed, arguments.fair)),
            )
        };
        total.merge(
            &passes::counts(survey, unit, &result, note)
                .ok_or_else(|| Failure::new("a stored unit cannot be read"))?,
        );
        finished += 1;
        verdicts
            .as_mut()
            .map_or(Ok(()), |file| file.write(lines.as_bytes()))
            .and(GO_ON)
    })?;
    Ok((total, finished))
}

pub fn run(arguments: &Arguments, job: Job, console: &mut Console) -> Result<(), Failure> {
    let (seed, points, abandon) = (
        job.seed(arguments.seed),
        arguments.grid.points(console)?,
        Cancel::new(),
    );
    let surveys = points
        .iter()
        .map(|point| arguments.survey(point, seed))
        .collect::<Result<Vec<_>, _>>()?;
    let memory =
        crate::batch::Memory::new(&arguments.running, &console.interruptible()).in_units(&abandon);
    let work = |task: Value, earlier: Value| {
        let ([game, unit], allowance) = (
            [0, 1].map(|index| task[index].as_u64().unwrap_or(0)),
            arguments.allowance(),
        );
        let run = |budget: &Budget| {
            let budget = budget.clone().with_nodes(allowance[0]);
            passes::run(
                &surveys[game as usize],
                unit,
                &earlier,
                arguments.is_listed(),
                (&budget, allowance),
            )
        };
        memory
            .share(run, |result| result.as_ref().is_ok_and(passes::is_short))
            .map_err(|_| tokeru_jobs::long::Stop::Cancelled)
    };
    let lead = |run: &mut Run, console: &mut Console| {
        report(arguments, points, (&surveys, seed), run, console)
    };
    job.drive((arguments.running.threads(), &abandon), console, work, lead)
}

fn report(
    arguments: &Arguments,
    points: Vec<Point>,
    (surveys, seed): (&[Survey], u64),
    run: &mut Run,
    console: &mut Console,
) -> Result<(), Failure> {
    let files = &arguments.files;
    let draft = |path: &Option<PathBuf>| {
        path.as_deref()
            .map(|path| Draft::new(path, files.force))
            .transpose()
    };
    let picture = |path: &Option<PathBuf>| {
        path.as_deref()
            .map(|path| PictureDraft::new(path, files.force))
            .transpose()
    };
    let (csv, mut verdicts) = (draft(&files.csv)?, draft(&files.verdicts)?);
    let plots = [
        picture(&files.plot_ranks)?,
        picture(&files.plot_piles)?,
        picture(&files.plot_states)?,
    ];

    run.expect(
        "units",
        Some(surveys.iter().map(Survey::units).sum()),
        console,
    );
    let (method, mut rows) = (arguments.method(seed), Vec::new());
    for ((point, survey), game) in points.into_iter().zip(surveys).zip(0..) {
        let start = Instant::now();
        let (counts, finished) =
            tally(arguments, (game, survey, seed), &mut verdicts, run, console)?;
        let is_partial = finished < survey.units();
        console.note(if run.is_cut_short || counts.undecided > 0 {
            Status::Undecided
        } else {
            Status::Done
        });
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
        if run.is_cut_short {
            break;
        }
    }
    verdicts.map_or(Ok(()), |file| file.finish(b""))?;
    csv.map_or(Ok(()), |file| {
        file.finish(results::csv(&rows, &method).as_bytes())
    })?;
    let drawn = [
        results::rate_plot(&rows, true),
        results::rate_plot(&rows, false),
        results::effort_plot(&rows),
    ];
    plots
        .into_iter()
        .zip(drawn)
        .try_for_each(|(file, plot)| file.map_or(Ok(()), |file| file.plot(&plot)))?;
    if arguments.running.json {
        Ok(())
    } else {
        console.print(&results::table(&rows, &method))
    }
}
