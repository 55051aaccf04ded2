//! What one line of plain text is: a whole grid, a row, a title, or something to skip.

use super::word::digit;
use super::{hodoku, sites, solo};
use crate::Boxes;
use tokeru_text::{Line, lines, narrow};

/// A longer word is a whole grid, and not a row.
pub(super) const LONGEST_ROW: usize = 25;
/// The signs that part or enclose a spreadsheet's fields.
pub(super) const FIELDS: [char; 4] = [',', ';', '"', '\''];

/// The signs that part the fields of a line that holds a whole grid.
const COLUMNS: [char; 6] = [',', ';', '"', '\'', ':', '|'];
/// The signs that part boxes.
pub(super) const BARS: [char; 6] = ['|', '!', ':', '│', '┃', '║'];
const COMMENT_MARKS: [&str; 4] = ["#", "//", "```", "sep="];

/// A cell of a row.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub line: usize,
    pub column: usize,
    /// The digit, with 0 for an empty cell, or else the first sign of what cannot be read.
    pub digit: Result<u8, char>,
    /// Whether it is written as `0`.
    pub is_zero: bool,
}

impl Field {
    /// The cell that a sign or a number stands for.
    pub fn of_word(line: usize, column: usize, word: &str) -> Self {
        let digit = match word.chars().next() {
            Some(first) if word != ".." && word != "-1" => {
                let single = word.parse().ok().and_then(digit);
                let number = || {
                    word.trim_end_matches(".0")
                        .trim_end_matches('.')
                        .parse()
                        .ok()
                };
                single.or_else(number).ok_or(first)
            }
            _ => Ok(0),
        };
        Self {
            line,
            column,
            digit,
            is_zero: digit == Ok(0) && word.starts_with('0'),
        }
    }
}

pub(super) struct Row<'a> {
    /// The line on which it starts.
    pub line: Line<'a>,
    pub fields: Vec<Field>,
}

impl Row<'_> {
    /// Whether it is a spreadsheet's empty row.
    pub fn is_filler(&self) -> bool {
        self.line.words(&FIELDS).next().is_none()
    }

    /// Whether a sign stands for an empty cell in it.
    pub fn marks_empty_cells(&self) -> bool {
        let mut words = self.line.words(&FIELDS);
        words.any(|(_, word)| ["0", "."].contains(&word))
    }

    /// The boxes of the whole grid that it holds, if it is too long for a row.
    pub fn whole_grid(&self) -> Option<Boxes> {
        let cells = self.fields.len();
        let boxes = Boxes::of_side(cells.isqrt())?;
        (cells > LONGEST_ROW && cells == boxes.cells()).then_some(boxes)
    }
}

pub(super) enum Part<'a> {
    Blank,
    /// The lines between boxes, or a comment.
    Skipped,
    /// A key of the label, and its value.
    Tag(&'static str, &'a str),
    Section(String),
    Prose,
    /// A whole grid, after its column.
    Word(usize, &'a str),
    Row(Vec<Field>),
    /// The two numbers above a grid: its size, or its boxes'.
    Size(usize, usize),
    /// A short number by itself, which is a side or counts the puzzles.
    Number,
    Hodoku,
    /// An id of Solo.
    Solo,
    /// SudokuWiki's packed board.
    Packed,
    /// A link that holds the cells, after its column.
    Link(usize, &'a str),
}

pub(super) fn is_comment(text: &str) -> bool {
    COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
}

/// Reads a line such as `9`, `9 9`, `9x9` or `3 3`. No row of a 4 × 4 grid looks so.
fn size(text: &str) -> Option<Part<'static>> {
    let is_short = |word: &&str| {
        (1..=3).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
    };
    if is_short(&text) && !text.starts_with('0') {
        return Some(Part::Number);
    }
    let (first, second) = text.split_once([' ', '\t', ',', 'x', 'X', '×'])?;
    let second = second.trim_start_matches([' ', 'x', 'X', '×']);
    let first: usize = Some(first).filter(is_short)?.parse().ok()?;
    let second: usize = Some(second).filter(is_short)?.parse().ok()?;
    let is_grid = first == second && Boxes::of_side(first).is_some();
    let is_box = first.max(second) <= 9 && Boxes::new(first, second).is_ok();
    (is_grid || is_box).then_some(Part::Size(first, second))
}

fn tag(comment: &str) -> Part<'_> {
    if let Some((name, value)) = comment.split_once(':') {
        for key in ["title", "author"] {
            if name.trim().eq_ignore_ascii_case(key) {
                return Part::Tag(key, value.trim());
            }
        }
    }
    match comment.split_at_checked(1) {
        Some(("A", author)) => Part::Tag("author", author.trim()),
        Some(("D", title)) => Part::Tag("title", title.trim()),
        _ => Part::Skipped,
    }
}

/// The cell that some signs make. Each sign comes after its column.
fn field(line: &Line, signs: &[(usize, char)]) -> Field {
    let word = signs.iter().map(|&(_, sign)| sign);
    let word = String::from_iter(word.filter(|&sign| !sign.is_whitespace() && sign != '"'));
    let column = signs.first().map_or(1, |&(column, _)| column);
    Field::of_word(line.number, column, &word)
}

/// The cells of a row: fields between commas or tabs, words if spaces part them all, or else single
/// signs.
pub(super) fn row(line: &Line) -> Vec<Field> {
    let mut signs = Vec::from_iter((1..).zip(line.text.chars().map(narrow)));
    let field = |signs: &[(usize, char)]| field(line, signs);
    let parts_fields = |&c: &char| signs.iter().filter(|&&(_, sign)| sign == c).count() >= 3;
    if let Some(separator) = [',', ';', '\t'].into_iter().find(parts_fields) {
        signs.retain(|&(_, sign)| !"[]{}()' ".contains(sign));
        return Vec::from_iter(signs.split(|&(_, sign)| sign == separator).map(field));
    }
    let is_gap = |sign: char| sign.is_whitespace() || BARS.contains(&sign) || sign == '"';
    let words = signs.split(|&(_, sign)| is_gap(sign));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let has_minus_one = line.words(&BARS).any(|(_, word)| word == "-1") && words.len() >= 6;
    if (words.len() > 9 || has_minus_one)
        && words.iter().all(|word| word.len() <= 2)
        && Boxes::of_side(words.len()).is_some()
    {
        return words.into_iter().map(field).collect();
    }
    let single = |&(column, sign): &(usize, char)| Field {
        line: line.number,
        column,
        digit: digit(sign).ok_or(sign),
        is_zero: sign == '0',
    };
    words.into_iter().flatten().map(single).collect()
}

/// Whether a line is 81 digits and dots, as nearly every line of a long file is.
#[inline]
fn is_usual(line: &Line) -> bool {
    let is_cell = |byte: u8| byte.wrapping_sub(b'.') <= b'9' - b'.';
    line.text.len() == 81
        && line
            .text
            .bytes()
            .fold(true, |all, byte| all & is_cell(byte))
}

/// Whether a text is the rule between two bands.
fn is_rule(text: &str) -> bool {
    let is_stroke = |c: char| "-+*=|!: \t".contains(narrow(c)) || ('─'..='╿').contains(&c);
    // HoDoKu draws corners as dots and apostrophes. In a row, a dot would be the only blank.
    let has_corners = text.starts_with(['.', '\'']) && text.ends_with(['.', '\'']);
    let dashes = text.matches('-').count();
    let is_corner = |c: char| has_corners && dashes > 9 && ".'".contains(c);
    text.chars().all(|c| is_stroke(c) || is_corner(c))
        && (text.contains(['+', '＋', '─', '━', '═', '=']) || dashes > 9)
}

fn is_grid(word: &str, sixteen_is_grid: bool) -> bool {
    let length = word.chars().count();
    let is_cell = |&c: &char| digit(c).is_some_and(|digit| usize::from(digit) <= length.isqrt());
    let cells = word.chars().filter(is_cell).count();
    let is_long = length > LONGEST_ROW && 4 * cells > 3 * length;
    let is_small = length == 16 && cells == 16 && sixteen_is_grid;
    (is_long || is_small) && !word.contains('+')
}

/// Whether a line has too many letters for a row. The rows of a large grid have letters for digits.
fn is_prose(text: &str, fields: &[Field]) -> bool {
    let letters = text.chars().map(narrow);
    let letters = letters.filter(|&c| c.is_alphabetic() && !"xX".contains(c));
    // One ideograph says as much as a short word.
    let letters: usize = letters.map(|c| if c > '\u{3000}' { 2 } else { 1 }).sum();
    let is_short_title = letters == 2 && fields.len() <= 6;
    let fits = |digit: u8| usize::from(digit) <= fields.len();
    let is_large = fields.len() > 9 && fields.iter().all(|field| field.digit.is_ok_and(fits));
    let is_boxed = text.matches(BARS).count() >= 3
        && (text.contains("   ") || text.contains(|c: char| c.is_ascii_digit()))
        && text
            .chars()
            .all(|c| c == ' ' || BARS.contains(&c) || digit(c).is_some())
        && !text.contains(char::is_lowercase);
    (letters > 2 || is_short_title) && !is_large && !is_boxed
}

/// The name in a line such as `[Puzzle]`.
fn section(text: &str) -> Option<&str> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?;
    name.starts_with(char::is_alphabetic).then_some(name)
}

/// `sixteen_is_grid` says whether a word of 16 signs is a 4 × 4 grid, or a row of a 16 × 16.
#[inline]
pub(super) fn part<'a>(line: &Line<'a>, sixteen_is_grid: bool) -> Part<'a> {
    if is_usual(line) {
        Part::Word(1, line.text)
    } else {
        unusual_part(line, sixteen_is_grid)
    }
}

fn link<'a>(line: &Line<'a>) -> Option<(usize, &'a str)> {
    if !line.text.contains('/') && !line.text.contains('?') {
        return None;
    }
    let mut words = line.words(&['<', '>', '"', '(', ')']);
    words.find(|(_, word)| sites::is_link(word))
}

fn unusual_part<'a>(line: &Line<'a>, sixteen_is_grid: bool) -> Part<'a> {
    let text = line
        .text
        .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let holds_grid = |&(_, word): &(usize, &str)| is_grid(word, sixteen_is_grid);
    if text.is_empty() {
        Part::Blank
    } else if let Some(comment) = COMMENT_MARKS
        .iter()
        .find_map(|mark| text.strip_prefix(mark))
    {
        tag(comment)
    } else if let Some(name) = section(text) {
        Part::Section(name.to_ascii_lowercase())
    } else if is_rule(text) {
        Part::Skipped
    } else if let Some(size) = size(text) {
        size
    } else if hodoku::is_line(line.text) {
        Part::Hodoku
    } else if solo::is_id(text) {
        Part::Solo
    } else if sites::is_packed(text) {
        Part::Packed
    } else if let Some((column, link)) = link(line) {
        Part::Link(column, link)
    } else if let Some((column, word)) = line.words(&COLUMNS).find(holds_grid) {
        Part::Word(column, word.trim_start_matches('\u{feff}'))
    } else {
        let fields = row(line);
        if is_prose(text, &fields) {
            Part::Prose
        } else {
            Part::Row(fields)
        }
    }
}

/// Whether no word of 16 signs has a digit above 4, and they are not the rows of a `[Puzzle]`.
pub(super) fn sixteen_is_grid(text: &str) -> bool {
    let content = || lines(text).filter(|line| !is_comment(line.text));
    let head = || content().take(64).filter(|line| !is_usual(line));
    let words = || {
        let words = head().flat_map(|line| line.words(&COLUMNS));
        words.filter(|(_, word)| word.chars().count() == 16)
    };
    let is_small = |c: char| digit(c).is_none_or(|digit| digit <= 4);
    let is_section = |line: Line| line.text.trim().eq_ignore_ascii_case("[puzzle]");
    words().all(|(_, word)| word.chars().all(is_small))
        && !(head().any(is_section) && words().count() >= 16)
}
