//! Shikaku: rectangles cover the board once. Each has one clue, which is its area or a `?`.

use super::grid::Grid;
use super::marks;
use crate::Refusal;
use crate::formula::Formula;
use serde_json::Value;
use std::ops::Range;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["areas"], formula)?;
    let words = grid.words(puzzle, "areas")?;
    // For each cell, the rectangles that cover it.
    let mut covers = vec![Vec::new(); grid.area()];
    let mut covered = 0;
    let mut total = Some(0);
    for clue in (0..grid.area()).filter(|&cell| words[cell] != ".") {
        let area = marks::number(words[clue], "?", "areas")?;
        total = total.zip(area).map(|(sum, area)| sum + area as u64);
        formula.make_room(covered)?;
        for [width, height] in sizes(grid, area) {
            for rows in spans(clue / grid.width, height, grid.height) {
                for columns in spans(clue % grid.width, width, grid.width) {
                    formula.make_room(covered + width * height)?;
                    let in_row = |row| columns.clone().map(move |column| row * grid.width + column);
                    let cells = rows.clone().flat_map(in_row);
                    if cells.clone().all(|cell| cell == clue || words[cell] == ".") {
                        let is_chosen = formula.unknown();
                        cells.for_each(|cell| covers[cell].push(is_chosen));
                        covered += 2 * width * height;
                    }
                }
            }
        }
    }
    // The areas add up to that of the board, which a proof would take long to show.
    if total.is_some_and(|total| total != grid.area() as u64) {
        formula.clause(&[]);
    }
    // Only a clue's own rectangles cover its cell, so this also gives each clue one.
    for rectangles in &covers {
        formula.exactly_one(rectangles);
    }
    Ok(())
}

/// Each width and height that fits the board, and has the area if there is one.
fn sizes(grid: Grid, area: Option<usize>) -> impl Iterator<Item = [usize; 2]> {
    let with_height = move |height| {
        let widths = area.map_or(1..=grid.width, |area| area / height..=area / height);
        widths.map(move |width| [width, height])
    };
    let all = (1..=grid.height).flat_map(with_height);
    all.filter(move |&[width, height]| area.is_none_or(|area| width * height == area))
}

/// Each run of a length that holds a place, on a line of so many places.
fn spans(place: usize, length: usize, places: usize) -> impl Iterator<Item = Range<usize>> {
    let ends = length.max(place + 1)..=places.min(place + length);
    ends.map(move |end| end - length..end)
}
