//! A line a puzzle: `--quiet`, and the records of many answers. Puzzles that are ready together are
//! handled together, which a vector kernel needs and which saves a write for each.

use crate::console::{Console, Named};
use crate::controls::write_json;
use crate::failure::Failure;
use crate::flags::Inputs;
use crate::sources::Sourced;
use crate::{batch, status_line};
use tokeru_core::{Answer, Budget, Goal, Report, SharedMemory, Status, message};
use tokeru_service::AnyPuzzle;
use tokeru_service::present::{self, Line, Names, Verb};

/// The most puzzles that are solved together.
const CHUNK: usize = 1024;
/// The most answers that are judged together. Each is judged by itself, so few are enough.
const CHUNK_OF_ANSWERS: usize = 64;

/// The lines of some puzzles, and the worst way in which one ended.
#[derive(Default)]
pub struct Lines {
    text: String,
    /// The solutions that are too long to be copied into the text, each with its place there.
    long: Vec<(usize, Answer)>,
    status: Status,
}

impl Lines {
    pub fn of(report: &Report) -> Self {
        let mut lines = Self::default();
        lines.add(report.into(), report.status);
        lines
    }

    fn add(&mut self, line: Line, status: Status) {
        let start = self.text.len();
        if let Some(solution) = line.append_to(&mut self.text) {
            self.long.push((start, solution));
        }
        self.status = self.status.max(status);
    }

    fn append(&mut self, more: Lines) {
        let start = self.text.len();
        let moved = |(place, solution)| (start + place, solution);
        self.long.extend(more.long.into_iter().map(moved));
        if start == 0 {
            self.text = more.text;
        } else {
            self.text += &more.text;
        }
        self.status = self.status.max(more.status);
    }

    fn add_record(&mut self, names: &Names, report: &Report) {
        let mut record = Vec::with_capacity(128);
        write_json(&mut record, &Named { names, report }).expect("a record has only texts as keys");
        self.text.extend([&String::from_utf8_lossy(&record), "\n"]);
        self.status = self.status.max(report.status);
    }

    pub fn print(&self, console: &mut Console) -> Result<(), Failure> {
        console.note(self.status);
        let mut printed = 0;
        for (place, solution) in &self.long {
            console.print(&self.text[printed..*place])?;
            console.print_long(solution)?;
            printed = *place;
        }
        console.print(&self.text[printed..])
    }
}

/// The goal of a verb that can be applied to many puzzles together.
fn shared_goal(verb: &Verb) -> Option<Goal> {
    match verb {
        Verb::Solve(options) if options.engine.is_none() && !options.only_shortens => {
            Some(options.goal)
        }
        _ => None,
    }
}

/// The lines of good puzzles, if they are of one kind that gains by being solved together.
fn solve_together(run: &[Sourced], goal: Goal, budget: &Budget) -> Option<Lines> {
    let puzzles = Vec::from_iter(run.iter().filter_map(|each| each.item.as_ref().ok()));
    let mut lines = Lines::default();
    let is_done = AnyPuzzle::solve_many(&puzzles, goal, budget, |solved| {
        lines.add(Line::from(&solved), solved.status());
    });
    is_done.then_some(lines)
}

/// The report of one puzzle. If it turns out to be bad, it is replaced by its error.
fn answer_alone(sourced: &mut Sourced, verb: &Verb, memory: &SharedMemory) -> Report {
    let puzzle = match &sourced.item {
        Ok(puzzle) => puzzle,
        Err(bad) => return batch::error_report(&sourced.source, bad),
    };
    match memory.run(|budget| present::apply(puzzle, verb, false, budget)) {
        Ok(report) => report,
        Err(error) => {
            let bad = batch::refused(puzzle, error);
            let report = batch::error_report(&sourced.source, &bad);
            sourced.item = Err(Box::new(bad));
            report
        }
    }
}

fn records(chunk: &mut [Sourced], verb: &Verb, memory: &SharedMemory) -> Lines {
    let mut lines = Lines::default();
    for sourced in chunk {
        let report = answer_alone(sourced, verb, memory);
        match &sourced.item {
            Ok(puzzle) => lines.add_record(&Names::of(puzzle), &report),
            Err(bad) => lines.add_record(&bad.names, &report),
        }
    }
    lines
}

fn answer(chunk: &mut [Sourced], verb: &Verb, memory: &SharedMemory) -> Lines {
    let mut lines = Lines::default();
    for run in chunk.chunk_by_mut(|one, next| one.item.is_ok() && next.item.is_ok()) {
        if let Some(goal) = shared_goal(verb)
            && let Some(together) = memory.run(|budget| solve_together(run, goal, budget))
        {
            lines.append(together);
            continue;
        }
        for sourced in run {
            lines.append(Lines::of(&answer_alone(sourced, verb, memory)));
        }
    }
    lines
}

/// The next puzzle, with those after it that are ready if its kind gains by that.
fn next_chunk(puzzles: &mut impl Iterator<Item = Sourced>, verb: &Verb) -> Option<Vec<Sourced>> {
    let mut chunk = vec![puzzles.next()?];
    let most = match (shared_goal(verb), &chunk[0].item) {
        (Some(goal), Ok(first)) if first.is_faster_together(goal) => CHUNK,
        _ if matches!(verb, Verb::Score) => CHUNK_OF_ANSWERS,
        _ => 1,
    };
    while chunk.len() < most && chunk.last().is_some_and(|last| last.has_next) {
        let Some(next) = puzzles.next() else { break };
        chunk.push(next);
    }
    Some(chunk)
}

pub fn apply(inputs: &Inputs, verb: &Verb, console: &mut Console) -> Result<(), Failure> {
    let running = &inputs.common.running;
    let cancel = console.interruptible();

    let memory = SharedMemory::new(running.budget(&cancel));
    let list = inputs.list();
    let mut puzzles = inputs.common.reading.puzzles(&list, &cancel);
    status_line::count(message!("noun-puzzles"), || None);
    let answer = if running.json { records } else { answer };
    let chunks = std::iter::from_fn(|| next_chunk(&mut puzzles, verb));
    let work = |mut chunk: Vec<Sourced>| (answer(&mut chunk, verb, &memory), chunk);
    batch::in_order(
        running.threads(),
        &cancel,
        chunks,
        work,
        |(lines, chunk)| {
            status_line::advance(chunk.len() as u64);
            for Sourced { source, item, .. } in &chunk {
                match item {
                    Ok(puzzle) => console.warn_of(source, puzzle),
                    Err(bad) => console.complain(source, bad),
                }
            }
            lines.print(console)
        },
    )
}
