//! Positions and moves as text and as records.

mod blocks;
mod board;
mod cells;
mod fifteen;
pub(crate) mod moves;
mod signs;
mod text;

pub(crate) use board::Stated;

use crate::goal::Target;
use crate::puzzle::letters;
use crate::{Layout, Sliding};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{Details, Entry, Formats, InputError, Message, PuzzleOption, Signs, Takes};
use tokeru_core::{malformed, message, unsupported};

/// Reads every puzzle in a text of any format. A bad one is an error in its place.
pub fn read(text: &str) -> Vec<Result<Entry<Sliding>, InputError>> {
    Entry::read_all(text)
}

/// A sliding-tile puzzle.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Keys {
    /// The rows from the top, with 0 for the blank.
    tiles: Vec<Vec<u16>>,
    /// `blank-last`, `blank-first`, `spiral`, or rows as in `tiles`.
    goal: GoalKey,
    /// A person's moves of the blank so far, as `U`, `D`, `L` and `R`.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
enum GoalKey {
    Name(&'static str),
    Rows(Vec<Vec<u16>>),
}

/// The width and the tiles of a key that holds rows.
fn rows(record: &Record, key: &str) -> Result<(usize, Vec<usize>), InputError> {
    let convert = |value| Vec::<Vec<usize>>::deserialize(value).ok();
    let rows = json::optional(record, key, || message!("a-list-of-rows"), convert)?;
    let rows = rows.ok_or_else(|| json::missing(key))?;
    let width = rows.first().map_or(0, Vec::len);
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let tiles = rows[index].len();
        return Err(malformed!("ragged-record", row = index + 1, tiles, width));
    }
    Ok((width, rows.concat()))
}

/// The goal of a record or of the options, if there is one.
fn goal(record: &Record) -> Option<Result<Stated, InputError>> {
    let of_rows =
        |(width, tiles): (usize, Vec<usize>)| Stated::of_tiles(width, &tiles, |_, error| error);
    match record.get("goal")? {
        Value::Null => None,
        Value::String(text) => Some(Stated::parse(text)),
        _ => Some(rows(record, "goal").and_then(of_rows)),
    }
}

impl Formats for Sliding {
    const KIND: &'static str = "sliding";
    const KEYS: &'static [&'static str] = &["tiles", "goal", "progress"];
    const FORMATS: &'static [&'static str] = &["text", "slidy"];
    const READ_OPTIONS: &'static [PuzzleOption] = &[PuzzleOption::new("goal", Takes::Text, || {
        message!("option-read-goal")
    })];

    const SIGNS: Signs = signs::SIGNS;

    fn read_text(text: &str, options: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        text::read(text, goal(options))
    }

    /// `text` holds everything. `slidy` is one line, and has only the goal with the blank last.
    fn write_as(entry: &Entry<Self>, format: &str) -> Result<String, InputError> {
        let puzzle = &entry.puzzle;
        match format {
            _ if puzzle.height() == 1 => Err(unsupported!("one-row-as-text")),
            "slidy" if puzzle.target != Target::default() => Err(unsupported!("slidy-goal")),
            "slidy" => Ok(text::rows(&puzzle.tiles, puzzle.width(), 0).join("/") + "\n"),
            _ => Ok(text::write(entry)),
        }
    }

    fn left_out(&self, format: &str) -> Vec<Message> {
        let loses_moves = format == "slidy" && !self.progress.is_empty();
        Vec::from_iter(loses_moves.then(|| message!("the-progress")))
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        let within_tiles = |error: InputError| error.within("\"tiles\"", 0);
        let within_goal = |error: InputError| error.within("\"goal\"", 0);
        let (width, tiles) = rows(record, "tiles").map_err(within_tiles)?;
        let goal = goal(record)
            .transpose()
            .map_err(within_goal)?
            .unwrap_or_default();
        let puzzle = Sliding::new(width, &tiles, Layout::default()).map_err(within_tiles)?;
        let target = goal.target(puzzle.size).map_err(within_goal)?;
        puzzle
            .towards(target)
            .with_progress(json::text(record, "progress")?.unwrap_or(""))
            .map_err(|error| error.unplaced().within("\"progress\"", 0))
    }

    fn keys(&self) -> Details {
        let rows = |tiles: &[u16]| tiles.chunks(self.width()).map(Vec::from).collect();
        let goal = match self.target.name() {
            Some(name) => GoalKey::Name(name),
            None => GoalKey::Rows(rows(&self.goal_tiles())),
        };
        Details::of(Keys {
            tiles: rows(&self.tiles),
            goal,
            progress: (!self.progress.is_empty()).then(|| letters(&self.progress)),
        })
    }
}

/// Reads one puzzle in any format.
impl std::str::FromStr for Sliding {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
