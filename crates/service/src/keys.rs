//! Reading the options that requests and calls share. A key that is null counts as absent.

use crate::input::ReadOptions;
use crate::present::Verb;
use crate::{Kind, SolveOptions, quantities};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use std::ops::RangeInclusive;
use std::str::FromStr;
use tokeru_core::json::{self, Record};
use tokeru_core::{Goal, InputError, Language, Message, malformed, message};

pub(crate) fn given<'a>(keys: &'a Record, key: &str) -> Option<&'a Value> {
    keys.get(key).filter(|value| !value.is_null())
}

/// A string without its quotes, and any other value as JSON.
pub(crate) fn plain_text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

pub(crate) fn text_or_json(keys: &Record, key: &str) -> Result<String, InputError> {
    keys.get(key)
        .map(plain_text)
        .ok_or_else(|| json::missing(key))
}

pub(crate) fn parsed<T: FromStr<Err = InputError>>(
    keys: &Record,
    key: &str,
) -> Result<Option<T>, InputError> {
    json::text(keys, key)?.map(str::parse).transpose()
}

pub(crate) fn bytes(keys: &Record, key: &str) -> Result<Option<Vec<u8>>, InputError> {
    let decode = |value: &Value| BASE64_STANDARD.decode(value.as_str()?).ok();
    json::optional(keys, key, || message!("in-base64"), decode)
}

pub(crate) fn refused(key: &str, problem: Message) -> InputError {
    malformed!("bad-option", key, problem)
}

pub(crate) fn needed<T>(key: &str, value: Option<T>) -> Result<T, InputError> {
    value.ok_or_else(|| malformed!("missing-option", key))
}

/// An option that is a number, or a text as its flag takes it.
pub(crate) fn quantity<T>(
    keys: &Record,
    key: &str,
    parse: impl FnOnce(&str) -> Result<T, Message>,
) -> Result<Option<T>, InputError> {
    let Some(value) = given(keys, key) else {
        return Ok(None);
    };
    // Python's 1e6 is a fraction, which JSON would write as 1000000.0.
    let text = match value.as_f64() {
        Some(number) if value.is_f64() => number.to_string(),
        _ => plain_text(value),
    };
    parse(&text)
        .map(Some)
        .map_err(|problem| refused(key, problem))
}

pub(crate) fn whole(keys: &Record, key: &str) -> Result<Option<u64>, InputError> {
    quantity(keys, key, quantities::whole)
}

pub(crate) fn whole_in(
    keys: &Record,
    key: &str,
    range: RangeInclusive<u64>,
) -> Result<Option<u64>, InputError> {
    quantity(keys, key, |text| {
        let number = quantities::whole(text)
            .ok()
            .filter(|number| range.contains(number));
        number.ok_or_else(|| message!("out-of-range", least = *range.start(), most = *range.end()))
    })
}

/// A size as `"WxH"`, as a side, or as `[width, height]`.
pub(crate) fn size(keys: &Record, key: &str) -> Result<Option<(usize, usize)>, InputError> {
    match keys.get(key) {
        Some(Value::Array(_)) => json::size(keys, key),
        _ => quantity(keys, key, quantities::size),
    }
}

/// The items of an option that is a list, or a text with commas between them.
pub(crate) fn items(keys: &Record, key: &str) -> Option<Vec<String>> {
    Some(match given(keys, key)? {
        Value::Array(items) => items.iter().map(plain_text).collect(),
        one => plain_text(one)
            .split(',')
            .map(|item| item.trim().to_owned())
            .collect(),
    })
}

pub(crate) fn is_on(keys: &Record, key: &str) -> Result<bool, InputError> {
    Ok(json::switch(keys, key)?.unwrap_or(false))
}

/// Fails if `one` is given together with any of `others`. A switch that is off is not given.
pub(crate) fn require_apart(keys: &Record, one: &str, others: &[&str]) -> Result<(), InputError> {
    let is_given = |key| given(keys, key).is_some_and(|value| *value != false);
    match others.iter().find(|other| is_given(one) && is_given(other)) {
        Some(&other) => Err(malformed!("options-conflict", one, other)),
        None => Ok(()),
    }
}

pub(crate) fn language(keys: &Record) -> Result<Option<Language>, InputError> {
    let parse = |code: &str| code.parse().map_err(|_| malformed!("unknown-language"));
    json::text(keys, "lang")?.map(parse).transpose()
}

/// How to read, by the `kind` and the file's `name`.
pub(crate) fn kind_and_name(keys: &Record) -> Result<ReadOptions, InputError> {
    let options = ReadOptions {
        kind: json::text(keys, "kind")?.map(Kind::named).transpose()?,
        ..ReadOptions::default()
    };
    Ok(match json::text(keys, "name")? {
        Some(name) => options.with_file_name(name),
        None => options,
    })
}

pub(crate) fn goal(keys: &Record) -> Result<Goal, InputError> {
    Ok(match parsed(keys, "optimal")? {
        Some(metric) => Goal::Optimal(metric),
        None if keys.get("first") == Some(&Value::Bool(true)) => Goal::First,
        None => Goal::Uniqueness,
    })
}

pub(crate) fn solve_options(keys: &Record) -> Result<SolveOptions, InputError> {
    let mut options = SolveOptions::from(goal(keys)?);
    options.engine = json::text(keys, "engine")?.map(str::to_owned);
    Ok(options)
}

pub(crate) fn optimise(keys: &Record) -> Result<Verb, InputError> {
    Ok(Verb::Solve(SolveOptions::optimising(parsed(keys, "by")?)))
}

pub(crate) fn hint(keys: &Record) -> Result<Verb, InputError> {
    let read = |value: &Value| value.as_u64().filter(|stage| (1..=3).contains(stage));
    let stage = json::optional(keys, "stage", || message!("a-stage"), read)?;
    Ok(Verb::StagedHint {
        stage: stage.unwrap_or(3) as usize,
        is_fair: keys.get("fair") == Some(&Value::Bool(true)),
    })
}
