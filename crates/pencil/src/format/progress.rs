//! A player's unfinished work. A record has it as `progress`, with a key for each part that is not
//! empty, and the text form has each part's rows below a label.
//!
//! | Key | Label | A token for each |
//! |---|---|---|
//! | `cells` | `progress:` | Cell |
//! | `across` | `progress across:` | Edge between a left and a right neighbour |
//! | `down` | `progress down:` | Edge between an upper and a lower neighbour |
//! | `notes` | `progress notes:` | Cell, as its pencil marks between commas |
//!
//! A token is `.` if the place is undecided. Numbers mean what those of a solution do, and 0 is a
//! dot or a cross.

use super::blocks::{Block, PROGRESS, Row, Section};
use super::text::grid_tokens;
use crate::board::Board;
use crate::genre::Declaration;
use crate::grid::Grid;
use crate::layer::Place;
use crate::marks::{GREATEST_NOTE, Marks};
use crate::work;
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, Message, malformed, message};
use tokeru_text::{narrow, quoted};

/// The key of the work in a record.
pub(super) const KEY: &str = "progress";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Cells,
    Across,
    Down,
    Notes,
}

impl Part {
    const ALL: [Self; 4] = [Self::Cells, Self::Across, Self::Down, Self::Notes];

    fn key(self) -> &'static str {
        ["cells", "across", "down", "notes"][self as usize]
    }

    fn label(self) -> &'static str {
        PROGRESS[self as usize]
    }

    /// The columns and the rows of its tokens.
    fn shape(self, grid: Grid) -> Grid {
        Grid {
            width: grid.width - usize::from(self == Self::Across),
            height: grid.height - usize::from(self == Self::Down),
        }
    }

    /// The place of one of its tokens.
    fn place(self, grid: Grid, index: usize) -> Place {
        match self {
            Self::Cells | Self::Notes => Place::Cell(index),
            Self::Across => Place::Edge(index),
            Self::Down => Place::Edge(Self::Across.shape(grid).cells() + index),
        }
    }

    /// Its greatest number, if the genre has this part.
    fn greatest(self, genre: &Declaration, board: &Board) -> Option<u32> {
        match self {
            Self::Cells => work::greatest_in_cell(genre, board),
            Self::Across | Self::Down => work::greatest_on_edge(genre.layer),
            Self::Notes if genre.layer.has_numbers() => {
                work::greatest_in_cell(genre, board).min(Some(GREATEST_NOTE))
            }
            Self::Notes => None,
        }
    }

    fn word(self, marks: &Marks, place: Place) -> Option<String> {
        let (Self::Notes, Place::Cell(cell)) = (self, place) else {
            return marks.at(place).map(|mark| mark.to_string());
        };
        let digits = (1..=GREATEST_NOTE).filter(|digit| marks.candidates[cell] >> digit & 1 == 1);
        let digits = Vec::from_iter(digits.map(|digit| digit.to_string()));
        (!digits.is_empty()).then(|| digits.join(","))
    }

    /// Its rows, unless it is empty.
    fn rows(self, grid: Grid, marks: &Marks) -> Option<Vec<String>> {
        let shape = self.shape(grid);
        let word = |index| self.word(marks, self.place(grid, index));
        let words = Vec::from_iter((0..shape.cells()).map(word));
        let row = |words: &[Option<String>]| {
            Vec::from_iter(words.iter().map(|word| word.as_deref().unwrap_or("."))).join(" ")
        };
        let is_used = words.iter().any(Option::is_some);
        is_used.then(|| words.chunks(shape.width).map(row).collect())
    }
}

/// The keys of the parts that a genre has.
pub(super) fn keys(genre: &Declaration) -> Vec<&'static str> {
    let one_cell = Grid {
        width: 1,
        height: 1,
    };
    let board = Board::new(genre.fields, one_cell);
    let parts = Part::ALL.into_iter();
    let own = parts.filter(|part| part.greatest(genre, &board).is_some());
    own.map(Part::key).collect()
}

fn no_such_part(genre: &Declaration, key: &str) -> InputError {
    let known = keys(genre).join(", ");
    let found = quoted(key);
    malformed!("no-such-progress", found, kind = genre.kind, known)
}

fn refuse(grid: Grid, place: Place, word: &str, expected: Message) -> InputError {
    let found = quoted(word);
    match place {
        Place::Cell(cell) => malformed!("not-a-mark", found, cell = grid.name(cell), expected),
        Place::Edge(edge) => {
            let [one, other] = grid.ends(edge).map(|cell| grid.name(cell));
            malformed!("not-a-mark-between", found, one, other, expected)
        }
    }
}

fn read_part(
    genre: &Declaration,
    board: &Board,
    part: Part,
    section: &Section,
    marks: &mut Marks,
) -> Result<(), InputError> {
    let grid = board.grid();
    let shape = part.shape(grid);
    let Some(most) = part.greatest(genre, board) else {
        return Err(no_such_part(genre, part.key()).at(section.line, 1));
    };
    let tokens = grid_tokens(shape, part.key(), section).map_err(|error| {
        let Grid { width, height } = shape;
        let wrong_shape = malformed!("progress-shape", key = part.key(), width, height);
        wrong_shape.at(error.place().map_or(section.line, |place| place.line), 1)
    })?;
    let least = u32::from(part == Part::Notes);
    for (index, token) in tokens.iter().enumerate() {
        let word = String::from_iter(token.word.chars().map(narrow));
        if word == "." {
            continue;
        }
        let place = part.place(grid, index);
        let number = |word: &str| {
            let number = word.parse().ok().filter(|_| !word.starts_with('+'));
            let number = number.filter(|number| (least..=most).contains(number));
            let expected = || message!("a-number-between", least, most);
            number.ok_or_else(|| token.place(refuse(grid, place, word, expected())))
        };
        if part == Part::Notes {
            for digit in word.split(',') {
                marks.candidates[index] |= 1_u64 << number(digit)?;
            }
        } else {
            *marks.at_mut(place) = Some(number(&word)?);
        }
    }
    Ok(())
}

/// Fails on a mark that is greater than its layer allows.
pub(super) fn require_range(
    genre: &Declaration,
    board: &Board,
    marks: &Marks,
) -> Result<(), InputError> {
    for (place, mark) in marks.decided() {
        let part = match place {
            Place::Cell(_) => Part::Cells,
            Place::Edge(_) => Part::Across,
        };
        let most = part.greatest(genre, board).unwrap_or(0);
        if mark > most {
            let expected = message!("a-number-between", least = 0, most);
            return Err(refuse(board.grid(), place, &mark.to_string(), expected));
        }
    }
    Ok(())
}

/// The marks of a record's object. Errors have no place, since its source is not known here.
pub(super) fn of_object(
    genre: &Declaration,
    board: &Board,
    parts: &Record,
) -> Result<Marks, InputError> {
    let mut marks = Marks::empty(board.grid());
    for (key, value) in parts.iter().filter(|(_, value)| !value.is_null()) {
        let part = Part::ALL.into_iter().find(|part| part.key() == key);
        let part = part.ok_or_else(|| no_such_part(genre, key))?;
        let texts = value.as_array().map(|rows| rows.iter().map(Value::as_str));
        let texts: Option<Vec<&str>> = texts.and_then(Iterator::collect);
        let texts = texts.ok_or_else(|| json::mistyped(key, message!("a-list-of-strings")))?;
        let row = |text| Row {
            text,
            line: 1,
            indent: 0,
        };
        let section = Section {
            label: None,
            line: 1,
            rows: texts.into_iter().map(row).collect(),
        };
        read_part(genre, board, part, &section, &mut marks).map_err(InputError::unplaced)?;
    }
    Ok(marks)
}

/// The marks below the labels of a puzzle in the text form.
pub(super) fn of_block(
    genre: &Declaration,
    board: &Board,
    block: &Block,
) -> Result<Marks, InputError> {
    let mut marks = Marks::empty(board.grid());
    for section in &block.sections {
        let key = section.key(genre);
        if let Some(part) = Part::ALL.into_iter().find(|part| part.label() == key) {
            read_part(genre, board, part, section, &mut marks)?;
        }
    }
    Ok(marks)
}

/// Each part of a board's work that is not empty, with its rows.
fn parts(board: &Board) -> Vec<(Part, Vec<String>)> {
    if !board.has_progress() {
        return Vec::new();
    }
    let marks = board.progress();
    let with_rows = |part: Part| Some((part, part.rows(board.grid(), &marks)?));
    Part::ALL.into_iter().filter_map(with_rows).collect()
}

/// The object for a record.
pub(super) fn object(board: &Board) -> Record {
    let entry = |(part, rows): (Part, Vec<String>)| (part.key().to_owned(), rows.into());
    parts(board).into_iter().map(entry).collect()
}

/// The lines for the text form.
pub(super) fn lines(board: &Board) -> Vec<String> {
    let mut lines = Vec::new();
    for (part, rows) in parts(board) {
        lines.push(format!("{}:", part.label()));
        lines.extend(rows);
    }
    lines
}
