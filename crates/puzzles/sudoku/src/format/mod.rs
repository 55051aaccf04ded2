//! Records, and the choice among the other formats.

mod line;
mod links;
mod opensudoku;
mod recognise;
mod text;
mod word;
mod write;

use crate::puzzle::{Boxes, Progress, Sudoku, signs};
use schemars::JsonSchema;
use serde::Serialize;
use std::str::FromStr;
use tokeru_core::json::{self, Record};
use tokeru_core::{Signs, Details, Entry, Formats, InputError, PuzzleOption, Takes};
use tokeru_core::{malformed, message, unsupported};
use word::{Entries, mark_signs, read_marks, read_word};

/// The bytes at the start of a text that tell its format.
const HEAD: usize = 1 << 13;

/// The keys of a Sudoku.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Keys {
    /// The givens, row by row: `1` to `9` and then `A` to `P`, with `.` for an empty cell.
    grid: String,
    /// The width and height of a box, unless it has the usual shape.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    boxes: Option<[usize; 2]>,
    /// The grid with a person's digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<String>,
    /// The digits of each cell's pencil marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
}

fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(HEAD)]
}

/// The `box` of a record.
pub(crate) fn read_boxes(record: &Record) -> Result<Option<Boxes>, InputError> {
    let Some((width, height)) = json::size(record, "box")? else {
        return Ok(None);
    };
    let boxes = Boxes::new(width, height).map_err(|error| error.within("\"box\"", 0))?;
    Ok(Some(boxes))
}

fn read_grid(
    record: &Record,
    key: &str,
    boxes: Option<Boxes>,
) -> Result<Option<Sudoku>, InputError> {
    let Some(word) = json::text(record, key)? else {
        return Ok(None);
    };
    match read_word(word, boxes) {
        Ok(grid) => Ok(Some(grid)),
        Err(misread) => Err(InputError::malformed(misread.problem).within(word, misread.at)),
    }
}

/// Reads any text but records. Only plain text needs `boxes`, so only it fails with them.
fn read_entries(text: &str, boxes: Result<Option<Boxes>, InputError>) -> Entries {
    if opensudoku::recognise(head(text)) {
        opensudoku::read(text)
    } else if !links::find(head(text)).is_empty() {
        let found = links::find(text);
        Vec::from_iter(
            found
                .iter()
                .map(|link| link.finish(links::read(&link.text))),
        )
    } else {
        match boxes {
            Ok(boxes) => text::read(text, boxes),
            Err(error) => vec![Err(error)],
        }
    }
}

impl Formats for Sudoku {
    const KIND: &'static str = "sudoku";
    const KEYS: &'static [&'static str] = &["grid", "box", "progress", "marks"];
    const FORMATS: &'static [&'static str] = &["sdm", "sdk", "ss", "csv", "puzzlink"];
    const READ_OPTIONS: &'static [PuzzleOption] = &[PuzzleOption::new("box", Takes::Size, || {
        message!("option-box-read")
    })];

    const SIGNS: Signs = Signs {
        extensions: &["sdk", "sdm", "ss", "opensudoku"],
        pzpr_names: &["sudoku"],
        header: |text| opensudoku::recognise(head(text)),
        shape: |text| recognise::plain_text(head(text)),
        plain_line: |line| line.len() == 81 && line.iter().all(|byte| b".0123456789".contains(byte)),
        ..Signs::NONE
    };

    fn read_text(text: &str, options: &Record) -> Entries {
        read_entries(text, read_boxes(options))
    }

    fn write_as(entry: &Entry<Self>, format: &str) -> Result<String, InputError> {
        if !entry.puzzle.boxes.is_usual() {
            Err(unsupported!("boxes-unstated", format))
        } else if format == "puzzlink" {
            Ok(links::write(&entry.puzzle))
        } else {
            Ok(write::plain_text(entry, format))
        }
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        let puzzle = read_grid(record, "grid", read_boxes(record)?)?;
        let puzzle = puzzle.ok_or_else(|| json::missing("grid"))?;
        let mut progress = Progress::default();
        if let Some(cells) = json::rows(record, "marks")? {
            progress.marks = read_marks(cells.into_iter(), puzzle.boxes)
                .ok_or_else(|| json::mistyped("marks", message!("a-list-of-marks")))?;
        }
        if let Some(played) = read_grid(record, "progress", Some(puzzle.boxes))? {
            progress.digits = played.cells.into_vec();
        }
        if progress == Progress::default() {
            return Ok(puzzle);
        }
        let played = puzzle.with_progress(progress);
        played.map_err(|error| error.within("\"progress\"", 0))
    }

    fn keys(&self) -> Details {
        let boxes = self.boxes;
        let progress = self.progress.as_deref();
        let marks = progress.map(|progress| &progress.marks);
        let marks = marks.filter(|marks| marks.iter().any(|&own| own != 0));
        Details::of(Keys {
            grid: signs(&self.cells),
            boxes: (!boxes.is_usual()).then(|| [boxes.width(), boxes.height()]),
            progress: progress.map(|progress| signs(&progress.digits)),
            marks: marks.map(|marks| marks.iter().copied().map(mark_signs).collect()),
        })
    }
}

/// As much of a record's givens as can be read, whatever else it holds.
pub(crate) fn read_givens(record: &Record) -> Result<Sudoku, InputError> {
    if let Ok(puzzle) = Sudoku::from_record(record) {
        return puzzle.with_progress(Progress::default());
    }
    let grid = json::text(record, "grid").ok().flatten().unwrap_or("");
    let stated = read_boxes(record).ok().flatten();
    let boxes = stated.or(Boxes::of_side(grid.chars().count().isqrt()));
    let boxes = boxes.unwrap_or(Boxes::CLASSIC);
    let digits = grid.chars().map(|sign| boxes.digit(sign).unwrap_or(0));
    let mut cells = Vec::from_iter(digits.take(boxes.cells()));
    cells.resize(boxes.cells(), 0);
    Sudoku::new(boxes, &cells)
}

/// The digits of an answer in any format. A record's are its `progress` or `solution`.
pub(crate) fn read_answer(puzzle: &Sudoku, answer: &str) -> Result<Vec<u8>, InputError> {
    let entries = read_entries(&json::answer_text(answer)?, Ok(Some(puzzle.boxes)));
    let entries = entries.into_iter().collect::<Result<Vec<_>, _>>()?;
    match entries.as_slice() {
        [only] if only.puzzle.boxes == puzzle.boxes => Ok(only.puzzle.progress().digits),
        _ => Err(malformed!("expected-one-grid", side = puzzle.boxes.side()).at(1, 1)),
    }
}

/// Reads every puzzle in a text of any format. A bad one is an error in its place.
pub fn read(text: &str) -> Vec<Result<Entry<Sudoku>, InputError>> {
    Entry::read_all(text)
}

impl FromStr for Sudoku {
    type Err = InputError;

    /// Reads one puzzle in any format.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
