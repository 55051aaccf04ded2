//! Yajilin: one loop passes each cell that has no clue and is not shaded. Shaded cells share no
//! side, and an arrow counts those between it and the edge.

use super::marks::{self, WAYS};
use super::one_loop;
use crate::Refusal;
use crate::formula::{Formula, Lit};
use serde_json::Value;

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    let grid = marks::board(puzzle, &["arrows"], formula)?;
    let passes = one_loop::state(formula, grid).passes;
    let mut shaded = Vec::new();
    let mut arrows = Vec::new();
    for (word, is_passed) in grid.words(puzzle, "arrows")?.into_iter().zip(passes) {
        arrows.push(arrow(word)?);
        if word == "." {
            shaded.push(!is_passed);
        } else {
            shaded.push(Lit::FALSE);
            formula.clause(&[!is_passed]);
        }
    }
    marks::keep_apart(formula, grid, &shaded);
    for (cell, &arrow) in arrows.iter().enumerate() {
        let Some((way, number)) = arrow else {
            continue;
        };
        // If a later arrow points the same way, the cells before it hold the difference.
        let mut stretch = Vec::new();
        let mut beyond = 0;
        for next in grid.ray(cell, WAYS[way].0, WAYS[way].1) {
            if let Some((_, rest)) = arrows[next].filter(|later| later.0 == way) {
                beyond = rest;
                break;
            }
            stretch.push(shaded[next]);
        }
        match number.checked_sub(beyond) {
            Some(number) => marks::count(formula, &stretch, number)?,
            None => formula.clause(&[]),
        }
    }
    Ok(())
}

/// The direction and the number of a clue, if it has both.
fn arrow(word: &str) -> Result<Option<(usize, usize)>, Refusal> {
    if matches!(word, "." | "?") {
        return Ok(None);
    }
    let way = ARROWS.iter().position(|&sign| word.ends_with(sign));
    let way = way.ok_or(Refusal::Puzzle("arrows"))?;
    let number = marks::number(&word[..word.len() - 1], "?", "arrows")?;
    Ok(number.map(|number| (way, number)))
}
