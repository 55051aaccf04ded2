//! Reading plain text: a puzzle a line (.sdm, and CSV with other columns), or a row a line (.sdk,
//! .ss and CSV).

use super::line::{FIELDS, Field, LONGEST_ROW, Part, part, sixteen_is_grid};
use super::word::{Entries, read_marks, read_word, too_high};
use crate::puzzle::{Boxes, Cells, Progress, Sudoku};
use std::collections::VecDeque;
use tokeru_core::{Entry, InputError, malformed, message};
use tokeru_text::{Line, lines, quoted};

struct Row<'a> {
    line: Line<'a>,
    fields: Vec<Field>,
}

impl Row<'_> {
    /// Whether it is a spreadsheet's empty row.
    fn is_filler(&self) -> bool {
        self.line.words(&FIELDS).next().is_none()
    }

    /// Whether a sign stands for an empty cell in it.
    fn marks_empty_cells(&self) -> bool {
        let mut words = self.line.words(&FIELDS);
        words.any(|(_, word)| ["0", "."].contains(&word))
    }

    /// Whether it has this sign, other than in a cell that takes two places, such as `10` or `..`.
    fn has_lone(&self, sign: char) -> bool {
        let mut words = self.line.text.split(' ');
        words.any(|word| word.contains(sign) && word.len() != 2)
    }

    fn digit(&self, Field { column, digit }: Field, side: usize) -> Result<u8, InputError> {
        let problem = match digit {
            Some(digit) if usize::from(digit) <= side => return Ok(digit),
            Some(digit) => too_high(digit, side),
            None => {
                let sign = String::from_iter(self.line.text.chars().nth(column - 1));
                message!("no-cell-sign", sign = quoted(&sign))
            }
        };
        Err(self.line.error(column, problem))
    }
}

/// Whether each row ends with a separator, as a spreadsheet's may, and so seems a cell too long.
fn is_padded(rows: &VecDeque<Row>, width: usize) -> bool {
    let is_too_wide = Boxes::of_side(width).is_none()
        || !rows.len().is_multiple_of(width) && rows.len().is_multiple_of(width - 1);
    let ends_early =
        |row: &Row| row.line.text.trim_end().ends_with(FIELDS) || row.fields.len() < width;
    is_too_wide && width > 4 && rows.iter().take(LONGEST_ROW).all(ends_early)
}

/// Takes one grid off the front of the rows, of which there must be some.
fn take_grid(rows: &mut VecDeque<Row>, boxes: Option<Boxes>) -> Result<Sudoku, InputError> {
    let first = rows[0].line;
    let mut widths = Vec::from_iter(rows.iter().take(9).map(|row| row.fields.len()));
    widths.sort_unstable();
    let width = widths[widths.len() / 2];
    let is_padded = is_padded(rows, width);
    let boxes = match boxes.map_or_else(|| Boxes::usual(width - usize::from(is_padded)), Ok) {
        Ok(boxes) => boxes,
        Err(error) => {
            rows.clear();
            return Err(error.at(first.number, 1));
        }
    };
    let side = boxes.side();
    let grid = Vec::from_iter(rows.drain(..side.min(rows.len())));
    let mut cells = Cells::new();
    for row in &grid {
        let found = row.fields.len();
        if found != side && !(is_padded && found == side + 1) {
            return Err(row.line.error(1, message!("row-length", found, side)));
        }
        for &field in &row.fields[..side] {
            cells.push(row.digit(field, side)?);
        }
    }
    if grid.len() < side {
        return Err(first.error(1, message!("too-few-rows", found = grid.len(), side)));
    }
    let has = |sign| grid.iter().any(|row| row.has_lone(sign));
    if side > 9 && has('0') && has('.') {
        return Err(first.error(1, message!("zero-and-dot")));
    }
    Ok(Sudoku {
        boxes,
        cells,
        progress: None,
    })
}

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
    boxes: Option<Boxes>,
    entries: Entries,
    /// The title and the author of the next puzzle.
    tags: Vec<(&'static str, &'a str)>,
    section: String,
    rows: VecDeque<Row<'a>>,
    marks: Vec<Line<'a>>,
}

impl Reader<'_> {
    /// Adds a grid as a new puzzle, or in a `[State]` as the progress of the last.
    fn add(&mut self, grid: Result<Sudoku, InputError>, line: usize) {
        if self.section != "state" {
            let mut entry = grid.map(Entry::new);
            if let Ok(entry) = &mut entry {
                for (key, value) in self.tags.drain(..) {
                    if !value.is_empty() {
                        entry.label.set(key, value);
                    }
                }
            }
            self.entries.push(entry);
        } else if let Some(Ok(entry)) = self.entries.pop_if(|last| last.is_ok()) {
            let play = |state| with_state(entry, &state).map_err(|error| error.at(line, 1));
            self.entries.push(grid.and_then(play));
        }
    }

    /// Whether a blank line ends a grid. Others stand between its bands, or after every line.
    fn is_full(&self) -> bool {
        let Some(first) = self.rows.front() else {
            return false;
        };
        let second = self.rows.get(1);
        let is_double_spaced = second.is_some_and(|row| row.line.number > first.line.number + 1);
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
        while let Some(line) = self.rows.front().map(|row| row.line.number) {
            let grid = take_grid(&mut self.rows, self.boxes);
            self.add(grid, line);
        }
        self.add_marks();
        self.marks.clear();
    }
}

pub(super) fn read(text: &str, boxes: Option<Boxes>) -> Entries {
    let is_small = sixteen_is_grid(text);
    let mut reader = Reader {
        boxes,
        ..Reader::default()
    };
    reader.entries.reserve(text.len() / 82);
    let mut has_words = false;
    for line in lines(text) {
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
                reader.flush();
                has_words = true;
                let grid = read_word(word, boxes)
                    .map_err(|misread| line.error(column + misread.at, misread.problem));
                reader.add(grid, line.number);
            }
            Part::Row(fields) => {
                // A table of whole grids may have empty rows.
                let is_gap = has_words
                    && fields.iter().all(|field| field.digit == Some(0))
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
