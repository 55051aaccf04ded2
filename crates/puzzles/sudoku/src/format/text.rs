//! Plain text: a puzzle a line (.sdm, and CSV with other columns), or a row a line (.sdk, .ss and CSV).

use super::{Entries, digit, mark_signs, read_marks, read_word, too_high};
use crate::puzzle::{Cells, signs};
use crate::{Boxes, Sudoku};
use std::collections::VecDeque;
use tokeru_core::{Confidence, Entry, InputError};
use tokeru_text::{Line, lines, narrow, quoted};

/// A longer word is a whole grid, and not a row.
const LONGEST_ROW: usize = 25;
const FIELDS: [char; 4] = [',', ';', '"', '\''];

enum Part<'a> {
    Blank,
    /// The lines between boxes, or a comment.
    Skipped,
    Tag(&'static str, &'a str),
    Section(String),
    Prose,
    /// A whole grid, and its column.
    Word(usize, &'a str),
    /// Cells, each with its column; `None` for one that cannot be read.
    Row(Vec<(usize, Option<u8>)>),
}

fn tag(comment: &str) -> Part<'_> {
    let named = comment
        .split_once(':')
        .map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim()));
    match (
        named.as_ref().map(|(key, value)| (key.as_str(), *value)),
        comment.split_at_checked(1),
    ) {
        (Some(("title", title)), _) => Part::Tag("title", title),
        (Some(("author", author)), _) => Part::Tag("author", author),
        (_, Some(("A", author))) => Part::Tag("author", author.trim()),
        (_, Some(("D", title))) => Part::Tag("title", title.trim()),
        _ => Part::Skipped,
    }
}

/// The cells of a row: fields between commas or tabs, words if spaces part them all, or else single signs.
fn row(line: &Line) -> Vec<(usize, Option<u8>)> {
    let signs = Vec::from_iter((1..).zip(line.text.chars().map(narrow)));
    let cell = |field: &[(usize, char)], column: usize| {
        let word = String::from_iter(
            field
                .iter()
                .map(|each| each.1)
                .filter(|c| !c.is_whitespace() && *c != '"'),
        );
        let single = word
            .chars()
            .next()
            .filter(|_| word.chars().count() == 1)
            .and_then(digit);
        let value = if word.is_empty() || word == ".." {
            Some(0)
        } else {
            single.or_else(|| word.trim_end_matches(".0").parse().ok())
        };
        (field.first().map_or(column, |first| first.0), value)
    };
    if let Some(separator) = [',', ';', '\t']
        .into_iter()
        .find(|&c| signs.iter().filter(|each| each.1 == c).count() >= 3)
    {
        let is_bracket = |each: &(usize, char)| "[]{} ".contains(each.1);
        let inner = Vec::from_iter(signs.iter().copied().filter(|each| !is_bracket(each)));
        return inner
            .split(|each| each.1 == separator)
            .map(|field| cell(field, 1))
            .collect();
    }
    let words = Vec::from_iter(
        signs
            .split(|each| each.1.is_whitespace() || "|!:│┃║\"".contains(each.1))
            .filter(|word| !word.is_empty()),
    );
    if words.len() > 9
        && words.iter().all(|word| word.len() <= 2)
        && Boxes::usual(words.len()).is_ok()
    {
        return words.into_iter().map(|word| cell(word, 1)).collect();
    }
    words
        .into_iter()
        .flatten()
        .map(|&(column, sign)| (column, digit(sign)))
        .collect()
}

/// Whether a line is 81 digits and dots, as nearly every line of a long file is.
#[inline]
fn is_usual(line: &Line) -> bool {
    line.text.len() == 81
        && line.text.bytes().fold(true, |all, byte| {
            all & (byte.wrapping_sub(b'.') <= b'9' - b'.')
        })
}

/// `sixteen_is_grid` says whether a word of 16 signs is a 4 × 4 grid, or a row of a 16 × 16.
fn part<'a>(line: &Line<'a>, sixteen_is_grid: bool) -> Part<'a> {
    if is_usual(line) {
        return Part::Word(1, line.text);
    }
    let text = line
        .text
        .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let is_rule = |c: char| "-+*=|!: \t".contains(narrow(c)) || ('─'..='╿').contains(&c);
    let is_grid = |word: &str| {
        let length = word.chars().count();
        let cells = word
            .chars()
            .filter(|&c| digit(c).is_some_and(|digit| usize::from(digit) <= length.isqrt()))
            .count();
        (length > LONGEST_ROW && 4 * cells > 3 * length
            || length == 16 && cells == 16 && sixteen_is_grid)
            && !word.contains(['|', '+'])
    };
    if text.is_empty() {
        Part::Blank
    } else if let Some(comment) = ["#", "//", "```", "sep="]
        .iter()
        .find_map(|mark| text.strip_prefix(mark))
    {
        tag(comment)
    } else if let Some(name) = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .filter(|name| name.starts_with(char::is_alphabetic))
    {
        Part::Section(name.to_ascii_lowercase())
    } else if text.chars().all(is_rule)
        && (text.contains(['+', '＋', '─', '━', '═', '=']) || text.matches('-').count() > 9)
    {
        Part::Skipped
    } else if let Some((column, word)) = line.words(&FIELDS).find(|(_, word)| is_grid(word)) {
        Part::Word(column, word.trim_start_matches('\u{feff}'))
    } else {
        let cells = row(line);
        let letters = text
            .chars()
            .map(narrow)
            .filter(|&c| c.is_alphabetic() && !"xX".contains(c));
        // One ideograph says as much as a short word.
        let letters: usize = letters.map(|c| if c > '\u{3000}' { 2 } else { 1 }).sum();
        let is_short_title = letters == 2 && cells.len() <= 6;
        let is_large = cells.len() > 9
            && cells.iter().all(|cell| {
                cell.1
                    .is_some_and(|digit| usize::from(digit) <= cells.len())
            });
        if (letters > 2 || is_short_title) && !is_large {
            Part::Prose
        } else {
            Part::Row(cells)
        }
    }
}

/// Whether no word of 16 signs has a digit above 4, and they are not the rows of a `[Puzzle]`.
fn sixteen_is_grid(text: &str) -> bool {
    let head = || lines(text).take(64).filter(|line| !is_usual(line));
    let words = || {
        head()
            .flat_map(|line| line.words(&FIELDS))
            .filter(|word| word.1.chars().count() == 16)
    };
    let is_section = |line: Line| line.text.trim().eq_ignore_ascii_case("[puzzle]");
    words().all(|word| {
        word.1
            .chars()
            .all(|c| digit(c).is_none_or(|digit| digit <= 4))
    }) && !(head().any(is_section) && words().count() >= 16)
}

pub(super) fn recognise(head: &str) -> Confidence {
    let (is_small, mut rows) = (sixteen_is_grid(head), Vec::new());
    let is_named = lines(head).take(3).any(|line| {
        line.text.to_ascii_lowercase().contains("sudoku") || line.text.contains("数独")
    });
    for line in lines(head).take(64) {
        match part(&line, is_small) {
            Part::Section(name) if name == "puzzle" => return Confidence::Exclusive,
            // Without a digit above 4, it may as well be a row of Slitherlink.
            Part::Word(_, word)
                if is_named
                    || word.contains(['5', '6', '7', '8', '9', '５'])
                    || word.len() == 81 && head.trim() == word =>
            {
                return if read_word(word, None).is_ok() {
                    Confidence::Exclusive
                } else {
                    Confidence::Probable
                };
            }
            Part::Row(cells) => rows.push(Vec::from_iter(
                cells.into_iter().map(|cell| cell.1.unwrap_or(u8::MAX)),
            )),
            _ => {}
        }
    }
    let Some(side) = rows
        .iter()
        .take(3)
        .map(Vec::len)
        .rfind(|&side| Boxes::usual(side).is_ok())
    else {
        return Confidence::No;
    };
    let is_fit = |row: &&Vec<u8>| {
        let mut digits = Vec::from_iter(row.iter().copied().filter(|&digit| digit != 0));
        digits.sort_unstable();
        row.len() == side
            && digits.iter().all(|&digit| usize::from(digit) <= side)
            && digits.windows(2).all(|pair| pair[0] != pair[1])
    };
    let fit = Vec::from_iter(rows.iter().take(side).filter(is_fit));
    let has_boxes = side == 4
        && lines(head)
            .filter(|line| line.text.trim().trim_matches('|').matches('|').count() == 1)
            .count()
            >= 4;
    match (
        is_named || has_boxes || fit.iter().copied().flatten().any(|&digit| digit > 4),
        fit.len(),
    ) {
        (true, all) if all == side => Confidence::Exclusive,
        (true, most) if 2 * most > side => Confidence::Probable,
        _ => Confidence::No,
    }
}

type Rows<'a> = VecDeque<(Line<'a>, Vec<(usize, Option<u8>)>)>;

/// Whether a line is a spreadsheet's empty row.
fn is_filler(line: &Line) -> bool {
    line.words(&FIELDS).next().is_none()
}

/// Takes one grid off the front of the rows.
fn take_grid(rows: &mut Rows, boxes: Option<Boxes>) -> Result<Sudoku, InputError> {
    let mut widths = Vec::from_iter(rows.iter().take(9).map(|row| row.1.len()));
    widths.sort_unstable();
    // A spreadsheet may end each row with a separator.
    let width = widths[widths.len() / 2];
    let is_padded = Boxes::usual(width).is_err()
        || !rows.len().is_multiple_of(width) && rows.len().is_multiple_of(width - 1);
    let is_padded = is_padded
        && width > 4
        && rows
            .iter()
            .take(LONGEST_ROW)
            .all(|row| row.0.text.trim_end().ends_with(FIELDS) || row.1.len() < width);
    let (side, first) = (
        boxes.map_or(width - usize::from(is_padded), Boxes::side),
        rows[0].0,
    );
    let grid = Vec::from_iter(rows.drain(
        ..if Boxes::usual(side).is_ok() {
            side.min(rows.len())
        } else {
            rows.len()
        },
    ));
    let boxes = boxes
        .map_or_else(|| Boxes::usual(side), Ok)
        .map_err(|error| error.at(first.number, 1))?;
    let mut cells = Cells::new();
    for (line, row) in &grid {
        if row.len() != side && !(is_padded && row.len() == side + 1) {
            return Err(line.error(
                1,
                format!(
                    "this row has {} cells, but the grid has {side} columns",
                    row.len()
                ),
            ));
        }
        for &(column, cell) in &row[..side] {
            let sign = || {
                quoted(&String::from_iter(
                    line.text.chars().skip(column - 1).take(1),
                ))
            };
            let digit = cell.ok_or_else(|| {
                line.error(column, format!("{} is neither a digit nor '.'", sign()))
            })?;
            cells.push(
                (usize::from(digit) <= side)
                    .then_some(digit)
                    .ok_or_else(|| line.error(column, too_high(digit, side)))?,
            );
        }
    }
    if grid.len() < side {
        return Err(first.error(
            1,
            format!("this grid has {} rows, but {side} columns", grid.len()),
        ));
    } else if side > 9
        && ['0', '.'].iter().all(|&sign| {
            grid.iter().any(|row| {
                row.0
                    .text
                    .split(' ')
                    .any(|word| word.contains(sign) && word.len() != 2)
            })
        })
    {
        return Err(first.error(
            1,
            "this grid has both '0' and '.'; Tokeru's digits run from 1, and then from A",
        ));
    }
    Ok(Sudoku {
        boxes,
        cells,
        progress: None,
    })
}

#[derive(Default)]
struct Reader<'a> {
    boxes: Option<Boxes>,
    entries: Entries,
    tags: Vec<(&'static str, &'a str)>,
    section: String,
    rows: Rows<'a>,
    marks: Vec<Line<'a>>,
}

impl Reader<'_> {
    fn add(&mut self, grid: Result<Sudoku, InputError>, line: usize) {
        let entry = match (
            self.section.as_str(),
            self.entries
                .pop_if(|last| self.section == "state" && last.is_ok()),
        ) {
            (_, Some(Ok(entry))) => grid.and_then(|state| {
                let digits = (state.boxes == entry.puzzle.boxes).then_some(state.cells());
                let digits = digits
                    .ok_or_else(|| InputError::malformed("the state's size is not the puzzle's"));
                let mut entry = entry;
                entry.puzzle = digits
                    .and_then(|digits| entry.puzzle.played(Some(digits), None))
                    .map_err(|error| error.at(line, 1))?;
                Ok(entry)
            }),
            ("state", _) => return,
            _ => grid.map(Entry::new).map(|mut entry| {
                self.tags
                    .drain(..)
                    .filter(|tag| !tag.1.is_empty())
                    .for_each(|(key, value)| entry.label.set(key, value));
                entry
            }),
        };
        self.entries.push(entry);
    }

    /// Whether a blank line ends a grid. Others stand between its bands, or after every line.
    fn is_full(&self) -> bool {
        let is_double_spaced = self
            .rows
            .get(1)
            .is_some_and(|second| second.0.number > self.rows[0].0.number + 1);
        // A separator at the end of each row makes it a cell longer.
        self.rows
            .front()
            .is_some_and(|first| self.rows.len() + usize::from(!is_double_spaced) >= first.1.len())
    }

    fn flush(&mut self) {
        if self.rows.is_empty() && self.marks.is_empty() {
            return;
        }
        // A row without any sign is not part of a grid where an empty cell has one, or among too few rows for a grid.
        let has_signs = self.rows.iter().any(|row| {
            row.0
                .words(&FIELDS)
                .any(|(_, word)| ["0", "."].contains(&word))
        });
        if has_signs || self.rows.len() < 4 {
            self.rows.retain(|row| !is_filler(&row.0));
        }
        while let Some(line) = self.rows.front().map(|row| row.0.number) {
            let grid = take_grid(&mut self.rows, self.boxes);
            self.add(grid, line);
        }
        if let (Some(first), Some(Ok(entry))) =
            (self.marks.first().copied(), self.entries.last_mut())
        {
            match read_marks(
                self.marks.iter().flat_map(|line| line.text.split(',')),
                entry.puzzle.boxes,
            ) {
                Some(marks) => {
                    entry.puzzle.progress = Some(Box::new(crate::Progress {
                        marks,
                        ..entry.puzzle.progress()
                    }))
                }
                None => entry.label.warn(format!(
                    "the pencil marks at line {} cannot be read, and are left out",
                    first.number
                )),
            }
        }
        self.marks.clear();
    }
}

pub(super) fn read(text: &str, boxes: Option<Boxes>) -> Entries {
    let (mut reader, is_small) = (
        Reader {
            boxes,
            ..Reader::default()
        },
        sixteen_is_grid(text),
    );
    reader.entries.reserve(text.len() / 82);
    let mut has_words = false;
    for line in lines(text) {
        match (part(&line, is_small), reader.section.as_str()) {
            (Part::Section(name), _) => {
                reader.flush();
                reader.section = name;
            }
            (Part::Tag(key, value), _) => {
                reader.flush();
                reader.tags.push((key, value));
            }
            (Part::Blank, _) if reader.is_full() => reader.flush(),
            (Part::Blank | Part::Skipped, _) => {}
            (_, "pencilmarks") => reader.marks.push(line),
            (_, section) if !["", "puzzle", "state"].contains(&section) => {}
            (Part::Word(column, word), _) => {
                reader.flush();
                has_words = true;
                reader.add(
                    read_word(word, boxes)
                        .map_err(|(at, message)| line.error(column + at, message)),
                    line.number,
                );
            }
            (Part::Row(cells), _)
                if has_words
                    && cells.iter().all(|cell| cell.1 == Some(0))
                    && line.text.contains(FIELDS) => {}
            (Part::Row(cells), _) => reader.rows.push_back((line, cells)),
            (Part::Prose, _) => {
                reader.flush();
                let title = line
                    .text
                    .trim_matches(|c: char| c.is_whitespace() || FIELDS.contains(&c));
                // A line of several fields is a table's header.
                reader
                    .tags
                    .extend((!title.contains([',', ';', '\t'])).then_some(("title", title)));
            }
        }
    }
    reader.flush();
    reader.entries
}

pub(super) fn write(entry: &Entry<Sudoku>, format: &str) -> String {
    let (puzzle, side, width) = (
        &entry.puzzle,
        entry.puzzle.boxes.side(),
        entry.puzzle.boxes.width(),
    );
    let rows = |cells: &[u8], row: &dyn Fn(&[u8]) -> String| {
        Vec::from_iter(cells.chunks(side).map(|cells| row(cells) + "\n"))
    };
    // Without this, a small grid would be taken for a Slitherlink.
    let kind = if puzzle.cells.iter().all(|&digit| digit <= 4) {
        "# Sudoku\n"
    } else {
        ""
    };
    let body = match format {
        "sdm" => return format!("{kind}{puzzle}\n"),
        "csv" => rows(&puzzle.cells, &|row| {
            Vec::from_iter(row.iter().map(u8::to_string)).join(",")
        })
        .concat(),
        "ss" => {
            let rows = rows(&puzzle.cells, &|row| {
                Vec::from_iter(row.chunks(width).map(signs)).join("|")
            });
            let rule = vec!["-".repeat(width); side / width].join("+") + "\n";
            Vec::from_iter(rows.chunks(puzzle.boxes.height()).map(<[String]>::concat)).join(&rule)
        }
        _ => {
            let state = puzzle.progress.as_ref().map_or(String::new(), |progress| {
                let marks = progress.marks.chunks(side).map(|row| {
                    Vec::from_iter(row.iter().copied().map(mark_signs)).join(",") + "\n"
                });
                format!(
                    "[State]\n{}[PencilMarks]\n{}",
                    rows(&progress.digits, &signs).concat(),
                    String::from_iter(marks)
                )
            });
            format!("[Puzzle]\n{}{state}", rows(&puzzle.cells, &signs).concat())
        }
    };
    let tag = |(mark, value): (&str, Option<&str>)| {
        Some(format!(
            "#{mark} {}\n",
            value?.replace(char::is_control, " ")
        ))
    };
    let tags = [("A", entry.label.author()), ("D", entry.label.title())]
        .into_iter()
        .filter_map(tag);
    format!(
        "{kind}{}{body}\n",
        String::from_iter(tags.filter(|_| format != "csv"))
    )
}
