//! `tokeru merge`: the shards' command once more, with their checkpoints in place of the work.

use super::identity::{self, Identity};
use super::{Flags, Job};
use crate::console::Console;
use crate::failure::{Failure, shown};
use clap::{ArgMatches, Args, Command};
use std::collections::BTreeMap;
use std::path::PathBuf;
use tokeru_core::{Message, message};
use tokeru_jobs::long::{Checkpoint, Shard, Source};

/// The most missing shards that are named.
const MOST_NAMED: usize = 20;

#[derive(Args)]
pub struct Arguments {
    /// The checkpoints, one for each shard
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the job's records as JSON
    #[arg(long)]
    json: bool,
    /// Flags for the job's other outputs, such as -- --csv rates.csv
    #[arg(last = true, value_name = "FLAG")]
    more: Vec<String>,
}

/// One shard's file.
struct Part {
    checkpoint: Checkpoint,
    identity: Identity,
}

impl Part {
    fn name(&self) -> Message {
        shown(self.checkpoint.path())
    }

    /// Why it cannot be merged with another.
    fn difference(&self, model: &Part) -> Option<Message> {
        let shard = self.identity.shard();
        let of = model.identity.shard().of;
        let other_split = || message!("other-split", shard = shard.to_string(), of);
        self.identity
            .difference(&model.identity)
            .or_else(|| identity::differing_flag(&self.identity.settings, &model.identity.settings))
            .or_else(|| (shard.of != of).then(other_split))
    }
}

/// The foreign, doubled and missing shards. The job is the one that most files have.
fn faults(parts: &[Part]) -> Vec<Message> {
    let agreeing = |model: &&Part| {
        parts
            .iter()
            .filter(|part| part.difference(model).is_none())
            .count()
    };
    let Some(model) = parts.iter().take(5).rev().max_by_key(agreeing) else {
        return Vec::new();
    };
    let mut faults = Vec::new();
    let mut found = BTreeMap::new();
    for part in parts {
        let path = part.name();
        let shard = part.identity.shard();
        if let Some(why) = part.difference(model) {
            faults.push(message!("foreign-shard", path, model = model.name(), why));
        } else if let Some(twin) = found.insert(shard.number, part) {
            let shard = shard.to_string();
            faults.push(message!("doubled-shard", shard, twin = twin.name(), path));
        }
    }
    let of = model.identity.shard().of;
    for number in (1..=of)
        .filter(|number| !found.contains_key(number))
        .take(MOST_NAMED)
    {
        faults.push(message!(
            "missing-shard",
            shard = Shard { number, of }.to_string()
        ));
    }
    let missing = of - found.len() as u64;
    if missing > MOST_NAMED as u64 {
        faults.push(message!("missing-shards", missing));
    }
    faults
}

/// A job may have more shards than a process may have open files by default.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use nix::sys::resource::{Resource, getrlimit, setrlimit};
        if let Ok((_, most)) = getrlimit(Resource::RLIMIT_NOFILE) {
            // If this fails, opening one file too many says so.
            let _ = setrlimit(Resource::RLIMIT_NOFILE, most, most);
        }
    }
}

/// The command line of the shards, and a job that reads their results.
pub struct Merged {
    pub matches: ArgMatches,
    pub job: Job,
}

/// Parses a stored job's command line, and makes sure that it is still the same job.
fn parse(part: &Part, more: &[String], definition: fn() -> Command) -> Result<ArgMatches, Failure> {
    let path = part.checkpoint.path();
    let stored = &part.identity;
    let matches = definition()
        .try_get_matches_from(stored.arguments(more))
        .map_err(|error| {
            let text = error.to_string();
            Failure::of(
                path,
                text.lines()
                    .next()
                    .unwrap_or("")
                    .trim_start_matches("error: "),
            )
        })?;
    let own = Identity::of(&definition(), &matches, Shard::WHOLE)?;
    let why = match stored.difference(&own) {
        Some(why) => why,
        None if Flags::of(&matches).is_none() => message!("command-has-no-shards"),
        None => return Ok(matches),
    };
    Err(Failure::of(path, message!("cannot-merge", why)))
}

pub fn open(
    arguments: &Arguments,
    definition: fn() -> Command,
    console: &mut Console,
) -> Result<Merged, Failure> {
    allow_many_files();
    let mut parts = Vec::new();
    for path in &arguments.files {
        let checkpoint = Checkpoint::open(path, false)?;
        let identity = Identity::stored_in(&checkpoint)?;
        parts.push(Part {
            checkpoint,
            identity,
        });
    }
    let mut faults = faults(&parts);
    if let Some(last) = faults.pop() {
        for fault in faults {
            console.say_error(fault);
        }
        return Err(last.into());
    }
    parts.sort_by_key(|part| part.identity.shard().number);
    for part in &parts {
        super::warn(&part.checkpoint, &part.identity, console);
    }
    let mut more = arguments.more.clone();
    if arguments.json {
        more.push("--json".to_owned());
    }
    let matches = parse(&parts[0], &more, definition)?;
    let job = Job {
        source: Source::Merge(parts.into_iter().map(|part| part.checkpoint).collect()),
        identity: None,
        cluster: None,
        is_long: true,
    };
    Ok(Merged { matches, job })
}
