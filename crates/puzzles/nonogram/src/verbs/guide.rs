//! Help at the board.

use crate::draw::Board;
use crate::{Hint, Line, Nonogram, Solution, solve};
use tokeru_core::play::guide::{Guidance, Guide, Steps};
use tokeru_core::play::overlay;
use tokeru_core::prelude::*;
use tokeru_core::scene::{Point, Shape};

/// A line together with its clue.
fn band(puzzle: &Nonogram, (left, top): Point, line: Line) -> Shape {
    let place = match line {
        Line::Row(row) => {
            let length = left + puzzle.width() as f32;
            Targets::one((0.0, top + row as f32), (length, 1.0))
        }
        Line::Column(column) => {
            let length = top + puzzle.height() as f32;
            Targets::one((left + column as f32, 0.0), (1.0, length))
        }
    };
    overlay::patch(place, Ink::Accent)
}

/// What is to be written in a cell, smaller than the real thing.
fn ghost(puzzle: &Nonogram, place: Targets, colour: u8) -> Shape {
    let at = overlay::middle(place);
    let ink = Ink::Accent;
    if colour == 0 {
        return Shape::Cross { at, ink };
    }
    let entry = puzzle.palette[usize::from(colour)];
    Shape::Swatch {
        corner: (at.0 - 0.22, at.1 - 0.22),
        size: (0.44, 0.44),
        rgb: entry.rgb,
        sign: None,
    }
}

fn rewritten(
    puzzle: &Nonogram,
    changes: impl Iterator<Item = (crate::Cell, Option<u8>)>,
) -> Nonogram {
    let mut marks = puzzle.marks();
    for ((row, column), mark) in changes {
        marks[row * puzzle.width() + column] = mark;
    }
    let mut after = puzzle.clone();
    after.progress = marks.iter().any(Option::is_some).then_some(marks);
    after
}

impl Guide for Nonogram {
    fn guide(&self, budget: &Budget) -> Result<Guidance<Self>, Unanswered> {
        let hint = Nonogram::hint(self, budget)?;
        let guidance = Guidance::of(self.told(hint.clone())?);
        let origin = Board::marked(self, None).targets().corner;
        let place = |cell| overlay::cell(origin, Cell::from_zero(cell));
        Ok(match hint {
            Hint::Step(step) => {
                let (row, column) = step.cells[0].0;
                let lines = match step.technique.line() {
                    Some(line) => vec![line],
                    None => vec![Line::Row(row), Line::Column(column)],
                };
                let bands = lines.into_iter().map(|line| band(self, origin, line));
                let cells = step.cells.iter().copied();
                let ghosts = cells
                    .clone()
                    .map(|(cell, colour)| ghost(self, place(cell), colour));
                let after = rewritten(self, cells.map(|(cell, colour)| (cell, Some(colour))));
                guidance
                    .looking(bands.clone())
                    .marking(bands.chain(ghosts))
                    .leading_to(after)
            }
            Hint::Mistakes(marks) => {
                let cells = marks.iter().map(|&(cell, _)| cell);
                let patch = |cell| overlay::patch(place(cell), Ink::Alert);
                guidance
                    .marking(cells.clone().map(patch))
                    .leading_to(rewritten(self, cells.map(|cell| (cell, None))))
            }
            _ => guidance,
        })
    }

    fn onward(&self, budget: &Budget) -> Result<Steps, Unanswered> {
        let marks = self.marks();
        let grid = self.grid_of(&marks);
        let found = solve::solutions(self, Some(&grid), 1, &mut Meter::start(budget))?;
        let solution = found.first().ok_or(Unanswered::Unsolvable)?;
        let unmarked = |(&colour, mark): (&u8, Option<u8>)| mark.map_or(colour, |_| 0);
        Ok(self.steps(&Solution {
            width: solution.width,
            cells: solution.cells.iter().zip(marks).map(unmarked).collect(),
        }))
    }
}
