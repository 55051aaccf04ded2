//! How well plain text has the shape of a Sudoku.

use super::line::{LONGEST_ROW, Part, Row, is_comment, part, sixteen_is_grid};
use super::rows::take_grid;
use super::sukaku::{self, read_entry};
use super::{Choices, array, hodoku, opensudoku, pencil, spaces};
use crate::{Boxes, Sudoku, rules};
use tokeru_core::Fit;
use tokeru_text::{Line, lines};

/// The lines and the bytes that are looked at. They hold the largest grid of candidates.
const HEAD_LINES: usize = 128;
const HEAD_BYTES: usize = 1 << 15;

/// The start of a text, below any comments.
fn head(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let is_skipped = |line: &&str| line.trim().is_empty() || is_comment(line.trim_start());
    let skipped = text.split_inclusive('\n').take_while(is_skipped);
    let text = &text[skipped.map(str::len).sum()..];
    let text = &text[..text.floor_char_boundary(HEAD_BYTES)];
    let kept = text.split_inclusive('\n').take(HEAD_LINES);
    &text[..kept.map(str::len).sum()]
}

/// Whether a comment or a title at the top says "Sudoku".
fn is_named(text: &str) -> bool {
    lines(text).take(3).any(|line| {
        let start = &line.text[..line.text.floor_char_boundary(256)];
        start.to_ascii_lowercase().contains("sudoku") || start.contains("数独")
    })
}

fn clashes(grid: &Sudoku) -> usize {
    rules::repeats(grid.boxes, &grid.cells).count()
}

/// Whether a row could be one of a grid with this side.
fn fits(row: &Row, side: usize) -> bool {
    let digits = row
        .fields
        .iter()
        .map(|field| field.digit.unwrap_or(u8::MAX));
    let mut digits = Vec::from_iter(digits.filter(|&digit| digit != 0));
    digits.sort_unstable();
    row.fields.len() == side
        && digits.iter().all(|&digit| usize::from(digit) <= side)
        && digits.windows(2).all(|pair| pair[0] != pair[1])
}

/// Whether a line is parted once, as between the two boxes of a 4 × 4 grid.
fn has_two_boxes(row: &Row) -> bool {
    row.line.text.trim().trim_matches('|').matches('|').count() == 1
}

/// The fit of a grid that reads well. Small digits alone keep the rules by chance.
fn fit_of_grid(grid: &Sudoku, is_marked: bool) -> Fit {
    let is_telling = is_marked || grid.cells.iter().any(|&digit| digit > 4);
    match (is_telling, clashes(grid)) {
        (true, 0) => Fit::Sure,
        (true, _) if is_marked => Fit::Sure,
        (true, _) => Fit::Usual,
        (false, 0) if !grid.zero_is_digit => Fit::Possible,
        (false, _) => Fit::No,
    }
}

/// Whether a word that does not read has the digits and about the length of a grid.
fn is_meant_as_grid(word: &str) -> bool {
    let length = word.chars().count();
    let is_plain = |sign: char| !sign.is_alphabetic() || "xX".contains(sign);
    let is_near = |cells: usize| 8 * length.abs_diff(cells) <= cells;
    let is_nine = word.chars().filter(|&sign| !is_plain(sign)).count() <= 2;
    let has_blanks = word.matches(['.', '0', 'x', '-', '_']).count() > length / 4;
    word.contains(['5', '6', '7', '8', '9', '５'])
        && match is_nine {
            true => has_blanks || is_near(81),
            false => has_blanks && [100, 144, 256, 625].into_iter().any(is_near),
        }
}

fn fit_of_word(word: &str, is_marked: bool) -> Fit {
    match read_entry(word, Choices::default()) {
        Ok(entry) => fit_of_grid(
            &entry.puzzle,
            is_marked || entry.puzzle.candidates.is_some(),
        ),
        Err(_) if is_marked || is_meant_as_grid(word) => Fit::Flawed,
        Err(_) => Fit::No,
    }
}

fn fit_of_rows(mut rows: Vec<Row>, is_named: bool) -> Fit {
    let read = |rows: Vec<Row>| take_grid(&mut rows.into(), Choices::default());
    if pencil::side(&rows).is_some() {
        return read(rows).map_or(Fit::Flawed, |_| Fit::Sure);
    }
    if rows.first().is_some_and(|row| row.whole_grid().is_some()) {
        rows.truncate(1);
        let Ok(entry) = read(rows) else {
            return Fit::No;
        };
        // Any list of small numbers would read.
        return match clashes(&entry.puzzle) {
            0..=6 => fit_of_grid(&entry.puzzle, is_named),
            _ => Fit::No,
        };
    }
    let mut widths = rows.iter().take(3).map(|row| row.fields.len());
    let Some(side) = widths.rfind(|&side| Boxes::of_side(side).is_some()) else {
        return Fit::No;
    };
    let is_whole = rows.len().is_multiple_of(side);
    rows.truncate(side);
    let fitting = Vec::from_iter(rows.iter().filter(|row| fits(row, side)));
    let is_marked = is_named || side == 4 && rows.iter().all(has_two_boxes);
    let mut fields = fitting.iter().flat_map(|row| &row.fields);
    let is_telling = is_marked || fields.any(|field| field.digit.is_ok_and(|digit| digit > 4));
    if 2 * fitting.len() <= side {
        return Fit::No;
    }
    match read(rows) {
        Ok(entry) if is_telling || is_whole => fit_of_grid(&entry.puzzle, is_marked),
        Err(_) if is_telling => Fit::Flawed,
        _ => Fit::No,
    }
}

pub(super) fn shape(text: &str) -> Fit {
    tokeru_core::part::require_extras();
    let is_named = is_named(text);
    let head = head(text);
    if let Some(array) = array::find(head).into_iter().next() {
        let fit = fit_of_rows(array.rows, is_named);
        if fit > Fit::No {
            return fit;
        }
    }
    let is_small = sixteen_is_grid(head);
    let mut rows = Vec::new();
    let mut best = Fit::No;
    for line in lines(head) {
        match part(&line, is_small) {
            Part::Hodoku => return hodoku::read(&line).map_or(Fit::Flawed, |_| Fit::Sure),
            Part::Word(_, word) => {
                let is_alone = word.len() == 81 && head.trim() == word;
                best = best.max(fit_of_word(word, is_named || is_alone));
                if best >= Fit::Usual {
                    return best;
                }
            }
            Part::Row(fields) => rows.push(Row { line, fields }),
            _ => {}
        }
    }
    // A spreadsheet may have empty rows above a grid whose empty cells have a sign.
    if rows.iter().any(Row::marks_empty_cells) {
        rows.retain(|row| !row.is_filler());
    }
    spaces::fill(&mut rows, None);
    best.max(fit_of_rows(rows, is_named))
}

/// Whether a text is OpenSudoku's, or has a grid right below `[Puzzle]`.
pub(super) fn has_header(text: &str) -> bool {
    tokeru_core::part::require_extras();
    let parts = lines(head(text)).map(|line| part(&line, false));
    let mut parts = parts.filter(|part| !matches!(part, Part::Blank | Part::Skipped));
    let is_grid = |part: Part| match part {
        Part::Word(..) => true,
        Part::Row(fields) => fields.iter().filter(|field| field.digit.is_ok()).count() >= 4,
        _ => false,
    };
    opensudoku::recognise(text)
        || head(text).contains('[')
            && parts.any(|part| matches!(part, Part::Section(name) if name == "puzzle"))
            && parts.next().is_some_and(is_grid)
}

/// Whether a line is a whole grid, good or bad.
pub(super) fn is_whole_line(text: &str) -> bool {
    tokeru_core::part::require_extras();
    if text.len() <= LONGEST_ROW || text.len() > HEAD_BYTES {
        return false;
    }
    if !array::find(text).is_empty() {
        return shape(text) >= Fit::Usual;
    }
    match part(&Line { number: 1, text }, false) {
        Part::Hodoku => true,
        Part::Word(_, word) if sukaku::is_row(word.as_bytes()) => false,
        Part::Word(_, word) => match read_entry(word, Choices::default()) {
            // Two givens that clash do so in two houses at most.
            Ok(entry) if word.len() == 81 && clashes(&entry.puzzle) <= 2 => true,
            _ => !matches!(fit_of_word(word, false), Fit::No | Fit::Possible),
        },
        Part::Row(fields) => fields.len() > LONGEST_ROW && shape(text) >= Fit::Usual,
        _ => false,
    }
}

/// Whether a line is 81 digits and dots, with a digit above 4, and no row of candidates.
pub(super) fn is_plain_line(line: &[u8]) -> bool {
    let is_cell = |byte: u8| (byte == b'.') | byte.is_ascii_digit();
    // Folds that never stop early become vector code.
    line.len() == 81
        && line.iter().fold(true, |all, &byte| all & is_cell(byte))
        && line.iter().copied().fold(0, u8::max) > b'4'
        && !sukaku::is_row(line)
}
