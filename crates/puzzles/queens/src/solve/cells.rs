//! Complete search on a list of the safe squares. It branches on the row or column with the fewest,
//! and turns back when one has none. A node is a queen placed.

use super::lines::Lines;
use crate::puzzle::{STRETCH, attack};
use crate::{Queens, Square};
use std::ops::ControlFlow;
use tokeru_core::{Limit, Meter};

/// A safe square, with the indices of its row and column among the open lines.
#[derive(Clone, Copy)]
struct Cell {
    at: (u32, u32),
    lines: [u32; 2],
}

impl Cell {
    fn square(self) -> Square {
        (self.at.0 as usize, self.at.1 as usize)
    }
}

/// The safe squares are the first `safe` of the list. Deeper frames only reorder those.
struct Frame {
    safe: usize,
    choices: Vec<Cell>,
}

pub(crate) struct Search {
    open: usize,
    cells: Vec<Cell>,
}

impl Search {
    /// The placed queens must not attack each other.
    pub fn new(puzzle: &Queens, meter: &Meter) -> Result<Self, Limit> {
        let open = puzzle.open_rows();
        let bytes = open
            .saturating_mul(open)
            .saturating_mul(2 * size_of::<Cell>());
        meter.hold(bytes.saturating_add(Lines::bytes(puzzle)))?;
        let lines = Lines::new(puzzle, meter)?;
        let mut cells = Vec::new();
        for index in 0..open {
            let row = lines.row(index);
            for (part, columns) in lines.columns.chunks(STRETCH).enumerate() {
                meter.poll()?;
                let places = columns.iter().zip((open + part * STRETCH) as u32..);
                let safe = places.filter(|(column, _)| lines.is_safe(row, **column));
                cells.extend(safe.map(|(&column, line)| Cell {
                    at: (row as u32, column),
                    lines: [index as u32, line],
                }));
            }
        }
        Ok(Self { open, cells })
    }

    /// The safe squares of the line with the fewest, and whether it is a row; no squares if `left`
    /// queens cannot fit.
    fn tightest(&self, safe: usize, left: usize) -> (Vec<Cell>, bool) {
        let mut counts = vec![0u32; 2 * self.open];
        for line in self.cells[..safe].iter().flat_map(|cell| cell.lines) {
            counts[line as usize] += 1;
        }
        let used = || counts.iter().zip(0u32..).filter(|(count, _)| **count > 0);
        let line = used()
            .min()
            .filter(|_| used().count() == 2 * left)
            .map_or(u32::MAX, |(_, line)| line);
        let mut choices = Vec::from_iter(
            self.cells[..safe]
                .iter()
                .copied()
                .filter(|cell| cell.lines.contains(&line)),
        );
        choices.sort_unstable_by_key(|cell| std::cmp::Reverse(cell.at));
        (choices, (line as usize) < self.open)
    }

    /// The only safe square of some row or column, and whether it is a row's.
    pub fn forced(&self) -> Option<(Square, bool)> {
        let (choices, is_row) = self.tightest(self.cells.len(), self.open);
        (choices.len() == 1).then(|| (choices[0].square(), is_row))
    }

    /// Calls `visit` with the queens that each solution adds, until it breaks.
    pub fn run(
        mut self,
        meter: &mut Meter,
        visit: &mut dyn FnMut(&[Square]) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let mut path = Vec::new();
        if self.open == 0 {
            meter.poll()?;
            let _ = visit(&path);
            return Ok(());
        }
        let mut frames = vec![Frame {
            safe: self.cells.len(),
            choices: self.tightest(self.cells.len(), self.open).0,
        }];
        while let Some(frame) = frames.last_mut() {
            let before = frame.safe;
            let Some(queen) = frame.choices.pop().map(Cell::square) else {
                frames.pop();
                continue;
            };
            meter.node()?;
            if before > 10_000 {
                meter.poll()?;
            }
            path.truncate(frames.len() - 1);
            path.push(queen);
            if path.len() == self.open && visit(&path).is_break() {
                break;
            }
            let mut safe = 0;
            for index in 0..before {
                let is_safe = !attack(queen, self.cells[index].square());
                self.cells.swap(safe, index);
                safe += usize::from(is_safe);
            }
            frames.push(Frame {
                safe,
                choices: self.tightest(safe, self.open - path.len()).0,
            });
        }
        Ok(())
    }
}

pub(crate) fn list(
    puzzle: &Queens,
    meter: &mut Meter,
    visit: &mut dyn FnMut(&[Square]) -> ControlFlow<()>,
) -> Result<(), Limit> {
    Search::new(puzzle, meter)?.run(meter, visit)
}
