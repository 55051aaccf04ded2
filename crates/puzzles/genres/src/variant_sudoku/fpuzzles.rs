//! The links and the JSON of f-puzzles, which SudokuPad opens too.
//!
//! Whatever is drawn on a grid may stand for a rule that only the setter's text explains. So each
//! key is either read, or known to be harmless, or refused.

use super::fields::{ALL_BLACK_DOTS, ALL_WHITE_DOTS, ANTI_KING, ANTI_KNIGHT, ARROWS, BLACK_DOTS};
use super::fields::{BOX, CAGES, DIAGONAL_DOWN, DIAGONAL_UP, FIELDS, REGIONS, SIZES, SUMS};
use super::fields::{THERMOMETERS, WHITE_DOTS};
use super::{layout, lz_string};
use crate::latin::GIVENS;
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{Entry, InputError, Label, Message, malformed, message, unsupported};
use tokeru_pencil::code::{Flaw, Foreign};
use tokeru_pencil::{Board, Field, Grid, Regions};
use tokeru_text::quoted;

pub(super) const FPUZZLES: Foreign = Foreign {
    is_link: |link| packed_start(link).is_some() || is_on_a_site(link),
    is_record,
    read_link,
    read_record,
};

const SITES: [&str; 3] = [
    "f-puzzles.com/",
    "sudokupad.app/",
    "crackingthecryptic.com/",
];

const SWITCHES: [(&str, Field); 5] = [
    ("diagonal-", DIAGONAL_DOWN),
    ("diagonal+", DIAGONAL_UP),
    ("antiknight", ANTI_KNIGHT),
    ("antiking", ANTI_KING),
    ("nonconsecutive", ALL_WHITE_DOTS),
];

/// The settings of the editor and of its solvers.
const SETTINGS: [&str; 4] = [
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

/// The keys under which a cell keeps a solver's notes.
const NOTES: [&str; 4] = [
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "highlight",
];

/// The keys of a cage, a line or a dot that change only how it looks.
const STYLES: [&str; 3] = ["outlineC", "fontC", "baseC"];

fn is_on_a_site(link: &str) -> bool {
    let link = link.to_ascii_lowercase();
    let has_page = |site| {
        link.split_once(site)
            .is_some_and(|(_, page)| page.len() > 1)
    };
    SITES.into_iter().any(has_page)
}

/// Where the packed JSON starts. Mirrors have many hosts, but all JSON objects pack to `N4`.
fn packed_start(link: &str) -> Option<usize> {
    let is_known = is_on_a_site(link);
    let marks = [
        "?load=",
        "&load=",
        "/fpuzzles",
        "=fpuzzles",
        "/fpuz",
        "=fpuz",
    ];
    let starts = marks.map(|mark| Some(link.find(mark)? + mark.len()));
    let mut starts = starts.into_iter().flatten();
    starts.find(|&start| is_known || link[start..].starts_with("N4Ig"))
}

fn is_record(record: &Record) -> bool {
    let first_cell = record.get("grid").map(|grid| &grid[0][0]);
    record.contains_key("size") && first_cell.is_some_and(Value::is_object)
}

fn read_link(link: &str) -> Result<Entry<Board>, Flaw> {
    let Some(start) = packed_start(link) else {
        return Err(Flaw::At(0, unsupported!("fpuzzles-other-link")));
    };
    let packed = link[start..].split(['&', '?', '#']).next().unwrap_or("");
    // A record's `url` comes as it was written.
    let mut packed = packed.to_owned();
    for (escape, sign) in [("%2B", "+"), ("%20", "+"), ("%2F", "/")] {
        packed = packed.replace(escape, sign);
        packed = packed.replace(&escape.to_ascii_lowercase(), sign);
    }
    let text = lz_string::expand(&packed, start)?;
    let record = serde_json::from_str(&text).map_err(|_| malformed!("fpuzzles-damaged"));
    let entry = record.and_then(|record| read_record(&record));
    entry.map_err(|error| Flaw::At(start, error))
}

/// Whether a value says nothing, as the key of a constraint that is not used does.
fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(values) => values.is_empty(),
        _ => false,
    }
}

/// The keys of an object that say something.
fn stated(record: &Record) -> impl Iterator<Item = (&str, &Value)> {
    let stated = record.iter().filter(|(_, value)| !is_blank(value));
    stated.map(|(key, value)| (key.as_str(), value))
}

/// The error for a rule that is not modelled.
fn refuse(rule: Message) -> InputError {
    unsupported!("fpuzzles-unknown-rule", rule)
}

fn refuse_key(key: &str) -> InputError {
    refuse(quoted(key).into())
}

fn refuse_value(key: &str, value: &Value) -> InputError {
    let value = quoted(&value.as_str().map_or(value.to_string(), str::to_owned));
    refuse(message!("fpuzzles-with-value", key, value))
}

fn misshapen(key: &str) -> InputError {
    malformed!("fpuzzles-misshapen", key)
}

fn list<'a>(key: &str, value: &'a Value) -> Result<&'a [Value], InputError> {
    Ok(value.as_array().ok_or_else(|| misshapen(key))?)
}

/// A whole number, which may be written as a string.
fn number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_u64()?.try_into().ok(),
    }
}

/// The objects of a constraint, which may have only the `known` keys.
fn parts<'a>(key: &str, value: &'a Value, known: &[&str]) -> Result<&'a [Value], InputError> {
    let parts = list(key, value)?;
    for part in parts {
        let mut keys = stated(part.as_object().ok_or_else(|| misshapen(key))?);
        if let Some((own, _)) = keys.find(|(own, _)| !known.contains(own) && !STYLES.contains(own))
        {
            return Err(refuse_key(&format!("{key}.{own}")));
        }
    }
    Ok(parts)
}

/// The cells of a list such as `["R1C1", "R1C2"]`.
fn cells(grid: Grid, key: &str, value: &Value) -> Result<Vec<usize>, InputError> {
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
    let cell = |name: &str| {
        let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        let (row, column) = index(row).zip(index(column))?;
        (row < grid.height && column < grid.width).then(|| grid.cell(row, column))
    };
    let read = |name: &Value| {
        let name = name.as_str().ok_or_else(|| misshapen(key))?;
        cell(name).ok_or_else(|| malformed!("fpuzzles-not-a-cell", key, found = quoted(name)))
    };
    list(key, value)?.iter().map(read).collect()
}

/// Reads the givens and the regions. A cell names its region only if that is not its usual box.
fn read_grid(entry: &mut Entry<Board>, value: &Value) -> Result<(), InputError> {
    let board = &mut entry.puzzle;
    let grid = board.grid();
    let side = grid.width;
    let rows = list("grid", value)?;
    let is_full = |row: &Value| row.as_array().is_some_and(|row| row.len() == side);
    if rows.len() != side || !rows.iter().all(is_full) {
        return Err(malformed!("fpuzzles-grid-size", side));
    }
    let shape = layout::usual_box(side);
    let usual = (0..grid.cells()).map(|cell| Some(layout::box_of(grid, shape, cell)));
    let mut regions = Vec::from_iter(usual.clone());
    let mut has_notes = false;
    for (cell, region) in regions.iter_mut().enumerate() {
        let (row, column) = grid.at(cell);
        let own = &rows[row][column];
        let keys = own.as_object().ok_or_else(|| misshapen("grid"))?;
        let bad = |key| malformed!("fpuzzles-bad-cell", key, cell = grid.name(cell));
        if keys.get("region").is_some_and(Value::is_null) {
            return Err(refuse(message!("fpuzzles-no-region")));
        }
        for (key, value) in stated(keys) {
            match key {
                "given" if value.is_boolean() => {}
                "given" => return Err(bad("given")),
                "value" if own["given"] == true => {
                    let digit = number(value).filter(|digit| (1..=side as u32).contains(digit));
                    board.clues_mut(&GIVENS)[cell] = Some(digit.ok_or_else(|| bad("value"))?);
                }
                "region" => *region = Some(number(value).ok_or_else(|| bad("region"))? as usize),
                "c" | "cArray" => return Err(refuse(message!("fpuzzles-colours"))),
                _ if key == "value" || NOTES.contains(&key) => has_notes = true,
                _ => return Err(refuse_key(key)),
            }
        }
    }
    let regions = Regions::of_labels(regions);
    if regions == Regions::of_labels(usual) {
        let shape = shape.map(|side| Some(side as u32));
        board.clues_mut(&BOX).copy_from_slice(&shape);
    } else {
        board.set_regions(&REGIONS, regions);
    }
    if has_notes {
        entry.label.warn(message!("fpuzzles-notes"));
    }
    Ok(())
}

fn read_cages(board: &mut Board, key: &str, value: &Value) -> Result<(), InputError> {
    let grid = board.grid();
    let cages = parts(key, value, &["cells", "value"])?;
    let mut labels = vec![None; grid.cells()];
    for (index, cage) in cages.iter().enumerate() {
        let cells = cells(grid, key, &cage["cells"])?;
        if cells.is_empty() {
            return Err(misshapen(key));
        }
        for cell in cells {
            if labels[cell].replace(index).is_some() {
                let cell = grid.name(cell);
                return Err(refuse(message!("fpuzzles-overlap", cell)));
            }
        }
    }
    let regions = Regions::of_labels(labels.iter().copied());
    let indices = Vec::from_iter(regions.all().iter().filter_map(|cage| labels[cage[0]]));
    board.set_regions(&CAGES, regions);
    for (sum, index) in board.clues_mut(&SUMS).iter_mut().zip(indices) {
        let value = &cages[index]["value"];
        if !is_blank(value) {
            *sum = Some(number(value).ok_or_else(|| refuse_value(key, value))?);
        }
    }
    Ok(())
}

fn read_thermometers(board: &mut Board, key: &str, value: &Value) -> Result<(), InputError> {
    for thermometer in parts(key, value, &["lines"])? {
        for line in list(key, &thermometer["lines"])? {
            let path = cells(board.grid(), key, line)?;
            board.paths_mut(&THERMOMETERS).push(path);
        }
    }
    Ok(())
}

/// Each line of a circle is an arrow of its own.
fn read_arrows(board: &mut Board, key: &str, value: &Value) -> Result<(), InputError> {
    for arrow in parts(key, value, &["cells", "lines"])? {
        let circle = cells(board.grid(), key, &arrow["cells"])?;
        if circle.len() > 1 {
            return Err(refuse(message!("fpuzzles-pill")));
        } else if is_blank(&arrow["lines"]) {
            return Err(refuse(message!("fpuzzles-bare-circle")));
        }
        for line in list(key, &arrow["lines"])? {
            let path = cells(board.grid(), key, line)?;
            if circle.is_empty() || !path.starts_with(&circle) {
                return Err(misshapen(key));
            }
            board.paths_mut(&ARROWS).push(path);
        }
    }
    Ok(())
}

/// A dot may show its difference or its ratio, which must be the `usual` one.
fn dots(grid: Grid, key: &str, value: &Value, usual: u32) -> Result<Vec<Vec<usize>>, InputError> {
    let read = |dot: &Value| {
        let shown = &dot["value"];
        if !is_blank(shown) && number(shown) != Some(usual) {
            return Err(refuse_value(key, shown));
        }
        cells(grid, key, &dot["cells"])
    };
    let dots = parts(key, value, &["cells", "value"])?;
    dots.iter().map(read).collect()
}

/// SudokuPad keeps texts in cages, as `title: …`. Any other cage that is only drawn is refused.
fn read_text_cages(label: &mut Label, key: &str, value: &Value) -> Result<(), InputError> {
    for cage in list(key, value)? {
        match cage["value"].as_str().and_then(|text| text.split_once(':')) {
            Some((name @ ("title" | "author"), text)) => label.set(name, text.trim()),
            Some(("rules", _)) => label.warn(message!("fpuzzles-ruleset")),
            Some(("solution" | "msgcorrect", _)) => {}
            _ => return Err(refuse_key(key)),
        }
    }
    Ok(())
}

/// Keeps the setter's solution, if it is a whole one.
fn read_solution(label: &mut Label, grid: Grid, value: &Value) {
    let digit = |value| number(value).filter(|digit| (1..=grid.width as u32).contains(digit));
    let values = value.as_array().map_or(&[][..], Vec::as_slice);
    let digits: Option<Vec<u32>> = values.iter().map(digit).collect();
    if let Some(digits) = digits.filter(|digits| digits.len() == grid.cells()) {
        label.set("solution", Value::from_iter(digits.chunks(grid.width)));
    }
}

fn read_key(entry: &mut Entry<Board>, key: &str, value: &Value) -> Result<(), InputError> {
    let board = &mut entry.puzzle;
    let grid = board.grid();
    if let Some((_, switch)) = SWITCHES.iter().find(|(own, _)| *own == key) {
        value.as_bool().ok_or_else(|| misshapen(key))?;
        board.clues_mut(switch)[0] = Some(1);
        return Ok(());
    }
    match key {
        "size" | "grid" | "kind" => {}
        "title" | "author" | "id" => entry.label.set(key, value.clone()),
        "ruleset" => entry.label.warn(message!("fpuzzles-ruleset")),
        "solution" => read_solution(&mut entry.label, grid, value),
        "cage" => read_text_cages(&mut entry.label, key, value)?,
        "killercage" => read_cages(board, key, value)?,
        "thermometer" => read_thermometers(board, key, value)?,
        "arrow" => read_arrows(board, key, value)?,
        "difference" => *board.paths_mut(&WHITE_DOTS) = dots(grid, key, value, 1)?,
        "ratio" => *board.paths_mut(&BLACK_DOTS) = dots(grid, key, value, 2)?,
        "negative" => match list(key, value)?.iter().find(|&name| name != "ratio") {
            Some(name) => return Err(refuse_value(key, name)),
            None => board.clues_mut(&ALL_BLACK_DOTS)[0] = Some(1),
        },
        _ if SETTINGS.contains(&key) => {}
        _ => return Err(refuse_key(key)),
    }
    Ok(())
}

fn read_record(record: &Record) -> Result<Entry<Board>, InputError> {
    let required = |key| record.get(key).ok_or_else(|| json::missing(key));
    let side = number(required("size")?).ok_or_else(|| misshapen("size"))? as usize;
    let mut entry = Entry::new(Board::new(FIELDS, SIZES.grid(side, side)?));
    for (key, value) in stated(record) {
        read_key(&mut entry, key, value)?;
    }
    read_grid(&mut entry, required("grid")?)?;
    Ok(entry)
}
