//! Puzzles, and reading them from what Python gives.

use crate::errors::{Refusal, input_error, warn_of};
use crate::options::Options;
use crate::{values, worker};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};
use serde_json::{Value, json};
use tokeru_core::{Budget, Language, Meter, malformed, message};
use tokeru_service::AnyPuzzle;
use tokeru_service::input::{Item, Puzzles, ReadOptions, read_text};

/// The most bytes that are read or judged with no look at the signals.
pub const SHORT: usize = 1 << 14;

/// The base of `tokeru.Puzzle`.
#[pyclass(frozen, subclass, module = "tokeru._native")]
pub struct Puzzle(pub AnyPuzzle);

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (puzzle, /, **options))]
    fn new(puzzle: &Bound<'_, PyAny>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        match options {
            Some(keywords) => one(puzzle, &Options::of_reading("Puzzle", keywords)?).map(Self),
            None => read_one(puzzle, &ReadOptions::default(), Language::default())
                .map(Self)
                .map_err(|why| why.in_language(Language::default())),
        }
    }

    /// The name of its kind, such as "sudoku".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind()
    }

    /// Its record, as the command line writes it.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        values::to_python(py, &json!(self.0))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

fn read_all(py: Python<'_>, bytes: Vec<u8>, reading: &ReadOptions) -> PyResult<Vec<Item>> {
    let reading = reading.clone();
    if bytes.len() <= SHORT {
        return Ok(Puzzles::new(bytes.as_slice(), reading).collect());
    }
    worker::run(py, Budget::unlimited(), move |budget| {
        let meter = Meter::start(budget);
        let puzzles = Puzzles::new(bytes.as_slice(), reading.with_budget(budget));
        puzzles.take_while(|_| meter.poll().is_ok()).collect()
    })
}

/// Whether a text needs neither decoding nor cutting into passages.
fn is_plain_line(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'.';
    text.len() <= SHORT && text.bytes().all(is_plain)
}

/// The puzzles of a text, of a file's bytes or of a record.
fn items(given: &Bound<'_, PyAny>, reading: &ReadOptions) -> Result<Vec<Item>, Refusal> {
    let py = given.py();
    if let Ok(text) = given.cast::<PyString>() {
        let text = text.to_string_lossy();
        let line = text.strip_suffix('\n').unwrap_or(&text);
        if is_plain_line(line) {
            return Ok(read_text(line, reading));
        }
        return Ok(read_all(py, text.into_owned().into_bytes(), reading)?);
    }
    if let Ok(bytes) = given.cast::<PyBytes>() {
        return Ok(read_all(py, bytes.as_bytes().to_vec(), reading)?);
    }
    let Some(dict) = values::as_dict(given)? else {
        return Err(Refusal::Type(if given.hasattr("__fspath__")? {
            message!("path-is-no-puzzle")
        } else {
            message!("not-a-puzzle", found = values::type_name(given)?)
        }));
    };
    let record = Value::Object(values::record(&dict)?);
    let line = serde_json::to_string(&record).expect("a record's keys are texts");
    let mut items = if line.len() <= SHORT {
        read_text(&line, reading)
    } else {
        read_all(py, line.into_bytes(), reading)?
    };
    // A place in a text that the caller never saw would only mislead.
    for bad in items.iter_mut().filter_map(|item| item.as_mut().err()) {
        bad.error = bad.error.clone().unplaced();
    }
    Ok(items)
}

/// The one puzzle that is given, in any form.
pub fn read_one(
    given: &Bound<'_, PyAny>,
    reading: &ReadOptions,
    language: Language,
) -> Result<AnyPuzzle, Refusal> {
    if let Ok(puzzle) = given.cast::<Puzzle>() {
        return Ok(puzzle.get().0.clone());
    }
    let mut items = items(given, reading)?;
    if let Some(index) = items.iter().position(Result::is_err) {
        return items.swap_remove(index).map_err(Refusal::Input);
    }
    let found = items.len();
    let (Some(Ok(only)), 1) = (items.pop(), found) else {
        return Err(malformed!("expected-one", found).into());
    };
    warn_of(given.py(), &only, language)?;
    Ok(only)
}

/// The puzzle of a call.
pub fn one(given: &Bound<'_, PyAny>, options: &Options) -> PyResult<AnyPuzzle> {
    let read = read_one(given, &options.reading()?, options.language);
    read.map_err(|why| why.in_language(options.language))
}

/// Every puzzle of a text. A bad one is an `InputError` in its place.
#[pyfunction]
pub fn read(given: &Bound<'_, PyAny>, keywords: &Bound<'_, PyDict>) -> PyResult<Vec<Py<PyAny>>> {
    let py = given.py();
    let options = Options::of_reading("read", keywords)?;
    let language = options.language;
    let items = items(given, &options.reading()?).map_err(|why| why.in_language(language))?;
    let convert = |item: Item| match item {
        Ok(puzzle) => {
            warn_of(py, &puzzle, language)?;
            Puzzle(puzzle).into_py_any(py)
        }
        Err(bad) => Ok(input_error(&bad.error, language).into_value(py).into_any()),
    };
    items.into_iter().map(convert).collect()
}
