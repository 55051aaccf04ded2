//! The open part of a board as clauses, in the order encoding (Tamura and others).
//!
//! A variable says that a cell has a colour, or that a run starts at or after a place. A line needs
//! four kinds of clause, none longer than three: a run's bounds agree, the next run starts after
//! it, a cell under it has its colour, and a cell between it and the next is background.

use crate::solve::board::{Board, members};
use crate::{Nonogram, Run};
use tokeru_core::{Limit, Meter};
use tokeru_sat::Lit;

/// The places where a run may start. A variable belongs to each but the first.
#[derive(Clone, Copy)]
struct Range {
    first: usize,
    last: usize,
    variable: usize,
}

impl Range {
    /// The run starts at `place` or later.
    fn from(self, place: usize) -> Lit {
        match place {
            _ if place <= self.first => Lit::TRUE,
            _ if place > self.last => Lit::FALSE,
            _ => Lit::of(self.variable + place - self.first - 1),
        }
    }
}

pub(super) struct Encoding<'a> {
    pub puzzle: &'a Nonogram,
    /// Each cell's colours and first variable. Two colours share one variable; more have one each.
    cells: Vec<(u32, u32)>,
    /// Line by line.
    ranges: Vec<Range>,
    pub variables: usize,
    /// The short clauses number no more than this.
    pub most_clauses: usize,
}

impl<'a> Encoding<'a> {
    /// The board must be at a fixed point of line solving.
    pub fn new<const N: usize>(board: &mut Board<'a, N>) -> Self {
        let puzzle = board.puzzle;
        let mut variables = 1;
        let mut most_clauses = 0;
        let cells = Vec::from_iter(board.cells().map(|cell| {
            let count = cell.count_ones() as usize;
            let first = variables;
            if count > 2 {
                variables += count;
                most_clauses += count * count / 2 + count;
            } else {
                variables += count - 1;
            }
            (cell, first as u32)
        }));
        let mut ranges = Vec::new();
        for line in 0..puzzle.height() + puzzle.width() {
            for (first, last) in board.ranges(line) {
                ranges.push(Range {
                    first,
                    last,
                    variable: variables,
                });
                variables += last - first;
            }
        }
        most_clauses += 4 * variables + 2 * cells.len();
        Self {
            puzzle,
            cells,
            ranges,
            variables,
            most_clauses,
        }
    }

    /// The cell has the colour.
    pub fn has(&self, cell: usize, colour: u8) -> Lit {
        let (colours, variable) = self.cells[cell];
        let rank = (colours & ((1 << colour) - 1)).count_ones() as usize;
        match colours.count_ones() {
            _ if colours >> colour & 1 == 0 => Lit::FALSE,
            1 => Lit::TRUE,
            2 => Lit::of(variable as usize).is(rank == 1),
            _ => Lit::of(variable as usize + rank),
        }
    }

    /// The grid of the colours whose literals pass a test.
    pub fn grid(&self, allows: impl Fn(Lit) -> bool) -> impl Iterator<Item = u32> {
        self.cells
            .iter()
            .enumerate()
            .map(move |(cell, &(colours, _))| {
                members(colours)
                    .filter(|&colour| allows(self.has(cell, colour)))
                    .map(|colour| 1 << colour)
                    .sum()
            })
    }

    /// Calls `take` with a literal of each variable, so that the cells and the runs are as given.
    pub fn describe(
        &self,
        colour_of: impl Fn(usize) -> u8,
        starts: &[u16],
        mut take: impl FnMut(Lit),
    ) {
        for (cell, &(colours, _)) in self.cells.iter().enumerate() {
            if colours.is_power_of_two() {
                continue;
            }
            let chosen = colour_of(cell);
            for colour in members(colours) {
                take(self.has(cell, colour).is(colour == chosen));
            }
        }
        for (range, &start) in self.ranges.iter().zip(starts) {
            for place in range.first + 1..=range.last {
                take(range.from(place).is(place <= start.into()));
            }
        }
    }

    /// The clauses, padded with `Lit::FALSE`.
    ///
    /// No clause says that a cell has some colour: the clauses of its row give it one once the runs
    /// are placed.
    pub fn clauses(&self, meter: &Meter) -> Result<Vec<[Lit; 3]>, Limit> {
        let mut clauses = Vec::with_capacity(self.most_clauses);
        let mut add = |clause: [Lit; 3]| {
            if !clause.contains(&Lit::TRUE) {
                clauses.push(clause);
            }
        };
        let width = self.puzzle.width();
        let height = self.puzzle.height();
        for (cell, &(colours, _)) in self.cells.iter().enumerate() {
            if colours.count_ones() <= 2 {
                continue;
            }
            if cell % 64 == 0 {
                meter.poll()?;
            }
            for one in members(colours) {
                for other in members(colours).take_while(|&other| other < one) {
                    add([!self.has(cell, one), !self.has(cell, other), Lit::FALSE]);
                }
            }
        }
        let mut ranges = &self.ranges[..];
        for (clues, length, across, along) in [
            (&self.puzzle.rows, width, width, 1),
            (&self.puzzle.columns, height, 1, width),
        ] {
            for (line, runs) in clues.iter().enumerate() {
                meter.poll()?;
                let has =
                    |place: usize, colour: u8| self.has(line * across + place * along, colour);
                line_clauses(runs, &ranges[..runs.len()], length, has, &mut add);
                ranges = &ranges[runs.len()..];
            }
        }
        Ok(clauses)
    }
}

fn line_clauses(
    runs: &[Run],
    ranges: &[Range],
    cells: usize,
    has: impl Fn(usize, u8) -> Lit,
    add: &mut impl FnMut([Lit; 3]),
) {
    for place in 0..ranges.first().map_or(0, |range| range.last) {
        add([!ranges[0].from(place + 1), has(place, 0), Lit::FALSE]);
    }
    for (index, (run, range)) in runs.iter().zip(ranges).enumerate() {
        let length = usize::from(run.length);
        let next = ranges.get(index + 1).copied().unwrap_or(Range {
            first: cells,
            last: cells,
            variable: 0,
        });
        let gap = usize::from(
            runs.get(index + 1)
                .is_some_and(|next| next.colour == run.colour),
        );
        let ends_after = |place: usize| range.from((place + 1).saturating_sub(length));
        for place in range.first + 1..=range.last {
            add([!range.from(place), range.from(place - 1), Lit::FALSE]);
            add([
                !range.from(place),
                next.from(place + length + gap),
                Lit::FALSE,
            ]);
        }
        for place in range.first..range.last + length {
            add([
                range.from(place + 1),
                !ends_after(place),
                has(place, run.colour),
            ]);
        }
        for place in range.first + length..next.last {
            add([ends_after(place), !next.from(place + 1), has(place, 0)]);
        }
    }
}
