//! `solve`, `count`, `hint` and `grade`.

use crate::console::Console;
use crate::failure::Failure;
use crate::flags::Inputs;
use crate::long::{self, Job};
use crate::values::parsed;
use crate::{batch, list, quiet};
use clap::Args;
use tokeru_core::{Goal, Message, Metric, message};
use tokeru_service::present::{self, Verb};
use tokeru_service::{Kind, SolveOptions};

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
    for alike in Kind::all().chunk_by(|&one, &next| names(one) == names(next)) {
        let known = names(alike[0]);
        if known.contains(&name) {
            return None;
        }
        if !known.is_empty() {
            let kind = Vec::from_iter(alike.iter().map(|kind| kind.name())).join(", ");
            lists.push(message!("kind-has", kind, known = known.join(", ")));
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

pub fn require_format(name: &str) -> Result<(), Failure> {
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
    if matches!(verb, Verb::List) {
        return list::run(inputs, console);
    }
    let draws = !inputs.common.running.json;
    batch::report(&inputs.list(), &inputs.common, console, |puzzle, budget| {
        present::apply(puzzle, verb, draws, budget)
    })
}
