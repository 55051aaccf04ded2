//! Steve Simpson's `.non`: lines of a key and a value, with the clues under `rows` and `columns`.
//! People also write it with no size, and with brackets around each clue.
//!
//! Colours are declared by `color NAME HEX [CHAR]`. In a clue, Nonny's `red 2 1` sets the colour
//! for the rest of the line, and nonogram-db's `2a` for one run.

use super::inks::{self, Inks};
use super::keys::{Block, NEEDED, blocks};
use super::{Read, bundle, clues, marks};
use crate::palette::{BLACK, WHITE};
use crate::puzzle::check_size;
use crate::{Nonogram, Run};
use std::fmt::Write;
use tokeru_core::{Entry, InputError, malformed, message};
use tokeru_text::{Line, quoted};

/// What may stand around and between the runs of a clue, beside white space.
const SEPARATORS: &[char] = &[',', ';', '[', ']'];

/// Whether a line could be a clue, whatever the colours are.
fn is_like_clue(line: &Line) -> bool {
    let mut words = line.words(SEPARATORS).map(|(_, word)| word);
    let is_plain = line
        .words(SEPARATORS)
        .all(|(_, word)| word.chars().all(char::is_alphanumeric));
    is_plain && words.any(|word| word.starts_with(char::is_numeric))
}

pub(super) fn is_one(head: &str) -> bool {
    let blocks = blocks(clues::content(head));
    let is_number = |block: &Block| clues::number(unquoted(block.value)).is_some();
    let has_size = blocks
        .iter()
        .any(|block| NEEDED[..2].contains(&block.key) && is_number(block));
    let has_section = |key: &str| {
        let mut own = blocks.iter().filter(|block| block.key == key);
        own.any(|block| {
            let has_clues = block.body.iter().take(50).any(is_like_clue);
            let is_blank = has_size && block.body.iter().all(Line::is_blank);
            (block.value.is_empty() || is_number(block) && !has_size) && (has_clues || is_blank)
        })
    };
    let signs = [has_section("rows"), has_section("columns"), has_size];
    signs.iter().filter(|&&has| has).count() >= 2
}

pub(super) fn read(text: &str) -> Vec<Read> {
    let lines = Vec::from_iter(clues::content(text));
    let mut puzzles = Vec::new();
    for lines in lines.split(bundle::is_divider) {
        let blocks = blocks(lines.iter().copied());
        if blocks.is_empty() {
            // Words are a note on the bundle, but numbers are a puzzle that has lost its keys.
            let mut stray = lines
                .iter()
                .filter(|line| clues::plain(line).is_ok() && !line.is_blank());
            let error = |line: &Line| line.error(1, message!("missing-line", key = "rows"));
            puzzles.extend(stray.next().map(error).map(Err));
            continue;
        }
        for part in bundle::parts(&blocks) {
            let mut read = puzzle(&blocks[part.blocks]);
            if let Ok(entry) = &mut read
                && part.has_doubtful_name
            {
                entry.label.warn(message!("doubtful-title"));
            }
            puzzles.push(read);
        }
    }
    if puzzles.is_empty() {
        puzzles.push(puzzle(&[]));
    }
    puzzles
}

fn puzzle(blocks: &[Block]) -> Read {
    let first_line = blocks.first().map_or(1, |block| block.line.number);
    let find = |key: &str| blocks.iter().find(|block| block.key == key);
    let need =
        |key: &str| find(key).ok_or_else(|| malformed!("missing-line", key).at(first_line, 1));
    let width = find("width").map(Block::side).transpose()?;
    let height = find("height").map(Block::side).transpose()?;
    let mut inks = Inks::new("background");
    for block in blocks.iter().filter(|block| block.key == "color") {
        let declared = match Vec::from_iter(block.value.split_whitespace())[..] {
            [name, hex] => inks.declare(name, hex, name.parse().ok()),
            [name, hex, sign] => inks.declare(name, hex, sign.parse().ok()),
            _ => Err(malformed!("expected-colour")),
        };
        declared.map_err(|error| block.place(error))?;
    }
    let row_lines = need("rows")?.clue_lines(height, &inks)?;
    let column_lines = need("columns")?.clue_lines(width, &inks)?;
    let side = |lines: &[Line]| {
        lines
            .iter()
            .map(|line| clue(line, &inks))
            .collect::<Result<_, _>>()
    };
    let rows = side(&row_lines)?;
    let columns = side(&column_lines)?;
    let colour = |sign| match (inks.signed(sign), sign) {
        (None, '0') => Some(0),
        (None, '1') => Some(1),
        (colour, _) => colour,
    };
    let goal = find("goal").map(|block| unquoted(block.value).chars().map(colour).collect());
    let mut entry = inks
        .finish(rows, columns, goal)
        .map_err(|error| error.at(first_line, 1))?;
    // A list of clues with no size may have `GRID name` above it.
    let name = find("name").filter(|block| width.is_none() && !block.value.is_empty());
    for (key, block) in [("title", find("title").or(name)), ("author", find("by"))] {
        if let Some(block) = block {
            entry.label.set(
                key,
                html_escape::decode_html_entities(unquoted(block.value)),
            );
        }
    }
    let is_guessed =
        |size: Option<usize>, lines: &[Line]| size.is_none() && lines.iter().any(Line::is_blank);
    if is_guessed(height, &row_lines) || is_guessed(width, &column_lines) {
        entry.label.warn(message!("blank-is-empty-clue"));
    }
    if find("saved").is_some() {
        entry.label.warn(message!("saved-game"));
    }
    Ok(entry)
}

impl<'a> Block<'a> {
    /// The value as a width or a height.
    fn side(&self) -> Result<usize, InputError> {
        let side = clues::number(unquoted(self.value));
        let side = side
            .ok_or_else(|| malformed!("not-a-side", found = quoted(self.value), key = self.key));
        side.and_then(|side| check_size(side, 1).map(|()| side))
            .map_err(|error| self.place(error))
    }

    /// The lines of its clues, of which there are `count` if the size is stated.
    fn clue_lines(&self, count: Option<usize>, inks: &Inks) -> Result<Vec<Line<'a>>, InputError> {
        let own_count = clues::number(self.value);
        let count = count.or(own_count);
        if !self.value.is_empty() && (own_count.is_none() || own_count != count) {
            return Err(self.place(malformed!("clues-on-next-line")));
        }
        // Keys that are not known may follow the clues.
        let is_key = |line: &Line| {
            let word = line.words(SEPARATORS).next().map_or("", |word| word.1);
            word.starts_with(char::is_alphabetic) && inks.find(word).is_err()
        };
        let body = &self.body;
        if let Some(count) = count {
            let end = (count..body.len()).find(|&index| is_key(&body[index]));
            return clues::section(&self.line, &body[..end.unwrap_or(body.len())], count);
        }
        // With no size to go by, a line that might be a mistyped clue is read as one.
        let is_note = |line: &Line| {
            let first = line.words(SEPARATORS).next();
            line.is_blank()
                || is_key(line)
                    && first.is_some_and(|(_, word)| word.len() > 2)
                    && !is_like_clue(line)
        };
        let end = body
            .iter()
            .rposition(|line| !is_note(line))
            .map_or(0, |last| last + 1);
        let start = body[..end]
            .iter()
            .take_while(|line| line.is_blank())
            .count();
        let lines = &body[start..end];
        let is_double_spaced =
            lines.len() > 3 && lines.iter().skip(1).step_by(2).all(Line::is_blank);
        Ok(lines
            .iter()
            .copied()
            .step_by(if is_double_spaced { 2 } else { 1 })
            .collect())
    }

    /// Places an error at the value.
    fn place(&self, error: InputError) -> InputError {
        let text = self.line.text.trim_end();
        error.at(
            self.line.number,
            text[..text.len() - self.value.len()].chars().count() + 1,
        )
    }
}

pub(super) fn clue(line: &Line, inks: &Inks) -> Result<Vec<Run>, InputError> {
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
