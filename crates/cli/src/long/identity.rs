//! What makes two runs the same job: the command, the flags that can change a result, and the
//! contents of its files.

use crate::failure::Failure;
use crate::options;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use tokeru_core::{Message, message};
use tokeru_jobs::long::{Checkpoint, Shard};

/// The flags that only say how to run a job, or where and how its results are shown.
const INCIDENTAL: &[&str] = &[
    "checkpoint",
    "shard",
    "mpi",
    "json",
    "quiet",
    "lang",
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
/// The name under which positional arguments are kept.
const POSITIONAL: &str = "";
/// The flags, beside the puzzles' own, whose values may name a file that is read.
const READING: &[&str] = &[POSITIONAL, "exclude", "weights"];

/// The values of each flag that is given. Flags at their defaults are left out, so that a new flag
/// changes no job.
pub type FlagValues = BTreeMap<String, Vec<String>>;

/// A job as a checkpoint's header holds it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    command: Vec<String>,
    flags: FlagValues,
    /// The hash of each input file.
    files: BTreeMap<String, String>,
    /// The version that began the job. It is only a note: any later version resumes the job.
    #[serde(rename = "tokeru")]
    pub version: String,
    shard: String,
    /// The flags that may differ from one run to the next, which have a line of their own.
    #[serde(skip)]
    pub settings: FlagValues,
}

fn hash(path: &Path) -> io::Result<String> {
    let mut reader = BufReader::new(File::open(path)?);
    let mut hasher = twox_hash::XxHash3_64::new();
    while let chunk @ [_, ..] = reader.fill_buf()? {
        hasher.write(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// The hash of the file that a value names, if it names one.
fn fingerprint(path: &Path) -> Result<Option<String>, Failure> {
    let found = fs::metadata(path).ok().filter(|found| !found.is_dir());
    let is_pipe = found.as_ref().is_some_and(|found| !found.is_file());
    if is_pipe || path.as_os_str() == "-" {
        return Err(Failure::of(path, message!("input-read-once")));
    }
    found
        .map(|_| hash(path))
        .transpose()
        .map_err(|error| Failure::io(path, error))
}

/// The values that the command line gives an argument, unless they are its default.
fn given(argument: &Arg, matches: &ArgMatches) -> Option<Vec<String>> {
    let id = argument.get_id().as_str();
    if matches.value_source(id) != Some(ValueSource::CommandLine) {
        return None;
    }
    if !argument.get_action().takes_values() {
        return Some(Vec::new());
    }
    let values = Vec::from_iter(matches.get_raw(id)?);
    let defaults = argument
        .get_default_values()
        .iter()
        .map(|value| value.as_os_str());
    if values.iter().copied().eq(defaults) {
        return None;
    }
    Some(
        values
            .iter()
            .map(|value| value.to_string_lossy().into_owned())
            .collect(),
    )
}

impl Identity {
    /// The job of a command line, which `definition` has parsed.
    pub fn of(
        mut definition: &Command,
        mut matches: &ArgMatches,
        shard: Shard,
    ) -> Result<Self, Failure> {
        let mut identity = Self {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            shard: shard.to_string(),
            ..Self::default()
        };
        while let Some((name, inner)) = matches.subcommand()
            && let Some(subcommand) = definition.find_subcommand(name)
        {
            identity.command.push(name.to_owned());
            matches = inner;
            definition = subcommand;
        }
        for argument in definition.get_arguments() {
            if let Some(values) = given(argument, matches) {
                identity.add(argument, values)?;
            }
        }
        Ok(identity)
    }

    /// The job of a checkpoint that has been begun.
    pub fn stored_in(checkpoint: &Checkpoint) -> Result<Self, Failure> {
        let unreadable = |_| Failure::of(checkpoint.path(), message!("unreadable-job"));
        let settings: Option<FlagValues> =
            Deserialize::deserialize(&checkpoint.settings).map_err(unreadable)?;
        Ok(Self {
            settings: settings.unwrap_or_default(),
            ..Self::deserialize(&checkpoint.job).map_err(unreadable)?
        })
    }

    fn add(&mut self, argument: &Arg, values: Vec<String>) -> Result<(), Failure> {
        let flag = argument.get_long().unwrap_or(POSITIONAL);
        if INCIDENTAL.contains(&flag) {
            return Ok(());
        }
        if READING.contains(&flag) || options::names_a_file(argument) {
            for path in &values {
                if let Some(hash) = fingerprint(path.as_ref())? {
                    self.files.insert(path.clone(), hash);
                }
            }
        }
        if self.is_setting(flag) {
            self.settings.insert(flag.to_owned(), values);
        } else {
            self.flags.insert(flag.to_owned(), values);
        }
        Ok(())
    }

    fn is_setting(&self, flag: &str) -> bool {
        match flag {
            "deals" | "games" | "memory-limit" | "bot-timeout" | "certify" => true,
            "node-limit" | "time-limit" => {
                self.command == ["survey", "klondike"] || self.command == ["solve"]
            }
            _ => false,
        }
    }

    /// Version 0.1.0 made the limits of `solve` a part of the job, and its jobs keep to that.
    pub fn keep_to_flags_of(&mut self, stored: &Self) {
        for flag in stored.flags.keys() {
            self.flags.extend(self.settings.remove_entry(flag));
        }
    }

    pub fn shard(&self) -> Shard {
        self.shard.parse().unwrap_or(Shard::WHOLE)
    }

    /// The job's command line, with `more` flags. A stored flag never names a file to write.
    pub fn arguments(&self, more: &[String]) -> Vec<String> {
        let mut words = vec!["tokeru".to_owned()];
        words.extend(
            self.command
                .iter()
                .filter(|word| !word.starts_with('-'))
                .cloned(),
        );
        for (flag, values) in self.flags.iter().chain(&self.settings) {
            if flag == POSITIONAL || flag.contains('=') || INCIDENTAL.contains(&flag.as_str()) {
                continue;
            }
            if values.is_empty() {
                words.push(format!("--{flag}"));
            }
            words.extend(values.iter().map(|value| format!("--{flag}={value}")));
        }
        words.extend_from_slice(more);
        words.push("--".to_owned());
        if let Some(values) = self.flags.get(POSITIONAL) {
            words.extend_from_slice(values);
        }
        words
    }

    /// The first way in which this job is not the `wanted` one, apart from its shard and settings.
    pub fn difference(&self, wanted: &Self) -> Option<Message> {
        if self.command != wanted.command {
            return Some(message!("other-command", command = self.command.join(" ")));
        }
        if let Some(why) = differing_flag(&self.flags, &wanted.flags) {
            return Some(why);
        }
        let path = differing_key(&self.files, &wanted.files)?;
        Some(message!("file-changed", path))
    }
}

fn differing_key<'a, V: PartialEq>(
    one: &'a BTreeMap<String, V>,
    other: &'a BTreeMap<String, V>,
) -> Option<&'a String> {
    one.keys()
        .chain(other.keys())
        .find(|&key| one.get(key) != other.get(key))
}

/// The first way in which two sets of flags differ.
pub fn differing_flag(found: &FlagValues, wanted: &FlagValues) -> Option<Message> {
    let flag = differing_key(found, wanted)?;
    let shown = |flags: &FlagValues| match flags.get(flag) {
        Some(values) if flag == POSITIONAL => values.join(" ").into(),
        None if flag == POSITIONAL => message!("no-arguments"),
        Some(values) => format!("--{flag} {}", values.join(",")).trim_end().into(),
        None => message!("no-flag", flag),
    };
    Some(message!(
        "other-flag",
        found = shown(found),
        wanted = shown(wanted)
    ))
}
