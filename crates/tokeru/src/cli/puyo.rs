//! `tokeru puyo …`

use crate::console::{Console, Failure};
use crate::files::PictureDraft;
use crate::flags::{Inputs, Running};
use crate::{batch, sources, versus};
use clap::Subcommand;
use serde_json::json;
use std::ffi::OsString;
use std::path::PathBuf;
use tokeru::puyo::{Puyo, Reduction, sequence};
use tokeru_service::Loaded;
use tokeru_core::InputError;
use tokeru_render::book::{Figure, sheet};
use tokeru_render::{Fonts, export};

#[derive(Subcommand)]
pub enum Command {
    /// Pop a field, link by link, with its score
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
        /// The intended placements, such as '3,0 4,1', or a file of them [default: the puzzle's moves]
        #[arg(long, value_name = "ANSWER")]
        intended: Option<OsString>,
    },
    /// Write an instance of 3-PARTITION as a puzzle that can be solved exactly if it can
    #[command(after_help = "Example:\n  tokeru puyo reduce 4 5 6 4 5 6 > chain.jsonl")]
    Reduce {
        /// 3s numbers with a sum of s·T, each between T/4 and T/2
        #[arg(required = true, value_name = "NUMBER", allow_negative_numbers = true)]
        numbers: Vec<String>,
        /// Fill the buckets by these parts, such as '4 5 6 / 4 5 6' [default: search for a 3-partition]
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

fn puyo(puzzle: &dyn Loaded) -> Result<&Puyo, InputError> {
    puzzle
        .puzzle()
        .downcast_ref()
        .ok_or_else(|| InputError::unsupported("this is not a Puyo field"))
}

pub fn run(command: Command, job: crate::long::Job, console: &mut Console) -> Result<(), Failure> {
    match command {
        Command::Fire {
            inputs,
            output,
            force,
        } => fire(
            &inputs,
            output
                .map(|path| PictureDraft::new(&path, force))
                .transpose()?,
            console,
        ),
        Command::Longest { inputs } => batch::report(&inputs, console, |puzzle, budget| {
            Ok(puyo(puzzle)?.longest_report(budget))
        }),
        Command::Repair { inputs, intended } => {
            let read = |name: &OsString| {
                sources::text(name, &console.interruptible())
                    .map_err(|error| Failure::Input(sources::name(name), error.into()))
            };
            let intended = intended.as_ref().map(read).transpose()?;
            batch::report(&inputs, console, |puzzle, budget| {
                puyo(puzzle)?.repair_report(intended.as_deref(), budget)
            })
        }
        Command::Reduce {
            numbers,
            partition,
            running,
        } => {
            let budget = running.budget(1, &console.interruptible());
            let report = Reduction::report(&numbers.join(" "), partition.as_deref(), &budget)?;
            console.note(report.status);
            console.say(&report.text);
            console.print_record(report.fields)
        }
        Command::Versus(command) => versus::run(&command, job, console),
        Command::Sequence { seed, json } => {
            let pairs: Vec<String> = sequence(seed).into_iter().map(String::from_iter).collect();
            let lines: String = pairs.chunks(16).map(|row| row.join(" ") + "\n").collect();
            console.print(&if json {
                format!(
                    "{}\n",
                    json!({"kind": "puyo", "seed": seed, "puyos": pairs.concat()})
                )
            } else {
                lines
            })
        }
    }
}

fn fire(
    inputs: &Inputs,
    picture: Option<PictureDraft>,
    console: &mut Console,
) -> Result<(), Failure> {
    let (json, mut figures) = (inputs.common.running.json, Vec::new());
    let work =
        |puzzle: &dyn Loaded, _: &_| Ok(puyo(puzzle)?.fire_report(!json || picture.is_some()));
    batch::each(
        &inputs.names,
        &inputs.common,
        json,
        console,
        work,
        |_| false,
        |console, puzzle, heading, report| {
            let figure = |scene: &_| Figure {
                title: puzzle.label().title().map(str::to_owned),
                author: None,
                level: None,
                puzzle: Clone::clone(scene),
                solution: None,
            };
            figures.extend(
                report
                    .scenes
                    .iter()
                    .filter(|_| picture.is_some())
                    .map(figure),
            );
            console.report(json, batch::names(puzzle), &heading, report)
        },
    )?;
    let (Some(PictureDraft { draft, file_type }), fonts) = (picture, Fonts::default()) else {
        return Ok(());
    };
    if figures.is_empty() {
        return Err(Failure::new("there is no field small enough to draw"));
    }
    draft.finish(&export(
        &[sheet(&figures, false, &fonts)],
        file_type,
        &fonts,
    )?)
}
