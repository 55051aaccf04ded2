//! The calls that every kind has, and that no route answers.

use super::options;
use crate::request::{Answer, Request};
use crate::{AnyPuzzle, Converted, keys};
use serde::Serialize;
use std::ops::ControlFlow;
use tokeru_core::{Budget, Goal, Message, NotGenerated, Report, Status, json};

#[derive(Serialize)]
struct Puzzles {
    puzzles: Vec<AnyPuzzle>,
    /// A list for each puzzle.
    warnings: Vec<Vec<Message>>,
}

impl Puzzles {
    fn new(puzzles: Vec<AnyPuzzle>) -> Self {
        let of = |puzzle: &AnyPuzzle| puzzle.label().warning_messages().to_vec();
        let warnings = puzzles.iter().map(of).collect();
        Self { puzzles, warnings }
    }
}

/// Every puzzle of `puzzle`, or of the bytes of `file`. The first bad one is the call's error.
pub(super) fn read(request: &Request, _: &Budget) -> Answer {
    options::require_known("read", &request.keys, &["text", "file"], true)?;
    let text = match request.bytes("file")? {
        Some(bytes) => tokeru_text::decode(&bytes)?,
        None if request.keys.contains_key("text") => request.text("text")?.to_owned(),
        None => request.text_or_json("puzzle")?,
    };
    let items = request
        .puzzles(&text)?
        .map(|item| item.map_err(|bad| bad.error));
    request.answer(&Puzzles::new(items.collect::<Result<_, _>>()?))
}

/// After a shortfall, the puzzles so far come with a `status` and the cause as `text`.
pub(super) fn generate(request: &Request, budget: &Budget) -> Answer {
    let mut puzzles = Vec::new();
    let ended = options::batch(&request.keys)?.for_each(budget, |made| match made {
        Ok(puzzle) => {
            puzzles.push(puzzle);
            ControlFlow::Continue(())
        }
        Err(shortfall) => ControlFlow::Break(shortfall),
    });
    let Some(shortfall) = ended.break_value() else {
        return request.answer(&Puzzles::new(puzzles));
    };
    let text = Message::from(shortfall.clone());
    let report = match shortfall.cause {
        NotGenerated::Impossible(_) => Report::new(Status::Refuted, "impossible", text),
        NotGenerated::Stopped(limit) => Report::undecided(text).cut_short(limit),
        _ => Report::undecided(text),
    };
    request.report(report.with(Puzzles::new(puzzles)), false)
}

pub(super) fn convert(request: &Request) -> Answer {
    tokeru_core::part::require_extras();
    #[derive(Serialize)]
    struct Written {
        text: String,
        warnings: Vec<Message>,
    }
    let keys = &request.keys;
    let format = json::text(keys, "to")?
        .unwrap_or("jsonl")
        .to_ascii_lowercase();
    let goal = match keys::parsed(keys, "optimal")? {
        Some(metric) => Some(Goal::Optimal(metric)),
        None => keys::is_on(keys, "solve")?.then_some(Goal::First),
    };
    let converted = Converted::new(&request.puzzle()?, &format, goal, &request.budget())?;
    request.answer(&Written {
        text: converted.text,
        warnings: converted
            .warning
            .into_iter()
            .chain(converted.left_out)
            .collect(),
    })
}

/// The picture's `file` is in base64. An SVG also comes as `text`.
#[cfg(feature = "pictures")]
pub(super) fn render(request: &Request) -> Answer {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use tokeru_core::message;

    #[derive(Serialize)]
    struct Picture {
        file: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    }
    let format = json::text(&request.keys, "format")?
        .unwrap_or("svg")
        .to_ascii_lowercase();
    let file_type = crate::pictures::file_type(&format);
    let file_type =
        file_type.ok_or_else(|| json::mistyped("format", message!("a-picture-format")))?;
    let is_solved = keys::is_on(&request.keys, "solution")?;
    let bytes = request
        .puzzle()?
        .picture_with(file_type, is_solved, &request.budget())?;
    request.answer(&Picture {
        file: BASE64_STANDARD.encode(&bytes),
        text: String::from_utf8(bytes).ok().filter(|_| format == "svg"),
    })
}

pub(super) fn compare(request: &Request, budget: &Budget) -> Answer {
    tokeru_core::part::require_extras();
    let keys = &request.keys;
    options::require_known("compare", keys, &["engine", "engines", "optimal"], true)?;
    keys::require_apart(keys, "engine", &["engines"])?;
    let named = keys::items(keys, "engine").or_else(|| keys::items(keys, "engines"));
    let engines = Vec::from_iter(named.iter().flatten().map(String::as_str));
    let mut budget = budget.clone();
    // Engines are compared on one thread, as on the command line.
    if keys::given(keys, "jobs").is_none() {
        budget = budget.with_threads(1);
    }
    let puzzle = request.puzzle()?;
    let comparison = puzzle.compare(&engines, keys::goal(keys)?, &budget)?;
    let names = crate::present::Names::of(&puzzle);
    request.report_of(Some(names), comparison.report(request.language), false)
}
