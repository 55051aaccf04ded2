//! Reading a passage whole: by its names first, and by its shape where it has none.

use super::shapes::{self, Guess};
use super::source::{Item, Passage, ReadOptions};
use super::{headed, names, records};
use crate::Kind;
use std::ops::Range;
use tokeru_core::{Fit, InputError, json, malformed};

pub(super) fn not_recognised() -> InputError {
    let known = Vec::from_iter(Kind::all().iter().map(|kind| kind.name())).join(", ");
    malformed!("not-recognised", known)
}

/// The puzzles of a passage. Text that holds none is an error, unless it is blank.
pub(super) fn read(passage: Passage, options: &ReadOptions) -> Vec<Item> {
    if passage.text.trim().is_empty() {
        return Vec::new();
    }
    // Where nothing else is found, even a lone heading counts, and its kind names the fault.
    let by_heading = || {
        let first = passage.text.lines().find(|line| !json::is_filler(line))?;
        Some(passage.read_as(headed::kind_of_heading(first)?, options))
    };
    recognise(passage, options)
        .or_else(by_heading)
        .unwrap_or_else(|| vec![passage.refuse(not_recognised())])
}

/// The puzzles of a passage, or `None` if nothing in it is recognised.
pub(super) fn recognise(passage: Passage, options: &ReadOptions) -> Option<Vec<Item>> {
    if json::holds_records(passage.text) {
        return Some(records::read(passage, options));
    }
    tokeru_core::part::require_extras();
    let Some(kind) = options.kind_of_file().filter(|_| options.kind.is_none()) else {
        return by_content(passage, options);
    };
    let items = passage.read_as(kind, options);
    if !items.is_empty() && items.iter().all(Result::is_ok) {
        return Some(items);
    }
    // A file's name may be wrong.
    let is_good = |items: &Vec<Item>| {
        let is_other = |item: &Item| {
            item.as_ref()
                .is_ok_and(|puzzle| puzzle.kind() != kind.name())
        };
        items.iter().all(Result::is_ok) && items.iter().any(is_other)
    };
    let is_sure = Guess::of(passage.text).is_none_or(|guess| guess.fit == Fit::Sure);
    by_content(passage, options)
        .filter(|items| is_sure && is_good(items))
        .or(Some(items))
}

/// The puzzles below headings come first, since their labels may look like another kind's header.
fn by_content(passage: Passage, options: &ReadOptions) -> Option<Vec<Item>> {
    let lines = Vec::from_iter(passage.text.lines());
    let blocks = match headed::find(&lines, passage.first_line, options) {
        Ok(blocks) => blocks,
        Err(error) => return Some(vec![Err(error.into())]),
    };
    if blocks.is_empty() {
        return by_names(passage, &lines, options).or_else(|| match options.kind {
            Some(kind) => Some(passage.read_as(kind, options)),
            None => shapes::read(passage, options),
        });
    }
    let between = |range: Range<usize>| {
        let text = lines[range.clone()].join("\n") + "\n";
        let gap = Passage {
            text: &text,
            first_line: passage.first_line + range.start,
        };
        by_names(gap, &lines[range], options).unwrap_or_else(|| read_gap(gap, options))
    };
    let mut items = Vec::new();
    let mut next_line = 0;
    for block in blocks {
        items.extend(between(next_line..block.lines.start));
        items.extend(block.items);
        next_line = block.lines.end;
    }
    items.extend(between(next_line..lines.len()));
    Some(items)
}

/// The puzzles of a passage in which a header, a link, an id or a record names a kind.
fn by_names(passage: Passage, lines: &[&str], options: &ReadOptions) -> Option<Vec<Item>> {
    if let Some(kind) = options.find_kind(|kind| (kind.signs().header)(passage.text)) {
        return Some(passage.read_as(options.kind.unwrap_or(kind), options));
    }
    let named = match names::find(passage, lines, options) {
        Ok(named) => named,
        Err(error) => return Some(vec![Err(error.into())]),
    };
    if named.is_empty() {
        return None;
    }
    let between = |range: Range<usize>, ids: [Option<(Kind, &str)>; 2]| {
        let text = lines.get(range.clone()).unwrap_or_default().join("\n") + "\n";
        let gap = Passage {
            text: &text,
            first_line: passage.first_line + range.start,
        };
        let items = read_gap(gap, options);
        match ids.into_iter().flatten().next() {
            Some((kind, id)) if items.is_empty() => stray_keys(gap, kind, id, options),
            _ => items,
        }
    };
    let mut items = Vec::new();
    let mut next_line = 0;
    let mut id_above = None;
    for own in named {
        let id = own.id_of.map(|kind| (kind, lines[own.lines.start]));
        let mut end = own.lines.start;
        if id.is_none() && ends_with_title(&lines[..end], options) {
            end -= 1;
        }
        items.extend(between(next_line..end, [id_above, id]));
        items.extend(own.items);
        next_line = next_line.max(own.lines.end);
        id_above = id;
    }
    items.extend(between(next_line..lines.len(), [id_above, None]));
    Some(items)
}

/// Whether the last of some lines starts a paragraph and is no puzzle.
fn ends_with_title(lines: &[&str], options: &ReadOptions) -> bool {
    let [.., blank, last] = lines else {
        return false;
    };
    blank.trim().is_empty() && shapes::kind_of_line(last, options).is_none()
}

/// An error for each line such as `Draw: 3` or `queen:8` that the kind of an id beside it does not
/// take for prose. It is a rule that would be lost, or a misspelt id.
fn stray_keys(gap: Passage, kind: Kind, id: &str, options: &ReadOptions) -> Vec<Item> {
    let is_stray = |line: &str| {
        let has_key = line
            .trim()
            .split_once(':')
            .is_some_and(|(key, value)| !value.is_empty() && key.chars().all(char::is_alphabetic));
        has_key
            && kind
                .read(&format!("{id}\n{line}"), &options.values)
                .iter()
                .any(Result::is_err)
    };
    let lines = gap.text.lines().zip(gap.first_line..);
    lines
        .filter(|(text, _)| is_stray(text))
        .map(|(text, first_line)| Passage { text, first_line }.refuse(not_recognised()))
        .collect()
}

/// Whether a text could hold puzzles of a kind that the user named.
fn could_be(kind: Kind, text: &str) -> bool {
    (kind.signs().shape)(text) > Fit::No || (kind.signs().bare_rows)(text)
}

/// The puzzles in the text between two named ones. Prose, such as the rest of a mail, has none.
pub(super) fn read_gap(gap: Passage, options: &ReadOptions) -> Vec<Item> {
    let mut lines = gap.text.lines().filter(|line| !line.trim().is_empty());
    let Some(first) = lines.next() else {
        return Vec::new();
    };
    // A single line is a title or a number, unless it is a whole puzzle.
    if lines.next().is_none() && shapes::kind_of_line(first, options).is_none() {
        return Vec::new();
    }
    match options.kind {
        Some(kind) if could_be(kind, gap.text) => gap.read_as(kind, options),
        _ => shapes::read(gap, options).unwrap_or_default(),
    }
}

/// Whether a line is a record, a link, an id or a puzzle of one line, good or bad.
pub(super) fn stands_alone(line: &str, options: &ReadOptions) -> bool {
    json::holds_records(line)
        || names::kind_of_id(line, options).is_some()
        || shapes::kind_of_line(line, options).is_some()
        || !names::links(line, options).is_empty()
}

/// Whether a text, such as an argument that names no file, is meant as a puzzle.
pub fn holds_puzzle(text: &str, options: &ReadOptions) -> bool {
    let is_sure = |guess: Guess| guess.fit == Fit::Sure;
    let has_shape = |kind: Kind| (kind.signs().shape)(text) > Fit::No;
    stands_alone(text, options)
        || options.kind.is_some_and(has_shape)
        || Guess::of(text).is_some_and(is_sure)
        || text.contains('\n')
}
