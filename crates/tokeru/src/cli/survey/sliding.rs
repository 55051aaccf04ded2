//! `tokeru survey sliding`

use crate::console::{Console, Failure};
use crate::files::PictureDraft;
use crate::flags::{Running, size, whole};
use clap::Args;
use clap::builder::PossibleValuesParser;
use serde_json::json;
use std::ops::ControlFlow;
use std::path::PathBuf;
use tokeru::search::Method;
use tokeru::sliding::Survey;
use tokeru_core::{Budget, Limit, Status};
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_render::terminal::table;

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
}

/// A way of generating, its steps or nodes, and how many of its positions need 0, 1, 2 … moves.
struct Row(&'static str, Option<u64>, Vec<u64>);

impl Row {
    fn name(&self) -> String {
        self.1.map_or(self.0.to_owned(), |number| {
            format!("{}, {number} {}", self.0, if self.0 == "walk" { "steps" } else { "nodes" })
        })
    }

    fn shares(&self) -> impl Iterator<Item = f64> {
        let total = self.2.iter().sum::<u64>().max(1) as f64;
        self.2.iter().map(move |&count| count as f64 / total)
    }

    fn mean(&self) -> f64 {
        self.shares().zip(0..).map(|(share, moves)| share * f64::from(moves)).sum()
    }

    /// The total variation distance: the share of positions that would have to change their length.
    fn distance(&self, other: &Row) -> f64 {
        self.shares().zip(other.shares()).map(|(a, b)| (a - b).abs() / 2.0).sum()
    }
}

impl Arguments {
    fn sample(
        &self,
        survey: &Survey,
        (way, number): (&'static str, u64),
        seed: u64,
        budget: &Budget,
        console: &mut Console,
    ) -> Row {
        let method = Method::NAMED.iter().find(|named| named.0 == self.engine).map_or(Method::IdaStar, |named| named.1);
        let work = |unit: u64| -> Result<Option<usize>, Limit> {
            tokeru_core::Meter::start(budget).poll()?;
            if way == "walk" {
                Ok(Some(survey.walked(number, seed, unit)))
            } else {
                survey.drawn(method, number, seed, unit, budget)
            }
        };
        let mut row = Row(way, Some(number), vec![0; survey.exact().len()]);
        tokeru_jobs::in_order(self.running.threads(), 0..self.samples, work, |result| {
            console.advance(1);
            if let Ok(Some(moves)) = result {
                row.2[moves] += 1;
                return ControlFlow::Continue(());
            }
            console.note(Status::Undecided);
            console.say(&format!(
                "{} is cut short: {}",
                row.name(),
                result.map_or_else(|limit| limit.to_string(), |_| "the solver solves nothing".to_owned())
            ));
            ControlFlow::Break(())
        });
        row
    }
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let Arguments { size: (width, height), running, .. } = arguments;
    let draft = arguments.plot.as_ref().map(|path| PictureDraft::new(path, arguments.force)).transpose()?;
    let (budget, seed) = (
        running.budget(running.threads(), &console.interruptible()),
        arguments.seed.unwrap_or_else(crate::generate::fresh_seed),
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
    console.start_progress("positions", || Some(arguments.samples.saturating_mul(ways.len() as u64)));
    let mut rows = vec![Row("exact", None, survey.exact().to_vec())];
    rows.extend(ways.into_iter().map(|way| arguments.sample(&survey, way, seed, &budget, console)));
    let mut lines = vec![["way", "positions", "mean moves", "distance from exact"].map(str::to_owned).to_vec()];
    for row in &rows {
        let (positions, mean, distance) = (row.2.iter().sum::<u64>(), row.mean(), row.distance(&rows[0]));
        lines.push(vec![row.name(), positions.to_string(), format!("{mean:.2}"), format!("{distance:.3}")]);
        let record = json!({
            "kind": "sliding", "size": [width, height], "seed": tokeru_core::json::integer(seed), "method": row.0,
            "steps": row.1.filter(|_| row.0 == "walk"), "solver_nodes": row.1.filter(|_| row.0 == "draw"), "engine": (row.0 == "draw").then_some(&arguments.engine),
            "positions": positions, "mean_moves": mean, "distance": distance, "states_by_depth": row.2,
        });
        running.json.then(|| console.print(&format!("{record}\n"))).transpose()?;
    }
    (!running.json)
        .then(|| console.print(&format!("Sliding tiles, {width} × {height}, from seed {seed}\n{}", table(&lines))))
        .transpose()?;
    // A walk's length fixes the parity of its position, so a line through every length would only zigzag.
    let series = |row: &Row| {
        let shares: Vec<f64> = row.shares().collect();
        let samples = shares
            .chunks(2)
            .zip((0..).step_by(2))
            .map(|(two, moves)| Sample { at: (f64::from(moves), two.iter().sum()), spread: None });
        Series { name: row.name(), samples: samples.collect(), joined: true }
    };
    let axes = ["fewest moves, each with the next odd number", "share of positions"]
        .map(|label| Axis { label: label.to_owned(), logarithmic: false });
    draft.map_or(Ok(()), |draft| {
        draft.plot(&Plot {
            title: format!("Generated {width} × {height} positions"),
            axes,
            series: rows.iter().map(series).collect(),
        })
    })
}
