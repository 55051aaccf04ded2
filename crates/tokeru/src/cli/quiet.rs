//! `--quiet`: a line a puzzle. Puzzles that are ready together are handled together, which a vector kernel needs.

use crate::batch::{self, Memory};
use crate::console::{Console, Failure};
use crate::flags::Inputs;
use crate::sources::{self, Sourced};
use std::ops::ControlFlow;
use tokeru_service::input::BadPuzzle;
use tokeru_service::{Lines, Loaded, Request, Verb};
use tokeru_core::{Budget, Report};

/// The most puzzles that are handled together.
const CHUNK: usize = 1024;

/// The lines of a chunk. A puzzle that turns out to be bad is replaced by its error.
fn answer(chunk: &mut [Sourced], verb: &Verb, memory: &Memory) -> Lines {
    let request = |budget: &Budget| Request {
        verb: verb.clone(),
        budget: budget.clone(),
        pictures: false,
    };
    let mut lines = Lines::default();
    for run in chunk.chunk_by_mut(|a, b| a.item.is_ok() && b.item.is_ok()) {
        let puzzles: Vec<&dyn Loaded> = run
            .iter()
            .filter_map(|each| each.item.as_deref().ok())
            .collect();
        if let Some(many) = memory.share(
            |budget| Lines::of_many(&puzzles, &request(budget)),
            |_| false,
        ) {
            lines = Lines {
                text: lines.text + &many.text,
                status: lines.status.max(many.status),
            };
            continue;
        }
        for Sourced { item, .. } in run {
            let run = |puzzle: &dyn Loaded| {
                memory.share(
                    |budget| puzzle.run(&request(budget)),
                    |result| result.as_ref().is_ok_and(batch::ran_out_of_memory),
                )
            };
            match item.as_deref().map(run) {
                Ok(Ok(report)) => lines.add_report(&report),
                Err(bad) => lines.add_report(&Report::error(&bad.error)),
                Ok(Err(error)) => {
                    lines.add_report(&Report::error(&error));
                    *item = Err(Box::<BadPuzzle>::from(error));
                }
            }
        }
    }
    lines
}

pub fn apply(
    Inputs { names, common }: &Inputs,
    verb: &Verb,
    console: &mut Console,
) -> Result<(), Failure> {
    let (cancel, options) = (console.interruptible(), common.reading.options());
    let (memory, mut puzzles) = (
        Memory::new(&common.running, &cancel),
        sources::puzzles(names, &options, &cancel),
    );
    let chunks = std::iter::from_fn(|| {
        let mut chunk = vec![puzzles.next()?];
        let is_batched = matches!(verb, Verb::Solve(_))
            && chunk[0]
                .item
                .as_deref()
                .is_ok_and(Lines::is_faster_together);
        while is_batched && chunk.len() < CHUNK && chunk.last().is_some_and(|last| last.has_next) {
            let Some(next) = puzzles.next() else { break };
            chunk.push(next);
        }
        Some(chunk)
    });
    let mut ended = Ok(());
    let work = |mut chunk: Vec<Sourced>| (answer(&mut chunk, verb, &memory), chunk);
    tokeru_jobs::in_order(common.running.threads(), chunks, work, |(lines, chunk)| {
        for Sourced { source, item, .. } in &chunk {
            match item {
                Ok(puzzle) => puzzle
                    .label()
                    .warnings()
                    .iter()
                    .for_each(|warning| console.warn(source, warning)),
                Err(bad) => console.complain(source, bad),
            }
        }
        console.note(lines.status);
        ended = console.print(&lines.text);
        if ended.is_ok() {
            return ControlFlow::Continue(());
        }
        cancel.cancel();
        ControlFlow::Break(())
    });
    ended
}
