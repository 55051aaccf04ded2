//! Nonograms: each line has the runs of its clue in order, with a gap between two of one colour.

use super::grid::Grid;
use crate::Refusal;
use crate::formula::{Formula, Lit};
use crate::record::{self, require};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

struct Run {
    length: usize,
    colour: char,
}

/// A literal for each colour that a cell may have, and one for none of them.
struct Cell {
    colours: BTreeMap<char, Lit>,
    is_empty: Lit,
}

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["rows", "columns", "palette", "progress", "lost"])?;
    let rows = clues(puzzle, "rows")?;
    let columns = clues(puzzle, "columns")?;
    let grid = Grid::new(columns.len(), rows.len())?;
    let palette = |runs: &Vec<Run>| BTreeSet::from_iter(runs.iter().map(|run| run.colour));
    let palettes_down = Vec::from_iter(columns.iter().map(palette));
    let mut cells = Vec::new();
    for across in rows.iter().map(palette) {
        for down in &palettes_down {
            // A cell's colour is in both of its clues.
            let shared = across.intersection(down);
            let colours = BTreeMap::from_iter(shared.map(|&colour| (colour, formula.unknown())));
            let literals = Vec::from_iter(colours.values().copied());
            if literals.len() > 1 {
                formula.at_most_one(&literals);
            }
            let is_empty = !formula.any(&literals);
            cells.push(Cell { colours, is_empty });
        }
        formula.make_room(4 * cells.len())?;
    }
    let lines = grid.rows().chain(grid.columns());
    for (line, runs) in lines.zip(rows.iter().chain(&columns)) {
        let line = Vec::from_iter(line.iter().map(|&cell| &cells[cell]));
        state_line(formula, &line, runs)?;
    }
    Ok(())
}

/// A run is its length, for the colour `#`, or a list of its length and its colour's letter.
fn clues(puzzle: &Value, key: &'static str) -> Result<Vec<Vec<Run>>, Refusal> {
    let run = |item: &Value| {
        let (length, sign) = match item.as_array().map(Vec::as_slice) {
            Some([length, Value::String(sign)]) => (length, sign.as_str()),
            _ => (item, "#"),
        };
        let length = record::whole(length, key)?;
        let colour: char = sign.parse().map_err(|_| Refusal::Puzzle(key))?;
        let is_colour = colour == '#' || colour.is_ascii_alphabetic();
        require(length > 0 && is_colour, key)?;
        Ok(Run { length, colour })
    };
    let clue = |runs: &Value| {
        let runs = runs.as_array().ok_or(Refusal::Puzzle(key))?;
        runs.iter().map(run).collect()
    };
    record::list(puzzle, key)?.iter().map(clue).collect()
}

/// Pushed to the left, the runs leave some slack. A filling of the line shifts each run to the
/// right by at most the slack, and by no less than the run before it.
fn state_line(formula: &mut Formula, line: &[&Cell], runs: &[Run]) -> Result<(), Refusal> {
    let mut leftmost = Vec::new();
    let mut end = 0_usize;
    for (index, run) in runs.iter().enumerate() {
        let needs_gap = index > 0 && runs[index - 1].colour == run.colour;
        let start = end.saturating_add(needs_gap.into());
        leftmost.push(start);
        end = start.saturating_add(run.length);
    }
    let Some(slack) = line.len().checked_sub(end) else {
        formula.clause(&[]);
        return Ok(());
    };

    // For each cell, whether the run before ends to the left of it.
    let mut is_past = vec![Lit::TRUE; line.len()];
    let mut shifts_before = Vec::<Lit>::new();
    for (run, first) in runs.iter().zip(leftmost) {
        formula.make_room(20 * line.len())?;
        // Item `k` says that the run is shifted by more than `k`.
        let shifts = Vec::from_iter((0..slack).map(|_| formula.variable()));
        for pair in shifts.windows(2) {
            formula.clause(&[!pair[1], pair[0]]);
        }
        for (&before, &own) in shifts_before.iter().zip(&shifts) {
            formula.clause(&[!before, own]);
        }
        // Whether the part of the run that would be at `unshifted` is to the right of a place.
        let is_right = |unshifted: usize, place: usize| match place.checked_sub(unshifted) {
            None => Lit::TRUE,
            Some(shift) => shifts.get(shift).copied().unwrap_or(Lit::FALSE),
        };
        for (place, cell) in line.iter().enumerate() {
            let is_before = is_right(first, place);
            formula.clause(&[!is_past[place], !is_before, cell.is_empty]);
            is_past[place] = !is_right(first + run.length, place);
            let has_colour = cell.colours.get(&run.colour).copied().unwrap_or(Lit::FALSE);
            formula.clause(&[is_before, is_past[place], has_colour]);
        }
        shifts_before = shifts;
    }
    for (cell, is_past) in line.iter().zip(is_past) {
        formula.clause(&[!is_past, cell.is_empty]);
    }
    Ok(())
}
