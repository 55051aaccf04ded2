//! Boxed grids whose empty cells are spaces. A digit's place between two bars tells its column.

use super::line::{BARS, Field, LONGEST_ROW, Row};
use crate::Boxes;
use std::ops::Range;
use tokeru_text::narrow;

/// No boxed row is longer.
const WIDEST: usize = 256;

/// The places between the bars, which every row must have in the same columns.
fn spans(rows: &[Vec<char>]) -> Option<Vec<Range<usize>>> {
    let bars_of =
        |row: &Vec<char>| Vec::from_iter((0..row.len()).filter(|&at| BARS.contains(&row[at])));
    let bars = bars_of(rows.first()?);
    let first = *bars.first()?;
    let last = *bars.last()?;
    if rows.iter().any(|row| bars_of(row) != bars) {
        return None;
    }
    let between = bars.windows(2).map(|pair| pair[0] + 1..pair[1]);
    let mut spans = Vec::from_iter(between.filter(|span| !span.is_empty()));
    // Without a frame, the outer boxes are open.
    let width = spans.first().map_or(first, Range::len);
    let is_used = |signs: &[char]| signs.iter().any(|&sign| sign != ' ');
    if rows.iter().any(|row| is_used(&row[..first])) {
        spans.insert(0, first.saturating_sub(width)..first);
    }
    if rows.iter().any(|row| is_used(&row[last + 1..])) {
        spans.push(last + 1..last + 1 + width);
    }
    Some(spans)
}

/// The fields of every row, if each digit falls into a cell of its own and the columns are
/// straight.
fn place(
    rows: &[Row],
    signs: &[Vec<char>],
    spans: &[Range<usize>],
    side: usize,
) -> Option<Vec<Vec<Field>>> {
    let per_span = side / spans.len();
    // For each column of the grid, the places of the text that all of its digits cover.
    let mut shared = vec![0..WIDEST; side];
    let mut grid = Vec::new();
    for (row, signs) in rows.iter().zip(signs) {
        let mut fields = vec![Field::of_word(row.line.number, 1, ""); side];
        let is_written = |&at: &usize| signs[at] != ' ' && !BARS.contains(&signs[at]);
        let written = Vec::from_iter((0..signs.len()).filter(is_written));
        let has_numbers = side > 9 && spans[0].len() + 1 >= 3 * per_span;
        let mut last_column = None;
        for word in written.chunk_by(|one, next| has_numbers && one + 1 == *next) {
            let start = word[0];
            let end = start + word.len();
            let index = spans.iter().position(|span| span.contains(&(end - 1)))?;
            let span = &spans[index];
            let twice_centre = (start + end).saturating_sub(2 * span.start);
            let column = index * per_span + twice_centre * per_span / (2 * span.len());
            let common = &mut shared[column];
            *common = common.start.max(start)..common.end.min(end);
            if common.start >= common.end || last_column.replace(column) == Some(column) {
                return None;
            }
            let word = String::from_iter(&signs[start..end]);
            fields[column] = Field::of_word(row.line.number, start + 1, &word);
        }
        grid.push(fields);
    }
    Some(grid)
}

/// The fields of rows that stand together, if they are boxed and have spaces for empty cells.
fn read(rows: &[Row], boxes: Option<Boxes>) -> Option<Vec<Vec<Field>>> {
    let is_boxed = |row: &Row| row.line.text.len() <= 4 * WIDEST && row.line.text.contains(BARS);
    if !rows.iter().all(is_boxed) {
        return None;
    }
    let fields = || rows.iter().flat_map(|row| &row.fields);
    let has_blank_sign = fields().any(|field| field.digit == Ok(0) && !field.is_zero);
    if has_blank_sign || fields().filter(|field| field.is_zero).count() > rows.len() {
        return None;
    }
    let signs = |row: &Row| Vec::from_iter(row.line.text.chars().map(narrow));
    let signs = Vec::from_iter(rows.iter().map(signs));
    let spans = spans(&signs)?;
    // Rows that are full need no counting of spaces, and no larger grid is made of several.
    let width = rows[0].fields.len();
    let is_even = rows.iter().all(|row| row.fields.len() == width);
    if is_even && Boxes::of_side(width).is_some() && fields().count() * 2 > rows.len().pow(2) {
        return None;
    }
    let sides = [rows.len()].into_iter().chain(4..=LONGEST_ROW);
    let fits = |boxes: &Boxes| {
        let side = boxes.side();
        rows.len().is_multiple_of(side) && [boxes.height(), side].contains(&spans.len())
    };
    let shapes = sides.filter_map(|side| boxes.or(Boxes::of_side(side)));
    let mut grids = shapes.filter(fits);
    grids.find_map(|boxes| place(rows, &signs, &spans, boxes.side()))
}

/// Gives boxed rows the empty cells that are written as spaces.
pub(super) fn fill(rows: &mut [Row], boxes: Option<Boxes>) {
    // A rule may stand between two rows of a grid.
    for run in rows.chunk_by_mut(|one, next| next.line.number <= one.line.number + 2) {
        let grid = read(run, boxes).unwrap_or_default();
        for (row, fields) in run.iter_mut().zip(grid) {
            row.fields = fields;
        }
    }
}
