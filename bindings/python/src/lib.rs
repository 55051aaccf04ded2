//! `tokeru._native`, on which the Python package stands. Its types are in `tokeru/_native.pyi`.

#![cfg(feature = "python")]

mod batch;
mod errors;
mod generate;
mod options;
mod puzzle;
mod report;
mod values;
mod verbs;
mod worker;

use pyo3::prelude::*;
use std::ffi::OsString;
use std::io::Write;

tokeru_core::catalogue!();

/// Runs a command line, and returns its exit status. `program` starts this program again.
#[pyfunction]
fn run(py: Python<'_>, program: Vec<OsString>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| {
        let status = tokeru_cli::run(program, arguments);
        // Rust does this by itself only after a `main` of its own.
        _ = std::io::stdout().flush();
        status
    })
}

/// The JSON Schema of the records, as text.
#[pyfunction]
fn schema() -> String {
    tokeru_service::schema()
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<generate::Order>()?;
    module.add_class::<puzzle::Puzzle>()?;
    module.add_class::<report::Report>()?;
    module.add_function(wrap_pyfunction!(puzzle::read, module)?)?;
    module.add_function(wrap_pyfunction!(verbs::apply, module)?)?;
    module.add_function(wrap_pyfunction!(verbs::call, module)?)?;
    module.add_function(wrap_pyfunction!(verbs::moves, module)?)?;
    module.add_function(wrap_pyfunction!(verbs::play, module)?)?;
    module.add_function(wrap_pyfunction!(run, module)?)?;
    module.add_function(wrap_pyfunction!(schema, module)?)
}
