//! Text files: a puzzle a line or a stack, with comments and the lines `base`, `Title:`, `Author:`
//! and `Progress:`.

use super::answer::read_pairs;
use super::base::checked_base;
use super::parse::read_equation;
use super::stack::{Stack, after_x, is_rule, multiplies};
use super::token::operator;
use crate::Cryptarithm;
use tokeru_core::{Entry, InputError, Label, message};
use tokeru_text::{Line, lines, narrow};

pub(super) enum Item<'a> {
    /// A line that should be an equation, and its base if it ends with one.
    Equation(Line<'a>, Option<Base>),
    Stack(Stack<'a>),
    Base(Base),
    /// A key in lower case, its value and its line.
    Header(&'static str, &'a str, Line<'a>),
}

type Base = Result<u32, InputError>;

/// Splits off an ending such as `base 16`, `(base 16)` or `, in base 16`.
fn split_base(line: Line) -> Option<(Line, Base)> {
    let trimmed = line
        .text
        .trim_end_matches(|c: char| c.is_whitespace() || narrow(c) == ')');
    let keyed = trimmed.trim_end_matches(|c: char| narrow(c).is_ascii_digit());
    let named =
        keyed.trim_end_matches(|c: char| c.is_whitespace() || matches!(narrow(c), ':' | '='));
    let (head, keyword) = named.split_at_checked(named.len().checked_sub(4)?)?;
    let is_gap = |c: char| c.is_whitespace() || matches!(narrow(c), '(' | ',' | ';');
    let is_apart = head.is_empty() || head.ends_with(is_gap);
    if !keyword.eq_ignore_ascii_case("base") || !is_apart || named == keyed || keyed == trimmed {
        return None;
    }
    let text = head.trim_end_matches(is_gap);
    let is_unfinished = |text: &str| {
        text.ends_with(|c| c != 'ー' && operator(c).is_some_and(|c| "+-*/^=".contains(c)))
    };
    let shorter = text
        .strip_suffix(" in")
        .map(|text| text.trim_end_matches(is_gap));
    let text = shorter.filter(|text| !is_unfinished(text)).unwrap_or(text);
    let number = String::from_iter(trimmed[keyed.len()..].chars().map(narrow))
        .parse()
        .unwrap_or(u64::MAX);
    let base =
        checked_base(number).map_err(|error| error.at(line.number, keyed.chars().count() + 1));
    (!is_unfinished(text)).then_some((Line { text, ..line }, base))
}

fn header(line: Line) -> Option<Item> {
    let (key, value) = line.text.split_once([':', '：'])?;
    let key = ["title", "author", "progress"]
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(key.trim()))?;
    Some(Item::Header(key, value, line))
}

/// The item that a line is by itself.
fn single(line: Line) -> Item {
    header(line).unwrap_or_else(|| match split_base(line) {
        Some((rest, base)) if rest.is_blank() => Item::Base(base),
        Some((rest, base)) => Item::Equation(rest, Some(base)),
        None => Item::Equation(line, None),
    })
}

/// Whether the top line of a stack is its title: several words, or written unlike the rows below
/// it.
fn is_title(top: &Line, rows: &[Line]) -> bool {
    let is_ideograph = |c: char| c.is_alphabetic() && narrow(c) > '\u{3000}';
    let has = |is: &dyn Fn(char) -> bool| {
        rows.iter()
            .any(|row| after_x(row.text).unwrap_or(row.text).contains(is))
    };
    let has_words = top.words(&[]).count() > 1
        && top
            .words(&[])
            .any(|(_, word)| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
    let is_mixed = top.text.contains(char::is_uppercase) && top.text.contains(char::is_lowercase);
    let is_sign = |c: char| operator(c).is_some_and(|sign| "+-*/".contains(sign));
    let is_operand = top.text.trim().starts_with(is_sign) || top.text.trim().ends_with(is_sign);
    !is_operand
        && (has_words
            || is_mixed && !has(&char::is_lowercase)
            || top.text.contains(is_ideograph) && !has(&is_ideograph))
}

fn has_equals(line: &Line) -> bool {
    line.text.trim().chars().skip(1).any(|c| narrow(c) == '=')
}

/// Whether a line can be a partial product. One that starts with `x` may start with that letter.
fn is_partial(line: &Line) -> bool {
    !multiplies(line) || line.text.trim_start().starts_with(['x', 'X'])
}

/// The items of lines that no blank line breaks.
fn items<'a>(mut rest: &[Line<'a>]) -> Vec<Item<'a>> {
    let takes_underscores = !rest.iter().rev().skip(1).any(|line| is_rule(line, false));
    let is_rule = |line: &Line| is_rule(line, takes_underscores);

    let is_row = |line: &&Line| {
        !is_rule(line) && !has_equals(line) && matches!(single(**line), Item::Equation(_, None))
    };
    let rows = |lines: &'_ [Line]| lines.iter().take_while(is_row).count();
    let mut items = Vec::new();
    while !rest.is_empty() {
        let (operands, below) = rest.split_at(rows(rest));
        let Some((&rule, below)) = below.split_first().filter(|(line, _)| is_rule(line)) else {
            let (singles, others) = rest.split_at(operands.len().max(1));
            items.extend(singles.iter().copied().map(single));
            rest = others;
            continue;
        };
        rest = below;
        let operands = match operands {
            [top, rows @ ..] if rows.len() > 1 && is_title(top, rows) => {
                items.push(Item::Header("title", top.text, *top));
                rows
            }
            all => all,
        };
        // A rule with nothing above it only parts or underlines puzzles.
        if operands.is_empty() {
            continue;
        }
        let (middle, end) = below.split_at(rows(below));
        let is_long_multiplication = operands.iter().any(multiplies)
            && middle.iter().all(is_partial)
            && matches!(end, [rule, result, ..] if is_rule(rule) && is_row(&result));
        let mut partials = Vec::new();
        if is_long_multiplication {
            partials = middle.to_vec();
            rest = &end[1..];
        }
        let result = rest.first().filter(is_row).copied();
        if result.is_some() {
            rest = &rest[1..];
        }
        items.push(Item::Stack(Stack {
            operands: operands.to_vec(),
            rule,
            partials,
            result,
        }));
    }
    items
}

/// The items of each paragraph among the first `most` lines that are not comments.
pub(super) fn paragraphs(text: &str, most: usize) -> Vec<Vec<Item<'_>>> {
    let is_comment = |line: &Line| {
        line.text.trim_start().starts_with(['#', '＃']) || line.text.starts_with("```")
    };
    let bare = lines(text)
        .filter(|line| !is_comment(line))
        .take(most)
        .map(|line| match header(line) {
            Some(_) => line,
            None => Line {
                text: line.text.split(['#', '＃']).next().unwrap_or(""),
                ..line
            },
        });
    Vec::from_iter(bare)
        .split(Line::is_blank)
        .map(items)
        .collect()
}

/// A paragraph whose only base line comes last has that base, and keeps it to itself.
fn take_own_base(items: &mut Vec<Item>) -> Option<Base> {
    let is_base = |item: &Item| matches!(item, Item::Base(_));
    let is_puzzle = |item: &Item| matches!(item, Item::Equation(..) | Item::Stack(_));
    let bases = items.iter().filter(|item| is_base(item)).count();
    let is_closed = bases == 1 && items.iter().any(is_puzzle);
    match items.pop_if(|last| is_closed && is_base(last)) {
        Some(Item::Base(base)) => Some(base),
        _ => None,
    }
}

type Read = Result<Entry<Cryptarithm>, InputError>;

/// Gives the last puzzle the `pairs` with which a line ends.
fn with_progress(last: Option<Read>, pairs: &str, line: Line) -> Read {
    let mut entry = last.ok_or_else(|| line.error(1, message!("stray-progress")))??;
    // The padding keeps the columns of errors right.
    let padded = " ".repeat(line.text.chars().count() - pairs.chars().count()) + pairs;
    entry.puzzle.progress = read_pairs(&entry.puzzle, &padded, line.number)?;
    Ok(entry)
}

/// Reads every puzzle. The `standing` base holds until the text states another.
pub(super) fn read(text: &str, mut standing: Base) -> Vec<Read> {
    let mut label = Label::default();
    let mut entries = Vec::new();
    for mut items in paragraphs(text, usize::MAX) {
        let own_base = take_own_base(&mut items);
        for item in items {
            let base = own_base.as_ref().unwrap_or(&standing).clone();
            let puzzle = match item {
                Item::Equation(line, stated) => stated
                    .unwrap_or(base)
                    .and_then(|base| read_equation(line.text, line.number, base)),
                Item::Stack(stack) => base.and_then(|base| stack.read(base)),
                Item::Base(base) => {
                    standing = base;
                    continue;
                }
                Item::Header("progress", pairs, line) => {
                    let last = entries.pop();
                    entries.push(with_progress(last, pairs, line));
                    continue;
                }
                Item::Header(key, value, _) => {
                    label.set(key, value.trim());
                    continue;
                }
            };
            let label = std::mem::take(&mut label);
            let mut entry = puzzle.map(Entry::new);
            if let Ok(entry) = &mut entry {
                entry.label = label;
            }
            entries.push(entry);
        }
    }
    entries
}

pub(super) fn write(entry: &Entry<Cryptarithm>) -> String {
    let mut text = String::new();
    for (key, value) in [
        ("Title", entry.label.title()),
        ("Author", entry.label.author()),
    ] {
        if let Some(value) = value {
            text += &format!("{key}: {}\n", value.replace(char::is_control, " "));
        }
    }
    text += &format!("{}\n", entry.puzzle);
    let filled = entry.puzzle.filled();
    let pairs = Vec::from_iter(filled.map(|(name, digit)| format!("{name}={digit}")));
    if !pairs.is_empty() {
        text += &format!("Progress: {}\n", pairs.join(" "));
    }
    text
}
