//! Answers and progress: rows with `?` for undecided, `.` for empty, and `#` or a colour's letter.

use crate::{Fault, Nonogram, Solution, rules};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, malformed, words};
use tokeru_text::{lines, narrow};

type Marks = Vec<Option<u8>>;

impl Nonogram {
    /// Adds a person's marks: rows with `?` for undecided, `.` for empty, and `#` or a colour's
    /// letter.
    pub fn with_progress(mut self, rows: &str) -> Result<Self, InputError> {
        self.progress = Some(read_answer(&self, rows)?);
        Ok(self)
    }

    /// The faults of an answer, given as rows of signs. Undecided cells (`?`) count as empty.
    pub fn check(&self, answer: &str) -> Result<Vec<Fault>, InputError> {
        let marks = read_answer(self, answer)?;
        Ok(self.faults(&rules::filled(&marks)))
    }
}

/// Reads rows. `place` is given an error with its row and its column, from 0.
fn read(
    puzzle: &Nonogram,
    rows: &[&str],
    place: impl Fn(InputError, usize, usize) -> InputError,
) -> Result<Marks, InputError> {
    let width = puzzle.width();
    let height = puzzle.height();
    if rows.len() != height {
        let error = malformed!("other-height", height, found = rows.len());
        return Err(place(error, height.min(rows.len().saturating_sub(1)), 0));
    }
    // An X fills a cell, unless another sign does; then it crosses one out.
    let is_filling = |c: char| "#1*█■".contains(narrow(c));
    let x_fills = puzzle.colours == 1 && !rows.iter().any(|row| row.contains(is_filling));
    let mut marks = Vec::new();
    for (row, text) in rows.iter().enumerate() {
        let signs = text
            .chars()
            .map(narrow)
            .enumerate()
            .filter(|&(_, c)| !c.is_whitespace() && !",;|".contains(c));
        for (column, c) in signs {
            let colour = puzzle.palette.iter().position(|colour| colour.sign == c);
            marks.push(match (colour, c) {
                (Some(colour), _) => Some(colour as u8),
                (_, '?') => None,
                (_, 'X' | 'x') => Some(x_fills.into()),
                (_, '0' | '-' | '_' | '×' | '□') => Some(0),
                _ if puzzle.colours == 1 && is_filling(c) => Some(1),
                _ => return Err(place(unknown_sign(puzzle, c), row, column)),
            });
        }
        let found = marks.len() - row * width;
        if found != width {
            let cells = words::cells(found);
            let error = malformed!("other-width", row = row + 1, cells, width);
            return Err(place(error, row, 0));
        }
    }
    Ok(marks)
}

fn unknown_sign(puzzle: &Nonogram, sign: char) -> InputError {
    let signs = puzzle.palette.iter().flat_map(|colour| [colour.sign, ' ']);
    let known = String::from_iter(signs) + "?";
    malformed!("unknown-sign", found = format!("{sign:?}"), known)
}

/// The marks under a key of a record.
pub(super) fn of_key(
    puzzle: &Nonogram,
    record: &Record,
    key: &str,
) -> Result<Option<Marks>, InputError> {
    let Some(rows) = json::rows(record, key)? else {
        return Ok(None);
    };
    let place = |error: InputError, row: usize, column: usize| match rows.get(row) {
        Some(text) => error.within(&format!("\"{text}\""), column + 1),
        None => error.within(&format!("\"{key}\""), 0),
    };
    read(puzzle, &rows, place).map(Some)
}

/// Rows of signs, or a record with `progress` or `solution`.
pub(crate) fn read_answer(puzzle: &Nonogram, answer: &str) -> Result<Marks, InputError> {
    let of_key = |record: &Record, key: &str| of_key(puzzle, record, key);
    json::answer(answer, of_key, |text| read_rows(puzzle, text))
}

fn read_rows(puzzle: &Nonogram, answer: &str) -> Result<Marks, InputError> {
    let lines = Vec::from_iter(
        lines(answer).filter(|line| !line.is_blank() && !line.text.starts_with("```")),
    );
    let place = |error: InputError, row: usize, column| {
        error.at(lines.get(row).map_or(1, |line| line.number), column + 1)
    };
    read(
        puzzle,
        &Vec::from_iter(lines.iter().map(|line| line.text)),
        place,
    )
}

/// The `solution` that came with a puzzle, if it is one.
pub(crate) fn stated_solution(puzzle: &Nonogram, stated: Option<&Value>) -> Option<Solution> {
    let rows = Option::<Vec<_>>::from_iter(stated?.as_array()?.iter().map(Value::as_str))?;
    let cells = Option::<Vec<u8>>::from_iter(read(puzzle, &rows, |error, _, _| error).ok()?)?;
    puzzle.faults(&cells).is_empty().then(|| Solution {
        width: puzzle.width(),
        cells,
    })
}
