//! `tokeru generate`

use crate::console::Console;
use crate::failure::Failure;
use crate::flags::{Running, kind_that};
use crate::long::{self, GO_ON, Job, Run};
use crate::options::{ForGenerating, Given, Options};
use crate::sources::{self, Input, Sourced};
use crate::values::parsed;
use crate::{batch, files, language};
use clap::Args;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::cell::Cell;
use std::ffi::{OsStr, OsString};
use std::ops::ControlFlow;
use tokeru_core::message;
use tokeru_core::{Cancel, Level, Message, NotGenerated, Report, SharedMemory, Spec, Status};
use tokeru_service::input::ReadOptions;
use tokeru_service::{AnyPuzzle, Batch, Kind, Round, Shortfall, calls};

#[derive(Args)]
pub struct Arguments {
    /// The kind of puzzle
    #[arg(value_parser = kind_that(|kind| kind.generate_options().is_some()), ignore_case = true)]
    kind: Kind,
    /// The number of puzzles, for each layout if there are several
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// The same seed gives the same puzzles [default: a random one, which the output names]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// easy, medium, hard or expert
    #[arg(long, value_name = "L", value_parser = parsed::<Level>)]
    level: Option<Level>,
    /// Puzzles that must not come again, even rotated or mirrored; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<OsString>,
    #[command(flatten)]
    options: Options<ForGenerating>,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    long: long::Flags,
}

/// Calls `visit` with each puzzle of some arguments, which must all be good.
fn for_each_in(
    arguments: &[OsString],
    cancel: &Cancel,
    mut visit: impl FnMut(AnyPuzzle),
) -> Result<(), Failure> {
    let inputs = Input::arguments(arguments);
    let options = ReadOptions::default();
    for Sourced { source, item, .. } in sources::puzzles(&inputs, options, cancel) {
        visit(item.map_err(|bad| Failure::Input(Message::clone(&source), bad))?);
    }
    Ok(())
}

/// The record of the one puzzle that an option takes.
fn only_record(key: &str, argument: &OsStr, cancel: &Cancel) -> Result<String, Failure> {
    let mut puzzles = Vec::new();
    for_each_in(&[argument.to_owned()], cancel, |puzzle| {
        puzzles.push(puzzle)
    })?;
    match puzzles.as_slice() {
        [only] => Ok(only.write("jsonl")?),
        [] => Err(message!("wait-interrupted").into()),
        _ => Err(message!("option-takes-one", source = sources::name(argument), key).into()),
    }
}

impl Arguments {
    fn spec(&self, cancel: &Cancel) -> Result<Spec, Failure> {
        let mut spec = Spec::default();
        spec.level = self.level;
        for (key, given) in &self.options.given {
            let value: Value = match given {
                Given::Value(value) => value.clone(),
                Given::File(name) => sources::required_text(name, cancel)?.into(),
                Given::Puzzle(name) => only_record(key, name, cancel)?.into(),
                Given::Picture(name) => {
                    spec.picture = Some(files::read_picture(name.as_ref())?);
                    continue;
                }
            };
            spec = spec.with_option(key, value);
        }
        calls::lift_common_options(&mut spec)?;
        Ok(spec)
    }

    fn layout_file(&self) -> Option<&OsStr> {
        self.options.given.iter().find_map(|option| match option {
            ("layout", Given::File(name)) => Some(name.as_os_str()),
            _ => None,
        })
    }

    fn batch(&self, seed: u64, cancel: &Cancel) -> Result<Batch, Failure> {
        let spec = self.spec(cancel)?;
        let ordered = self.kind.generate(&spec, seed, self.count);
        let mut batch = ordered.map_err(|error| match (self.layout_file(), &spec.layout) {
            (Some(name), Some(text)) => sources::fault_in(name, text, error),
            _ => error.into(),
        })?;
        for_each_in(&self.exclude, cancel, |puzzle| batch.exclude(&puzzle))?;
        Ok(batch)
    }
}

/// Prints new puzzles, and says where there are too few.
struct Printer {
    json: bool,
    seed: u64,
}

impl Printer {
    fn puzzle(&self, puzzle: &AnyPuzzle, console: &mut Console) -> Result<(), Failure> {
        console.warn_of(&puzzle.label().id().unwrap_or_default().into(), puzzle);
        if self.json {
            return console.print_json(&puzzle.write("jsonl")?);
        }
        let level = puzzle.label().level().map(Message::from);
        let text = message!("generated", level, seed = self.seed);
        let report = Report::new(Status::Done, "", text).showing(puzzle.draw());
        console.describe(batch::heading(puzzle, Message::default()), report)
    }

    fn made(
        &self,
        made: Result<AnyPuzzle, Shortfall>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        match made {
            Ok(puzzle) => self.puzzle(&puzzle, console),
            Err(shortfall) => {
                let is_proved = matches!(shortfall.cause, NotGenerated::Impossible(_));
                fall_short(shortfall.into(), is_proved, console);
                Ok(())
            }
        }
    }
}

fn fall_short(why: Message, is_proved: bool, console: &mut Console) {
    console.say_error(why);
    console.note(if is_proved {
        Status::Refuted
    } else {
        Status::Undecided
    });
}

pub fn run(arguments: &Arguments, job: Job, console: &mut Console) -> Result<(), Failure> {
    let cancel = console.interruptible();
    let seed = job.seed(arguments.seed);
    let batch = arguments.batch(seed, &cancel)?;
    let printer = Printer {
        json: arguments.running.json,
        seed,
    };
    if job.is_long {
        return run_long(arguments, batch, printer, job, console);
    }
    let total = u64::from(arguments.count) * batch.plans();
    let mut progress = long::Progress::start(message!("noun-puzzles"), Some(total));
    let ended = batch.for_each(&arguments.running.budget(&cancel), |made| {
        // What ends under Ctrl-C may have been cut short without knowing it.
        if cancel.is_cancelled() {
            return ControlFlow::Break(Ok(()));
        }
        progress.advance(true, console);
        match printer.made(made, console) {
            Ok(()) => ControlFlow::Continue(()),
            failed => ControlFlow::Break(failed),
        }
    });
    ended.break_value().unwrap_or(Ok(()))
}

#[derive(Serialize, Deserialize)]
struct Task {
    plan: u64,
    unit: u64,
}

/// A unit's result in a checkpoint.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Unit {
    /// The puzzle's line of JSON.
    Made {
        puzzle: String,
    },
    NotMade {
        error: String,
        is_proved: bool,
    },
}

/// A batch whose units a long job runs.
struct LongBatch {
    batch: Batch,
    printer: Printer,
    /// The puzzles that are wanted of each plan, and those that the present plan has given.
    wanted: u32,
    made: u64,
}

impl LongBatch {
    /// Takes a unit's result. Returns whether its plan can go on.
    fn take(&mut self, plan: u64, unit: Unit, console: &mut Console) -> Result<bool, Failure> {
        match unit {
            Unit::Made { puzzle } => {
                let Some(made) = self.batch.accept(Ok(puzzle.parse()?)) else {
                    return Ok(true);
                };
                let is_made = made.is_ok();
                self.made += u64::from(is_made);
                self.printer.made(made, console)?;
                Ok(is_made)
            }
            // A checkpoint holds the cause as a finished sentence, which the batch cannot take.
            Unit::NotMade { error, is_proved } => {
                self.batch.abandon_plan();
                let mut why = message!("shortfall", made = self.made, wanted = self.wanted, error);
                if self.batch.plans() > 1 {
                    why = message!("of-layout", layout = plan + 1, why);
                }
                fall_short(why, is_proved, console);
                Ok(false)
            }
        }
    }

    fn round(&mut self, round: Round, run: &mut Run, console: &mut Console) -> Result<(), Failure> {
        let Round {
            plan,
            number,
            units,
        } = round;
        if number == 0 {
            self.made = 0;
        }
        // A shard cannot know the repeats, so it has one round, and a merge makes up for them.
        run.driver.fills_gaps = number > 0;
        let is_last_plan = plan + 1 == self.batch.plans();
        let goes_on = Cell::new(true);
        let tasks = units
            .take_while(|_| goes_on.get())
            .map(|unit| ((), Task { plan, unit }));
        run.phase(
            plan << 32 | number,
            tasks,
            |_, _| true,
            console,
            |console, (), unit| {
                if let Some(unit) = unit
                    && goes_on.get()
                {
                    goes_on.set(self.take(plan, unit, console)?);
                }
                // The units under way are awaited only if another layout follows.
                if !goes_on.get() && is_last_plan {
                    Ok(ControlFlow::Break(()))
                } else {
                    GO_ON
                }
            },
        )?;
        if run.driver.shard().of > 1 {
            self.batch.abandon_plan();
        }
        Ok(())
    }
}

fn run_long(
    arguments: &Arguments,
    batch: Batch,
    printer: Printer,
    job: Job,
    console: &mut Console,
) -> Result<(), Failure> {
    let abandon = Cancel::new();
    let budget = arguments.running.budget(&console.interruptible());
    let memory = SharedMemory::new(budget.with_cancel(abandon.clone()));
    let make = batch.maker();
    let work = |Task { plan, unit }, _| {
        Ok(match memory.run(|budget| make(plan, unit, budget)) {
            Ok(puzzle) => Unit::Made {
                puzzle: puzzle.write("jsonl").map_err(long::failed)?,
            },
            Err(cause) => Unit::NotMade {
                is_proved: matches!(cause, NotGenerated::Impossible(_)),
                error: language::text(cause),
            },
        })
    };
    let total = u64::from(arguments.count) * batch.plans();
    let threads = arguments
        .running
        .threads()
        .min(arguments.count.max(1) as usize);
    let mut long = LongBatch {
        batch,
        printer,
        wanted: arguments.count,
        made: 0,
    };
    job.drive(threads, &abandon, console, work, |run, console| {
        run.expect(message!("noun-puzzles"), Some(total));
        while !run.is_cut_short
            && let Some(round) = long.batch.next_round()
        {
            long.round(round, run, console)?;
        }
        Ok(())
    })
}
