//! Hands out a phase's tasks as threads and ranks come free, records the results, and delivers them
//! in order.

use super::cluster::{Backoff, Cluster};
use super::protocol::{Finished, Reply, WorkItem};
use super::workers::{self, Workers};
use super::{Checkpoint, Shard, Stop, Work};
use serde_json::Value;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;
use tokeru_core::Message;

/// How far the work may run ahead of the oldest unfinished unit, at least and for each slot. It
/// bounds memory.
const LEAST_WINDOW: usize = 4096;
const WINDOW_A_SLOT: usize = 64;
/// How long to wait for a thread when there are no other ranks to listen to.
const LONE_WAIT: Duration = Duration::from_millis(200);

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

/// What is known of a unit before any work.
enum Recalled {
    Known(Delivery),
    /// It must be worked out. This is an earlier result that was not good enough, or null.
    Wanted(Value),
}

/// Runs the phases of a job.
pub struct Driver<'a> {
    source: Source,
    workers: &'a Workers,
    cluster: Option<&'a mut Cluster>,
    /// The rank of each slot that can take a task.
    free: VecDeque<usize>,
    slots: usize,
    /// Whether a merge works out what its shards lack.
    pub fills_gaps: bool,
}

/// Runs `lead` with a driver. On any rank but the first it does the first rank's tasks instead, and
/// gives `None`. `abandon` must make work that is under way end with [`Stop::Cancelled`].
pub fn drive<T>(
    source: Source,
    threads: usize,
    cluster: Option<&mut Cluster>,
    (work, abandon): (Work, &dyn Fn()),
    lead: impl FnOnce(&mut Driver) -> T,
) -> Option<T> {
    workers::with_workers(threads, work, abandon, |workers| match cluster {
        Some(cluster) if !cluster.leads() => {
            workers::serve(cluster, workers, threads);
            None
        }
        cluster => {
            let mut driver = Driver {
                source,
                workers,
                cluster,
                free: VecDeque::new(),
                slots: 0,
                fills_gaps: false,
            };
            driver.add_slots(0, threads);
            Some(lead(&mut driver))
        }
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

    /// A rank has a slot for each thread and one to spare, so that none waits for its next task.
    fn add_slots(&mut self, rank: usize, threads: usize) {
        self.free.extend(std::iter::repeat_n(rank, threads + 1));
        self.slots += threads + 1;
    }

    /// Whether another unit may start while so many wait to be delivered.
    fn has_room(&self, waiting: usize) -> bool {
        !self.free.is_empty() && waiting < LEAST_WINDOW.max(WINDOW_A_SLOT * self.slots)
    }

    fn recall(
        &mut self,
        phase: u64,
        index: u64,
        is_final: impl FnOnce(&Value) -> bool,
    ) -> Result<Recalled, Message> {
        let mut missing = None;
        let stored = match &mut self.source {
            Source::Work(shard, _) if shard.owner(index) != shard.number => {
                return Ok(Recalled::Known(Delivery::Elsewhere));
            }
            Source::Work(_, None) => None,
            Source::Work(_, Some(checkpoint)) => checkpoint.take(phase, index)?,
            Source::Merge(checkpoints) => {
                let of = checkpoints.len() as u64;
                let owner = Shard { number: 1, of }.owner(index);
                if !self.fills_gaps {
                    missing = Some(Delivery::Missing(owner));
                }
                checkpoints[owner as usize - 1].take(phase, index)?
            }
        };
        Ok(match (stored, missing) {
            (Some(result), _) if is_final(&result) => Recalled::Known(Delivery::Stored(result)),
            (_, Some(missing)) => Recalled::Known(missing),
            (earlier, None) => Recalled::Wanted(earlier.unwrap_or_default()),
        })
    }

    /// Gives a unit to the first free slot.
    fn dispatch(&mut self, item: WorkItem) {
        match (self.free.pop_front(), &mut self.cluster) {
            (Some(rank @ 1..), Some(cluster)) => cluster.send(rank, &item),
            _ => self.workers.submit(item),
        }
    }

    /// The next unit to finish, unless none does soon.
    fn wait(&mut self, backoff: &Backoff) -> Option<Finished> {
        let Some(cluster) = &mut self.cluster else {
            return self.wait_for_thread(LONE_WAIT);
        };
        let Some((rank, reply)) = cluster.receive() else {
            return self.wait_for_thread(backoff.pause());
        };
        let finished = match reply {
            Ok(Reply::Ready { threads }) => {
                self.add_slots(rank, threads);
                return None;
            }
            Ok(Reply::Done { index, result }) => Ok((index, result)),
            Ok(Reply::Failed(reason)) => Err(Stop::Failed(reason.into())),
            Ok(Reply::Cancelled) => Err(Stop::Cancelled),
            Err(reason) => Err(Stop::Failed(reason)),
        };
        self.free.push_back(rank);
        Some(finished)
    }

    fn wait_for_thread(&mut self, time: Duration) -> Option<Finished> {
        let finished = self.workers.wait(time)?;
        self.free.push_front(0);
        Some(finished)
    }

    fn record(&mut self, phase: u64, index: u64, result: &Value) -> Result<(), Stop> {
        match self.checkpoint() {
            Some(checkpoint) => checkpoint
                .record(phase, index, result)
                .map_err(Stop::Failed),
            None => Ok(()),
        }
    }

    fn sync(&mut self, is_last: bool) -> Result<(), Stop> {
        match self.checkpoint() {
            Some(checkpoint) => checkpoint.sync(is_last).map_err(Stop::Failed),
            None => Ok(()),
        }
    }

    /// Runs a phase. Each task comes with a context, which `sink` gets back with the result.
    /// `is_final` says whether a stored result will do for a task. After a break or an error, no
    /// other phase may follow.
    pub fn run<C>(
        &mut self,
        phase: u64,
        tasks: impl Iterator<Item = (C, Value)>,
        is_final: impl Fn(&Value, &Value) -> bool,
        sink: impl FnMut(C, Delivery) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let ended = self.deliver(phase, tasks, is_final, sink);
        let synced = self.sync(true);
        ended.and(synced)
    }

    /// Delivers what is ready, or else starts a unit, or else waits for one.
    fn deliver<C>(
        &mut self,
        phase: u64,
        mut tasks: impl Iterator<Item = (C, Value)>,
        is_final: impl Fn(&Value, &Value) -> bool,
        mut sink: impl FnMut(C, Delivery) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        // The units that have started and are not yet delivered, from the index `first` on.
        let mut window = VecDeque::<(C, Option<Delivery>)>::new();
        let mut first = 0;
        let mut is_exhausted = false;
        let mut backoff = Backoff::new();
        loop {
            let ready = window.pop_front_if(|(_, delivery)| delivery.is_some());
            if let Some((context, Some(delivery))) = ready {
                first += 1;
                if sink(context, delivery).is_break() {
                    return Ok(());
                }
            } else if !is_exhausted && self.has_room(window.len()) {
                let Some((context, task)) = tasks.next() else {
                    is_exhausted = true;
                    continue;
                };
                let index = first + window.len() as u64;
                let recalled = self.recall(phase, index, |stored| is_final(&task, stored));
                match recalled.map_err(Stop::Failed)? {
                    Recalled::Known(delivery) => window.push_back((context, Some(delivery))),
                    Recalled::Wanted(earlier) => {
                        self.dispatch(WorkItem {
                            index,
                            task,
                            earlier,
                        });
                        window.push_back((context, None));
                    }
                }
            } else if window.is_empty() {
                return Ok(());
            } else {
                if let Some(finished) = self.wait(&backoff) {
                    let (index, result) = finished?;
                    self.record(phase, index, &result)?;
                    window[(index - first) as usize].1 = Some(Delivery::Fresh(result));
                    backoff = Backoff::new();
                }
                self.sync(false)?;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The deliveries of the tasks 0 to 9, and how the phase ended.
    fn run_ten(source: Source, work: Work) -> (Vec<Delivery>, Result<(), Stop>) {
        let mut deliveries = Vec::new();
        let sink = |(), delivery| {
            deliveries.push(delivery);
            ControlFlow::Continue(())
        };
        let tasks = (0..10).map(|number| ((), Value::from(number)));
        let lead = |driver: &mut Driver| driver.run(0, tasks, |_, _| true, sink);
        let ended = drive(source, 3, None, (work, &|| ()), lead);
        (deliveries, ended.unwrap())
    }

    #[test]
    fn a_second_run_takes_its_results_from_the_checkpoint() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for is_resumed in [false, true] {
            let mut checkpoint = Checkpoint::open(file.path(), true).unwrap();
            let job = Value::Object(Default::default());
            checkpoint.begin(&job, &Value::Null).unwrap();
            let source = Source::Work(Shard::WHOLE, Some(Box::new(checkpoint)));
            let (deliveries, ended) = run_ten(source, &|task, _| Ok(task));
            assert_eq!(ended, Ok(()));
            assert_eq!(deliveries.len(), 10);
            for (number, delivery) in deliveries.into_iter().enumerate() {
                match delivery {
                    Delivery::Fresh(result) if !is_resumed => assert_eq!(result, number),
                    Delivery::Stored(result) if is_resumed => assert_eq!(result, number),
                    other => panic!("{other:?}"),
                }
            }
        }
    }

    #[test]
    fn a_unit_that_panics_fails_the_job() {
        let work = |task: Value, _| {
            assert_ne!(task, 4);
            Ok(task)
        };
        let (_, ended) = run_ten(Source::Work(Shard::WHOLE, None), &work);
        let Err(Stop::Failed(reason)) = ended else {
            panic!("{ended:?}");
        };
        assert_eq!(reason.to_string(), "unit 4 hit a bug in Tokeru");
    }
}
