//! `--checkpoint`, `--shard` and `--mpi`, for every command whose work falls into units.
//!
//! Commands give typed tasks and results. They are JSON only between here and the driver.

mod identity;
pub mod merge;
mod progress;
pub mod puzzles;
mod units;

pub use progress::Progress;

use crate::console::Console;
use crate::failure::{Failure, shown};
use crate::values::parsed;
use clap::{ArgMatches, Args, Command};
use identity::Identity;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::path::PathBuf;
use tokeru_core::{Cancel, Message, Status, message};
use tokeru_jobs::long::{self, Checkpoint, Cluster, Delivery, Driver, Shard, Source, Stop};

/// What a sink returns to go on.
pub const GO_ON: Result<ControlFlow<()>, Failure> = Ok(ControlFlow::Continue(()));

/// A command has these by flattening them in. [`Job::of`] reads them.
#[derive(Args, Default)]
#[command(next_help_heading = "Long jobs")]
pub struct Flags {
    /// Record finished units here; the same command then resumes. Without --seed, the seed is 0
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Do every Nth unit, from the Ith; `tokeru merge` joins the checkpoints
    #[arg(long, value_name = "I/N", value_parser = parsed::<Shard>)]
    shard: Option<Shard>,
    /// Share the units among the ranks that mpirun starts
    #[arg(long)]
    mpi: bool,
}

impl Flags {
    /// `None` for a command that has none.
    fn of(mut matches: &ArgMatches) -> Option<Self> {
        while let Some((_, inner)) = matches.subcommand() {
            matches = inner;
        }
        let mpi = *matches.try_get_one("mpi").ok()??;
        Some(Self {
            checkpoint: matches.get_one("checkpoint").cloned(),
            shard: matches.get_one("shard").copied(),
            mpi,
        })
    }
}

/// Stops a job for a reason.
pub fn failed(reason: impl Into<Message>) -> Stop {
    Stop::Failed(reason.into())
}

fn to_value(stored: &impl Serialize) -> Value {
    serde_json::to_value(stored).expect("tasks, results and identities have only texts as keys")
}

fn warn(checkpoint: &Checkpoint, stored: &Identity, console: &mut Console) {
    let path = shown(checkpoint.path());
    if checkpoint.damaged > 0 {
        console.warn_once(
            &path,
            &message!("damaged-lines", count = checkpoint.damaged),
        );
    }
    if !["", env!("CARGO_PKG_VERSION")].contains(&stored.version.as_str()) {
        console.warn_once(&path, &message!("other-version", version = &stored.version));
    }
}

/// Fails unless a checkpoint that has been begun is of this very job.
fn resume(
    checkpoint: &Checkpoint,
    own: &mut Identity,
    console: &mut Console,
) -> Result<(), Failure> {
    let path = checkpoint.path();
    let stored = Identity::stored_in(checkpoint)?;
    own.keep_to_flags_of(&stored);
    let mut difference = stored.difference(own);
    if difference.is_none() && stored.shard() != own.shard() {
        let found = stored.shard().to_string();
        difference = Some(message!(
            "other-shard",
            found,
            wanted = own.shard().to_string()
        ));
    }
    if let Some(why) = difference {
        return Err(Failure::of(path, message!("other-job", why)));
    }
    if checkpoint.results > 0 {
        console.say(message!(
            "resuming",
            path = shown(path),
            count = checkpoint.results
        ));
    }
    warn(checkpoint, &stored, console);
    Ok(())
}

/// How a command's units are run.
pub struct Job {
    source: Source,
    /// What is written to the checkpoint once the command has proved to be sound.
    identity: Option<Identity>,
    cluster: Option<Cluster>,
    /// Whether any of the flags is given, or this is a merge.
    pub is_long: bool,
}

impl Job {
    /// The job of a command line, which `definition` has parsed.
    pub fn of(
        matches: &ArgMatches,
        definition: fn() -> Command,
        console: &mut Console,
    ) -> Result<Self, Failure> {
        let flags = Flags::of(matches).unwrap_or_default();
        let shard = flags.shard.unwrap_or(Shard::WHOLE);
        let mut job = Self {
            source: Source::Work(shard, None),
            identity: None,
            cluster: flags.mpi.then(Cluster::join).transpose()?,
            is_long: flags.checkpoint.is_some() || flags.shard.is_some() || flags.mpi,
        };
        if let Some(path) = flags.checkpoint
            && job.cluster.as_ref().is_none_or(Cluster::leads)
        {
            let mut identity = Identity::of(&definition(), matches, shard)?;
            let checkpoint = Checkpoint::open(&path, true)?;
            if !checkpoint.job.is_null() {
                resume(&checkpoint, &mut identity, console)?;
            }
            job.source = Source::Work(shard, Some(Box::new(checkpoint)));
            job.identity = Some(identity);
        }
        Ok(job)
    }

    /// The seed for a user who may have given none. A long job's must be the same in every process,
    /// and any other is short enough to type again.
    pub fn seed(&self, given: Option<u64>) -> u64 {
        match given {
            Some(seed) => seed,
            None if self.is_long => 0,
            None => RandomState::new().hash_one(0) % 1_000_000_000,
        }
    }

    /// Runs `lead`, whose tasks `work` does. It also gets an earlier result that was not good
    /// enough. Any MPI rank but the first only works. `abandon` must end work under way.
    pub fn drive<T: DeserializeOwned, R: Serialize + DeserializeOwned>(
        mut self,
        threads: usize,
        abandon: &Cancel,
        console: &mut Console,
        work: impl Fn(T, Option<R>) -> Result<R, Stop> + Sync,
        lead: impl FnOnce(&mut Run, &mut Console) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if let Source::Work(_, Some(checkpoint)) = &mut self.source
            && let Some(identity) = &self.identity
        {
            checkpoint.begin(&to_value(identity), &to_value(&identity.settings))?;
        }
        let cancel = console.interruptible();
        let work = |task: Value, earlier: Value| {
            if cancel.is_cancelled() {
                return Err(Stop::Cancelled);
            }
            let task = T::deserialize(task).map_err(|_| failed(message!("ranks-differ")))?;
            let result = work(task, serde_json::from_value(earlier).unwrap_or(None));
            // What ends under Ctrl-C may have been cut short without knowing it.
            if cancel.is_cancelled() {
                return Err(Stop::Cancelled);
            }
            Ok(to_value(&result?))
        };
        let lead = |driver: &mut Driver| {
            lead(
                &mut Run {
                    driver,
                    progress: None,
                    is_cut_short: false,
                },
                console,
            )
        };
        let abandon = || abandon.cancel();
        long::drive(
            self.source,
            threads,
            self.cluster.as_mut(),
            (&work, &abandon),
            lead,
        )
        .unwrap_or(Ok(()))
    }
}

/// A job that is under way.
pub struct Run<'a, 'b> {
    pub driver: &'a mut Driver<'b>,
    progress: Option<Progress>,
    /// Whether a phase has ended early, after which no other starts.
    pub is_cut_short: bool,
}

impl Run<'_, '_> {
    /// Starts to show progress towards the units of all shards.
    pub fn expect(&mut self, noun: Message, total: Option<u64>) {
        let own = total.map(|total| total.div_ceil(self.driver.shard().of));
        self.progress = Some(Progress::start(noun, own));
    }

    /// Runs a phase; see [`Driver::run`]. `sink` gets `None` for another shard's unit. It gets only
    /// an unbroken run of units, since skipping the slow ones would bias a rate.
    pub fn phase<C, T: Serialize + DeserializeOwned, R: DeserializeOwned>(
        &mut self,
        phase: u64,
        tasks: impl Iterator<Item = (C, T)>,
        is_final: impl Fn(&T, &R) -> bool,
        console: &mut Console,
        mut sink: impl FnMut(&mut Console, C, Option<R>) -> Result<ControlFlow<()>, Failure>,
    ) -> Result<(), Failure> {
        if self.is_cut_short {
            return Ok(());
        }
        let cancel = console.interruptible();
        let tasks = tasks.map(|(context, task)| (context, to_value(&task)));
        // A stored result that cannot be read counts as unfinished.
        let is_final =
            |task: &Value, stored: &Value| match (T::deserialize(task), R::deserialize(stored)) {
                (Ok(task), Ok(stored)) => is_final(&task, &stored),
                _ => false,
            };
        let mut deliver = |context, delivery| {
            let is_fresh = matches!(delivery, Delivery::Fresh(_));
            let result = match delivery {
                Delivery::Fresh(result) | Delivery::Stored(result) => result,
                Delivery::Elsewhere => return sink(console, context, None),
                Delivery::Missing(shard) => {
                    console.say(message!("unfinished-shard", shard));
                    console.note(Status::Undecided);
                    return Ok(ControlFlow::Break(()));
                }
            };
            if let Some(progress) = &mut self.progress {
                progress.advance(is_fresh, console);
            }
            let result = R::deserialize(result).map_err(|_| message!("ranks-differ"))?;
            sink(console, context, Some(result))
        };
        let mut delivered = GO_ON;
        let ended = self
            .driver
            .run(phase, tasks, is_final, |context, delivery| {
                delivered = deliver(context, delivery);
                let goes_on = matches!(delivered, Ok(ControlFlow::Continue(())));
                self.is_cut_short = !goes_on || cancel.is_cancelled();
                if self.is_cut_short {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
        self.is_cut_short |= ended.is_err();
        match ended {
            Err(Stop::Failed(reason)) => return Err(reason.into()),
            Err(Stop::Cancelled) => cancel.cancel(),
            Ok(()) => {}
        }
        delivered.map(drop)
    }
}
