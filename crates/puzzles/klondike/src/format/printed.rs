//! The board that ShootMe's Klondike-Solver prints.
//!
//! ```text
//!  0:
//!  1: 5C
//!  2: 9H -7H
//! ```
//!
//! Row 0 is the waste, 1 to 7 are the piles, 8 is the stock and 9 to 12 are the foundations. Each
//! starts with its top card, and a hyphen comes before each card that is face down.

use super::cards::tops;
use super::moves::content;
use crate::puzzle::Setup;
use crate::{Card, Klondike, Pile, Rules};
use tokeru_core::{Entry, InputError, message};
use tokeru_text::Line;

const WASTE: usize = 0;
const STOCK: usize = 8;
const LAST_ROW: usize = 12;

fn row_number(line: &Line) -> Option<usize> {
    line.text.split_once(':')?.0.trim().parse().ok()
}

fn starts_board(line: &Line) -> bool {
    row_number(line) == Some(WASTE)
}

/// Whether a text has such a board. No other layout has a row 0.
pub(super) fn is_in(text: &str) -> bool {
    content(text).any(|line| starts_board(&line))
}

/// A row's cards, bottom first.
fn read_row(line: &Line) -> Result<Pile, InputError> {
    let mut pile = Pile::default();
    for (column, word) in line.words(&[':', '-']).skip(1) {
        let card = word.parse::<Card>();
        pile.cards
            .push(card.map_err(|error| error.at(line.number, column))?);
    }
    pile.cards.reverse();
    if let Some((_, text)) = line.text.split_once('-') {
        pile.face_down = Line { text, ..*line }.words(&['-']).count();
    }
    Ok(pile)
}

/// Reads a board, and warns of what follows it.
fn read_board(lines: &[Line], rules: Rules) -> Result<Entry<Klondike>, InputError> {
    let mut setup = Setup {
        rules,
        ..Setup::default()
    };
    let rows = lines
        .iter()
        .map_while(row_number)
        .take(LAST_ROW + 1)
        .count();
    for (row, line) in lines[..rows].iter().enumerate() {
        if row_number(line) != Some(row) {
            return Err(line.error(1, message!("expected-row", row)));
        }
        let pile = read_row(line)?;
        match row {
            WASTE => setup.waste = pile.cards,
            1..STOCK => setup.piles.push(pile),
            STOCK => setup.stock = pile.cards.into_iter().rev().collect(),
            _ => setup.foundations.extend(tops(pile.cards)),
        }
    }
    let position = setup
        .build()
        .map_err(|error| error.at(lines[0].number, 1))?;
    let mut entry = Entry::new(position);
    // The solver ends each board with its own estimate.
    let is_estimate = |line: &&Line| line.text.trim().starts_with("Minimum Moves Needed");
    if let Some(line) = lines[rows..].iter().find(|line| !is_estimate(line)) {
        entry
            .label
            .warn(message!("beside-the-board", line = line.number));
    }
    Ok(entry)
}

pub(super) fn read(text: &str, rules: Rules) -> Vec<Result<Entry<Klondike>, InputError>> {
    let lines = Vec::from_iter(content(text));
    let above = lines.iter().take_while(|line| !starts_board(line)).count();
    let boards = lines[above..].chunk_by(|_, next| !starts_board(next));
    let mut entries = Vec::from_iter(boards.map(|board| read_board(board, rules)));
    if let Some(Ok(first)) = entries.first_mut() {
        match lines[..above] {
            [] => {}
            [title] => first.label.set("title", title.text.trim()),
            [line, ..] => first
                .label
                .warn(message!("beside-the-board", line = line.number)),
        }
    }
    entries
}
