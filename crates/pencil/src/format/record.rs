//! Records. Each field is a key, beside `size`; or `url` stands for them all.
//!
//! | Site | Value |
//! |---|---|
//! | Cells | For digits, rows of integers with 0 for none. Otherwise strings such as `"2 . . 11"` |
//! | Regions, Cages | Rows of integers, with `null` outside the cages |
//! | Rows, Columns | A list of numbers or words, with `null` for none |
//! | Rooms | The same, in which the number of a region is the index of its clue |
//! | Pairs, Paths | A list of lists `[row, column, row, column, …]`, from 0 |
//! | Whole | One value, or a list of several |
//! | Switch | `true` or `false` |
//!
//! `size` is the side of a square genre's board, and otherwise `[width, height]`. It may be left
//! out if a field shows it.

use super::{progress, rows};
use crate::board::Board;
use crate::field::{BLANK, Clue, Field, Site, Tokens};
use crate::genre::Declaration;
use crate::grid::Grid;
use crate::regions::Regions;
use serde_json::{Value, json};
use std::borrow::Cow;
use tokeru_core::common::Cell;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, malformed, message};

/// The most fields that a genre may have.
const MOST_FIELDS: usize = 30;

/// The keys of a genre's records, and then empty strings.
pub(crate) const fn padded_keys(fields: &[Field]) -> [&'static str; MOST_FIELDS + 3] {
    let mut keys = [""; MOST_FIELDS + 3];
    keys[0] = "size";
    let mut index = 0;
    while index < fields.len() {
        keys[index + 1] = fields[index].key;
        index += 1;
    }
    keys[index + 1] = "url";
    keys[index + 2] = progress::KEY;
    keys
}

/// Places an error at a key.
pub(super) fn at_key(key: &str, error: InputError) -> InputError {
    error.within(&format!("\"{key}\""), 0)
}

/// The value of a key, unless it is `null`.
pub(super) fn stated<'a>(record: &'a Record, key: &str) -> Option<&'a Value> {
    record.get(key).filter(|value| !value.is_null())
}

fn index(value: &Value) -> Option<usize> {
    usize::try_from(value.as_u64()?).ok()
}

fn list<'a>(field: &Field, value: &'a Value) -> Result<&'a [Value], InputError> {
    let mistyped = || json::mistyped(field.key, message!("a-list"));
    Ok(value.as_array().ok_or_else(mistyped)?)
}

/// The width and the height that `size` states.
pub(super) fn stated_size(record: &Record) -> Result<Option<(usize, usize)>, InputError> {
    let convert = |value: &Value| match value.as_array().map(Vec::as_slice) {
        Some([width, height]) => index(width).zip(index(height)),
        _ => index(value).zip(index(value)),
    };
    json::optional(record, "size", || message!("a-side-or-size"), convert)
}

/// The width and the height that the fields show.
fn shown_size(genre: &Declaration, record: &Record) -> Result<(usize, usize), InputError> {
    let mut width = None;
    let mut height = None;
    for field in genre.fields {
        let Some(value) = stated(record, field.key) else {
            continue;
        };
        if field.site.is_grid() {
            let rows = list(field, value)?;
            let first = rows.first().map(|row| cells(field, row, None));
            return Ok((first.transpose()?.map_or(0, |row| row.len()), rows.len()));
        } else if field.site == Site::Columns {
            width = Some(list(field, value)?.len());
        } else if field.site == Site::Rows {
            height = Some(list(field, value)?.len());
        }
    }
    if genre.sizes.is_square() {
        width = width.or(height);
        height = width;
    }
    let mut absent = genre.fields.iter().filter(|field| field.is_required);
    let absent = absent.find(|field| stated(record, field.key).is_none());
    let missing = || json::missing(absent.map_or("size", |field| field.key));
    width.zip(height).ok_or_else(missing)
}

/// The board of a record without a `url`, not yet validated.
pub(super) fn read(genre: &Declaration, record: &Record) -> Result<Board, InputError> {
    let (width, height) = match stated_size(record)? {
        Some(size) => size,
        None => shown_size(genre, record)?,
    };
    let grid = genre.sizes.grid(width, height);
    let grid = grid.map_err(|error| at_key("size", error))?;
    let mut board = Board::new(genre.fields, grid);
    for field in genre.fields {
        if !read_field(&mut board, field, record)? && field.is_required {
            return Err(json::missing(field.key));
        }
    }
    Ok(board)
}

/// Reads a field into a board, if the record states it.
pub(super) fn read_field(
    board: &mut Board,
    field: &Field,
    record: &Record,
) -> Result<bool, InputError> {
    let Some(value) = stated(record, field.key) else {
        return Ok(false);
    };
    let read = match field.site {
        Site::Cells => read_cells(board, field, value),
        Site::Regions | Site::Cages => read_regions(board, field, value),
        Site::Rooms(key) => read_rooms(board, field, value, stated(record, key)),
        Site::Pairs | Site::Paths => read_paths(board, field, value),
        Site::Whole(1) => read_list(board, field, std::slice::from_ref(value)),
        Site::Rows | Site::Columns | Site::Whole(_) => read_list(board, field, list(field, value)?),
        Site::Switch => {
            let is_on = json::switch(record, field.key)? == Some(true);
            board.clues_mut(field)[0] = is_on.then_some(1);
            Ok(())
        }
    };
    read.map_err(|error| at_key(field.key, error))?;
    Ok(true)
}

/// One place of a grid, which is a JSON value or a token of a string.
enum Item<'a> {
    Value(&'a Value),
    Word(&'a str),
}

impl<'a> Item<'a> {
    fn word(&self) -> Cow<'a, str> {
        match *self {
            Item::Word(word) => word.into(),
            Item::Value(Value::Null) => ".".into(),
            Item::Value(Value::String(word)) => word.into(),
            Item::Value(other) => other.to_string().into(),
        }
    }

    fn clue(&self, field: &Field, side: usize) -> Result<Clue, InputError> {
        if let (Item::Value(value), Tokens::Digits) = (self, field.tokens)
            && let Some(digit) = index(value).filter(|&digit| digit <= side)
        {
            return Ok(Some(digit as u32).filter(|&digit| digit != 0));
        }
        field.read(&self.word(), side)
    }
}

fn cells<'a>(
    field: &Field,
    row: &'a Value,
    width: Option<usize>,
) -> Result<Vec<Item<'a>>, InputError> {
    match row {
        Value::Array(values) => Ok(values.iter().map(Item::Value).collect()),
        Value::String(row) if field.site == Site::Cells => {
            let tokens = rows::tokens(row, width).into_iter();
            Ok(tokens.map(|(_, word)| Item::Word(word)).collect())
        }
        _ => Err(json::mistyped(field.key, message!("a-list-of-rows"))),
    }
}

fn grid_items<'a>(
    grid: Grid,
    field: &Field,
    value: &'a Value,
) -> Result<Vec<Item<'a>>, InputError> {
    let Grid { width, height } = grid;
    let key = field.key;
    let rows = list(field, value)?;
    if rows.len() != height {
        return Err(malformed!("wrong-rows", key, found = rows.len(), height));
    }
    let mut items = Vec::with_capacity(grid.cells());
    for (value, row) in rows.iter().zip(1_usize..) {
        let cells = cells(field, value, Some(width))?;
        if cells.len() != width {
            return Err(malformed!(
                "wrong-row",
                key,
                row,
                found = cells.len(),
                width
            ));
        }
        items.extend(cells);
    }
    Ok(items)
}

fn read_cells(board: &mut Board, field: &Field, value: &Value) -> Result<(), InputError> {
    let grid = board.grid();
    let side = board.side();
    let places = board.clues_mut(field);
    for (cell, item) in grid_items(grid, field, value)?.iter().enumerate() {
        let in_cell = |problem| malformed!("problem-in-cell", cell = grid.name(cell), problem);
        places[cell] = item.clue(field, side).map_err(in_cell)?;
    }
    Ok(())
}

fn read_regions(board: &mut Board, field: &Field, value: &Value) -> Result<(), InputError> {
    let grid = board.grid();
    let mut labels = Vec::with_capacity(grid.cells());
    for (cell, item) in grid_items(grid, field, value)?.iter().enumerate() {
        labels.push(match item {
            Item::Value(Value::Null) => None,
            Item::Value(value) if index(value).is_some() => index(value),
            _ => {
                let found = tokeru_text::quoted(&item.word());
                let problem = message!("not-a-region", found);
                return Err(malformed!(
                    "problem-in-cell",
                    cell = grid.name(cell),
                    problem
                ));
            }
        });
    }
    board.set_regions(field, Regions::of_labels(labels));
    Ok(())
}

/// `numbers` is the record's own grid of regions, if it has one, which has been read.
fn read_rooms(
    board: &mut Board,
    field: &Field,
    value: &Value,
    numbers: Option<&Value>,
) -> Result<(), InputError> {
    let Site::Rooms(rooms) = field.site else {
        return Ok(());
    };
    let key = field.key;
    let grid = board.grid();
    let side = board.side();
    let values = list(field, value)?;
    let mut is_used = vec![false; values.len()];
    for room in 0..board.clues(field).len() {
        let (row, column) = grid.at(board.rooms(rooms).all()[room][0]);
        let number = numbers.and_then(|numbers| index(&numbers[row][column]));
        let number = number.unwrap_or(room);
        let absent = || malformed!("no-entry-for-region", key, number, found = values.len());
        let value = values.get(number).ok_or_else(absent)?;
        is_used[number] = true;
        board.clues_mut(field)[room] = Item::Value(value).clue(field, side)?;
    }
    match (0..values.len()).find(|&number| !is_used[number] && !values[number].is_null()) {
        Some(number) => Err(malformed!("no-region-for-entry", key, number, rooms)),
        None => Ok(()),
    }
}

fn read_list(board: &mut Board, field: &Field, values: &[Value]) -> Result<(), InputError> {
    let side = board.side();
    let places = board.clues_mut(field);
    if values.len() != places.len() {
        let count = places.len();
        let key = field.key;
        return Err(malformed!("wrong-count", key, found = values.len(), count));
    }
    for (place, value) in places.iter_mut().zip(values) {
        *place = Item::Value(value).clue(field, side)?;
    }
    Ok(())
}

fn read_paths(board: &mut Board, field: &Field, value: &Value) -> Result<(), InputError> {
    let grid = board.grid();
    let mistyped = || json::mistyped(field.key, message!("a-list-of-paths"));
    let cell = |pair: &[Value]| {
        let [row, column] = pair else {
            return Err(mistyped());
        };
        let (row, column) = index(row).zip(index(column)).ok_or_else(mistyped)?;
        if row >= grid.height || column >= grid.width {
            let cell = Cell::from_zero((row, column));
            return Err(malformed!("off-the-board", cell));
        }
        Ok(grid.cell(row, column))
    };
    let path = |path: &Value| -> Result<Vec<usize>, InputError> {
        let numbers = path.as_array().ok_or_else(mistyped)?;
        numbers.chunks(2).map(cell).collect()
    };
    let paths: Result<_, _> = list(field, value)?.iter().map(path).collect();
    *board.paths_mut(field) = paths?;
    Ok(())
}

fn clue_value(field: &Field, clue: Clue) -> Value {
    match (field.tokens, clue) {
        (Tokens::Digits, _) => clue.unwrap_or(0).into(),
        (_, None) => Value::Null,
        (Tokens::Numbers { .. }, Some(number)) if number != BLANK => number.into(),
        (_, Some(clue)) => field.word(clue).into(),
    }
}

fn field_value(board: &Board, field: &Field) -> Value {
    let grid = board.grid();
    let values =
        |clues: &[Clue]| Value::from_iter(clues.iter().map(|&clue| clue_value(field, clue)));
    match field.site {
        Site::Cells if matches!(field.tokens, Tokens::Digits) => {
            board.clues(field).chunks(grid.width).map(values).collect()
        }
        Site::Cells => {
            let words = rows::words(board, field);
            words.chunks(grid.width).map(|row| row.join(" ")).collect()
        }
        Site::Regions | Site::Cages => {
            let regions = board.regions(field);
            let row =
                |cells: Vec<usize>| Value::from_iter(cells.iter().map(|&cell| regions.of(cell)));
            grid.rows().map(row).collect()
        }
        Site::Pairs | Site::Paths => {
            let numbers = |&cell: &usize| <[usize; 2]>::from(grid.at(cell));
            let path = |path: &Vec<usize>| Value::from_iter(path.iter().flat_map(numbers));
            board.paths(field).iter().map(path).collect()
        }
        Site::Whole(1) => clue_value(field, board.clues(field)[0]),
        Site::Rows | Site::Columns | Site::Rooms(_) | Site::Whole(_) => values(board.clues(field)),
        Site::Switch => board.is_on(field).into(),
    }
}

/// The keys of a board.
pub(crate) fn write(genre: &Declaration, board: &Board) -> Record {
    let Grid { width, height } = board.grid();
    let size = if genre.sizes.is_square() {
        json!(width)
    } else {
        json!([width, height])
    };
    let mut record = Record::from_iter([("size".to_owned(), size)]);
    for field in genre.fields {
        if field.is_required || !board.is_empty(field) {
            record.insert(field.key.to_owned(), field_value(board, field));
        }
    }
    if board.has_progress() {
        record.insert(progress::KEY.to_owned(), progress::object(board).into());
    }
    record
}
