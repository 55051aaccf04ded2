//! nonogrid's TOML: the strings `rows` and `columns` under `[clues]`, and `defs` under `[colors]`.
//!
//! A line end or a comma parts two clues, and `#` or `;` starts a comment. A colour is declared as
//! `g=(0, 204, 0) %` and used as `2g`.

use super::inks::Inks;
use super::{Read, non};
use crate::Run;
use serde::Deserialize;
use tokeru_core::{InputError, malformed};
use tokeru_text::Line;
use toml::Spanned;

#[derive(Deserialize)]
struct File {
    clues: Clues,
    #[serde(default)]
    colors: Colours,
}

#[derive(Deserialize)]
struct Clues {
    rows: Spanned<String>,
    columns: Spanned<String>,
}

#[derive(Default, Deserialize)]
struct Colours {
    #[serde(default)]
    defs: Vec<Spanned<String>>,
}

pub(super) fn is_one(head: &str) -> bool {
    let is_side = |line: &str| {
        let key = line.split_once('=').map(|(key, _)| key.trim());
        matches!(key, Some("rows" | "columns"))
    };
    head.lines().any(|line| line.trim() == "[clues]") && head.lines().any(is_side)
}

/// The number of the line that holds a byte.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

fn declare(inks: &mut Inks, definition: &str) -> Result<(), InputError> {
    let parts = definition.split_once('=');
    let (name, rest) = parts.ok_or_else(|| malformed!("expected-colour"))?;
    let rest = rest.trim();
    // The last word is the sign that nonogrid prints.
    let colour = rest
        .rsplit_once(' ')
        .filter(|(_, sign)| sign.chars().count() == 1);
    let colour = colour.map_or(rest, |(colour, _)| colour);
    let parts = colour.trim_matches(['(', ')', ' ']).split(',');
    let parts = Vec::from_iter(parts.map(|part| part.trim().parse::<u8>()));
    let colour = match parts[..] {
        [Ok(red), Ok(green), Ok(blue)] => format!("{red:02x}{green:02x}{blue:02x}"),
        _ => colour.to_owned(),
    };
    inks.declare(name.trim(), &colour, name.trim().parse().ok())
}

fn side(text: &str, value: &Spanned<String>, inks: &Inks) -> Result<Vec<Vec<Run>>, InputError> {
    // TOML drops the line end after a string's opening quotes.
    let opening = text[value.span()].lines().next().unwrap_or("");
    let skipped = usize::from(["\"\"\"", "'''"].contains(&opening));
    let first_line = line_at(text, value.span().start) + skipped;
    let mut side = Vec::new();
    for (line, number) in value.get_ref().lines().zip(first_line..) {
        let written = line.split(['#', ';']).next().unwrap_or("");
        let mut indent = 0;
        for part in written.split(',') {
            if !part.trim().is_empty() {
                let text = &part.replace(['"', '\''], " ");
                let clue = non::clue(&Line { number, text }, inks).map_err(|error| {
                    let column = error.place().map_or(1, |place| place.column);
                    error.unplaced().at(number, indent + column)
                });
                side.push(clue?);
            }
            indent += part.chars().count() + 1;
        }
    }
    Ok(side)
}

tokeru_core::part!(TOML: fn(&str) -> Read = read_toml);

pub(crate) fn link_toml() {
    TOML.link();
}

pub(super) fn read(text: &str) -> Read {
    TOML.get()(text)
}

fn read_toml(text: &str) -> Read {
    let text = text.trim_start_matches('\u{feff}');
    let file: File = toml::from_str(text).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        malformed!("not-toml", cause = error.message()).at(line, 1)
    })?;
    let mut inks = Inks::new("white");
    for definition in &file.colors.defs {
        let place = |error: InputError| error.at(line_at(text, definition.span().start), 1);
        declare(&mut inks, definition.get_ref()).map_err(place)?;
    }
    let rows = side(text, &file.clues.rows, &inks)?;
    let columns = side(text, &file.clues.columns, &inks)?;
    inks.finish(rows, columns, None)
        .map_err(|error| error.at(1, 1))
}
