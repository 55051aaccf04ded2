//! `tokeru survey klondike`

mod grid;
mod passes;
mod results;

use crate::console::Console;
use crate::failure::Failure;
use crate::files::{Draft, PictureDraft};
use crate::flags::Running;
use crate::long::{self, GO_ON, Job, Run};
use crate::values::whole;
use clap::Args;
use clap::builder::PossibleValuesParser;
use grid::Games;
use passes::{Allowance, Pass, Unit};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Instant;
use tokeru_core::json::Record;
use tokeru_core::{Cancel, Entry, Integer, SharedMemory, Solve, Status, message};
use tokeru_jobs::long::Stop;
use tokeru_klondike::{Counts, Klondike, Survey, Surveyed};
use tokeru_service::surveys::klondike::{Design, Losses, Point, Row, refuted};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    games: Games,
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
    #[arg(long, default_value = "default", value_parser = engines())]
    engine: String,
    /// Measure the player who does not peek
    #[arg(long, conflicts_with = "engine")]
    fair: bool,
    /// Write a certificate of every loss and verify it, and report how many were verified
    #[arg(long, conflicts_with = "fair")]
    certify: bool,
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
    fn design(&self, seed: u64) -> Design {
        Design {
            deals: (!self.exact).then_some(self.deals),
            seed,
            engine: (!self.fair).then(|| self.engine.clone()),
            node_limit: self.running.node_limit,
            time_limit: self.running.time_limit,
            memory_limit: Some(self.running.memory_limit),
        }
    }

    fn pass(&self, design: &Design) -> Pass {
        let time = self.running.time_limit;
        Pass {
            allowance: Allowance {
                nodes: design.nodes().unwrap_or(u64::MAX),
                milliseconds: time.map_or(u64::MAX, |time| time.as_millis() as u64),
                bytes: self.running.memory_limit as u64,
            },
            is_listed: !self.exact || self.files.verdicts.is_some(),
            certifies: self.certify,
        }
    }
}

fn engines() -> PossibleValuesParser {
    PossibleValuesParser::new(Klondike::ENGINES.iter().map(|(name, _)| name))
}

#[derive(Serialize, Deserialize)]
struct Task {
    game: usize,
    unit: u64,
    /// The deals that are wanted, unless the survey is exact.
    deals: Option<u64>,
}

/// A line of `--verdicts`.
#[derive(Serialize)]
struct DealRecord {
    #[serde(flatten)]
    deal: Record,
    expect: Expect,
}

#[derive(Serialize)]
struct Expect {
    #[serde(flatten)]
    verdict: DealVerdict,
    nodes: u64,
    weight: Integer,
}

/// Each is one key, which is null for an undecided deal.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum DealVerdict {
    Solvable(Option<bool>),
    FairWin(Option<bool>),
}

fn verdict_line(surveyed: &Surveyed, seed: u64, is_fair: bool) -> String {
    let mut entry = Entry::new(surveyed.deal.clone());
    if let Some(index) = surveyed.index {
        entry.label.set("id", format!("{seed}-{index}"));
    }
    let is_won = surveyed.verdict.ok();
    let verdict = if is_fair {
        DealVerdict::FairWin(is_won)
    } else {
        DealVerdict::Solvable(is_won)
    };
    let record = DealRecord {
        deal: entry.to_record(),
        expect: Expect {
            verdict,
            nodes: surveyed.nodes,
            weight: surveyed.weight.into(),
        },
    };
    serde_json::to_string(&record).expect("a record has only texts as keys") + "\n"
}

/// The surveys of all the games.
struct Study<'a> {
    arguments: &'a Arguments,
    design: Design,
    surveys: Vec<Survey>,
}

impl Study<'_> {
    /// Runs one game's units: all of them, unless the job is cut short or is a shard.
    fn row(
        &self,
        game: usize,
        point: Point,
        verdicts: &mut Option<Draft>,
        run: &mut Run,
        console: &mut Console,
    ) -> Result<(Row, Losses), Failure> {
        let survey = &self.surveys[game];
        let pass = self.arguments.pass(&self.design);
        let start = Instant::now();
        let mut counts = Counts::default();
        let mut losses = pass.certifies.then(Losses::default);
        let mut finished = 0;
        let task = |unit| Task {
            game,
            unit,
            deals: survey.deals_in(unit),
        };
        let tasks = (0..survey.units()).map(|unit| (unit, task(unit)));
        let is_final = |task: &Task, stored: &Unit| pass.is_final(stored, task.deals);
        run.phase(game as u64, tasks, is_final, console, |_, unit, stored| {
            let Some(stored) = stored else {
                return GO_ON;
            };
            let mut lines = String::new();
            let own = stored.counts(survey, unit, |surveyed| {
                if verdicts.is_some() {
                    lines += &verdict_line(&surveyed, self.design.seed, self.arguments.fair);
                }
            });
            counts.merge(&own.ok_or_else(|| message!("unreadable-unit"))?);
            if let Some(losses) = &mut losses {
                losses.merge(stored.losses().unwrap_or_default());
            }
            finished += 1;
            if let Some(file) = verdicts {
                file.write(lines.as_bytes())?;
            }
            GO_ON
        })?;
        let row = Row {
            point,
            interval: survey.interval(&counts),
            counts,
            verified: losses.map(|losses| losses.verified),
            is_partial: finished < survey.units(),
            seconds: start.elapsed().as_secs_f64(),
        };
        Ok((row, losses.unwrap_or_default()))
    }

    fn lead(
        &self,
        points: Vec<Point>,
        run: &mut Run,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let Arguments { files, running, .. } = self.arguments;
        let csv = Draft::if_wanted(&files.csv, files.force)?;
        let mut verdicts = Draft::if_wanted(&files.verdicts, files.force)?;
        let by_ranks = PictureDraft::if_wanted(&files.plot_ranks, files.force)?;
        let by_piles = PictureDraft::if_wanted(&files.plot_piles, files.force)?;
        let of_effort = PictureDraft::if_wanted(&files.plot_states, files.force)?;

        let units = self.surveys.iter().map(Survey::units).sum();
        run.expect(message!("noun-units"), Some(units));
        let method = self.design.method();
        let mut rows = Vec::new();
        for (game, point) in points.into_iter().enumerate() {
            let (row, losses) = self.row(game, point, &mut verdicts, run, console)?;
            if run.is_cut_short || row.counts.undecided > 0 || losses.unproved > 0 {
                console.note(Status::Undecided);
            }
            if losses.refuted > 0 {
                console.say_error(refuted(losses.refuted));
                console.note(Status::Error);
            }
            if running.json {
                console.print_record(&row.record(&method))?;
            }
            rows.push(row);
            if run.is_cut_short {
                break;
            }
        }

        if let Some(file) = verdicts {
            file.finish(b"")?;
        }
        if let Some(file) = csv {
            file.finish(results::csv(&rows, &method).as_bytes())?;
        }
        if let Some(file) = by_ranks {
            file.plots(&[results::plot_by_ranks(&rows)])?;
        }
        if let Some(file) = by_piles {
            file.plots(&[results::plot_by_piles(&rows)])?;
        }
        if let Some(file) = of_effort {
            file.plots(&[results::plot_of_effort(&rows)])?;
        }
        if !running.json {
            console.print(&results::table(&rows, &method))?;
        }
        Ok(())
    }
}

pub fn run(arguments: &Arguments, job: Job, console: &mut Console) -> Result<(), Failure> {
    let design = arguments.design(job.seed(arguments.seed));
    let points = arguments.games.points(console)?;
    let surveys = points.iter().map(|point| design.survey(point));
    let study = Study {
        arguments,
        surveys: surveys.collect::<Result<_, _>>()?,
        design,
    };
    let abandon = Cancel::new();
    let budget = arguments
        .running
        .unit_budget(&console.interruptible(), &abandon);
    let memory = SharedMemory::new(budget);
    let pass = arguments.pass(&study.design);
    let work = |task: Task, earlier: Option<Unit>| {
        let survey = &study.surveys[task.game];
        memory
            .run(|budget| pass.run(survey, task.unit, earlier.as_ref(), budget))
            .map_err(|_| Stop::Cancelled)
    };
    job.drive(
        arguments.running.threads(),
        &abandon,
        console,
        work,
        |run, console| study.lead(points, run, console),
    )
}
