//! Positions and moves as text and as records.

mod blocks;
pub(crate) mod moves;
mod text;

use crate::puzzle::letters;
use crate::{Layout, Sliding};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokeru_core::json::{self, Record};
use tokeru_core::{Confidence, Details, Entry, Formats, InputError, PuzzleOption, Takes};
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
    /// `blank-last` or `blank-first`.
    goal: &'static str,
    /// A person's moves of the blank so far, as `U`, `D`, `L` and `R`.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<String>,
}

fn goal(record: &Record) -> Result<Layout, InputError> {
    json::text(record, "goal")?.map_or(Ok(Layout::default()), str::parse)
}

impl Formats for Sliding {
    const KIND: &'static str = "sliding";
    const KEYS: &'static [&'static str] = &["tiles", "goal", "progress"];
    const FORMATS: &'static [&'static str] = &["text", "slidy"];
    const READ_OPTIONS: &'static [PuzzleOption] = &[PuzzleOption::new(
        "goal",
        Takes::Choice(&["blank-last", "blank-first"]),
        || message!("option-read-goal"),
    )];

    fn recognise(text: &str) -> Confidence {
        let head = &text[..text.floor_char_boundary(1 << 19)];
        if blocks::of(head).iter().take(3).any(text::is_position) {
            Confidence::Certain
        } else {
            Confidence::No
        }
    }

    fn read_text(text: &str, options: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        let entry = |block| text::read(block, || goal(options));
        blocks::of(text).into_iter().map(entry).collect()
    }

    /// `text` holds everything. `slidy` is one line, and has only the goal with the blank last.
    fn write_as(entry: &Entry<Self>, format: &str) -> Result<String, InputError> {
        let puzzle = &entry.puzzle;
        match format {
            _ if puzzle.height() == 1 => Err(unsupported!("one-row-as-text")),
            "slidy" if puzzle.layout != Layout::BlankLast => Err(unsupported!("slidy-goal")),
            "slidy" => Ok(text::rows(puzzle, 0).join("/") + "\n"),
            _ => Ok(text::write(entry)),
        }
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        let within_tiles = |error: InputError| error.within("\"tiles\"", 0);
        let convert = |value| Vec::<Vec<usize>>::deserialize(value).ok();
        let rows = json::optional(record, "tiles", || message!("a-list-of-rows"), convert)?;
        let rows = rows.ok_or_else(|| json::missing("tiles"))?;
        let width = rows.first().map_or(0, Vec::len);
        if let Some(index) = rows.iter().position(|row| row.len() != width) {
            let tiles = rows[index].len();
            let error = malformed!("ragged-record", row = index + 1, tiles, width);
            return Err(within_tiles(error));
        }
        let puzzle = Sliding::new(width, &rows.concat(), goal(record)?).map_err(within_tiles)?;
        puzzle
            .with_progress(json::text(record, "progress")?.unwrap_or(""))
            .map_err(|error| error.unplaced().within("\"progress\"", 0))
    }

    fn keys(&self) -> Details {
        Details::of(Keys {
            tiles: self.tiles.chunks(self.width()).map(Vec::from).collect(),
            goal: self.layout.name(),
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
