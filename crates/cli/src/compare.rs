//! `tokeru compare`

use crate::batch::{self, Placed};
use crate::console::Console;
use crate::failure::Failure;
use crate::files::PictureDraft;
use crate::flags::Inputs;
use crate::values::parsed;
use crate::{language, verbs};
use clap::Args;
use std::path::PathBuf;
use tokeru_core::{Budget, Goal, Metric};
use tokeru_service::{AnyPuzzle, Comparison, pictures};

#[derive(Args)]
pub struct Arguments {
    /// The engines, with commas between them [default: all that the puzzle has]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', alias = "engines")]
    engine: Vec<String>,
    /// Ask each for the fewest moves or pushes
    #[arg(long, value_name = "METRIC", value_parser = parsed::<Metric>)]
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

pub fn run(mut arguments: Arguments, console: &mut Console) -> Result<(), Failure> {
    let engines = Vec::from_iter(arguments.engine.iter().map(String::as_str));
    for engine in &engines {
        verbs::require_engine(engine)?;
    }
    let draft = PictureDraft::if_wanted(&arguments.plot, arguments.force)?;
    // Engines that run at once would disturb each other's times.
    arguments.inputs.common.running.jobs.get_or_insert(1);
    let inputs = &arguments.inputs;
    let json = inputs.common.running.json;
    let goal = arguments.optimal.map_or(Goal::Uniqueness, Goal::Optimal);
    let mut trials = Vec::new();
    let work = |puzzle: &AnyPuzzle, budget: &Budget| puzzle.compare(&engines, goal, budget);
    let print = |console: &mut Console, placed: &Placed, comparison: Comparison| {
        let report = comparison.report(language::current());
        if draft.is_some() {
            trials.extend(comparison.trials);
        }
        placed.show(report, json, console)
    };
    batch::each(&inputs.list(), &inputs.common, json, console, work, print)?;
    if let Some(draft) = draft {
        draft.plots(&pictures::plots(&trials))?;
    }
    Ok(())
}
