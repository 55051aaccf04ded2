//! OpenSudoku's XML: `<game data="…"/>`, below a `<name>` and an `<author>` or in a `<folder>`.
//!
//! The data is 81 digits, or a saved game: `version: N`, and then for each cell its digit, its
//! notes and whether it can be edited, each before a `|`. Version 1 lists the notes, later ones
//! give their bits, and version 4 has two sets of them.

use super::word::{Entries, read_word};
use crate::puzzle::{Boxes, Cells, Progress, Sudoku};
use roxmltree::{Document, Node};
use tokeru_core::{Entry, InputError, Message, malformed, message};
use tokeru_text::quoted;
use tokeru_text::xml::Source;

fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_start()
}

pub(super) fn recognise(text: &str) -> bool {
    let text = trimmed(text);
    let is_root = |tag: &str| {
        tag.get(..10)
            .is_some_and(|name| name.eq_ignore_ascii_case("opensudoku"))
    };
    text.starts_with('<') && text.split('<').any(is_root)
}

/// The bits of a cell's notes.
fn notes(field: &str, version: u32) -> Option<u32> {
    if field == "-" {
        return Some(0);
    }
    if version > 1 {
        return field.parse().ok().filter(|&bits| bits < 1 << 9);
    }
    let digit = |word: &str| {
        word.parse::<u32>()
            .ok()
            .filter(|digit| (1..=9).contains(digit))
    };
    let mut listed = field.split_terminator(',');
    listed.try_fold(0, |bits, word| Some(bits | 1 << digit(word)? >> 1))
}

fn read_saved(data: &str) -> Result<Sudoku, Message> {
    let stated = data.strip_prefix("version:").map(str::trim_start);
    let stated = stated.and_then(|rest| rest.split_once(char::is_whitespace));
    let (version, body) = stated.unwrap_or(("1", data));
    let Ok(version @ 1..=4) = version.parse() else {
        return Err(message!("game-version", version = quoted(version)));
    };
    let fields = body.split('|').map(str::trim);
    let fields = Vec::from_iter(fields.filter(|field| !field.is_empty()));
    let per_cell = if version == 4 { 4 } else { 3 };
    let counted = Boxes::CLASSIC.require_cells(fields.len().div_ceil(per_cell));
    counted.map_err(|error| error.problem().clone())?;
    let read = |own: &[&str]| {
        let [digit, listed @ .., is_editable @ ("0" | "1")] = own else {
            return None;
        };
        let digit: u8 = digit.parse().ok().filter(|&digit| digit <= 9)?;
        let mut listed = listed.iter();
        let marks = listed.try_fold(0, |bits, field| Some(bits | notes(field, version)?))?;
        (own.len() == per_cell).then_some((digit, marks, *is_editable == "1"))
    };
    let mut givens = Cells::new();
    let mut progress = Progress::default();
    for (cell, own) in fields.chunks(per_cell).enumerate() {
        let unreadable = || message!("game-cell", cell = Boxes::CLASSIC.name(cell));
        let (digit, marks, is_editable) = read(own).ok_or_else(unreadable)?;
        givens.push(if is_editable { 0 } else { digit });
        progress.digits.push(digit);
        progress.marks.push(marks);
    }
    let puzzle = Sudoku::of_cells(Boxes::CLASSIC, givens).with_progress(progress);
    puzzle.map_err(|error| error.problem().clone())
}

fn read_data(data: &str) -> Result<Sudoku, Message> {
    if data.contains('|') {
        read_saved(data)
    } else {
        read_word(data, None).map_err(|misread| misread.problem)
    }
}

fn is_named(node: &Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

/// The text of an element just below the root, unless it is blank.
fn field<'a>(document: &'a Document, name: &str) -> Option<&'a str> {
    let mut children = document.root_element().children();
    let text = children.find(|node| is_named(node, name))?.text()?.trim();
    (!text.is_empty()).then_some(text)
}

pub(super) fn read(text: &str) -> Entries {
    let source = Source::new(text);
    let body = trimmed(text);
    let start = text.len() - body.len();
    if let Err(error) = source.documents() {
        return vec![Err(error)];
    }
    let document = match Document::parse(body) {
        Ok(document) => document,
        Err(error) => {
            let (first_line, _) = source.position(start);
            let line = first_line - 1 + error.pos().row as usize;
            let refusal = malformed!("not-xml", cause = error.to_string());
            return vec![Err(refusal.at(line, error.pos().col as usize))];
        }
    };
    let name = field(&document, "name");
    let author = field(&document, "author");
    let error_at = |offset, problem| source.place(InputError::malformed(problem), start + offset);
    let entry = |(game, number): (Node, usize)| {
        let data = game
            .attributes()
            .find(|each| each.name().eq_ignore_ascii_case("data") || each.name() == "cells_data")
            .ok_or_else(|| error_at(game.range().start, message!("game-without-data")))?;
        let puzzle = read_data(data.value().trim())
            .map_err(|problem| error_at(data.range().start, problem))?;
        let mut entry = Entry::new(puzzle);
        let folder = game.parent().and_then(|folder| folder.attribute("name"));
        if let Some(name) = folder.or(name) {
            entry.label.set("title", format!("{name} {number}"));
        }
        if let Some(author) = author {
            entry.label.set("author", author);
        }
        Ok(entry)
    };
    let is_game = |node: &Node| is_named(node, "game") || is_named(node, "puzzle");
    let games = Vec::from_iter(document.descendants().filter(is_game));
    let folders = games.chunk_by(|one, next| one.parent() == next.parent());
    let numbered = folders.flat_map(|games| games.iter().copied().zip(1..));
    numbered.map(entry).collect()
}
