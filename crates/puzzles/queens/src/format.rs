//! Records, ids such as `queens:8` or `queens:1-19`, boards of `Q` and `.`, and answers.

use crate::{Queens, Square};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::HashMap;
use tokeru_core::json::{self as records, Record};
use tokeru_core::{Details, Entry, Fit, Formats, InputError, Integer, Message, PuzzleOption};
use tokeru_core::{Signs, Takes, malformed, message, too_large};
use tokeru_text::grid::{self, Block, Syntax};
use tokeru_text::{Line, lines, narrow, quoted};

const BOARD: Syntax = Syntax {
    symbols: "Qq",
    blanks: ".-_",
    comment_marks: &["#", "//", "```"],
    expected: || message!("a-queen-or-a-dot"),
    max_side: 5000,
};
/// The most boards in a range of ids.
const LONGEST_RANGE: usize = 10_000;
/// The most boards in all the ranges of a text.
const MOST_IN_RANGES: usize = 100_000;
/// The lines by which a text's shape is judged.
const SAMPLE: usize = 50;
const QUEENS: [char; 5] = ['Q', 'q', '♛', '♕', 'Ｑ'];

/// The keys of an N-Queens puzzle. Squares are `[row, column]`, from 0.
#[derive(Serialize, JsonSchema)]
pub(crate) struct QueensKeys {
    /// The number of rows, of columns and of queens.
    n: usize,
    /// The queens that every solution keeps.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    placed: Vec<Square>,
    /// A person's queens, in the order of placing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    progress: Vec<Square>,
    /// The seed of the local search.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Integer>,
}

/// Reads every board in a text of any format. A bad one is an error in its place.
pub fn read(text: &str) -> Vec<Result<Entry<Queens>, InputError>> {
    Entry::read_all(text)
}

impl Formats for Queens {
    const KIND: &'static str = "queens";
    const KEYS: &'static [&'static str] = &["n", "placed", "progress", "seed"];
    const FORMATS: &'static [&'static str] = &["text"];
    const READ_OPTIONS: &'static [PuzzleOption] =
        &[PuzzleOption::new("seed", Takes::Number, || {
            message!("option-seed")
        })];

    const SIGNS: Signs = Signs {
        id: is_id,
        record: |record| record.contains_key("n") && record.contains_key("placed"),
        shape,
        ..Signs::NONE
    };

    fn read_text(text: &str, options: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        let mut found = read_ids(text, options);
        // What is left without the ids is boards.
        let is_id = |line: &Line| {
            found
                .binary_search_by_key(&line.number, |(number, _)| *number)
                .is_ok()
        };
        let rest = lines(text).map(|line| if is_id(&line) { "" } else { line.text });
        let rest = plain(&Vec::from_iter(rest).join("\n"));
        let entry = |block: &Block| {
            let (n, queens) = read_board(block)?;
            let mut entry = Entry::new(seeded(Queens::new(n)?.with_queens(queens)?, options)?);
            block.label(&mut entry.label);
            Ok(entry)
        };
        for block in grid::blocks(&rest, &BOARD) {
            let first_line = block.rows.first().map_or(0, |line| line.number);
            found.push((first_line, entry(&block)));
        }
        found.sort_by_key(|(number, _)| *number);
        found.into_iter().map(|(_, entry)| entry).collect()
    }

    fn write_as(entry: &Entry<Self>, _: &str) -> Result<String, InputError> {
        let n = entry.puzzle.n;
        if entry.puzzle.placed.is_empty() {
            // A board of nothing but dots would be taken for another puzzle.
            return Ok(format!("{}queens:{n}\n\n", grid::comments(&entry.label)));
        } else if n > BOARD.max_side {
            return Err(too_large!("too-large-to-draw", most = BOARD.max_side));
        }
        let mut rows = vec![vec!['.'; n]; n];
        for &(row, column) in &entry.puzzle.placed {
            rows[row][column] = 'Q';
        }
        let rows = Vec::from_iter(rows.into_iter().map(String::from_iter));
        Ok(grid::comments(&entry.label) + &rows.join("\n") + "\n\n")
    }

    fn left_out(&self, _: &str) -> Vec<Message> {
        Vec::from_iter((!self.progress.is_empty()).then(|| message!("the-progress")))
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        let n = records::number(record, "n")?.ok_or_else(|| records::missing("n"))?;
        let board = Queens::new(usize::try_from(n).unwrap_or(usize::MAX))
            .map_err(|error| error.within("\"n\"", 0))?;
        let board = board
            .with_progress(read_squares(record, "progress")?.unwrap_or_default())
            .map_err(|error| error.within("\"progress\"", 0))?
            .with_queens(read_squares(record, "placed")?.unwrap_or_default())
            .map_err(|error| error.within("\"placed\"", 0))?;
        seeded(board, record)
    }

    fn keys(&self) -> Details {
        Details::of(QueensKeys {
            n: self.n,
            placed: self.placed.clone(),
            progress: self.progress.clone(),
            seed: self.seed.map(Integer::from),
        })
    }
}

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

/// Whether a line is an id, good or bad, and not a sentence that starts with "Queens:".
fn is_id(text: &str) -> bool {
    let start = text
        .chars()
        .map(narrow)
        .find(|&c| !c.is_whitespace() && c != '"');
    if !matches!(start, Some('q' | 'Q')) {
        return false;
    }
    id(&Line { number: 1, text }).is_some_and(|rest| {
        let letters = rest.chars().filter(|c| c.is_alphabetic()).count();
        rest.starts_with(|c: char| !c.is_alphabetic()) && letters <= 2
    })
}

/// A line's squares, and how many of them are neither a queen nor empty.
fn squares_and_strays(line: &Line) -> (usize, usize) {
    let signs = line.text.chars().take(4 * BOARD.max_side).map(narrow);
    let signs = signs.filter(|&c| !c.is_whitespace() && !",;\"".contains(c));
    let is_stray = |c: &char| !QUEENS.contains(c) && !BOARD.blanks.contains(*c);
    (signs.clone().count(), signs.filter(is_stray).count())
}

fn shape(text: &str) -> Fit {
    let sample = Vec::from_iter(
        content(text)
            .take(SAMPLE)
            .map(|line| squares_and_strays(&line)),
    );
    let sample = Vec::from_iter(sample.into_iter().filter(|&(squares, _)| squares > 0));
    let rows = sample.iter().filter(|(_, strays)| *strays == 0);
    let widths = Vec::from_iter(rows.map(|(squares, _)| *squares));
    let Some(&width) = widths.first() else {
        return Fit::No;
    };
    // Titles and mistyped rows are few.
    if sample.len() - widths.len() > sample.len() / 3 + 1 {
        return Fit::No;
    }
    let has_queen = |line: Line| {
        line.text.contains(QUEENS) && {
            let (squares, strays) = squares_and_strays(&line);
            strays == 0 || strays == 1 && squares >= 4
        }
    };
    if !content(text).take(BOARD.max_side + SAMPLE).any(has_queen) {
        return Fit::No;
    }
    match (width, widths.len()) {
        (1, _) => Fit::Possible,
        (_, 1) => Fit::No,
        (_, rows) if rows >= width.min(SAMPLE / 2) => Fit::Sure,
        _ => Fit::Flawed,
    }
}

/// Chess signs become letters.
fn plain(text: &str) -> String {
    text.replace(['♛', '♕'], "Q")
}

/// A number such as `8` or `1e6`. One too large to hold is still a number, so that the size limit
/// is what refuses it.
fn read_side(text: &str) -> Option<usize> {
    let (digits, power) = text.split_once('e').unwrap_or((text, "0"));
    let number: usize = match digits.parse() {
        Ok(number) => number,
        Err(_) if !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()) => usize::MAX,
        Err(_) => return None,
    };
    Some(number.saturating_mul(10usize.saturating_pow(power.parse().ok()?)))
}

/// `room` is the number of boards that ranges may still have.
fn read_id(line: &Line, room: &mut usize) -> Result<Vec<Queens>, InputError> {
    let bad = || malformed!("not-an-id", word = quoted(line.text.trim()));
    let rest = id(line)
        .ok_or_else(bad)?
        .replace('_', "")
        .replace("..", "-");
    let (first, last) = rest.split_once('-').unwrap_or((&rest, &rest));
    let first = read_side(first).ok_or_else(bad)?;
    let last = read_side(last)
        .filter(|&last| first <= last)
        .ok_or_else(bad)?;
    if last - first >= LONGEST_RANGE {
        return Err(too_large!("range-too-long", most = LONGEST_RANGE));
    }
    if first < last {
        let too_many = || too_large!("ranges-too-long", most = MOST_IN_RANGES);
        *room = room.checked_sub(last - first + 1).ok_or_else(too_many)?;
    }
    (first..=last).map(Queens::new).collect()
}

/// The boards that a text names by ids, each with the number of its line.
fn read_ids(text: &str, options: &Record) -> Vec<(usize, Result<Entry<Queens>, InputError>)> {
    let mut found = Vec::new();
    if !content(text).any(|line| id(&line).is_some()) {
        return found;
    }
    let named = |puzzle: Queens| {
        let mut entry = Entry::new(seeded(puzzle, options)?);
        entry.label.set("id", format!("queens:{}", entry.puzzle.n));
        Ok(entry)
    };
    // Among ids, a line that is no row of a board is a mistyped id, and not a title.
    let is_row = |line: &Line| {
        plain(line.text)
            .chars()
            .all(|c| c.is_whitespace() || "Qq.".contains(c))
    };
    let mut room = MOST_IN_RANGES;
    for line in content(text).filter(|line| !is_row(line)) {
        match read_id(&line, &mut room) {
            Ok(boards) => found.extend(boards.into_iter().map(|board| (line.number, named(board)))),
            Err(error) => found.push((line.number, Err(error.at(line.number, 1)))),
        }
    }
    found
}

/// The side of a drawn board, and its queens.
fn read_board(block: &Block) -> Result<(usize, Vec<Square>), InputError> {
    let grid = block.grid(&BOARD)?;
    if grid.width != grid.height {
        let problem = message!("board-not-square", width = grid.width, height = grid.height);
        return Err(block.rows[0].error(1, problem));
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
        seed: records::optional(keys, "seed", || message!("a-seed"), number)?,
        ..puzzle
    })
}

fn read_squares(record: &Record, key: &str) -> Result<Option<Vec<Square>>, InputError> {
    let list = |value| Deserialize::deserialize(value).ok();
    records::optional(record, key, || message!("a-list-of-squares"), list)
}

/// Each row's column. A list of `n` numbers from 1 to `n` that has `n` can only count from 1.
fn read_columns(n: usize, text: &str) -> Result<Vec<Square>, InputError> {
    let mut queens = Vec::new();
    for line in content(text) {
        for (column, word) in line.words(&[',', ';', '[', ']', '(', ')']) {
            let number = word
                .parse()
                .or_else(|_| String::from_iter(word.chars().map(narrow)).parse());
            let number: usize = number
                .map_err(|_| line.error(column, message!("not-a-column", word = quoted(word))))?;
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
        return read_solution(puzzle.n, columns.get());
    } else if records::holds_records(text) {
        let found = records::only_record(text)?;
        let locate = |error| found.locate(error);
        if let Some(played) = read_squares(&found.record, "progress").map_err(locate)? {
            return Ok(puzzle.clone().with_queens(played).map_err(locate)?.placed);
        }
        let missing = || locate(malformed!("no-answer-key"));
        let columns = found.record.get("solution").ok_or_else(missing)?;
        return read_solution(puzzle.n, &columns.to_string());
    }
    read_bare(puzzle.n, text)
}

/// The JSON of a record's `solution`: a list of columns, or a string that holds an answer.
fn read_solution(n: usize, json: &str) -> Result<Vec<Square>, InputError> {
    match serde_json::from_str::<String>(json) {
        Ok(text) => read_bare(n, &text),
        Err(_) => read_columns(n, json),
    }
}

/// A list of columns, or a board.
fn read_bare(n: usize, text: &str) -> Result<Vec<Square>, InputError> {
    if !text.contains(QUEENS) {
        return read_columns(n, text);
    }
    match grid::blocks(&plain(text), &BOARD).as_slice() {
        [block] => match read_board(block)? {
            (rows, queens) if rows == n => Ok(queens),
            (rows, _) => {
                let problem = message!("answer-of-other-size", rows, n);
                Err(block.rows[0].error(1, problem))
            }
        },
        blocks => Err(malformed!("expected-one-board", found = blocks.len()).at(1, 1)),
    }
}
