//! The only list of puzzles.

use crate::Kind;
use crate::adapter::Adapter;
use tokeru_core::{Confidence, InputError};

/// Every kind of puzzle, with the verbs that it has. The first is the one whose reading must be the fastest.
pub static KINDS: &[&dyn Kind] = &[
    &Adapter::<tokeru_sudoku::Sudoku>::fill_in(),
    &Adapter::<tokeru_slitherlink::Slitherlink>::fill_in(),
    &Adapter::<tokeru_cryptarithm::Cryptarithm>::fill_in(),
    &Adapter::<tokeru_klondike::Klondike>::common(),
    &Adapter::<tokeru_nonogram::Nonogram>::fill_in(),
    &Adapter::<tokeru_puyo::Puyo>::common()
        .lists()
        .counts()
        .hints_by(tokeru_puyo_versus::hint_report),
    &Adapter::<tokeru_puyo_versus::Replay>::new().shows(),
    &Adapter::<tokeru_queens::Queens>::fill_in(),
    &Adapter::<tokeru_sliding::Sliding>::common(),
    &Adapter::<tokeru_sokoban::Sokoban>::common(),
];

/// The names of the kinds.
pub fn names() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.name())
}

fn known() -> String {
    names().collect::<Vec<_>>().join(", ")
}

/// The kind with this name.
pub fn named(name: &str) -> Result<&'static dyn Kind, InputError> {
    let unknown = || {
        InputError::unsupported(format!(
            "there is no kind {name:?}; the kinds are {}",
            known()
        ))
    };
    KINDS
        .iter()
        .copied()
        .find(|kind| kind.name().eq_ignore_ascii_case(name))
        .ok_or_else(unknown)
}

/// The kind that a text holds, judged by its content with at least this confidence.
pub fn recognise(text: &str, least: Confidence) -> Result<&'static dyn Kind, InputError> {
    let mut votes = Vec::new();
    for &kind in KINDS {
        match kind.recognise(text) {
            Confidence::Exclusive => return Ok(kind),
            confidence => votes.push((confidence, kind)),
        }
    }
    let best = votes.iter().map(|vote| vote.0).fold(least, Ord::max);
    let mut winners = votes
        .iter()
        .filter(|vote| vote.0 == best)
        .map(|vote| vote.1);
    let message = match (winners.next(), winners.next()) {
        (Some(kind), None) => return Ok(kind),
        (Some(one), Some(other)) => format!(
            "this could be {} or {}; say which with --kind",
            one.name(),
            other.name()
        ),
        (None, _) => format!(
            "no puzzle is recognised here; --kind ({}) reads it as one and names the fault",
            known()
        ),
    };
    Err(InputError::malformed(message).at(1, 1))
}
