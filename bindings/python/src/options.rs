//! What the keyword arguments of every call say.

use crate::errors::input_error;
use crate::values;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::Value;
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use tokeru_cache::TableCache;
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, InputError, Language, malformed};
use tokeru_service::calls;
use tokeru_service::input::ReadOptions;

/// The user's tables, which the command line shares.
pub static TABLES: LazyLock<Arc<TableCache>> = LazyLock::new(|| Arc::new(TableCache::of_user()));

/// The command line's defaults.
static USUAL: LazyLock<Budget> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Budget::unlimited()
        .with_tables(TABLES.clone())
        .with_memory(usize::try_from(4u64 << 30).unwrap_or(usize::MAX))
        .with_threads(cores)
});

pub fn usual_budget() -> Budget {
    USUAL.clone()
}

pub struct Options {
    pub keys: Record,
    pub language: Language,
}

fn language(keys: &Record) -> Result<Language, InputError> {
    match json::text(keys, "lang")? {
        Some(code) => code.parse().map_err(|_| malformed!("unknown-language")),
        None => Ok(Language::default()),
    }
}

impl Options {
    pub fn new(keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        let usual = Language::default();
        let keys = values::options(keywords).map_err(|why| why.in_language(usual))?;
        let language = language(&keys).map_err(|error| input_error(&error, usual))?;
        Ok(Self { keys, language })
    }

    /// The options of a call that takes no others than those of reading.
    pub fn of_reading(name: &str, keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        let options = Self::new(keywords)?;
        options.or_raise(calls::require_known(name, &options.keys, &[], true))?;
        Ok(options)
    }

    pub fn or_raise<T>(&self, result: Result<T, InputError>) -> PyResult<T> {
        result.map_err(|error| input_error(&error, self.language))
    }

    pub fn budget(&self) -> PyResult<Budget> {
        self.or_raise(calls::budget(&self.keys, usual_budget()))
    }

    /// Whether the time limit, if there is one, is known to be at least so long.
    pub fn has_time(&self, time: Duration) -> bool {
        match self.keys.get("time_limit") {
            None | Some(Value::Null) => true,
            Some(limit) => limit.as_f64() >= Some(time.as_secs_f64()),
        }
    }

    pub fn reading(&self) -> PyResult<ReadOptions> {
        self.or_raise(calls::read_options(&self.keys))
    }
}
