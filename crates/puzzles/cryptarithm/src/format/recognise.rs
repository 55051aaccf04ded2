//! Telling cryptarithms from other text with `=` or dashes in it, such as links, markup and
//! settings.

use super::stack::{Stack, after_x};
use super::text::{Item, paragraphs};
use super::token::{is_letter, is_wildcard, operator};
use tokeru_core::Confidence;
use tokeru_text::{Line, narrow};

/// The lines that are looked at.
const SAMPLE: usize = 400;

fn is_unknown(c: char) -> bool {
    is_letter(c) || is_wildcard(c)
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
    let is_arithmetic = has(&text, "+*")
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
    has_words && is_arithmetic && !text.ends_with("==")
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

/// Probable if at least half of the lines belong to puzzles.
pub(super) fn confidence(text: &str) -> Confidence {
    let mut ours = 0;
    let mut others = 0;
    for item in paragraphs(text, SAMPLE).iter().flatten() {
        match item {
            Item::Equation(line, _) if is_equation(line.text) => ours += 1,
            Item::Equation(..) => others += 1,
            Item::Stack(stack) => {
                let rows = [&stack.operands, &stack.partials, stack.result.as_slice()].concat();
                if is_stack(stack, &rows) {
                    ours += rows.len();
                } else {
                    others += rows.len();
                }
            }
            Item::Base(_) | Item::Header(..) => {}
        }
    }
    if ours > 0 && ours >= others {
        Confidence::Probable
    } else {
        Confidence::No
    }
}
