//! Steve Simpson's `.non`: lines of a key and a value, with the clues under `rows` and `columns`.
//!
//! Colours are declared by `color NAME HEX [CHAR]`. In a clue, Nonny's `red 2 1` sets the colour
//! for the rest of the line, and nonogram-db's `2a` for one run.

use super::clues::{self, SEPARATORS};
use super::inks::{self, Inks};
use super::{Read, marks};
use crate::palette::{BLACK, WHITE};
use crate::puzzle::check_size;
use crate::{Nonogram, Run};
use std::fmt::Write;
use tokeru_core::{Entry, InputError, malformed, message};
use tokeru_text::{Line, quoted};

/// The keys that every puzzle has once.
const NEEDED: [&str; 4] = ["width", "height", "rows", "columns"];
const OTHERS: [&str; 9] = [
    "title",
    "by",
    "author",
    "goal",
    "color",
    "colour",
    "catalogue",
    "copyright",
    "license",
];

/// A key's line, and the lines up to the next key.
struct Block<'a> {
    key: &'static str,
    value: &'a str,
    line: Line<'a>,
    body: Vec<Line<'a>>,
}

fn key_of<'a>(line: &Line<'a>) -> Option<(&'static str, &'a str)> {
    let text = line.text.trim();
    let is_gap = |c: char| c.is_whitespace() || c == ':' || c == '=';
    let (word, value) = text.split_once(is_gap).unwrap_or((text, ""));
    let key = NEEDED
        .iter()
        .chain(&OTHERS)
        .find(|key| key.eq_ignore_ascii_case(word))?;
    Some((key, value.trim_start_matches(is_gap)))
}

pub(super) fn is_one(head: &str) -> bool {
    let keys = Vec::from_iter(clues::content(head).filter_map(|line| key_of(&line)));
    let has_section = |name| keys.contains(&(name, ""));
    let has_size = keys.iter().any(|(key, _)| NEEDED[..2].contains(key));
    [has_section("rows"), has_section("columns"), has_size]
        .iter()
        .filter(|&&has| has)
        .count()
        >= 2
}

pub(super) fn read(text: &str) -> Vec<Read> {
    let mut puzzles = Vec::new();
    let mut blocks = Vec::<Block>::new();
    for line in clues::content(text) {
        let Some((key, value)) = key_of(&line) else {
            if let Some(block) = blocks.last_mut() {
                block.body.push(line);
            }
            continue;
        };
        // A repeated key shows that another puzzle has begun. Its heading starts after the last
        // clues or goal.
        if NEEDED.contains(&key) && blocks.iter().any(|block| block.key == key) {
            let last = blocks
                .iter()
                .rposition(|block| block.key == "goal" || NEEDED.contains(&block.key));
            let next = blocks.split_off(last.map_or(0, |last| last + 1));
            puzzles.push(puzzle(&std::mem::replace(&mut blocks, next)));
        }
        blocks.push(Block {
            key,
            value,
            line,
            body: Vec::new(),
        });
    }
    puzzles.push(puzzle(&blocks));
    puzzles
}

fn puzzle(blocks: &[Block]) -> Read {
    let first_line = blocks.first().map_or(1, |block| block.line.number);
    let find = |key: &str| blocks.iter().find(|block| block.key == key);
    let need =
        |key: &str| find(key).ok_or_else(|| malformed!("missing-line", key).at(first_line, 1));
    let side = |block: &Block| {
        let side = clues::number(unquoted(block.value));
        let side = side
            .ok_or_else(|| malformed!("not-a-side", found = quoted(block.value), key = block.key));
        side.and_then(|side| check_size(side, 1).map(|()| side))
            .map_err(|error| block.place(error))
    };
    let width = side(need("width")?)?;
    let height = side(need("height")?)?;
    let mut inks = Inks::new("background");
    for block in blocks.iter().filter(|block| block.key.starts_with("colo")) {
        let declared = match Vec::from_iter(block.value.split_whitespace())[..] {
            [name, hex] => inks.declare(name, hex, name.parse().ok()),
            [name, hex, sign] => inks.declare(name, hex, sign.parse().ok()),
            _ => Err(malformed!("expected-colour")),
        };
        declared.map_err(|error| block.place(error))?;
    }
    let section = |key: &str, count: usize| -> Result<Vec<_>, InputError> {
        let block = need(key)?;
        if !block.value.is_empty() && clues::number(block.value) != Some(count) {
            return Err(block.place(malformed!("clues-on-next-line")));
        }
        // Keys that are not known may follow the clues.
        let is_key = |line: &Line| {
            let word = line.words(SEPARATORS).next().map_or("", |word| word.1);
            word.starts_with(char::is_alphabetic) && inks.find(word).is_err()
        };
        let end = (count..block.body.len())
            .find(|&index| is_key(&block.body[index]))
            .unwrap_or(block.body.len());
        clues::section(&block.line, &block.body[..end], count)?
            .iter()
            .map(|line| clue(line, &inks))
            .collect()
    };
    let rows = section("rows", height)?;
    let columns = section("columns", width)?;
    let colour = |sign| match (inks.signed(sign), sign) {
        (None, '0') => Some(0),
        (None, '1') => Some(1),
        (colour, _) => colour,
    };
    let goal = find("goal").map(|block| unquoted(block.value).chars().map(colour).collect());
    let mut entry = inks
        .finish(rows, columns, goal)
        .map_err(|error| error.at(first_line, 1))?;
    for (key, block) in [
        ("title", find("title")),
        ("author", find("by").or(find("author"))),
    ] {
        if let Some(block) = block {
            entry.label.set(key, unescaped(unquoted(block.value)));
        }
    }
    Ok(entry)
}

impl Block<'_> {
    /// Places an error at the value.
    fn place(&self, error: InputError) -> InputError {
        let text = self.line.text.trim_end();
        error.at(
            self.line.number,
            text[..text.len() - self.value.len()].chars().count() + 1,
        )
    }
}

fn clue(line: &Line, inks: &Inks) -> Result<Vec<Run>, InputError> {
    let mut runs = Vec::new();
    let mut current = 1;
    let mut unused_name = None;
    for (column, word) in line.words(SEPARATORS) {
        let place = |error: InputError| error.at(line.number, column);
        let (digits, name) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
        if digits.is_empty() {
            current = inks.of_run(name).map_err(place)?;
            unused_name = Some(column);
        } else {
            let length = clues::length(digits).map_err(place)?;
            runs.push(Run {
                length,
                colour: if name.is_empty() {
                    current
                } else {
                    inks.of_run(name).map_err(place)?
                },
            });
            unused_name = None;
        }
    }
    match unused_name {
        Some(column) => Err(line.error(column, message!("name-after-runs"))),
        None => clues::without_zeros(runs).map_err(|error| error.at(line.number, 1)),
    }
}

fn unquoted(value: &str) -> &str {
    value
        .strip_prefix(['"', '“'])
        .and_then(|value| value.strip_suffix(['"', '”']))
        .unwrap_or(value)
}

/// Undoes the character references that the format takes from HTML. Unknown ones stay as they are.
fn unescaped(text: &str) -> String {
    let character = |name: &str| match name.strip_prefix('#') {
        Some(code) => char::from_u32(
            code.strip_prefix('x')
                .map_or(code.parse(), |hex| u32::from_str_radix(hex, 16))
                .ok()?,
        ),
        None => {
            let named = [
                ("amp", '&'),
                ("quot", '"'),
                ("apos", '\''),
                ("lt", '<'),
                ("gt", '>'),
                ("copy", '©'),
            ];
            named
                .iter()
                .find(|known| known.0 == name)
                .map(|known| known.1)
        }
    };
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        if let Some((name, rest)) = part.split_once(';')
            && let Some(c) = character(name)
        {
            plain.push(c);
            plain.push_str(rest);
        } else {
            plain.push('&');
            plain.push_str(part);
        }
    }
    plain
}

/// A text on one line, with nothing that would end a string or an element.
pub(super) fn escaped(text: &str) -> String {
    let plain = text.replace(
        |c: char| c.is_control() || "\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(c),
        " ",
    );
    plain
        .replace('&', "&amp;")
        .replace('"', "&quot;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// Colour is written in Nonny's dialect.
pub(super) fn write(entry: &Entry<Nonogram>) -> String {
    let puzzle = &entry.puzzle;
    let mut text = String::new();
    for (key, value) in [("title", entry.label.title()), ("by", entry.label.author())] {
        if let Some(value) = value {
            let _ = writeln!(text, "{key} \"{}\"", escaped(value));
        }
    }
    let _ = writeln!(text, "width {}\nheight {}", puzzle.width(), puzzle.height());
    let is_plain = puzzle.palette[1..] == [BLACK];
    if puzzle.palette[0] != WHITE {
        let _ = writeln!(text, "color background {} .", puzzle.palette[0].hex());
    }
    for colour in puzzle.palette[1..].iter().filter(|_| !is_plain) {
        let _ = writeln!(
            text,
            "color {} {} {}",
            inks::name(colour),
            colour.hex(),
            colour.sign
        );
    }
    let run = |run: &Run| {
        if is_plain {
            return run.length.to_string();
        }
        let colour = &puzzle.palette[usize::from(run.colour)];
        format!("{} {}", inks::name(colour), run.length)
    };
    for (key, clues) in [("rows", &puzzle.rows), ("columns", &puzzle.columns)] {
        let _ = writeln!(text, "\n{key}");
        for clue in clues {
            let runs = Vec::from_iter(clue.iter().map(run)).join(if is_plain { "," } else { " " });
            let _ = writeln!(text, "{}", if clue.is_empty() { "0" } else { &runs });
        }
    }
    if let Some(goal) = marks::stated_solution(puzzle, entry.label.get("solution")) {
        let signs = puzzle.signs(&goal).concat().replace('.', "0");
        let _ = writeln!(
            text,
            "\ngoal \"{}\"",
            if is_plain {
                signs.replace('#', "1")
            } else {
                signs
            }
        );
    }
    text + "\n"
}
