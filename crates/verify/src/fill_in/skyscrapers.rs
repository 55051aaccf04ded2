//! Skyscrapers: a Latin square of heights, in which a clue counts the buildings seen from its side.

use super::digits::Cell;
use super::latin::{Square, clues};
use crate::formula::{Formula, Lit};
use crate::{Refusal, record};
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let keys = [
        "size", "givens", "top", "bottom", "left", "right", "progress",
    ];
    record::limit_to(puzzle, &keys)?;
    let square = Square::state(puzzle, formula)?;
    let columns = Vec::from_iter(square.grid.columns());
    let rows = Vec::from_iter(square.grid.rows());
    for (key, lines, is_from_the_end) in [
        ("top", &columns, false),
        ("bottom", &columns, true),
        ("left", &rows, false),
        ("right", &rows, true),
    ] {
        for (line, clue) in lines.iter().zip(clues(puzzle, key, square.side)?) {
            let mut cells = square.at(line);
            if is_from_the_end {
                cells.reverse();
            }
            if clue > 0 {
                state_view(formula, &cells, clue);
                formula.make_room(0)?;
            }
        }
    }
    Ok(())
}

/// So many buildings of a line are taller than all that are nearer.
fn state_view(formula: &mut Formula, line: &[&Cell], clue: usize) {
    let side = line.len();
    // For each height, whether a building so far is at least as tall.
    let mut reached = vec![Lit::FALSE; side + 1];
    let mut seen = Vec::new();
    for (nearer, cell) in line.iter().enumerate() {
        let is_seen = formula.variable();
        for height in (0..side).rev() {
            formula.clause(&[!cell[height], reached[height], is_seen]);
            formula.clause(&[!cell[height], !reached[height], !is_seen]);
            reached[height] = formula.any(&[reached[height], cell[height], reached[height + 1]]);
            // Beside this building, only nearer ones and taller ones can be seen.
            let taller = side - 1 - height;
            if nearer + 1 + taller < clue {
                formula.clause(&[!cell[height]]);
            }
        }
        seen.push(is_seen);
    }
    // Nothing hides the nearest.
    formula.clause(&[seen[0]]);
    formula.exactly(&seen, clue);
}
