//! `solve --all`, which prints solutions as they are found.
//!
//! Only the puzzle whose turn it is can print. So the threads give each puzzle a brief try, which
//! settles most of a batch, and the others are listed one after another.

use crate::batch::{self, Placed};
use crate::console::Console;
use crate::controls::write_json;
use crate::failure::Failure;
use crate::flags::Inputs;
use crate::status_line;
use std::time::{Duration, Instant};
use tokeru_core::{Budget, InputError, Limit, Report};
use tokeru_service::AnyPuzzle;
use tokeru_service::present::{self, Found, Names};

/// The most time and solutions of a brief try.
const BRIEF_TIME: Duration = Duration::from_millis(20);
const BRIEF_SOLUTIONS: usize = 4;
/// Solutions wait to be sent together until they have this size or this age.
const MOST_WAITING_BYTES: usize = 1 << 15;
const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// All the solutions and the report, if they are few and soon found.
fn try_briefly(puzzle: &AnyPuzzle, draws: bool, budget: &Budget) -> Option<(Vec<Found>, Report)> {
    let mut all = Vec::new();
    let report = present::list(puzzle, draws, budget, |found| {
        all.push(found);
        if all.len() > BRIEF_SOLUTIONS {
            return Err(Limit::Memory);
        }
        Ok(())
    });
    let is_complete = |report: &Report| report.status != tokeru_core::Status::Undecided;
    Some((all, report.ok().filter(is_complete)?))
}

/// Prints one puzzle's list. As JSON it is one record, whose `solutions` come before its verdict.
struct Printer<'a> {
    console: &'a mut Console,
    placed: &'a Placed,
    json: bool,
    printed: usize,
    waiting: Vec<u8>,
    sent: Option<Instant>,
}

impl Printer<'_> {
    fn begin(&mut self) -> Result<(), Failure> {
        if !self.json {
            let heading = self.console.heading(self.placed.heading());
            self.waiting.extend(heading.as_bytes());
            return Ok(());
        }
        write_json(&mut self.waiting, &Names::of(&self.placed.puzzle))?;
        self.waiting.pop();
        self.waiting.extend(br#","solutions":["#);
        Ok(())
    }

    fn send(&mut self) -> Result<(), Failure> {
        status_line::set_in_line(self.json && self.console.is_seen());
        self.console.print_prepared(&self.waiting)?;
        self.waiting.clear();
        self.sent = Some(Instant::now());
        Ok(())
    }

    fn add(&mut self, found: Found) -> Result<(), Failure> {
        let is_first = self.printed == 0;
        if is_first {
            self.begin()?;
        }
        self.printed += 1;
        if self.json {
            self.waiting.extend((!is_first).then_some(b','));
            write_json(&mut self.waiting, &found.solution)?;
        } else if let Some(scene) = found.scene {
            self.waiting.extend((!is_first).then_some(b'\n'));
            self.waiting.extend(self.console.drawn(scene).as_bytes());
        } else {
            self.waiting.extend(format!("{}\n", found.solution).bytes());
        }
        let is_due = self.sent.is_none_or(|sent| sent.elapsed() > LONGEST_WAIT);
        if is_due || self.waiting.len() > MOST_WAITING_BYTES {
            self.send()?;
        }
        Ok(())
    }

    fn end(mut self, listed: Result<Report, InputError>) -> Result<(), Failure> {
        let report = match listed {
            Ok(report) => report,
            Err(error) => {
                let bad = batch::refused(&self.placed.puzzle, error);
                if self.printed == 0 {
                    return batch::reject(&self.placed.source, &bad, self.json, self.console);
                }
                self.console.complain(&self.placed.source, &bad);
                batch::error_report(&self.placed.source, &bad)
            }
        };
        if self.printed == 0 {
            self.begin()?;
        }
        self.console.note(report.status);
        if self.json {
            // The report's keys go on in the same object, so a comma replaces its opening brace.
            self.waiting.push(b']');
            let brace = self.waiting.len();
            write_json(&mut self.waiting, &report)?;
            self.waiting[brace] = b',';
            self.waiting.push(b'\n');
        } else {
            let body = self.console.body(report.scenes, report.text);
            self.waiting.extend(body.as_bytes());
        }
        let sent = self.send();
        status_line::set_in_line(false);
        sent
    }
}

pub fn run(inputs: &Inputs, console: &mut Console) -> Result<(), Failure> {
    let running = &inputs.common.running;
    let json = running.json;
    let budget = running.budget(&console.interruptible());
    let brief_time = BRIEF_TIME.min(running.time_limit.unwrap_or(Duration::MAX) / 10);
    let work = |puzzle: &AnyPuzzle, budget: &Budget| {
        let budget = budget.clone().with_time(brief_time);
        Ok(try_briefly(puzzle, !json, &budget))
    };
    let print = |console: &mut Console, placed: &Placed, tried: Option<(Vec<Found>, Report)>| {
        let mut printer = Printer {
            console,
            placed,
            json,
            printed: 0,
            waiting: Vec::new(),
            sent: tried.is_some().then(Instant::now),
        };
        if let Some((all, report)) = tried {
            all.into_iter().try_for_each(|found| printer.add(found))?;
            return printer.end(Ok(report));
        }
        let mut printed = Ok(());
        let listed = present::list(&placed.puzzle, !json, &budget, |found| {
            printed = printer.add(found);
            printed.as_ref().copied().map_err(|_| Limit::Cancelled)
        });
        printed?;
        printer.end(listed)
    };
    batch::each(&inputs.list(), &inputs.common, json, console, work, print)
}
