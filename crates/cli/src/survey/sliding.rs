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
use tokeru_core::{Budget, Cancel, Message, Report, SharedMemory, Status};
use tokeru_core::{message, words};
use tokeru_render::plot::{Axis, Plot, Sample, Series};
use tokeru_search::Method;
use tokeru_service::surveys::sliding::{Design, Row, Study, Way};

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

/// A walk's length fixes the parity of its position, so a line through every length would only
/// zigzag. Lengths are taken in pairs.
fn series(row: &Row) -> Series {
    let shares = Vec::from_iter(row.shares());
    let samples = shares
        .chunks(2)
        .zip((0..).step_by(2))
        .map(|(two, moves)| Sample {
            at: (f64::from(moves), two.iter().sum()),
            spread: None,
        });
    Series {
        name: row.way.name().to_string(),
        samples: samples.collect(),
        joined: true,
    }
}

/// A study with what the command line asks of it.
struct Survey<'a> {
    arguments: &'a Arguments,
    study: Study,
}

impl Survey<'_> {
    fn sample(&self, task: &Task, budget: &Budget) -> Block {
        let (moves, cut) = self.study.sample(task.way, task.block, budget);
        let cut = cut.map(language::text);
        Block { moves, cut }
    }

    fn row(
        &self,
        way: Way,
        phase: u64,
        run: &mut Run,
        console: &mut Console,
    ) -> Result<Row, Failure> {
        let mut row = self.study.empty_row(way);
        let is_cut = Cell::new(false);
        let blocks = (0..self.study.blocks()).take_while(|_| !is_cut.get());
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
                    row.add(moves);
                }
                if let Some(why) = block.cut {
                    console.note(Status::Undecided);
                    console.say(way.cut_short(why));
                    is_cut.set(true);
                }
                GO_ON
            },
        )?;
        Ok(row)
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
                .try_for_each(|row| console.print_record(&self.study.record(row)));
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
            seed = self.study.design.seed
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
            series: rows.iter().map(series).collect(),
        }
    }

    fn lead(&self, run: &mut Run, console: &mut Console) -> Result<(), Failure> {
        let draft = PictureDraft::if_wanted(&self.arguments.plot, self.arguments.force)?;
        let ways = self.study.ways();
        let units = self.study.blocks().saturating_mul(ways.len() as u64);
        run.expect(message!("noun-units"), Some(units));
        let mut rows = vec![self.study.exact()];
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
    let design = Design {
        size: arguments.size,
        samples: arguments.samples,
        seed: job.seed(arguments.seed),
        steps: arguments.steps.clone(),
        engine: arguments.engine.clone(),
        solver_nodes: arguments.solver_nodes.clone(),
    };
    let study = match Study::new(design, &budget)? {
        Ok(study) => study,
        Err(limit) => {
            let heading = message!("sliding-board", size = words::size(width, height));
            return console.report(running.json, &(), heading, Report::unknown(limit));
        }
    };
    let survey = Survey { arguments, study };
    let memory = SharedMemory::new(budget);
    let work = |task: Task, _| Ok(memory.run(|budget| survey.sample(&task, budget)));
    job.drive(
        running.threads(),
        &abandon,
        console,
        work,
        |run, console| survey.lead(run, console),
    )
}
