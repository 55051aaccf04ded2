//! A result, whose keys become Python's values only when they are asked for.

use crate::values;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::json;
use std::sync::OnceLock;
use tokeru_core::json::Record;
use tokeru_core::{Answer, Language};
use tokeru_service::present::Names;

/// What a `tokeru.Result` holds.
#[pyclass(frozen, module = "tokeru._native")]
pub struct Report {
    names: Names,
    report: tokeru_core::Report,
    language: Language,
    details: OnceLock<Record>,
}

impl Report {
    pub fn new(names: Names, mut report: tokeru_core::Report, language: Language) -> Self {
        // A picture is far larger than its record, and a batch may keep millions of results.
        report.scenes = Vec::new();
        Self {
            names,
            report,
            language,
            details: OnceLock::new(),
        }
    }

    fn convert_details(&self) -> Record {
        self.language
            .serialising(|| self.report.details.to_record())
    }

    fn solution<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match &self.report.solution {
            Some(Answer::Text(text)) => text.into_bound_py_any(py),
            Some(Answer::Columns(columns)) => columns.as_slice().into_bound_py_any(py),
            other => values::to_python(py, &json!(other)),
        }
    }
}

#[pymethods]
impl Report {
    /// The value of a key, or None.
    fn get<'py>(&self, py: Python<'py>, key: &str) -> PyResult<Bound<'py, PyAny>> {
        match key {
            "id" => values::to_python(py, &self.names.id),
            "kind" => values::to_python(py, &self.names.kind),
            "status" => self.report.word.into_bound_py_any(py),
            "solution" if self.report.solution.is_some() => self.solution(py),
            _ => {
                let details = self.details.get_or_init(|| self.convert_details());
                values::to_python(py, details.get(key).unwrap_or_default())
            }
        }
    }

    /// The record.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        for key in ["id", "kind", "status"] {
            dict.set_item(key, self.get(py, key)?)?;
        }
        if self.report.solution.is_some() {
            dict.set_item("solution", self.solution(py)?)?;
        }
        for (key, value) in &self.convert_details() {
            dict.set_item(key, values::to_python(py, value)?)?;
        }
        Ok(dict)
    }

    /// The verdict for people.
    fn text(&self) -> String {
        self.report.text.text(self.language).trim_end().to_owned()
    }
}
