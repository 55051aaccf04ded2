//! `--quiet`: a line a puzzle. Puzzles that are ready together are handled together, which a vector
//! kernel needs.

use crate::batch;
use crate::console::Console;
use crate::failure::Failure;
use crate::flags::Inputs;
use crate::sources::{self, Sourced};
use tokeru_core::{Budget, Goal, Report, SharedMemory, Status};
use tokeru_service::AnyPuzzle;
use tokeru_service::present::{self, Line, Verb};

/// The most puzzles that are handled together.
const CHUNK: usize = 1024;

/// The lines of some puzzles, and the worst way in which one ended.
#[derive(Default)]
pub struct Lines {
    text: String,
    status: Status,
}

impl Lines {
    pub fn of(report: &Report) -> Self {
        let mut lines = Self::default();
        lines.add(report.into(), report.status);
        lines
    }

    fn add(&mut self, line: Line, status: Status) {
        line.append_to(&mut self.text);
        self.status = self.status.max(status);
    }

    fn append(&mut self, more: Lines) {
        if self.text.is_empty() {
            self.text = more.text;
        } else {
            self.text += &more.text;
        }
        self.status = self.status.max(more.status);
    }

    pub fn print(&self, console: &mut Console) -> Result<(), Failure> {
        console.note(self.status);
        console.print(&self.text)
    }
}

/// The goal of a verb that can be applied to many puzzles together.
fn shared_goal(verb: &Verb) -> Option<Goal> {
    match verb {
        Verb::Solve(options) if options.engine.is_none() => Some(options.goal),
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
        Err(bad) => return Report::error(&bad.error),
    };
    let applied = memory.run(|budget| present::apply(puzzle, verb, false, budget));
    applied.unwrap_or_else(|error| {
        let report = Report::error(&error);
        sourced.item = Err(error.into());
        report
    })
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
    if let Some(goal) = shared_goal(verb)
        && let Ok(first) = &chunk[0].item
        && first.is_faster_together(goal)
    {
        while chunk.len() < CHUNK && chunk.last().is_some_and(|last| last.has_next) {
            let Some(next) = puzzles.next() else { break };
            chunk.push(next);
        }
    }
    Some(chunk)
}

pub fn apply(inputs: &Inputs, verb: &Verb, console: &mut Console) -> Result<(), Failure> {
    let running = &inputs.common.running;
    let cancel = console.interruptible();
    let options = inputs.common.reading.options();
    let memory = SharedMemory::new(running.budget(&cancel));
    let list = inputs.list();
    let mut puzzles = sources::puzzles(&list, &options, &cancel);
    let chunks = std::iter::from_fn(|| next_chunk(&mut puzzles, verb));
    let work = |mut chunk: Vec<Sourced>| (answer(&mut chunk, verb, &memory), chunk);
    batch::in_order(
        running.threads(),
        &cancel,
        chunks,
        work,
        |(lines, chunk)| {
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
