//! A list of moves, as a person writes it.

use super::notation::{self, Word};
use crate::{Klondike, Move};
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, malformed};
use tokeru_text::{Line, lines, quoted};

/// The lines that are neither blank nor comments.
pub(super) fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| !json::is_filler(line.text))
}

/// Whether a word numbers a move, as `12.` and `12)` do.
fn is_number(word: &str) -> bool {
    word.strip_suffix(['.', ')'])
        .is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Whether the moves after an illegal one must be read too. In Klondike-Solver's notation they
/// cannot.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Whole {
    Needed,
    Needless,
}

/// Reads moves from a position that are separated by spaces, commas or lines, and may be numbered.
/// The first of them tells the notation.
pub(super) fn read(start: &Klondike, text: &str, whole: Whole) -> Result<Vec<Move>, InputError> {
    let words = content(text).flat_map(|line| {
        let words = line.words(&[',', ';']).filter(|(_, word)| !is_number(word));
        words.map(move |(column, word)| (line.number, column, word))
    });
    let mut words = words.peekable();
    let is_solvers = words
        .peek()
        .is_some_and(|(.., word)| Word::named(word).is_some());
    let mut moves = Vec::new();
    let mut position = start.clone();
    while let Some((line, column, word)) = words.next() {
        let placed = |error: InputError| error.at(line, column);
        if !is_solvers {
            moves.push(word.parse().map_err(placed)?);
        } else if !notation::play(word, &mut position, &mut moves).map_err(placed)? {
            if whole == Whole::Needed && words.peek().is_some() {
                let text = quoted(word);
                return Err(placed(malformed!(
                    "impossible-move",
                    text,
                    rules = start.rules
                )));
            }
            break;
        }
    }
    Ok(moves)
}

/// The moves under a key of a record.
pub(super) fn at_key(
    start: &Klondike,
    record: &Record,
    key: &str,
    whole: Whole,
) -> Result<Option<Vec<Move>>, InputError> {
    let Some(text) = json::text(record, key)? else {
        return Ok(None);
    };
    read(start, text, whole).map(Some).map_err(|error| {
        let offset = error.place().map_or(0, |place| place.column - 1);
        error.unplaced().within(text, offset)
    })
}
