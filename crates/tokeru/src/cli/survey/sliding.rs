//! `tokeru survey sliding`

use crate::console::{Console, Failure};
use crate::files::PictureDraft;
use crate::flags::{Running, size, whole};
use crate::long::{self, GO_ON, Job, Run};
use clap::Args;
use clap::builder::PossibleValuesParser;
use serde_json::{Value, json};
use std::path::PathBuf;
use tokeru::search::Method;
use tokeru::sliding::Survey;
use tokeru_core::{Budget, Cancel, Limit, Status};
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_render::terminal::table;

/// The positions in a work unit.
const BLOCK: u64 = 64;

#[derive(Args)]
pub struct Arguments {
    /// The board, of up to 10 cells
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "3x3")]
    size: (usize, usize),
    /// The positions for each way of generating
    #[arg(long, value_name = "N", value_parser = whole, default_value = "2000")]
    samples: u64,
    /// The same seed gives the same positions [default: a random one, which the output names]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The lengths of the walks back from the goal
    #[arg(long, value_name = "N,…", value_delimiter = ',', default_value = "20,50,200", value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    steps: Vec<u64>,
    /// The solver for drawn positions
    #[arg(long, default_value = "idastar", value_parser = PossibleValuesParser::new(Method::NAMED.map(|named| named.0)))]
    engine: String,
    /// The nodes within which it must solve one
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = whole, default_value = "200,2000,200000")]
    solver_nodes: Vec<u64>,
    /// Plot the distributions, as SVG, PNG or PDF
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    long: long::Flags,
}

/// A way of generating, its steps or nodes, and how many of its positions need 0, 1, 2 … moves.
struct Row(&'static str, Option<u64>, Vec<u64>);

impl Row {
    fn name(&self) -> String {
        self.1.map_or(self.0.to_owned(), |number| {
            format!(
                "{}, {number} {}",
                self.0,
                if self.0 == "walk" { "steps" } else { "nodes" }
            )
        })
    }

    fn shares(&self) -> impl Iterator<Item = f64> {
        let total = self.2.iter().sum::<u64>().max(1) as f64;
        self.2.iter().map(move |&count| count as f64 / total)
    }

    fn mean(&self) -> f64 {
        self.shares()
            .zip(0..)
            .map(|(share, moves)| share * f64::from(moves))
            .sum()
    }

    /// The total variation distance: the share of positions that would have to change their length.
    fn distance(&self, other: &Row) -> f64 {
        self.shares()
            .zip(other.shares())
            .map(|(a, b)| (a - b).abs() / 2.0)
            .sum()
    }
}

impl Arguments {
    /// The fewest moves of each position of a block, and why the block is cut short if it is.
    fn sample(
        &self,
        survey: &Survey,
        (way, number): (&str, u64),
        (seed, block): (u64, u64),
        budget: &Budget,
    ) -> Value {
        let method = Method::NAMED
            .iter()
            .find(|named| named.0 == self.engine)
            .map_or(Method::IdaStar, |named| named.1);
        let position = |unit: u64| -> Result<Option<usize>, Limit> {
            tokeru_core::Meter::start(budget).poll()?;
            if way == "walk" {
                Ok(Some(survey.walked(number, seed, unit)))
            } else {
                survey.drawn(method, number, seed, unit, budget)
            }
        };
        let mut moves = Vec::new();
        let ended = (block * BLOCK..self.samples)
            .take(BLOCK as usize)
            .try_for_each(|unit| {
                let found = position(unit).map_err(|limit| limit.to_string())?;
                found
                    .map(|found| moves.push(found))
                    .ok_or_else(|| "the solver solves nothing".to_owned())
            });
        json!({"moves": moves, "cut": ended.err()})
    }

    fn row(
        &self,
        mut row: Row,
        way: u64,
        run: &mut Run,
        console: &mut Console,
    ) -> Result<Row, Failure> {
        let is_cut = std::cell::Cell::new(false);
        let tasks = (0..self.samples.div_ceil(BLOCK))
            .take_while(|_| !is_cut.get())
            .map(|block| ((), json!([way, block])));
        run.phase(
            (way, tasks),
            |_, _| true,
            console,
            |console, (), result| {
                let Some(result) = result.filter(|_| !is_cut.get()) else {
                    return GO_ON;
                };
                for moves in result["moves"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(Value::as_u64)
                {
                    row.2
                        .get_mut(moves as usize)
                        .into_iter()
                        .for_each(|count| *count += 1);
                }
                if let Some(why) = result["cut"].as_str() {
                    console.note(Status::Undecided);
                    console.say(&format!("{} is cut short: {why}", row.name()));
                    is_cut.set(true);
                }
                GO_ON
            },
        )?;
        Ok(row)
    }
}

pub fn run(arguments: &Arguments, job: Job, console: &mut Console) -> Result<(), Failure> {
    let Arguments {
        size: (width, height),
        running,
        ..
    } = arguments;
    let abandon = Cancel::new();
    let (budget, seed) = (
        running
            .budget(running.threads(), &console.interruptible())
            .with_cancel(abandon.clone()),
        job.seed(arguments.seed),
    );
    let survey = match Survey::new(*width, *height, &budget)? {
        Ok(survey) => survey,
        Err(limit) => {
            return console.report(
                running.json,
                Default::default(),
                "Sliding tiles",
                tokeru_core::Report::unknown(limit),
            );
        }
    };
    let ways: Vec<_> = arguments
        .steps
        .iter()
        .map(|&steps| ("walk", steps))
        .chain(arguments.solver_nodes.iter().map(|&nodes| ("draw", nodes)))
        .collect();
    let work = |task: Value, _| {
        let [way, block] = [0, 1].map(|index| task[index].as_u64().unwrap_or(0));
        Ok(arguments.sample(&survey, ways[way as usize], (seed, block), &budget))
    };
    job.drive(
        (running.threads(), &abandon),
        console,
        work,
        |run, console| {
            let draft = arguments
                .plot
                .as_ref()
                .map(|path| PictureDraft::new(path, arguments.force))
                .transpose()?;
            run.expect(
                "units",
                Some(
                    arguments
                        .samples
                        .div_ceil(BLOCK)
                        .saturating_mul(ways.len() as u64),
                ),
                console,
            );
            let mut rows = vec![Row("exact", None, survey.exact().to_vec())];
            for (&(name, number), way) in ways.iter().zip(0..) {
                rows.push(arguments.row(
                    Row(name, Some(number), vec![0; survey.exact().len()]),
                    way,
                    run,
                    console,
                )?);
            }
            report(arguments, &rows, seed, draft, console)
        },
    )
}

fn report(
    arguments: &Arguments,
    rows: &[Row],
    seed: u64,
    draft: Option<PictureDraft>,
    console: &mut Console,
) -> Result<(), Failure> {
    let Arguments {
        size: (width, height),
        running,
        ..
    } = arguments;
    let mut lines = vec![
        ["way", "positions", "mean moves", "distance from exact"]
            .map(str::to_owned)
            .to_vec(),
    ];
    for row in rows {
        let (positions, mean, distance) = (
            row.2.iter().sum::<u64>(),
            row.mean(),
            row.distance(&rows[0]),
        );
        lines.push(vec![
            row.name(),
            positions.to_string(),
            format!("{mean:.2}"),
            format!("{distance:.3}"),
        ]);
        let record = json!({
            "kind": "sliding", "size": [width, height], "seed": tokeru_core::json::integer(seed), "method": row.0,
            "steps": row.1.filter(|_| row.0 == "walk"), "solver_nodes": row.1.filter(|_| row.0 == "draw"), "engine": (row.0 == "draw").then_some(&arguments.engine),
            "partial": row.1.is_some() && positions < arguments.samples, "positions": positions, "mean_moves": mean, "distance": distance, "states_by_depth": row.2,
        });
        running
            .json
            .then(|| console.print(&format!("{record}\n")))
            .transpose()?;
    }
    (!running.json)
        .then(|| {
            console.print(&format!(
                "Sliding tiles, {width} × {height}, from seed {seed}\n{}",
                table(&lines)
            ))
        })
        .transpose()?;
    // A walk's length fixes the parity of its position, so a line through every length would only zigzag.
    let series = |row: &Row| {
        let shares: Vec<f64> = row.shares().collect();
        let samples = shares
            .chunks(2)
            .zip((0..).step_by(2))
            .map(|(two, moves)| Sample {
                at: (f64::from(moves), two.iter().sum()),
                spread: None,
            });
        Series {
            name: row.name(),
            samples: samples.collect(),
            joined: true,
        }
    };
    let axes = [
        "fewest moves, each with the next odd number",
        "share of positions",
    ]
    .map(|label| Axis {
        label: label.to_owned(),
        logarithmic: false,
    });
    draft.map_or(Ok(()), |draft| {
        draft.plot(&Plot {
            title: format!("Generated {width} × {height} positions"),
            axes,
            series: rows.iter().map(series).collect(),
        })
    })
}
