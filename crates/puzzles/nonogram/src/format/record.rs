//! The keys of a record: `rows`, `columns`, `palette` and `progress`.

use super::{clues, marks};
use crate::palette::{self, Colour, WHITE};
use crate::{Nonogram, Run};
use serde_json::{Value, json};
use tokeru_core::InputError;
use tokeru_core::json::{self, Record};
use tokeru_text::quoted;

/// The index of the colour that a sign stands for, which is added if it is new.
fn index(palette: &mut Vec<Colour>, sign: &str) -> Option<usize> {
    let sign = sign
        .parse()
        .ok()
        .filter(|&sign: &char| sign.is_ascii_alphabetic() || "#.".contains(sign))?;
    Some(
        palette
            .iter()
            .position(|colour| colour.sign == sign)
            .unwrap_or_else(|| {
                palette.push(Colour::of(sign));
                palette.len() - 1
            }),
    )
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
            Err(InputError::malformed(format!(
                "a run is a length or [length, \"letter\"], not {found}"
            )))
        }
    }
}

fn side(
    record: &Record,
    key: &str,
    palette: &mut Vec<Colour>,
) -> Result<Vec<Vec<Run>>, InputError> {
    let lines = json::optional(record, key, "a list of lists of runs", |value| {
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
            let message = format!("clue {number} of \"{key}\": {}", error.message());
            InputError::malformed(message).within(&format!("\"{key}\""), 0)
        })
    };
    lines
        .ok_or_else(|| json::missing(key))?
        .into_iter()
        .zip(1..)
        .map(clue)
        .collect()
}

pub(crate) fn read(record: &Record) -> Result<Nonogram, InputError> {
    const PALETTE: &str = "an object such as {\"a\": \"#ff8800\"}";
    let mut palette = vec![WHITE];
    for (sign, hex) in json::optional(record, "palette", PALETTE, Value::as_object)?
        .into_iter()
        .flatten()
    {
        let (index, hex) = index(&mut palette, sign)
            .zip(hex.as_str())
            .ok_or_else(|| json::mistyped("palette", PALETTE))?;
        palette[index].rgb =
            palette::read_hex(hex).map_err(|error| error.within("\"palette\"", 0))?;
    }
    let (rows, columns) = (
        side(record, "rows", &mut palette)?,
        side(record, "columns", &mut palette)?,
    );
    let mut puzzle = Nonogram::coloured(rows, columns, &palette)?;
    puzzle.progress = marks::of_key(&puzzle, record, "progress")?;
    Ok(puzzle)
}

pub(crate) fn write(puzzle: &Nonogram, record: &mut Record) {
    let run = |run: &Run| match puzzle.sign(run.colour) {
        '#' => json!(run.length),
        sign => json!([run.length, sign]),
    };
    for (key, clues) in [("rows", &puzzle.rows), ("columns", &puzzle.columns)] {
        record.insert(
            key.into(),
            clues
                .iter()
                .map(|clue| Value::from_iter(clue.iter().map(run)))
                .collect(),
        );
    }
    let stated = puzzle
        .palette
        .iter()
        .filter(|&&colour| colour != WHITE && colour != palette::BLACK);
    let palette = Record::from_iter(
        stated.map(|colour| (colour.sign.into(), format!("#{}", colour.hex()).into())),
    );
    record.extend((!palette.is_empty()).then(|| ("palette".into(), palette.into())));
    if let Some(progress) = &puzzle.progress {
        let row = |row: &[Option<u8>]| {
            String::from_iter(row.iter().map(|mark| mark.map_or('?', |c| puzzle.sign(c))))
        };
        record.insert(
            "progress".into(),
            progress.chunks(puzzle.width()).map(row).collect(),
        );
    }
}
