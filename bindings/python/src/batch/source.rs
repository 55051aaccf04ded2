//! The iterator that feeds a batch. It is only ever asked on the thread that takes the results.

use super::unit::Task;
use crate::errors::{Refusal, classes};
use crate::report::Report;
use crate::{puzzle, values};
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use tokeru_core::{InputError, Language, Message, Status};
use tokeru_service::input::{BadPuzzle, ReadOptions};
use tokeru_service::present::Names;

pub struct Source {
    pub items: Py<PyIterator>,
    /// Whether each item is a puzzle with its answer.
    pub has_answers: bool,
    pub reading: ReadOptions,
    pub language: Language,
}

impl Source {
    fn bad(&self, names: Names, report: tokeru_core::Report) -> Task {
        Task::Bad(Box::new(Report::new(names, report, self.language)))
    }

    /// The task of an error that `tokeru.read` has kept in a puzzle's place.
    fn kept(&self, error: &Bound<'_, PyAny>) -> Result<Task, Refusal> {
        let keys = values::record(&values::as_dict(error)?.expect("an error has `to_dict`"))?;
        let report = tokeru_core::Report::new(Status::Error, "error", Message::default());
        Ok(self.bad(Names::default(), report.with(keys)))
    }

    fn task(&self, item: Bound<'_, PyAny>) -> Result<Task, Refusal> {
        let mut answer = None;
        let mut given = item;
        if self.has_answers {
            answer = Some(values::text(&given.get_item(1)?)?);
            given = given.get_item(0)?;
        }
        if given.is_instance_of::<classes::InputError>() {
            return self.kept(&given);
        }
        let puzzle = puzzle::read_one(&given, &self.reading, self.language)?;
        Ok(Task::Good(puzzle, answer))
    }

    /// The next task, or `None` after the last.
    pub fn next(&self, py: Python<'_>) -> PyResult<Option<Task>> {
        let Some(item) = self.items.bind(py).clone().next() else {
            return Ok(None);
        };
        let bad: Box<BadPuzzle> = match self.task(item?) {
            Ok(task) => return Ok(Some(task)),
            Err(Refusal::Raised(error)) => return Err(error),
            Err(Refusal::Input(bad)) => bad,
            Err(Refusal::Type(problem)) => InputError::malformed(problem).into(),
        };
        let report = tokeru_core::Report::error(&bad.error);
        Ok(Some(self.bad(bad.names, report)))
    }
}
