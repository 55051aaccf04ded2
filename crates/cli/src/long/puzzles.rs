//! A verb on many puzzles as a long job. A unit is a puzzle, or a part of one whose count can be
//! split.

use super::units::{Limits, Part, Stored, Sum, Unit};
use super::{GO_ON, Job, Run, failed};
use crate::batch::{self, Placed};
use crate::console::Console;
use crate::failure::Failure;
use crate::flags::Inputs;
use crate::language;
use crate::quiet::Lines;
use crate::sources::{self, Sourced};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;
use tokeru_core::{Cancel, InputError, Parts, Report, SharedMemory, message};
use tokeru_jobs::long::Stop;
use tokeru_service::AnyPuzzle;
use tokeru_service::input::BadPuzzle;
use tokeru_service::present::{self, Verb};

#[derive(Serialize, Deserialize)]
struct Task {
    /// The puzzle's line of JSON, unless it is bad.
    puzzle: Option<String>,
    piece: Option<Piece>,
}

/// Which of a count's parts a unit is.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Piece {
    index: usize,
    of: usize,
}

/// A puzzle's record, with the parts of its count.
struct Split {
    record: String,
    parts: Arc<dyn Parts>,
}

struct Worker<'a> {
    verb: &'a Verb,
    draws: bool,
    limits: Limits,
    memory: SharedMemory,
    /// Splitting takes as long as a few dozen parts do, so the last split is kept.
    last_split: Mutex<Option<Split>>,
}

impl Worker<'_> {
    /// The parts of a puzzle's count, if the verb is counting and it has any.
    fn parts(&self, record: &str) -> Option<Arc<dyn Parts>> {
        if !matches!(self.verb, Verb::Count) {
            return None;
        }
        let mut last = self
            .last_split
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if last.as_ref().is_none_or(|last| last.record != record) {
            let parts = record.parse::<AnyPuzzle>().ok()?.split()?;
            *last = Some(Split {
                record: record.to_owned(),
                parts,
            });
        }
        let parts = &last.as_ref()?.parts;
        (parts.len() > 0).then(|| parts.clone())
    }

    /// The tasks of one puzzle.
    fn tasks(&self, sourced: &Sourced) -> impl ExactSizeIterator<Item = Task> + use<> {
        let puzzle = sourced.item.as_ref().ok();
        let record = puzzle.and_then(|puzzle| puzzle.write("jsonl").ok());
        let parts = record.as_ref().and_then(|record| self.parts(record));
        let parts = parts.map(|parts| parts.len());
        (0..parts.unwrap_or(1)).map(move |index| Task {
            puzzle: record.clone(),
            piece: parts.map(|of| Piece { index, of }),
        })
    }

    fn work(&self, task: Task) -> Result<Unit, Stop> {
        match (task.puzzle, task.piece) {
            (None, _) => Ok(Unit::Unread),
            (Some(record), None) => self.work_whole(&record),
            (Some(record), Some(piece)) => self.work_part(&record, piece),
        }
    }

    fn work_whole(&self, record: &str) -> Result<Unit, Stop> {
        let puzzle: AnyPuzzle = record.parse().map_err(failed)?;
        let applied = self
            .memory
            .run(|budget| present::apply(&puzzle, self.verb, self.draws, budget));
        Ok(match applied {
            Ok(report) => Unit::Whole(Stored::new(report, self.limits)),
            Err(error) => Unit::Refused {
                error: language::text(error.problem()),
            },
        })
    }

    fn work_part(&self, record: &str, piece: Piece) -> Result<Unit, Stop> {
        let parts = self.parts(record).filter(|parts| parts.len() == piece.of);
        let parts = parts.ok_or_else(|| failed(message!("ranks-differ")))?;
        let start = Instant::now();
        let tally = self.memory.run(|budget| parts.count(piece.index, budget));
        Ok(Unit::Part(Part {
            count: tally.count.to_string(),
            nodes: tally.nodes,
            seconds: start.elapsed().as_micros() as f64 / 1e6,
            limit: tally.limit,
            of: piece.of,
        }))
    }
}

/// A count of which some parts have been delivered.
struct OpenCount {
    sourced: Rc<Sourced>,
    total: usize,
    sum: Sum,
}

/// Prints the puzzles' results as their units are delivered.
struct Printer {
    json: bool,
    is_quiet: bool,
    is_shard: bool,
    open: Option<OpenCount>,
}

impl Printer {
    fn take_whole(
        &self,
        sourced: &Sourced,
        unit: Unit,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let result = match unit {
            Unit::Whole(stored) => Ok(stored.into()),
            Unit::Refused { error } => Err(InputError::unsupported(error.into())),
            Unit::Unread | Unit::Part(_) => {
                Err(InputError::unsupported(message!("unreadable-unit")))
            }
        };
        self.show(sourced, result, console)
    }

    fn take_part(
        &mut self,
        sourced: Rc<Sourced>,
        piece: Piece,
        unit: Option<Unit>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let open = self.open.get_or_insert_with(|| OpenCount {
            sourced,
            total: piece.of,
            sum: Sum::default(),
        });
        if let Some(Unit::Part(part)) = unit {
            open.sum.add(&part)?;
        }
        if piece.index + 1 == piece.of {
            self.close_count(self.is_shard, console)?;
        }
        Ok(())
    }

    fn close_count(&mut self, is_shard: bool, console: &mut Console) -> Result<(), Failure> {
        match self.open.take() {
            Some(open) => self.show(
                &open.sourced,
                Ok(open.sum.report(open.total, is_shard)),
                console,
            ),
            None => Ok(()),
        }
    }

    fn show(
        &self,
        sourced: &Sourced,
        result: Result<Report, InputError>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let (puzzle, report) = match (&sourced.item, result) {
            (Ok(puzzle), Ok(report)) => (puzzle, report),
            (Ok(puzzle), Err(error)) => {
                return self.reject(sourced, &batch::refused(puzzle, error), console);
            }
            (Err(bad), _) => return self.reject(sourced, bad, console),
        };
        console.warn_of(&sourced.source, puzzle);
        if self.is_quiet {
            return Lines::of(&report).print(console);
        }
        let placed = Placed {
            puzzle: puzzle.clone(),
            source: sourced.source.clone(),
            number: sourced.number,
        };
        placed.show(report, self.json, console)
    }

    fn reject(
        &self,
        sourced: &Sourced,
        bad: &BadPuzzle,
        console: &mut Console,
    ) -> Result<(), Failure> {
        batch::reject(&sourced.source, bad, self.json, console)?;
        if self.is_quiet {
            Lines::of(&Report::error(&bad.error)).print(console)?;
        }
        Ok(())
    }
}

fn lead(
    inputs: &Inputs,
    worker: &Worker,
    is_quiet: bool,
    run: &mut Run,
    console: &mut Console,
) -> Result<(), Failure> {
    let cancel = console.interruptible();

    let list = inputs.list();
    let puzzles = || inputs.common.reading.puzzles(&list, &cancel);
    let count_units = || puzzles().map(|each| worker.tasks(&each).len() as u64).sum();
    let total = sources::can_be_counted(&list).then(count_units);
    run.expect(message!("noun-units"), total);

    let tasks = puzzles().map(Rc::new).flat_map(|sourced| {
        worker
            .tasks(&sourced)
            .map(move |task| ((sourced.clone(), task.piece), task))
    });
    let is_final = |task: &Task, stored: &Unit| {
        task.piece.map(|piece| piece.of) == stored.parts()
            && !stored.could_go_further(worker.limits)
    };
    let mut printer = Printer {
        json: inputs.common.running.json,
        is_quiet,
        is_shard: run.driver.shard().of > 1,
        open: None,
    };
    run.phase(
        0,
        tasks,
        is_final,
        console,
        |console, (sourced, piece), unit| {
            if let Some(piece) = piece {
                printer.take_part(sourced, piece, unit, console)?;
            } else if let Some(unit) = unit {
                printer.take_whole(&sourced, unit, console)?;
            }
            GO_ON
        },
    )?;
    // A count that is still open was cut short, even in a shard.
    printer.close_count(false, console)
}

pub fn apply(
    inputs: &Inputs,
    verb: &Verb,
    is_quiet: bool,
    job: Job,
    console: &mut Console,
) -> Result<(), Failure> {
    let running = &inputs.common.running;
    let abandon = Cancel::new();
    let worker = Worker {
        verb,
        draws: !running.json && !is_quiet,
        limits: Limits::of(running),
        memory: SharedMemory::new(running.unit_budget(&console.interruptible(), &abandon)),
        last_split: Mutex::default(),
    };
    let work = |task, _| worker.work(task);
    job.drive(
        running.threads(),
        &abandon,
        console,
        work,
        |run, console| lead(inputs, &worker, is_quiet, run, console),
    )
}
