//! `tokeru survey sliding`

use crate::console::{Console, table};
use crate::failure::Failure;
use crate::files::PictureDraft;
use crate::flags::Running;
use crate::language;
use crate::long::{self, GO_ON, Job, Run};
use crate::values::{size, whole};
use clap::Args;
use clap::builder::PossibleValuesParser;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::path::PathBuf;
use tokeru_core::{Budget, Cancel, Integer, Message, Meter, Report, SharedMemory, Status};
use tokeru_core::{message, words};
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_search::Method;
use tokeru_sliding::Survey;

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
    #[arg(
        long,
        value_name = "N,…",
        value_delimiter = ',',
        default_value = "20,50,200"
    )]
    #[arg(value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    steps: Vec<u64>,
    /// The solver for drawn positions
    #[arg(long, default_value = "idastar")]
    #[arg(value_parser = PossibleValuesParser::new(Method::NAMED.map(|named| named.0)))]
    engine: String,
    /// The nodes within which it must solve one
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    #[arg(value_parser = whole, default_value = "200,2000,200000")]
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

/// A way of coming by positions.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Way {
    /// Every position once.
    Exact,
    /// Walking back from the goal.
    Walk { steps: u64 },
    /// Drawing at random, and keeping what the solver solves.
    Draw { nodes: u64 },
}

impl Way {
    fn name(self) -> Message {
        match self {
            Way::Exact => message!("way-exact"),
            Way::Walk { steps } => message!("way-walk", steps),
            Way::Draw { nodes } => message!("way-draw", nodes),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Task {
    way: Way,
    block: u64,
}

/// A unit's result in a checkpoint.
#[derive(Serialize, Deserialize)]
struct Block {
    /// The fewest moves of each position.
    moves: Vec<usize>,
    /// Why the block is cut short, if it is.
    cut: Option<String>,
}

/// The positions of one way.
struct Row {
    way: Way,
    /// How many need 0, 1, 2 … moves.
    counts: Vec<u64>,
}

impl Row {
    fn positions(&self) -> u64 {
        self.counts.iter().sum()
    }

    fn shares(&self) -> impl Iterator<Item = f64> {
        let total = self.positions().max(1) as f64;
        self.counts.iter().map(move |&count| count as f64 / total)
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

    /// A walk's length fixes the parity of its position, so a line through every length would only
    /// zigzag. Lengths are taken in pairs.
    fn series(&self) -> Series {
        let shares = Vec::from_iter(self.shares());
        let samples = shares
            .chunks(2)
            .zip((0..).step_by(2))
            .map(|(two, moves)| Sample {
                at: (f64::from(moves), two.iter().sum()),
                spread: None,
            });
        Series {
            name: self.way.name().to_string(),
            samples: samples.collect(),
            joined: true,
        }
    }
}

#[derive(Serialize)]
struct RowRecord<'a> {
    kind: &'static str,
    size: (usize, usize),
    seed: Integer,
    method: &'static str,
    steps: Option<u64>,
    solver_nodes: Option<u64>,
    engine: Option<&'a str>,
    partial: bool,
    positions: u64,
    mean_moves: f64,
    distance: f64,
    states_by_depth: &'a [u64],
}

/// A survey with what the command line asks of it.
struct Study<'a> {
    arguments: &'a Arguments,
    survey: Survey,
    seed: u64,
}

impl Study<'_> {
    fn blocks(&self) -> u64 {
        self.arguments.samples.div_ceil(BLOCK)
    }

    fn ways(&self) -> Vec<Way> {
        let walks = self
            .arguments
            .steps
            .iter()
            .map(|&steps| Way::Walk { steps });
        let draws = self
            .arguments
            .solver_nodes
            .iter()
            .map(|&nodes| Way::Draw { nodes });
        walks.chain(draws).collect()
    }

    /// The fewest moves of one position, or why there is none.
    fn position(&self, way: Way, unit: u64, budget: &Budget) -> Result<usize, Message> {
        Meter::start(budget).poll()?;
        let engine = Method::NAMED
            .iter()
            .find(|(name, _)| *name == self.arguments.engine);
        let engine = engine.map_or(Method::IdaStar, |(_, engine)| *engine);
        let found = match way {
            Way::Walk { steps } => Some(self.survey.walked(steps, self.seed, unit)),
            Way::Draw { nodes } => self.survey.drawn(engine, nodes, self.seed, unit, budget)?,
            Way::Exact => None,
        };
        found.ok_or_else(|| message!("solver-solves-nothing"))
    }

    fn sample(&self, task: &Task, budget: &Budget) -> Block {
        let mut moves = Vec::new();
        for unit in (task.block * BLOCK..self.arguments.samples).take(BLOCK as usize) {
            match self.position(task.way, unit, budget) {
                Ok(found) => moves.push(found),
                Err(why) => {
                    return Block {
                        moves,
                        cut: Some(language::text(why)),
                    };
                }
            }
        }
        Block { moves, cut: None }
    }

    fn row(
        &self,
        way: Way,
        phase: u64,
        run: &mut Run,
        console: &mut Console,
    ) -> Result<Row, Failure> {
        let mut counts = vec![0; self.survey.exact().len()];
        let is_cut = Cell::new(false);
        let blocks = (0..self.blocks()).take_while(|_| !is_cut.get());
        let tasks = blocks.map(|block| ((), Task { way, block }));
        run.phase(
            phase,
            tasks,
            |_, _| true,
            console,
            |console, (), block: Option<Block>| {
                let Some(block) = block.filter(|_| !is_cut.get()) else {
                    return GO_ON;
                };
                for moves in block.moves {
                    if let Some(count) = counts.get_mut(moves) {
                        *count += 1;
                    }
                }
                if let Some(why) = block.cut {
                    console.note(Status::Undecided);
                    console.say(message!("way-cut-short", way = way.name(), why));
                    is_cut.set(true);
                }
                GO_ON
            },
        )?;
        Ok(Row { way, counts })
    }

    fn record<'a>(&'a self, row: &'a Row, exact: &Row) -> RowRecord<'a> {
        let mut record = RowRecord {
            kind: "sliding",
            size: self.arguments.size,
            seed: self.seed.into(),
            method: "exact",
            steps: None,
            solver_nodes: None,
            engine: None,
            partial: row.positions() < self.arguments.samples,
            positions: row.positions(),
            mean_moves: row.mean(),
            distance: row.distance(exact),
            states_by_depth: &row.counts,
        };
        match row.way {
            Way::Exact => record.partial = false,
            Way::Walk { steps } => {
                record.method = "walk";
                record.steps = Some(steps);
            }
            Way::Draw { nodes } => {
                record.method = "draw";
                record.solver_nodes = Some(nodes);
                record.engine = Some(&self.arguments.engine);
            }
        }
        record
    }

    fn size(&self) -> Message {
        let (width, height) = self.arguments.size;
        words::size(width, height)
    }

    /// Prints the rows, of which the first is the exact one.
    fn print(&self, rows: &[Row], console: &Console) -> Result<(), Failure> {
        let exact = &rows[0];
        if self.arguments.running.json {
            return rows
                .iter()
                .try_for_each(|row| console.print_record(&self.record(row, exact)));
        }
        let mut lines = vec![vec![
            message!("column-way"),
            message!("column-positions"),
            message!("column-mean-moves"),
            message!("column-distance"),
        ]];
        for row in rows {
            lines.push(vec![
                row.way.name(),
                row.positions().into(),
                format!("{:.2}", row.mean()).into(),
                format!("{:.3}", row.distance(exact)).into(),
            ]);
        }
        console.print_line(message!(
            "sliding-survey",
            size = self.size(),
            seed = self.seed
        ))?;
        console.print(&table(&lines))
    }

    fn plot(&self, rows: &[Row]) -> Plot {
        let axis = |label: &str| Axis {
            label: label.to_owned(),
            logarithmic: false,
        };
        Plot {
            title: format!("Generated {} positions", self.size()),
            axes: [
                axis("fewest moves, each with the next odd number"),
                axis("share of positions"),
            ],
            series: rows.iter().map(Row::series).collect(),
        }
    }

    fn lead(&self, run: &mut Run, console: &mut Console) -> Result<(), Failure> {
        let draft = PictureDraft::if_wanted(&self.arguments.plot, self.arguments.force)?;
        let ways = self.ways();
        let units = self.blocks().saturating_mul(ways.len() as u64);
        run.expect(message!("noun-units"), Some(units));
        let mut rows = vec![Row {
            way: Way::Exact,
            counts: self.survey.exact().to_vec(),
        }];
        for (way, phase) in ways.into_iter().zip(0..) {
            rows.push(self.row(way, phase, run, console)?);
        }
        self.print(&rows, console)?;
        if let Some(draft) = draft {
            draft.plots(&[self.plot(&rows)])?;
        }
        Ok(())
    }
}

pub fn run(arguments: &Arguments, job: Job, console: &mut Console) -> Result<(), Failure> {
    let running = &arguments.running;
    let (width, height) = arguments.size;
    let abandon = Cancel::new();
    let budget = running
        .budget(&console.interruptible())
        .with_cancel(abandon.clone());
    let survey = match Survey::new(width, height, &budget)? {
        Ok(survey) => survey,
        Err(limit) => {
            let heading = message!("sliding-board", size = words::size(width, height));
            return console.report(running.json, &(), heading, Report::unknown(limit));
        }
    };
    let study = Study {
        arguments,
        survey,
        seed: job.seed(arguments.seed),
    };
    let memory = SharedMemory::new(budget);
    let work = |task: Task, _| Ok(memory.run(|budget| study.sample(&task, budget)));
    job.drive(
        running.threads(),
        &abandon,
        console,
        work,
        |run, console| study.lead(run, console),
    )
}
