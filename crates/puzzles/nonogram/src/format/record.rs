//! The keys of a record: `rows`, `columns`, `palette`, `progress` and `lost`.

use super::{clues, marks};
use crate::loss::Loss;
use crate::palette::{self, Colour, WHITE};
use crate::{Nonogram, Run};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, as_map, malformed, message};
use tokeru_text::quoted;

/// The index of the colour that a sign stands for, which is added if it is new.
fn index(palette: &mut Vec<Colour>, sign: &str) -> Option<usize> {
    let sign = sign
        .parse()
        .ok()
        .filter(|&sign: &char| sign.is_ascii_alphabetic() || "#.".contains(sign))?;
    if palette.iter().all(|colour| colour.sign != sign) {
        palette.push(Colour::of(sign));
    }
    palette.iter().position(|colour| colour.sign == sign)
}

fn run(value: &Value, palette: &mut Vec<Colour>) -> Result<Run, InputError> {
    let (length, sign) = match value.as_array().map(Vec::as_slice) {
        Some([length, sign]) => (length, sign.as_str()),
        _ => (value, Some("#")),
    };
    match (length.as_u64(), sign.and_then(|sign| index(palette, sign))) {
        (Some(length), Some(colour @ 1..)) => Ok(Run {
            length: clues::length(&length.to_string())?,
            colour: colour as u8,
        }),
        _ => {
            let found = quoted(&value.to_string().replace('"', "'"));
            Err(malformed!("not-a-run", found))
        }
    }
}

fn side(
    record: &Record,
    key: &str,
    palette: &mut Vec<Colour>,
) -> Result<Vec<Vec<Run>>, InputError> {
    let expected = || message!("a-list-of-clues");
    let lines = json::optional(record, key, expected, |value| {
        value
            .as_array()?
            .iter()
            .map(Value::as_array)
            .collect::<Option<Vec<_>>>()
    })?;
    let clue = |(line, number): (&Vec<Value>, usize)| {
        let runs = line
            .iter()
            .map(|value| run(value, palette))
            .collect::<Result<_, _>>();
        runs.and_then(clues::without_zeros).map_err(|error| {
            let problem = error.problem();
            malformed!("in-clue", number, key, problem).within(&format!("\"{key}\""), 0)
        })
    };
    lines
        .ok_or_else(|| json::missing(key))?
        .into_iter()
        .zip(1..)
        .map(clue)
        .collect()
}

/// The key of the columns' clues, which other programs shorten.
fn columns_key(record: &Record) -> &'static str {
    if record.contains_key("cols") {
        "cols"
    } else {
        "columns"
    }
}

/// Whether another program's JSON has two lists of clues.
pub(super) fn is_one(record: &Record) -> bool {
    let has_clues = |key| {
        let first = record.get(key).and_then(|clues| clues.get(0)?.as_array());
        first.is_some_and(|clue| !clue.iter().any(Value::is_string))
    };
    has_clues("rows") && has_clues(columns_key(record))
}

pub(super) fn read(record: &Record) -> Result<Nonogram, InputError> {
    let expected = || message!("a-palette", example = r##"{"a": "#ff8800"}"##);
    let stated = json::optional(record, "palette", expected, Value::as_object)?;
    let mut palette = vec![WHITE];
    for (sign, hex) in stated.into_iter().flatten() {
        let (index, hex) = index(&mut palette, sign)
            .zip(hex.as_str())
            .ok_or_else(|| json::mistyped("palette", expected()))?;
        palette[index].rgb =
            palette::read_hex(hex).map_err(|error| error.within("\"palette\"", 0))?;
    }
    let rows = side(record, "rows", &mut palette)?;
    if record.contains_key("cols") && record.contains_key("columns") {
        return Err(malformed!("columns-twice").within("\"cols\"", 0));
    }
    let columns = side(record, columns_key(record), &mut palette)?;
    let mut puzzle = Nonogram::coloured(rows, columns, &palette)?;
    puzzle.progress = marks::of_key(&puzzle, record, "progress")?;
    let losses = |value| Vec::<Loss>::deserialize(value).ok();
    let losses = json::optional(record, "lost", || message!("a-list-of-losses"), losses)?;
    puzzle.losses = losses.unwrap_or_default();
    Ok(puzzle)
}

/// A run of a clue.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "NonogramRun")]
enum RunValue {
    /// The length of a run of the colour `#`.
    Bare(u16),
    /// The length, and the colour's letter.
    Coloured(u16, char),
}

/// A nonogram.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Keys {
    /// The clues of the rows from the top, each from the left.
    rows: Vec<Vec<RunValue>>,
    /// The clues of the columns from the left, each from the top.
    columns: Vec<Vec<RunValue>>,
    /// Another name for `columns`, which is read but never written.
    #[serde(skip_serializing_if = "Option::is_none")]
    cols: Option<Vec<Vec<RunValue>>>,
    /// The colour of each sign, such as `#ff8800`, unless it is plain black or white.
    #[serde(serialize_with = "as_map", skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "BTreeMap<String, String>")]
    palette: Vec<(char, String)>,
    /// A person's marks: `?` for undecided, `.` for empty, and `#` or a colour's letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Vec<String>>,
    /// What was lost of the picture that it was made of.
    #[serde(skip_serializing_if = "Option::is_none")]
    lost: Option<Vec<Loss>>,
}

impl Keys {
    pub(super) fn of(puzzle: &Nonogram) -> Self {
        let run = |run: &Run| match puzzle.sign(run.colour) {
            '#' => RunValue::Bare(run.length),
            sign => RunValue::Coloured(run.length, sign),
        };
        let clue = |runs: &Vec<Run>| runs.iter().map(run).collect();
        let is_stated = |colour: &&Colour| ![WHITE, palette::BLACK].contains(colour);
        let stated = puzzle.palette.iter().filter(is_stated);
        let sign = |mark: &Option<u8>| mark.map_or('?', |colour| puzzle.sign(colour));
        let row = |marks: &[Option<u8>]| marks.iter().map(sign).collect();
        let rows = |marks: &[Option<u8>]| marks.chunks(puzzle.width()).map(row).collect();
        Self {
            rows: puzzle.rows.iter().map(clue).collect(),
            columns: puzzle.columns.iter().map(clue).collect(),
            cols: None,
            palette: stated
                .map(|colour| (colour.sign, format!("#{}", colour.hex())))
                .collect(),
            progress: puzzle.progress.as_deref().map(rows),
            lost: Some(puzzle.losses.clone()).filter(|losses| !losses.is_empty()),
        }
    }
}
