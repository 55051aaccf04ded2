//! Rows of tokens, which records and the text form share.

use crate::board::Board;
use crate::field::{Clue, Field};
use tokeru_text::Line;

/// The tokens of a row, each with its column from 1. A row without spaces has a token for each
/// character, unless `count`, the number of tokens that it should have, is 1.
pub(super) fn tokens(row: &str, count: Option<usize>) -> Vec<(usize, &str)> {
    let line = Line {
        number: 0,
        text: row,
    };
    let words = Vec::from_iter(line.words(&[]));
    match words[..] {
        [(column, word)] if count != Some(1) => (column..).zip(word.matches(|_| true)).collect(),
        _ => words,
    }
}

/// A clue as it is written, or `.` for none.
pub(super) fn word(field: &Field, clue: Clue) -> String {
    clue.map_or_else(|| ".".to_owned(), |clue| field.word(clue))
}

/// The words of all the places of a field.
pub(super) fn words(board: &Board, field: &Field) -> Vec<String> {
    let clues = board.clues(field).iter();
    clues.map(|&clue| word(field, clue)).collect()
}
