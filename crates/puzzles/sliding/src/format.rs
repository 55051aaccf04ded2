//! Positions and moves as text and as records.

use crate::puzzle::letters;
use crate::{Direction, Layout, Sliding};
use serde_json::Value;
use std::collections::HashSet;
use tokeru_core::json::{self, Record};
use tokeru_core::{Confidence, Entry, InputError, counted};
use tokeru_text::{Line, lines, narrow, quoted};

/// A count repeats a move at most so often; no board is longer.
const MOST_REPEATS: usize = 1000;
/// The most moves that a text may stand for. The largest board takes a fifth of them.
const MOST_MOVES: usize = 128_000_000;

/// A tile, or the word that is not one, with its line and column.
type Cell = (Result<usize, String>, usize, usize);

/// The rows of a line, which `/` parts. An empty cell between commas, semicolons or tabs is the blank.
fn rows(line: &Line) -> Vec<Vec<Cell>> {
    let chars: Vec<char> = line
        .text
        .chars()
        .map(narrow)
        .map(|c| if "[](){}|\"".contains(c) { ' ' } else { c })
        .collect();
    let (mut rows, mut column) = (Vec::new(), 1);
    for row in chars.split(|&c| c == '/') {
        let mut cells = Vec::new();
        for field in row.split(|c| ",;\t".contains(*c)) {
            let before = cells.len();
            for word in field.split(|c| c.is_whitespace()) {
                let text = String::from_iter(word);
                let tile =
                    if ["_", "__", ".", "-", "--", "x", "X", "*", "□"].contains(&text.as_str()) {
                        Ok(0)
                    } else {
                        // Data tools write a column with gaps as fractions: "3.0".
                        text.strip_suffix(".0")
                            .unwrap_or(&text)
                            .parse()
                            .map_err(|_| text)
                    };
                cells.extend((!word.is_empty()).then_some((tile, line.number, column)));
                column += word.len() + 1;
            }
            cells.extend((cells.len() == before).then_some((
                Err(String::new()),
                line.number,
                column - 1,
            )));
        }
        rows.extend(
            cells
                .iter()
                .any(|cell| cell.0 != Err(String::new()))
                .then_some(cells),
        );
    }
    rows
}

fn is_permutation(cells: &[Cell]) -> bool {
    let tiles: HashSet<usize> = cells
        .iter()
        .filter_map(|cell| cell.0.clone().ok().filter(|&tile| tile < cells.len()))
        .collect();
    tiles.len() == cells.len()
}

/// Whether a row is a whole square position, and not the top of a wide one. Korf's list starts each with its number, which
/// is then taken off.
fn is_flat(row: &mut Vec<Cell>, below: Option<&Line>) -> bool {
    let (is_square, count) = (
        |count: usize| count >= 9 && count.isqrt().pow(2) == count,
        row.len(),
    );
    let is_small = |row: &[Cell]| {
        row.iter()
            .skip(1)
            .filter(|cell| cell.0.as_ref().is_ok_and(|&tile| tile >= count))
            .count()
            < 2
    };
    let is_flat = (is_square(count) || is_square(count - 1))
        && is_small(row)
        && below
            .iter()
            .flat_map(|line| rows(line))
            .all(|next| next.len() != count || is_small(&next));
    row.drain(..usize::from(is_flat && !is_square(count) && is_permutation(&row[1..])));
    is_flat
}

/// The rows of one position, and the `Key: value` lines around them.
#[derive(Default)]
struct Block<'a> {
    rows: Vec<Vec<Cell>>,
    keys: Vec<(String, &'a str, Line<'a>)>,
}

/// A line without the empty cells and the quotes that a spreadsheet puts around its first cell.
fn unpadded(text: &str) -> &str {
    let text = text.trim_end_matches([',', ';', '\t']);
    text.strip_prefix('"')
        .and_then(|inner| inner.strip_suffix('"'))
        .unwrap_or(text)
}

fn blocks(text: &str) -> Vec<Block<'_>> {
    let (mut found, mut current, mut is_over) = (Vec::new(), Block::default(), false);
    for (line, below) in lines(text).zip(lines(text).skip(1).map(Some).chain([None])) {
        let (bare, mut new) = (
            unpadded(line.text)
                .trim_start_matches(['#', ';', '%', ' '])
                .trim(),
            rows(&line),
        );
        let tiles = new.iter().flatten().filter(|cell| cell.0.is_ok()).count();
        let is_comment = ["#", "%", "; ", "```"]
            .iter()
            .any(|mark| line.text.trim_start().starts_with(mark));
        let is_prose = is_comment
            || 2 * tiles
                <= new
                    .iter()
                    .flatten()
                    .filter(|cell| cell.0 != Err(String::new()))
                    .count()
                && (tiles == 0 || current.rows.is_empty() || is_over);
        let is_first = current.rows.is_empty() || is_over;
        let is_whole = !is_prose
            && (new.len() > 1
                || is_first
                    && new
                        .first_mut()
                        .is_some_and(|row| is_flat(row, below.as_ref())));
        let key = bare
            .split_once([':', '：'])
            .map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim()));
        let key = key.filter(|key| ["title", "author", "goal", "moves"].contains(&key.0.as_str()));
        // In a file that is double spaced, it takes two blank lines to end a position.
        let is_complete = || !current.rows.is_empty() && is_permutation(&current.rows.concat());
        if new.is_empty() {
            let is_close =
                current.rows.len() > 1 && current.rows[1][0].1 <= current.rows[0][0].1 + 1;
            is_over |= is_close
                || current
                    .rows
                    .last()
                    .is_some_and(|row| line.number > row[0].1 + 1);
            continue;
        } else if !current.rows.is_empty()
            && (is_over
                && !(key.is_some() && line.number == current.rows[current.rows.len() - 1][0].1 + 1)
                || is_whole && is_complete()
                || is_prose && key.is_none() && !is_comment)
        {
            found.push(std::mem::take(&mut current));
        }
        is_over = is_whole;
        match key {
            Some((key, value)) => current.keys.push((key, value, line)),
            None if is_prose => current.keys.extend(
                (!is_comment && !bare.starts_with("sep=") && bare.contains(char::is_alphanumeric))
                    .then(|| ("title".to_owned(), bare.trim_matches([',', ';', '"']), line)),
            ),
            None => current.rows.extend(new),
        }
    }
    match found.last_mut().filter(|_| current.rows.is_empty()) {
        Some(last) => last
            .keys
            .extend(current.keys.into_iter().filter(|key| key.0 != "title")),
        None => found.push(current),
    }
    found
}

fn position(mut rows: Vec<Vec<Cell>>, layout: Layout) -> Result<Sliding, InputError> {
    let is_empty = |cell: &Cell| cell.0 == Err(String::new());
    let has_blank = rows.iter().flatten().any(|cell| cell.0 == Ok(0));
    // Separators at the ends of rows are padding, unless the blank is one of those cells.
    let width = rows
        .iter()
        .map(|row| {
            row.iter()
                .rposition(|cell| !is_empty(cell))
                .map_or(0, |last| last + 1)
        })
        .max()
        .unwrap_or(0);
    for row in &mut rows {
        row.truncate(width);
        row.retain(|cell| !has_blank || !is_empty(cell));
    }
    let first = rows
        .first()
        .and_then(|row| row.first())
        .ok_or_else(|| InputError::malformed("there are no tiles").at(1, 1))?
        .clone();
    if let Some(row) = rows.iter().find(|row| row.len() != rows[0].len()) {
        return Err(InputError::malformed(format!(
            "this row has {}, but the first has {}",
            counted(row.len(), "cell"),
            rows[0].len()
        ))
        .at(row[0].1, row[0].2));
    }
    let cells = rows.concat();
    let tile = |cell: &Cell| match &cell.0 {
        Err(word) if !word.is_empty() => Err(InputError::malformed(format!(
            "{} is not a tile; expected a number, with 0 for the blank",
            quoted(word)
        ))
        .at(cell.1, cell.2)),
        tile => Ok(tile.clone().unwrap_or(0)),
    };
    let (tiles, side) = (
        cells.iter().map(tile).collect::<Result<Vec<_>, _>>()?,
        cells.len().isqrt(),
    );
    if rows.len() == 1 && side * side != cells.len() {
        return Err(InputError::malformed(format!(
            "{} tiles on one line make no square; part the rows with /",
            cells.len()
        ))
        .at(first.1, first.2));
    }
    let width = if rows.len() == 1 { side } else { rows[0].len() };
    Sliding::located(width, &tiles, layout, |cell, error| {
        error.at(cells[cell].1, cells[cell].2)
    })
    .map_err(|error| error.at(first.1, first.2))
}

fn layout(record: &Record) -> Result<Layout, InputError> {
    json::text(record, "goal")?.map_or(Ok(Layout::default()), str::parse)
}

pub(crate) fn read_text(text: &str, rules: &Record) -> Vec<Result<Entry<Sliding>, InputError>> {
    let entry = |block: Block| {
        let value = |wanted: &str| {
            block
                .keys
                .iter()
                .rfind(|key| key.0 == wanted)
                .map(|key| (key.1, key.2))
        };
        let goal = value("goal").map_or_else(
            || layout(rules),
            |(name, line)| {
                name.parse()
                    .map_err(|error: InputError| error.at(line.number, 1))
            },
        )?;
        let mut entry = Entry::new(position(block.rows, goal)?);
        if let Some((moves, line)) = value("moves") {
            entry.puzzle.progress =
                read_moves(&entry.puzzle, moves).map_err(|error| line.error(1, error.message()))?;
        }
        ["title", "author"].into_iter().for_each(|key| {
            value(key)
                .into_iter()
                .for_each(|(text, _)| entry.label.set(key, text))
        });
        Ok(entry)
    };
    blocks(text).into_iter().map(entry).collect()
}

/// Grids of other puzzles repeat their numbers; tiles do not.
pub(crate) fn recognise(text: &str) -> Confidence {
    let is_position = |block: &Block| {
        let cells: Vec<_> = block
            .rows
            .iter()
            .flatten()
            .filter(|cell| cell.0 != Err(String::new()))
            .collect();
        let tiles: HashSet<usize> = cells
            .iter()
            .filter_map(|cell| cell.0.clone().ok().filter(|&tile| tile < 2 * cells.len()))
            .collect();
        let is_slashed = block.rows.len() > 1 && block.rows[0][0].1 == block.rows[1][0].1;
        4 * tiles.len() >= 3 * cells.len()
            && (tiles.iter().any(|&tile| tile > 4) && cells.len() > 4
                || is_slashed && cells.len() > 3)
    };
    let head = &text[..text.floor_char_boundary(1 << 19)];
    if blocks(head).iter().take(3).any(is_position) {
        Confidence::Certain
    } else {
        Confidence::No
    }
}

/// The blank's directions, each with an optional count after it; or the tiles that move.
pub(crate) fn read_moves(puzzle: &Sliding, text: &str) -> Result<Vec<Direction>, InputError> {
    let mut moves = Vec::new();
    let content = || lines(text).filter(|line| !json::is_filler(line.text));
    if !content().any(|line| line.text.chars().map(narrow).any(|c| c.is_alphabetic())) {
        let (mut tiles, mut blank) = (puzzle.tiles.clone(), puzzle.blank());
        for (line, (column, word)) in
            content().flat_map(|line| line.words(&[',']).map(move |word| (line, word)))
        {
            let tile = String::from_iter(word.chars().map(narrow)).parse();
            let beside = |way: Direction| {
                Some((
                    way,
                    way.beside(blank, puzzle.size)
                        .filter(|&cell| tile == Ok(tiles[cell]))?,
                ))
            };
            let (way, cell) = Direction::ALL.into_iter().find_map(beside).ok_or_else(|| {
                line.error(
                    column,
                    format!("{} is not a tile beside the blank", quoted(word)),
                )
            })?;
            tiles.swap(std::mem::replace(&mut blank, cell), cell);
            moves.push(way);
        }
        return Ok(moves);
    }
    for line in content() {
        let mut chars = line.text.chars().map(narrow).zip(1..).peekable();
        while let Some((c, column)) = chars.find(|&(c, _)| !c.is_whitespace() && c != ',') {
            let way = Direction::ALL
                .into_iter()
                .find(|way| way.letter().eq_ignore_ascii_case(&c))
                .ok_or_else(|| line.error(column, format!("{c:?} is not one of U, D, L and R")))?;
            let digits: String = std::iter::from_fn(|| chars.next_if(|(c, _)| c.is_ascii_digit()))
                .map(|(c, _)| c)
                .collect();
            let count = if digits.is_empty() {
                Some(1)
            } else {
                digits.parse().ok().filter(|&count| count <= MOST_REPEATS)
            };
            moves.extend(std::iter::repeat_n(
                way,
                count.ok_or_else(|| {
                    line.error(column, format!("a count may be at most {MOST_REPEATS}"))
                })?,
            ));
            if moves.len() > MOST_MOVES {
                return Err(InputError::too_large(format!(
                    "there are more than {MOST_MOVES} moves"
                ))
                .at(line.number, column));
            }
        }
    }
    Ok(moves)
}

pub(crate) fn read_record(record: &Record) -> Result<Sliding, InputError> {
    let row = |row: &Value| {
        row.as_array()?
            .iter()
            .map(|tile| usize::try_from(tile.as_u64()?).ok())
            .collect::<Option<Vec<_>>>()
    };
    let rows = json::optional(record, "tiles", "a list of rows of numbers", |rows| {
        rows.as_array()?.iter().map(row).collect::<Option<Vec<_>>>()
    })?;
    let rows = rows.ok_or_else(|| json::missing("tiles"))?;
    let width = rows.first().map_or(0, Vec::len);
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        return Err(InputError::malformed(format!(
            "row {} has {}, but row 1 has {width}",
            index + 1,
            counted(rows[index].len(), "tile")
        ))
        .within("\"tiles\"", 0));
    }
    let puzzle = Sliding::new(width, &rows.concat(), layout(record)?)
        .map_err(|error| error.within("\"tiles\"", 0))?;
    let progress = read_moves(&puzzle, json::text(record, "progress")?.unwrap_or(""));
    Ok(Sliding {
        progress: progress
            .map_err(|error| InputError::malformed(error.message()).within("\"progress\"", 0))?,
        ..puzzle
    })
}

pub(crate) fn write_record(puzzle: &Sliding, record: &mut Record) {
    record.insert(
        "tiles".to_owned(),
        puzzle.tiles.chunks(puzzle.size.0).collect(),
    );
    record.insert("goal".to_owned(), puzzle.layout.name().into());
    record.extend(
        (!puzzle.progress.is_empty())
            .then(|| ("progress".to_owned(), letters(&puzzle.progress).into())),
    );
}

/// `text` holds everything. `slidy` is one line, and has only the goal with the blank last.
pub(crate) fn write(
    Entry { puzzle, label, .. }: &Entry<Sliding>,
    format: &str,
) -> Result<String, InputError> {
    let rows = |puzzle: &Sliding, digits: usize| -> Vec<String> {
        puzzle
            .tiles
            .chunks(puzzle.size.0)
            .map(|row| {
                row.iter()
                    .map(|tile| format!("{tile:digits$}"))
                    .collect::<Vec<_>>()
                    .join(" ")
            })
            .collect()
    };
    if puzzle.size.1 == 1 {
        return Err(InputError::unsupported(
            "a board of one row would be read as a square; write it as jsonl",
        ));
    } else if format == "slidy" {
        let refusal =
            InputError::unsupported("slidy has only the goal blank-last; write it as text");
        return if puzzle.layout == Layout::BlankLast {
            Ok(rows(puzzle, 0).join("/") + "\n")
        } else {
            Err(refusal)
        };
    }
    let moves = letters(&puzzle.progress);
    let keys = [
        ("Title", label.title()),
        ("Author", label.author()),
        ("Goal", Some(puzzle.layout.name())),
        (
            "Moves",
            Some(moves.as_str()).filter(|moves| !moves.is_empty()),
        ),
    ];
    let head: String = keys
        .into_iter()
        .filter_map(|(key, value)| Some(format!("{key}: {}\n", value?.replace(['\n', '\r'], " "))))
        .collect();
    Ok(format!(
        "{head}{}\n\n",
        rows(puzzle, (puzzle.tiles.len() - 1).to_string().len()).join("\n")
    ))
}
