//! A person's answer: a record with a `solution`, the JSON of that alone, the board as `solve`
//! draws it, or typed rows.
//!
//! | Layer | A cell as it is typed |
//! |---|---|
//! | Shading | `#` or `.` |
//! | Objects | `*` or `.` |
//! | Digits, Sizes | The number, or `.` |
//! | Lines | A piece such as `┌`, or a hex digit that adds north 1, east 2, south 4, west 8 |
//! | Regions | Any label, which regions that share no side may have in common |
//!
//! A cell with a clue may repeat it in place of `.`. Rows need spaces only if a cell takes several
//! characters, and may stand on one line between `/` or `;`. Bridges are
//! lines such as `r1c1 r1c4 2`.

mod bridges;
mod drawn;
mod slips;

pub(crate) use slips::Attempt;

use crate::board::Board;
use crate::field::{Site, Tokens};
use crate::format::blocks::{self, Row, Section};
use crate::format::progress;
use crate::format::text::{Token, grid_tokens, region_label};
use crate::genre::Declaration;
use crate::grid::{Direction, Grid};
use crate::layer::{Layer, Solution};
use crate::marks::Marks;
use crate::regions::Regions;
use crate::rule::Faults;
use crate::work;
use serde_json::Value;
use slips::{GREATEST, IN_PIECES, KEY, LINE_DANGLES, LINE_LEAVES, NO_REGION, number};
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, Message, malformed, message};
use tokeru_text::{narrow, quoted};

const EMPTY: &str = ".-_x×□";
const SHADED: &str = "#*■█●";
const OBJECTS: &str = "*oO@○●★☆LA^△▲Q";
/// The pieces of line in the order of their digits, in light, heavy, double and round strokes.
const PIECES: [&str; 4] = [
    ".╵╶└╷│┌├╴┘─┴┐┤┬┼",
    ".╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
    "...╚.║╔╠.╝═╩╗╣╦╬",
    "...╰..╭..╯..╮...",
];

/// Reads an answer in any of its forms.
pub(crate) fn read(genre: &Declaration, board: &Board, text: &str) -> Result<Attempt, InputError> {
    if let Some(mut solution) = drawn::read(genre, board, text) {
        complete(genre.layer, board, &mut solution);
        let slips = Faults::default();
        return Ok(Attempt { solution, slips });
    }
    let of_key = |record: &Record, key: &str| {
        let value = record.get(key).filter(|value| !value.is_null());
        let read = value.map(|value| of_value(genre, board, value)).transpose();
        read.map_err(|error| error.within(&format!("\"{key}\""), 0))
    };
    json::answer(text, of_key, |text| {
        if !text.trim_start().starts_with(['[', '"']) {
            return of_text(genre, board, text);
        }
        let read = of_value(genre, board, &only_value(text)?);
        read.map_err(|error| error.locate(text, 1))
    })
}

/// Reads a record's `progress`, which has its own shape or that of a solution.
pub(super) fn unfinished(
    genre: &Declaration,
    board: &Board,
    value: &Value,
) -> Result<Marks, InputError> {
    if let Value::Object(parts) = value {
        return progress::of_object(genre, board, parts);
    } else if !value.is_array() && !value.is_string() {
        return Err(json::mistyped(progress::KEY, message!("some-marks")));
    }
    let Attempt { solution, slips } = of_value(genre, board, value)?;
    // Cells in no region are merely undecided, but marks cannot hold half a line.
    if let Some(slip) = slips.told(board.grid()).first()
        && genre.layer != Layer::Regions
    {
        return Err(malformed!("progress-ill-drawn", fault = &slip.message));
    }
    let mut marks = Marks::printed(&solution);
    // What follows from a finished answer does not follow from part of one.
    match genre.layer {
        Layer::Sizes => marks.edges.fill(None),
        Layer::LinesAndShading => marks.cells.fill(None),
        _ => {}
    }
    progress::require_range(genre, board, &marks)?;
    Ok(marks)
}

/// The JSON of a text. `solve --quiet` writes a word for the verdict after it.
fn only_value(text: &str) -> Result<Value, InputError> {
    let bare = text.trim_end().trim_end_matches(char::is_alphabetic);
    serde_json::from_str(bare).map_err(|error| {
        let cause = json::syntax_cause(&error);
        malformed!("answer-not-json", cause).at(error.line().max(1), error.column().max(1))
    })
}

/// Errors have no place, since the value's source is not known here.
fn of_value(genre: &Declaration, board: &Board, value: &Value) -> Result<Attempt, InputError> {
    let rows = match value {
        Value::String(text) => return of_text(genre, board, text).map_err(InputError::unplaced),
        Value::Array(rows) => rows,
        Value::Object(parts) => {
            let marks = progress::of_object(genre, board, parts)?;
            let solution = work::answer(genre.layer, board, &marks);
            let slips = Faults::default();
            return Ok(Attempt { solution, slips });
        }
        _ => return Err(json::mistyped(KEY, message!("a-list-of-rows"))),
    };
    if genre.layer == Layer::Bridges {
        return bridges::of_values(board, rows);
    }
    let word = |value: &Value| match value {
        Value::String(word) => word.clone(),
        Value::Null => ".".to_owned(),
        other => other.to_string(),
    };
    let mut texts = Vec::new();
    for (value, row) in rows.iter().zip(1_usize..) {
        let width = board.grid().width;
        texts.push(match value {
            Value::String(text) => text.clone(),
            Value::Array(cells) if cells.len() != width => {
                let found = cells.len();
                return Err(malformed!("wrong-row", key = KEY, row, found, width));
            }
            Value::Array(cells) => Vec::from_iter(cells.iter().map(word)).join(" "),
            _ => return Err(json::mistyped(KEY, message!("a-list-of-rows"))),
        });
    }
    let row = |text| Row {
        text,
        line: 1,
        indent: 0,
    };
    let rows = texts.iter().map(String::as_str).map(row).collect();
    of_rows(genre, board, rows, true).map_err(InputError::unplaced)
}

fn of_text(genre: &Declaration, board: &Board, text: &str) -> Result<Attempt, InputError> {
    let says_nothing = |line: &str| {
        line.trim().is_empty() || blocks::is_comment(line) || blocks::heading(genre, line).is_some()
    };
    let lines = tokeru_text::lines(text).filter(|line| !says_nothing(line.text));
    let mut rows = Vec::from_iter(lines.map(|line| Row {
        text: line.text,
        line: line.number,
        indent: 0,
    }));
    if let [only] = rows[..] {
        rows.clear();
        let mut indent = 0;
        for text in only.text.split(['/', ';']) {
            rows.push(Row {
                text,
                indent,
                ..only
            });
            indent += text.chars().count() + 1;
        }
    }
    match genre.layer {
        Layer::Bridges => bridges::of_rows(board, &rows),
        _ => of_rows(genre, board, rows, false),
    }
}

/// `has_numbers` says that each region has a label of its own, as in a record.
fn of_rows(
    genre: &Declaration,
    board: &Board,
    rows: Vec<Row>,
    has_numbers: bool,
) -> Result<Attempt, InputError> {
    let grid = board.grid();
    let is_one_run = |row: &Row| row.text.trim().chars().count() == grid.cells();
    let shape = match &rows[..] {
        [only] if is_one_run(only) => Grid {
            width: grid.cells(),
            height: 1,
        },
        _ => grid,
    };
    let section = Section {
        label: None,
        line: 1,
        rows,
    };
    let tokens = grid_tokens(shape, KEY, &section)?;
    let mut attempt = Attempt::empty(grid);
    match genre.layer {
        Layer::Shading => attempt.solution.cells = marks(board, &tokens, SHADED)?,
        Layer::Objects(_) => attempt.solution.cells = marks(board, &tokens, OBJECTS)?,
        Layer::Digits | Layer::Sizes => attempt.solution.cells = numbers(board, &tokens)?,
        Layer::Regions => add_regions(&mut attempt, grid, &tokens, has_numbers),
        _ => add_lines(&mut attempt, board, &pieces(board, &tokens)?),
    }
    complete(genre.layer, board, &mut attempt.solution);
    Ok(attempt)
}

/// Sets the numbers of a solution that follow from those that a player writes.
fn complete(layer: Layer, board: &Board, solution: &mut Solution) {
    let grid = board.grid();
    match layer {
        Layer::Shading | Layer::Objects(_) | Layer::Digits => solution.edges.fill(0),
        Layer::Sizes => {
            for (edge, value) in solution.edges.iter_mut().enumerate() {
                let [one, other] = grid.ends(edge);
                *value = u32::from(solution.cells[one] != solution.cells[other]);
            }
        }
        Layer::LinesAndShading => {
            for (cell, clue) in board.clues(&board.fields()[0]).iter().enumerate() {
                let has_line = grid.sides(cell).any(|(edge, _)| solution.has_edge(edge));
                solution.cells[cell] = u32::from(clue.is_none() && !has_line);
            }
        }
        Layer::Lines | Layer::Regions | Layer::Bridges => {}
    }
}

/// Whether a word is one of some signs.
fn is_among(word: &str, signs: &str) -> bool {
    let mut letters = word.chars().map(narrow);
    letters.next().is_some_and(|sign| signs.contains(sign)) && letters.next().is_none()
}

/// Whether a word repeats a clue of a cell or of its room.
fn repeats_clue(board: &Board, cell: usize, word: &str) -> bool {
    board.fields().iter().any(|field| {
        let place = match field.site {
            Site::Cells => Some(cell),
            Site::Rooms(key) => board.rooms(key).of(cell),
            _ => None,
        };
        let clue = place.and_then(|place| board.clues(field)[place]);
        clue.is_some_and(|clue| field.word(clue) == word)
    })
}

fn refuse(board: &Board, cell: usize, token: &Token, expected: Message) -> InputError {
    let cell = board.grid().name(cell);
    let found = quoted(token.word);
    token.place(malformed!("not-an-answer", found, cell, expected))
}

/// 1 for each cell that has one of `signs`. A grid of only 0 and 1 is taken as it is.
fn marks(board: &Board, tokens: &[Token], signs: &str) -> Result<Vec<u32>, InputError> {
    let is_binary = tokens.iter().all(|token| is_among(token.word, "01"));
    let mark = |(cell, token): (usize, &Token)| {
        if is_among(token.word, if is_binary { "1" } else { signs }) {
            Ok(1)
        } else if is_binary || is_among(token.word, EMPTY) || repeats_clue(board, cell, token.word)
        {
            Ok(0)
        } else {
            let expected = message!("a-sign-or-dot", sign = &signs[..1]);
            Err(refuse(board, cell, token, expected))
        }
    };
    tokens.iter().enumerate().map(mark).collect()
}

fn numbers(board: &Board, tokens: &[Token]) -> Result<Vec<u32>, InputError> {
    let read = |(cell, token): (usize, &Token)| match number(token.word) {
        Some(number) => Ok(number),
        None if is_among(token.word, ".-_#") || repeats_clue(board, cell, token.word) => Ok(0),
        None => {
            let expected = message!("a-number-between", least = 0, most = GREATEST);
            Err(refuse(board, cell, token, expected))
        }
    };
    tokens.iter().enumerate().map(read).collect()
}

fn add_regions(attempt: &mut Attempt, grid: Grid, tokens: &[Token], has_numbers: bool) {
    let regions = Regions::of_labels(tokens.iter().map(|token| region_label(token.word)));
    for (edge, value) in attempt.solution.edges.iter_mut().enumerate() {
        *value = u32::from(regions.parts(grid.ends(edge)));
    }
    for piece in grid.groups(|edge| !attempt.solution.has_edge(edge)) {
        match regions.of(piece[0]).map(|region| &regions.all()[region]) {
            None => attempt.slips.add(&NO_REGION, piece),
            Some(whole) if has_numbers && whole[0] != piece[0] => {
                attempt.slips.add(&IN_PIECES, piece);
            }
            Some(_) => {}
        }
    }
}

fn drawn_piece(word: &str) -> Option<u32> {
    let is_it = |sign: char| sign != '.' && word.chars().eq([sign]);
    let index = PIECES
        .iter()
        .find_map(|signs| signs.chars().position(is_it));
    index.map(|index| index as u32)
}

/// The digit of each cell's piece of line. `None` is a number among drawn pieces, at which any
/// line ends that comes to it.
fn pieces(board: &Board, tokens: &[Token]) -> Result<Vec<Option<u32>>, InputError> {
    let is_drawn = tokens.iter().any(|token| drawn_piece(token.word).is_some());
    let has_numbers = matches!(board.fields()[0].tokens, Tokens::Numbers { .. });
    let read = |(cell, token): (usize, &Token)| {
        let word = token.word;
        let digit = u32::from_str_radix(word, 16).ok();
        let digit = digit.filter(|_| word.len() == 1 && !is_drawn);
        match digit.or_else(|| drawn_piece(word)) {
            Some(piece) => Ok(Some(piece)),
            None if repeats_clue(board, cell, word) => Ok((!has_numbers).then_some(0)),
            None if is_among(word, "0.#■█") => Ok(Some(0)),
            None => Err(refuse(board, cell, token, message!("a-piece-of-line"))),
        }
    };
    tokens.iter().enumerate().map(read).collect()
}

fn add_lines(attempt: &mut Attempt, board: &Board, pieces: &[Option<u32>]) {
    let grid = board.grid();
    let clues = board.clues(&board.fields()[0]);
    let goes = |cell: usize, way: Direction| pieces[cell].map(|piece| piece >> way as u32 & 1 == 1);
    for cell in 0..grid.cells() {
        for way in Direction::ALL {
            let side = grid.edge(cell, way).zip(grid.step(cell, way));
            let back = side.and_then(|(_, next)| goes(next, way.opposite()));
            match (goes(cell, way), side, back) {
                (Some(true), None, _) => attempt.slips.add(&LINE_LEAVES, [cell]),
                (Some(true), Some((_, next)), Some(false)) => {
                    attempt.slips.add(&LINE_DANGLES, [cell, next]);
                }
                (Some(true), Some((edge, _)), _) => attempt.solution.edges[edge] = 1,
                (None, Some((edge, next)), None) if clues[cell] == clues[next] => {
                    attempt.solution.edges[edge] = 1;
                }
                _ => {}
            }
        }
    }
}
