//! Numbered lines and paragraphs.

use tokeru_core::{InputError, Message};

/// A line of the input, without its line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Its number, from 1.
    pub number: usize,
    /// Its text.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Whether it holds only white space.
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// An error at a column of this line.
    pub fn error(&self, column: usize, message: Message) -> InputError {
        InputError::malformed(message).at(self.number, column)
    }

    /// The words between `separators`, of either width, or white space, each with its column.
    pub fn words(
        &self,
        separators: &'a [char],
    ) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let mut column = 1;
        self.text
            .split(move |c: char| c.is_whitespace() || separators.contains(&narrow(c)))
            .filter_map(move |word| {
                let start = column;
                column += word.chars().count() + 1;
                (!word.is_empty()).then_some((start, word))
            })
    }
}

/// The lines of a text.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.trim_start_matches('\u{feff}')
        .lines()
        .zip(1..)
        .map(|(text, number)| Line { number, text })
}

/// The ASCII twin of a full-width character or an unusual space; any other character as it is.
#[inline]
pub fn narrow(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '\u{3000}' | '\u{a0}' | '\u{2007}' | '\u{202f}' => ' ',
        '・' | '･' | '·' | '•' | '。' => '.',
        '‐' | '–' | '—' | '―' | '−' | 'ー' => '-',
        '、' => ',',
        _ => c,
    }
}

/// A piece of the input, quoted and cut short enough for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// A run of lines that no blank line breaks.
#[derive(Clone, Debug, Default)]
pub struct Paragraph<'a> {
    /// The comments above and within it, without their marks.
    pub comments: Vec<&'a str>,
    /// Its other lines; at least one.
    pub lines: Vec<Line<'a>>,
}

/// A row that starts with one of these is damaged data, not a comment.
const SPREADSHEET_ERRORS: [&str; 7] = [
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// Splits a text at the lines for which `is_break` holds, given the paragraph so far.
/// Lines that start with one of `comment_marks` are set aside.
pub fn paragraphs<'a>(
    text: &'a str,
    comment_marks: &[&str],
    is_break: impl Fn(&Line<'a>, &[Line<'a>]) -> bool,
) -> Vec<Paragraph<'a>> {
    let mut found = Vec::new();
    let mut current = Paragraph::default();
    for line in lines(text) {
        let start = line.text.trim_start();
        let comment = comment_marks
            .iter()
            .find_map(|mark| start.strip_prefix(mark));
        if let Some(comment) = comment.filter(|_| {
            !SPREADSHEET_ERRORS
                .iter()
                .any(|error| start.starts_with(error))
        }) {
            current.comments.push(comment.trim());
        } else if !is_break(&line, &current.lines) {
            current.lines.push(line);
        } else if !current.lines.is_empty() {
            found.push(std::mem::take(&mut current));
        }
    }
    if !current.lines.is_empty() {
        found.push(current);
    }
    found
}
