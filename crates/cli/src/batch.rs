//! Runs some work on every puzzle of the inputs, and prints the results in their order.

use crate::console::Console;
use crate::failure::Failure;
use crate::flags::Common;
use crate::sources::{self, Input, Sourced};
use crate::status_line;
use serde::Serialize;
use std::ops::ControlFlow;
use std::sync::Arc;
use tokeru_core::{Budget, Cancel, InputError, Message, Report, SharedMemory, message};
use tokeru_service::AnyPuzzle;
use tokeru_service::input::BadPuzzle;
use tokeru_service::present::Names;

/// A good puzzle with the place that it came from.
pub struct Placed {
    pub puzzle: AnyPuzzle,
    pub source: Arc<Message>,
    /// Its position in the source, from 1.
    pub number: usize,
}

impl Placed {
    /// The line above a report for people.
    pub fn heading(&self) -> Message {
        let place = match self.number {
            1 => Message::clone(&self.source),
            number => message!("puzzle-of", source = &*self.source, number),
        };
        heading(&self.puzzle, place)
    }

    /// Prints a report of the puzzle.
    pub fn show(&self, report: Report, json: bool, console: &mut Console) -> Result<(), Failure> {
        if json {
            console.record(&Names::of(&self.puzzle), &report)
        } else {
            console.describe(self.heading(), report)
        }
    }
}

/// A puzzle's name, kind and size. One that has neither title nor id is named by its `place`.
pub fn heading(puzzle: &AnyPuzzle, place: Message) -> Message {
    let label = puzzle.label();
    let own_name = label.title().map(str::to_owned).or_else(|| label.id());
    let mut name = own_name.map_or(place, Message::from);
    if let Some(author) = label.author() {
        name = message!("by-author", name, author);
    }
    message!(
        "heading",
        name,
        kind = puzzle.kind(),
        size = puzzle.size().0
    )
}

/// A puzzle that was read, and then refused by a verb.
pub fn refused(puzzle: &AnyPuzzle, error: InputError) -> BadPuzzle {
    BadPuzzle {
        error,
        line: None,
        names: Names::of(puzzle),
    }
}

#[derive(Serialize)]
struct SourceKey {
    /// Programs match on it, so it is always in English.
    source: String,
}

pub fn error_report(source: &Message, bad: &BadPuzzle) -> Report {
    Report::error(&bad.error).with(SourceKey {
        source: source.to_string(),
    })
}

/// Reports a bad puzzle, as a record too if `json`.
pub fn reject(
    source: &Message,
    bad: &BadPuzzle,
    json: bool,
    console: &mut Console,
) -> Result<(), Failure> {
    console.complain(source, bad);
    if json {
        console.record(&bad.names, &error_report(source, bad))?;
    }
    Ok(())
}

/// Runs `work` on all threads and `emit` on the results in order. A failure cancels what is left.
pub fn in_order<U, R: Send>(
    threads: usize,
    cancel: &Cancel,
    units: impl Iterator<Item = U> + Send,
    work: impl Fn(U) -> R + Sync,
    mut emit: impl FnMut(R) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut ended = Ok(());
    tokeru_jobs::in_order(threads, units, work, |result| {
        ended = emit(result);
        if ended.is_ok() {
            return ControlFlow::Continue(());
        }
        cancel.cancel();
        ControlFlow::Break(())
    });
    ended
}

/// Runs `work` on every puzzle on all threads, and `emit` on the results in input order.
/// Bad puzzles are reported in their place, as records too if `json`.
pub fn each<T: Send>(
    inputs: &[Input],
    common: &Common,
    json: bool,
    console: &mut Console,
    work: impl Fn(&AnyPuzzle, &Budget) -> Result<T, InputError> + Sync,
    mut emit: impl FnMut(&mut Console, &Placed, T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let cancel = console.interruptible();
    let puzzles = || common.reading.puzzles(inputs, &cancel);
    status_line::count(message!("noun-puzzles"), || {
        sources::can_be_counted(inputs).then(|| puzzles().count() as u64)
    });
    let memory = SharedMemory::new(common.running.budget(&cancel));
    let run = |Sourced {
                   source,
                   number,
                   item,
                   ..
               }| {
        let puzzle = match item {
            Ok(puzzle) => puzzle,
            Err(bad) => return Err((source, bad)),
        };
        match memory.run(|budget| work(&puzzle, budget)) {
            Ok(result) => Ok((
                Placed {
                    puzzle,
                    source,
                    number,
                },
                result,
            )),
            Err(error) => Err((source, Box::new(refused(&puzzle, error)))),
        }
    };
    in_order(common.running.threads(), &cancel, puzzles(), run, |done| {
        status_line::advance(1);
        match done {
            Ok((placed, result)) => {
                console.warn_of(&placed.source, &placed.puzzle);
                emit(console, &placed, result)
            }
            Err((source, bad)) => reject(&source, &bad, json, console),
        }
    })
}

/// Prints the report that `work` makes of every puzzle.
pub fn report(
    inputs: &[Input],
    common: &Common,
    console: &mut Console,
    work: impl Fn(&AnyPuzzle, &Budget) -> Result<Report, InputError> + Sync,
) -> Result<(), Failure> {
    let json = common.running.json;
    each(
        inputs,
        common,
        json,
        console,
        work,
        |console, placed, report| placed.show(report, json, console),
    )
}
