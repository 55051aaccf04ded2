//! Finding the positions in a text, as people and spreadsheets write them.

use std::collections::HashSet;
use tokeru_core::InputError;
use tokeru_text::{Line, lines, narrow};

/// What may stand for the blank, beside 0.
const BLANKS: [&str; 9] = ["_", "__", ".", "-", "--", "x", "X", "*", "□"];
const KEYS: [&str; 4] = ["title", "author", "goal", "moves"];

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

/// A `Key: value` line.
pub(super) struct Field<'a> {
    pub(super) key: &'static str,
    pub(super) value: &'a str,
    pub(super) line: usize,
}

/// The rows of one position, and the fields around them.
#[derive(Default)]
pub(super) struct Block<'a> {
    pub(super) rows: Vec<Vec<Cell>>,
    pub(super) fields: Vec<Field<'a>>,
}

impl Block<'_> {
    /// The number of the line that holds its last row.
    fn last_line(&self) -> Option<usize> {
        self.rows.last().map(|row| row[0].line)
    }

    /// Whether a blank line ends it. In a file that is double spaced, that takes two.
    fn ends_at(&self, blank: &Line) -> bool {
        let is_close = self.rows.len() > 1 && self.rows[1][0].line <= self.rows[0][0].line + 1;
        is_close || self.last_line().is_some_and(|last| blank.number > last + 1)
    }
}

/// The rows of a line, which `/` parts. Commas, semicolons, tabs and spaces part the cells.
fn rows(line: &Line) -> Vec<Vec<Cell>> {
    let plain = |c: char| if "[](){}|\"".contains(c) { ' ' } else { c };
    let chars = Vec::from_iter(line.text.chars().map(narrow).map(plain));
    let cell = |content, column| Cell {
        content,
        line: line.number,
        column,
    };
    let mut rows = Vec::new();
    let mut column = 1;
    for row in chars.split(|&c| c == '/') {
        let mut cells = Vec::new();
        for field in row.split(|c| ",;\t".contains(*c)) {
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
    rows
}

fn is_permutation(cells: &[Cell]) -> bool {
    let tiles = cells.iter().filter_map(Cell::tile);
    let tiles: HashSet<usize> = tiles.filter(|&tile| tile < cells.len()).collect();
    tiles.len() == cells.len()
}

/// Whether a row is a whole square position, and not the top of a wide one. Korf's list starts each
/// with its number, which is then taken off.
fn is_flat(row: &mut Vec<Cell>, below: Option<&Line>) -> bool {
    let count = row.len();
    let is_square = |count: usize| count >= 9 && count.isqrt().pow(2) == count;
    let is_small = |row: &[Cell]| {
        let tiles = row.iter().skip(1).filter_map(Cell::tile);
        tiles.filter(|&tile| tile >= count).count() < 2
    };
    let is_unrelated = |next: Vec<Cell>| next.len() != count || is_small(&next);
    let is_flat = (is_square(count) || is_square(count - 1))
        && is_small(row)
        && below.into_iter().flat_map(rows).all(is_unrelated);
    if is_flat && !is_square(count) && is_permutation(&row[1..]) {
        row.remove(0);
    }
    is_flat
}

/// A line without a comment's mark, and without the empty cells and the quotes that a spreadsheet
/// puts around its first cell.
fn bare<'a>(line: &Line<'a>) -> &'a str {
    let text = line.text.trim_end_matches([',', ';', '\t']);
    let unquoted = text
        .strip_prefix('"')
        .and_then(|inner| inner.strip_suffix('"'));
    unquoted
        .unwrap_or(text)
        .trim_start_matches(['#', ';', '%', ' '])
        .trim()
}

fn field<'a>(line: &Line<'a>) -> Option<Field<'a>> {
    let (name, value) = bare(line).split_once([':', '：'])?;
    let is_named = |key: &&str| key.eq_ignore_ascii_case(name.trim());
    Some(Field {
        key: KEYS.into_iter().find(is_named)?,
        value: value.trim(),
        line: line.number,
    })
}

/// A line of prose is the title of the position below it.
fn title<'a>(line: &Line<'a>) -> Option<Field<'a>> {
    let text = bare(line);
    let is_title = !text.starts_with("sep=") && text.contains(char::is_alphanumeric);
    is_title.then(|| Field {
        key: "title",
        value: text.trim_matches([',', ';', '"']),
        line: line.number,
    })
}

fn is_comment(line: &Line) -> bool {
    let text = line.text.trim_start();
    ["#", "%", "; ", "```"]
        .iter()
        .any(|mark| text.starts_with(mark))
}

/// The blocks of a text. There is at least one, which may have no rows.
pub(super) fn of(text: &str) -> Vec<Block<'_>> {
    let mut found = Vec::new();
    let mut current = Block::default();
    // Whether the current block takes no more rows.
    let mut is_over = false;
    for (line, below) in lines(text).zip(lines(text).skip(1).map(Some).chain([None])) {
        let mut new = rows(&line);
        if new.is_empty() {
            is_over |= current.ends_at(&line);
            continue;
        }
        let cells = new.iter().flatten().filter(|cell| !cell.is_empty()).count();
        let tiles = new.iter().flatten().filter_map(Cell::tile).count();
        let is_first = current.rows.is_empty() || is_over;
        let is_comment = is_comment(&line);
        let is_prose = is_comment || tiles == 0 || is_first && 2 * tiles <= cells;
        let is_whole =
            !is_prose && (new.len() > 1 || is_first && is_flat(&mut new[0], below.as_ref()));
        let field = field(&line);
        if let Some(last) = current.last_line() {
            let is_footer = field.is_some() && line.number == last + 1;
            let is_heading = is_prose && field.is_none() && !is_comment;
            let follows_complete = is_whole && is_permutation(&current.rows.concat());
            if is_over && !is_footer || is_heading || follows_complete {
                found.push(std::mem::take(&mut current));
            }
        }
        is_over = is_whole;
        if let Some(field) = field {
            current.fields.push(field);
        } else if !is_prose {
            current.rows.extend(new);
        } else if !is_comment && let Some(title) = title(&line) {
            current.fields.push(title);
        }
    }
    match found.last_mut() {
        Some(last) if current.rows.is_empty() => {
            current.fields.retain(|field| field.key != "title");
            last.fields.append(&mut current.fields);
        }
        _ => found.push(current),
    }
    found
}
