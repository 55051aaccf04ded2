//! Hands out a phase's tasks as threads and ranks come free, records the results, and delivers them in order.

use super::cluster::{Cluster, Patience};
use super::crew::{self, Crew, Finished};
use super::{Checkpoint, Shard, Stop, Work};
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;

/// How far the work may run ahead of the oldest unfinished unit, at least and for each place at work. It bounds memory.
const LEAST_WINDOW: usize = 4096;
const WINDOW_A_PLACE: usize = 64;

/// Where results come from.
pub enum Source {
    /// They are worked out, for the units of a shard, unless the checkpoint has them.
    Work(Shard, Option<Box<Checkpoint>>),
    /// They are read from the checkpoints of all shards, in the order of the shards.
    Merge(Vec<Checkpoint>),
}

/// A unit's result.
#[derive(Debug)]
pub enum Delivery {
    /// It has just been worked out.
    Fresh(Value),
    /// It is from a checkpoint.
    Stored(Value),
    /// It belongs to another shard.
    Elsewhere,
    /// The shard with this number has not finished it.
    Missing(u64),
}

/// Runs the phases of a job.
pub struct Driver<'a> {
    source: Source,
    crew: &'a Crew,
    cluster: Option<&'a mut Cluster>,
    /// The rank of each place that can take a task. Each rank has one to spare, so that none waits for its next.
    free: VecDeque<usize>,
    places: usize,
    /// Whether a merge works out what its shards lack.
    pub fills_gaps: bool,
}

/// Runs `lead` with a driver. On any rank but the first it does the first rank's tasks instead, and gives `None`.
/// `abandon` must make work that is under way end with [`Stop::Cancelled`].
pub fn drive<T>(
    source: Source,
    threads: usize,
    cluster: Option<&mut Cluster>,
    (work, abandon): (Work, &dyn Fn()),
    lead: impl FnOnce(&mut Driver) -> T,
) -> Option<T> {
    crew::with_crew(threads, work, abandon, |crew| match cluster {
        Some(cluster) if !cluster.leads() => {
            crew::serve(cluster, crew, threads);
            None
        }
        cluster => Some(lead(&mut Driver {
            source,
            crew,
            cluster,
            free: vec![0; threads + 1].into(),
            places: threads + 1,
            fills_gaps: false,
        })),
    })
}

impl Driver<'_> {
    /// The shard that is being run. A merge is the whole.
    pub fn shard(&self) -> Shard {
        if let Source::Work(shard, _) = self.source {
            shard
        } else {
            Shard::WHOLE
        }
    }

    fn checkpoint(&mut self) -> Option<&mut Checkpoint> {
        if let Source::Work(_, checkpoint) = &mut self.source {
            checkpoint.as_deref_mut()
        } else {
            None
        }
    }

    /// What is known of a unit without working: its delivery, or else an earlier result or null.
    fn recall(
        &mut self,
        phase: u64,
        index: u64,
        is_final: impl FnOnce(&Value) -> bool,
    ) -> Result<Result<Delivery, Value>, String> {
        let (stored, missing) = match &mut self.source {
            Source::Work(shard, _) if shard.owner(index) != shard.number => {
                return Ok(Ok(Delivery::Elsewhere));
            }
            Source::Work(_, checkpoint) => (
                checkpoint
                    .as_mut()
                    .map_or(Ok(None), |own| own.take(phase, index))?,
                None,
            ),
            Source::Merge(all) => {
                let owner = Shard {
                    number: 1,
                    of: all.len() as u64,
                }
                .owner(index);
                (
                    all[owner as usize - 1].take(phase, index)?,
                    Some(Delivery::Missing(owner)).filter(|_| !self.fills_gaps),
                )
            }
        };
        Ok(match stored {
            Some(result) if is_final(&result) => Ok(Delivery::Stored(result)),
            earlier => missing.ok_or(earlier.unwrap_or_default()),
        })
    }

    /// The next unit to finish, unless none does soon.
    fn wait(&mut self, patience: &Patience) -> Option<Finished> {
        let (rank, mut message) = match self.cluster.as_mut().map(|cluster| cluster.receive()) {
            Some(Some(message)) => message,
            alone => {
                let finished = self.crew.wait(if alone.is_none() {
                    Duration::from_millis(200)
                } else {
                    patience.pause()
                })?;
                self.free.push_front(0);
                return Some(finished);
            }
        };
        let places = message["threads"]
            .as_u64()
            .map(|threads| threads as usize + 1);
        self.free
            .extend(std::iter::repeat_n(rank, places.unwrap_or(1)));
        self.places += places.unwrap_or(0);
        let stop = message["failed"]
            .as_str()
            .map_or(Stop::Cancelled, |reason| Stop::Failed(reason.to_owned()));
        Some((
            message["index"].as_u64()?,
            message.get_mut("result").map(Value::take).ok_or(stop),
        ))
    }

    /// Runs a phase. Each task comes with a context, which `sink` gets back with the result. `is_final` says whether a stored
    /// result will do for a task. After a break or an error, no other phase may follow.
    pub fn run<C>(
        &mut self,
        phase: u64,
        tasks: impl Iterator<Item = (C, Value)>,
        is_final: impl Fn(&Value, &Value) -> bool,
        mut sink: impl FnMut(C, Delivery) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let (mut tasks, mut window, mut first) =
            (tasks.fuse(), VecDeque::<(C, Option<Delivery>)>::new(), 0);
        let (mut patience, mut is_exhausted) = (Patience::new(), false);
        let ended = loop {
            if let Some((context, Some(delivery))) = window.pop_front_if(|unit| unit.1.is_some()) {
                first += 1;
                if sink(context, delivery).is_break() {
                    break Ok(());
                }
            } else if !is_exhausted
                && !self.free.is_empty()
                && window.len() < LEAST_WINDOW.max(WINDOW_A_PLACE * self.places)
            {
                let index = first + window.len() as u64;
                let Some((context, task)) = tasks.next() else {
                    is_exhausted = true;
                    continue;
                };
                let known = self
                    .recall(phase, index, |stored| is_final(&task, stored))
                    .map_err(Stop::Failed)?;
                let delivery =
                    known.map_err(|earlier| match (self.free.pop_front(), &mut self.cluster) {
                        (Some(rank @ 1..), Some(cluster)) => cluster.send(
                            rank,
                            &json!({"index": index, "task": task, "earlier": earlier}),
                        ),
                        _ => self.crew.give((index, task, earlier)),
                    });
                window.push_back((context, delivery.ok()));
            } else if window.is_empty() {
                break Ok(());
            } else {
                match self.wait(&patience) {
                    Some((index, Ok(result))) => {
                        if let Some(Err(error)) = self
                            .checkpoint()
                            .map(|own| own.record(phase, index, &result))
                        {
                            break Err(Stop::Failed(error));
                        }
                        (window[(index - first) as usize].1, patience) =
                            (Some(Delivery::Fresh(result)), Patience::new());
                    }
                    Some((_, Err(stop))) => break Err(stop),
                    None => {}
                }
                self.checkpoint()
                    .map_or(Ok(()), |own| own.sync(false))
                    .map_err(Stop::Failed)?;
            }
        };
        let synced = self.checkpoint().map_or(Ok(()), |own| own.sync(true));
        ended.and(synced.map_err(Stop::Failed))
    }
}
