//! Reading and writing Klondike positions.

mod numbered;
pub(crate) mod record;
mod solvitaire;
mod text;

use crate::{Card, Klondike, Move, Rules};
use tokeru_core::{Confidence, Entry, InputError};
use tokeru_text::{Line, lines};

/// A format that Tokeru writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A line of JSON: Tokeru's own record.
    Jsonl,
    /// The layout that a person can type.
    Text,
    /// A PySolFC board: fresh deals of the usual suits, without their rules.
    Pysolfc,
    /// Solvitaire's JSON: the usual suits, without the rules.
    Solvitaire,
    /// The 156 digits of ShootMe's solvers: fresh standard deals, without their rules.
    Shootme,
}

pub(crate) const NAMED: [(&str, Format); 4] = [
    ("text", Format::Text),
    ("pysolfc", Format::Pysolfc),
    ("solvitaire", Format::Solvitaire),
    ("shootme", Format::Shootme),
];

type Entries = Vec<Result<Entry<Klondike>, InputError>>;

/// Reads every position in a text, in whichever format it has. A bad one is an error in its place, and the rest go on.
/// Formats that state no rules get the default ones; [`Klondike::with_rules`] changes them.
pub fn read(text: &str) -> Vec<Result<Entry<Klondike>, InputError>> {
    Entry::read_all(text)
}

/// Writes a position, ending in a newline. It is an error if the format cannot hold its cards.
pub fn write(entry: &Entry<Klondike>, format: Format) -> Result<String, InputError> {
    let position = &entry.puzzle;
    let is_usual = record::unusual_suits(position).next().is_none();
    let is_fresh = position.waste == 0
        && position.foundations().is_empty()
        && position
            .piles
            .iter()
            .all(|pile| pile.face_down + 1 == pile.cards.len());
    let is_standard = position.talon.len() == 24
        && position.suits.len() == 4
        && position.piles.iter().map(|pile| pile.cards.len()).eq(1..=7);
    let refuse = |what: &str| {
        Err(InputError::unsupported(format!(
            "this format holds only {what}; jsonl and text hold any position"
        )))
    };
    match format {
        Format::Jsonl => Ok(format!(
            "{}\n",
            serde_json::Value::Object(entry.to_record())
        )),
        Format::Text => Ok(text::write(entry)),
        _ if !is_usual => refuse("the four usual suits"),
        Format::Solvitaire => Ok(solvitaire::write(position)),
        _ if !is_fresh => refuse("fresh deals"),
        Format::Pysolfc => Ok(text::write_pysolfc(position)),
        Format::Shootme if is_standard => Ok(numbered::write_digits(position)),
        Format::Shootme => refuse("the standard game"),
    }
}

fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|line| !tokeru_core::json::is_filler(line.text))
}

pub(crate) fn recognise(text: &str) -> Confidence {
    let words = || {
        content(text)
            .take(200)
            .flat_map(|line| line.words(&text::SEPARATORS))
            .map(|(_, word)| word.trim_matches(text::BRACKETS))
    };
    let numbered = content(text).next().filter(numbered::is_numbered);
    // A line of digits also looks like a Sudoku of the wrong length.
    if numbered.is_some_and(|line| numbered::read(&line, Rules::default()).is_ok()) {
        Confidence::Exclusive
    } else if numbered.is_some() || text.contains(solvitaire::KEY) {
        Confidence::Certain
    } else if 2 * words()
        .filter(|word| {
            word.parse::<Card>()
                .is_ok_and(|card| b"SCHD".contains(&card.suit))
        })
        .count()
        > words().count().min(12)
    {
        Confidence::Likely
    } else {
        Confidence::No
    }
}

/// Reads every format but JSON, with `rules` where the text states none.
pub(crate) fn read_text(text: &str, rules: Rules) -> Entries {
    if content(text)
        .next()
        .is_some_and(|line| numbered::is_numbered(&line))
    {
        content(text)
            .map(|line| numbered::read(&line, rules))
            .collect()
    } else {
        text::read(text, rules)
    }
}

/// Reads moves that are separated by spaces, commas or lines, and may be numbered.
pub(crate) fn read_moves(text: &str) -> Result<Vec<Move>, InputError> {
    let is_number = |word: &str| {
        word.strip_suffix(['.', ')'])
            .is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let words = content(text).flat_map(|line| {
        line.words(&[',', ';'])
            .map(move |(column, word)| (line.number, column, word))
    });
    words
        .filter(|word| !is_number(word.2))
        .map(|(line, column, word)| {
            word.parse()
                .map_err(|error: InputError| error.at(line, column))
        })
        .collect()
}
