//! `--checkpoint`, `--shard` and `--mpi`, for every command whose work falls into units.

mod identity;
pub mod merge;
mod progress;
pub mod puzzles;

use crate::console::{Console, Failure};
use clap::{ArgMatches, Args};
use progress::Progress;
use serde_json::Value;
use std::ops::ControlFlow;
use std::path::PathBuf;
use tokeru_core::{Cancel, Status};
use tokeru_jobs::long::{self, Checkpoint, Cluster, Delivery, Driver, Shard, Source, Stop};

/// A command has these by flattening them in. [`Job::of`] reads them.
#[derive(Args)]
#[command(next_help_heading = "Long jobs")]
pub struct Flags {
    /// Record finished units here; the same command then resumes. Without --seed, the seed is 0
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Do every Nth unit, from the Ith; `tokeru merge` joins the checkpoints
    #[arg(long, value_name = "I/N")]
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

/// How a command's units are run.
pub struct Job {
    source: Source,
    /// The job and its settings, to be written once the command has proved to be sound.
    begin: Option<(Value, Value)>,
    cluster: Option<Cluster>,
    /// Whether any of the flags is given, or this is a merge.
    pub is_long: bool,
}

fn warn(checkpoint: &Checkpoint, console: &mut Console) {
    let path = checkpoint.path().display().to_string();
    if checkpoint.damaged > 0 {
        console.warn(
            &path,
            &format!(
                "{} of its lines are damaged, and their units count as unfinished",
                checkpoint.damaged
            ),
        );
    }
    if let Some(version) = checkpoint.job["tokeru"]
        .as_str()
        .filter(|&version| version != env!("CARGO_PKG_VERSION"))
    {
        console.warn(
            &path,
            &format!("it was begun by Tokeru {version}, whose engines may spend nodes differently"),
        );
    }
}

impl Job {
    pub fn of(matches: &ArgMatches, console: &mut Console) -> Result<Self, Failure> {
        let Flags {
            checkpoint,
            shard,
            mpi,
        } = Flags::of(matches).unwrap_or(Flags {
            checkpoint: None,
            shard: None,
            mpi: false,
        });
        let (is_long, shard) = (
            checkpoint.is_some() || shard.is_some() || mpi,
            shard.unwrap_or(Shard::WHOLE),
        );
        let cluster = mpi.then(Cluster::join).transpose().map_err(Failure::new)?;
        let Some(path) = checkpoint.filter(|_| cluster.as_ref().is_none_or(Cluster::leads)) else {
            return Ok(Self {
                source: Source::Work(shard, None),
                begin: None,
                cluster,
                is_long,
            });
        };
        let (mut job, settings) = identity::describe(matches)?;
        job["shard"] = shard.to_string().into();
        let checkpoint = Checkpoint::open(&path, true).map_err(Failure::new)?;
        let stored = &checkpoint.job;
        let other_shard = (stored["shard"] != job["shard"]).then(|| {
            format!(
                "it is shard {}, not {shard}",
                stored["shard"].as_str().unwrap_or("")
            )
        });
        if let Some(why) = identity::difference(stored, &job)
            .or(other_shard)
            .filter(|_| !stored.is_null())
        {
            return Err(Failure::of(
                &path,
                format!("this checkpoint is of another job, and is left as it is: {why}"),
            ));
        } else if checkpoint.results > 0 {
            console.say(&format!(
                "resuming from {}, which has {}",
                path.display(),
                tokeru_core::counted(checkpoint.results as usize, "result")
            ));
        }
        warn(&checkpoint, console);
        Ok(Self {
            source: Source::Work(shard, Some(Box::new(checkpoint))),
            begin: Some((job, settings)),
            cluster,
            is_long,
        })
    }

    /// The seed for a user who may have given none. A long job's must be the same in every process.
    pub fn seed(&self, given: Option<u64>) -> u64 {
        given.unwrap_or_else(|| {
            if self.is_long {
                0
            } else {
                crate::generate::fresh_seed()
            }
        })
    }

    /// Runs `lead`, whose tasks `work` does. Any MPI rank but the first only works. `abandon` must end work under way.
    pub fn drive(
        mut self,
        (threads, abandon): (usize, &Cancel),
        console: &mut Console,
        work: impl Fn(Value, Value) -> Result<Value, Stop> + Sync,
        lead: impl FnOnce(&mut Run, &mut Console) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if let (Source::Work(_, Some(checkpoint)), Some((job, settings))) =
            (&mut self.source, &self.begin)
        {
            checkpoint.begin(job, settings).map_err(Failure::new)?;
        }
        let cancel = console.interruptible();
        // What ends under Ctrl-C may have been cut short without knowing it.
        let work = |task, earlier| {
            let result = if cancel.is_cancelled() {
                Err(Stop::Cancelled)
            } else {
                work(task, earlier)
            };
            if cancel.is_cancelled() {
                Err(Stop::Cancelled)
            } else {
                result
            }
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
        long::drive(
            self.source,
            threads,
            self.cluster.as_mut(),
            (&work, &|| abandon.cancel()),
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
    pub fn expect(&mut self, noun: &'static str, total: Option<u64>, console: &mut Console) {
        self.progress = Some(Progress::start(
            noun,
            total.map(|total| total.div_ceil(self.driver.shard().of)),
            console,
        ));
    }

    /// Runs a phase; see [`Driver::run`]. `sink` gets `None` for another shard's unit. It gets only an unbroken run of
    /// units, since skipping the slow ones would bias a rate.
    pub fn phase<C>(
        &mut self,
        (phase, tasks): (u64, impl Iterator<Item = (C, Value)>),
        is_final: impl Fn(&Value, &Value) -> bool,
        console: &mut Console,
        mut sink: impl FnMut(&mut Console, C, Option<Value>) -> Result<ControlFlow<()>, Failure>,
    ) -> Result<(), Failure> {
        let (
            Self {
                driver,
                progress,
                is_cut_short,
            },
            mut sunk,
            cancel,
        ) = (self, Ok(()), console.interruptible());
        let tasks = tasks.take(if *is_cut_short { 0 } else { usize::MAX });
        let ended = driver.run(phase, tasks, is_final, |context, delivery| {
            let (is_fresh, result) = match delivery {
                Delivery::Fresh(result) => (true, Some(result)),
                Delivery::Stored(result) => (false, Some(result)),
                Delivery::Elsewhere => (false, None),
                Delivery::Missing(shard) => {
                    console
                        .say(&format!("shard {shard} is unfinished, so the result is partial; run its command again"));
                    console.note(Status::Undecided);
                    *is_cut_short = true;
                    return ControlFlow::Break(());
                }
            };
            progress.iter_mut().filter(|_| result.is_some()).for_each(|progress| progress.advance(is_fresh, console));
            let flow = sink(console, context, result);
            *is_cut_short = cancel.is_cancelled() || !matches!(flow, Ok(ControlFlow::Continue(())));
            sunk = flow.map(drop);
            if *is_cut_short { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        *is_cut_short |= ended.is_err();
        match ended {
            Err(Stop::Failed(reason)) => Err(Failure::new(reason)),
            Err(Stop::Cancelled) => {
                cancel.cancel();
                sunk
            }
            Ok(()) => sunk,
        }
    }
}

/// What a sink returns to go on.
pub const GO_ON: Result<ControlFlow<()>, Failure> = Ok(ControlFlow::Continue(()));
