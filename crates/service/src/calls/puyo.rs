//! The calls that only Puyo has.

use crate::request::{Answer, Request};
use crate::{AnyPuzzle, keys};
use serde::Serialize;
use serde_json::Value;
use tokeru_core::{InputError, unsupported};
use tokeru_puyo::{Puyo, Reduction};

/// The puzzle as a Puyo field.
pub fn as_puyo(puzzle: &AnyPuzzle) -> Result<&Puyo, InputError> {
    puzzle
        .downcast_ref()
        .ok_or_else(|| unsupported!("not-puyo"))
}

pub(super) fn fire(request: &Request) -> Answer {
    let draws = request.is_true("scene");
    request.report(as_puyo(&request.puzzle()?)?.fire_report(draws)?, draws)
}

pub(super) fn longest(request: &Request) -> Answer {
    let report = as_puyo(&request.puzzle()?)?.longest_report(&request.budget());
    request.report(report, request.is_true("scene"))
}

pub(super) fn repair(request: &Request) -> Answer {
    let intended = keys::given(&request.keys, "intended").map(keys::plain_text);
    let report =
        as_puyo(&request.puzzle()?)?.repair_report(intended.as_deref(), &request.budget())?;
    request.report(report, request.is_true("scene"))
}

/// Numbers as the command line takes them, from a text, a list, or a list of parts.
fn spelled(value: &Value) -> String {
    let Some(items) = value.as_array() else {
        return keys::plain_text(value);
    };
    let separator = if items.iter().any(Value::is_array) {
        " / "
    } else {
        " "
    };
    Vec::from_iter(items.iter().map(spelled)).join(separator)
}

pub(super) fn reduce(request: &Request) -> Answer {
    let numbers = spelled(keys::needed(
        "numbers",
        keys::given(&request.keys, "numbers"),
    )?);
    let partition = keys::given(&request.keys, "partition").map(spelled);
    request.answer(&Reduction::report(
        &numbers,
        partition.as_deref(),
        &request.budget(),
    )?)
}

/// The record of `puyo sequence`.
#[derive(Serialize)]
pub struct SequenceRecord {
    kind: &'static str,
    seed: u16,
    puyos: String,
}

impl SequenceRecord {
    /// The real game's pairs for a seed.
    pub fn new(seed: u16) -> Self {
        Self {
            kind: "puyo",
            seed,
            puyos: tokeru_puyo::sequence(seed).into_iter().flatten().collect(),
        }
    }
}

pub(super) fn sequence(request: &Request) -> Answer {
    let seed = keys::whole_in(&request.keys, "seed", 0..=u16::MAX.into())?;
    request.answer(&SequenceRecord::new(keys::needed("seed", seed)? as u16))
}
