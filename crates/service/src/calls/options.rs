//! A call's options as the service's own types.

use crate::input::{self, ReadOptions};
use crate::kind_options::{is_named, lift_common_options, value_of};
use crate::present::Verb;
use crate::{Batch, Kind, keys, quantities};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{Budget, InputError, PuzzleOption, Spec, Takes, unsupported};

/// The options that every call takes.
const COMMON: [&str; 6] = [
    "time_limit",
    "node_limit",
    "memory_limit",
    "jobs",
    "lang",
    "kind",
];

/// The options that a call on a puzzle takes, beside the kinds' own.
const OF_A_PUZZLE: [&str; 3] = ["puzzle", "name", "scene"];

/// The options of `generate`, beside the kind's own.
const OF_AN_ORDER: [&str; 4] = ["count", "seed", "level", "exclude"];

/// The verbs that [`verb`] knows, with their own options.
pub(super) const VERBS: [(&str, &[&str]); 7] = [
    ("solve", &["first", "all", "explain", "optimal", "engine"]),
    ("optimise", &["by"]),
    ("count", &[]),
    ("hint", &["stage", "fair"]),
    ("grade", &[]),
    ("assist", &[]),
    ("check", &["answer"]),
];

/// A budget with the limits that are given. Other keys are passed over.
pub fn budget(keys: &Record, mut base: Budget) -> Result<Budget, InputError> {
    if let Some(time) = keys::quantity(keys, "time_limit", quantities::seconds)? {
        base = base.with_time(time);
    }
    if let Some(nodes) = keys::whole(keys, "node_limit")? {
        base = base.with_nodes(nodes);
    }
    if let Some(bytes) = keys::quantity(keys, "memory_limit", quantities::bytes)? {
        base = base.with_memory(bytes);
    }
    if let Some(threads) = keys::whole_in(keys, "jobs", 1..=1024)? {
        base = base.with_threads(threads as usize);
    }
    Ok(base)
}

fn all_read_options() -> impl Iterator<Item = &'static PuzzleOption> {
    Kind::all().iter().flat_map(|kind| kind.read_options())
}

fn given_keys(keys: &Record) -> impl Iterator<Item = &str> {
    let given = keys.iter().filter(|(_, value)| !value.is_null());
    given.map(|(key, _)| key.as_str())
}

/// How to read: `kind`, the file's `name`, and the kinds' own options. Other keys are passed over.
pub fn read_options(keys: &Record) -> Result<ReadOptions, InputError> {
    let mut options = keys::kind_and_name(keys)?;
    for key in given_keys(keys) {
        if let Some(option) = all_read_options().find(|option| is_named(option, key)) {
            options = options.with_option(option.key, value_of(option, keys, key)?);
            option.check(&options.values)?;
        }
    }
    Ok(options)
}

fn no_such_option(name: &str, key: &str, own: &[&str]) -> InputError {
    let known = [own, &COMMON].concat().join(", ");
    unsupported!("no-such-option", name, key, known)
}

/// Fails on a key that is neither one of a verb's `own` options nor one that every call takes. A
/// verb that `reads` puzzles also takes the options of reading.
pub fn require_known(
    name: &str,
    keys: &Record,
    own: &[&str],
    reads: bool,
) -> Result<(), InputError> {
    let is_of_reading =
        |key| OF_A_PUZZLE.contains(&key) || all_read_options().any(|option| is_named(option, key));
    let is_known = |key| own.contains(&key) || COMMON.contains(&key) || reads && is_of_reading(key);
    match given_keys(keys).find(|key| !is_known(*key)) {
        Some(key) => Err(no_such_option(name, key, own)),
        None => Ok(()),
    }
}

fn solve(keys: &Record) -> Result<Verb, InputError> {
    keys::is_on(keys, "first")?;
    keys::require_apart(keys, "all", &["first", "engine"])?;
    keys::require_apart(keys, "explain", &["first", "all", "engine"])?;
    keys::require_apart(keys, "optimal", &["first", "all", "explain"])?;
    if keys::is_on(keys, "all")? {
        return Ok(Verb::List);
    }
    if keys::is_on(keys, "explain")? {
        return Ok(Verb::Explain);
    }
    keys::solve_options(keys).map(Verb::Solve)
}

/// `solve`, `optimise`, `count`, `hint`, `grade`, `assist` or `check`. Beside the verb's own
/// options, the keys may hold those of [`budget`] and [`read_options`], and no others.
pub fn verb(name: &str, keys: &Record) -> Result<Verb, InputError> {
    let Some((_, own)) = VERBS.iter().find(|(known, _)| *known == name) else {
        let known = VERBS.map(|(name, _)| name).join(", ");
        return Err(unsupported!("unknown-call", name, known));
    };
    require_known(name, keys, own, true)?;
    match name {
        "solve" => solve(keys),
        "optimise" => keys::optimise(keys),
        "count" => Ok(Verb::Count),
        "hint" => keys::is_on(keys, "fair").and_then(|_| keys::hint(keys)),
        "grade" => Ok(Verb::Grade),
        "assist" => Ok(Verb::Assist),
        _ => Ok(match keys.get("answer") {
            Some(answer) => Verb::ScoreAnswer(keys::plain_text(answer)),
            None => Verb::Score,
        }),
    }
}

fn spec(kind: Kind, keys: &Record) -> Result<Spec, InputError> {
    let options = kind.generate_options().unwrap_or_default();
    let mut spec = Spec::default();
    spec.level = keys::parsed(keys, "level")?;
    for key in given_keys(keys) {
        if COMMON.contains(&key) || OF_AN_ORDER.contains(&key) {
            continue;
        }
        let Some(option) = options.iter().find(|option| is_named(option, key)) else {
            let own = options.iter().map(|option| option.key);
            let known = Vec::from_iter(OF_AN_ORDER.into_iter().chain(own));
            return Err(no_such_option(
                &format!("generate {}", kind.name()),
                key,
                &known,
            ));
        };
        if option.takes == Takes::Picture {
            spec.picture = keys::bytes(keys, key)?;
        } else {
            spec = spec.with_option(option.key, value_of(option, keys, key)?);
        }
    }
    lift_common_options(&mut spec)?;
    Ok(spec)
}

/// The puzzles that `generate` makes. The service has no randomness, so `seed` is 0 unless it is
/// given. A `picture` is in base64, and `exclude` is a text, a record, or a list of those.
pub fn batch(keys: &Record) -> Result<Batch, InputError> {
    let kind = Kind::named(keys::needed("kind", json::text(keys, "kind")?)?)?;
    let seed = keys::whole(keys, "seed")?.unwrap_or(0);
    let count = keys::whole_in(keys, "count", 0..=u32::MAX.into())?.unwrap_or(1);
    let mut batch = kind.generate(&spec(kind, keys)?, seed, count as u32)?;
    let excluded = match keys::given(keys, "exclude") {
        Some(Value::Array(list)) => list.as_slice(),
        Some(one) => std::slice::from_ref(one),
        None => &[],
    };
    for given in excluded {
        for puzzle in input::read(keys::plain_text(given), &ReadOptions::default()) {
            batch.exclude(&puzzle.map_err(|error| keys::refused("exclude", error.into()))?);
        }
    }
    Ok(batch)
}
