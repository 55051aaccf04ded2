//! Grids of one-character cells, as people type them and spreadsheets save them.
//!
//! Cells are packed or split by spaces, tabs, commas or semicolons, where an empty cell is blank.
//! Full-width characters count as their ASCII twins. A title and a "rows columns" line may stand
//! above a grid, and blank lines separate grids.

mod row;

use crate::{Line, Paragraph, narrow, paragraphs};
use row::Layout;
use tokeru_core::{InputError, Label, Message, malformed, message, too_large, words};

/// What a format allows in its grids.
#[derive(Clone, Copy, Debug)]
pub struct Syntax {
    /// The characters that fill a cell.
    pub symbols: &'static str,
    /// The characters for a blank cell. With a space among them, packed rows may hold spaces.
    pub blanks: &'static str,
    /// What starts a comment line.
    pub comment_marks: &'static [&'static str],
    /// The words for a valid cell, for errors.
    pub expected: fn() -> Message,
    /// The most rows or columns.
    pub max_side: usize,
}

impl Syntax {
    /// The byte that [`Grid::cells`] holds for a character, if it is a valid cell.
    #[inline]
    fn cell(&self, c: char) -> Option<u8> {
        let byte = u8::try_from(narrow(c)).ok()?;
        let among = |set: &str| set.bytes().any(|known| known == byte);
        if among(self.symbols) {
            Some(byte)
        } else {
            among(self.blanks).then_some(b'.')
        }
    }

    /// Fails if a board of this size is empty or too large.
    pub fn check_size(&self, width: usize, height: usize) -> Result<(), InputError> {
        let max = self.max_side;
        if width == 0 || height == 0 {
            Err(malformed!("no-cells"))
        } else if width > max || height > max {
            Err(too_large!("board-too-large", width, height, max))
        } else {
            Ok(())
        }
    }

    /// Reads packed rows, such as those of a JSON record's `key`.
    pub fn packed(&self, key: &str, rows: &[&str]) -> Result<Grid, InputError> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        let height = rows.len();
        self.check_size(width, height)?;
        let mut cells = Vec::with_capacity(width * height);
        for (y, row) in rows.iter().enumerate() {
            let place = |x: usize, error: InputError| error.within(&format!("\"{row}\""), x + 1);
            for (x, c) in row.chars().enumerate() {
                let Some(cell) = self.cell(c) else {
                    let sign = format!("{c:?}");
                    let expected = (self.expected)();
                    let error = malformed!(
                        "stray-in-key",
                        row = y + 1,
                        key,
                        sign,
                        column = x + 1,
                        expected
                    );
                    return Err(place(x, error));
                };
                cells.push(cell);
            }
            let length = cells.len() - y * width;
            if length != width {
                let error = malformed!(
                    "uneven-key",
                    row = y + 1,
                    key,
                    cells = words::cells(length),
                    width
                );
                return Err(place(length.min(width), error));
            }
        }
        Ok(Grid {
            width,
            height,
            cells,
        })
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The symbols row by row, with `.` for every kind of blank.
    pub cells: Vec<u8>,
}

/// The lines of one grid, not yet read as cells.
#[derive(Clone, Debug, Default)]
pub struct Block<'a> {
    /// The title line; or else a `title:` comment.
    pub title: Option<String>,
    /// An `author:` comment.
    pub author: Option<String>,
    /// The line that states the size, with the rows and columns that it states.
    pub header: Option<(Line<'a>, usize, usize)>,
    /// The rows; empty only below a header or in a text without any grid.
    pub rows: Vec<Line<'a>>,
}

/// Splits a text into its grids. Prose above a grid is its title; prose after the last is a note.
pub fn blocks<'a>(text: &'a str, syntax: &Syntax) -> Vec<Block<'a>> {
    let is_break =
        |line: &Line, above: &[Line]| line.is_blank() && !row::is_blank_row(line, above, syntax);
    let mut found: Vec<Block> = Vec::new();
    let mut next = Block::default();
    for Paragraph { comments, lines } in
        join_double_spacing(paragraphs(text, syntax.comment_marks, is_break))
    {
        for (key, value) in comments
            .iter()
            .filter_map(|comment| comment.split_once(':'))
        {
            match key.to_ascii_lowercase().as_str() {
                "title" => next.title = Some(value.trim().to_owned()),
                "author" => next.author = Some(value.trim().to_owned()),
                _ => {}
            }
        }
        let mut rest = lines.as_slice();
        while let [first, below @ ..] = rest {
            if let Some((rows, columns)) =
                row::size_line(first, below, syntax).filter(|_| next.header.is_none())
            {
                next.header = Some((*first, rows, columns));
            } else if first.is_blank() {
                let (blanks, others) =
                    rest.split_at(rest.iter().take_while(|line| line.is_blank()).count());
                let model = others
                    .first()
                    .filter(|model| !row::is_prose(model, None, syntax));
                let top = model.and_then(|model| {
                    blanks
                        .iter()
                        .position(|line| row::is_blank_row(line, &[*model], syntax))
                });
                rest = &rest[top.unwrap_or(blanks.len())..];
                if top.is_some() {
                    break;
                }
                continue;
            } else if row::is_prose(first, below.last(), syntax) {
                let title = first
                    .text
                    .trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
                if !title.starts_with("sep=") && next.title.is_none() {
                    next.title = Some(title.to_owned());
                }
            } else if next.title.is_some() && below.is_empty() && row::is_filler(first) {
                // A spreadsheet's empty row under a title.
            } else {
                break;
            }
            rest = below;
        }
        // A stated size holds a grid together across blank lines.
        let unfinished = |block: &&mut Block| {
            let fits = block
                .header
                .is_some_and(|(_, rows, _)| block.rows.len() + rest.len() <= rows);
            fits && next.header.is_none() && next.title.is_none()
        };
        if let Some(block) = found.last_mut().filter(unfinished) {
            block.rows.extend(rest);
        } else if !rest.is_empty() {
            found.push(Block {
                rows: rest.to_vec(),
                ..std::mem::take(&mut next)
            });
        }
    }
    if next.header.is_some() {
        found.push(next);
    }
    found
}

/// A file in which every line is followed by a blank one holds one grid, not many grids of one row.
fn join_double_spacing(found: Vec<Paragraph>) -> Vec<Paragraph> {
    if found.len() < 2 || found.iter().any(|paragraph| paragraph.lines.len() > 1) {
        return found;
    }
    let comments = found
        .iter()
        .flat_map(|paragraph| &paragraph.comments)
        .copied()
        .collect();
    vec![Paragraph {
        comments,
        lines: found.iter().map(|paragraph| paragraph.lines[0]).collect(),
    }]
}

impl Block<'_> {
    /// Reads the cells.
    pub fn grid(&self, syntax: &Syntax) -> Result<Grid, InputError> {
        if let Some((line, rows, columns)) = self.header {
            syntax
                .check_size(columns, rows)
                .map_err(|error| error.at(line.number, 1))?;
        }
        let Some(first) = self.rows.first() else {
            let line = self.header.map_or(1, |(line, ..)| line.number);
            return Err(malformed!("no-grid").at(line, 1));
        };
        let layout = Layout::of(&self.rows, syntax);
        let mut lengths: Vec<usize> = self
            .rows
            .iter()
            .map(|line| layout.cells(line).len())
            .collect();
        let height = lengths.len();
        // The stated width if some row has it, or else the middle one, so that the odd row out is
        // the one named.
        let stated = self
            .header
            .map(|(_, _, columns)| columns)
            .filter(|columns| lengths.contains(columns));
        let width = stated.unwrap_or_else(|| *lengths.select_nth_unstable(height / 2).1);
        syntax
            .check_size(width, height)
            .map_err(|error| error.at(first.number, 1))?;
        let mut cells = Vec::with_capacity(width * height);
        for line in &self.rows {
            row::read(line, layout, width, syntax, &mut cells)?;
        }
        // Some programs write the columns first; the grid itself leaves no doubt.
        if let Some((line, rows, columns)) = self.header
            && ![(height, width), (width, height)].contains(&(rows, columns))
        {
            return Err(line.error(1, message!("wrong-size-line", rows, columns, height, width)));
        }
        Ok(Grid {
            width,
            height,
            cells,
        })
    }

    /// Copies the title and the author.
    pub fn label(&self, label: &mut Label) {
        for (key, value) in [("title", &self.title), ("author", &self.author)] {
            if let Some(value) = value {
                label.set(key, value.as_str());
            }
        }
    }

    /// A warning, if the person may have meant another grid than the one that was read.
    pub fn doubt(&self, grid: &Grid, previous: Option<&Grid>, syntax: &Syntax) -> Option<Message> {
        let line = self.rows.first()?.number;
        let Grid { width, height, .. } = *grid;
        let is_other_half = |previous: &Grid| {
            previous.width == width && (previous.height != height || height < width)
        };
        let is_empty = |start: usize, step: usize, count: usize| {
            (0..count).all(|i| grid.cells[start + i * step] == b'.')
        };
        let has_empty_rim = is_empty(0, 1, width)
            || is_empty((height - 1) * width, 1, width)
            || is_empty(width - 1, width, height);
        if self.header.is_some() {
            None
        } else if self.title.is_none() && previous.is_some_and(is_other_half) {
            Some(message!("maybe-one-grid", line))
        } else if matches!(Layout::of(&self.rows, syntax), Layout::Separated(_))
            && (has_empty_rim || self.title.is_some())
        {
            Some(message!("maybe-other-size", line, width, height))
        } else {
            None
        }
    }
}

/// The comment lines from which [`blocks`] reads a label back.
pub fn comments(label: &Label) -> String {
    let line = |(key, value): (&str, Option<&str>)| {
        Some(format!(
            "# {key}: {}\n",
            value?.replace(char::is_control, " ")
        ))
    };
    [("title", label.title()), ("author", label.author())]
        .into_iter()
        .filter_map(line)
        .collect()
}
