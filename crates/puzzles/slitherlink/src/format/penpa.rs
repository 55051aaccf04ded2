//! Penpa+ links: `#m=edit&p=` and base64 of raw-deflated lines.
//!
//! Line 1 starts `square,W,H`; line 2 is the margins above, below, left and right; line 4 is the
//! question layer in abbreviated JSON, with the clues under `zN`, keyed `(y + 2)(W + 4) + x + 2`;
//! line 6 lists the board's cells.

use super::{Flaw, side, unknown_clue};
use crate::{Cell, Slitherlink};
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde_json::Value;
use tokeru_core::{Entry, InputError, malformed, message, too_large, unsupported};
use tokeru_text::{narrow, quoted};

/// Enough for a full board of the largest size.
const MAX_INFLATED: usize = 32 << 20;

/// The `p` parameter of a Penpa+ link, and its offset.
pub(super) fn payload(link: &str) -> Option<(usize, &str)> {
    let start = ["m=edit&p=", "m=solve&p="]
        .iter()
        .find_map(|key| Some(link.find(key)? + key.len()))?;
    Some((start, link[start..].split('&').next()?))
}

pub(super) fn read((offset, payload): (usize, &str)) -> Result<Entry<Slitherlink>, Flaw> {
    let lenient =
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let base64 = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        lenient.with_decode_allow_trailing_bits(true),
    );
    let cut = || Flaw::Cut(malformed!("penpa-cut"));
    let damaged = |at: usize| Flaw::At(offset + at, malformed!("penpa-damaged"));
    let bytes = base64
        .decode(payload.trim_end_matches(['.', '=', ']']))
        .map_err(|error| match error {
            base64::DecodeError::InvalidByte(at, _) => damaged(at),
            _ => cut(),
        })?;
    let inflated =
        decompress_to_vec_with_limit(&bytes, MAX_INFLATED).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Flaw::At(
                offset,
                too_large!("penpa-too-large", most = MAX_INFLATED >> 20),
            ),
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => cut(),
            _ => damaged(0),
        })?;
    parse(&String::from_utf8_lossy(&inflated)).map_err(|error| Flaw::At(offset, error))
}

/// The JSON that follows a key of the question layer, which old links spell out.
fn layer_part(layer: &str, short: &str, long: &str) -> Option<Value> {
    let keys = [
        format!(",{short}:"),
        format!("{{{short}:"),
        format!("\"{long}\":"),
    ];
    let start = keys
        .iter()
        .find_map(|key| Some(layer.find(key)? + key.len()))?;
    serde_json::Deserializer::from_str(&layer[start..])
        .into_iter()
        .next()?
        .ok()
}

fn parse(text: &str) -> Result<Entry<Slitherlink>, InputError> {
    let lines: Vec<&str> = text.lines().take(40).collect();
    let line = |index: usize| lines.get(index).copied().unwrap_or("");
    let damaged = |part: &str| malformed!("penpa-unreadable", part);
    let header: Vec<&str> = line(0).split(',').take(40).collect();
    if header[0] != "square" {
        return Err(unsupported!("penpa-not-square", grid = quoted(header[0])));
    }
    let size = |index: usize| {
        header
            .get(index)
            .and_then(|word| side(word))
            .ok_or_else(|| damaged("size"))
    };
    let full_width = size(1)?;
    let full_height = size(2)?;
    let [top, bottom, left, right] =
        serde_json::from_str::<[usize; 4]>(line(1)).map_err(|_| damaged("margins"))?;
    let inner =
        |full: usize, one: usize, other: usize| full.saturating_sub(one).saturating_sub(other);
    let puzzle = Slitherlink::empty(
        inner(full_width, left, right),
        inner(full_height, top, bottom),
    )?;
    let mut entry = Entry::new(puzzle);

    if serde_json::from_str::<Vec<i64>>(line(5))
        .is_ok_and(|cells| cells.len() != entry.puzzle.clues.len())
    {
        return Err(unsupported!("penpa-not-rectangle"));
    }
    let genres: Vec<String> = serde_json::from_str(line(17)).unwrap_or_default();
    if let Some(genre) = genres
        .first()
        .filter(|_| !genres.iter().any(|genre| genre == "slitherlink"))
    {
        return Err(unsupported!("penpa-other-genre", genre = quoted(genre)));
    }

    let Some(Value::Object(numbers)) = layer_part(line(3), "zN", "number") else {
        return Err(damaged("clues"));
    };
    let stride = full_width.saturating_add(4);
    let mut unknown = false;
    for (key, number) in &numbers {
        let text = number[0].as_str().map_or_else(
            || number[0].to_string(),
            |text| text.trim().chars().map(narrow).collect(),
        );
        let place = side(key).ok_or_else(|| damaged("clues"))?;
        let shift =
            |coordinate: usize, margin: usize| coordinate.wrapping_sub(2).wrapping_sub(margin);
        let cell = Cell {
            row: shift(place / stride, top),
            column: shift(place % stride, left),
        };
        let on_board = cell.row < entry.puzzle.height && cell.column < entry.puzzle.width;
        match text.as_bytes() {
            [] => {}
            _ if !on_board => {
                return Err(unsupported!("penpa-outside", text = quoted(&text)));
            }
            [b'?'] => unknown = true,
            &[digit @ b'0'..=b'4'] => entry.puzzle.set_clue(cell, Some(digit - b'0'))?,
            _ => {
                return Err(malformed!(
                    "penpa-not-a-clue",
                    text = quoted(&text),
                    cell = cell.to_string()
                ));
            }
        }
    }
    if unknown {
        entry.label.warn(unknown_clue());
    }
    let extras = [
        ("zE", "lineE"),
        ("zL", "line"),
        ("zS", "surface"),
        ("zY", "symbol"),
        ("z1", "numberS"),
        ("zC", "cage"),
    ];
    let is_used = |&(short, long): &(&str, &str)| {
        layer_part(line(3), short, long)
            .is_some_and(|part| part.as_object().is_some_and(|part| !part.is_empty()))
    };
    if extras.iter().any(is_used) {
        entry.label.warn(message!("penpa-extras"));
    }
    for (key, prefix) in [("title", "Title: "), ("author", "Author: ")] {
        if let Some(value) = header
            .iter()
            .find_map(|field| field.strip_prefix(prefix))
            .filter(|value| !value.is_empty())
        {
            entry
                .label
                .set(key, value.replace("zZ", "z").replace("%2C", ","));
        }
    }
    Ok(entry)
}
