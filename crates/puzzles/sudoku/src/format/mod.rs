//! Records, and the choice among the other formats.

mod links;
mod opensudoku;
mod text;

use crate::puzzle::{Cells, SIGNS, signs};
use crate::{Boxes, Progress, Sudoku};
use serde_json::json;
use std::str::FromStr;
use tokeru_core::json::{self as records, Record};
use tokeru_core::{Confidence, Entry, InputError};
use tokeru_text::narrow;

type Entries = Vec<Result<Entry<Sudoku>, InputError>>;

const NO_CELL: u8 = 0xff;
/// What each byte stands for in a cell.
static DIGITS: [u8; 256] = {
    let (mut digits, mut digit) = ([NO_CELL; 256], 0);
    while digit < SIGNS.len() {
        (
            digits[SIGNS[digit] as usize],
            digits[SIGNS[digit].to_ascii_lowercase() as usize],
        ) = (digit as u8, digit as u8);
        digits[b"0_*-xX?"[digit % 7] as usize] = 0;
        digit += 1;
    }
    digits
};

fn digit(sign: char) -> Option<u8> {
    u8::try_from(narrow(sign))
        .ok()
        .map(|byte| DIGITS[usize::from(byte)])
        .filter(|&digit| digit != NO_CELL)
}

/// A fault at a character of a text, counted from 0.
type Misread = (usize, String);

fn too_high(digit: u8, side: usize) -> String {
    let sign = |digit: usize| {
        SIGNS
            .get(digit)
            .filter(|_| digit > 9)
            .map_or(String::new(), |&sign| format!(" ({})", sign as char))
    };
    format!(
        "{digit}{} is no digit of a {side} × {side} Sudoku, which has 1 to {side}{}",
        sign(digit.into()),
        sign(side)
    )
}

/// Reads a grid that is written as one word.
fn read_word(word: &str, boxes: Option<Boxes>) -> Result<Sudoku, Misread> {
    let mut cells = Cells::from_slice(word.as_bytes());
    cells
        .iter_mut()
        .for_each(|byte| *byte = DIGITS[usize::from(*byte)]);
    let mut highest = cells.iter().copied().fold(0, u8::max);
    if highest == NO_CELL {
        let cell = |(at, sign): (usize, char)| {
            digit(sign).ok_or_else(|| (at, format!("{sign:?} is neither a digit nor '.'")))
        };
        cells = word
            .chars()
            .enumerate()
            .map(cell)
            .collect::<Result<_, _>>()?;
        highest = cells.iter().copied().fold(0, u8::max);
    }
    let side = cells.len().isqrt();
    let boxes = match boxes {
        None if side * side == cells.len() => {
            Boxes::usual(side).map_err(|error| (0, error.message().to_owned()))?
        }
        boxes => boxes.unwrap_or(Boxes::CLASSIC),
    };
    if cells.len() != boxes.cells() {
        Err((
            0,
            format!(
                "this grid has {} cells, but {1} × {1} needs {2}",
                cells.len(),
                boxes.side(),
                boxes.cells()
            ),
        ))
    } else if usize::from(highest) > side {
        Err((
            cells
                .iter()
                .position(|&digit| digit == highest)
                .unwrap_or(0),
            too_high(highest, side),
        ))
    } else {
        Ok(Sudoku {
            boxes,
            cells,
            progress: None,
        })
    }
}

/// Pencil marks, from the signs of each cell's.
fn read_marks<'a>(cells: impl Iterator<Item = &'a str>, boxes: Boxes) -> Option<Vec<u32>> {
    let bit = |sign| {
        digit(sign)
            .filter(|&digit| (1..=boxes.side()).contains(&digit.into()))
            .map(|digit| 1 << (digit - 1))
    };
    let marks: Vec<u32> = cells
        .map(|own| {
            own.trim()
                .chars()
                .try_fold(0, |marks, sign| Some(marks | bit(sign)?))
        })
        .collect::<Option<_>>()?;
    (marks.len() == boxes.cells()).then_some(marks)
}

impl Sudoku {
    /// Adds a person's digits, which need not repeat the givens, and pencil marks.
    fn played(
        mut self,
        digits: Option<&[u8]>,
        marks: Option<Vec<u32>>,
    ) -> Result<Self, InputError> {
        let mut progress = self.progress();
        for (cell, &digit) in digits
            .unwrap_or_default()
            .iter()
            .enumerate()
            .filter(|(_, digit)| **digit != 0)
        {
            if ![0, digit].contains(&self.cells[cell]) {
                return Err(InputError::malformed(format!(
                    "the progress changes the given at {}",
                    self.boxes.name(cell)
                )));
            }
            progress.digits[cell] = digit;
        }
        progress = Progress {
            marks: marks.unwrap_or(progress.marks),
            ..progress
        };
        self.progress = (progress != self.progress()).then(|| Box::new(progress));
        Ok(self)
    }
}

pub(crate) fn read_boxes(record: &Record) -> Result<Option<Boxes>, InputError> {
    let size = records::optional(record, "box", "[width, height]", |value| {
        serde_json::from_value(value.clone()).ok()
    })?;
    size.map(|(width, height)| {
        Boxes::new(width, height).map_err(|error| error.within("\"box\"", 0))
    })
    .transpose()
}

fn read_key(
    record: &Record,
    key: &str,
    boxes: Option<Boxes>,
) -> Result<Option<Sudoku>, InputError> {
    let read = |word| {
        read_word(word, boxes)
            .map_err(|(at, message)| InputError::malformed(message).within(word, at))
    };
    records::text(record, key)?.map(read).transpose()
}

pub(crate) fn read_record(record: &Record) -> Result<Sudoku, InputError> {
    let puzzle =
        read_key(record, "grid", read_boxes(record)?)?.ok_or_else(|| records::missing("grid"))?;
    let wrong = || records::mistyped("marks", "a list with a string of digits for each cell");
    let marks = records::rows(record, "marks")?
        .map(|cells| read_marks(cells.into_iter(), puzzle.boxes).ok_or_else(wrong))
        .transpose()?;
    let digits = read_key(record, "progress", Some(puzzle.boxes))?;
    if digits.is_none() && marks.is_none() {
        return Ok(puzzle);
    }
    puzzle
        .played(digits.as_ref().map(Sudoku::cells), marks)
        .map_err(|error| error.within("\"progress\"", 0))
}

fn mark_signs(marks: u32) -> String {
    signs(&Vec::from_iter(
        (1..=25).filter(|digit| marks >> (digit - 1) & 1 == 1),
    ))
}

pub(crate) fn write_record(puzzle: &Sudoku, record: &mut Record) {
    record.insert("grid".into(), puzzle.to_string().into());
    if Boxes::usual(puzzle.boxes.side()) != Ok(puzzle.boxes) {
        record.insert(
            "box".into(),
            json!([puzzle.boxes.width(), puzzle.boxes.height()]),
        );
    }
    if let Some(progress) = &puzzle.progress {
        record.insert("progress".into(), signs(&progress.digits).into());
        if progress.marks.iter().any(|&marks| marks != 0) {
            record.insert(
                "marks".into(),
                progress.marks.iter().copied().map(mark_signs).collect(),
            );
        }
    }
}

pub(crate) fn recognise(text: &str) -> Confidence {
    let head = &text[..text.floor_char_boundary(1 << 13)];
    if opensudoku::recognise(head) || !links::find(head).is_empty() {
        Confidence::Exclusive
    } else {
        text::recognise(head)
    }
}

pub(crate) fn read_text(text: &str, rules: &Record) -> Entries {
    let head = &text[..text.floor_char_boundary(1 << 13)];
    if opensudoku::recognise(head) {
        opensudoku::read(text)
    } else if !links::find(head).is_empty() {
        links::find(text)
            .iter()
            .map(|link| link.finish(links::read(&link.text)))
            .collect()
    } else {
        read_boxes(rules).map_or_else(|error| vec![Err(error)], |boxes| text::read(text, boxes))
    }
}

pub(crate) fn write(entry: &Entry<Sudoku>, format: &str) -> Result<String, InputError> {
    if Boxes::usual(entry.puzzle.boxes.side()) != Ok(entry.puzzle.boxes) {
        return Err(InputError::unsupported(format!(
            "{format} cannot state the shape of these boxes; use jsonl"
        )));
    }
    Ok(if format == "puzzlink" {
        links::write(&entry.puzzle)
    } else {
        text::write(entry, format)
    })
}

/// The digits of an answer in any format. A record's are its `progress` or `solution`.
pub(crate) fn read_answer(puzzle: &Sudoku, answer: &str) -> Result<Vec<u8>, InputError> {
    let rules = Record::from_iter([(
        "box".to_owned(),
        json!([puzzle.boxes.width(), puzzle.boxes.height()]),
    )]);
    let found = read_text(&records::answer_text(answer)?, &rules)
        .into_iter()
        .collect::<Result<Vec<_>, _>>()?;
    match found.as_slice() {
        [only] if only.puzzle.boxes == puzzle.boxes => Ok(only.puzzle.progress().digits),
        _ => Err(InputError::malformed(format!(
            "expected one grid of {0} × {0}",
            puzzle.boxes.side()
        ))
        .at(1, 1)),
    }
}

impl FromStr for Sudoku {
    type Err = InputError;

    /// Reads one puzzle in any format.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
