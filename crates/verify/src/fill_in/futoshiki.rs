//! Futoshiki: a Latin square in which the first cell of each pair is less than the second.

use super::latin::Square;
use crate::formula::Formula;
use crate::{Refusal, record};
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["size", "givens", "less", "progress"])?;
    let square = Square::state(puzzle, formula)?;
    for pair in square.pairs(puzzle, "less")? {
        square.relate(formula, &pair, |first, second| first < second)?;
    }
    Ok(())
}
