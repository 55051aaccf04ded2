//! Akari: lamps light every white cell, and none shines on another. A wall's number counts the
//! lamps beside it.

use super::marks;
use crate::Refusal;
use crate::formula::Formula;
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["walls"], formula)?;
    let words = grid.words(puzzle, "walls")?;
    let lamps = Vec::from_iter(
        words
            .iter()
            .map(|&word| marks::mark_if(formula, word == ".")),
    );
    // For each white cell, whether its stretch of the row has a lamp, and that of the column.
    let mut lit_by = vec![Vec::new(); grid.area()];
    for line in grid.rows().chain(grid.columns()) {
        for stretch in line.split(|&cell| words[cell] != ".") {
            let own = marks::pick(&lamps, stretch);
            formula.at_most_one(&own);
            let has_lamp = formula.any(&own);
            for &cell in stretch {
                lit_by[cell].push(has_lamp);
            }
        }
    }
    for (cell, &word) in words.iter().enumerate() {
        if word == "." {
            formula.clause(&lit_by[cell]);
        } else if let Some(number) = marks::number(word, "#", "walls")? {
            let beside = Vec::from_iter(grid.neighbours(cell).map(|next| lamps[next]));
            marks::count(formula, &beside, number)?;
        }
    }
    Ok(())
}
