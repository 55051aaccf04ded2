//! The cells on one line of text.

use tokeru_core::InputError;
use tokeru_text::{Line, narrow};

/// What stands between the cells of a boxed board.
const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// What may stand for the blank, beside 0.
const BLANKS: [&str; 11] = [
    "_", "__", ".", "-", "--", "x", "X", "*", "□", "None", "null",
];

#[derive(Clone, PartialEq)]
pub(super) enum Content {
    Tile(usize),
    /// Nothing between two separators: padding, or the blank.
    Empty,
    Word(String),
}

impl Content {
    fn of(word: String) -> Self {
        if BLANKS.contains(&word.as_str()) {
            return Content::Tile(0);
        }
        // Data tools write a column with gaps as fractions: "3.0".
        match word.strip_suffix(".0").unwrap_or(&word).parse() {
            Ok(tile) => Content::Tile(tile),
            Err(_) => Content::Word(word),
        }
    }
}

/// A cell, with its place in the text.
#[derive(Clone)]
pub(super) struct Cell {
    pub(super) content: Content,
    pub(super) line: usize,
    column: usize,
}

impl Cell {
    pub(super) fn tile(&self) -> Option<usize> {
        match self.content {
            Content::Tile(tile) => Some(tile),
            _ => None,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.content == Content::Empty
    }

    pub(super) fn place(&self, error: InputError) -> InputError {
        error.at(self.line, self.column)
    }
}

fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

pub(super) fn has_bars(line: &Line) -> bool {
    line.text.contains(BARS)
}

/// Whether a line is a rule above, below or between the rows of a box.
pub(super) fn is_rule(line: &Line) -> bool {
    let is_frame = |c: char| c.is_whitespace() || "+-=_:|".contains(c) || is_box_drawing(c);
    let is_stroke = |&c: &char| "-=_+".contains(c) || is_box_drawing(c) && !BARS.contains(&c);
    line.text.chars().all(is_frame)
        && line.text.chars().filter(is_stroke).count() >= 3
        && !["- - ", "_ _ "]
            .iter()
            .any(|blanks| line.text.contains(blanks))
}

/// Whether a line only makes the cells of a box taller.
pub(super) fn is_padding(line: &Line) -> bool {
    let is_empty = |c: char| c == ' ' || BARS.contains(&c);
    line.text.chars().all(is_empty) && line.text.matches(BARS).count() >= 3
}

/// A line's characters from `start` on, each in its column, with `/` between rows and a comma for
/// each sign that parts cells.
fn plain(line: &Line, start: usize) -> Vec<char> {
    let text = line.text[start..].trim();
    let is_nested = text
        .strip_prefix('[')
        .is_some_and(|rest| rest.trim_start().starts_with('['));
    let is_framed = text.starts_with(BARS) && text.ends_with(BARS);
    let frame = [line.text.find(BARS), line.text.rfind(BARS)];
    let sign = |(at, c): (usize, char)| match narrow(c) {
        _ if at < start || is_framed && frame.contains(&Some(at)) => ' ',
        '[' if is_nested => '/',
        '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' => ' ',
        c if c == ';' || c == '\t' || BARS.contains(&c) => ',',
        c => c,
    };
    line.text.char_indices().map(sign).collect()
}

/// Whether a word is an 8-puzzle with nothing between its tiles.
fn is_packed(word: &[char]) -> bool {
    let is_tile = |c: &char| c.is_ascii_digit() || "_.-xX*".contains(*c);
    word.len() == 9
        && word.iter().all(is_tile)
        && word.iter().filter(|c| c.is_ascii_digit()).count() >= 8
}

/// The cells of one line.
#[derive(Default)]
pub(super) struct Rows {
    pub(super) rows: Vec<Vec<Cell>>,
    /// Whether they were nine digits in one word.
    pub(super) is_packed: bool,
}

/// The rows of a line from the byte `start` on. `/` parts them, as do the brackets of a nested
/// array. Commas, semicolons, tabs, bars and spaces part the cells.
pub(super) fn rows(line: &Line, start: usize) -> Rows {
    let chars = plain(line, start);
    let cell = |content, column| Cell {
        content,
        line: line.number,
        column,
    };
    let mut words = chars
        .split(|&c| c == ' ' || c == ',')
        .filter(|word| !word.is_empty());
    if let (Some(word), None) = (words.next(), words.next())
        && is_packed(word)
    {
        let before = chars.iter().take_while(|&&c| c != word[0]).count();
        let tile = |(c, column): (&char, usize)| cell(Content::of(c.to_string()), column);
        let rows = vec![word.iter().zip(before + 1..).map(tile).collect()];
        return Rows {
            rows,
            is_packed: true,
        };
    }
    let mut rows = Vec::new();
    let mut column = 1;
    for row in chars.split(|&c| c == '/') {
        let mut cells = Vec::new();
        for field in row.split(|&c| c == ',') {
            let before = cells.len();
            for word in field.split(|c| c.is_whitespace()) {
                if !word.is_empty() {
                    cells.push(cell(Content::of(String::from_iter(word)), column));
                }
                column += word.len() + 1;
            }
            if cells.len() == before {
                cells.push(cell(Content::Empty, column - 1));
            }
        }
        if !cells.iter().all(Cell::is_empty) {
            rows.push(cells);
        }
    }
    Rows {
        rows,
        is_packed: false,
    }
}

/// The tiles of an 8-puzzle whose rows are `123`, `405` and `786`, if these rows are so.
pub(super) fn unpacked(rows: &[Vec<Cell>]) -> Option<Vec<Vec<Cell>>> {
    let unpack = |row: &Vec<Cell>| {
        let [cell] = row.as_slice() else { return None };
        let number = cell.tile().filter(|number| (12..1000).contains(number))?;
        let digit = |(tile, offset)| Cell {
            content: Content::Tile(tile),
            line: cell.line,
            column: cell.column + offset,
        };
        let digits = [number / 100, number / 10 % 10, number % 10];
        Some(digits.into_iter().zip(0..).map(digit).collect())
    };
    (rows.len() == 3).then(|| rows.iter().map(unpack).collect())?
}
