//! Queens: one in each row and each column, and at most one on each diagonal.

use crate::Refusal;
use crate::formula::{Formula, Lit};
use crate::record::{self, require};
use serde_json::Value;
use std::collections::BTreeSet;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["n", "placed", "progress"])?;
    let n = record::whole(&puzzle["n"], "n")?;
    require(n > 0, "n")?;
    formula.make_room(n.saturating_mul(16))?;
    // The queens that may stand in each row and column, and then on each diagonal.
    let mut lines = vec![Vec::new(); 6 * n];
    let lines_of = |row, column| [row, n + column, 2 * n + row + column, 5 * n + row - column];
    for [row, column] in placed(puzzle, n)? {
        for line in lines_of(row, column) {
            lines[line].push(Lit::TRUE);
        }
    }

    // Only a square that no placed queen attacks needs a variable.
    let is_free = Vec::from_iter(lines.iter().map(Vec::is_empty));
    let free_columns = Vec::from_iter((0..n).filter(|column| is_free[n + column]));
    for row in (0..n).filter(|&row| is_free[row]) {
        formula.make_room(8 * free_columns.len())?;
        for &column in &free_columns {
            let own = lines_of(row, column);
            if own.iter().all(|&line| is_free[line]) {
                let queen = formula.unknown();
                for line in own {
                    lines[line].push(queen);
                }
            }
        }
    }
    for (line, queens) in lines.iter().enumerate() {
        formula.at_most_one(queens);
        if line < 2 * n {
            formula.clause(queens);
        }
    }
    Ok(())
}

/// The row and column of each queen that is already placed.
fn placed(puzzle: &Value, n: usize) -> Result<BTreeSet<[usize; 2]>, Refusal> {
    let Some(squares) = puzzle.get("placed") else {
        return Ok(BTreeSet::new());
    };
    let squares: BTreeSet<[usize; 2]> =
        serde_json::from_value(squares.clone()).map_err(|_| Refusal::Puzzle("placed"))?;
    require(squares.iter().flatten().all(|&at| at < n), "placed")?;
    Ok(squares)
}
