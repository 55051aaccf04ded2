//! pzprv3 files: the lines `pzprv3`, `sudoku` and the side, then the givens, then a person's digits
//! with their pencil marks in brackets. The editor appends its notes and history after them.

use super::links;
use super::word::{Entries, Read};
use crate::puzzle::{Boxes, Cells, Progress, Sudoku};
use tokeru_core::json::is_filler;
use tokeru_core::{InputError, message, unsupported};
use tokeru_text::{Line, lines, pzpr, quoted};

pub(super) fn recognise(text: &str) -> bool {
    let first = lines(text).find(|line| !is_filler(line.text));
    first.is_some_and(|line| pzpr::starts_file(line.text))
}

/// Reads the next `side` lines, a word a cell.
fn block<T>(
    rows: &[Line],
    above: &Line,
    side: usize,
    value: impl Fn(&str) -> Result<T, InputError>,
) -> Result<Vec<T>, InputError> {
    let mut values = Vec::new();
    for line in rows.iter().take(side) {
        let found = line.words(&[]).count();
        if found != side {
            return Err(line.error(1, message!("row-length", found, side)));
        }
        for (column, word) in line.words(&[]) {
            values.push(value(word).map_err(|error| error.at(line.number, column))?);
        }
    }
    if rows.len() < side {
        return Err(above.error(1, message!("too-few-rows", found = rows.len(), side)));
    }
    Ok(values)
}

fn digit(word: &str, side: usize) -> Result<u8, InputError> {
    match word.parse() {
        Ok(digit) if usize::from(digit) <= side => Ok(digit),
        Ok(digit) => Err(InputError::malformed(super::word::too_high(digit, side))),
        Err(_) if word == "." || word.is_empty() => Ok(0),
        Err(_) if word == "-" => Err(unsupported!("unknown-given")),
        Err(_) => Err(InputError::malformed(message!(
            "no-cell-sign",
            sign = quoted(word)
        ))),
    }
}

/// A person's digit and pencil marks.
fn work(word: &str, side: usize) -> Result<(u8, u32), InputError> {
    let (entered, listed) = word.split_once('[').unwrap_or((word, ""));
    let mut marks = 0;
    for mark in listed.trim_end_matches(']').split(',') {
        marks |= 1 << digit(mark, side)? >> 1;
    }
    Ok((digit(entered, side)?, marks))
}

fn read_file(file: &[Line]) -> Read {
    let [_, name, size, rows @ ..] = file else {
        return Err(file[0].error(1, message!("pzprv3-no-size")));
    };
    if !pzpr::is_named(name.text.trim(), &links::NAMES) {
        return Err(pzpr::other_puzzle(name.text.trim(), &links::NAMES).at(name.number, 1));
    }
    let side = size.text.trim().parse();
    let side = side.map_err(|_| size.error(1, message!("pzprv3-no-size")))?;
    let boxes = Boxes::usual(side).map_err(|error| error.at(size.number, 1))?;
    // Some programs write the side twice, as for other puzzles.
    let is_repeated = rows
        .first()
        .is_some_and(|line| line.text.trim() == size.text.trim());
    let rows = &rows[usize::from(is_repeated)..];
    let givens = block(rows, size, side, |word| digit(word, side))?;
    let mut puzzle = Sudoku::of_cells(boxes, Cells::from_vec(givens));
    let rows = &rows[side..];
    if let Some(first) = rows.first().filter(|line| !line.text.contains(':')) {
        let played = block(rows, first, side, |word| work(word, side))?;
        let (digits, marks) = played.into_iter().unzip();
        let played = puzzle.with_progress(Progress { digits, marks });
        puzzle = played.map_err(|error| error.at(first.number, 1))?;
    }
    Ok(links::entry(puzzle))
}

pub(super) fn read(text: &str) -> Entries {
    let content = Vec::from_iter(lines(text).filter(|line| !is_filler(line.text)));
    let files = content.chunk_by(|_, next| !pzpr::starts_file(next.text));
    files.map(read_file).collect()
}
