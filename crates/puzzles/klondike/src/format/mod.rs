//! Reading and writing Klondike positions.

mod cards;
mod moves;
mod notation;
mod numbered;
mod printed;
pub(crate) mod record;
mod shape;
mod solvitaire;
mod text;

use crate::{Klondike, Move, Rules};
use moves::{Whole, content};
use std::str::FromStr;
use tokeru_core::json::{self, Record};
use tokeru_core::{Details, Entry, Formats, InputError, Message, PuzzleOption, Signs};
use tokeru_core::{message, unknown_format, unsupported};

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
    /// Klondike-Solver's board with moves in its notation: seven piles, without their rules.
    KlondikeSolver,
}

/// Reads every position in a text, in whichever format it has. A bad one is an error in its place,
/// and the rest go on. Formats that state no rules get the default ones; [`Klondike::with_rules`]
/// changes them.
pub fn read(text: &str) -> Vec<Result<Entry<Klondike>, InputError>> {
    Entry::read_all(text)
}

/// Writes a position, ending in a newline. It is an error if the format cannot hold its cards.
pub fn write(entry: &Entry<Klondike>, format: Format) -> Result<String, InputError> {
    let position = &entry.puzzle;
    let is_usual = cards::unusual_suits(position).is_empty();
    let is_fresh = position.waste == 0
        && position.foundations().is_empty()
        && position
            .piles
            .iter()
            .all(|pile| pile.face_down + 1 == pile.cards.len());
    let is_standard = position.talon.len() == 24
        && position.suits.len() == 4
        && position.piles.iter().map(|pile| pile.cards.len()).eq(1..=7);
    match format {
        Format::Jsonl => entry.write("jsonl"),
        Format::Text => Ok(text::write(entry)),
        _ if position.require_known().is_err() => {
            Err(unsupported!("format-cannot-hold", only = "known"))
        }
        _ if !is_usual => Err(unsupported!("format-cannot-hold", only = "suits")),
        Format::Solvitaire => Ok(solvitaire::write(position)),
        Format::KlondikeSolver => printed::write(entry),
        _ if !is_fresh => Err(unsupported!("format-cannot-hold", only = "fresh")),
        Format::Pysolfc => Ok(text::write_pysolfc(position)),
        Format::Shootme if is_standard => Ok(numbered::write_digits(position)),
        Format::Shootme => Err(unsupported!("format-cannot-hold", only = "standard")),
    }
}

/// Reads a person's moves, from a text or from a record.
pub(crate) fn read_answer(start: &Klondike, answer: &str) -> Result<Vec<Move>, InputError> {
    let in_record = |record: &Record, key: &str| moves::at_key(start, record, key, Whole::Needless);
    json::answer(answer, in_record, |text| {
        moves::read(start, text, Whole::Needless)
    })
}

/// The rules and the progress that a format of bare cards loses. It reopens with the default rules.
fn beyond_the_cards(position: &Klondike) -> Vec<Message> {
    let rules = position.rules;
    let mut lost = Vec::new();
    if rules.draw != Rules::default().draw {
        lost.push(message!("the-draw", cards = rules.draw));
    }
    if let Some(redeals) = rules.redeals {
        lost.push(message!("the-redeals", redeals));
    }
    if !rules.worry_back {
        lost.push(message!("the-ban-on-worrying-back"));
    }
    if !rules.partial_runs {
        lost.push(message!("the-ban-on-partial-runs"));
    }
    if !position.progress.is_empty() {
        lost.push(message!("the-moves-played"));
    }
    lost
}

impl Formats for Klondike {
    const KIND: &'static str = "klondike";
    const KEYS: &'static [&'static str] = &[
        "tableau",
        "stock",
        "draw",
        "suits",
        "face_down",
        "waste",
        "foundations",
        "redeals",
        "worry_back",
        "partial_runs",
        "progress",
        "tableau piles",
        "foundation",
    ];
    const FORMATS: &'static [&'static str] = &[
        "text",
        "pysolfc",
        "solvitaire",
        "shootme",
        "klondike-solver",
    ];
    const READ_OPTIONS: &'static [PuzzleOption] = &[
        record::DRAW,
        record::REDEALS,
        record::WORRY_BACK,
        record::PARTIAL_RUNS,
    ];
    const SIGNS: Signs = Signs {
        link: numbered::is_link,
        id: numbered::is_id,
        record: |record| record.contains_key(solvitaire::KEY) || record.contains_key("tableau"),
        shape: shape::of,
        line: numbered::is_in_digits,
        ..Signs::NONE
    };

    fn read_text(text: &str, options: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        let rules = match record::rules(options) {
            Ok(rules) => rules,
            Err(error) => return vec![Err(error)],
        };
        let first = content(text).next();
        if first.is_some_and(|line| numbered::is_numbered(&line)) {
            content(text)
                .map(|line| numbered::read(&line, rules))
                .collect()
        } else if printed::is_in(text) {
            printed::read(text, rules)
        } else {
            text::read(text, rules)
        }
    }

    fn write_as(entry: &Entry<Self>, name: &str) -> Result<String, InputError> {
        let format = match name {
            "text" => Format::Text,
            "pysolfc" => Format::Pysolfc,
            "solvitaire" => Format::Solvitaire,
            "shootme" => Format::Shootme,
            "klondike-solver" => Format::KlondikeSolver,
            _ => return Err(unknown_format::<Self>(name)),
        };
        write(entry, format)
    }

    fn left_out(&self, format: &str) -> Vec<Message> {
        match format {
            "pysolfc" | "solvitaire" | "shootme" => beyond_the_cards(self),
            "klondike-solver" => beyond_the_cards(&self.clone().with_progress(Vec::new())),
            _ => Vec::new(),
        }
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        if record.contains_key(solvitaire::KEY) {
            solvitaire::read(record, record::rules(record)?)
        } else {
            record::read(record)
        }
    }

    fn keys(&self) -> Details {
        Details::of(record::Keys::of(self))
    }
}

/// Reads one position in any format.
impl FromStr for Klondike {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}
