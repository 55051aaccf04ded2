//! `tokeru puyo …`

use crate::batch::{self, Placed};
use crate::console::Console;
use crate::failure::Failure;
use crate::files::PictureDraft;
use crate::flags::{Inputs, Running};
use crate::long::Job;
use crate::{sources, versus};
use clap::Subcommand;
use std::ffi::OsString;
use std::path::PathBuf;
use tokeru_core::{Budget, Report, message};
use tokeru_puyo::{Reduction, sequence};
use tokeru_render::Fonts;
use tokeru_render::book::{Figure, sheet};
use tokeru_service::AnyPuzzle;
use tokeru_service::calls::{SequenceRecord, as_puyo};

#[derive(Subcommand)]
pub enum Command {
    /// Pop a field, or play a game's moves, link by link with the score
    #[command(after_help = "Example:\n  tokeru puyo fire examples/puyo/stairs.txt")]
    Fire {
        #[command(flatten)]
        inputs: Inputs,
        /// Also draw the links, as SVG, PNG or PDF
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Find the longest chain that the pairs can make
    #[command(after_help = "Example:\n  tokeru puyo longest examples/puyo/nazo.txt")]
    Longest {
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Propose small changes that leave a draft only its intended solution
    #[command(after_help = "Example:\n  tokeru puyo repair examples/puyo/draft.txt")]
    Repair {
        #[command(flatten)]
        inputs: Inputs,
        /// The intended placements, such as '3,0 4,1', or a file of them [default: the puzzle's
        /// moves]
        #[arg(long, value_name = "ANSWER")]
        intended: Option<OsString>,
    },
    /// Write an instance of 3-PARTITION as a puzzle that can be solved exactly if it can
    #[command(after_help = "Example:\n  tokeru puyo reduce 4 5 6 4 5 6 > chain.jsonl")]
    Reduce {
        /// 3s numbers with a sum of s·T, each between T/4 and T/2
        #[arg(required = true, value_name = "NUMBER", allow_negative_numbers = true)]
        numbers: Vec<String>,
        /// Fill the buckets by these parts, such as '4 5 6 / 4 5 6' [default: search for a
        /// 3-partition]
        #[arg(long, value_name = "PARTS")]
        partition: Option<String>,
        #[command(flatten)]
        running: Running,
    },
    /// Print the real game's 128 pairs for a seed
    #[command(after_help = "Example:\n  tokeru puyo sequence --seed 0")]
    Sequence {
        /// From 0 to 65535: the pattern number less 1
        #[arg(long, value_name = "S")]
        seed: u16,
        /// Print a JSON record
        #[arg(long)]
        json: bool,
    },
    #[command(flatten)]
    Versus(versus::Command),
}

pub fn run(command: Command, job: Job, console: &mut Console) -> Result<(), Failure> {
    match command {
        Command::Fire {
            inputs,
            output,
            force,
        } => fire(&inputs, PictureDraft::if_wanted(&output, force)?, console),
        Command::Longest { inputs } => {
            batch::report(&inputs.list(), &inputs.common, console, |puzzle, budget| {
                Ok(as_puyo(puzzle)?.longest_report(budget))
            })
        }
        Command::Repair { inputs, intended } => {
            let cancel = console.interruptible();
            let intended = intended.map(|name| sources::required_text(&name, &cancel));
            let intended = intended.transpose()?;
            batch::report(&inputs.list(), &inputs.common, console, |puzzle, budget| {
                as_puyo(puzzle)?.repair_report(intended.as_deref(), budget)
            })
        }
        Command::Reduce {
            numbers,
            partition,
            running,
        } => {
            let budget = running.budget(&console.interruptible());
            let report = Reduction::report(&numbers.join(" "), partition.as_deref(), &budget)?;
            console.note(report.status);
            console.say(report.text.clone());
            console.print_record(&report)
        }
        Command::Versus(command) => versus::run(&command, job, console),
        Command::Sequence { seed, json } => print_sequence(seed, json, console),
    }
}

fn print_sequence(seed: u16, json: bool, console: &Console) -> Result<(), Failure> {
    if json {
        return console.print_record(&SequenceRecord::new(seed));
    }
    let pairs = Vec::from_iter(sequence(seed).into_iter().map(String::from_iter));
    console.print(&String::from_iter(
        pairs.chunks(16).map(|row| row.join(" ") + "\n"),
    ))
}

fn fire(
    inputs: &Inputs,
    picture: Option<PictureDraft>,
    console: &mut Console,
) -> Result<(), Failure> {
    let json = inputs.common.running.json;
    let draws = !json || picture.is_some();
    let mut figures = Vec::new();
    let work = |puzzle: &AnyPuzzle, _: &Budget| as_puyo(puzzle)?.fire_report(draws);
    let print = |console: &mut Console, placed: &Placed, report: Report| {
        if picture.is_some() {
            figures.extend(report.scenes.iter().map(|scene| Figure {
                title: placed.puzzle.label().title().map(str::to_owned),
                ..Figure::new(scene.clone())
            }));
        }
        placed.show(report, json, console)
    };
    batch::each(&inputs.list(), &inputs.common, json, console, work, print)?;
    let Some(picture) = picture else {
        return Ok(());
    };
    if figures.is_empty() {
        return Err(message!("no-field-to-draw").into());
    }
    let fonts = Fonts::default();
    let meter = inputs
        .common
        .running
        .drawing_meter(&console.interruptible());
    picture.pages(&[sheet(&figures, false, &fonts)], &fonts, &meter)
}
