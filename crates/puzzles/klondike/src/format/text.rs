//! The layout that a person can type, of which a PySolFC board is a special case.
//!
//! ```text
//! Stock: 4D QS 3H …
//! 5C
//! (7H) 9H
//! ```
//!
//! `Name: value` lines give the stock, the waste, the foundations and the rules. Every other line
//! is a pile, bottom card first, and `-` is an empty pile. Brackets mark face-down cards. With none
//! at all, only the top cards are face up.

use super::cards::{colour, tops, unusual_suits};
use super::moves::{self, Whole, content};
use crate::card::spaced;
use crate::puzzle::Setup;
use crate::{Card, Klondike, Pile, Rules};
use tokeru_core::{Entry, InputError, Label, message};
use tokeru_text::{Line, narrow, paragraphs, quoted};

pub(super) const SEPARATORS: [char; 3] = [',', ';', '"'];
pub(super) const BRACKETS: [char; 6] = ['<', '>', '(', ')', '[', ']'];

/// The name of a line in lower case without spaces, and the column at which its value starts.
fn key(line: &Line) -> Option<(String, usize)> {
    let colon = line.text.chars().position(|c| narrow(c) == ':')?;
    let name = line
        .text
        .chars()
        .take(colon)
        .map(narrow)
        .filter(|c| c.is_alphanumeric());
    Some((name.collect::<String>().to_lowercase(), colon + 2))
}

fn is_stock(line: &Line) -> bool {
    key(line).is_some_and(|(name, _)| name == "stock" || name == "talon")
}

/// Whether a line is blank, or a spreadsheet's empty row. Neither is a pile.
fn is_empty(line: &Line) -> bool {
    line.words(&SEPARATORS).next().is_none()
}

pub(super) fn read(text: &str, rules: Rules) -> Vec<Result<Entry<Klondike>, InputError>> {
    let all: Vec<Line> = content(text).filter(|line| !is_empty(line)).collect();
    if all.iter().filter(|line| is_stock(line)).count() <= 1 {
        return vec![Reader::read(&all, rules)];
    }
    paragraphs(text, &["#", "//", "```"], |line, _| is_empty(line))
        .iter()
        .map(|deal| Reader::read(&deal.lines, rules))
        .collect()
}

#[derive(Default)]
struct Reader {
    setup: Setup,
    label: Label,
    /// The moves, with their line and column. They are read once the position is known.
    moves: (String, usize, usize),
    /// Whether face-down cards are marked, so that every other card is face up.
    is_marked: bool,
    names: Vec<String>,
}

/// The cards of a line from a column on, and how many of them up to the last in brackets.
fn cards(line: &Line, from: usize) -> Result<(Vec<Card>, usize), InputError> {
    let mut cards = Vec::new();
    let mut face_down = 0;
    let mut is_open = false;
    let start = line.text.char_indices().nth(from - 1);
    let value = Line {
        text: start.map_or("", |(byte, _)| &line.text[byte..]),
        ..*line
    };
    for (column, word) in value
        .words(&SEPARATORS)
        .filter(|(_, word)| !["-", "--", "empty"].contains(word))
    {
        let word = String::from_iter(word.chars().map(narrow));
        let card = Some(word.trim_matches(BRACKETS))
            .filter(|card| !card.is_empty())
            .unwrap_or(&word);
        cards.push(
            Card::dealt(card)
                .map_err(|error: InputError| error.at(line.number, from - 1 + column))?,
        );
        is_open |= word.starts_with(BRACKETS);
        if is_open {
            face_down = cards.len();
        }
        is_open &= !word.ends_with(BRACKETS);
    }
    Ok((cards, face_down))
}

/// The top cards of the foundations, which may also be written as `H-0 C-A D-2 S-0`.
fn foundations(line: &Line, from: usize) -> Result<Vec<Card>, InputError> {
    let top = |(_, word): (usize, &str)| match word.split_once('-')? {
        ("S" | "C" | "H" | "D", "0") => Some(None),
        (suit, rank) => Card::named(&format!("{rank}{suit}")).map(Some),
    };
    let words = line
        .words(&SEPARATORS)
        .filter(|&(column, _)| column >= from);
    match words.map(top).collect::<Option<Vec<_>>>() {
        Some(by_suit) if !by_suit.is_empty() => Ok(tops(by_suit.into_iter().flatten().collect())),
        _ => Ok(tops(cards(line, from)?.0)),
    }
}

/// Whether a line names a card or an empty pile, and so is no title.
fn has_card(line: &Line) -> bool {
    line.words(&SEPARATORS)
        .any(|(_, word)| Card::dealt(word.trim_matches(BRACKETS)).is_ok() || word == "-")
}

fn switch(word: &str) -> Option<bool> {
    match word {
        "yes" | "true" | "on" => Some(true),
        "no" | "false" | "off" => Some(false),
        _ => None,
    }
}

/// Reads `B=black R=red`.
fn colours(text: &str) -> Option<Vec<(u8, bool)>> {
    let suit = |pair: &str| {
        let (letter, name) = pair.split_once('=')?;
        colour(letter, name)
    };
    text.split([' ', ','])
        .filter(|pair| !pair.is_empty())
        .map(suit)
        .collect()
}

impl Reader {
    fn read(lines: &[Line], rules: Rules) -> Result<Entry<Klondike>, InputError> {
        let mut reader = Self::default();
        reader.setup.rules = rules;
        for (index, line) in lines.iter().enumerate() {
            reader.line(line, index == 0)?;
        }
        let mut setup = reader.setup;
        setup.is_unmarked = !reader.is_marked;
        if !reader.is_marked {
            for pile in &mut setup.piles {
                *pile = Pile::dealt(std::mem::take(&mut pile.cards));
            }
            let hides_cards = setup.piles.iter().any(|pile| pile.face_down > 0);
            let has_unknown = setup
                .piles
                .iter()
                .any(|pile| pile.cards.contains(&Card::UNKNOWN));
            if hides_cards && !has_unknown && !setup.foundations.is_empty() {
                reader.label.warn(message!("no-card-in-brackets"));
            }
        }
        let first = lines.first().map_or(1, |line| line.number);
        let position = setup.build().map_err(|error| error.at(first, 1))?;
        let (moves, line, column) = reader.moves;
        let moves = moves::read(&position, &moves, Whole::Needed);
        let moves = moves.map_err(|error| error.unplaced().at(line, column))?;
        let mut entry = Entry::new(position.with_progress(moves));
        entry.label = reader.label;
        Ok(entry)
    }

    fn line(&mut self, line: &Line, is_first: bool) -> Result<(), InputError> {
        let (name, from) = key(line).unwrap_or((String::new(), 1));
        let value: String = line.text.chars().skip(from - 1).collect();
        let value = value.trim();
        let word = value.trim_end_matches(SEPARATORS).chars().map(narrow);
        let word = String::from_iter(word).to_lowercase();
        let wrong = |expected: &str| {
            line.error(from, message!("bad-value", text = quoted(value), expected))
        };
        let pile_number = name.trim_start_matches("pile");
        let is_pile = pile_number.chars().all(|c| c.is_ascii_digit());
        if !is_pile && self.names.contains(&name) {
            return Err(line.error(1, message!("second-line", name = format!("{name:?}"))));
        }
        let rules = &mut self.setup.rules;
        match name.as_str() {
            "stock" | "talon" => self.talon(line, from)?,
            "waste" => self.setup.waste = cards(line, from)?.0,
            "foundation" | "foundations" => self.setup.foundations = foundations(line, from)?,
            "draw" => match word.parse() {
                Ok(draw @ 1..=3) => rules.draw = draw,
                _ => return Err(wrong("draw")),
            },
            "redeals" if word == "unlimited" => rules.redeals = None,
            "redeals" => rules.redeals = Some(word.parse().map_err(|_| wrong("redeals"))?),
            "worryback" => rules.worry_back = switch(&word).ok_or_else(|| wrong("switch"))?,
            "partialruns" => rules.partial_runs = switch(&word).ok_or_else(|| wrong("switch"))?,
            "facedown" if word == "none" => self.is_marked = true,
            "suits" => self.setup.colours = colours(&word).ok_or_else(|| wrong("suits"))?,
            "moves" => self.moves = (value.to_owned(), line.number, from),
            "title" | "author" => self.label.set(&name, value),
            "tableau" | "piles" if value.is_empty() => {}
            _ if is_first && !has_card(line) && (name.is_empty() || !is_pile) => {
                self.label.set("title", line.text.trim());
            }
            _ if is_pile => self.pile(line, from, pile_number.parse().ok())?,
            _ => return Err(line.error(1, message!("unknown-line", name = quoted(&name)))),
        }
        self.names.push(name);
        Ok(())
    }

    /// Reads the stock. Klondike-Solver puts it between `==>` and `<==`, after the waste, whose top
    /// card comes first.
    fn talon(&mut self, line: &Line, mut from: usize) -> Result<(), InputError> {
        let mut stock = *line;
        if let Some((waste, _)) = line.text.split_once("==>") {
            let cards = cards(
                &Line {
                    text: waste,
                    ..*line
                },
                from,
            )?
            .0;
            self.setup.waste.extend(cards.into_iter().rev());
            from = waste.chars().count() + "==>".len() + 1;
            stock.text = line.text.trim_end().trim_end_matches("<==");
        }
        self.setup.stock = cards(&stock, from)?.0;
        Ok(())
    }

    /// Reads the next pile, whose line may give it a number.
    fn pile(&mut self, line: &Line, from: usize, number: Option<usize>) -> Result<(), InputError> {
        if let Some(pile) = number
            && pile != self.setup.piles.len() + 1
        {
            return Err(line.error(1, message!("pile-out-of-order", pile)));
        }
        let (cards, face_down) = cards(line, from)?;
        self.is_marked |= face_down > 0;
        self.setup.piles.push(Pile { cards, face_down });
        Ok(())
    }
}

fn piles(position: &Klondike, (open, close): (char, char)) -> String {
    let shown = |pile: &Pile| {
        let card = |(height, card): (usize, &Card)| {
            if height < pile.face_down {
                format!("{open}{card}{close}")
            } else {
                card.to_string()
            }
        };
        if pile.cards.is_empty() {
            "-\n".to_owned()
        } else {
            spaced(pile.cards.iter().enumerate().map(card)) + "\n"
        }
    };
    position.piles.iter().map(shown).collect()
}

pub(super) fn write(entry: &Entry<Klondike>) -> String {
    let position = &entry.puzzle;
    let rules = position.rules;
    let mut text = String::new();
    let mut line = |name: &str, value: &str| {
        if !value.is_empty() || name == "Stock" {
            text += &format!("{name}: {}\n", value.replace(char::is_control, " "));
        }
    };
    line("Title", entry.label.title().unwrap_or(""));
    line("Author", entry.label.author().unwrap_or(""));
    line("Draw", &rules.draw.to_string());
    if let Some(redeals) = rules.redeals {
        line("Redeals", &redeals.to_string());
    }
    if !rules.worry_back {
        line("Worry back", "no");
    }
    if !rules.partial_runs {
        line("Partial runs", "no");
    }
    let suits = unusual_suits(position).into_iter();
    line(
        "Suits",
        &spaced(suits.map(|(letter, colour)| format!("{letter}={colour}"))),
    );
    line("Stock", &spaced(position.stock()));
    line("Waste", &spaced(position.waste()));
    line("Foundations", &spaced(position.foundations()));
    if position.piles.iter().all(|pile| pile.face_down == 0) {
        line("Face down", "none");
    }
    line("Moves", &spaced(&position.progress));
    text + &piles(position, ('(', ')')) + "\n"
}

pub(super) fn write_pysolfc(position: &Klondike) -> String {
    format!(
        "Talon: {}\n{}\n",
        spaced(position.stock()),
        piles(position, ('<', '>'))
    )
}
