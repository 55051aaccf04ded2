//! The reports of `solve` and `count`.

use crate::{Counted, Solved};
use schemars::JsonSchema;
use serde::Serialize;
use std::time::Duration;
use tokeru_core::{Answer, Goal, Integer, Limit, Message, Metric, Report, Status, Verdict};
use tokeru_core::{message, words};

/// Seconds, to the microsecond.
pub(super) fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}

/// The keys of `solve`, beside `solution`. Those that do not apply are left out.
#[derive(Serialize, JsonSchema)]
pub(crate) struct SolveKeys {
    /// Whether the solution is the only one; null if that is not settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    unique: Option<Option<bool>>,
    /// A second solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) other_solution: Option<Answer>,
    /// The limit that left something undecided.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Limit>,
    /// Why there is no solution, if there is a plain reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Message>,
    /// The solution's moves or pushes.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u64>,
    /// True if no solution is shorter; null if that is not proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<Option<bool>>,
    /// No solution is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
    /// The most bytes that the search held.
    #[serde(skip_serializing_if = "Option::is_none")]
    memory: Option<usize>,
    /// The nodes searched.
    nodes: Integer,
    /// The time of the search, without building or loading tables.
    seconds: f64,
}

impl Solved {
    /// The record's `status`.
    pub(super) fn word(&self) -> &'static str {
        match self.outcome.verdict {
            Verdict::Unsolvable => "unsolvable",
            _ if self.outcome.verdict.solution().is_some() => "solved",
            _ => "unknown",
        }
    }

    /// Whether the solution is proved to be the shortest.
    pub(super) fn is_optimal(&self) -> bool {
        self.outcome.optimal && self.length.is_some() && self.metric.is_some()
    }

    fn brief(&self) -> &'static str {
        match self.outcome.verdict {
            Verdict::Unique(_) => "unique",
            Verdict::Ambiguous(..) => "ambiguous",
            _ if self.is_optimal() => "optimal",
            _ => self.word(),
        }
    }

    /// How it ended: undecided if anything that was asked for is left open.
    pub fn status(&self) -> Status {
        let is_open = matches!(self.goal, Goal::Optimal(_)) || self.outcome.limit.is_some();
        match self.outcome.verdict {
            Verdict::Unique(_) | Verdict::Ambiguous(..) => Status::Done,
            Verdict::Solved(_) if self.outcome.optimal || !is_open => Status::Done,
            Verdict::Unsolvable => Status::Refuted,
            _ => Status::Undecided,
        }
    }

    /// The verdict for people.
    pub fn text(&self) -> Message {
        let outcome = &self.outcome;
        let metric = self.metric.unwrap_or(Metric::Moves).name();
        let bound = match outcome.lower_bound {
            Some(bound @ 1..) if self.metric.is_some() => message!("lower-bound", bound, metric),
            _ => Message::default(),
        };
        let wants_optimum = matches!(self.goal, Goal::Optimal(_));
        match (&outcome.verdict, outcome.limit) {
            (Verdict::Unique(_), _) => message!("solved-unique"),
            (Verdict::Ambiguous(..), _) => message!("solved-ambiguous"),
            (Verdict::Solved(_), _) if outcome.optimal => message!("solved-optimal", metric),
            (Verdict::Solved(_), None) if wants_optimum => message!("solved-unproved").and(bound),
            (Verdict::Solved(_), Some(limit)) if wants_optimum => {
                message!("solved-before-optimum", limit).and(bound)
            }
            (Verdict::Solved(_), None) => message!("solved"),
            (Verdict::Solved(_), Some(limit)) => message!("solved-before-uniqueness", limit),
            (Verdict::Unsolvable, _) => Report::unsolvable(self.obstacle.clone()).text,
            (_, Some(limit)) => Report::unknown(limit).text.and(bound),
            (_, None) => message!("engine-cannot-settle"),
        }
    }

    pub(super) fn keys(&self) -> SolveKeys {
        let outcome = &self.outcome;
        let (unique, other_solution) = match &outcome.verdict {
            Verdict::Unique(_) => (Some(Some(true)), None),
            Verdict::Ambiguous(_, other) => (Some(Some(false)), Some(other.clone())),
            Verdict::Solved(_) => (Some(None), None),
            _ => (None, None),
        };
        let has_optimum = self.length.is_some() && self.metric.is_some();
        SolveKeys {
            unique,
            other_solution,
            limit: outcome.limit.filter(|_| self.status() == Status::Undecided),
            reason: self.obstacle.clone(),
            length: self.length,
            optimal: has_optimum.then_some(outcome.optimal.then_some(true)),
            lower_bound: outcome.lower_bound,
            memory: (outcome.memory > 0).then_some(outcome.memory),
            nodes: outcome.nodes.into(),
            seconds: seconds(self.time),
        }
    }
}

impl From<Solved> for Report {
    fn from(solved: Solved) -> Self {
        let mut report = Report::new(solved.status(), solved.word(), solved.text());
        report.solution = solved.outcome.verdict.solution().cloned();
        report.brief = Some(solved.brief().into());
        report
            .with(solved.keys())
            .showing(solved.scene)
            .adding(solved.caption)
    }
}

/// A result on one line, for `--quiet`: what was asked for, and then a word for the verdict.
pub struct Line<'a> {
    solution: Option<&'a Answer>,
    verdict: &'a str,
}

impl<'a> From<&'a Report> for Line<'a> {
    fn from(report: &'a Report) -> Self {
        Self {
            solution: report.solution.as_ref(),
            verdict: report.brief.as_deref().unwrap_or(report.word),
        }
    }
}

impl<'a> From<&'a Solved> for Line<'a> {
    fn from(solved: &'a Solved) -> Self {
        Self {
            solution: solved.outcome.verdict.solution(),
            verdict: solved.brief(),
        }
    }
}

impl Line<'_> {
    /// Appends the line, with its end. A solution that is too long to be copied is returned
    /// instead, and belongs at the line's start.
    #[must_use]
    pub fn append_to(&self, text: &mut String) -> Option<Answer> {
        let long = self.solution.filter(|solution| solution.is_long());
        match self.solution {
            Some(_) if long.is_some() => text.push(' '),
            Some(Answer::Text(solution)) => text.extend([solution, " "]),
            Some(solution) => text.extend([&solution.to_string(), " "]),
            None => {}
        }
        text.extend([self.verdict, "\n"]);
        long.cloned()
    }
}

/// The keys of `count`.
#[derive(Serialize, JsonSchema)]
pub struct CountKeys {
    /// The number of solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Integer>,
    /// The solutions that were counted before the work stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<Integer>,
    /// The nodes searched.
    pub nodes: Integer,
    /// The time of the search.
    pub seconds: f64,
}

impl From<Counted> for Report {
    fn from(Counted { tally, time }: Counted) -> Self {
        let count = Integer::from(tally.count);
        let found = match count {
            Integer::Small(count) => words::solutions(count),
            Integer::Large(_) => words::solutions(count.to_string()),
        };
        let mut keys = CountKeys {
            count: None,
            at_least: None,
            nodes: tally.nodes.into(),
            seconds: seconds(time),
        };
        if let Some(limit) = tally.limit {
            keys.at_least = Some(count);
            let mut report = Report::unknown(limit).with(keys);
            report.text = report.text.and(message!("counted-some", found));
            return report;
        }
        let mut report = Report::new(Status::Done, "counted", message!("counted", found));
        report.brief = Some(format!("{count} counted").into());
        keys.count = Some(count);
        report.with(keys)
    }
}
