//! Transcripts of calls, each with the answer that the release gave.
//!
//! ```text
//! # A comment.
//! $ solve - --json <<< TEXT     a command, here with its standard input
//! $ solve --help                the flags that it lists, with = after each that takes a value
//! POST solve {…}                a route and its request
//! READ file                     a file that a command has written
//! UNITS file                    the number of units in a checkpoint
//! > …                           a line of the answer: a record, or else exact text
//! status 1                      the answer's status, unless it is a success
//! ```

use crate::program::{Answer, Program, data, is_recording};
use crate::promise::Promise;
use serde_json::Value;
use std::fmt::Write;
use std::fs;

/// The kinds whose levels each have a random stream that the release did not have.
const REDRAWN_LEVELS: [&str; 2] = ["queens", "sliding"];
/// The kinds whose generators make other puzzles than the release's, to look like published ones.
const REDRAWN: [&str; 5] = ["nonogram", "puyo", "slitherlink", "sokoban", "sudoku"];

/// A call or a comment, and what the release answered.
struct Call<'a> {
    line: &'a str,
    released: Answer,
}

fn parse(transcript: &str) -> Vec<Call<'_>> {
    let mut calls: Vec<Call> = Vec::new();
    for line in transcript.lines() {
        if let Some(output) = line.strip_prefix('>') {
            let output = output.strip_prefix(' ').unwrap_or(output);
            calls.last_mut().unwrap().released.lines.push(output.into());
        } else if let Some(status) = line.strip_prefix("status ") {
            calls.last_mut().unwrap().released.status = status.parse().unwrap();
        } else {
            calls.push(Call {
                line,
                released: Answer::default(),
            });
        }
    }
    calls
}

/// The flags of a help page, as one line.
fn flags(help: Answer) -> Answer {
    let mut flags: Vec<String> = Vec::new();
    for line in &help.lines {
        // A flag's description is indented further, or follows it after a gap.
        let declaration = line.trim_start();
        if !declaration.starts_with('-') || declaration.starts_with("- ") {
            continue;
        }
        if line.len() - declaration.len() > 6 {
            continue;
        }
        let declaration = declaration.split("  ").next().unwrap();
        let value = if declaration.contains('<') { "=" } else { "" };
        let names = declaration
            .split([' ', ','])
            .filter(|word| word.starts_with('-'));
        flags.extend(names.map(|name| format!("{name}{value}")));
    }
    Answer {
        lines: vec![flags.join(" ")],
        ..help
    }
}

/// The lines of a checkpoint that hold a unit. A unit that is worked out again adds one.
fn units(checkpoint: &str) -> Answer {
    let lines = checkpoint.lines().skip(1);
    let units = lines.filter(|line| line.split(' ').nth(1) != Some("settings"));
    Answer::of(&units.count().to_string())
}

fn answer(program: &mut Program, line: &str) -> Answer {
    match line.split_once(' ') {
        Some(("$", command)) => {
            let (command, input) = command.split_once(" <<< ").unwrap_or((command, ""));
            let words = shlex::split(command).unwrap();
            let answer = program.run(&Vec::from_iter(words.iter().map(String::as_str)), input);
            if line.ends_with("--help") {
                flags(answer)
            } else {
                answer
            }
        }
        Some(("POST", request)) => {
            let (route, body) = request.split_once(' ').unwrap();
            program.post(route, body)
        }
        Some(("READ", name)) => Answer::of(&program.read(name)),
        Some(("UNITS", name)) => units(&program.read(name)),
        _ if line.is_empty() || line.starts_with('#') => Answer::default(),
        _ => panic!("this is no call: {line}"),
    }
}

/// The blanked record on a line of an answer, if it holds one.
fn record(line: &str, promise: Promise) -> Option<Value> {
    let mut record = serde_json::from_str(line).ok().filter(Value::is_object)?;
    promise.blank(&mut record);
    Some(record)
}

fn breaches(call: &Call, now: &Answer, promise: Promise) -> Vec<String> {
    let released = &call.released;
    let mut breaches = Vec::new();
    if released.status != now.status {
        breaches.push(format!(
            "the status was {}, is {}",
            released.status, now.status
        ));
    }
    if released.lines.len() != now.lines.len() {
        breaches.push(format!(
            "there were {} lines, are {}",
            released.lines.len(),
            now.lines.len()
        ));
    }
    for (number, (released, now)) in (1..).zip(released.lines.iter().zip(&now.lines)) {
        if let [Some(released), Some(now)] = [released, now].map(|line| record(line, promise)) {
            breaches.extend(promise.breaches(&released, &now, &format!("line {number}: ")));
        } else if call.line.ends_with("--help") {
            let is_gone = |flag: &&str| !now.split(' ').any(|kept| kept == *flag);
            let gone = released.split(' ').filter(is_gone);
            breaches.extend(gone.map(|flag| format!("{flag} is gone")));
        } else if promise.solution_is_shorter && released.ends_with(" solved") {
            let is_kept = now.ends_with(" solved") && now.len() <= released.len();
            breaches.extend((!is_kept).then(|| format!("line {number} is {now:?}")));
        } else if released != now {
            breaches.push(format!("line {number} was {released:?}, is {now:?}"));
        }
    }
    breaches
}

fn write_down(transcript: &mut String, line: &str, answer: &Answer, promise: Promise) {
    writeln!(transcript, "{line}").unwrap();
    for line in &answer.lines {
        match record(line, promise) {
            Some(record) => writeln!(transcript, "> {record}").unwrap(),
            None if line.is_empty() => transcript.push_str(">\n"),
            None => writeln!(transcript, "> {line}").unwrap(),
        }
    }
    if answer.status != 0 {
        writeln!(transcript, "status {}", answer.status).unwrap();
    }
}

/// What a call of a transcript was promised.
fn promise(transcript: &str, call: &str) -> Promise {
    let is_generated = ["$ generate", "POST generate", "$ merge stored/generate"]
        .iter()
        .any(|start| call.starts_with(start));
    let is_of = |kinds: &[&str]| kinds.iter().any(|kind| call.contains(kind));
    let level_is_ordered = call.contains("level");
    // A checkpoint's puzzles are stored, and so stay what they were.
    let is_redrawn =
        is_of(&REDRAWN) && !call.contains(".ckpt") || is_of(&REDRAWN_LEVELS) && level_is_ordered;
    // A picture that is scaled down is cropped and keeps its proportions.
    let is_traced = call.contains(".png --size");
    // `best` has new weights. With those that the release stored, it builds as it did.
    let is_retuned = transcript == "puyo" && call.starts_with("$ puyo solo best");
    Promise {
        is_generated,
        is_drawn_anew: is_generated && is_redrawn || is_traced || is_retuned,
        level_is_ordered,
        solution_is_shorter: transcript == "sokoban" && call.contains("--optimal")
            || transcript == "klondike"
            || call.contains("klondike"),
        look_is_free: call.starts_with("POST act"),
        steps_are_sentences: transcript == "cryptarithm",
        text_is_exact: call.starts_with("POST export"),
        lists_may_grow: call.starts_with("POST kinds"),
    }
}

/// Makes the calls of a transcript in turn, and fails with every breach that they show.
pub fn replay(name: &str) {
    let path = data(&format!("calls/{name}.txt"));
    let transcript = fs::read_to_string(&path).unwrap();
    let mut program = Program::new();
    let mut recording = String::new();
    let mut report = String::new();
    for call in parse(&transcript) {
        let promise = promise(name, call.line);
        let now = answer(&mut program, call.line);
        write_down(&mut recording, call.line, &now, promise);
        let breaches = breaches(&call, &now, promise);
        if !breaches.is_empty() {
            writeln!(report, "{:.200}", call.line).unwrap();
            let remarks = now.remarks.lines().take(3);
            for line in breaches.iter().take(8).map(String::as_str).chain(remarks) {
                writeln!(report, "    {line}").unwrap();
            }
        }
    }
    if is_recording() {
        fs::write(path, recording).unwrap();
    } else {
        assert!(
            report.is_empty(),
            "{name} differs from the release:\n{report}"
        );
    }
}
