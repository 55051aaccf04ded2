//! The service's errors and warnings as Python's.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use tokeru_core::{InputError, Language, Message};
use tokeru_service::AnyPuzzle;
use tokeru_service::input::BadPuzzle;

/// The classes that the package defines in Python.
pub mod classes {
    pyo3::import_exception!(tokeru._errors, InputError);
    pyo3::import_exception!(tokeru._errors, GenerateError);
}

/// Why something that Python gave cannot be used. A batch goes on after all but the last.
pub enum Refusal {
    /// It is a bad puzzle or a bad option.
    Input(Box<BadPuzzle>),
    /// It has the wrong type.
    Type(Message),
    /// Python raised this meanwhile.
    Raised(PyErr),
}

impl Refusal {
    pub fn in_language(self, language: Language) -> PyErr {
        match self {
            Refusal::Input(bad) => input_error(&bad.error, language),
            Refusal::Type(problem) => PyTypeError::new_err(problem.text(language)),
            Refusal::Raised(error) => error,
        }
    }
}

impl From<PyErr> for Refusal {
    fn from(error: PyErr) -> Self {
        Refusal::Raised(error)
    }
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Self {
        Refusal::Input(error.into())
    }
}

pub fn input_error(error: &InputError, language: Language) -> PyErr {
    let cause = serde_json::json!(error.cause());
    classes::InputError::new_err((
        error.text(language),
        cause.as_str().map(str::to_owned),
        error.place().map(|place| place.line),
        error.place().map(|place| place.column),
    ))
}

/// Passes on what the reader had to say of a puzzle, such as an unknown key.
pub fn warn_of(py: Python<'_>, puzzle: &AnyPuzzle, language: Language) -> PyResult<()> {
    for warning in puzzle.label().warning_messages() {
        let errors = py.import("tokeru._errors")?;
        errors.call_method1("warn", (warning.text(language),))?;
    }
    Ok(())
}
