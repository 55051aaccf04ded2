//! Where a section's puzzles come from: files, or an order to a generator.

use super::Open;
use super::table::{Spot, Table};
use crate::input::{self, ReadOptions};
use crate::kind_options::{is_named, lift_common_options, value_of};
use crate::{AnyPuzzle, Kind, keys};
use serde_json::Value;
use tokeru_core::json::Record;
use tokeru_core::{InputError, Level, Message, PuzzleOption, Spec, Takes, malformed, message};

const KEYS: [&str; 4] = ["kind", "level", "count", "file"];
/// The highest count. The whole book is held in memory.
const MOST_PUZZLES: u64 = 100_000;

/// So many puzzles of a level. Without a count, it is all that the files have.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    pub(super) level: Option<Level>,
    pub(super) count: Option<u32>,
}

/// A puzzle of a file.
pub(super) struct Stored<'a> {
    pub(super) puzzle: AnyPuzzle,
    /// Its file and its number there.
    pub(super) name: Message,
    pub(super) spot: Spot<'a>,
}

pub(super) struct Order {
    pub(super) kind: Kind,
    /// What is ordered, but for the level.
    pub(super) spec: Spec,
    /// The layouts, each of which gives the whole count.
    layouts: u64,
}

pub(super) enum Supply<'a> {
    Files(Vec<Stored<'a>>),
    Order(Order),
}

pub(super) struct Source<'a> {
    pub(super) spot: Spot<'a>,
    pub(super) supply: Supply<'a>,
    pub(super) quotas: Vec<Quota>,
    /// What each of its puzzles is to have, in place of its own.
    pub(super) title: Option<String>,
    pub(super) author: Option<String>,
}

/// The error of a file that the plan names at `spot`.
pub(super) fn fault_in(name: &str, spot: Spot, problem: impl Into<Message>) -> InputError {
    spot.refuse(message!("book-about", subject = name, problem))
}

pub(super) fn bytes(name: &str, spot: Spot, open: Open) -> Result<Vec<u8>, InputError> {
    open(name).map_err(|problem| fault_in(name, spot, problem))
}

/// A puzzle without the marks or moves of someone who has begun it.
fn unplayed(puzzle: AnyPuzzle) -> Result<AnyPuzzle, InputError> {
    let mut record = puzzle.to_record();
    if record.remove("progress").is_none() {
        return Ok(puzzle);
    }
    Kind::named(puzzle.kind())?.read_record(&record, &Record::new())
}

pub(super) fn puzzles(
    name: &str,
    spot: Spot,
    options: &ReadOptions,
    open: Open,
) -> Result<Vec<AnyPuzzle>, InputError> {
    let options = options.clone().with_file_name(name);
    let items = input::read(bytes(name, spot, open)?, &options).into_iter();
    let puzzles: Result<_, _> = items.map(|item| item.and_then(unplayed)).collect();
    puzzles.map_err(|error| fault_in(name, spot, error))
}

fn count(table: Table, key: &str) -> Result<Option<u32>, InputError> {
    let count = table.read(key, |record, key| {
        keys::whole_in(record, key, 1..=MOST_PUZZLES)
    })?;
    Ok(count.map(|count| count as u32))
}

/// `level` is a level, a list of levels that share the `count`, or a table with a count for each.
fn quotas(table: Table) -> Result<Vec<Quota>, InputError> {
    let total = count(table, "count")?;
    let counts = table.table("level");
    let names = match counts {
        Some(_) if total.is_some() => {
            return Err(table.spot_of("count").refuse(message!("book-count-twice")));
        }
        Some(counts) => counts.keys(),
        None => table.texts("level")?,
    };
    let mut quotas: Vec<Quota> = Vec::new();
    for (&(name, spot), index) in names.iter().zip(0..) {
        let level = Some(name.parse().map_err(|error| spot.mark(error))?);
        if quotas.iter().any(|quota| quota.level == level) {
            return Err(spot.refuse(message!("book-level-twice", level = name)));
        }
        let share = |total: u32| total.saturating_sub(index).div_ceil(names.len() as u32);
        let count = match counts {
            Some(counts) => count(counts, name)?,
            None => total.map(share),
        };
        if count == Some(0) {
            return Err(table
                .spot_of("count")
                .refuse(message!("book-count-too-low")));
        }
        quotas.push(Quota { level, count });
    }
    if quotas.is_empty() {
        quotas.push(Quota {
            level: None,
            count: total,
        });
    }
    Ok(quotas)
}

/// The keys of a table that name one of `options`. Any key beside them and `others` is an error.
fn named_options<'t>(
    table: Table<'_, 't>,
    options: &[&'static PuzzleOption],
    others: &[&str],
) -> Result<Vec<(&'t str, &'static PuzzleOption)>, InputError> {
    let mut named = Vec::new();
    for (key, spot) in table.keys() {
        if KEYS.contains(&key) || others.contains(&key) {
            continue;
        }
        let Some(&option) = options.iter().find(|option| is_named(option, key)) else {
            let mut known = [others, &KEYS].concat();
            for option in options {
                if !known.contains(&option.key) {
                    known.push(option.key);
                }
            }
            return Err(spot.mark(malformed!(
                "book-unknown-key",
                key,
                known = known.join(", ")
            )));
        };
        named.push((key, option));
    }
    Ok(named)
}

fn checked_value(table: Table, key: &str, option: &PuzzleOption) -> Result<Value, InputError> {
    table.read(key, |record, key| {
        let value = value_of(option, record, key)?;
        option.check(&Record::from_iter([(option.key.to_owned(), value.clone())]))?;
        Ok(value)
    })
}

fn stored<'a>(
    table: Table<'a, '_>,
    kind: Option<Kind>,
    others: &[&str],
    open: Open,
) -> Result<Vec<Stored<'a>>, InputError> {
    let known = Vec::from_iter(Kind::all().iter().flat_map(|kind| kind.read_options()));
    let mut options = ReadOptions {
        kind,
        ..ReadOptions::default()
    };
    for (key, option) in named_options(table, &known, others)? {
        options = options.with_option(option.key, checked_value(table, key, option)?);
    }
    let mut stored = Vec::new();
    for (file, spot) in table.texts("file")? {
        for (puzzle, number) in puzzles(file, spot, &options, open)?.into_iter().zip(1u64..) {
            if kind.is_none_or(|kind| kind.name() == puzzle.kind()) {
                let name = message!("book-puzzle-of", file, number);
                stored.push(Stored { puzzle, name, spot });
            }
        }
    }
    Ok(stored)
}

/// The spec that these keys of a table make.
fn spec(table: Table, named: &[(&str, &PuzzleOption)], open: Open) -> Result<Spec, InputError> {
    let mut spec = Spec::default();
    for &(key, option) in named {
        if !matches!(option.takes, Takes::File | Takes::Picture | Takes::Puzzle) {
            spec = spec.with_option(option.key, checked_value(table, key, option)?);
            continue;
        }
        let name = table.text(key)?.unwrap_or_default();
        let spot = table.spot_of(key);
        let bytes = bytes(&name, spot, open)?;
        if option.takes == Takes::Picture {
            spec.picture = Some(bytes);
            continue;
        }
        let text = tokeru_text::decode(&bytes).and_then(|text| match option.takes {
            Takes::Puzzle => text.parse::<AnyPuzzle>()?.write("jsonl"),
            _ => Ok(text),
        });
        let text = text.map_err(|error| fault_in(&name, spot, error))?;
        spec = spec.with_option(option.key, text);
    }
    lift_common_options(&mut spec).map_err(|error| table.spot.mark(error))?;
    Ok(spec)
}

fn order(
    table: Table,
    kind: Kind,
    quotas: &[Quota],
    others: &[&str],
    open: Open,
) -> Result<Order, InputError> {
    let known = Vec::from_iter(kind.generate_options().unwrap_or_default());
    let named = named_options(table, &known, others)?;
    let mut layouts = |named: &[_], level| {
        let mut spec = spec(table, named, open)?;
        spec.level = level;
        Ok::<_, InputError>(kind.plans(&spec).map(|plans| plans.len() as u64))
    };
    let mut most = 0;
    for quota in quotas {
        let error = match layouts(&named, quota.level)? {
            Ok(layouts) => {
                most = layouts.max(most);
                continue;
            }
            Err(error) => error,
        };
        // The fault is with the first key that brings it about.
        let is_at_fault =
            |&end: &usize| layouts(&named[..end], quota.level) == Ok(Err(error.clone()));
        let key = match (0..=named.len()).find(is_at_fault) {
            Some(end @ 1..) => named[end - 1].0,
            _ => "kind",
        };
        return Err(table.spot_of(key).mark(keys::refused(key, error.into())));
    }
    let spec = spec(table, &named, open)?;
    let is_one_of_a_kind = spec.picture.is_some() || spec.layout.is_some();
    if !is_one_of_a_kind && quotas.iter().any(|quota| quota.count.is_none()) {
        return Err(table.spot.refuse(message!("book-no-count")));
    }
    Ok(Order {
        kind,
        spec,
        layouts: most,
    })
}

impl<'a> Source<'a> {
    /// Reads a table, whose `others` keys are left to the caller.
    pub(super) fn read(
        table: Table<'a, '_>,
        others: &[&str],
        open: Open,
    ) -> Result<Self, InputError> {
        let kind = table.text("kind")?.map(|name| Kind::named(&name));
        let kind = kind.transpose();
        let kind = kind.map_err(|error| table.spot_of("kind").mark(error))?;
        let quotas = quotas(table)?;
        let supply = match kind {
            _ if table.has("file") => Supply::Files(stored(table, kind, others, open)?),
            Some(kind) => Supply::Order(order(table, kind, &quotas, others, open)?),
            None => return Err(table.spot.refuse(message!("book-no-source"))),
        };
        Ok(Self {
            spot: table.spot,
            supply,
            quotas,
            title: None,
            author: None,
        })
    }

    /// One of its puzzles, with the title and the author that the plan gives.
    pub(super) fn named(&self, puzzle: &AnyPuzzle) -> AnyPuzzle {
        let mut label = puzzle.label().clone();
        for (key, name) in [("title", &self.title), ("author", &self.author)] {
            if let Some(name) = name {
                label.set(key, name.as_str());
            }
        }
        puzzle.with_label(label)
    }

    /// The most puzzles that it gives.
    pub(super) fn puzzles(&self) -> u64 {
        let counts = self.quotas.iter().map(|quota| quota.count.map(u64::from));
        match &self.supply {
            Supply::Files(stored) => counts.sum::<Option<u64>>().unwrap_or(stored.len() as u64),
            Supply::Order(order) => order.layouts * counts.map(|n| n.unwrap_or(1)).sum::<u64>(),
        }
    }
}
