//! A line as words and operators.

use crate::spelling::{lowered, normal};
use tokeru_core::{InputError, Message, malformed, too_large};
use tokeru_text::{Line, narrow, quoted};

use unicode_segmentation::UnicodeSegmentation;

/// The most signs and operators in a puzzle.
pub(super) const MAX_LENGTH: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    Letter(String),
    Digit(u8),
    /// Wildcards with the same label are one unknown.
    Wildcard(Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Glyphs with their columns.
    Word(Vec<(Glyph, usize)>),
    /// One of `+-*/^()[]=;`, or `⁽` and `⁾`, which stand around a run of superscripts.
    Operator(char),
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub line: usize,
    pub column: usize,
}

impl Token {
    pub fn error(&self, message: Message) -> InputError {
        InputError::malformed(message).at(self.line, self.column)
    }
}

pub(super) fn too_long() -> InputError {
    too_large!("too-long", most = MAX_LENGTH)
}

/// The ASCII form of an operator.
pub(super) fn operator(c: char) -> Option<char> {
    match c {
        '×' | '✕' | '✖' | '∗' | '⋅' | '·' | '・' => Some('*'),
        '÷' | '∕' | '⁄' | '➗' => Some('/'),
        '➕' => Some('+'),
        '➖' | '‑' | '‒' | 'ｰ' => Some('-'),
        _ => match narrow(c) {
            ',' => Some(';'),
            plain => "+-*/^()[]=;".contains(plain).then_some(plain),
        },
    }
}

pub(super) fn is_wildcard(c: char) -> bool {
    matches!(narrow(c), '?' | '_' | '□' | '☐' | '◻' | '⬜')
}

/// Letters of any script, geometric shapes and emoji.
pub(super) fn is_letter(c: char) -> bool {
    let is_picture =
        matches!(c, '\u{25a0}'..='\u{27bf}' | '\u{2b1b}'..='\u{2b55}' | '\u{1f300}'..='\u{1faff}');
    (c.is_alphabetic() || is_picture) && operator(c).is_none() && !is_wildcard(c)
}

fn is_kana(letter: &str) -> bool {
    letter.starts_with(|c| matches!(c, '\u{3041}'..='\u{30ff}'))
}

/// The letters of a word, if it has nothing else.
pub(crate) fn letters_of(text: &str) -> Option<Vec<String>> {
    let [token]: [Token; 1] = tokens(Line { number: 1, text }, false)
        .ok()?
        .try_into()
        .ok()?;
    let Kind::Word(glyphs) = token.kind else {
        return None;
    };
    let letter = |(glyph, _)| match glyph {
        Glyph::Letter(letter) => Some(letter),
        _ => None,
    };
    glyphs.into_iter().map(letter).collect()
}

/// The label of a wildcard such as `?{3}`, from the text after the `?`, and the bytes that it
/// takes.
fn label(rest: &str) -> Option<(usize, usize)> {
    let digits = rest
        .strip_prefix('{')?
        .split(|c: char| !c.is_ascii_digit())
        .next()?;
    rest[1 + digits.len()..]
        .starts_with('}')
        .then_some((digits.parse::<u16>().ok()?.into(), digits.len() + 2))
}

enum Lexeme {
    Glyph(Glyph),
    Operator(char),
    Space,
}

fn starts_operand(c: char) -> bool {
    is_letter(c) || is_wildcard(c) || matches!(narrow(c), '0'..='9' | '(' | '[')
}

/// The operator that two of this sign stand for.
fn doubled(c: char) -> Option<char> {
    match narrow(c) {
        '&' => Some(';'),
        '=' => Some('='),
        '*' => Some('^'),
        _ => None,
    }
}

/// What a text starts with, and the bytes that this takes. The text is not empty.
fn lexeme(text: &str, follows_kana: bool) -> Result<(Lexeme, usize), InputError> {
    let cluster = text.graphemes(true).next().unwrap_or(text);
    let first = cluster.chars().next().unwrap_or(' ');
    let first = lowered(first).unwrap_or(first);
    let after = &text[cluster.len()..];
    let second = after.chars().next().filter(|&next| next == first);
    let mut bytes = cluster.len();
    // The kana length mark is also typed for a minus, which needs something to subtract.
    let is_length_mark = matches!(first, 'ー' | 'ｰ')
        && (follows_kana || !after.trim_start().starts_with(starts_operand));
    let lexeme = if is_length_mark || is_letter(first) {
        Lexeme::Glyph(Glyph::Letter(normal(cluster)))
    } else if let Some(digit) = narrow(first).to_digit(10) {
        Lexeme::Glyph(Glyph::Digit(digit as u8))
    } else if is_wildcard(first) {
        let (label, length) = label(after).unzip();
        bytes += length.unwrap_or(0);
        Lexeme::Glyph(Glyph::Wildcard(label))
    } else if let Some(operator) = second.and_then(doubled) {
        bytes += first.len_utf8();
        Lexeme::Operator(operator)
    } else if let Some(operator) = operator(first) {
        Lexeme::Operator(operator)
    } else if first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}') {
        Lexeme::Space
    } else {
        return Err(malformed!("unknown-sign", sign = quoted(cluster)));
    };
    Ok((lexeme, bytes))
}

/// If `is_row`, spaces do not end a word.
pub(super) fn tokens(line: Line, is_row: bool) -> Result<Vec<Token>, InputError> {
    let mut tokens = Vec::<Token>::new();
    let mut rest = line.text;
    let mut column = 1;
    let mut length = 0;
    let mut is_in_word = false;
    let mut follows_kana = false;
    let mut is_raised = false;
    while !rest.is_empty() || is_raised {
        let placed = |error: InputError| error.at(line.number, column);
        let token = |kind| Token {
            kind,
            line: line.number,
            column,
        };
        if rest.starts_with(|c| lowered(c).is_some()) != is_raised {
            is_raised = !is_raised;
            tokens.push(token(Kind::Operator(if is_raised { '⁽' } else { '⁾' })));
            is_in_word = false;
            continue;
        }
        let (lexeme, bytes) = lexeme(rest, is_in_word && follows_kana).map_err(placed)?;
        match lexeme {
            Lexeme::Glyph(glyph) => {
                follows_kana = matches!(&glyph, Glyph::Letter(letter) if is_kana(letter));
                match tokens.last_mut().map(|last| &mut last.kind) {
                    Some(Kind::Word(word)) if is_in_word => word.push((glyph, column)),
                    _ => tokens.push(token(Kind::Word(vec![(glyph, column)]))),
                }
                is_in_word = true;
                length += 1;
            }
            Lexeme::Operator(sign) => {
                tokens.push(token(Kind::Operator(sign)));
                is_in_word = false;
                length += 1;
            }
            Lexeme::Space if is_row => {}
            Lexeme::Space => is_in_word = false,
        }
        if length > MAX_LENGTH {
            return Err(placed(too_long()));
        }
        column += rest[..bytes].chars().count();
        rest = &rest[bytes..];
    }
    Ok(tokens)
}
