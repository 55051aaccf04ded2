//! The `tokeru` command: a shell that parses arguments, calls the service and prints.

mod args;
mod batch;
mod bench;
mod book;
mod certificates;
mod check;
mod compare;
mod console;
mod controls;
mod convert;
mod failure;
mod files;
mod flags;
mod generate;
mod language;
mod list;
mod long;
mod manual;
mod nonogram;
mod optimise;
mod options;
mod puyo;
mod quiet;
mod render;
mod select;
mod serve;
mod signals;
mod sliding;
mod slitherlink;
mod sources;
mod status_line;
mod survey;
mod tables;
mod values;
mod verbs;
mod versus;
mod words;

use args::{Cli, Command};
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use console::Console;
use failure::Failure;
use long::Job;
use std::ffi::OsString;
use tokeru_core::{Goal, Status};
use tokeru_service::present::Verb;

tokeru_core::catalogue!();

/// The commands with all their help.
fn documented() -> clap::Command {
    options::with_help(Cli::command())
}

/// Parses the command line, or else prints the help or the usage error and exits.
fn parse(arguments: &[OsString]) -> ArgMatches {
    Cli::command()
        .try_get_matches_from(arguments)
        .unwrap_or_else(|error| {
            // A usage error quotes the argument at fault, which may be a file's name.
            let shown = |word: &OsString| controls::replaced(&word.to_string_lossy());
            let arguments = Vec::from_iter(arguments.iter().map(shown));
            if let Some(language) = language::named_in(&arguments) {
                language::choose(language);
            }
            documented().get_matches_from(arguments);
            clap::Error::new(error.kind()).exit()
        })
}

/// Shows the progress of any command but those that only wait for requests.
fn watch(mut matches: &ArgMatches) {
    let mut path = Vec::new();
    while let Some((name, inner)) = matches.subcommand() {
        path.push(name.to_owned());
        matches = inner;
    }
    if path != ["serve"] && path != ["puyo", "bot"] {
        status_line::start(move || status_line::advice(&Cli::command(), &path));
    }
}

/// The command of a parsed line, whose language is spoken from now on.
fn command_of(matches: &ArgMatches) -> Command {
    let cli = Cli::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    if let Some(language) = cli.lang {
        language::choose(language);
    }
    cli.command
}

fn perform(command: Command, job: Job, console: &mut Console) -> Result<(), Failure> {
    match command {
        Command::Solve(arguments) => verbs::solve(&arguments, job, console),
        Command::Optimise(arguments) => optimise::run(&arguments, job, console),
        Command::Count { inputs, quiet, .. } => {
            verbs::apply(&inputs, &Verb::Count, quiet, job, console)
        }
        Command::Check(arguments) => check::run(arguments, console),
        Command::Hint {
            inputs,
            fair,
            stage,
        } => {
            let verb = match stage {
                Some(stage) => Verb::StagedHint {
                    stage: stage.into(),
                    is_fair: fair,
                },
                None if fair => Verb::FairHint,
                None => Verb::Hint,
            };
            verbs::apply(&inputs, &verb, false, job, console)
        }
        Command::Grade { inputs, quiet, .. } => {
            verbs::apply(&inputs, &Verb::Grade, quiet, job, console)
        }
        Command::Assist { inputs } => verbs::apply(&inputs, &Verb::Assist, false, job, console),
        Command::Certify(arguments) => certificates::certify(&arguments, console),
        Command::Verify(arguments) => certificates::verify(&arguments, console),
        Command::Generate(arguments) => generate::run(&arguments, job, console),
        Command::Render(arguments) => render::run(&arguments, console),
        Command::Book(arguments) => book::run(&arguments, console),
        Command::Convert {
            inputs,
            to,
            solve,
            optimal,
        } => {
            let goal = optimal.map_or(Goal::First, Goal::Optimal);
            convert::run(&inputs, &to, solve.then_some(goal), console)
        }
        Command::Compare(arguments) => compare::run(arguments, console),
        Command::Sliding(command) => sliding::run(&command, console),
        Command::Survey(command) => survey::run(&command, job, console),
        Command::Merge(arguments) => {
            let merged = long::merge::open(&arguments, Cli::command, console)?;
            perform(command_of(&merged.matches), merged.job, console)
        }
        Command::Serve(arguments) => serve::run(&arguments, console),
        Command::Bench(arguments) => bench::run(&arguments, console),
        Command::Schema => console.print(&format!("{}\n", tokeru_service::schema().trim_end())),
        Command::Completions { shell } => manual::completions(documented(), shell, console),
        Command::Manual { folder, force } => manual::write(documented(), &folder, force, console),
        Command::Nonogram(command) => nonogram::run(&command, console),
        Command::Puyo(command) => puyo::run(command, job, console),
        Command::Slitherlink(command) => slitherlink::run(&command, console),
    }
}

/// Runs a command line, whose first word is the program's name, and returns its exit status.
/// `program` is the words that start this program again.
///
/// It takes over the process: it handles signals, and exits at once after help or a usage error.
pub fn run(program: Vec<OsString>, arguments: Vec<OsString>) -> u8 {
    bench::PROGRAM.get_or_init(|| program);
    let matches = parse(&arguments);
    let command = command_of(&matches);
    let mut console = Console::new();
    watch(&matches);
    let job = Job::of(&matches, Cli::command, &mut console);
    let result = job.and_then(|job| perform(command, job, &mut console));
    match console.finish(result) {
        Status::Done => 0,
        Status::Refuted => 1,
        Status::Error => 2,
        Status::Undecided => 3,
    }
}
