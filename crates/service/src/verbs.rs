//! The verbs whose reports have the same shape for every puzzle.

use crate::Loaded;
use serde_json::Value;
use std::ops::ControlFlow;
use std::time::Instant;
use tokeru_core::scene::Shape;
use tokeru_core::{
    Budget, Count, Enumerate, Goal, InputError, Meter, Metric, Outcome, Report, Solve, Status,
    Verdict, counted, json,
};

/// How to solve.
#[derive(Clone, Debug)]
pub struct SolveOptions {
    /// How much to find out.
    pub goal: Goal,
    /// The engine's name, or `None` for the default.
    pub engine: Option<String>,
    /// Whether the picture must show the solution by itself, with no text beside it.
    pub for_print: bool,
}

/// Something to do with a puzzle.
#[derive(Clone, Debug)]
pub enum Verb {
    /// Solve it.
    Solve(SolveOptions),
    /// List all its solutions.
    List,
    /// Count its solutions.
    Count,
    /// Judge this answer.
    Check(String),
    /// Measure its difficulty.
    Grade,
    /// Suggest the next step.
    Hint {
        /// Whether to use only what a player can see.
        is_fair: bool,
    },
    /// Tell the steps of its solution.
    Explain,
}

impl Verb {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Verb::Solve(_) => "solve",
            Verb::List => "solve --all",
            Verb::Count => "count",
            Verb::Check(_) => "check",
            Verb::Grade => "grade",
            Verb::Hint { .. } => "hint",
            Verb::Explain => "solve --explain",
        }
    }
}

/// A verb with its limits.
#[derive(Clone, Debug)]
pub struct Request {
    /// What to do.
    pub verb: Verb,
    /// What it may spend on each puzzle.
    pub budget: Budget,
    /// Whether the report's scenes are wanted. Drawing a board can cost as much as solving it.
    pub pictures: bool,
}

fn seconds_since(start: Instant) -> f64 {
    start.elapsed().as_micros() as f64 / 1e6
}

pub(crate) fn engines<P: Solve>() -> Vec<&'static str> {
    P::ENGINES.iter().map(|engine| engine.0).collect()
}

pub(crate) fn solve<P: Solve>(
    puzzle: &P,
    options: &SolveOptions,
    request: &Request,
) -> Result<Report, InputError> {
    let name = options.engine.as_deref().unwrap_or(P::ENGINES[0].0);
    let &(_, engine) = P::ENGINES
        .iter()
        .find(|engine| engine.0 == name)
        .ok_or_else(|| {
            InputError::unsupported(format!(
                "{} has no engine {name:?}; it has {}",
                P::KIND,
                engines::<P>().join(", ")
            ))
        })?;
    let asked = if let Goal::Optimal(metric) = options.goal {
        Some(metric)
    } else {
        None
    };
    if let Some(metric) = asked.filter(|metric| !P::METRICS.contains(metric)) {
        return Err(InputError::unsupported(format!(
            "{} has no `--optimal {}`",
            P::KIND,
            metric.name()
        )));
    }
    let start = Instant::now();
    let outcome = puzzle.search(engine, options.goal, &request.budget);
    let seconds = seconds_since(start + outcome.table_time);
    Ok(solved(puzzle, &outcome, options, request.pictures).with("seconds", seconds))
}

/// The report of a search.
pub(crate) fn solved<P: Solve>(
    puzzle: &P,
    outcome: &Outcome<P::Solution>,
    options: &SolveOptions,
    pictures: bool,
) -> Report {
    let asked = if let Goal::Optimal(metric) = options.goal {
        Some(metric)
    } else {
        None
    };
    let metric = asked.or(P::METRICS.first().copied());
    let length = outcome
        .verdict
        .solution()
        .and_then(|solution| puzzle.length(solution, metric.unwrap_or(Metric::Moves)));
    let bound = outcome
        .lower_bound
        .zip(metric)
        .filter(|&(bound, _)| bound > 0);
    let bound = bound.map_or(String::new(), |(bound, metric)| {
        format!(" At least {bound} {} are needed.", metric.name())
    });
    let solved = |solution, other: Option<&P::Solution>, unique: Option<bool>, verdict: &str| {
        let mut report = Report::new(Status::Done, "solved", verdict);
        if pictures {
            let (scene, text) = puzzle.present(solution, other);
            report.text = format!("{verdict}\n{text}");
            report.scenes.push(if options.for_print && other.is_none() {
                puzzle.draw(Some(solution))
            } else {
                scene
            });
        }
        report.long_list = puzzle.long_list(solution);
        if report.long_list.is_none() {
            report = report.with("solution", puzzle.solution_value(solution));
        }
        report.with("unique", unique)
    };
    let report = match (&outcome.verdict, outcome.limit) {
        (Verdict::Unique(solution), _) => solved(
            solution,
            None,
            Some(true),
            "Solved. The solution is unique.",
        ),
        (Verdict::Ambiguous(solution, other), _) => solved(
            solution,
            Some(other),
            Some(false),
            "Solved, but there is more than one solution.",
        )
        .with("other_solution", puzzle.solution_value(other)),
        (Verdict::Solved(solution), _) if outcome.optimal => solved(
            solution,
            None,
            None,
            &format!(
                "Solved, with the fewest {} possible.",
                metric.unwrap_or(Metric::Moves).name()
            ),
        ),
        (Verdict::Solved(solution), limit) if asked.is_some() => {
            let why = limit.map_or("this engine cannot prove it optimal".to_owned(), |limit| {
                format!("{limit} before an optimum was proved")
            });
            let mut report = solved(solution, None, None, &format!("Solved, but {why}.{bound}"));
            report
                .fields
                .extend(limit.map(|limit| ("limit".to_owned(), limit.name().into())));
            Report {
                status: Status::Undecided,
                ..report
            }
        }
        (Verdict::Solved(solution), None) => solved(solution, None, None, "Solved."),
        (Verdict::Solved(solution), Some(limit)) => {
            let report = solved(
                solution,
                None,
                None,
                &format!("Solved, but {limit} before uniqueness was settled."),
            );
            Report {
                status: Status::Undecided,
                ..report
            }
            .with("limit", limit.name())
        }
        (Verdict::Unsolvable, _) => Report::unsolvable().because(puzzle.obstacle()),
        (_, Some(limit)) => Report {
            text: format!("Unknown: {limit}.{bound}"),
            ..Report::unknown(limit)
        },
        (_, None) => Report::new(
            Status::Undecided,
            "unknown",
            "Unknown: this engine cannot settle it.",
        ),
    };
    let mut report = report;
    let measures = [
        ("length", length.map(Value::from)),
        (
            "optimal",
            length.and(metric).map(|_| {
                if outcome.optimal {
                    true.into()
                } else {
                    Value::Null
                }
            }),
        ),
        ("lower_bound", outcome.lower_bound.map(Value::from)),
        (
            "memory",
            (outcome.memory > 0).then(|| outcome.memory.into()),
        ),
    ];
    report.fields.extend(
        measures
            .into_iter()
            .filter_map(|(key, value)| Some((key.to_owned(), value?))),
    );
    report.with("nodes", json::integer(outcome.nodes))
}

pub(crate) fn list<P: Enumerate>(puzzle: &P, request: &Request) -> Report {
    let (start, meter) = (Instant::now(), Meter::start(&request.budget));
    let (mut found, mut bytes_each, mut full) = (Vec::new(), None, None);
    let ended = puzzle.enumerate(&request.budget, &mut |solution| {
        // A solution is held as JSON values, as shapes, and once more as the text that is printed.
        let shapes = || {
            if request.pictures {
                puzzle.draw(Some(&solution)).shapes.len()
            } else {
                0
            }
        };
        let bytes = *bytes_each.get_or_insert_with(|| {
            32 * puzzle.solution_value(&solution).to_string().len()
                + 3 * shapes() * size_of::<Shape>()
        });
        found.push(solution);
        full = meter.hold(bytes * found.len()).err();
        if full.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    let (solutions, groups): (Vec<Value>, _) = (
        found
            .iter()
            .map(|solution| puzzle.solution_value(solution))
            .collect(),
        puzzle.grouped(&found),
    );
    let drawn = found.iter().take(if !request.pictures {
        0
    } else if groups.is_some() {
        1
    } else {
        usize::MAX
    });
    let scenes = drawn.map(|solution| puzzle.draw(Some(solution))).collect();
    let (limit, found) = (full.or(ended.err()), counted(solutions.len(), "solution"));
    let mut report = match (solutions.first(), limit) {
        (None, None) => Report::unsolvable(),
        (None, Some(limit)) => Report::unknown(limit),
        (Some(_), None) => Report::new(Status::Done, "solved", format!("{found} in all.")),
        (Some(_), Some(limit)) => Report::new(
            Status::Undecided,
            "solved",
            format!("{found} before {limit}."),
        )
        .with("limit", limit.name()),
    };
    if let [first, rest @ ..] = solutions.as_slice() {
        let unique = (limit.is_none() || !rest.is_empty()).then_some(rest.is_empty());
        report = report
            .with("solution", first.clone())
            .with("unique", unique);
        report.fields.extend(
            rest.first()
                .map(|other| ("other_solution".to_owned(), other.clone())),
        );
    }
    if let Some((groups, text)) = groups {
        report = Report {
            text: text + &report.text,
            ..report
        }
        .with("groups", groups);
    }
    let report = report
        .with("solutions", Value::Array(solutions))
        .with("complete", limit.is_none());
    Report { scenes, ..report }.with("seconds", seconds_since(start))
}

pub(crate) fn count<P: Count>(puzzle: &P, budget: &Budget) -> Report {
    let start = Instant::now();
    let tally = puzzle.tally(budget);
    let text = format!(
        "{} solution{}.",
        tally.count,
        if tally.count == 1u8.into() { "" } else { "s" }
    );
    let report = match tally.limit {
        None => {
            Report::new(Status::Done, "counted", text).with("count", json::integer(tally.count))
        }
        Some(limit) => Report {
            text: format!("Unknown: {limit}. At least {text}"),
            ..Report::unknown(limit)
        }
        .with("at_least", json::integer(tally.count)),
    };
    report
        .with("nodes", json::integer(tally.nodes))
        .with("seconds", seconds_since(start))
}

/// The report of `solve`, after the report of the steps.
pub(crate) fn explain(
    puzzle: &dyn Loaded,
    mut steps: Report,
    request: &Request,
) -> Result<Report, InputError> {
    let verb = Verb::Solve(SolveOptions {
        goal: Goal::Uniqueness,
        engine: None,
        for_print: false,
    });
    let mut report = puzzle.run(&Request {
        verb,
        ..request.clone()
    })?;
    steps.fields.remove("status");
    report.fields.append(&mut steps.fields);
    Ok(Report {
        status: report.status.max(steps.status),
        text: format!("{}\n{}", report.text.trim_end(), steps.text),
        ..report
    })
}
