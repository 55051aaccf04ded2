//! Setting by hand: a picture is painted, and the clues follow.
//!
//! The picture is the record's `solution`. The desk holds the `tool`, the `stroke`, and the cells that a repair `changed`.

use super::play::{require_small, tools};
use crate::draw::Board;
use crate::format::marks;
use crate::generate::differences;
use crate::{Cell, Colour, MAX_COLOURS, Nonogram, Picture, Solution, solve};
use serde_json::{Value, json};
use tokeru_core::play::{Button, Drag, Gesture, Sitting, Targets, View};
use tokeru_core::scene::Ink;
use tokeru_core::{Budget, InputError, Label, Meter, Report, Status, counted};

pub(super) const USUAL_SIZE: (usize, usize) = (10, 10);
/// The colours on offer beside the puzzle's own.
const OFFERED: &str = "#abcd";
/// The nodes that may go into finding every open cell. Beyond them, those in which two solutions differ are shown.
const NODES_FOR_DETAILS: u64 = 30_000;

/// The record's clues; an empty board if they cannot be read.
fn clues(sitting: &Sitting) -> Result<Nonogram, InputError> {
    let mut bare = sitting.clone();
    bare.record.remove("progress");
    let puzzle = bare.puzzle::<Nonogram>().or_else(|_| {
        let side = |key| {
            bare.record
                .get(key)
                .and_then(Value::as_array)
                .map(Vec::len)
                .filter(|&lines| lines > 0)
        };
        let (width, height) = side("columns").zip(side("rows")).unwrap_or(USUAL_SIZE);
        require_small(width, height).map(|()| {
            Nonogram::of(&Solution {
                width,
                cells: vec![0; width * height],
            })
        })
    })?;
    require_small(puzzle.width(), puzzle.height()).map(|()| puzzle)
}

fn stated(sitting: &Sitting, puzzle: &Nonogram) -> Option<Solution> {
    let mut label = Label::default();
    label.set("solution", sitting.record.get("solution")?.clone());
    marks::stated_solution(puzzle, &label)
}

fn empty(puzzle: &Nonogram) -> Solution {
    Solution {
        width: puzzle.width(),
        cells: vec![0; puzzle.width() * puzzle.height()],
    }
}

/// A picture in the puzzle's colours and those on offer, in the order of their signs.
fn widened(puzzle: &Nonogram, solution: &Solution) -> Picture {
    let mut palette = puzzle.palette.clone();
    let new = OFFERED
        .chars()
        .filter(|&sign| puzzle.palette.iter().all(|colour| colour.sign != sign));
    palette.extend(new.map(Colour::of).take(MAX_COLOURS - puzzle.colours));
    palette[1..].sort_by_key(|colour| colour.sign);
    let index = |&old: &u8| {
        palette
            .iter()
            .take_while(|colour| colour.sign != puzzle.sign(old))
            .count() as u8
    };
    Picture {
        cells: Solution {
            width: solution.width,
            cells: solution.cells.iter().map(index).collect(),
        },
        palette,
    }
}

fn board<'a>(sitting: &Sitting, puzzle: &'a Nonogram, picture: &Solution) -> Board<'a> {
    let changed = sitting
        .desk
        .get("changed")
        .and_then(|cells| serde_json::from_value::<Vec<Cell>>(cells.clone()).ok());
    let changed = changed
        .into_iter()
        .flatten()
        .filter(|cell| cell.0 < puzzle.height() && cell.1 < puzzle.width());
    Board::drafted(puzzle, picture)
        .lettering(&picture.cells)
        .ringing(changed, Ink::Accent)
}

pub(super) fn act(
    sitting: &mut Sitting,
    gesture: &Gesture,
    budget: &Budget,
) -> Result<View, InputError> {
    let mut puzzle = clues(sitting)?;
    let mut message = String::new();
    let known = stated(sitting, &puzzle).or_else(|| {
        let found = solve::solutions(&puzzle, None, 1, &mut Meter::start(budget))
            .ok()?
            .pop()?;
        sitting
            .record
            .insert("solution".into(), puzzle.signs(&found).into());
        Some(found)
    });
    let is_known = known.is_some();
    let mut solution = known.unwrap_or_else(|| empty(&puzzle));
    let mut picture = widened(&puzzle, &solution);
    let (colour, colours) = tools(sitting, gesture, &picture.palette, ["erase", "Erase", "e"]);
    let cells = &mut picture.cells.cells;
    let edited = match *gesture {
        Gesture::Tap {
            target,
            is_alternate,
        } if target < cells.len() => {
            cells[target] = if is_alternate || cells[target] == colour {
                0
            } else {
                colour
            };
            sitting
                .desk
                .insert("stroke".into(), (cells[target] != 0).into());
            Some((picture.puzzle(), Vec::new()))
        }
        Gesture::Stroke { target } if target < cells.len() => {
            cells[target] = if sitting.desk.get("stroke") == Some(&false.into()) {
                0
            } else {
                colour
            };
            Some((picture.puzzle(), Vec::new()))
        }
        Gesture::Button { ref id, .. } if id == "repair" && is_known => {
            let repair = Picture::of(&puzzle, &solution).repair(false, budget);
            message = match repair.as_ref().map(|repair| repair.changes.len()) {
                Ok(0) => "The picture is unique as it is.".into(),
                Ok(changes) => format!(
                    "The picture is unique after {} (ringed).",
                    counted(changes, "change")
                ),
                Err(error) => format!("No repair was found: {error}."),
            };
            let repair = repair.ok().filter(|repair| !repair.changes.is_empty());
            repair.map(|made| {
                (
                    (made.puzzle, made.solution),
                    made.changes.iter().map(|change| change.0).collect(),
                )
            })
        }
        _ => None,
    };
    if let Some((new, changed)) = edited {
        (puzzle, solution) = new;
        sitting.store(&puzzle);
        sitting
            .record
            .insert("solution".into(), puzzle.signs(&solution).into());
        sitting.desk.insert("changed".into(), json!(changed));
    } else if !is_known {
        message = "No picture was found for these clues. Painting replaces them.".into();
    }
    let board = board(sitting, &puzzle, &solution);
    let targets = vec![Targets::cells(
        board.origin(),
        puzzle.width(),
        puzzle.height(),
    )];
    let buttons = vec![
        colours,
        vec![Button::new("repair", "Repair the picture", "r").slow()],
    ];
    let help = "Tap or drag to paint a picture, and the clues follow; a right click erases.";
    Ok(View {
        targets,
        drag: Drag::Paint,
        buttons,
        message,
        ..View::new(board.finish(), help)
    })
}

pub(super) fn review(sitting: &Sitting, budget: &Budget) -> Option<Report> {
    let puzzle: Nonogram = sitting.puzzle().ok()?;
    require_small(puzzle.width(), puzzle.height()).ok()?;
    let meter = &mut Meter::start(budget);
    let found = match solve::solutions(&puzzle, None, 2, meter) {
        Ok(found) => found,
        Err(limit) => return Some(Report::unknown(limit)),
    };
    let Some(first) = found.first() else {
        return Some(Report::unsolvable().because(puzzle.miscount()));
    };
    let picture = stated(sitting, &puzzle).unwrap_or_else(|| first.clone());
    let board = board(sitting, &puzzle, &picture);
    let Some(other) = found.iter().find(|&other| *other != picture) else {
        return Some(
            Report::new(Status::Done, "unique", "The clues allow only this picture.")
                .showing(board.finish()),
        );
    };
    let open = meter.capped(NODES_FOR_DETAILS, |meter| {
        Picture::of(&puzzle, &picture).open_cells(meter)
    });
    let open = open
        .ok()
        .flatten()
        .unwrap_or_else(|| differences(&picture, other));
    let text = format!(
        "The picture is ambiguous: the clues may leave {} open (ringed).",
        counted(open.len(), "cell")
    );
    let cells = Vec::from_iter(open.into_iter().map(|index| puzzle.cell(index)));
    let report = Report::new(Status::Done, "ambiguous", text).with("ambiguous", json!(cells));
    Some(report.showing(board.ringing(cells, Ink::Alert).finish()))
}
