//! A list of moves, as a person writes it.

use crate::Move;
use tokeru_core::InputError;
use tokeru_core::json::{self, Record};
use tokeru_text::{Line, lines};

/// The lines that are neither blank nor comments.
pub(super) fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| !json::is_filler(line.text))
}

/// Whether a word numbers a move, as `12.` and `12)` do.
fn is_number(word: &str) -> bool {
    word.strip_suffix(['.', ')'])
        .is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Reads moves that are separated by spaces, commas or lines, and may be numbered.
pub(super) fn read(text: &str) -> Result<Vec<Move>, InputError> {
    let mut moves = Vec::new();
    for line in content(text) {
        for (column, word) in line.words(&[',', ';']) {
            if !is_number(word) {
                let step = word.parse::<Move>();
                moves.push(step.map_err(|error| error.at(line.number, column))?);
            }
        }
    }
    Ok(moves)
}

/// The moves under a key of a record.
pub(super) fn at_key(record: &Record, key: &str) -> Result<Option<Vec<Move>>, InputError> {
    let Some(text) = json::text(record, key)? else {
        return Ok(None);
    };
    read(text).map(Some).map_err(|error| {
        let offset = error.place().map_or(0, |place| place.column - 1);
        error.unplaced().within(text, offset)
    })
}
