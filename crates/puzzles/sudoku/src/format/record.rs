//! The keys of a record.

use super::Choices;
use super::word::{mark_signs, read_marks, read_word, zeros};
use super::zero::{self, Zero};
use crate::puzzle::{Boxes, Progress, Sudoku, signs};
use schemars::JsonSchema;
use serde::Serialize;
use tokeru_core::json::{self, Record};
use tokeru_core::{InputError, malformed, message};

/// The candidates of a cell that has none.
const NO_CANDIDATE: &str = "-";

/// The keys of a Sudoku.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Keys {
    /// The givens, row by row: `1` to `9` and then `A` to `P`, with `.` for an empty cell.
    grid: String,
    /// The width and height of a box, unless it has the usual shape.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    boxes: Option<[usize; 2]>,
    /// The digits that each cell may hold, as in a Sukaku. An empty string allows any digit, and
    /// `-` none.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    /// `digit` if `0` stands for the highest digit, in the grid and in answers, or `blank`.
    #[serde(skip_serializing_if = "Option::is_none")]
    zero: Option<&'static str>,
    /// The grid with a person's digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<String>,
    /// The digits of each cell's pencil marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
}

impl Keys {
    pub(super) fn of(puzzle: &Sudoku) -> Self {
        let boxes = puzzle.boxes;
        let progress = puzzle.progress.as_deref();
        let marks = progress.map(|progress| &progress.marks);
        let marks = marks.filter(|marks| marks.iter().any(|&own| own != 0));
        let allowed = |&own: &u32| match own {
            0 => NO_CANDIDATE.to_owned(),
            _ if own == boxes.all_digits() => String::new(),
            _ => mark_signs(own),
        };
        let candidates = puzzle.candidates.as_deref();
        Self {
            grid: signs(&puzzle.cells),
            boxes: (!boxes.is_usual()).then(|| [boxes.width(), boxes.height()]),
            candidates: candidates.map(|cells| cells.iter().map(allowed).collect()),
            zero: puzzle.zero_is_digit.then_some("digit"),
            progress: progress.map(|progress| signs(&progress.digits)),
            marks: marks.map(|marks| marks.iter().copied().map(mark_signs).collect()),
        }
    }
}

/// The `box` of a record.
pub(crate) fn read_boxes(record: &Record) -> Result<Option<Boxes>, InputError> {
    let Some((width, height)) = json::size(record, "box")? else {
        return Ok(None);
    };
    let boxes = Boxes::new(width, height).map_err(|error| error.within("\"box\"", 0))?;
    Ok(Some(boxes))
}

fn read_grid(record: &Record, key: &str, choices: Choices) -> Result<Option<Sudoku>, InputError> {
    let Some(word) = json::text(record, key)? else {
        return Ok(None);
    };
    let mut grid = read_word(word, choices.boxes)
        .map_err(|misread| InputError::malformed(misread.problem).within(word, misread.at))?;
    match choices.zero {
        Some(Zero::Digit) => zero::make_digit(&mut grid, &zeros(word)),
        // Records are not guessed at.
        None if grid.boxes.side() > 9 && zero::looks_like_digit(&grid, &zeros(word)) => {
            return Err(malformed!("zero-unstated").within(word, 0));
        }
        _ => {}
    }
    Ok(Some(grid))
}

fn read_candidates(cells: &[&str], boxes: Boxes) -> Option<Vec<u32>> {
    let listed = cells
        .iter()
        .map(|&cell| if cell == NO_CANDIDATE { "" } else { cell });
    let mut candidates = read_marks(listed, boxes)?;
    for (own, cell) in candidates.iter_mut().zip(cells) {
        if cell.trim().is_empty() {
            *own = boxes.all_digits();
        }
    }
    Some(candidates)
}

pub(super) fn read(record: &Record) -> Result<Sudoku, InputError> {
    let choices = Choices::of(record)?;
    let puzzle = read_grid(record, "grid", choices)?;
    let mut puzzle = puzzle.ok_or_else(|| json::missing("grid"))?;
    if let Some(cells) = json::rows(record, "candidates")? {
        let candidates = read_candidates(&cells, puzzle.boxes)
            .ok_or_else(|| json::mistyped("candidates", message!("a-list-of-marks")))?;
        let restricted = puzzle.with_candidates(candidates);
        puzzle = restricted.map_err(|error| error.within("\"candidates\"", 0))?;
    }
    let mut progress = Progress::default();
    if let Some(cells) = json::rows(record, "marks")? {
        progress.marks = read_marks(cells.into_iter(), puzzle.boxes)
            .ok_or_else(|| json::mistyped("marks", message!("a-list-of-marks")))?;
    }
    if let Some(played) = read_grid(record, "progress", Choices::like(&puzzle))? {
        progress.digits = played.cells.into_vec();
    }
    if progress == Progress::default() {
        return Ok(puzzle);
    }
    let played = puzzle.with_progress(progress);
    played.map_err(|error| error.within("\"progress\"", 0))
}
