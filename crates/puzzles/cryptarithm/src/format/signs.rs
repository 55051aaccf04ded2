//! Telling cryptarithms from other text with `=` or dashes in it, such as links, markup and
//! settings.

use super::parse::read_equation;
use super::stack::{Stack, after_x};
use super::text::{Item, paragraphs};
use super::token::{is_letter, is_wildcard, operator};
use crate::spelling::lowered;
use tokeru_core::{Fit, Signs};
use tokeru_text::{Line, narrow};

/// The lines that are looked at.
const SAMPLE: usize = 400;

pub(super) const SIGNS: Signs = Signs {
    header,
    record: |record| record.contains_key("equation"),
    shape: |text| fit(&items(text)),
    line,
    ..Signs::NONE
};

fn is_unknown(c: char) -> bool {
    is_letter(c) || is_wildcard(c)
}

/// Whether a line has the marks of prose or of a program: words in a row, a call or an update.
fn is_prose_or_code(text: &str) -> bool {
    let words = Vec::from_iter(text.split_whitespace().take(SAMPLE));
    let is_small = |c: char| c.is_ascii_lowercase();
    let are_in_a_row = |two: &[&str]| {
        let has_times = two[0].ends_with(['x', 'X']) || two[1].starts_with(['x', 'X']);
        two[0].ends_with(is_small) && two[1].starts_with(char::is_alphabetic) && !has_times
    };
    let is_call = |(at, _)| text[..at].ends_with(|c| is_small(c) && c != 'x');
    let updates = ["+=", "-=", "*=", "/=", "^=", "!="]
        .iter()
        .any(|sign| text.contains(sign));
    words.windows(2).any(are_in_a_row)
        || text.match_indices('(').any(is_call)
        || updates && text.contains(is_small)
}

/// Whether a line is meant as an equation. It need not be well formed, so that reading can name its
/// fault.
fn is_equation(text: &str) -> bool {
    let text = text
        .trim()
        .trim_end_matches('.')
        .replace("&&", ";")
        .replace("?{", "?");
    let is_foreign =
        text.contains(|c| ".:<>\"'{\\@|&%".contains(c)) || text.starts_with([';', '/', '*', '=']);
    let Some((left, right)) = text
        .split_once(|c| narrow(c) == '=')
        .filter(|_| !is_foreign)
    else {
        return false;
    };
    let has = |text: &str, signs: &str| {
        text.chars()
            .filter_map(operator)
            .any(|sign| signs.contains(sign))
    };
    let has_words = text.contains(|c| is_unknown(c) || narrow(c).is_ascii_digit());
    let is_plain_word = |text: &str| text.trim().chars().all(is_letter);
    let is_loud = !text.contains(|c: char| c.is_ascii_lowercase());
    // Hyphens and slashes also stand in settings: `max-width=10`, `path=a/b`, `DATE=2020-01-01`.
    let is_arithmetic = has(&text, "+*^")
        || text.contains(|c| lowered(c).is_some())
        || text.contains(['÷', '−'])
        || [" - ", " / ", " x "]
            .iter()
            .any(|spaced| text.contains(spaced))
            && (is_loud || !is_plain_word(left))
        || has(left, "-/") && (is_loud || is_plain_word(right))
        || is_loud
            && has(right, "-/=")
            && right.contains(is_unknown)
            && !right.trim_start().starts_with(['/', '-']);
    has_words && is_arithmetic && !text.ends_with("==") && !is_prose_or_code(&text)
}

fn is_stack(stack: &Stack, rows: &[Line]) -> bool {
    let is_padding = |c: char| c.is_whitespace() || c == '.' || operator(c).is_some();
    let is_word = |line: &Line| {
        let word = line.text.trim_matches(is_padding);
        !word.is_empty() && !word.contains(|c: char| c.is_ascii_punctuation() && !is_wildcard(c))
    };
    let is_sign = |c: char| operator(c).is_some_and(|sign| "+-*/".contains(sign));
    let has_operator = |line: &Line| {
        line.text.trim().starts_with(is_sign)
            || line.text.trim().ends_with(is_sign)
            || after_x(line.text).is_some()
    };
    stack.operands.len() > 1
        && stack.operands.iter().any(has_operator)
        && rows.iter().all(is_word)
        && rows.iter().any(|line| line.text.contains(is_unknown))
}

fn items(text: &str) -> Vec<Item<'_>> {
    paragraphs(text, SAMPLE).into_iter().flatten().collect()
}

/// At least half of the lines must belong to puzzles.
fn fit(items: &[Item]) -> Fit {
    // Every digit is one of the largest base.
    const BASE: u32 = 36;
    let mut good = 0;
    let mut flawed = 0;
    let mut others = 0;
    for item in items {
        let (reads, lines) = match item {
            Item::Equation(line, _) => {
                let reads = || read_equation(line.text, line.number, BASE).is_ok();
                (is_equation(line.text).then(reads), 1)
            }
            Item::Stack(stack) => {
                let rows = [&stack.operands, &stack.partials, stack.result.as_slice()].concat();
                (
                    is_stack(stack, &rows).then(|| stack.read(BASE).is_ok()),
                    rows.len(),
                )
            }
            Item::Base(_) | Item::Header(..) => continue,
        };
        match reads {
            Some(true) => good += lines,
            Some(false) => flawed += lines,
            None => others += lines,
        }
    }
    if good + flawed < others.max(1) {
        Fit::No
    } else if good == 0 {
        Fit::Flawed
    } else if flawed + others > 0 {
        Fit::Usual
    } else {
        Fit::Sure
    }
}

/// A base or progress is stated in many sorts of file, so it counts only beside puzzles.
fn header(text: &str) -> bool {
    let is_own = |item: &Item| matches!(item, Item::Base(_) | Item::Header("progress", ..));
    let items = items(text);
    items.iter().any(is_own) && fit(&items) > Fit::No
}

fn line(text: &str) -> bool {
    text.contains(['=', '＝'])
        && matches!(&items(text)[..], [Item::Equation(line, _)] if is_equation(line.text))
}
