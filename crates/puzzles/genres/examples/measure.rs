//! `measure FILE [LIMIT_SECONDS]` solves a file of records for uniqueness, on one thread.
//!
//! It names each puzzle that is slow, undecided, or at odds with its record's `expect` or `url`,
//! and then prints the totals. Times, the limit included, are CPU time.

use serde_json::Value;
use std::process::ExitCode;
use std::time::Duration;
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, Formats, InputError, Puzzle, Solve, Verdict};
use tokeru_pencil::{Genre, Pencil};

mod clock;
use clock::cpu_time;

const SLOW: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Totals {
    puzzles: usize,
    undecided: usize,
    mismatches: usize,
    nodes: u64,
    reading: Duration,
    solving: Duration,
}

/// What is wrong with a verdict, given what a record expects.
fn mismatch(verdict: &Verdict<Value>, expect: &Value) -> Option<&'static str> {
    let published = expect.get("solution");
    match (verdict, expect["unique"].as_bool()) {
        (Verdict::Unsolvable, _) if published.is_some() => Some("unsolvable"),
        (Verdict::Ambiguous(..), Some(true)) => Some("a second solution"),
        (Verdict::Unique(_), Some(false)) => Some("unique, but should not be"),
        (Verdict::Unique(found), _) | (Verdict::Solved(found), Some(true))
            if published.is_some_and(|published| published != found) =>
        {
            Some("another solution")
        }
        _ => None,
    }
}

fn measure<G: Genre>(
    record: &Record,
    limit: Duration,
    totals: &mut Totals,
) -> Result<(), InputError> {
    let id = json::text(record, "id")?.unwrap_or(G::KIND);
    let start = cpu_time();
    let puzzle = Pencil::<G>::from_record(record)?;
    totals.reading += cpu_time() - start;
    if let Some(url) = json::text(record, "url")? {
        let written = puzzle.write("puzzlink")?;
        if written.trim_end() != url {
            totals.mismatches += 1;
            print!("{id}: MISMATCH: {url} is written as {written}");
        }
    }
    let start = cpu_time();
    let outcome = puzzle.solve(&Budget::unlimited().with_clock(cpu_time).with_time(limit))?;
    let time = cpu_time() - start;
    let nodes = outcome.nodes;
    totals.solving += time;
    totals.nodes += nodes;
    if outcome.limit.is_some() {
        totals.undecided += 1;
        println!("{id}: UNDECIDED after {time:.3?}, {nodes} nodes");
    } else if time > SLOW {
        println!("{id}: {time:.3?}, {nodes} nodes");
    }
    let outcome = outcome.map(|solution| serde_json::json!(puzzle.answer(&solution)));
    let expect = record.get("expect").unwrap_or(&Value::Null);
    if let Some(what) = mismatch(&outcome.verdict, expect) {
        totals.mismatches += 1;
        println!("{id}: MISMATCH: {what}");
    }
    Ok(())
}

type Measure = fn(&Record, Duration, &mut Totals) -> Result<(), InputError>;

macro_rules! measures {
    ($($module:ident::$genre:ident,)*) => {
        const MEASURES: &[(&str, Measure)] = &[$(
            (<tokeru_genres::$module::$genre>::KIND, measure::<tokeru_genres::$module::$genre>),
        )*];
    };
}

tokeru_genres::with_genres!(measures);

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("measure FILE [LIMIT_SECONDS]")?;
    let seconds = arguments
        .next()
        .map_or(Ok(5.0), |seconds| seconds.parse())?;
    let limit = Duration::try_from_secs_f64(seconds)?;
    let mut totals = Totals::default();
    for found in json::records(&std::fs::read_to_string(path)?, 1) {
        let found = found?;
        let kind = json::text(&found.record, "kind")?;
        let known = MEASURES.iter().find(|(name, _)| Some(*name) == kind);
        let (_, measure) = known.ok_or(format!("line {}: no such genre", found.line))?;
        totals.puzzles += 1;
        if let Err(error) = measure(&found.record, limit, &mut totals) {
            totals.mismatches += 1;
            println!("MISMATCH: {}", found.locate(error));
        }
    }
    println!(
        "{} puzzles, {} undecided, {} mismatches; {} nodes, solving {:.3?}, reading {:.3?}",
        totals.puzzles,
        totals.undecided,
        totals.mismatches,
        totals.nodes,
        totals.solving,
        totals.reading
    );
    Ok(ExitCode::from(u8::from(totals.mismatches > 0)))
}
