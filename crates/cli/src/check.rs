//! `tokeru check`

use crate::batch::{self, Placed};
use crate::console::Console;
use crate::failure::Failure;
use crate::flags::{Common, Inputs};
use crate::quiet::{self, Lines};
use crate::sources::{self, Input};
use clap::Args;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;
use tokeru_core::json::Record;
use tokeru_core::{Message, Report, message};
use tokeru_service::input::{BadPuzzle, MAX_BYTES};
use tokeru_service::present::{self, Names, Verb};

#[derive(Args)]
pub struct Arguments {
    /// The puzzle: a file, a link, an id, or - for standard input
    input: OsString,
    /// The answer: a file, the answer itself, or - for standard input. Without one, each record's
    /// own "answer" is judged, and more files of such records may stand here
    answer: Vec<OsString>,
    /// Print one short line an answer
    #[arg(short, long, conflicts_with = "json")]
    quiet: bool,
    #[command(flatten)]
    common: Common,
}

/// Whether a file starts with a puzzle's record that has its own answer.
fn holds_answered_records(name: &OsStr) -> bool {
    let file = Path::new(name).is_file().then(|| File::open(name));
    let Some(Ok(file)) = file else {
        return false;
    };
    let reader = BufReader::new(file.take(MAX_BYTES));
    let mut records = serde_json::Deserializer::from_reader(reader).into_iter::<Record>();
    let is_answered = |record: Record| record.contains_key("kind") && record.contains_key("answer");
    records
        .next()
        .is_some_and(|first| first.is_ok_and(is_answered))
}

pub fn run(arguments: Arguments, console: &mut Console) -> Result<(), Failure> {
    if let [answer] = arguments.answer.as_slice()
        && !holds_answered_records(answer)
    {
        return check_one(&arguments, answer, console);
    }
    let inputs = Inputs {
        names: [vec![arguments.input], arguments.answer].concat(),
        common: arguments.common,
    };
    if arguments.quiet || inputs.common.running.json {
        return quiet::apply(&inputs, &Verb::Score, console);
    }
    batch::report(&inputs.list(), &inputs.common, console, |puzzle, budget| {
        present::apply(puzzle, &Verb::Score, true, budget)
    })
}

fn check_one(arguments: &Arguments, answer: &OsStr, console: &mut Console) -> Result<(), Failure> {
    let Arguments {
        input,
        quiet,
        common,
        ..
    } = arguments;
    if input == "-" && answer == "-" {
        return Err(message!("both-from-standard-input").into());
    }
    let cancel = console.interruptible();
    let json = common.running.json;
    let reject = |source: &Message, bad: &BadPuzzle, console: &mut Console| {
        batch::reject(source, bad, json, console)?;
        if *quiet {
            Lines::of(&Report::error(&bad.error)).print(console)?;
        }
        Ok(())
    };
    let inputs = [Input::Argument(input.clone())];
    let mut puzzles = common.reading.puzzles(&inputs, &cancel);
    let Some(first) = puzzles.next() else {
        return Ok(());
    };
    let source = first.source;
    let puzzle = match first.item {
        Ok(puzzle) => puzzle,
        Err(bad) => return reject(&source, &bad, console),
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
        Ok(report) if *quiet => Lines::of(&report).print(console),
        Ok(report) => {
            let placed = Placed {
                puzzle,
                source,
                number: first.number,
            };
            placed.show(report, json, console)
        }
        Err(mut bad) => {
            bad.names = Names::of(&puzzle);
            reject(&sources::name(answer), &bad, console)
        }
    }
}
