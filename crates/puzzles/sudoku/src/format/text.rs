//! Reading plain text: a puzzle a line (.sdm, and CSV with other columns), a row a line (.sdk, .ss
//! and CSV), or arrays.

use super::line::{FIELDS, LONGEST_ROW, Part, Row, part, row, sixteen_is_grid};
use super::rows::take_grid;
use super::sukaku::{joined_rows, read_entry};
use super::word::{Entries, Read, read_marks};
use super::zero::Zero;
use super::{Choices, array, hodoku, pencil, sites, solo, spaces};
use crate::puzzle::{Progress, Sudoku};
use std::collections::VecDeque;
use tokeru_core::{Entry, InputError, malformed, message};
use tokeru_text::{Line, lines};

/// Adds the digits of a `[State]` to a puzzle's progress.
fn with_state(mut entry: Entry<Sudoku>, state: &Sudoku) -> Result<Entry<Sudoku>, InputError> {
    if state.boxes != entry.puzzle.boxes {
        return Err(malformed!("state-size"));
    }
    let mut progress = entry.puzzle.progress();
    for (digit, &new) in progress.digits.iter_mut().zip(&state.cells) {
        if new != 0 {
            *digit = new;
        }
    }
    entry.puzzle = entry.puzzle.with_progress(progress)?;
    Ok(entry)
}

#[derive(Default)]
struct Reader<'a> {
    choices: Choices,
    entries: Entries,
    /// The title and the author of the next puzzle.
    tags: Vec<(&'static str, &'a str)>,
    /// The two numbers above the next puzzle, after their line.
    size: Option<(usize, [usize; 2])>,
    section: String,
    rows: VecDeque<Row<'a>>,
    marks: Vec<Line<'a>>,
}

/// Holds a grid to the numbers above it, which are its size or its boxes'.
fn with_size(mut entry: Entry<Sudoku>, size: [usize; 2], choices: Choices) -> Read {
    let [first, second] = size;
    let boxes = entry.puzzle.boxes;
    let side = boxes.side();
    if size != [side, side] && first * second != side {
        return Err(malformed!("size-line-misfit", first, second, side));
    }
    // Programs differ on whether a box's rows or its columns come first.
    if first != second && choices.boxes.is_none() {
        let width = boxes.width();
        let height = boxes.height();
        entry.label.warn(message!("boxes-assumed", width, height));
    }
    Ok(entry)
}

impl Reader<'_> {
    /// The choices for the next grid. A `[State]` writes `0` as its puzzle does.
    fn choices(&self) -> Choices {
        let mut choices = self.choices;
        if self.section == "state"
            && let Some(Ok(entry)) = self.entries.last()
        {
            let is_digit = entry.puzzle.zero_is_digit;
            choices.zero = is_digit.then_some(Zero::Digit).or(choices.zero);
        }
        choices
    }

    /// Adds a grid as a new puzzle, or in a `[State]` as the progress of the last.
    fn add(&mut self, mut entry: Read, line: usize) {
        if let Some((line, size)) = self.size.take() {
            let sized = entry.and_then(|entry| with_size(entry, size, self.choices));
            entry = sized.map_err(|error| error.at(line, 1));
        }
        if self.section != "state" {
            if let Ok(entry) = &mut entry {
                for (key, value) in self.tags.drain(..) {
                    if !value.is_empty() {
                        entry.label.set(key, value);
                    }
                }
            }
            self.entries.push(entry);
        } else if let Some(Ok(last)) = self.entries.pop_if(|last| last.is_ok()) {
            let play = |state: Entry<Sudoku>| with_state(last, &state.puzzle);
            let played = entry.and_then(play);
            self.entries.push(played.map_err(|error| error.at(line, 1)));
        }
    }

    /// Whether a blank line ends a grid. Others stand between its bands, or after every line.
    fn is_full(&self) -> bool {
        let Some(first) = self.rows.front() else {
            return false;
        };
        let second = self.rows.get(1);
        let is_double_spaced = second.is_some_and(|row| row.line.number > first.line.number + 1);
        // A row of candidates has more signs than cells.
        let rows = self.rows.as_slices().0;
        if rows.len() <= LONGEST_ROW && pencil::side(rows) == Some(rows.len()) {
            return true;
        }
        // A separator at the end of each row makes it a cell longer.
        self.rows.len() + usize::from(!is_double_spaced) >= first.fields.len()
    }

    /// Gives the last puzzle the pencil marks that have been gathered.
    fn add_marks(&mut self) {
        let Some(first) = self.marks.first() else {
            return;
        };
        let Some(Ok(entry)) = self.entries.last_mut() else {
            return;
        };
        let cells = self.marks.iter().flat_map(|line| line.text.split(','));
        match read_marks(cells, entry.puzzle.boxes) {
            Some(marks) => {
                let digits = entry.puzzle.progress().digits;
                entry.puzzle.progress = Some(Box::new(Progress { digits, marks }));
            }
            None => entry
                .label
                .warn(message!("marks-unreadable", line = first.number)),
        }
    }

    /// Makes grids of the rows that have been gathered.
    fn flush(&mut self) {
        if self.rows.is_empty() && self.marks.is_empty() {
            return;
        }
        // A row without any sign is not part of a grid where an empty cell has one, or among too
        // few rows for a grid.
        if self.rows.iter().any(Row::marks_empty_cells) || self.rows.len() < 4 {
            self.rows.retain(|row| !row.is_filler());
        }
        spaces::fill(self.rows.make_contiguous(), self.choices.boxes);
        self.add_rows();
        self.add_marks();
        self.marks.clear();
    }

    fn add_rows(&mut self) {
        while let Some(line) = self.rows.front().map(|row| row.line.number) {
            let choices = self.choices();
            let grid = take_grid(&mut self.rows, choices);
            self.add(grid, line);
        }
    }

    /// Forgets a number on the first line, which counts the grids below it.
    fn drop_count(&mut self) {
        let is_count = |row: &Row| row.line.text.trim().parse::<u32>().is_ok();
        if self.entries.is_empty() && self.rows.len() == 1 && is_count(&self.rows[0]) {
            self.rows.clear();
        }
    }

    /// Adds a puzzle that was read from a part of a line, with its errors on line 1.
    fn add_part(&mut self, entry: Read, line: usize, column: usize) {
        self.flush();
        self.add(
            entry.map_err(|error| sites::moved(error, line, column)),
            line,
        );
    }
}

pub(super) fn read(text: &str, choices: Choices) -> Entries {
    let is_small = sixteen_is_grid(text);
    let mut reader = Reader {
        choices,
        ..Reader::default()
    };
    reader.entries.reserve(text.len() / 82);
    let mut has_words = false;
    let mut arrays = array::find(text).into_iter().peekable();
    let mut array_end = 0;
    let mut below = lines(text);
    while let Some(line) = below.next() {
        while let Some(array) = arrays.next_if(|array| *array.lines.start() == line.number) {
            array_end = *array.lines.end();
            reader.flush();
            reader.rows.extend(array.rows);
            reader.add_rows();
        }
        if line.number <= array_end {
            continue;
        }
        match part(&line, is_small) {
            Part::Section(name) => {
                reader.flush();
                reader.section = name;
            }
            Part::Tag(key, value) => {
                reader.flush();
                reader.tags.push((key, value));
            }
            Part::Blank if reader.is_full() => reader.flush(),
            Part::Blank | Part::Skipped => {}
            _ if reader.section == "pencilmarks" => reader.marks.push(line),
            _ if !["", "puzzle", "state"].contains(&reader.section.as_str()) => {}
            Part::Word(column, word) => {
                reader.drop_count();
                reader.flush();
                has_words = true;
                let joined = joined_rows(word, below.clone());
                if joined.is_some() {
                    below.nth(7);
                }
                let grid = read_entry(joined.as_deref().unwrap_or(word), reader.choices())
                    .map_err(|misread| misread.on_line(line.number, column));
                reader.add(grid, line.number);
            }
            Part::Size(first, second) => {
                reader.flush();
                reader.size = Some((line.number, [first, second]));
            }
            Part::Number if reader.rows.is_empty() || reader.is_full() => reader.flush(),
            // Within a grid it is a row that is too short.
            Part::Number => {
                let fields = row(&line);
                reader.rows.push_back(Row { line, fields });
            }
            Part::Hodoku => {
                reader.flush();
                reader.add(hodoku::read(&line), line.number);
            }
            Part::Solo => reader.add_part(solo::read(line.text.trim()), line.number, 1),
            Part::Packed => reader.add_part(sites::read_packed(line.text.trim()), line.number, 1),
            Part::Link(column, link) => {
                reader.add_part(sites::read(link, choices), line.number, column);
            }
            Part::Row(fields) => {
                // A table of whole grids may have empty rows.
                let is_gap = has_words
                    && fields.iter().all(|field| field.digit == Ok(0))
                    && line.text.contains(FIELDS);
                if !is_gap {
                    reader.rows.push_back(Row { line, fields });
                }
            }
            Part::Prose => {
                reader.flush();
                let is_margin = |c: char| c.is_whitespace() || FIELDS.contains(&c);
                let title = line.text.trim_matches(is_margin);
                // A line of several fields is a table's header.
                if !title.contains([',', ';', '\t']) {
                    reader.tags.push(("title", title));
                }
            }
        }
    }
    reader.flush();
    reader.entries
}
