//! A line as words and operators.

use tokeru_core::InputError;
use tokeru_text::{Line, narrow, quoted};
use unicode_normalization::UnicodeNormalization;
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
    /// One of `+-*/()[]=;`.
    Operator(char),
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub line: usize,
    pub column: usize,
}

impl Token {
    pub fn error(&self, message: impl Into<String>) -> InputError {
        InputError::malformed(message).at(self.line, self.column)
    }
}

pub(super) fn too_long() -> InputError {
    InputError::too_large(format!(
        "a cryptarithm has at most {MAX_LENGTH} signs and operators"
    ))
}

/// The ASCII form of an operator.
pub(super) fn operator(c: char) -> Option<char> {
    match c {
        '×' | '✕' | '✖' | '∗' | '⋅' | '·' | '・' => Some('*'),
        '÷' | '∕' | '⁄' | '➗' => Some('/'),
        '➕' => Some('+'),
        '➖' | '‑' | '‒' | 'ｰ' => Some('-'),
        _ => Some(narrow(c))
            .map(|c| if c == ',' { ';' } else { c })
            .filter(|&c| "+-*/()[]=;".contains(c)),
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

/// One spelling for the composed, decomposed, full-width and half-width forms of a letter.
fn normal(letter: &str) -> String {
    if letter.is_ascii() {
        return letter.to_owned();
    }
    let plain = || {
        letter
            .chars()
            .filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}'))
    };
    let compatible: String = plain().nfkc().collect();
    if compatible.graphemes(true).count() == 1 {
        compatible
    } else {
        plain().nfc().collect()
    }
}

/// What two spellings of one letter have in common.
pub(crate) fn folded(letter: &str) -> String {
    normal(letter).to_lowercase().replace('ς', "σ")
}

/// The letters of a word, if it has nothing else.
pub(crate) fn letters_of(word: &str) -> Option<Vec<String>> {
    let tokens = tokens(
        Line {
            number: 1,
            text: word,
        },
        false,
    )
    .ok()?;
    let [
        Token {
            kind: Kind::Word(glyphs),
            ..
        },
    ] = tokens.as_slice()
    else {
        return None;
    };
    glyphs
        .iter()
        .map(|glyph| {
            if let Glyph::Letter(letter) = &glyph.0 {
                Some(letter.clone())
            } else {
                None
            }
        })
        .collect()
}

/// The label of a wildcard such as `?{3}`, from the text after the `?`, and the bytes that it takes.
fn label(rest: &str) -> Option<(usize, usize)> {
    let digits = rest
        .strip_prefix('{')?
        .split(|c: char| !c.is_ascii_digit())
        .next()?;
    rest[1 + digits.len()..]
        .starts_with('}')
        .then_some((digits.parse::<u16>().ok()?.into(), digits.len() + 2))
}

/// If `is_row`, spaces do not end a word.
pub(super) fn tokens(line: Line, is_row: bool) -> Result<Vec<Token>, InputError> {
    let (mut tokens, mut rest) = (Vec::<Token>::new(), line.text);
    let (mut column, mut length, mut is_in_word, mut follows_kana) = (1, 0, false, false);
    while let Some((cluster, first)) = rest.graphemes(true).next().zip(rest.chars().next()) {
        let (after, mut taken) = (&rest[cluster.len()..], cluster.len());
        let starts_operand =
            |c: char| is_letter(c) || is_wildcard(c) || matches!(narrow(c), '0'..='9' | '(' | '[');
        // The kana length mark is also typed for a minus, which needs something to subtract.
        let is_length_mark = matches!(first, 'ー' | 'ｰ')
            && (follows_kana || !after.trim_start().starts_with(starts_operand));
        let (mut glyph, mut sign) = (None, None);
        if is_length_mark || is_letter(first) {
            glyph = Some(Glyph::Letter(normal(cluster)));
        } else if let Some(digit) = narrow(first).to_digit(10) {
            glyph = Some(Glyph::Digit(digit as u8));
        } else if is_wildcard(first) {
            taken += label(after).map_or(0, |label| label.1);
            glyph = Some(Glyph::Wildcard(label(after).map(|label| label.0)));
        } else if rest.starts_with("&&") || rest.starts_with("==") {
            (sign, taken) = (Some(if first == '&' { ';' } else { '=' }), 2);
        } else if let Some(operator) = operator(first) {
            sign = Some(operator);
        } else if first == '^' {
            return Err(
                InputError::unsupported("there are no powers; write a product")
                    .at(line.number, column),
            );
        } else if !first.is_whitespace() && !matches!(first, '\u{feff}' | '\u{200b}') {
            let message = format!(
                "{} is not a letter, a digit, a wildcard or an operator",
                quoted(cluster)
            );
            return Err(line.error(column, message));
        }
        let is_space = glyph.is_none() && sign.is_none();
        let joins = is_in_word;
        if !(is_space && is_row) {
            is_in_word = glyph.is_some();
            follows_kana = matches!(&glyph, Some(Glyph::Letter(letter)) if is_kana(letter));
        }
        match (glyph, tokens.last_mut()) {
            (
                Some(glyph),
                Some(Token {
                    kind: Kind::Word(word),
                    ..
                }),
            ) if joins => word.push((glyph, column)),
            (glyph, _) => {
                let kind = glyph
                    .map(|glyph| Kind::Word(vec![(glyph, column)]))
                    .or(sign.map(Kind::Operator));
                tokens.extend(kind.map(|kind| Token {
                    kind,
                    line: line.number,
                    column,
                }));
            }
        }
        length += usize::from(!is_space);
        if length > MAX_LENGTH {
            return Err(too_long().at(line.number, column));
        }
        column += rest[..taken].chars().count();
        rest = &rest[taken..];
    }
    Ok(tokens)
}
