//! pzprv3 files: the lines `pzprv3`, `nonogram`, the height and the width, then one table of words.
//!
//! The clues stand above and to the left of the cells, in half as many slots as a line has cells,
//! rounded up. In a cell, `#` is filled and `+` is marked as empty.

use super::{Read, clues, puzzlink};
use crate::puzzle::check_size;
use crate::{Nonogram, Run};
use tokeru_core::json::is_filler;
use tokeru_core::{Entry, InputError, malformed, message};
use tokeru_text::{Line, lines, pzpr, quoted};

pub(super) fn is_one(head: &str) -> bool {
    head.lines()
        .find(|line| !is_filler(line))
        .is_some_and(pzpr::starts_file)
}

pub(super) fn read(text: &str) -> Vec<Read> {
    let lines = Vec::from_iter(lines(text).filter(|line| !is_filler(line.text)));
    lines
        .chunk_by(|_, next| !pzpr::starts_file(next.text))
        .map(puzzle)
        .collect()
}

fn side(line: &Line, key: &str) -> Result<usize, InputError> {
    let side = clues::number(line.text.trim());
    let side = side.ok_or_else(|| malformed!("not-a-side", found = quoted(line.text), key));
    side.and_then(|side| check_size(side, 1).map(|()| side))
        .map_err(|error| error.at(line.number, 1))
}

/// Adds the run in a slot. A `c` before it shows that the player has ticked it off.
fn add_run(clue: &mut Vec<Run>, word: &str) -> Result<(), InputError> {
    if word != "." && word != "0" {
        let length = clues::length(word.strip_prefix('c').unwrap_or(word))?;
        clue.push(Run { length, colour: 1 });
    }
    Ok(())
}

fn mark(word: &str) -> Result<Option<u8>, InputError> {
    match word {
        "." => Ok(None),
        "+" => Ok(Some(0)),
        "#" => Ok(Some(1)),
        _ => Err(malformed!(
            "unknown-sign",
            found = quoted(word),
            known = ". + #"
        )),
    }
}

fn puzzle(file: &[Line]) -> Read {
    let ends = || file[file.len() - 1].error(1, message!("file-ends-early"));
    let [first, name, height, width, table @ ..] = file else {
        return Err(ends());
    };
    if !pzpr::is_named(name.text.trim(), &puzzlink::NAMES) {
        return Err(pzpr::other_puzzle(name.text.trim(), &puzzlink::NAMES).at(name.number, 1));
    }
    let height = side(height, "height")?;
    let width = side(width, "width")?;
    let top = height.div_ceil(2);
    let left = width.div_ceil(2);
    // The editor appends notes and its history after the table.
    let table = table.get(..top + height).ok_or_else(ends)?;
    let mut rows = vec![Vec::new(); height];
    let mut columns = vec![Vec::new(); width];
    let mut marks = Vec::new();
    for (y, line) in table.iter().enumerate() {
        let found = line.words(&[]).count();
        if found != left + width {
            return Err(line.error(1, message!("other-word-count", found, count = left + width)));
        }
        for (x, (column, word)) in line.words(&[]).enumerate() {
            let read = match (y.checked_sub(top), x.checked_sub(left)) {
                (None, None) => Ok(()),
                (None, Some(x)) => add_run(&mut columns[x], word),
                (Some(y), None) => add_run(&mut rows[y], word),
                (Some(_), Some(_)) => mark(word).map(|mark| marks.push(mark)),
            };
            read.map_err(|error| error.at(line.number, column))?;
        }
    }
    let mut puzzle = Nonogram::new(rows, columns).map_err(|error| error.at(first.number, 1))?;
    puzzle.progress = marks.iter().any(Option::is_some).then_some(marks);
    Ok(Entry::new(puzzle))
}
