//! Penpa+ links: `#m=edit&p=` and base64 of raw-deflated lines.
//!
//! Line 1 is `square,W,H,size,angle,mirror,flip,…`; line 2 is the margins above, below, left and
//! right; lines 4 and 5 are the question and answer layers in JSON, with the clues under `number`,
//! keyed `(y + 2)(W + 4) + x + 2`; line 6 lists the board's cells. Common words are abbreviated all
//! through the text.

use super::{Flaw, side, unknown_clue};
use crate::{Cell, Slitherlink};
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use tokeru_core::{Entry, InputError, malformed, message, too_large, unsupported};
use tokeru_text::{narrow, quoted};

/// Enough for a full board of the largest size.
const MAX_INFLATED: usize = 32 << 20;

/// What each character after a `z` stands for. A `z` that means itself is written `zZ`.
const ABBREVIATIONS: [(char, &str); 31] = [
    ('Z', "z"),
    ('O', "null"),
    ('9', "\"qa\""),
    ('Q', "\"pu_q\""),
    ('A', "\"pu_a\""),
    ('G', "\"grid\""),
    ('M', "\"edit_mode\""),
    ('S', "\"surface\""),
    ('L', "\"line\""),
    ('E', "\"lineE\""),
    ('W', "\"wall\""),
    ('C', "\"cage\""),
    ('N', "\"number\""),
    ('Y', "\"symbol\""),
    ('P', "\"special\""),
    ('B', "\"board\""),
    ('R', "\"command_redo\""),
    ('U', "\"command_undo\""),
    ('8', "\"command_replay\""),
    ('1', "\"numberS\""),
    ('F', "\"freeline\""),
    ('2', "\"freelineE\""),
    ('T', "\"thermo\""),
    ('3', "\"arrows\""),
    ('D', "\"direction\""),
    ('0', "\"squareframe\""),
    ('5', "\"polygon\""),
    ('4', "\"deletelineE\""),
    ('6', "\"killercages\""),
    ('7', "\"nobulbthermo\""),
    ('_', "\"__a\""),
];

/// The parts of a layer that draw nothing, or only hide the grid's own lines.
const UNSEEN: [&str; 4] = [
    "command_redo",
    "command_undo",
    "command_replay",
    "deletelineE",
];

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
            TINFLStatus::HasMoreOutput => Flaw::At(offset, too_large()),
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => cut(),
            _ => damaged(0),
        })?;
    parse(&String::from_utf8_lossy(&inflated)).map_err(|error| Flaw::At(offset, error))
}

fn too_large() -> InputError {
    too_large!("penpa-too-large", most = MAX_INFLATED >> 20)
}

/// A line with its abbreviations spelt out.
fn spelt_out(line: &str) -> Result<String, InputError> {
    let mut parts = line.split('z');
    let mut text = parts.next().unwrap_or("").to_owned();
    for part in parts {
        match ABBREVIATIONS
            .iter()
            .find(|(sign, _)| part.starts_with(*sign))
        {
            Some((_, word)) => text.extend([word, &part[1..]]),
            None => text.extend(["z", part]),
        }
        if text.len() > MAX_INFLATED {
            return Err(too_large());
        }
    }
    Ok(text)
}

/// The parts of a layer, each still as its JSON.
type Layer = BTreeMap<String, Box<RawValue>>;

/// Whether a part of a layer has anything in it. What was erased may be left as `null`.
fn is_used(name: &str, part: &RawValue) -> bool {
    let is_erased =
        |item: &str| item.ends_with("null") || item.trim_matches(['[', ']', ' ']).is_empty();
    let mut items = part.get().trim_matches(['{', '}']).split(",\"");
    !UNSEEN.contains(&name) && !items.all(is_erased)
}

/// How the board is shown: turned clockwise, and then mirrored.
struct View {
    quarter_turns: usize,
    swaps_left_and_right: bool,
    swaps_top_and_bottom: bool,
}

impl View {
    fn of(header: &[&str]) -> Result<Self, InputError> {
        let angle = header.get(4).map_or(Ok(0), |word| word.parse::<i32>());
        let angle = angle.ok().filter(|angle| angle % 90 == 0);
        let angle =
            angle.ok_or_else(|| unsupported!("penpa-slanted", angle = quoted(header[4])))?;
        Ok(Self {
            quarter_turns: angle.rem_euclid(360) as usize / 90,
            swaps_left_and_right: header.get(5) == Some(&"-1"),
            swaps_top_and_bottom: header.get(6) == Some(&"-1"),
        })
    }

    /// The width and the height that are seen of a board that is stored with these.
    fn size(&self, (width, height): (usize, usize)) -> (usize, usize) {
        if self.quarter_turns % 2 == 1 {
            (height, width)
        } else {
            (width, height)
        }
    }

    /// Where a cell of a board of the stored size is seen.
    fn cell(&self, mut cell: Cell, (mut width, mut height): (usize, usize)) -> Cell {
        for _ in 0..self.quarter_turns {
            cell = Cell {
                row: cell.column,
                column: height - 1 - cell.row,
            };
            std::mem::swap(&mut width, &mut height);
        }
        if self.swaps_left_and_right {
            cell.column = width - 1 - cell.column;
        }
        if self.swaps_top_and_bottom {
            cell.row = height - 1 - cell.row;
        }
        cell
    }
}

fn parse(text: &str) -> Result<Entry<Slitherlink>, InputError> {
    let line = |index: usize| spelt_out(text.lines().nth(index).unwrap_or(""));
    let damaged = |part: &str| malformed!("penpa-unreadable", part);
    let header = line(0)?;
    let header: Vec<&str> = header.split(',').take(40).collect();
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
        serde_json::from_str::<[usize; 4]>(&line(1)?).map_err(|_| damaged("margins"))?;
    let inner =
        |full: usize, one: usize, other: usize| full.saturating_sub(one).saturating_sub(other);
    let stored = (
        inner(full_width, left, right),
        inner(full_height, top, bottom),
    );
    let view = View::of(&header)?;
    let (width, height) = view.size(stored);
    let mut entry = Entry::new(Slitherlink::empty(width, height)?);
    // A link lists its cells, so a short text cannot stand for a huge board.
    if width * height > text.len() {
        return Err(damaged("size"));
    }

    if serde_json::from_str::<Vec<i64>>(&line(5)?)
        .is_ok_and(|cells| cells.len() != entry.puzzle.clues.len())
    {
        return Err(unsupported!("penpa-not-rectangle"));
    }
    let genres: Vec<String> = serde_json::from_str(&line(17)?).unwrap_or_default();
    if let Some(genre) = genres
        .first()
        .filter(|_| !genres.iter().any(|genre| genre == "slitherlink"))
    {
        return Err(unsupported!("penpa-other-genre", genre = quoted(genre)));
    }

    let mut question: Layer = serde_json::from_str(&line(3)?).map_err(|_| damaged("clues"))?;
    let numbers = question.remove("number").ok_or_else(|| damaged("clues"))?;
    let numbers: BTreeMap<&str, &RawValue> =
        serde_json::from_str(numbers.get()).map_err(|_| damaged("clues"))?;
    let stride = full_width.saturating_add(4);
    let mut unknown = false;
    for (key, number) in numbers {
        let number: Value = serde_json::from_str(number.get()).map_err(|_| damaged("clues"))?;
        if number[0].is_null() {
            continue;
        }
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
        let on_board = cell.column < stored.0 && cell.row < stored.1;
        let seen = || view.cell(cell, stored);
        match text.as_bytes() {
            [] => {}
            _ if !on_board => {
                return Err(unsupported!("penpa-outside", text = quoted(&text)));
            }
            [b'?'] => unknown = true,
            &[digit @ b'0'..=b'4'] => entry.puzzle.set_clue(seen(), Some(digit - b'0'))?,
            _ => {
                return Err(malformed!(
                    "penpa-not-a-clue",
                    text = quoted(&text),
                    cell = seen().to_string()
                ));
            }
        }
    }
    if unknown {
        entry.label.warn(unknown_clue());
    }
    let has_drawing = |layer: &Layer| layer.iter().any(|(name, part)| is_used(name, part));
    if has_drawing(&question) {
        entry.label.warn(message!("penpa-extras"));
    }
    if serde_json::from_str(&line(4)?).is_ok_and(|answer| has_drawing(&answer)) {
        entry.label.warn(message!("penpa-answer"));
    }
    for (key, prefix) in [("title", "Title: "), ("author", "Author: ")] {
        if let Some(value) = header
            .iter()
            .find_map(|field| field.strip_prefix(prefix))
            .filter(|value| !value.is_empty())
        {
            entry.label.set(key, value.replace("%2C", ","));
        }
    }
    Ok(entry)
}
