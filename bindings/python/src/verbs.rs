//! The verbs, on one puzzle.

use crate::options::{Options, usual_budget};
use crate::puzzle::{self, Puzzle, SHORT};
use crate::report::Report;
use crate::{values, worker};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::json;
use tokeru_core::Budget;
use tokeru_service::calls;
use tokeru_service::present::{self, Names, Verb};

/// The most cells of a puzzle that may be tried on the caller's thread.
const SMALL: usize = 10_000;

/// Solves, counts, checks, hints, grades or assists.
#[pyfunction]
pub fn apply(
    name: &str,
    given: &Bound<'_, PyAny>,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<Report> {
    let py = given.py();
    let options = Options::new(keywords)?;
    let verb = options.or_raise(calls::verb(name, &options.keys))?;
    let budget = options.budget()?;
    let puzzle = puzzle::one(given, &options)?;
    let names = Names::of(&puzzle);
    let is_long = matches!(&verb, Verb::ScoreAnswer(answer) if answer.len() > SHORT);
    let is_large = is_long || puzzle.size().1 > SMALL;
    let work = move |budget: &Budget| present::apply(&puzzle, &verb, false, budget);
    let report = if is_large || !options.has_time(worker::PATIENCE) {
        worker::run(py, budget, work)?
    } else {
        worker::run_quickly(py, budget, work)?
    };
    Ok(Report::new(
        names,
        options.or_raise(report)?,
        options.language,
    ))
}

/// Answers any of the service's calls, in JSON. `given` holds its puzzle, if it takes one.
#[pyfunction]
pub fn call(
    name: String,
    given: Vec<Bound<'_, PyAny>>,
    keywords: &Bound<'_, PyDict>,
    searches: bool,
) -> PyResult<String> {
    let py = keywords.py();
    let options = Options::new(keywords)?;
    let puzzle = given.first().map(|given| puzzle::one(given, &options));
    let puzzle = puzzle.transpose()?;
    let is_large = puzzle.as_ref().is_some_and(|own| own.size().1 > SMALL);
    let work = move |budget: &Budget| {
        calls::call(
            &name,
            &options.keys,
            puzzle.as_ref(),
            options.language,
            budget,
        )
    };
    if searches || is_large {
        worker::run(py, usual_budget(), work)
    } else {
        Ok(py.detach(|| work(&usual_budget())))
    }
}

/// The legal moves, and whether the puzzle is finished.
#[pyfunction]
pub fn moves<'py>(
    given: &Bound<'py, PyAny>,
    keywords: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = given.py();
    let options = Options::of_reading("moves", keywords)?;
    let puzzle = puzzle::one(given, &options)?;
    let moves = options.or_raise(py.detach(|| puzzle.moves()))?;
    values::to_python(py, &json!(moves))
}

/// The puzzle after a move.
#[pyfunction]
pub fn play(
    given: &Bound<'_, PyAny>,
    step: &Bound<'_, PyAny>,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<Puzzle> {
    let options = Options::of_reading("play", keywords)?;
    let puzzle = puzzle::one(given, &options)?;
    let step = values::text(step).map_err(|why| why.in_language(options.language))?;
    let played = given.py().detach(|| puzzle.play(&step));
    options.or_raise(played).map(Puzzle)
}
