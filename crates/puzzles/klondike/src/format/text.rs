//! The layout that a person can type, of which a PySolFC board is a special case.
//!
//! ```text
//! Stock: 4D QS 3H …        "Name: value" lines give the stock, the waste, the foundations and the rules.
//! 5C                       Every other line is a pile, bottom card first; "-" is an empty pile.
//! (7H) 9H                  Brackets mark face-down cards. With none at all, only the top cards are face up.
//! ```

use super::{Entries, content, read_moves, record};
use crate::card::spaced;
use crate::puzzle::Setup;
use crate::{Card, Klondike, Pile, Rules};
use std::fmt::Write;
use tokeru_core::{Entry, InputError, Label};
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

pub(super) fn read(text: &str, rules: Rules) -> Entries {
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
    moves: Vec<crate::Move>,
    /// Whether face-down cards are marked, so that every other card is face up.
    is_marked: bool,
    names: Vec<String>,
}

/// The cards of a line from a column on, and how many of them up to the last in brackets.
fn cards(line: &Line, from: usize) -> Result<(Vec<Card>, usize), InputError> {
    let (mut cards, mut face_down, mut is_open) = (Vec::new(), 0, false);
    let value = Line {
        text: line
            .text
            .char_indices()
            .nth(from - 1)
            .map_or("", |(byte, _)| &line.text[byte..]),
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
            card.parse()
                .map_err(|error: InputError| error.at(line.number, from - 1 + column))?,
        );
        is_open |= word.starts_with(BRACKETS);
        face_down = if is_open { cards.len() } else { face_down };
        is_open &= !word.ends_with(BRACKETS);
    }
    Ok((cards, face_down))
}

impl Reader {
    fn read(lines: &[Line], rules: Rules) -> Result<Entry<Klondike>, InputError> {
        let mut reader = Self {
            setup: Setup {
                rules,
                ..Setup::default()
            },
            ..Self::default()
        };
        lines
            .iter()
            .try_for_each(|line| reader.line(line, line.number == lines[0].number))?;
        if !reader.is_marked {
            reader.setup.piles = reader
                .setup
                .piles
                .into_iter()
                .map(|pile| Pile::dealt(pile.cards))
                .collect();
            if !reader.setup.foundations.is_empty()
                && reader.setup.piles.iter().any(|pile| pile.face_down > 0)
            {
                reader
                    .label
                    .warn("no card is in brackets, so only top cards are face up; \"Face down: none\" turns up all");
            }
        }
        let position = reader
            .setup
            .build()
            .map_err(|error| error.at(lines.first().map_or(1, |line| line.number), 1))?;
        let mut entry = Entry::new(Klondike {
            progress: reader.moves,
            ..position
        });
        entry.label = reader.label;
        Ok(entry)
    }

    fn line(&mut self, line: &Line, is_first: bool) -> Result<(), InputError> {
        let (name, from) = key(line).unwrap_or((String::new(), 1));
        let value: String = line.text.chars().skip(from - 1).collect();
        let (value, rules) = (value.trim(), &mut self.setup.rules);
        let word = String::from_iter(value.trim_end_matches(SEPARATORS).chars().map(narrow))
            .to_lowercase();
        let wrong =
            |expected: &str| line.error(from, format!("{} is not {expected}", quoted(value)));
        let switch = || {
            ["no", "false", "off", "yes", "true", "on"]
                .iter()
                .position(|&known| known == word)
                .map(|at| at >= 3)
                .ok_or_else(|| wrong("yes or no"))
        };
        let is_pile = name
            .trim_start_matches("pile")
            .chars()
            .all(|c| c.is_ascii_digit());
        if !is_pile && self.names.contains(&name) {
            return Err(line.error(
                1,
                format!("this is the second {name:?} line; a blank line must separate deals"),
            ));
        }
        let has_card = line
            .words(&SEPARATORS)
            .any(|(_, word)| word.trim_matches(BRACKETS).parse::<Card>().is_ok() || word == "-");
        match name.as_str() {
            "stock" | "talon" => self.setup.stock = cards(line, from)?.0,
            "waste" => self.setup.waste = cards(line, from)?.0,
            "foundation" | "foundations" => {
                self.setup.foundations = record::tops(cards(line, from)?.0)
            }
            "draw" => {
                rules.draw = word
                    .parse()
                    .ok()
                    .filter(|draw| (1..=3).contains(draw))
                    .ok_or_else(|| wrong("1, 2 or 3"))?
            }
            "redeals" if word == "unlimited" => rules.redeals = None,
            "redeals" => {
                rules.redeals = Some(
                    word.parse()
                        .map_err(|_| wrong("a number up to 255, or \"unlimited\""))?,
                )
            }
            "worryback" => rules.worry_back = switch()?,
            "partialruns" => rules.partial_runs = switch()?,
            "facedown" if word == "none" => self.is_marked = true,
            "suits" => {
                let suit = |pair: &str| {
                    pair.split_once('=')
                        .and_then(|(letter, colour)| record::colour(letter, colour))
                };
                self.setup.colours = word
                    .split([' ', ','])
                    .filter(|pair| !pair.is_empty())
                    .map(suit)
                    .collect::<Option<_>>()
                    .ok_or_else(|| wrong("like \"B=black R=red\""))?;
            }
            "moves" => {
                self.moves = read_moves(value).map_err(|error| line.error(from, error.message()))?
            }
            "title" | "author" => self.label.set(&name, value),
            "tableau" | "piles" if value.is_empty() => {}
            _ if is_first && !has_card && (name.is_empty() || !is_pile) => {
                self.label.set("title", line.text.trim())
            }
            _ if is_pile => {
                let number = name
                    .trim_start_matches("pile")
                    .parse()
                    .ok()
                    .filter(|&number: &usize| number != self.setup.piles.len() + 1);
                if let Some(number) = number {
                    return Err(line.error(
                        1,
                        format!("pile {number} is out of order; write an empty pile as \"-\""),
                    ));
                }
                let (cards, face_down) = cards(line, from)?;
                self.is_marked |= face_down > 0;
                self.setup.piles.push(Pile { cards, face_down });
            }
            _ => {
                return Err(line.error(
                    1,
                    format!(
                        "{} is not Stock, Waste, Foundations, Draw, Redeals, Worry back, Partial runs, Suits or Moves",
                        quoted(&name)
                    ),
                ));
            }
        }
        self.names.push(name);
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
    let (position, rules, mut text) = (&entry.puzzle, entry.puzzle.rules, String::new());
    let mut line = |name: &str, value: String| {
        if !value.is_empty() || name == "Stock" {
            let _ = writeln!(text, "{name}: {}", value.replace(char::is_control, " "));
        }
    };
    let only = |is_needed: bool, value: &str| {
        if is_needed {
            value.to_owned()
        } else {
            String::new()
        }
    };
    line("Title", entry.label.title().unwrap_or("").to_owned());
    line("Author", entry.label.author().unwrap_or("").to_owned());
    line("Draw", rules.draw.to_string());
    line("Redeals", spaced(rules.redeals));
    line("Worry back", only(!rules.worry_back, "no"));
    line("Partial runs", only(!rules.partial_runs, "no"));
    line(
        "Suits",
        spaced(
            record::unusual_suits(position).map(|(letter, colour)| format!("{letter}={colour}")),
        ),
    );
    line("Stock", spaced(position.stock()));
    line("Waste", spaced(position.waste()));
    line("Foundations", spaced(position.foundations()));
    line(
        "Face down",
        only(
            position.piles.iter().all(|pile| pile.face_down == 0),
            "none",
        ),
    );
    line("Moves", spaced(&position.progress));
    text + &piles(position, ('(', ')')) + "\n"
}

pub(super) fn write_pysolfc(position: &Klondike) -> String {
    format!(
        "Talon: {}\n{}\n",
        spaced(position.stock()),
        piles(position, ('<', '>'))
    )
}
