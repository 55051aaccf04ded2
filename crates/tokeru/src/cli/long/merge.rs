//! `tokeru merge`: runs the shards' command once more, with their checkpoints in place of the work.

use super::{Job, identity};
use crate::args::Cli;
use crate::console::{Console, Failure};
use clap::{Args, CommandFactory, FromArgMatches};
use std::path::PathBuf;
use tokeru_jobs::long::{Checkpoint, Shard, Source};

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

fn shard(checkpoint: &Checkpoint) -> Shard {
    checkpoint.job["shard"]
        .as_str()
        .and_then(|text| text.parse().ok())
        .unwrap_or(Shard::WHOLE)
}

/// The foreign, doubled and missing shards. The job is the one that most files have.
fn faults(all: &[Checkpoint]) -> Vec<String> {
    let foreign = |own: &Checkpoint, model: &Checkpoint| {
        let of = (shard(own).of != shard(model).of)
            .then(|| format!("it is shard {}, not one of {}", shard(own), shard(model).of));
        identity::difference(&own.job, &model.job)
            .or_else(|| identity::differing_flag(&own.settings, &model.settings))
            .or(of)
    };
    let agreeing = |model: &&Checkpoint| {
        all.iter()
            .filter(|own| foreign(own, model).is_none())
            .count()
    };
    let Some(model) = all.iter().take(5).rev().max_by_key(agreeing) else {
        return Vec::new();
    };
    let (mut faults, mut found) = (Vec::new(), std::collections::BTreeMap::new());
    for own in all {
        let path = own.path().display();
        if let Some(why) = foreign(own, model) {
            faults.push(format!(
                "{path} is of another job than {}: {why}",
                model.path().display()
            ));
        } else if let Some(twin) = found.insert(shard(own).number, own) {
            faults.push(format!(
                "shard {} is doubled, in {} and {path}",
                shard(own),
                twin.path().display()
            ));
        }
    }
    let of = shard(model).of;
    let missing = (1..=of)
        .filter(|number| !found.contains_key(number))
        .take(20);
    faults.extend(missing.map(|number| format!("shard {} is missing", Shard { number, of })));
    faults.extend(
        (of - found.len() as u64 > 20)
            .then(|| format!("in all, {} shards are missing", of - found.len() as u64)),
    );
    faults
}

pub fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    // A job may have more shards than a process may have open files by default.
    #[cfg(unix)]
    if let Ok((_, most)) =
        nix::sys::resource::getrlimit(nix::sys::resource::Resource::RLIMIT_NOFILE)
    {
        let _ =
            nix::sys::resource::setrlimit(nix::sys::resource::Resource::RLIMIT_NOFILE, most, most);
    }
    let opened = arguments
        .files
        .iter()
        .map(|path| Checkpoint::open(path, false));
    let mut all = opened
        .collect::<Result<Vec<_>, _>>()
        .map_err(Failure::new)?;
    if let [first @ .., last] = faults(&all).as_slice() {
        first
            .iter()
            .for_each(|fault| console.say(&format!("error: {fault}")));
        return Err(Failure::new(last));
    }
    all.sort_by_key(|own| shard(own).number);
    all.iter().for_each(|own| super::warn(own, console));
    let (path, stored) = (all[0].path(), &all[0].job);
    let more = [
        arguments.more.as_slice(),
        &Vec::from_iter(arguments.json.then(|| "--json".to_owned())),
    ]
    .concat();
    let unusable = |error: clap::Error| {
        Failure::of(
            path,
            error
                .to_string()
                .lines()
                .next()
                .unwrap_or("")
                .replace("error: ", ""),
        )
    };
    let matches = Cli::command()
        .try_get_matches_from(identity::arguments(stored, &all[0].settings, &more))
        .map_err(unusable)?;
    let (own, _) = identity::describe(&matches)?;
    let is_long = super::Flags::of(&matches).is_some();
    if let Some(why) = identity::difference(stored, &own)
        .or((!is_long).then(|| "its command has no shards".to_owned()))
    {
        return Err(Failure::of(
            path,
            format!("the job cannot be merged here: {why}"),
        ));
    }
    let command = Cli::from_arg_matches(&matches).map_err(unusable)?.command;
    crate::run(
        command,
        Job {
            source: Source::Merge(all),
            begin: None,
            cluster: None,
            is_long: true,
        },
        console,
    )
}
