//! Kakuro: the digits of each run of white cells differ, and add up to its clue if it has one.

use super::digits::{self, Cell};
use super::grid::Grid;
use super::latin::clues;
use crate::Refusal;
use crate::formula::Formula;
use crate::record::{self, require};
use serde_json::Value;

enum Square {
    White(Cell),
    /// The sums down and across, with 0 for none.
    Block([usize; 2]),
}

pub(super) fn state(puzzle: &Value, formula: &mut Formula) -> Result<(), Refusal> {
    record::limit_to(puzzle, &["size", "blocks", "top", "left", "progress"])?;
    let grid = Grid::of(puzzle)?;
    let mut squares = Vec::new();
    for word in grid.words(puzzle, "blocks")? {
        squares.push(match word {
            "." => Square::White(digits::cell(formula, 9, 0)?),
            "#" => Square::Block([0, 0]),
            _ => Square::Block(sums(word).ok_or(Refusal::Puzzle("blocks"))?),
        });
    }
    let columns = Vec::from_iter(grid.columns().zip(clues(puzzle, "top", grid.width)?));
    let rows = Vec::from_iter(grid.rows().zip(clues(puzzle, "left", grid.height)?));
    for (axis, lines) in [columns, rows].into_iter().enumerate() {
        for (line, mut sum) in lines {
            let mut run = Vec::new();
            for place in line {
                match &squares[place] {
                    Square::White(cell) => run.push(cell),
                    Square::Block(sums) => {
                        state_run(formula, &run, sum)?;
                        run.clear();
                        sum = sums[axis];
                    }
                }
            }
            state_run(formula, &run, sum)?;
        }
    }
    Ok(())
}

/// Reads `DOWN\ACROSS`, of which either may be left out.
fn sums(word: &str) -> Option<[usize; 2]> {
    let sum = |text: &str| match text {
        "" => Some(0),
        _ => text.parse::<u8>().ok().map(usize::from),
    };
    let (down, across) = word.split_once('\\')?;
    Some([sum(down)?, sum(across)?])
}

fn state_run(formula: &mut Formula, run: &[&Cell], sum: usize) -> Result<(), Refusal> {
    digits::different(formula, run)?;
    if sum == 0 {
        return Ok(());
    }
    require(!run.is_empty(), "blocks")?;
    digits::distinct_sum(formula, run, sum)
}
