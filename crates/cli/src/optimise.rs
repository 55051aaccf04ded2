//! `tokeru optimise`

use crate::console::Console;
use crate::failure::Failure;
use crate::flags::Inputs;
use crate::long::Job;
use crate::values::parsed;
use crate::{convert, verbs};
use clap::Args;
use tokeru_core::Metric;
use tokeru_service::present::Verb;
use tokeru_service::{Converted, SolveOptions};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
    /// moves or pushes; the other breaks ties [default: pushes for Sokoban, or else moves]
    #[arg(long, value_name = "METRIC", value_parser = parsed::<Metric>)]
    by: Option<Metric>,
    /// Write the puzzles back with their notes and the new solutions, as jsonl or sok
    #[arg(long, value_name = "FORMAT", value_parser = ["jsonl", "sok"], ignore_case = true)]
    #[arg(conflicts_with = "json")]
    to: Option<String>,
    /// Print one short line a puzzle
    #[arg(short, long, conflicts_with_all = ["json", "to"])]
    quiet: bool,
}

pub fn run(arguments: &Arguments, job: Job, console: &mut Console) -> Result<(), Failure> {
    let Arguments {
        inputs,
        by,
        to,
        quiet,
    } = arguments;
    match to {
        Some(format) => convert::write_all(inputs, format, console, |puzzle, format, budget| {
            Converted::optimised(puzzle, format, *by, budget)
        }),
        None => {
            let verb = Verb::Solve(SolveOptions::optimising(*by));
            verbs::apply(inputs, &verb, *quiet, job, console)
        }
    }
}
