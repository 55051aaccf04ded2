//! The report of `solve --all`.

use super::solve::seconds;
use crate::AnyPuzzle;
use crate::results::{Found, Listing};
use schemars::JsonSchema;
use serde::Serialize;
use tokeru_core::scene::Shape;
use tokeru_core::{Answer, Budget, InputError, Limit, Message, Meter, Report, Status};
use tokeru_core::{message, words};

/// The keys of `solve --all`, beside the first `solution`.
#[derive(Serialize, JsonSchema)]
pub(crate) struct ListKeys {
    /// Whether the solution is the only one; null if that is not settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    unique: Option<Option<bool>>,
    /// A second solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    other_solution: Option<Answer>,
    /// The solutions that were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<Answer>>,
    /// Whether they are all.
    complete: bool,
    /// The time of the search.
    seconds: f64,
}

fn report(listing: Listing, solutions: Option<Vec<Answer>>) -> Report {
    let Listing { count, limit, .. } = listing;
    let found = words::solutions(count);
    let mut report = match (count, limit) {
        (0, None) => Report::unsolvable(None),
        (0, Some(limit)) => Report::unknown(limit),
        (_, None) => Report::done("solved", message!("listed-all", found)),
        (_, Some(limit)) => {
            let text = message!("listed-some", found, limit);
            Report::new(Status::Undecided, "solved", text).cut_short(limit)
        }
    };
    if let Some((details, text)) = listing.groups {
        report.text = text.and_line(report.text);
        report = report.with(details);
    }
    let mut first_two = listing.first_two.into_iter();
    report.solution = first_two.next();
    report.showing(listing.scene).with(ListKeys {
        unique: match count {
            0 => None,
            1 => Some(limit.is_none().then_some(true)),
            _ => Some(Some(false)),
        },
        other_solution: first_two.next(),
        solutions,
        complete: limit.is_none(),
        seconds: seconds(listing.time),
    })
}

/// Hands each solution to `take` as it is found, until that names a limit. The report has every
/// key but `solutions`. If `draws`, a short list that has groups is only in the report's text.
pub fn list(
    puzzle: &AnyPuzzle,
    draws: bool,
    budget: &Budget,
    mut take: impl FnMut(Found) -> Result<(), Limit>,
) -> Result<Report, InputError> {
    Ok(report(puzzle.list(draws, budget, &mut take)?, None))
}

/// One report that holds as many solutions as the budget's memory allows.
pub(super) fn gathered(
    puzzle: &AnyPuzzle,
    draws: bool,
    budget: &Budget,
) -> Result<Report, InputError> {
    tokeru_core::part::require_extras();
    let meter = Meter::start(budget);
    let mut bytes = 0;
    let mut solutions = Vec::new();
    let mut scenes = Vec::new();
    let mut lines = Vec::new();
    let listing = puzzle.list(draws, budget, &mut |Found { solution, scene }| {
        // A solution is held as JSON values, as shapes, and once more as the text that is printed.
        let line = solution.to_string();
        let shapes = scene
            .as_ref()
            .map_or(0, |scene| scene.shapes.len() + scene.terminal_shapes.len());
        bytes += 32 * line.len() + 3 * shapes * size_of::<Shape>();
        match scene {
            Some(scene) => scenes.push(scene),
            None if draws => lines.push(line),
            None => {}
        }
        solutions.push(solution);
        meter.hold(bytes)
    })?;
    let mut report = report(listing, Some(solutions));
    report.scenes.extend(scenes);
    if !lines.is_empty() {
        report.text = Message::lines(lines).and_line(report.text);
    }
    Ok(report)
}
