//! The board that ShootMe's Klondike-Solver prints.
//!
//! ```text
//!  0:
//!  1: 5C
//!  2: 9H -7H
//! ```
//!
//! Row 0 is the waste, 1 to 7 are the piles, 8 is the stock and 9 to 12 are the foundations. Each
//! starts with its top card, and a hyphen comes before each card that is face down. Moves in its
//! notation may follow: a person's, and after a line such as `Solved in 119 moves.`, a solution.

use super::cards::tops;
use super::moves::{self, Whole, content};
use super::notation;
use crate::card::spaced;
use crate::puzzle::Setup;
use crate::{Card, Klondike, Move, Pile, Rules};
use tokeru_core::{Entry, InputError, message, unsupported};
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
        let card = Card::dealt(word);
        pile.cards
            .push(card.map_err(|error| error.at(line.number, column))?);
    }
    pile.cards.reverse();
    if let Some((_, text)) = line.text.split_once('-') {
        pile.face_down = Line { text, ..*line }.words(&['-']).count();
    }
    Ok(pile)
}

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
    read_rest(&mut entry, &lines[rows..]);
    Ok(entry)
}

/// Takes the moves from the lines after a board, and warns of the first line that is anything else.
fn read_rest(entry: &mut Entry<Klondike>, lines: &[Line]) {
    let mut is_solution = false;
    for line in lines {
        let text = line.text.trim();
        // The solver ends each board with its own estimate.
        if text.starts_with("Minimum Moves Needed") {
            continue;
        } else if text.starts_with("Solved in") || text.starts_with("Minimal solution in") {
            is_solution = true;
            continue;
        }
        match moves::read(&entry.puzzle, text, Whole::Needed) {
            Ok(moves) if is_solution && entry.label.get("solution").is_none() => {
                entry.label.set("solution", spaced(moves));
            }
            Ok(moves) if !is_solution && entry.puzzle.progress.is_empty() => {
                entry.puzzle.progress = moves;
            }
            Err(error) if is_solution => {
                let why = error.problem();
                return entry
                    .label
                    .warn(message!("moves-left-out", line = line.number, why));
            }
            _ => {
                return entry
                    .label
                    .warn(message!("beside-the-board", line = line.number));
            }
        }
    }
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

fn write_moves(position: &Klondike, moves: &[Move]) -> Result<Vec<String>, InputError> {
    notation::write(position, moves)
        .ok_or_else(|| unsupported!("format-cannot-hold", only = "legal"))
}

/// The board with the moves that have been played, and with the solution if there is one.
pub(super) fn write(entry: &Entry<Klondike>) -> Result<String, InputError> {
    let position = &entry.puzzle;
    if position.piles.len() != STOCK - 1 {
        return Err(unsupported!("format-cannot-hold", only = "standard"));
    }
    let top_first = |cards: &[Card]| spaced(cards.iter().rev());
    let mut rows = vec![top_first(position.waste())];
    for pile in &position.piles {
        let (down, up) = pile.cards.split_at(pile.face_down);
        let down = String::from_iter(down.iter().rev().map(|card| format!("-{card}")));
        rows.push(format!("{} {down}", top_first(up)));
    }
    rows.push(spaced(position.stock()));
    for letter in *b"CDSH" {
        let suit = position.suits.iter().filter(|suit| suit.letter == letter);
        rows.push(spaced(suit.flat_map(|suit| {
            (1..=suit.founded).rev().map(|rank| suit.card(rank))
        })));
    }
    let mut text = String::new();
    for (number, row) in rows.iter().enumerate() {
        text += format!("{number:2}: {row}").trim_end();
        text += "\n";
    }
    if !position.progress.is_empty() {
        text += &format!("{}\n", spaced(write_moves(position, &position.progress)?));
    }
    if let Some(solution) = entry.label.get("solution").and_then(|value| value.as_str()) {
        let moves = moves::read(position, solution, Whole::Needed)?;
        let words = write_moves(position, &moves)?;
        // That solver counts each card that turns up as a move.
        let flips = words.iter().filter(|word| word.starts_with('F')).count();
        let length = position.length_of(&moves) + flips;
        text += &format!("Solved in {length} moves.\n{}\n", spaced(words));
    }
    Ok(text + "\n")
}
