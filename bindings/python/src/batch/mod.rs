//! A verb on many puzzles: lazily, in order, and on all threads.
//!
//! The caller reads puzzles ahead whenever it asks for results. It starts with a few, and reads
//! further ahead only while the threads would otherwise stand idle.

mod source;
mod unit;

use crate::options::Options;
use crate::report::Report;
use crate::worker::Worker;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator};
use source::Source;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;
use std::time::{Duration, Instant};
use tokeru_core::{Budget, SharedMemory};
use tokeru_service::calls;
use unit::{Job, Task};

/// The most puzzles that are read ahead for each thread.
const MOST_AHEAD: usize = 2048;
/// The time after which reading gives way to results, since a source may be slow.
const LONGEST_READING: Duration = Duration::from_millis(10);

/// A batch under way.
struct Run {
    source: Source,
    job: Job,
    threads: usize,
    worker: Worker<Vec<Report>>,
    /// `None` once the source has ended.
    units: Option<Sender<Vec<Task>>>,
    /// The units that no thread has finished.
    unfinished: Arc<AtomicUsize>,
    /// The puzzles that are read, and whose results the caller has not taken.
    ahead: usize,
    /// The most of those for now.
    allowance: usize,
    /// What the source raised. It comes after the results of the puzzles before it.
    raised: Option<PyErr>,
}

impl Run {
    fn start(source: Source, job: Job, budget: Budget) -> PyResult<Self> {
        let threads = budget.threads();
        let (sender, units) = mpsc::channel();
        let unfinished = Arc::new(AtomicUsize::new(0));
        let counter = unfinished.clone();
        let own_job = job.clone();
        let worker = Worker::start(budget, move |budget, results| {
            let memory = SharedMemory::new(budget);
            let work = |unit| {
                let reports = own_job.run(unit, &memory);
                counter.fetch_sub(1, Relaxed);
                reports
            };
            let deliver = |reports| match results.send(reports) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            };
            tokeru_jobs::in_order(threads, units.into_iter(), work, deliver);
        })?;
        Ok(Self {
            source,
            job,
            threads,
            worker,
            units: Some(sender),
            unfinished,
            ahead: 0,
            allowance: 2 * threads,
            raised: None,
        })
    }

    fn send(&mut self, unit: &mut Vec<Task>) {
        if let Some(units) = self.units.as_ref().filter(|_| !unit.is_empty()) {
            self.unfinished.fetch_add(1, Relaxed);
            // This fails only after a panic, which waiting for the results brings to light.
            _ = units.send(std::mem::take(unit));
        }
    }

    /// The most puzzles of a unit, so that each thread has one to work on and one that waits.
    fn share(&self) -> usize {
        self.allowance / (2 * self.threads)
    }

    fn has_room(&self) -> bool {
        self.ahead + self.share() <= self.allowance
    }

    /// Reads ahead as far as is allowed.
    fn feed(&mut self, py: Python<'_>) -> PyResult<()> {
        let start = Instant::now();
        let mut unit = Vec::new();
        while self.units.is_some() && self.ahead < self.allowance {
            let next = self.source.next(py).or_else(|error| {
                if !error.is_instance_of::<PyException>(py) {
                    return Err(error);
                }
                self.raised = Some(error);
                Ok(None)
            });
            let Some(task) = next? else {
                self.send(&mut unit);
                self.units = None;
                break;
            };
            let most = self.job.most_with(&task).min(self.share());
            if most == 1 {
                self.send(&mut unit);
            }
            unit.push(task);
            self.ahead += 1;
            if unit.len() >= most {
                self.send(&mut unit);
            }
            if start.elapsed() > LONGEST_READING {
                break;
            }
        }
        self.send(&mut unit);
        Ok(())
    }

    /// The next results, or `None` after the last.
    fn take(&mut self, py: Python<'_>) -> PyResult<Option<Vec<Report>>> {
        loop {
            if self.has_room() {
                self.feed(py)?;
            }
            let reports = match self.worker.ready() {
                Some(reports) => reports,
                None => match self.wait(py)? {
                    Poll::Ready(Some(reports)) => reports,
                    Poll::Ready(None) => return self.raised.take().map_or(Ok(None), Err),
                    Poll::Pending => continue,
                },
            };
            self.ahead -= reports.len();
            return Ok(Some(reports));
        }
    }

    /// Waits a moment for results. If that was short, or left a thread idle, more may be read.
    fn wait(&mut self, py: Python<'_>) -> PyResult<Poll<Option<Vec<Report>>>> {
        let start = Instant::now();
        let polled = self.worker.poll(py)?;
        let is_quick = start.elapsed() < LONGEST_READING / 10;
        let is_idle = self.unfinished.load(Relaxed) < self.threads;
        if !self.has_room() && (is_quick || is_idle) {
            self.allowance = (2 * self.allowance).min(MOST_AHEAD * self.threads);
        }
        Ok(polled)
    }
}

/// The results of a verb on the puzzles of an iterator.
#[pyclass(module = "tokeru._native")]
pub struct Batch {
    /// The batch, until the first result is asked for.
    waiting: Option<(Source, Job, Budget)>,
    /// Python's classes must be `Sync`. Nothing ever waits for this lock.
    run: Mutex<Option<Run>>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        name: &str,
        items: Py<PyIterator>,
        has_answers: bool,
        keywords: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        let options = Options::new(keywords)?;
        let job = Job {
            verb: options.or_raise(calls::verb(name, &options.keys))?,
            language: options.language,
        };
        let source = Source {
            items,
            has_answers,
            reading: options.reading()?,
            language: options.language,
        };
        Ok(Self {
            waiting: Some((source, job, options.budget()?)),
            run: Mutex::new(None),
        })
    }

    /// The next results, or None after the last.
    fn take(&mut self, py: Python<'_>) -> PyResult<Option<Vec<Report>>> {
        let run = self.run.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Some((source, job, budget)) = self.waiting.take() {
            *run = Some(Run::start(source, job, budget)?);
        }
        run.as_mut().map_or(Ok(None), |run| run.take(py))
    }

    /// Ends the work.
    fn close(&mut self) {
        self.waiting = None;
        self.run = Mutex::new(None);
    }
}
