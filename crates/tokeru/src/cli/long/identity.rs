//! What makes two runs the same job: the command, the flags that can change a result, and the contents of its files.

use crate::args::Cli;
use crate::console::Failure;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory};
use serde_json::{Value, json};
use std::hash::Hasher;
use std::io::BufRead;
use tokeru_core::json::Record;

/// The flags that only say how to run a job, or where its results go.
const INCIDENTAL: [&str; 14] = [
    "checkpoint",
    "shard",
    "mpi",
    "json",
    "quiet",
    "jobs",
    "force",
    "csv",
    "replays",
    "plot",
    "plot-ranks",
    "plot-piles",
    "plot-states",
    "verdicts",
];
/// The flags whose values may name a file that is read.
const READING: [&str; 7] = [
    "", "layout", "exclude", "field", "words", "picture", "weights",
];

/// Whether a flag may differ from one run on a checkpoint to the next.
fn is_setting(command: &[String], flag: &str) -> bool {
    let is_budget =
        ["node-limit", "time-limit"].contains(&flag) && command == ["survey", "klondike"];
    is_budget || ["deals", "games", "memory-limit", "bot-timeout"].contains(&flag)
}

fn fingerprint(path: &str) -> Option<std::io::Result<String>> {
    let hash = |_| {
        let (mut reader, mut hasher) = (
            std::io::BufReader::new(std::fs::File::open(path)?),
            twox_hash::XxHash3_64::new(),
        );
        while let chunk @ [_, ..] = reader.fill_buf()? {
            hasher.write(chunk);
            let length = chunk.len();
            reader.consume(length);
        }
        Ok(format!("{:016x}", hasher.finish()))
    };
    let found = std::fs::metadata(path).ok().filter(|found| !found.is_dir());
    let once = || {
        Err(std::io::Error::other(
            "a long job must be able to read its input again; save it in a file",
        ))
    };
    if path == "-" || found.as_ref().is_some_and(|found| !found.is_file()) {
        Some(once())
    } else {
        found.map(hash)
    }
}

/// The job and its settings, as a checkpoint holds them. Flags at their defaults are left out, so that a new flag changes
/// no job. Positional arguments are under the empty name.
pub fn describe(mut matches: &ArgMatches) -> Result<(Value, Value), Failure> {
    let (mut definition, mut command) = (Cli::command(), Vec::new());
    while let Some(((name, inner), found)) = matches
        .subcommand()
        .and_then(|sub| Some(sub).zip(definition.find_subcommand(sub.0).cloned()))
    {
        (matches, definition) = (inner, found);
        command.push(name.to_owned());
    }
    let [mut flags, mut settings, mut files] = [(); 3].map(|()| Record::new());
    for argument in definition.get_arguments() {
        let (id, flag) = (
            argument.get_id().as_str(),
            argument.get_long().unwrap_or(""),
        );
        let given = matches
            .get_raw(id)
            .into_iter()
            .flatten()
            .filter(|_| argument.get_action().takes_values());
        let values = Vec::from_iter(given.map(|value| value.to_string_lossy().into_owned()));
        let is_default = !values.is_empty()
            && values.iter().map(String::as_str).eq(argument
                .get_default_values()
                .iter()
                .filter_map(|v| v.to_str()));
        if matches.value_source(id) != Some(ValueSource::CommandLine)
            || is_default
            || INCIDENTAL.contains(&flag)
        {
            continue;
        }
        for path in values.iter().filter(|_| READING.contains(&flag)) {
            let hash = fingerprint(path)
                .transpose()
                .map_err(|error| Failure::of(path.as_ref(), error))?;
            files.extend(hash.map(|hash| (path.clone(), hash.into())));
        }
        if is_setting(&command, flag) {
            &mut settings
        } else {
            &mut flags
        }
        .insert(flag.to_owned(), values.into());
    }
    Ok((
        json!({"command": command, "flags": flags, "files": files, "tokeru": env!("CARGO_PKG_VERSION")}),
        settings.into(),
    ))
}

fn words(list: &Value) -> impl Iterator<Item = String> {
    list.as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
        .map(str::to_owned)
}

/// The command line of a stored job, with `more` flags. A stored flag never names a file to write.
pub fn arguments(job: &Value, settings: &Value, more: &[String]) -> Vec<String> {
    let stored = [&job["flags"], settings]
        .into_iter()
        .filter_map(Value::as_object)
        .flatten();
    let flags = stored
        .filter(|(flag, _)| {
            !flag.is_empty() && !flag.contains('=') && !INCIDENTAL.contains(&flag.as_str())
        })
        .flat_map(|(flag, values)| {
            let all = Vec::from_iter(words(values).map(|value| format!("--{flag}={value}")));
            if all.is_empty() {
                vec![format!("--{flag}")]
            } else {
                all
            }
        });
    let start = std::iter::once("tokeru".to_owned())
        .chain(words(&job["command"]).filter(|word| !word.starts_with('-')));
    start
        .chain(flags)
        .chain(more.iter().cloned())
        .chain(["--".to_owned()])
        .chain(words(&job["flags"][""]))
        .collect()
}

/// The first way in which two sets of flags differ.
pub fn differing_flag(stored: &Value, own: &Value) -> Option<String> {
    let names = [stored, own]
        .into_iter()
        .filter_map(Value::as_object)
        .flat_map(|flags| flags.keys());
    let flag = names.into_iter().find(|&flag| stored[flag] != own[flag])?;
    let shown = |flags: &Value| match (&flags[flag], flag.as_str()) {
        (values, "") => Vec::from_iter(words(values)).join(" "),
        (Value::Null, _) => format!("no --{flag}"),
        (values, _) => format!("--{flag} {}", Vec::from_iter(words(values)).join(",")),
    };
    Some(format!(
        "it has {}, not {}",
        shown(stored).trim_end(),
        shown(own).trim_end()
    ))
}

/// The first way in which a stored job is not this one, apart from its shard.
pub fn difference(stored: &Value, own: &Value) -> Option<String> {
    if stored["command"] != own["command"] {
        return Some(format!(
            "it is of `tokeru {}`",
            Vec::from_iter(words(&stored["command"])).join(" ")
        ));
    }
    differing_flag(&stored["flags"], &own["flags"]).or_else(|| {
        let mut paths = [stored, own]
            .into_iter()
            .filter_map(|job| job["files"].as_object())
            .flat_map(|files| files.keys());
        paths
            .find(|&path| stored["files"][path] != own["files"][path])
            .map(|path| format!("{path} has changed, or is not here"))
    })
}
