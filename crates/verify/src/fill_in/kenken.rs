//! KenKen: a Latin square in which the digits of each cage give its result.

use super::digits;
use super::latin::Square;
use crate::Refusal;
use crate::formula::Formula;
use crate::record::{self, require};
use serde_json::Value;

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["size", "cages", "clues", "progress"])?;
    let square = Square::state(puzzle, formula)?;
    let cages = square.cages(puzzle, "cages")?;
    let clues = record::list(puzzle, "clues")?;
    require(clues.len() == cages.len(), "clues")?;
    let bad_clue = Refusal::Puzzle("clues");
    for (cage, clue) in cages.iter().zip(clues).filter(|(_, clue)| !clue.is_null()) {
        let clue = clue.as_str().ok_or(bad_clue)?;
        let number = clue.trim_end_matches(['+', '-', '*', '/']);
        let result = number.parse::<u32>().map_err(|_| bad_clue)? as usize;
        let cells = square.at(cage);
        match (&clue[number.len()..], cage.len()) {
            ("", 1) | ("+", _) => digits::sum(formula, &cells, result)?,
            ("-", 2) => square.relate(formula, cage, |a, b| a.abs_diff(b) == result)?,
            ("/", 2) => {
                let divides = |a: usize, b: usize| a.min(b).checked_mul(result) == Some(a.max(b));
                square.relate(formula, cage, divides)?;
            }
            ("*", _) => {
                let step = |left: usize, _, digit| left.is_multiple_of(digit).then(|| left / digit);
                digits::automaton(formula, &cells, [result, 1], step)?;
            }
            _ => return Err(bad_clue),
        }
    }
    Ok(())
}
