//! Records, ids such as `queens:8` or `queens:1-19`, boards of `Q` and `.`, and answers.

use crate::{Queens, Square};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use std::collections::HashMap;
use tokeru_core::json::{self as records, Record};
use tokeru_core::{Confidence, Entry, InputError};
use tokeru_text::grid::{self, Block, Syntax};
use tokeru_text::{Line, lines, narrow, quoted};

const BOARD: Syntax = Syntax {
    symbols: "Qq",
    blanks: ".-_",
    comment_marks: &["#", "//", "```"],
    expected: "Q or .",
    max_side: 5000,
};
/// The most boards in a range of ids.
const LONGEST_RANGE: usize = 10_000;
/// The most boards in all the ranges of a text.
const MOST_IN_RANGES: usize = 100_000;

fn content(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !records::is_filler(line.text))
}

/// What follows `queens:`.
fn id(line: &Line) -> Option<String> {
    let word: String = line
        .text
        .chars()
        .take(200)
        .map(narrow)
        .filter(|c| !c.is_whitespace())
        .collect();
    word.to_ascii_lowercase()
        .trim_matches('"')
        .strip_prefix("queens:")
        .map(str::to_owned)
}

/// Chess signs become letters.
fn plain(text: &str) -> String {
    text.replace(['♛', '♕'], "Q")
}

pub(crate) fn recognise(text: &str) -> Confidence {
    let head = plain(&text[..text.floor_char_boundary(1 << 16)]);
    let is_row = |line: &Line| {
        let signs = || {
            line.text
                .chars()
                .map(narrow)
                .filter(|&c| !c.is_whitespace() && !",;\"".contains(c))
        };
        signs().all(|c| "Qq.-_".contains(c)) && signs().any(|c| "Qq".contains(c))
    };
    let is_id = content(&head)
        .next()
        .and_then(|line| id(&line))
        .is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    let others = content(&head).take(50).filter(|line| {
        line.text
            .contains(|c: char| c.is_alphanumeric() || c == '#')
            && !is_row(line)
    });
    if is_id
        || content(&head).any(|line| is_row(&line))
            && others.count() <= content(&head).take(50).count() / 3 + 1
    {
        Confidence::Certain
    } else {
        Confidence::No
    }
}

/// `room` is the number of boards that ranges may still have.
fn read_id(line: &Line, room: &mut usize) -> Result<Vec<Queens>, InputError> {
    let bad = || {
        line.error(
            1,
            format!(
                "{} is not an id such as queens:8 or queens:1-19",
                quoted(line.text.trim())
            ),
        )
    };
    let rest = id(line)
        .ok_or_else(bad)?
        .replace('_', "")
        .replace("..", "-");
    let number = |text: &str| {
        let (digits, power) = text.split_once('e').unwrap_or((text, "0"));
        let number = digits.parse::<usize>().ok().or((!digits.is_empty()
            && digits.bytes().all(|b| b.is_ascii_digit()))
        .then_some(usize::MAX))?;
        Some(number.saturating_mul(10usize.saturating_pow(power.parse().ok()?)))
    };
    let (first, last) = rest.split_once('-').unwrap_or((&rest, &rest));
    let (first, last) = number(first)
        .zip(number(last))
        .filter(|(first, last)| first <= last)
        .ok_or_else(bad)?;
    if last - first >= LONGEST_RANGE {
        return Err(
            InputError::too_large(format!("a range has at most {LONGEST_RANGE} boards"))
                .at(line.number, 1),
        );
    }
    let too_many = || {
        InputError::too_large(format!(
            "the ranges of a file have at most {MOST_IN_RANGES} boards"
        ))
    };
    *room = room
        .checked_sub(if first < last { last - first + 1 } else { 0 })
        .ok_or_else(|| too_many().at(line.number, 1))?;
    (first..=last)
        .map(|n| Queens::new(n).map_err(|error| error.at(line.number, 1)))
        .collect()
}

/// The side of a drawn board, and its queens.
fn read_board(block: &Block) -> Result<(usize, Vec<Square>), InputError> {
    let grid = block.grid(&BOARD)?;
    if grid.width != grid.height {
        return Err(block.rows[0].error(
            1,
            format!(
                "the board is {} × {}, but must be square",
                grid.width, grid.height
            ),
        ));
    }
    let queens = (0..grid.cells.len()).filter(|&index| grid.cells[index] != b'.');
    Ok((
        grid.width,
        queens
            .map(|index| (index / grid.width, index % grid.width))
            .collect(),
    ))
}

fn seeded(puzzle: Queens, keys: &Record) -> Result<Queens, InputError> {
    let number = |value: &Value| value.as_u64().or_else(|| value.as_str()?.parse().ok());
    Ok(Queens {
        seed: records::optional(keys, "seed", "a whole number", number)?,
        ..puzzle
    })
}

pub(crate) fn read_text(text: &str, rules: &Record) -> Vec<Result<Entry<Queens>, InputError>> {
    let named = |puzzle: Queens| {
        let mut entry = Entry::new(seeded(puzzle, rules)?);
        entry.label.set("id", format!("queens:{}", entry.puzzle.n));
        Ok(entry)
    };
    let (mut room, mut found) = (MOST_IN_RANGES, Vec::new());
    // Among ids, a line that is no row of a board is a mistyped id, and not a title.
    let has_ids = content(text).any(|line| id(&line).is_some());
    let is_row = |line: &Line| {
        plain(line.text)
            .chars()
            .all(|c| c.is_whitespace() || "Qq.".contains(c))
    };
    for line in content(text).filter(|line| has_ids && !is_row(line)) {
        let read = read_id(&line, &mut room).map_or_else(
            |error| vec![Err(error)],
            |all| all.into_iter().map(named).collect(),
        );
        found.extend(read.into_iter().map(|entry| (line.number, entry)));
    }
    // What is left without the ids is boards.
    let is_id = |line: &Line| {
        found
            .binary_search_by_key(&line.number, |each| each.0)
            .is_ok()
    };
    let rest = plain(
        &Vec::from_iter(lines(text).map(|line| if is_id(&line) { "" } else { line.text }))
            .join("\n"),
    );
    let entry = |block: &Block| {
        let (n, queens) = read_board(block)?;
        let mut entry = Entry::new(seeded(Queens::new(n)?.with_queens(queens)?, rules)?);
        block.label(&mut entry.label);
        Ok(entry)
    };
    let first_line = |block: &Block| block.rows.first().map_or(0, |line| line.number);
    found.extend(
        grid::blocks(&rest, &BOARD)
            .iter()
            .map(|block| (first_line(block), entry(block))),
    );
    found.sort_by_key(|each| each.0);
    found.into_iter().map(|each| each.1).collect()
}

pub(crate) fn write_board(entry: &Entry<Queens>) -> Result<String, InputError> {
    let n = entry.puzzle.n;
    if entry.puzzle.placed.is_empty() {
        // A board of nothing but dots would be taken for another puzzle.
        return Ok(format!("{}queens:{n}\n\n", grid::comments(&entry.label)));
    } else if n > BOARD.max_side {
        return Err(InputError::too_large(format!(
            "a drawn board has at most {} rows; use jsonl",
            BOARD.max_side
        )));
    }
    let mut rows = vec![vec!['.'; n]; n];
    entry
        .puzzle
        .placed
        .iter()
        .for_each(|&(row, column)| rows[row][column] = 'Q');
    let rows: String = rows
        .into_iter()
        .flat_map(|row| row.into_iter().chain(['\n']))
        .collect();
    Ok(grid::comments(&entry.label) + &rows + "\n")
}

pub(crate) fn read_record(record: &Record) -> Result<Queens, InputError> {
    let n = records::number(record, "n")?.ok_or_else(|| records::missing("n"))?;
    let board = Queens::new(usize::try_from(n).unwrap_or(usize::MAX))
        .map_err(|error| error.within("\"n\"", 0))?;
    let squares = |key: &str| {
        let list = |value: &Value| serde_json::from_value::<Vec<Square>>(value.clone()).ok();
        let squares =
            records::optional(record, key, "a list of [row, column]", list)?.unwrap_or_default();
        board
            .require_on_board(&squares)
            .map(|()| squares)
            .map_err(|error| error.within(&format!("\"{key}\""), 0))
    };
    seeded(
        Queens {
            progress: squares("progress")?,
            ..board.clone().with_queens(squares("placed")?)?
        },
        record,
    )
}

pub(crate) fn write_record(puzzle: &Queens, record: &mut Record) {
    record.insert("n".into(), puzzle.n.into());
    let lists = [("placed", &puzzle.placed), ("progress", &puzzle.progress)];
    record.extend(
        lists
            .into_iter()
            .filter(|list| !list.1.is_empty())
            .map(|(key, list)| (key.to_owned(), json!(list))),
    );
    record.extend(
        puzzle
            .seed
            .map(|seed| ("seed".to_owned(), records::integer(seed))),
    );
}

/// Each row's column. A list of `n` numbers from 1 to `n` that has `n` can only count from 1.
fn read_columns(n: usize, text: &str) -> Result<Vec<Square>, InputError> {
    let mut queens = Vec::new();
    for line in content(text) {
        for (column, word) in line.words(&[',', ';', '[', ']', '(', ')']) {
            let number = word
                .parse()
                .or_else(|_| String::from_iter(word.chars().map(narrow)).parse());
            let number: usize = number.map_err(|_| {
                line.error(column, format!("{} is not a column's number", quoted(word)))
            })?;
            queens.push((queens.len(), number));
        }
    }
    if queens.iter().all(|queen| queen.1 > 0) && queens.iter().any(|queen| queen.1 == n) {
        queens.iter_mut().for_each(|queen| queen.1 -= 1);
    }
    Ok(queens)
}

/// All the queens of an answer: a list of columns, a board, or a record's `progress` or `solution`.
pub(crate) fn read_answer(puzzle: &Queens, text: &str) -> Result<Vec<Square>, InputError> {
    // Ten million columns would take 700 MB as JSON values.
    let keys = serde_json::from_str::<HashMap<String, &RawValue>>(text).unwrap_or_default();
    if let Some(columns) = keys
        .get("solution")
        .filter(|_| !keys.contains_key("progress"))
    {
        return read_columns(puzzle.n, columns.get());
    } else if records::holds_records(text) {
        let found = records::only_record(text)?;
        let list = |value: &Value| serde_json::from_value::<Vec<Square>>(value.clone()).ok();
        let played = records::optional(&found.record, "progress", "a list of [row, column]", list);
        return match (
            played.map_err(|error| found.locate(error))?,
            found.record.get("solution"),
        ) {
            (Some(played), _) => puzzle
                .clone()
                .with_queens(played)
                .map(|board| board.placed)
                .map_err(|error| found.locate(error)),
            (None, Some(columns)) => read_columns(puzzle.n, &columns.to_string()),
            (None, None) => Err(found.locate(records::missing("solution\" or \"progress"))),
        };
    } else if !text.contains(['Q', 'q', '♛', '♕', 'Ｑ']) {
        return read_columns(puzzle.n, text);
    }
    match grid::blocks(&plain(text), &BOARD).as_slice() {
        [block] => match read_board(block)? {
            (n, queens) if n == puzzle.n => Ok(queens),
            (n, _) => Err(block.rows[0].error(
                1,
                format!("the answer has {n} rows, but the puzzle has {}", puzzle.n),
            )),
        },
        blocks => Err(
            InputError::malformed(format!("expected one board, found {}", blocks.len())).at(1, 1),
        ),
    }
}
