//! Answers and progress: rows with `?` for undecided, `.` for empty, and `#` or a colour's letter.

use crate::{Nonogram, Solution};
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, Label, counted};
use tokeru_text::{lines, narrow};

type Marks = Vec<Option<u8>>;

/// Reads rows. `place` is given an error with its row and its column, from 0.
fn read(
    puzzle: &Nonogram,
    rows: &[&str],
    place: impl Fn(InputError, usize, usize) -> InputError,
) -> Result<Marks, InputError> {
    let wrong = |message: String, row, column| place(InputError::malformed(message), row, column);
    if rows.len() != puzzle.height() {
        let message = format!(
            "expected {}, but found {}",
            counted(puzzle.height(), "row"),
            rows.len()
        );
        return Err(wrong(
            message,
            puzzle.height().min(rows.len().saturating_sub(1)),
            0,
        ));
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
            marks.push(
                match (puzzle.palette.iter().position(|colour| colour.sign == c), c) {
                    (Some(colour), _) => Some(colour as u8),
                    (_, '?') => None,
                    (_, 'X' | 'x') => Some(x_fills.into()),
                    (_, '0' | '-' | '_' | '×' | '□') => Some(0),
                    _ if puzzle.colours == 1 && is_filling(c) => Some(1),
                    _ => {
                        let known = String::from_iter(
                            puzzle.palette.iter().flat_map(|colour| [colour.sign, ' ']),
                        );
                        return Err(wrong(
                            format!("{c:?} is not one of this puzzle's signs: {known}?"),
                            row,
                            column,
                        ));
                    }
                },
            );
        }
        let found = marks.len() - row * puzzle.width();
        if found != puzzle.width() {
            return Err(wrong(
                format!(
                    "row {} has {}, not {}",
                    row + 1,
                    counted(found, "cell"),
                    puzzle.width()
                ),
                row,
                0,
            ));
        }
    }
    Ok(marks)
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
    if json::holds_records(answer) {
        let found = json::only_record(answer)?;
        let marks = |key| of_key(puzzle, &found.record, key).transpose();
        let marks = marks("progress").or_else(|| marks("solution"));
        return marks
            .unwrap_or_else(|| Err(json::missing("solution\" or \"progress")))
            .map_err(|e| found.locate(e));
    }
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
pub(crate) fn stated_solution(puzzle: &Nonogram, label: &Label) -> Option<Solution> {
    let rows = Option::<Vec<_>>::from_iter(
        label
            .get("solution")?
            .as_array()?
            .iter()
            .map(|row| row.as_str()),
    )?;
    let cells = Option::<Vec<u8>>::from_iter(read(puzzle, &rows, |error, _, _| error).ok()?)?;
    puzzle.faults(&cells).is_empty().then(|| Solution {
        width: puzzle.width(),
        cells,
    })
}
