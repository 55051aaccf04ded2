//! Applies a verb to every puzzle of the inputs.

use crate::console::{Console, Failure};
use crate::flags::{Common, Inputs, Running};
use crate::long::Job;
use crate::sources::{self, Sourced};
use std::ffi::{OsStr, OsString};
use std::ops::ControlFlow;
use std::sync::{PoisonError, RwLock};
use tokeru_service::input::BadPuzzle;
use tokeru_service::{Loaded, Request, SolveOptions, Verb, catalog};
use tokeru_core::json::Record;
use tokeru_core::{Budget, Cancel, Goal, InputError, Limit, Report, Status};

/// The `id` and `kind` that start a result record.
pub fn names(puzzle: &dyn Loaded) -> Record {
    let id = puzzle.label().get("id").cloned().unwrap_or_default();
    Record::from_iter([
        ("id".to_owned(), id),
        ("kind".to_owned(), puzzle.kind().into()),
    ])
}

/// The line above a report for people.
pub fn heading(puzzle: &dyn Loaded, source: &str, number: usize) -> String {
    let label = puzzle.label();
    let place = || {
        if number == 1 {
            source.to_owned()
        } else {
            format!("{source}, puzzle {number}")
        }
    };
    let name = label
        .title()
        .map(str::to_owned)
        .or_else(|| label.id())
        .unwrap_or_else(place);
    let author = label
        .author()
        .map_or(String::new(), |author| format!(" by {author}"));
    format!("{name}{author} ({}, {})", puzzle.kind(), puzzle.size().0)
}

pub fn reject(
    source: &str,
    bad: BadPuzzle,
    json: bool,
    console: &mut Console,
) -> Result<(), Failure> {
    console.complain(source, &bad);
    let mut names =
        Record::from_iter(["id", "kind"].map(|key| (key.to_owned(), serde_json::Value::Null)));
    names.extend(bad.names);
    if json {
        console.report(
            true,
            names,
            "",
            Report::error(&bad.error).with("source", source),
        )
    } else {
        Ok(())
    }
}

/// Threads share the memory limit equally. Work that needs more waits until it can have all of it, so the number of
/// threads does not change a result.
pub struct Memory {
    share: Option<Budget>,
    whole: Budget,
    turn: RwLock<()>,
}

impl Memory {
    pub fn new(running: &Running, cancel: &Cancel) -> Self {
        let share = (running.threads() > 1).then(|| running.budget(running.threads(), cancel));
        Self {
            share,
            whole: running.budget(1, cancel),
            turn: RwLock::new(()),
        }
    }

    /// For work units, which have a thread each and one more way to be stopped.
    pub fn in_units(self, abandon: &Cancel) -> Self {
        let own = |budget: Budget| budget.with_threads(1).with_cancel(abandon.clone());
        Self {
            share: self.share.map(own),
            whole: own(self.whole),
            ..self
        }
    }

    /// Runs `work` within a thread's share, and once more alone if `is_short` says that this was not enough.
    pub fn share<T>(&self, work: impl Fn(&Budget) -> T, is_short: impl Fn(&T) -> bool) -> T {
        let shared = self.share.as_ref().map(|share| {
            let _together = self.turn.read().unwrap_or_else(PoisonError::into_inner);
            work(share)
        });
        shared
            .filter(|result| !is_short(result))
            .unwrap_or_else(|| {
                let _alone = self.turn.write().unwrap_or_else(PoisonError::into_inner);
                work(&self.whole)
            })
    }
}

/// Runs `work` on every puzzle on all threads, and `emit` on the results in input order.
/// Bad puzzles are reported in their place, as records too if `json`.
pub fn each<T: Send>(
    names_given: &[OsString],
    common: &Common,
    json: bool,
    console: &mut Console,
    work: impl Fn(&dyn Loaded, &Budget) -> Result<T, InputError> + Sync,
    ran_out_of_memory: impl Fn(&T) -> bool + Sync,
    mut emit: impl FnMut(&mut Console, &dyn Loaded, String, T) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (cancel, options, threads) = (
        console.interruptible(),
        common.reading.options(),
        common.running.threads(),
    );
    console.start_progress("puzzles", || sources::total(names_given, &options));
    let memory = Memory::new(&common.running, &cancel);
    let work = |puzzle: &dyn Loaded| {
        memory.share(
            |budget| work(puzzle, budget),
            |result| result.as_ref().is_ok_and(&ran_out_of_memory),
        )
    };
    let run = |Sourced {
                   source,
                   number,
                   item,
                   ..
               }| {
        let result = item.and_then(|puzzle| match work(&*puzzle) {
            Ok(result) => Ok((puzzle, result)),
            Err(error) => Err(Box::new(BadPuzzle {
                error,
                line: None,
                names: names(&*puzzle),
            })),
        });
        (source, number, result)
    };
    let mut ended = Ok(());
    tokeru_jobs::in_order(
        threads,
        sources::puzzles(names_given, &options, &cancel),
        run,
        |(source, number, result)| {
            ended = match result {
                Ok((puzzle, result)) => {
                    puzzle
                        .label()
                        .warnings()
                        .iter()
                        .for_each(|warning| console.warn(&source, warning));
                    emit(
                        console,
                        &*puzzle,
                        heading(&*puzzle, &source, number),
                        result,
                    )
                }
                Err(bad) => reject(&source, *bad, json, console),
            };
            console.advance(1);
            if ended.is_ok() {
                return ControlFlow::Continue(());
            }
            cancel.cancel();
            ControlFlow::Break(())
        },
    );
    ended
}

pub fn ran_out_of_memory(report: &Report) -> bool {
    report
        .fields
        .get("limit")
        .is_some_and(|limit| limit == Limit::Memory.name())
}

/// Prints the report that `work` makes of every puzzle.
pub fn report(
    inputs: &Inputs,
    console: &mut Console,
    work: impl Fn(&dyn Loaded, &Budget) -> Result<Report, InputError> + Sync,
) -> Result<(), Failure> {
    let json = inputs.common.running.json;
    each(
        &inputs.names,
        &inputs.common,
        json,
        console,
        work,
        ran_out_of_memory,
        |console, puzzle, heading, report| console.report(json, names(puzzle), &heading, report),
    )
}

/// Fails at once on a name that no kind has, rather than once for each puzzle.
fn require_known(
    what: &str,
    name: &str,
    of: fn(&dyn tokeru_service::Kind) -> Vec<&'static str>,
) -> Result<(), Failure> {
    if catalog::KINDS.iter().any(|&kind| of(kind).contains(&name)) {
        return Ok(());
    }
    let lists: Vec<String> = catalog::KINDS
        .iter()
        .filter(|&&kind| !of(kind).is_empty())
        .map(|&kind| format!("{} has {}", kind.name(), of(kind).join(", ")))
        .collect();
    Err(Failure::new(format!(
        "there is no {what} {name:?}; {}",
        lists.join("; ")
    )))
}

pub fn require_engine(name: &str) -> Result<(), Failure> {
    require_known("engine", name, |kind| kind.engines())
}

pub fn apply(
    inputs: &Inputs,
    verb: Verb,
    is_quiet: bool,
    job: Job,
    console: &mut Console,
) -> Result<(), Failure> {
    if let Verb::Solve(SolveOptions {
        engine: Some(engine),
        ..
    }) = &verb
    {
        require_engine(engine)?;
    }
    if job.is_long {
        return crate::long::puzzles::apply(inputs, &verb, is_quiet, job, console);
    } else if is_quiet {
        return crate::quiet::apply(inputs, &verb, console);
    }
    let pictures = !inputs.common.running.json;
    report(inputs, console, |puzzle, budget| {
        puzzle.run(&Request {
            verb: verb.clone(),
            budget: budget.clone(),
            pictures,
        })
    })
}

/// With a goal, each puzzle is solved first. One that is left without a solution is written as it is.
pub fn convert(
    inputs: &Inputs,
    format: &str,
    goal: Option<Goal>,
    console: &mut Console,
) -> Result<(), Failure> {
    let format = format.to_ascii_lowercase();
    require_known("format", &format, |kind| {
        [&["jsonl"], kind.formats()].concat()
    })?;
    let write = |puzzle: &dyn Loaded, budget: &Budget| {
        let verb = |goal| {
            Verb::Solve(SolveOptions {
                goal,
                engine: None,
                for_print: false,
            })
        };
        let solved = goal
            .map(|goal| {
                puzzle.run(&Request {
                    verb: verb(goal),
                    budget: budget.clone(),
                    pictures: false,
                })
            })
            .transpose()?
            .unwrap_or_default();
        let text = solved.solution().map_or_else(
            || puzzle.write(&format),
            |solution| puzzle.with_solution(solution).write(&format),
        )?;
        Ok((text, solved))
    };
    let is_short = |(_, solved): &(String, Report)| ran_out_of_memory(solved);
    each(
        &inputs.names,
        &inputs.common,
        format == "jsonl",
        console,
        write,
        is_short,
        |console, _, heading, (text, solved)| {
            if solved.status != Status::Done {
                console.note(solved.status);
                console.say(&format!("warning: {heading}: {}", solved.text));
            }
            console.print(&text)
        },
    )
}

pub fn check(
    input: &OsStr,
    answer: &OsStr,
    common: &Common,
    console: &mut Console,
) -> Result<(), Failure> {
    if input == "-" && answer == "-" {
        return Err(Failure::new(
            "the puzzle and the answer cannot both come from standard input",
        ));
    }
    let (cancel, options, json) = (
        console.interruptible(),
        common.reading.options(),
        common.running.json,
    );
    let arguments = [input.to_owned()];
    let mut puzzles = sources::puzzles(&arguments, &options, &cancel);
    let Some(Sourced { source, item, .. }) = puzzles.next() else {
        return Ok(());
    };
    let puzzle = match item {
        Ok(_) if puzzles.next().is_some() => {
            return Err(Failure::new(format!(
                "{source} holds several puzzles; check takes one"
            )));
        }
        Ok(puzzle) => puzzle,
        Err(bad) => return reject(&source, *bad, json, console),
    };
    puzzle
        .label()
        .warnings()
        .iter()
        .for_each(|warning| console.warn(&source, warning));
    let judged = sources::text(answer, &cancel)
        .map_err(Box::<BadPuzzle>::from)
        .and_then(|text| {
            let request = Request {
                verb: Verb::Check(text.clone()),
                budget: common.running.budget(1, &cancel),
                pictures: !json,
            };
            puzzle
                .run(&request)
                .map_err(|error| BadPuzzle::new(error, &text, 1))
        });
    match judged {
        Ok(report) => console.report(
            json,
            names(&*puzzle),
            &heading(&*puzzle, &source, 1),
            report,
        ),
        Err(bad) => reject(
            &sources::name(answer),
            BadPuzzle {
                names: names(&*puzzle),
                ..*bad
            },
            json,
            console,
        ),
    }
}
