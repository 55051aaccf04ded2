//! The text form, which a person can type.
//!
//! ```text
//! futoshiki 4x4
//! title: Monday
//! . . 2 .
//! . . . .
//! . . . .
//! 1 . . .
//! less:
//! r1c1 < r1c2
//! r3c4 > r2c4
//! ```
//!
//! The heading is the kind and the size, width first. The size may be left out if a field shows
//! it, and the whole heading if the kind is known. The first field needs no label, and each other
//! stands after or below its `key:`. Lines that start with `//` are comments.
//!
//! | Site | Rows |
//! |---|---|
//! | Cells | A token for each cell, `.` for none. Tokens of one character need no spaces |
//! | Regions, Cages | The same, with any label for each region, and `.` outside the cages |
//! | Rooms | The same, with each clue in any one cell of its region |
//! | Rows, Columns, Whole | The tokens of the places, in their order |
//! | Pairs, Paths | One a line, as `r1c1 r1c2 …` from 1. A pair may have `<`, or `>` to turn it |
//! | Switch | `yes` or `no` |

use super::blocks::{Block, NAMES, PROGRESS, Row, Section};
use super::rows;
use crate::board::Board;
use crate::field::{Field, Site};
use crate::genre::Declaration;
use crate::grid::Grid;
use crate::regions::Regions;
use crate::validate::{Defect, validate};
use tokeru_core::common::Cell;
use tokeru_core::{Entry, InputError, malformed};
use tokeru_text::{Line, narrow, quoted};

/// A word with its place.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub word: &'a str,
    pub line: usize,
    pub column: usize,
}

impl Token<'_> {
    pub fn place(&self, error: InputError) -> InputError {
        error.at(self.line, self.column)
    }
}

fn placed<'a>(row: &Row, (column, word): (usize, &'a str)) -> Token<'a> {
    Token {
        word,
        line: row.line,
        column: row.indent + column,
    }
}

/// The words of a row between spaces and some other signs.
pub(super) fn words<'a>(row: &Row<'a>, separators: &'a [char]) -> Vec<Token<'a>> {
    let line = Line {
        number: row.line,
        text: row.text,
    };
    let words = line.words(separators);
    words.map(|word| placed(row, word)).collect()
}

/// A token for each cell of a grid.
pub(super) fn grid_tokens<'a>(
    grid: Grid,
    key: &str,
    section: &Section<'a>,
) -> Result<Vec<Token<'a>>, InputError> {
    let Grid { width, height } = grid;
    let mut tokens = Vec::with_capacity(grid.cells());
    for (text, row) in section.rows.iter().take(height).zip(1_usize..) {
        let words = rows::tokens(text.text, Some(width));
        if words.len() != width {
            let end = text.text.trim_end().chars().count() + 1;
            let column = words.get(width).map_or(end, |word| word.0);
            let error = malformed!("wrong-row", key, row, found = words.len(), width);
            return Err(text.place(column, error));
        }
        tokens.extend(words.into_iter().map(|word| placed(text, word)));
    }
    let found = section.rows.len();
    if found != height {
        let row = section.rows.get(height).or(section.rows.last());
        let line = row.map_or(section.line, |row| row.line);
        return Err(malformed!("wrong-rows", key, found, height).at(line, 1));
    }
    Ok(tokens)
}

/// The tokens of a list, which should be `count`.
fn list_tokens<'a>(field: &Field, section: &Section<'a>, count: Option<usize>) -> Vec<Token<'a>> {
    match (&section.rows[..], field.site) {
        ([row], Site::Whole(2..)) => words(row, &['x', '×', ',']),
        ([row], _) => {
            let tokens = rows::tokens(row.text, count).into_iter();
            tokens.map(|word| placed(row, word)).collect()
        }
        (rows, _) => rows.iter().flat_map(|row| words(row, &[])).collect(),
    }
}

/// The cell that a word such as `r2c3` names.
pub(super) fn cell_named(grid: Grid, token: &Token) -> Result<usize, InputError> {
    let word = String::from_iter(token.word.chars().map(narrow)).to_ascii_lowercase();
    let number = |text: &str| text.parse::<usize>().ok()?.checked_sub(1);
    let parts = word.strip_prefix('r').and_then(|rest| rest.split_once('c'));
    let Some((row, column)) = parts.and_then(|(row, column)| number(row).zip(number(column)))
    else {
        return Err(token.place(malformed!("not-a-cell", found = quoted(token.word))));
    };
    if row >= grid.height || column >= grid.width {
        let cell = Cell::from_zero((row, column));
        return Err(token.place(malformed!("off-the-board", cell)));
    }
    Ok(grid.cell(row, column))
}

/// The label of a region, unless a word is the dot for none.
pub(super) fn region_label(word: &str) -> Option<&str> {
    Some(word).filter(|word| !word.chars().map(narrow).eq(['.']))
}

fn read_rooms(
    board: &mut Board,
    field: &Field,
    rooms: &str,
    tokens: &[Token],
) -> Result<(), InputError> {
    let key = field.key;
    for (cell, token) in tokens.iter().enumerate() {
        let clue = field.read(token.word, board.side());
        let Some(clue) = clue.map_err(|error| token.place(error))? else {
            continue;
        };
        let outside = || token.place(malformed!("clue-outside-regions", rooms));
        let room = board.rooms(rooms).of(cell).ok_or_else(outside)?;
        if board.clues_mut(field)[room].replace(clue).is_some() {
            return Err(token.place(malformed!("second-clue-in-region", key)));
        }
    }
    Ok(())
}

fn read_clues(board: &mut Board, field: &Field, tokens: &[Token]) -> Result<(), InputError> {
    let side = board.side();
    for (place, token) in board.clues_mut(field).iter_mut().zip(tokens) {
        let clue = field.read(token.word, side);
        *place = clue.map_err(|error| token.place(error))?;
    }
    Ok(())
}

fn read_path(grid: Grid, field: &Field, row: &Row) -> Result<Vec<usize>, InputError> {
    let is_pair = field.site == Site::Pairs;
    let signs = row
        .text
        .chars()
        .map(narrow)
        .filter(|&c| c == '<' || c == '>');
    let signs = Vec::from_iter(signs);
    let separators: &[char] = if is_pair && signs.len() == 1 {
        &[',', '<', '>']
    } else {
        &[',']
    };
    let mut path = Vec::new();
    for token in words(row, separators) {
        path.push(cell_named(grid, &token)?);
    }
    if signs == ['>'] {
        path.reverse();
    }
    Ok(path)
}

fn read_switch(field: &Field, section: &Section) -> Result<bool, InputError> {
    let tokens = Vec::from_iter(section.rows.iter().flat_map(|row| words(row, &[])));
    let error = || malformed!("not-yes-or-no", key = field.key);
    let [token] = tokens[..] else {
        let last = tokens.last();
        return Err(last.map_or_else(|| error().at(section.line, 1), |last| last.place(error())));
    };
    match token.word.to_ascii_lowercase().as_str() {
        "yes" | "true" | "on" => Ok(true),
        "no" | "false" | "off" => Ok(false),
        _ => Err(token.place(error())),
    }
}

fn read_field(board: &mut Board, field: &Field, section: &Section) -> Result<(), InputError> {
    let grid = board.grid();
    let key = field.key;
    match field.site {
        Site::Cells => read_clues(board, field, &grid_tokens(grid, key, section)?)?,
        Site::Rooms(rooms) => read_rooms(board, field, rooms, &grid_tokens(grid, key, section)?)?,
        Site::Regions | Site::Cages => {
            let tokens = grid_tokens(grid, key, section)?;
            let labels = tokens.iter().map(|token| region_label(token.word));
            board.set_regions(field, Regions::of_labels(labels));
        }
        Site::Rows | Site::Columns | Site::Whole(_) => {
            let count = board.clues(field).len();
            let tokens = list_tokens(field, section, Some(count));
            if tokens.len() != count {
                let error = malformed!("wrong-count", key, found = tokens.len(), count);
                return Err(match tokens.get(count).or(tokens.last()) {
                    Some(token) => token.place(error),
                    None => error.at(section.line, 1),
                });
            }
            read_clues(board, field, &tokens)?;
        }
        Site::Pairs | Site::Paths => {
            for row in &section.rows {
                board.paths_mut(field).push(read_path(grid, field, row)?);
            }
        }
        Site::Switch => board.clues_mut(field)[0] = read_switch(field, section)?.then_some(1),
    }
    Ok(())
}

impl Block<'_> {
    fn section(&self, genre: &Declaration, key: &str) -> Option<&Section<'_>> {
        let mut sections = self.sections.iter();
        sections.find(|section| section.key(genre) == key)
    }

    /// The width and the height that the fields show.
    fn shown_size(&self, genre: &Declaration) -> Option<(usize, usize)> {
        let mut width = None;
        let mut height = None;
        for field in genre.fields {
            let Some(section) = self.section(genre, field.key) else {
                continue;
            };
            if field.site.is_grid() {
                let first = rows::tokens(section.rows.first()?.text, None);
                return Some((first.len(), section.rows.len()));
            } else if field.site == Site::Columns {
                width = Some(list_tokens(field, section, None).len());
            } else if field.site == Site::Rows {
                height = Some(list_tokens(field, section, None).len());
            }
        }
        if genre.sizes.is_square() {
            width = width.or(height);
            height = width;
        }
        width.zip(height)
    }

    fn check_labels(&self, genre: &Declaration) -> Result<(), InputError> {
        let known = Vec::from_iter(genre.fields.iter().map(|field| field.key).chain(NAMES));
        for (index, section) in self.sections.iter().enumerate() {
            let key = section.key(genre);
            let mut earlier = self.sections[..index].iter();
            let error = if !known.contains(&key) && !PROGRESS.contains(&key) {
                let known = known.join(", ");
                malformed!(
                    "unknown-label",
                    found = quoted(key),
                    kind = genre.kind,
                    known
                )
            } else if earlier.any(|other| other.key(genre) == key) {
                malformed!("field-twice", key)
            } else {
                continue;
            };
            return Err(error.at(section.line, 1));
        }
        Ok(())
    }

    fn place(&self, genre: &Declaration, grid: Grid, defect: Defect) -> InputError {
        let field = genre
            .fields
            .iter()
            .find(|field| Some(field.key) == defect.key);
        let section = field.and_then(|field| self.section(genre, field.key));
        let (Some(field), Some(section)) = (field, section) else {
            return defect.error;
        };
        let token = defect.index.and_then(|index| {
            if field.site.is_grid() {
                grid_tokens(grid, field.key, section)
                    .ok()?
                    .get(index)
                    .copied()
            } else {
                words(section.rows.get(index)?, &[]).first().copied()
            }
        });
        match token {
            Some(token) => token.place(defect.error),
            None => defect.error.at(section.line, 1),
        }
    }

    fn read_board(&self, genre: &Declaration) -> Result<Board, InputError> {
        self.check_labels(genre)?;
        let mut required = genre.fields.iter().filter(|field| field.is_required);
        if let Some(field) = required.find(|field| self.section(genre, field.key).is_none()) {
            return Err(malformed!("missing-field", key = field.key));
        }
        let size = self.size.or_else(|| self.shown_size(genre));
        let (width, height) = size.ok_or_else(|| malformed!("no-size", kind = genre.kind))?;
        let grid = genre.sizes.grid(width, height)?;
        let mut board = Board::new(genre.fields, grid);
        for field in genre.fields {
            if let Some(section) = self.section(genre, field.key) {
                read_field(&mut board, field, section)?;
            }
        }
        validate(genre, &board).map_err(|defect| self.place(genre, grid, defect))?;
        Ok(board)
    }

    /// Its puzzle, validated.
    pub(super) fn read(&self, genre: &Declaration) -> Result<Entry<Board>, InputError> {
        let board = self.read_board(genre);
        let mut entry = Entry::new(board.map_err(|error| error.at(self.line, 1))?);
        for key in NAMES {
            if let Some(row) = self.section(genre, key).and_then(|name| name.rows.first()) {
                entry.label.set(key, row.text.trim());
            }
        }
        Ok(entry)
    }
}
