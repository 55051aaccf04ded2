//! The generalised board, at a cost that follows the cells whose neighbours change.
//!
//! A column is a gap buffer, so puyos leave its middle without the rest being moved. After a link,
//! only two kinds of cell have a new neighbour: one that landed on a gap, and one that fell past a
//! neighbouring column.

use crate::Link;
use crate::puzzle::{Columns, NUISANCE};
use rustc_hash::FxHashSet;

#[derive(Clone, Debug, Default)]
struct Column {
    /// The puyos below the gap from the bottom, and those above it from the top.
    lower: Vec<char>,
    upper: Vec<char>,
}

impl Column {
    fn len(&self) -> usize {
        self.lower.len() + self.upper.len()
    }

    #[inline]
    fn get(&self, y: usize) -> Option<char> {
        self.lower
            .get(y)
            .or_else(|| self.upper.get(self.len().checked_sub(y)?.checked_sub(1)?))
            .copied()
    }

    fn move_gap(&mut self, y: usize) {
        let (from, to, kept) = if y < self.lower.len() {
            (&mut self.lower, &mut self.upper, y)
        } else {
            let kept = self.len() - y;
            (&mut self.upper, &mut self.lower, kept)
        };
        to.extend(from.drain(kept..).rev());
    }
}

type Cell = (usize, usize);

#[derive(Clone, Debug)]
pub(crate) struct Unbounded {
    columns: Vec<Column>,
    /// The cells from which a group may have formed.
    suspects: Vec<Cell>,
}

fn around((x, y): Cell) -> [Cell; 4] {
    [
        (x + 1, y),
        (x.wrapping_sub(1), y),
        (x, y + 1),
        (x, y.wrapping_sub(1)),
    ]
}

impl Unbounded {
    pub(crate) fn new(columns: &Columns) -> Self {
        let suspects = columns
            .iter()
            .enumerate()
            .flat_map(|(x, column)| (0..column.len()).map(move |y| (x, y)))
            .collect();
        Self {
            columns: columns
                .iter()
                .map(|column| Column {
                    lower: column.clone(),
                    upper: Vec::new(),
                })
                .collect(),
            suspects,
        }
    }

    pub(crate) fn columns(&self) -> Columns {
        self.columns
            .iter()
            .map(|column| {
                column
                    .lower
                    .iter()
                    .chain(column.upper.iter().rev())
                    .copied()
                    .collect()
            })
            .collect()
    }

    #[inline]
    fn at(&self, (x, y): Cell) -> Option<char> {
        self.columns.get(x)?.get(y)
    }

    pub(crate) fn drop_puyo(&mut self, x: usize, colour: char) {
        self.columns
            .resize(self.columns.len().max(x + 1), Column::default());
        let height = self.columns[x].len();
        let column = &mut self.columns[x];
        column.move_gap(height);
        column.lower.push(colour);
        self.suspects.push((x, height));
    }

    /// Runs the chain.
    pub(crate) fn fire(&mut self) -> Vec<Link> {
        std::iter::from_fn(|| self.pop())
            .map(|(link, _)| link)
            .collect()
    }

    /// Pops one link, and gives the cells that went, sorted.
    pub(crate) fn pop(&mut self) -> Option<(Link, Vec<Cell>)> {
        let mut seen = FxHashSet::default();
        let mut gone = Vec::new();
        let mut link = Link::default();
        for start in std::mem::take(&mut self.suspects) {
            let is_joined = |colour: char| {
                around(start)
                    .into_iter()
                    .any(|near| self.at(near) == Some(colour))
            };
            let Some(colour) = self
                .at(start)
                .filter(|&colour| colour != NUISANCE && is_joined(colour) && seen.insert(start))
            else {
                continue;
            };
            let first = gone.len();
            let mut done = gone.len();
            gone.push(start);
            while let Some(&cell) = gone.get(done) {
                gone.extend(
                    around(cell)
                        .into_iter()
                        .filter(|&near| self.at(near) == Some(colour) && seen.insert(near)),
                );
                done += 1;
            }
            if done - first >= 4 {
                link.groups.push((colour, done - first))
            } else {
                gone.truncate(first)
            }
        }
        let nuisance: Vec<Cell> = gone
            .iter()
            .flat_map(|&cell| around(cell))
            .filter(|&near| self.at(near) == Some(NUISANCE) && seen.insert(near))
            .collect();
        link.nuisance = nuisance.len();
        link.groups.sort_unstable();
        gone.extend(nuisance);
        gone.sort_unstable();
        for cells in gone.chunk_by(|a, b| a.0 == b.0) {
            for (fallen, &(x, y)) in cells.iter().enumerate() {
                self.columns[x].move_gap(y - fallen);
                self.columns[x].upper.pop();
                self.suspects.push((x, y - fallen));
            }
        }
        for cells in gone.chunk_by(|a, b| a.0 == b.0) {
            let (x, lowest) = cells[0];
            let height = |x: usize| self.columns.get(x).map_or(0, Column::len);
            let beside = height(x).min(height(x + 1).max(height(x.wrapping_sub(1))));
            self.suspects.extend((lowest..beside).map(|y| (x, y)));
        }
        (!gone.is_empty()).then_some((link, gone))
    }
}
