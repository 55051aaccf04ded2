//! One line of a grid: how it splits into cells, and whether it is a row at all.

use super::Syntax;
use crate::{Line, narrow, quoted};
use tokeru_core::{InputError, message, words};

const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// How the rows of one grid split into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// One character a cell; white space around a row is padding.
    Packed,
    /// One character a cell, and a space is a blank cell.
    PackedWithSpaces,
    /// White space between cells.
    Spaced,
    /// This character between cells, which may be empty or quoted.
    Separated(char),
}

impl Layout {
    pub(super) fn of(rows: &[Line], syntax: &Syntax) -> Self {
        // A separator must be in most rows, so that one stray comma is reported as such.
        let is_used = |&separator: &char| {
            let inner = |line: &Line| {
                if separator == '\t' {
                    line.text.trim()
                } else {
                    line.text
                }
                .to_owned()
            };
            let has = |text: &str| text.chars().any(|c| narrow(c) == separator);
            let most = 2 * rows.iter().filter(|line| has(line.text)).count() > rows.len();
            most && rows
                .iter()
                .any(|line| has(&inner(line)) || line.text.trim().chars().count() < 2)
        };
        if let Some(separator) = SEPARATORS.into_iter().find(is_used) {
            return Layout::Separated(separator);
        }
        let words = |line: &Line| line.words(&[]).count();
        let single = |line: &Line| line.words(&[]).all(|(_, word)| word.chars().count() == 1);
        let shown = |line: &Line| {
            line.text
                .chars()
                .any(|c| syntax.cell(c) == Some(b'.') && !c.is_whitespace())
        };
        let spaces_are_cells = syntax.blanks.contains(' ') && !rows.iter().any(shown);
        let mostly_single = 2 * rows.iter().filter(|line| single(line)).count() > rows.len();
        let inner_spaces = rows.iter().any(|line| words(line) > 1);
        // With no sign for a blank, "1 2" over " 3 " is packed, but "1 2" over "3 1" is spaced.
        let columns = |line: &Line| {
            line.words(&[])
                .map(|(column, _)| column)
                .collect::<Vec<_>>()
        };
        let evenly_spaced =
            |line: &Line| columns(line).windows(2).all(|pair| pair[1] == pair[0] + 2);
        let aligned = || {
            let start = columns(&rows[0]).first().copied();
            rows.iter().all(|line| {
                single(line) && evenly_spaced(line) && columns(line).first().copied() == start
            })
        };
        let margins = |line: &Line| {
            (
                line.text.len() - line.text.trim_start().len(),
                line.text.trim().chars().count(),
            )
        };
        if inner_spaces && mostly_single && (!spaces_are_cells || aligned()) {
            Layout::Spaced
        } else if spaces_are_cells
            && (inner_spaces || rows.iter().any(|line| margins(line) != margins(&rows[0])))
        {
            Layout::PackedWithSpaces
        } else {
            Layout::Packed
        }
    }

    /// The cells of a row, each with its column.
    pub(super) fn cells<'a>(self, line: &Line<'a>) -> Vec<(usize, &'a str)> {
        let characters = |text: &'a str, column: usize| {
            text.char_indices()
                .zip(column..)
                .map(|((at, c), column)| (column, &text[at..at + c.len_utf8()]))
                .collect()
        };
        match self {
            Layout::Packed => {
                let indent = line.text.chars().take_while(|c| c.is_whitespace()).count();
                characters(line.text.trim(), indent + 1)
            }
            Layout::PackedWithSpaces => characters(line.text, 1),
            Layout::Spaced => line.words(&[]).collect(),
            Layout::Separated(separator) => {
                let mut next = 1;
                let cell = |field: &'a str| {
                    let padding = |c: char| c.is_whitespace() || c == '"';
                    let column = next + field.chars().take_while(|&c| padding(c)).count();
                    next += field.chars().count() + 1;
                    // Data tools write a column with gaps as fractions: "3.0".
                    let text = field.trim_matches(padding);
                    (
                        column,
                        text.strip_suffix(".0")
                            .filter(|digit| digit.parse::<u8>().is_ok())
                            .unwrap_or(text),
                    )
                };
                line.text
                    .split(|c| narrow(c) == separator)
                    .map(cell)
                    .collect()
            }
        }
    }
}

/// Appends the cells of a row that must have `width` of them.
pub(super) fn read(
    line: &Line,
    layout: Layout,
    width: usize,
    syntax: &Syntax,
    out: &mut Vec<u8>,
) -> Result<(), InputError> {
    let cells = layout.cells(line);
    for &(column, text) in &cells {
        let mut characters = text.chars();
        let cell = match (characters.next(), characters.next()) {
            (None, _) => Some(b'.'),
            (Some(c), None) => syntax.cell(c),
            _ => None,
        };
        let stray = || {
            message!(
                "not-a-cell",
                found = quoted(text),
                expected = (syntax.expected)()
            )
        };
        out.push(cell.ok_or_else(|| line.error(column, stray()))?);
    }
    if cells.len() == width {
        return Ok(());
    }
    let column = cells
        .get(width)
        .map_or(line.text.chars().count() + 1, |cell| cell.0);
    let has_spaces = layout == Layout::PackedWithSpaces;
    let cells = words::cells(cells.len());
    Err(line.error(column, message!("uneven-row", cells, width, has_spaces)))
}

/// Whether a line of white space is a row of blank cells under the lines `above`, not a break
/// between grids.
pub(super) fn is_blank_row(line: &Line, above: &[Line], syntax: &Syntax) -> bool {
    let tabs = |line: &Line| line.text.matches('\t').count();
    let length = line.text.chars().count();
    let spaces_are_cells = |row: &Line| {
        let only_symbols = row
            .text
            .chars()
            .all(|c| c.is_whitespace() || syntax.cell(c).is_some_and(|cell| cell != b'.'));
        syntax.blanks.contains(' ') && only_symbols && row.text.chars().count() == length
    };
    match above.last() {
        _ if length < 2 && tabs(line) == 0 => false,
        Some(row) if !is_prose(row, None, syntax) && size_line(row, &[], syntax).is_none() => {
            if tabs(line) > 0 {
                // Tabs around a packed row are padding.
                tabs(line) == tabs(row)
                    && (row.text.trim().contains('\t') || row.text.trim().chars().count() < 2)
            } else {
                spaces_are_cells(row)
            }
        }
        // At the top there is nothing to compare with yet, so it is kept until the rows below are
        // known.
        _ => true,
    }
}

/// Whether a line holds only separators.
pub(super) fn is_filler(line: &Line) -> bool {
    line.words(&SEPARATORS).next().is_none()
}

/// Whether a line is words. A row with a few stray characters is not, so that they are reported,
/// not skipped.
pub(super) fn is_prose(line: &Line, some_row: Option<&Line>, syntax: &Syntax) -> bool {
    if let Some(row) = some_row {
        // A row whose one bad cell is a word, such as a spreadsheet's "n/a".
        let layout = Layout::of(&[*row], syntax);
        let cells = layout.cells(line);
        let valid = cells
            .iter()
            .filter(|(_, text)| text.parse().is_ok_and(|c| syntax.cell(c).is_some()))
            .count();
        let enough = if let Layout::Separated(_) = layout {
            valid > 0
        } else {
            2 * valid > cells.len()
        };
        if enough && cells.len() == layout.cells(row).len() {
            return false;
        }
    }
    let signs = |line: &Line| {
        line.words(&[';', ',', '"'])
            .flat_map(|(_, word)| word.chars())
            .collect::<Vec<_>>()
    };
    let own = signs(line);
    let strays = own.iter().filter(|&&c| syntax.cell(c).is_none());
    // One ideograph says as much as a short word.
    let letters: usize = strays
        .filter(|c| c.is_alphabetic())
        .map(|&c| if narrow(c) > '\u{3000}' { 2 } else { 1 })
        .sum();
    let fits_grid = some_row.is_some_and(|row| signs(row).len() == own.len());
    letters >= 2 && letters * if fits_grid { 2 } else { 4 } > own.len()
}

/// The rows and columns, if the line states a size: `10 18`, or `18x10` with the width first.
pub(super) fn size_line(line: &Line, below: &[Line], syntax: &Syntax) -> Option<(usize, usize)> {
    let text: String = line.text.trim().chars().take(64).map(narrow).collect();
    let is_cross = |c| matches!(c, 'x' | 'X' | '×');
    let words: Vec<_> = text
        .split(|c| is_cross(c) || " \t,;\"".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let number = |word: &str| {
        word.bytes()
            .all(|b| b.is_ascii_digit())
            .then(|| word.parse().unwrap_or(usize::MAX))
    };
    let &[first, second] = words.as_slice() else {
        return None;
    };
    // A size fills the first two cells of a spreadsheet's row, with no empty one before or between.
    if text
        .trim_end_matches(SEPARATORS)
        .matches(SEPARATORS)
        .count()
        > 1
    {
        return None;
    }
    let (a, b) = (number(first)?, number(second)?);
    let size = if text.contains(is_cross) {
        (b, a)
    } else {
        (a, b)
    };
    // Small numbers could be a row, as in "3 2" or "21 03". They are a size only if the grid below
    // has that size.
    let could_be_row = [first, second]
        .iter()
        .flat_map(|word| word.chars())
        .all(|c| syntax.cell(c).is_some());
    let layout = Layout::of(
        below
            .get(..below.len().min(50))
            .filter(|rows| !rows.is_empty())
            .unwrap_or(&[*line]),
        syntax,
    );
    let is_row_here = could_be_row
        && below
            .first()
            .is_some_and(|row| layout.cells(row).len() == layout.cells(line).len());
    let has_size = below.len() == size.0
        && below
            .first()
            .is_some_and(|row| layout.cells(row).len() == size.1);
    let has_stray_cross = text.contains(is_cross)
        && below
            .first()
            .is_some_and(|row| row.text.trim().len() == text.len());
    (has_size || !(is_row_here || has_stray_cross)).then_some(size)
}
