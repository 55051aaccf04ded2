//! `solve`, `count`, `check`, `hint`, `grade` and `convert`.

use crate::batch::{self, Placed};
use crate::console::Console;
use crate::failure::Failure;
use crate::flags::{Common, Inputs};
use crate::long::{self, Job};
use crate::quiet;
use crate::sources::{self, Input, Sourced};
use crate::values::parsed;
use clap::Args;
use std::ffi::OsStr;
use tokeru_core::{Budget, Goal, Message, Metric, Status, message};
use tokeru_service::input::BadPuzzle;
use tokeru_service::present::{self, Names, Verb};
use tokeru_service::{AnyPuzzle, Kind, SolveOptions, Solved};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    inputs: Inputs,
    /// Print one short line a puzzle
    #[arg(short, long, conflicts_with_all = ["json", "all", "explain"])]
    quiet: bool,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// List all solutions
    #[arg(long, conflicts_with_all = ["first", "engine"])]
    all: bool,
    /// Also print each step, as a person would take it
    #[arg(long, conflicts_with_all = ["first", "all", "engine"])]
    explain: bool,
    /// Find the fewest moves or pushes, and prove it
    #[arg(long, value_name = "METRIC", value_parser = parsed::<Metric>)]
    #[arg(conflicts_with_all = ["first", "all", "explain"])]
    optimal: Option<Metric>,
    /// The algorithm; a name that is not known lists those that are
    #[arg(long, value_name = "NAME")]
    engine: Option<String>,
    #[command(flatten)]
    long: long::Flags,
}

impl Solve {
    fn verb(&self) -> Verb {
        if self.all {
            return Verb::List;
        }
        if self.explain {
            return Verb::Explain;
        }
        let mut options = SolveOptions::from(match self.optimal {
            Some(metric) => Goal::Optimal(metric),
            None if self.first => Goal::First,
            None => Goal::Uniqueness,
        });
        options.engine = self.engine.clone();
        Verb::Solve(options)
    }
}

/// If no kind has `name` among its `names`, what each kind has instead.
fn alternatives(name: &str, names: fn(Kind) -> Vec<&'static str>) -> Option<Message> {
    let mut lists = Vec::new();
    for &kind in Kind::all() {
        let known = names(kind);
        if known.contains(&name) {
            return None;
        }
        if !known.is_empty() {
            lists.push(message!(
                "kind-has",
                kind = kind.name(),
                known = known.join(", ")
            ));
        }
    }
    Some(Message::join(lists, message!("semicolon")))
}

/// Fails at once on an engine that no kind has, rather than once for each puzzle.
pub fn require_engine(name: &str) -> Result<(), Failure> {
    match alternatives(name, Kind::engines) {
        Some(known) => Err(message!("no-such-engine", name = format!("{name:?}"), known).into()),
        None => Ok(()),
    }
}

fn require_format(name: &str) -> Result<(), Failure> {
    match alternatives(name, |kind| [&["jsonl"], kind.formats()].concat()) {
        Some(known) => Err(message!("no-such-format", name = format!("{name:?}"), known).into()),
        None => Ok(()),
    }
}

pub fn solve(arguments: &Solve, job: Job, console: &mut Console) -> Result<(), Failure> {
    if let Some(engine) = &arguments.engine {
        require_engine(engine)?;
    }
    apply(
        &arguments.inputs,
        &arguments.verb(),
        arguments.quiet,
        job,
        console,
    )
}

/// Applies a verb to every puzzle of the inputs.
pub fn apply(
    inputs: &Inputs,
    verb: &Verb,
    is_quiet: bool,
    job: Job,
    console: &mut Console,
) -> Result<(), Failure> {
    if job.is_long {
        return long::puzzles::apply(inputs, verb, is_quiet, job, console);
    }
    if is_quiet {
        return quiet::apply(inputs, verb, console);
    }
    let draws = !inputs.common.running.json;
    batch::report(&inputs.list(), &inputs.common, console, |puzzle, budget| {
        present::apply(puzzle, verb, draws, budget)
    })
}

/// A puzzle in its new format, with what solving it found.
struct Converted {
    text: String,
    solved: Option<Solved>,
}

/// With a goal, each puzzle is solved first. One that is left without a solution is written as it
/// is.
pub fn convert(
    inputs: &Inputs,
    format: &str,
    goal: Option<Goal>,
    console: &mut Console,
) -> Result<(), Failure> {
    let format = format.to_ascii_lowercase();
    require_format(&format)?;
    let write = |puzzle: &AnyPuzzle, budget: &Budget| {
        let solved = goal
            .map(|goal| puzzle.solve(&goal.into(), budget))
            .transpose()?;
        let text = match solved
            .as_ref()
            .and_then(|solved| solved.outcome.verdict.solution())
        {
            Some(solution) => puzzle.with_solution(solution).write(&format)?,
            None => puzzle.write(&format)?,
        };
        Ok(Converted { text, solved })
    };
    let print = |console: &mut Console, placed: &Placed, converted: Converted| {
        if let Some(solved) = converted.solved
            && solved.status() != Status::Done
        {
            console.note(solved.status());
            console.warn(&placed.heading(), &solved.text());
        }
        console.print(&converted.text)
    };
    batch::each(
        &inputs.list(),
        &inputs.common,
        format == "jsonl",
        console,
        write,
        print,
    )
}

pub fn check(
    input: &OsStr,
    answer: &OsStr,
    common: &Common,
    console: &mut Console,
) -> Result<(), Failure> {
    if input == "-" && answer == "-" {
        return Err(message!("both-from-standard-input").into());
    }
    let cancel = console.interruptible();
    let options = common.reading.options();
    let json = common.running.json;
    let inputs = [Input::Argument(input.to_owned())];
    let mut puzzles = sources::puzzles(&inputs, &options, &cancel);
    let Some(Sourced {
        source,
        number,
        item,
        ..
    }) = puzzles.next()
    else {
        return Ok(());
    };
    let puzzle = match item {
        Ok(puzzle) => puzzle,
        Err(bad) => return batch::reject(&source, &bad, json, console),
    };
    if puzzles.next().is_some() {
        return Err(message!("check-takes-one", source = &*source).into());
    }
    console.warn_of(&source, &puzzle);
    let judge = || {
        let text = sources::text(answer, &cancel)?;
        let verb = Verb::Check(text.clone());
        present::apply(&puzzle, &verb, !json, &common.running.budget(&cancel))
            .map_err(|error| BadPuzzle::new(error, &text, 1))
    };
    match judge() {
        Ok(report) => Placed {
            puzzle,
            source,
            number,
        }
        .show(report, json, console),
        Err(mut bad) => {
            bad.names = Names::of(&puzzle);
            batch::reject(&sources::name(answer), &bad, json, console)
        }
    }
}
