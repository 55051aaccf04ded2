//! `solve --quiet`: a line a puzzle, without the cost of a report.

use crate::verbs::{self, SolveOptions};
use crate::{Loaded, Request, Verb};
use serde_json::Value;
use tokeru_core::{Budget, Goal, Report, Solve, Status, Verdict};

/// The lines for some puzzles.
#[derive(Debug, Default)]
pub struct Lines {
    /// A line for each.
    pub text: String,
    /// The worst way in which one ended.
    pub status: Status,
}

impl Lines {
    fn add(&mut self, status: Status, values: &[Value], word: &str) {
        for value in values {
            match value {
                Value::String(text) => self.text += text,
                _ => self.text += &value.to_string(),
            }
            self.text.push(' ');
        }
        self.text.extend([word, "\n"]);
        self.status = self.status.max(status);
    }

    /// Adds a report's line: what was asked for, and then a word for the verdict.
    pub fn add_report(&mut self, report: &Report) {
        let field = |key: &str| report.fields.get(key);
        let word = match (
            field("unique").and_then(Value::as_bool),
            field("optimal").and_then(Value::as_bool),
        ) {
            (Some(is_unique), _) => ["ambiguous", "unique"][usize::from(is_unique)],
            (_, Some(true)) => "optimal",
            _ => field("level")
                .or(field("status"))
                .and_then(Value::as_str)
                .unwrap_or(""),
        };
        let value = report
            .solution()
            .or_else(|| field("count").or(field("score")).cloned());
        self.add(report.status, value.as_slice(), word);
    }

    /// Whether a puzzle's kind gains by solving many together.
    pub fn is_faster_together(puzzle: &dyn Loaded) -> bool {
        let options = SolveOptions {
            goal: Goal::Uniqueness,
            engine: None,
            for_print: false,
        };
        crate::catalog::named(puzzle.kind()).is_ok_and(|kind| {
            kind.solve_many(&[], &options, &Budget::unlimited())
                .is_some()
        })
    }

    /// Solves puzzles of one kind together, or returns `None` if that kind gains nothing by it.
    pub fn of_many(puzzles: &[&dyn Loaded], request: &Request) -> Option<Self> {
        let Verb::Solve(options @ SolveOptions { engine: None, .. }) = &request.verb else {
            return None;
        };
        crate::catalog::named(puzzles.first()?.kind())
            .ok()?
            .solve_many(puzzles, options, &request.budget)
    }
}

pub(crate) fn solve_many<P: Solve>(
    puzzles: &[&dyn Loaded],
    options: &SolveOptions,
    budget: &Budget,
) -> Option<Lines> {
    let puzzles: Vec<&P> = puzzles
        .iter()
        .map(|puzzle| puzzle.puzzle().downcast_ref())
        .collect::<Option<_>>()?;
    let mut lines = Lines::default();
    for (outcome, puzzle) in P::search_many(&puzzles, options.goal, budget)?
        .into_iter()
        .zip(puzzles)
    {
        match &outcome.verdict {
            Verdict::Unique(solution) => {
                lines.add(Status::Done, &[puzzle.solution_value(solution)], "unique")
            }
            _ => lines.add_report(&verbs::solved(puzzle, &outcome, options, false)),
        }
    }
    Some(lines)
}
