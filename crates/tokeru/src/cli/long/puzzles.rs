//! A verb on many puzzles as a long job. A unit is a puzzle, or a part of one whose count can be split.

use super::{GO_ON, Job};
use crate::batch::{self, Memory};
use crate::console::{Console, Failure};
use crate::flags::Inputs;
use crate::sources::{self, Sourced};
use serde_json::{Value, json};
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;
use tokeru_service::input::{self, BadPuzzle};
use tokeru_service::{Lines, Loaded, Request, Verb};
use tokeru_core::json::integer;
use tokeru_core::{BigUint, Budget, Cancel, InputError, Parts, Report, Status};
use tokeru_jobs::long::Stop;

const STATUSES: [Status; 4] = [
    Status::Done,
    Status::Refuted,
    Status::Undecided,
    Status::Error,
];

fn stored(mut report: Report) -> Value {
    report.fields.extend(
        report
            .long_list
            .as_ref()
            .and(report.solution())
            .map(|list| ("solution".to_owned(), list)),
    );
    let scenes = String::from_iter(report.scenes.iter().map(tokeru_render::terminal::draw));
    let text = format!("{}{}", anstream::adapter::strip_str(&scenes), report.text);
    json!({"exit": report.status as u8, "fields": report.fields, "text": text, "is_drawn": !report.scenes.is_empty()})
}

fn restored(result: &Value) -> Report {
    let status = *STATUSES
        .get(result["exit"].as_u64().unwrap_or(3) as usize)
        .unwrap_or(&Status::Error);
    let (fields, mut text) = (
        result["fields"].as_object().cloned().unwrap_or_default(),
        result["text"].as_str().unwrap_or("").to_owned(),
    );
    text.extend(
        fields
            .get("solution")
            .filter(|_| result["is_drawn"] == false)
            .map(|solution| format!("\n{solution}")),
    );
    Report {
        status,
        fields,
        text,
        ..Report::default()
    }
}

/// The parts of one count, as they arrive.
#[derive(Default)]
struct Sum {
    count: BigUint,
    nodes: u128,
    seconds: f64,
    parts: usize,
    limit: Option<String>,
}

impl Sum {
    fn add(&mut self, part: &Value) -> Option<()> {
        self.count += part["count"].as_str()?.parse::<BigUint>().ok()?;
        (self.nodes, self.seconds) = (
            self.nodes + u128::from(part["nodes"].as_u64()?),
            self.seconds + part["seconds"].as_f64()?,
        );
        (self.parts, self.limit) = (
            self.parts + 1,
            part["limit"]
                .as_str()
                .map(str::to_owned)
                .or(self.limit.take()),
        );
        Some(())
    }

    fn report(self, parts: usize, is_shard: bool) -> Report {
        let text = format!(
            "{} solution{}",
            self.count,
            if self.count == 1u8.into() { "" } else { "s" }
        );
        let report = if self.parts == parts && self.limit.is_none() {
            Report::new(Status::Done, "counted", format!("{text}."))
                .with("count", integer(self.count))
        } else {
            let why = self.limit.as_ref().map_or(String::new(), |limit| {
                format!(", some cut short by the limit on {limit}")
            });
            let status = if is_shard && self.limit.is_none() {
                Status::Done
            } else {
                Status::Undecided
            };
            let report = Report::new(
                status,
                "unknown",
                format!(
                    "Partial: at least {text}, from {} of {parts} units{why}.",
                    self.parts
                ),
            );
            report
                .with("partial", true)
                .with("limit", self.limit)
                .with("at_least", integer(self.count))
        };
        report
            .with("nodes", integer(self.nodes))
            .with("seconds", (self.seconds * 1e6).round() / 1e6)
    }
}

struct Worker<'a> {
    verb: &'a Verb,
    pictures: bool,
    memory: Memory,
    /// The last puzzle that was split, by its record.
    split: Mutex<Option<(String, Arc<dyn Parts>)>>,
}

pub fn loaded(record: &Value) -> Result<Box<dyn Loaded>, InputError> {
    let first = input::read_text(record.as_str().unwrap_or(""), &Default::default()).swap_remove(0);
    first.map_err(|bad| bad.error)
}

impl Worker<'_> {
    /// Splitting takes as long as a few dozen parts do, so it is not done again for the same puzzle.
    fn parts(&self, record: &str) -> Result<Option<Arc<dyn Parts>>, InputError> {
        let mut last = self.split.lock().unwrap_or_else(PoisonError::into_inner);
        if last.as_ref().is_none_or(|last| last.0 != record) {
            *last = loaded(&record.into())?
                .split()
                .map(|parts| (record.to_owned(), parts));
        }
        Ok(last.as_ref().map(|last| last.1.clone()))
    }

    fn work(&self, task: &Value) -> Result<Value, Stop> {
        let Some(record) = task["puzzle"].as_str() else {
            return Ok(Value::Null);
        };
        let Some(part) = task["part"].as_u64() else {
            let puzzle = loaded(&task["puzzle"])?;
            let run = |budget: &Budget| {
                puzzle.run(&Request {
                    verb: self.verb.clone(),
                    budget: budget.clone(),
                    pictures: self.pictures,
                })
            };
            let report = self.memory.share(run, |result| {
                result.as_ref().is_ok_and(batch::ran_out_of_memory)
            });
            return Ok(report.map_or_else(|error| json!({"error": error.message()}), stored));
        };
        let parts = self
            .parts(record)?
            .filter(|parts| parts.len() as u64 > part);
        let (parts, start) = (
            parts.ok_or(Stop::Failed(
                "the ranks run different versions of Tokeru".to_owned(),
            ))?,
            Instant::now(),
        );
        let tally = self
            .memory
            .share(|budget| parts.count(part as usize, budget), |_| false);
        let (limit, seconds) = (
            tally.limit.map(tokeru_core::Limit::name),
            start.elapsed().as_micros() as f64 / 1e6,
        );
        Ok(
            json!({"count": tally.count.to_string(), "nodes": tally.nodes, "seconds": seconds, "limit": limit, "of": parts.len()}),
        )
    }
}

pub fn apply(
    Inputs { names, common }: &Inputs,
    verb: &Verb,
    is_quiet: bool,
    job: Job,
    console: &mut Console,
) -> Result<(), Failure> {
    let (cancel, abandon, options, json) = (
        console.interruptible(),
        Cancel::new(),
        common.reading.options(),
        common.running.json,
    );
    let memory = Memory::new(&common.running, &cancel).in_units(&abandon);
    let worker = Worker {
        verb,
        pictures: !json && !is_quiet,
        memory,
        split: Mutex::default(),
    };
    let parts_of = |sourced: &Sourced| {
        let puzzle = sourced
            .item
            .as_ref()
            .ok()
            .filter(|_| matches!(verb, Verb::Count))?;
        let parts = worker.parts(&puzzle.write("jsonl").ok()?).ok()?;
        parts.map(|parts| parts.len()).filter(|&parts| parts > 0)
    };
    let show = |console: &mut Console,
                Sourced {
                    source,
                    number,
                    item,
                    ..
                }: &Sourced,
                result: Result<Report, &Value>| {
        let mut line = Lines::default();
        match (item, result) {
            (Ok(puzzle), Ok(report)) => {
                puzzle
                    .label()
                    .warnings()
                    .iter()
                    .for_each(|warning| console.warn(source, warning));
                if !is_quiet {
                    return console.report(
                        json,
                        batch::names(&**puzzle),
                        &batch::heading(&**puzzle, source, *number),
                        report,
                    );
                }
                line.add_report(&report);
            }
            (item, result) => {
                let error =
                    InputError::unsupported(result.err().and_then(Value::as_str).unwrap_or(""));
                let bad = item.as_ref().map_or_else(
                    |bad| (**bad).clone(),
                    |puzzle| BadPuzzle {
                        error,
                        line: None,
                        names: batch::names(&**puzzle),
                    },
                );
                line.add_report(&Report::error(&bad.error));
                batch::reject(source, bad, json, console)?;
            }
        }
        console.note(line.status);
        console.print(if is_quiet { &line.text } else { "" })
    };
    job.drive(
        (common.running.threads(), &abandon),
        console,
        |task, _| worker.work(&task),
        |run, console| {
            let all = || sources::puzzles(names, &options, &cancel);
            let total = sources::total(names, &options)
                .map(|_| all().map(|each| parts_of(&each).unwrap_or(1) as u64).sum());
            run.expect("units", total, console);
            let tasks = all().flat_map(|sourced| {
                let (parts, record) = (
                    parts_of(&sourced),
                    sourced
                        .item
                        .as_ref()
                        .ok()
                        .and_then(|puzzle| puzzle.write("jsonl").ok()),
                );
                let sourced = Rc::new(sourced);
                (0..parts.unwrap_or(1)).map(move |part| {
                    (
                        (sourced.clone(), part, parts),
                        json!({"puzzle": record, "part": parts.and(Some(part)), "of": parts}),
                    )
                })
            });
            let (mut open, is_shard) = (None, run.driver.shard().of > 1);
            let is_final = |task: &Value, stored: &Value| task["of"] == stored["of"];
            run.phase(
                (0, tasks),
                is_final,
                console,
                |console, (sourced, part, parts), result| {
                    if let Some(parts) = parts {
                        let (_, _, sum) =
                            open.get_or_insert_with(|| (sourced.clone(), parts, Sum::default()));
                        result
                            .iter()
                            .try_for_each(|result| sum.add(result))
                            .ok_or_else(|| Failure::new("a stored count cannot be read"))?;
                        if let Some((_, _, sum)) = open.take_if(|_| part + 1 == parts) {
                            show(console, &sourced, Ok(sum.report(parts, is_shard)))?;
                        }
                    } else if let Some(result) = result {
                        show(
                            console,
                            &sourced,
                            result
                                .get("error")
                                .map_or_else(|| Ok(restored(&result)), Err),
                        )?;
                    }
                    GO_ON
                },
            )?;
            open.map_or(Ok(()), |(sourced, parts, sum)| {
                show(console, &sourced, Ok(sum.report(parts, false)))
            })
        },
    )
}
