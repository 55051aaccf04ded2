//! The `tokeru` command.

mod args;
mod batch;
mod bench;
mod compare;
mod console;
mod files;
mod flags;
mod generate;
mod long;
mod manual;
mod nonogram;
mod puyo;
mod quiet;
mod render;
mod serve;
mod sliding;
mod slitherlink;
mod sources;
mod survey;
mod tables;
mod versus;

use args::{Cli, Command};
use clap::{CommandFactory, FromArgMatches};
use console::{Console, Failure};
use long::Job;
use std::process::ExitCode;
use tokeru_service::{SolveOptions, Verb};
use tokeru_core::{Goal, Status};

fn run(command: Command, job: Job, console: &mut Console) -> Result<(), Failure> {
    match command {
        Command::Solve {
            inputs, all: true, ..
        } => batch::apply(&inputs, Verb::List, false, job, console),
        Command::Solve {
            inputs,
            explain: true,
            ..
        } => batch::apply(&inputs, Verb::Explain, false, job, console),
        Command::Solve {
            inputs,
            first,
            engine,
            optimal,
            quiet,
            ..
        } => {
            let goal = optimal.map_or(
                if first { Goal::First } else { Goal::Uniqueness },
                Goal::Optimal,
            );
            batch::apply(
                &inputs,
                Verb::Solve(SolveOptions {
                    goal,
                    engine,
                    for_print: false,
                }),
                quiet,
                job,
                console,
            )
        }
        Command::Count { inputs, quiet, .. } => {
            batch::apply(&inputs, Verb::Count, quiet, job, console)
        }
        Command::Check {
            input,
            answer,
            common,
        } => batch::check(&input, &answer, &common, console),
        Command::Hint { inputs, fair } => {
            batch::apply(&inputs, Verb::Hint { is_fair: fair }, false, job, console)
        }
        Command::Grade { inputs, quiet, .. } => {
            batch::apply(&inputs, Verb::Grade, quiet, job, console)
        }
        Command::Generate(arguments) => generate::run(&arguments, job, console),
        Command::Render(arguments) => render::run(&arguments, console),
        Command::Convert {
            inputs,
            to,
            solve,
            optimal,
        } => batch::convert(
            &inputs,
            &to,
            solve.then(|| optimal.map_or(Goal::First, Goal::Optimal)),
            console,
        ),
        Command::Compare(arguments) => compare::run(arguments, console),
        Command::Sliding(command) => sliding::run(&command, console),
        Command::Survey(command) => survey::run(&command, job, console),
        Command::Merge(arguments) => long::merge::run(&arguments, console),
        Command::Serve(arguments) => serve::run(&arguments, console),
        Command::Bench(arguments) => bench::run(&arguments, console),
        Command::Completions { shell } => manual::completions(shell, console),
        Command::Manual { folder, force } => manual::write(&folder, force, console),
        Command::Nonogram(command) => nonogram::run(command, console),
        Command::Puyo(command) => puyo::run(command, job, console),
        Command::Slitherlink(command) => slitherlink::run(command, console),
    }
}

fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let command = Cli::from_arg_matches(&matches)
        .unwrap_or_else(|error| error.exit())
        .command;
    let mut console = Console::new();
    let result = Job::of(&matches, &mut console).and_then(|job| run(command, job, &mut console));
    ExitCode::from(match console.finish(result) {
        Status::Done => 0,
        Status::Refuted => 1,
        Status::Error => 2,
        Status::Undecided => 3,
    })
}
