//! The choice among the formats.

mod array;
mod hodoku;
mod line;
mod links;
mod opensudoku;
mod pencil;
mod pzprv3;
mod recognise;
mod record;
mod rows;
mod sites;
mod solo;
mod spaces;
mod sukaku;
mod text;
mod word;
mod write;
mod zero;

pub(crate) use record::{Keys, read_boxes};

use crate::puzzle::{Boxes, Cells, Progress, Sudoku};
use std::str::FromStr;
use tokeru_core::json::{self, Record};
use tokeru_core::{Details, Entry, Formats, InputError, Message, PuzzleOption, Signs, Takes};
use tokeru_core::{malformed, message};
use word::Entries;
use zero::Zero;

const BOX: PuzzleOption = PuzzleOption::new("box", Takes::Size, || message!("option-box-read"));
const ZERO: PuzzleOption = PuzzleOption::new("zero", Takes::Choice(&["blank", "digit"]), || {
    message!("option-zero")
});

/// What a user has said about a text that cannot state it.
#[derive(Clone, Copy, Default)]
struct Choices {
    boxes: Option<Boxes>,
    zero: Option<Zero>,
}

impl Choices {
    fn of(record: &Record) -> Result<Self, InputError> {
        ZERO.check(record)?;
        let meaning = |word: &str| match word.eq_ignore_ascii_case("digit") {
            true => Zero::Digit,
            false => Zero::Blank,
        };
        Ok(Self {
            boxes: read_boxes(record)?,
            zero: json::text(record, "zero")?.map(meaning),
        })
    }

    /// The choices for a person's work on a puzzle.
    fn like(puzzle: &Sudoku) -> Self {
        let zero = if puzzle.zero_is_digit {
            Zero::Digit
        } else {
            Zero::Blank
        };
        Self {
            boxes: Some(puzzle.boxes),
            zero: Some(zero),
        }
    }
}

/// The puzzle of a text that is only the 81 cells of a classic grid. Programs send many of these.
fn read_plain_line(text: &str, choices: Choices) -> Option<Sudoku> {
    let line = text.strip_suffix('\n').unwrap_or(text);
    // A grid without a 9 but with a 0 may count its digits from 0.
    let is_zero_blank = match choices.zero {
        Some(zero) => zero == Zero::Blank,
        None => line.contains('9') || !line.contains('0'),
    };
    if !is_zero_blank || !recognise::is_plain_line(line.as_bytes()) {
        return None;
    }
    word::read_word(line, choices.boxes).ok()
}

/// The digits of an answer that is only the 81 cells of a classic grid.
pub(crate) fn read_plain_answer(puzzle: &Sudoku, answer: &str) -> Option<Cells> {
    Some(read_plain_line(answer, Choices::like(puzzle))?.cells)
}

/// Reads any text but records. Only plain text needs `choices`, so only it fails with them.
fn read_entries(text: &str, choices: Result<Choices, InputError>) -> Entries {
    if let Ok(choices) = choices
        && let Some(puzzle) = read_plain_line(text, choices)
    {
        return vec![Ok(Entry::new(puzzle))];
    }
    tokeru_core::part::require_extras();
    if opensudoku::recognise(text) {
        return opensudoku::read(text);
    }
    if pzprv3::recognise(text) {
        return pzprv3::read(text);
    }
    let read_plain = |text: &str| match &choices {
        Ok(choices) => text::read(text, *choices),
        Err(error) => vec![Err(error.clone())],
    };
    links::read_among(text, read_plain).unwrap_or_else(|| read_plain(text))
}

impl Formats for Sudoku {
    const KIND: &'static str = "sudoku";
    const KEYS: &'static [&'static str] =
        &["grid", "box", "candidates", "zero", "progress", "marks"];
    const FORMATS: &'static [&'static str] = &[
        "sdm",
        "sdk",
        "ss",
        "csv",
        "puzzlink",
        "pencilmarks",
        "sukaku",
        "hodoku",
    ];
    const READ_OPTIONS: &'static [PuzzleOption] = &[BOX, ZERO];
    const SIGNS: Signs = Signs {
        extensions: &["sdk", "sdm", "ss", "opensudoku"],
        pzpr_names: &links::NAMES,
        link: sites::is_own_link,
        id: |line| solo::is_id(line) && !solo::is_variant(line) || sites::is_packed(line),
        header: recognise::has_header,
        shape: recognise::shape,
        line: recognise::is_whole_line,
        plain_line: recognise::is_plain_line,
        ..Signs::NONE
    };

    fn read_text(text: &str, options: &Record) -> Entries {
        read_entries(text, Choices::of(options))
    }

    fn write_as(entry: &Entry<Self>, format: &str) -> Result<String, InputError> {
        write::text(entry, format)
    }

    fn left_out(&self, format: &str) -> Vec<Message> {
        write::left_out(self, format)
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        record::read(record)
    }

    fn keys(&self) -> Details {
        Details::of(Keys::of(self))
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
    if let Some(digits) = read_plain_answer(puzzle, answer) {
        return Ok(digits.into_vec());
    }
    let entries = read_entries(&json::answer_text(answer)?, Ok(Choices::like(puzzle)));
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
