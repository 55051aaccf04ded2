//! The results of a verb's units as a checkpoint holds them, and the reports that they give.

use crate::flags::Running;
use crate::{console, language};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{BigUint, Limit, Message, Report, Status, message, words};
use tokeru_service::present::CountKeys;

/// The statuses in the order of their numbers in a checkpoint.
const STATUSES: [Status; 4] = [
    Status::Done,
    Status::Refuted,
    Status::Undecided,
    Status::Error,
];

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Unit {
    /// The puzzle could not be read, which the first rank knows by itself.
    Unread,
    /// The verb refused the puzzle.
    Refused {
        error: String,
    },
    Part(Part),
    Whole(Stored),
}

impl Unit {
    /// The number of parts of the count to which it belongs.
    pub fn parts(&self) -> Option<usize> {
        match self {
            Unit::Part(part) => Some(part.of),
            _ => None,
        }
    }

    /// Whether it ran out of a limit that is now larger.
    pub fn could_go_further(&self, now: Limits) -> bool {
        let Unit::Whole(Stored {
            limits: Some(then),
            fields,
            ..
        }) = self
        else {
            return false;
        };
        match fields
            .get("limit")
            .and_then(|limit| Limit::deserialize(limit).ok())
        {
            Some(Limit::Time) => now.microseconds > then.microseconds,
            Some(Limit::Nodes) => now.nodes > then.nodes,
            Some(Limit::Memory) => now.bytes > then.bytes,
            _ => false,
        }
    }
}

/// The limits of a run. The highest number stands for none.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    microseconds: u64,
    nodes: u64,
    bytes: u64,
}

impl Limits {
    pub fn of(running: &Running) -> Self {
        let time = running
            .time_limit
            .map(|time| u64::try_from(time.as_micros()));
        Self {
            microseconds: time.and_then(Result::ok).unwrap_or(u64::MAX),
            nodes: running.node_limit.unwrap_or(u64::MAX),
            bytes: running.memory_limit as u64,
        }
    }
}

/// A report, in the language of the run that made it.
#[derive(Serialize, Deserialize)]
pub struct Stored {
    exit: usize,
    /// The record's keys.
    fields: Record,
    /// The pictures and the sentences for people.
    text: String,
    is_drawn: bool,
    /// The limits under which it was left undecided.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    limits: Option<Limits>,
}

impl Stored {
    pub fn new(report: Report, limits: Limits) -> Self {
        let fields = language::current().serialising(|| json::to_record(&report));
        let is_drawn = !report.scenes.is_empty();
        let scenes = String::from_iter(report.scenes.into_iter().map(console::drawn));
        let scenes = anstream::adapter::strip_str(&scenes).to_string();
        Self {
            exit: report.status as usize,
            fields,
            text: scenes + &language::text(report.text),
            is_drawn,
            limits: (report.status == Status::Undecided).then_some(limits),
        }
    }

    /// The line for `--quiet`. A checkpoint does not hold it, so it comes from the stored keys.
    fn brief(&self) -> String {
        let first_of = |keys: &[&str]| keys.iter().find_map(|&key| self.fields.get(key));
        let is = |key: &str| self.fields.get(key).and_then(Value::as_bool);
        let word = match (is("unique"), is("optimal")) {
            (Some(true), _) => "unique",
            (Some(false), _) => "ambiguous",
            (None, Some(true)) => "optimal",
            (None, _) => first_of(&["level", "status"])
                .and_then(Value::as_str)
                .unwrap_or(""),
        };
        match first_of(&["solution", "count", "score"]) {
            Some(Value::String(text)) => format!("{text} {word}"),
            Some(value) => format!("{value} {word}"),
            None => word.to_owned(),
        }
    }
}

impl From<Stored> for Report {
    fn from(stored: Stored) -> Self {
        let brief = stored.brief();
        let mut text = stored.text;
        if let Some(solution) = stored.fields.get("solution")
            && !stored.is_drawn
        {
            text += &format!("\n{solution}");
        }
        let status = STATUSES.get(stored.exit).copied().unwrap_or(Status::Error);
        let mut report = Report::new(status, "", text.into());
        report.brief = Some(brief.into());
        report.with(stored.fields)
    }
}

/// One part of a count.
#[derive(Serialize, Deserialize)]
pub struct Part {
    /// A decimal number of any size.
    pub count: String,
    pub nodes: u64,
    pub seconds: f64,
    pub limit: Option<Limit>,
    pub of: usize,
}

/// The keys of a count that lacks some of its parts.
#[derive(Serialize)]
struct PartialKeys {
    partial: bool,
    limit: Option<Limit>,
}

/// The parts of one count, as they arrive.
#[derive(Default)]
pub struct Sum {
    count: BigUint,
    nodes: u128,
    seconds: f64,
    parts: usize,
    limit: Option<Limit>,
}

impl Sum {
    pub fn add(&mut self, part: &Part) -> Result<(), Message> {
        self.count += part
            .count
            .parse::<BigUint>()
            .map_err(|_| message!("unreadable-unit"))?;
        self.nodes += u128::from(part.nodes);
        self.seconds += part.seconds;
        self.parts += 1;
        self.limit = part.limit.or(self.limit);
        Ok(())
    }

    /// The report of a count of `total` parts. A shard is expected to have only some of them.
    pub fn report(self, total: usize, is_shard: bool) -> Report {
        let found = match u64::try_from(&self.count) {
            Ok(count) => words::solutions(count),
            Err(_) => words::solutions(self.count.to_string()),
        };
        let mut keys = CountKeys {
            count: None,
            at_least: None,
            nodes: self.nodes.into(),
            seconds: (self.seconds * 1e6).round() / 1e6,
        };
        if self.parts == total && self.limit.is_none() {
            let mut report = Report::new(Status::Done, "counted", message!("counted", found));
            report.brief = Some(format!("{} counted", self.count).into());
            keys.count = Some(self.count.into());
            return report.with(keys);
        }
        let done = self.parts;
        let text = match self.limit.map(Limit::name) {
            Some(limit) => message!("counted-in-part-with-limit", found, done, total, limit),
            None => message!("counted-in-part", found, done, total),
        };
        let status = if is_shard && self.limit.is_none() {
            Status::Done
        } else {
            Status::Undecided
        };
        keys.at_least = Some(self.count.into());
        Report::new(status, "unknown", text)
            .with(PartialKeys {
                partial: true,
                limit: self.limit,
            })
            .with(keys)
    }
}
