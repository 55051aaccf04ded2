//! The bases that a puzzle may have.

use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, unsupported};

pub(crate) fn checked_base(base: u64) -> Result<u32, InputError> {
    match base {
        2..=36 => Ok(base as u32),
        _ => Err(unsupported!("base-range")),
    }
}

/// The `base` of a record, or 10.
pub(crate) fn read_base(record: &Record) -> Result<u32, InputError> {
    let base = json::number(record, "base")?.unwrap_or(10);
    checked_base(base).map_err(|error| error.within("\"base\"", 0))
}
