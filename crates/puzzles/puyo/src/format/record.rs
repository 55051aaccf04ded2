//! The keys of a `puyo` record.

use crate::{Board, Goal, Measure, Placement, Puyo};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::ops::Not;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, malformed, message, unsupported};

/// A Puyo Puyo field, with its pairs and its goal.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Keys {
    /// `unbounded`, unless it is the Tsu field.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<&'static str>,
    /// The columns of an unbounded board in which pairs may be placed.
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<usize>,
    /// The rows from the top, without empty ones.
    field: Vec<String>,
    /// The pairs, each with its pivot first.
    pairs: Vec<String>,
    /// What the puzzle asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<GoalKeys>,
    /// The column and the rotation of each pair that has been placed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    progress: Vec<(usize, u8)>,
}

/// What a nazo-puyo asks for.
#[derive(Serialize, JsonSchema)]
struct GoalKeys {
    /// What must reach `n`.
    #[serde(skip_serializing_if = "Option::is_none")]
    measure: Option<&'static str>,
    /// The number that the measure must reach.
    #[serde(skip_serializing_if = "Option::is_none")]
    n: Option<u64>,
    /// Whether more than `n` will do.
    #[serde(skip_serializing_if = "Not::not")]
    at_least: bool,
    /// The colours that the measure counts, unless it counts all.
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<String>,
    /// The colours of which none may remain.
    #[serde(skip_serializing_if = "String::is_empty")]
    clear: String,
    /// Whether the goal is judged only after the last pair.
    #[serde(skip_serializing_if = "Not::not")]
    at_end: bool,
}

impl Keys {
    pub(super) fn of(puzzle: &Puyo) -> Self {
        let goal_keys = |goal: &Goal| GoalKeys {
            measure: goal.measure.map(|(measure, _)| measure.name()),
            n: goal.measure.map(|(_, n)| n),
            at_least: goal.at_least,
            colours: goal.colours.clone(),
            clear: goal.clear.clone(),
            at_end: goal.at_end,
        };
        Self {
            board: (puzzle.board != Board::Tsu).then_some("unbounded"),
            width: puzzle.board.stated_width(),
            field: puzzle.rows(),
            pairs: puzzle.pair_names(),
            goal: puzzle.goal.as_ref().map(goal_keys),
            progress: puzzle.progress.iter().map(Placement::numbers).collect(),
        }
    }
}

fn read_goal(goal: &Record) -> Result<Goal, InputError> {
    const KEYS: [&str; 6] = ["clear", "measure", "n", "at_least", "colours", "at_end"];
    if let Some(key) = goal.keys().find(|key| !KEYS.contains(&key.as_str())) {
        let known = KEYS.join(", ");
        let error = malformed!("unknown-goal-key", key = format!("{key:?}"), known);
        return Err(error.within(key, 0));
    }
    let measure = match (json::text(goal, "measure")?, json::number(goal, "n")?) {
        (Some(name), Some(n)) => {
            let measure = Measure::named(name).map_err(|error| error.within(name, 0))?;
            Some((measure, n))
        }
        (None, None) => None,
        _ => return Err(json::mistyped("goal", message!("measure-and-number"))),
    };
    Ok(Goal {
        measure,
        clear: json::text(goal, "clear")?.unwrap_or("").to_owned(),
        colours: json::text(goal, "colours")?.map(str::to_owned),
        at_least: json::switch(goal, "at_least")?.unwrap_or(false),
        at_end: json::switch(goal, "at_end")?.unwrap_or(false),
    })
}

pub(super) fn placements(record: &Record, key: &str) -> Result<Option<Vec<Placement>>, InputError> {
    let placement = |value: &Value| {
        let (column, rotation) = Deserialize::deserialize(value).ok()?;
        (rotation < 4).then_some(Placement { column, rotation })
    };
    let list = |value: &Value| value.as_array()?.iter().map(placement).collect();
    json::optional(record, key, || message!("a-list-of-placements"), list)
}

pub(super) fn board(name: &str, width: Option<u64>) -> Result<Board, InputError> {
    match (name.to_ascii_lowercase().as_str(), width) {
        ("tsu", None | Some(6)) => Ok(Board::Tsu),
        ("tsu", _) => Err(malformed!("width-of-tsu")),
        ("unbounded", _) => Ok(Board::Unbounded {
            width: width.map(|width| usize::try_from(width).unwrap_or(usize::MAX)),
        }),
        _ => Err(unsupported!("unknown-board", name = format!("{name:?}")).within(name, 0)),
    }
}

pub(super) fn read(record: &Record) -> Result<Puyo, InputError> {
    let name = json::text(record, "board")?.unwrap_or("tsu");
    let board = board(name, json::number(record, "width")?)?;
    let goal = json::object(record, "goal")?.map(read_goal).transpose()?;
    let rows = json::rows(record, "field")?.ok_or_else(|| json::missing("field"))?;
    let pairs = json::rows(record, "pairs")?.unwrap_or_default();
    let mut puzzle = Puyo::new(board, &rows, &pairs, goal)?;
    puzzle.progress = placements(record, "progress")?.unwrap_or_default();
    Ok(puzzle)
}
