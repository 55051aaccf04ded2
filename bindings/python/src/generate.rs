//! New puzzles, as they are made.

use crate::errors::classes::GenerateError;
use crate::errors::warn_of;
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::worker::Worker;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use tokeru_core::{Budget, Language, Message};
use tokeru_service::{AnyPuzzle, Shortfall, calls};

type Made = Result<AnyPuzzle, Shortfall>;

struct State {
    /// The order, until the first puzzle is asked for.
    waiting: Option<(tokeru_service::Batch, Budget)>,
    worker: Option<Worker<Made>>,
}

/// The puzzles that are ordered.
#[pyclass(module = "tokeru._native")]
pub struct Order {
    /// Python's classes must be `Sync`. Nothing ever waits for this lock.
    state: Mutex<State>,
    language: Language,
}

fn start(batch: tokeru_service::Batch, budget: Budget) -> PyResult<Worker<Made>> {
    Worker::start(budget, |budget, results| {
        _ = batch.for_each(&budget, |made| match results.send(made) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        });
    })
}

#[pymethods]
impl Order {
    #[new]
    fn new(py: Python<'_>, keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        let options = Options::new(keywords)?;
        let batch = options.or_raise(py.detach(|| calls::batch(&options.keys)))?;
        let state = State {
            waiting: Some((batch, options.budget()?)),
            worker: None,
        };
        Ok(Self {
            state: Mutex::new(state),
            language: options.language,
        })
    }

    /// The next puzzle, or None after the last.
    fn take(&mut self, py: Python<'_>) -> PyResult<Option<Puzzle>> {
        let state = self.state.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Some((batch, budget)) = state.waiting.take() {
            state.worker = Some(start(batch, budget)?);
        }
        let Some(worker) = &mut state.worker else {
            return Ok(None);
        };
        let made = worker.wait(py)?.transpose().map_err(|shortfall| {
            GenerateError::new_err(Message::from(shortfall).text(self.language))
        })?;
        if let Some(puzzle) = &made {
            warn_of(py, puzzle, self.language)?;
        }
        Ok(made.map(Puzzle))
    }

    /// Ends the work.
    fn close(&mut self) {
        let state = self.state.get_mut().unwrap_or_else(PoisonError::into_inner);
        state.waiting = None;
        state.worker = None;
    }
}
