//! The parsers of flags' values.

use crate::language;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;
use tokeru_core::Message;
use tokeru_service::quantities;

/// Why a value is refused. It takes its language only when clap prints it.
#[derive(Debug, PartialEq)]
pub struct Invalid(pub Message);

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&language::text(&self.0))
    }
}

impl std::error::Error for Invalid {}

/// A value of one of the library's types.
pub fn parsed<T: FromStr<Err: Into<Message>>>(text: &str) -> Result<T, Invalid> {
    text.parse().map_err(|error: T::Err| Invalid(error.into()))
}

pub fn seconds(text: &str) -> Result<Duration, Invalid> {
    quantities::seconds(text).map_err(Invalid)
}

pub fn size(text: &str) -> Result<(usize, usize), Invalid> {
    quantities::size(text).map_err(Invalid)
}

pub fn whole(text: &str) -> Result<u64, Invalid> {
    quantities::whole(text).map_err(Invalid)
}

pub fn share(text: &str) -> Result<f64, Invalid> {
    quantities::share(text).map_err(Invalid)
}

pub fn bytes(text: &str) -> Result<usize, Invalid> {
    quantities::bytes(text).map_err(Invalid)
}
