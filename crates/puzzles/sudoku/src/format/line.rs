//! What one line of plain text is: a whole grid, a row, a title, or something to skip.

use super::word::digit;
use crate::Boxes;
use tokeru_text::{Line, lines, narrow};

/// A longer word is a whole grid, and not a row.
pub(super) const LONGEST_ROW: usize = 25;
/// The signs that part or enclose a spreadsheet's fields.
pub(super) const FIELDS: [char; 4] = [',', ';', '"', '\''];

/// A cell of a row.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub column: usize,
    /// `None` if it cannot be read.
    pub digit: Option<u8>,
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
fn field(signs: &[(usize, char)]) -> Field {
    let word = signs.iter().map(|&(_, sign)| sign);
    let word = String::from_iter(word.filter(|&sign| !sign.is_whitespace() && sign != '"'));
    let digit = if word.is_empty() || word == ".." {
        Some(0)
    } else {
        let single = word.parse().ok().and_then(digit);
        single.or_else(|| word.trim_end_matches(".0").parse().ok())
    };
    let column = signs.first().map_or(1, |&(column, _)| column);
    Field { column, digit }
}

/// The cells of a row: fields between commas or tabs, words if spaces part them all, or else single
/// signs.
fn row(line: &Line) -> Vec<Field> {
    let mut signs = Vec::from_iter((1..).zip(line.text.chars().map(narrow)));
    let parts_fields = |&c: &char| signs.iter().filter(|&&(_, sign)| sign == c).count() >= 3;
    if let Some(separator) = [',', ';', '\t'].into_iter().find(parts_fields) {
        signs.retain(|&(_, sign)| !"[]{} ".contains(sign));
        return Vec::from_iter(signs.split(|&(_, sign)| sign == separator).map(field));
    }
    let words = signs.split(|&(_, sign)| sign.is_whitespace() || "|!:│┃║\"".contains(sign));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.len() > 9
        && words.iter().all(|word| word.len() <= 2)
        && Boxes::of_side(words.len()).is_some()
    {
        return words.into_iter().map(field).collect();
    }
    let single = |&(column, sign): &(usize, char)| Field {
        column,
        digit: digit(sign),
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
    text.chars().all(is_stroke)
        && (text.contains(['+', '＋', '─', '━', '═', '=']) || text.matches('-').count() > 9)
}

fn is_grid(word: &str, sixteen_is_grid: bool) -> bool {
    let length = word.chars().count();
    let is_cell = |&c: &char| digit(c).is_some_and(|digit| usize::from(digit) <= length.isqrt());
    let cells = word.chars().filter(is_cell).count();
    let is_long = length > LONGEST_ROW && 4 * cells > 3 * length;
    let is_small = length == 16 && cells == 16 && sixteen_is_grid;
    (is_long || is_small) && !word.contains(['|', '+'])
}

/// Whether a line has too many letters for a row. The rows of a large grid have letters for digits.
fn is_prose(text: &str, fields: &[Field]) -> bool {
    let letters = text.chars().map(narrow);
    let letters = letters.filter(|&c| c.is_alphabetic() && !"xX".contains(c));
    // One ideograph says as much as a short word.
    let letters: usize = letters.map(|c| if c > '\u{3000}' { 2 } else { 1 }).sum();
    let is_short_title = letters == 2 && fields.len() <= 6;
    let fits = |digit: u8| usize::from(digit) <= fields.len();
    let is_large = fields.len() > 9 && fields.iter().all(|field| field.digit.is_some_and(fits));
    (letters > 2 || is_short_title) && !is_large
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

fn unusual_part<'a>(line: &Line<'a>, sixteen_is_grid: bool) -> Part<'a> {
    const COMMENT_MARKS: [&str; 4] = ["#", "//", "```", "sep="];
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
    } else if let Some((column, word)) = line.words(&FIELDS).find(holds_grid) {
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
    let head = || lines(text).take(64).filter(|line| !is_usual(line));
    let words = || {
        let words = head().flat_map(|line| line.words(&FIELDS));
        words.filter(|(_, word)| word.chars().count() == 16)
    };
    let is_small = |c: char| digit(c).is_none_or(|digit| digit <= 4);
    let is_section = |line: Line| line.text.trim().eq_ignore_ascii_case("[puzzle]");
    words().all(|(_, word)| word.chars().all(is_small))
        && !(head().any(is_section) && words().count() >= 16)
}
