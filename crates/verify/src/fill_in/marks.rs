//! What the genres share whose answer is a set of marks: their clues, and counts of marks.

use super::grid::Grid;
use crate::Refusal;
use crate::formula::{Formula, Lit};
use crate::record::{self, require};
use serde_json::Value;

/// The rows down and the columns right of a step north, east, south and west.
pub(super) const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// No genre here needs more literals for the clauses around one cell.
const LITERALS_A_CELL: usize = 150;

/// The board of a record that has these keys beside `size`, if there is room for its formula.
pub(super) fn board(puzzle: &Value, keys: &[&str], formula: &Formula) -> Result<Grid, Refusal> {
    record::limit_to(puzzle, &[keys, &["size", "progress"]].concat())?;
    let grid = Grid::of(puzzle)?;
    make_room(formula, grid)?;
    Ok(grid)
}

/// Fails unless there is room for the clauses around each cell.
pub(super) fn make_room(formula: &Formula, grid: Grid) -> Result<(), Refusal> {
    formula.make_room(LITERALS_A_CELL * grid.area())
}

/// The number in a word. `.` and the genre's `blank` sign have none.
pub(super) fn number(word: &str, blank: &str, key: &'static str) -> Result<Option<usize>, Refusal> {
    if word == "." || word == blank {
        return Ok(None);
    }
    let number: u16 = word.parse().or(Err(Refusal::Puzzle(key)))?;
    Ok(Some(number.into()))
}

/// Requires the count that a list gives for each group of cells. `null` and `?` give none.
pub(super) fn count_each(
    puzzle: &Value,
    key: &'static str,
    groups: &[Vec<usize>],
    marks: &[Lit],
    formula: &mut Formula,
) -> Result<(), Refusal> {
    if puzzle.get(key).is_none() {
        return Ok(());
    }
    let clues = record::list(puzzle, key)?;
    require(clues.len() == groups.len(), key)?;
    for (clue, cells) in clues.iter().zip(groups) {
        if !clue.is_null() && clue != "?" {
            count(formula, &pick(marks, cells), record::whole(clue, key)?)?;
        }
    }
    Ok(())
}

/// The marks of some cells.
pub(super) fn pick(marks: &[Lit], cells: &[usize]) -> Vec<Lit> {
    cells.iter().map(|&cell| marks[cell]).collect()
}

/// A new variable of the answer for a place that may be marked, and otherwise false.
pub(super) fn mark_if(formula: &mut Formula, is_free: bool) -> Lit {
    if is_free {
        formula.unknown()
    } else {
        Lit::FALSE
    }
}

/// Requires exactly so many marks.
pub(super) fn count(formula: &mut Formula, marks: &[Lit], number: usize) -> Result<(), Refusal> {
    let marks = Vec::from_iter(marks.iter().copied().filter(|&mark| mark != Lit::FALSE));
    if marks.len() > 4 || number > marks.len() {
        formula.make_room(
            marks
                .len()
                .saturating_mul(12 * (number.min(marks.len()) + 2)),
        )?;
        formula.exactly(&marks, number);
        return Ok(());
    }
    // No `number + 1` places are all marked, and the marks do not all lie in `number - 1` places.
    for set in 0..1_usize << marks.len() {
        let places = (0..marks.len()).filter(|place| set >> place & 1 == 1);
        let size = set.count_ones() as usize;
        if size == number + 1 {
            formula.clause(&Vec::from_iter(places.clone().map(|place| !marks[place])));
        }
        if size + number == marks.len() + 1 {
            formula.clause(&Vec::from_iter(places.map(|place| marks[place])));
        }
    }
    Ok(())
}

/// No two marks share a side.
pub(super) fn keep_apart(formula: &mut Formula, grid: Grid, marks: &[Lit]) {
    for pair in grid.pairs() {
        formula.clause(&pair.map(|cell| !marks[cell]));
    }
}

/// No two marks touch, even at a corner.
pub(super) fn keep_untouched(formula: &mut Formula, grid: Grid, marks: &[Lit]) {
    keep_apart(formula, grid, marks);
    for cell in 0..grid.area() {
        for below in [-1, 1]
            .into_iter()
            .filter_map(|right| grid.step(cell, 1, right))
        {
            formula.clause(&[!marks[cell], !marks[below]]);
        }
    }
}
