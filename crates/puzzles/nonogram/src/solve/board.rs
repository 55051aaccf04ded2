//! The colours that each cell may have, kept by rows and by columns, with line solving to the fixed
//! point and undo.

use super::bits::Bits;
use super::line::{LineSolver, colours_at};
use crate::{Nonogram, Run};
use std::collections::VecDeque;
use tokeru_core::{Limit, Meter};

/// The lines solved between two looks at the clock.
const POLL_INTERVAL: u64 = 256;

/// A colour in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub row: u16,
    pub column: u16,
    pub colour: u8,
}

/// A black-and-white line before and after solving. Nothing is left of one that has no arrangement.
#[derive(Clone, Copy, Debug)]
struct Memo<const N: usize> {
    line: usize,
    before: [Bits<N>; 2],
    after: [Bits<N>; 2],
}

/// Lines are numbered rows first.
#[derive(Clone, Debug)]
pub(super) struct Board<'a, const N: usize> {
    pub puzzle: &'a Nonogram,
    /// With the background.
    pub colours: usize,
    /// For each line and colour, the cells that may have it.
    planes: Vec<Bits<N>>,
    /// What has been ruled out, in order.
    pub trail: Vec<Choice>,
    /// The lines solved so far, as a measure of work.
    pub ticks: u64,
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
    solver: LineSolver<N>,
    kept: Vec<Bits<N>>,
    memos: Vec<Memo<N>>,
}

impl<'a, const N: usize> Board<'a, N> {
    const MEMOS: usize = (1 << 14) / N;

    /// The most that a board and the probing of it hold.
    pub fn bytes(puzzle: &Nonogram) -> usize {
        let width = puzzle.width();
        let height = puzzle.height();
        (puzzle.colours + 1) * ((width + height) * 8 * N + width * height * 16)
    }

    /// A board with every line still to be solved. Every clue must fit its line.
    pub fn new(puzzle: &'a Nonogram, start: Option<&[u32]>) -> Self {
        let width = puzzle.width();
        let height = puzzle.height();
        let colours = puzzle.colours + 1;
        let mut planes = vec![Bits::below(width); height * colours];
        planes.resize((height + width) * colours, Bits::below(height));
        let mut board = Self {
            puzzle,
            colours,
            planes,
            trail: Vec::new(),
            ticks: 0,
            queue: (0..height + width).collect(),
            is_queued: vec![true; height + width],
            solver: LineSolver::default(),
            kept: vec![Bits::EMPTY; colours],
            memos: Vec::new(),
        };
        for (row, cells) in start.unwrap_or_default().chunks(width.max(1)).enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                for colour in (0..colours as u8).filter(|colour| cell >> colour & 1 == 0) {
                    board.flip(Choice {
                        row: row as u16,
                        column: column as u16,
                        colour,
                    });
                }
            }
        }
        board
    }

    /// Starts to remember solved lines, if there is room beside `held` bytes. Returns the bytes
    /// that this takes.
    pub fn remember_lines(&mut self, held: usize, meter: &Meter) -> usize {
        if self.colours == 2
            && meter
                .hold(held + Self::MEMOS * size_of::<Memo<N>>())
                .is_ok()
        {
            let nothing = [Bits::EMPTY; 2];
            self.memos = vec![
                Memo {
                    line: usize::MAX,
                    before: nothing,
                    after: nothing
                };
                Self::MEMOS
            ];
        }
        size_of_val(&self.memos[..])
    }

    /// A line's clue and length.
    pub fn line(&self, line: usize) -> (&'a [Run], usize) {
        match line.checked_sub(self.puzzle.height()) {
            None => (&self.puzzle.rows[line], self.puzzle.width()),
            Some(column) => (&self.puzzle.columns[column], self.puzzle.height()),
        }
    }

    fn planes(&self, line: usize) -> &[Bits<N>] {
        &self.planes[line * self.colours..][..self.colours]
    }

    pub fn cell(&self, row: usize, column: usize) -> u32 {
        colours_at(self.planes(row), column)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = u32> {
        (0..self.puzzle.height())
            .flat_map(move |row| (0..self.puzzle.width()).map(move |at| self.cell(row, at)))
    }

    /// The cells of a line that have more than one colour left.
    pub fn open(&self, line: usize) -> Bits<N> {
        let add = |(once, twice), &plane| (once | plane, twice | once & plane);
        self.planes(line)
            .iter()
            .fold((Bits::EMPTY, Bits::EMPTY), add)
            .1
    }

    pub fn is_complete(&self) -> bool {
        (0..self.puzzle.height()).all(|row| self.open(row) == Bits::EMPTY)
    }

    /// The first and the last start of each run of a line, at a fixed point.
    pub fn ranges(&mut self, line: usize) -> Vec<(usize, usize)> {
        let (runs, length) = self.line(line);
        self.solver.solve(
            runs,
            length,
            &self.planes[line * self.colours..][..self.colours],
            &mut self.kept,
        );
        (0..runs.len()).map(|run| self.solver.range(run)).collect()
    }

    #[inline]
    fn flip(&mut self, choice: Choice) {
        let row = usize::from(choice.row);
        let column = usize::from(choice.column);
        let colour = usize::from(choice.colour);
        self.planes[row * self.colours + colour].flip(column);
        self.planes[(self.puzzle.height() + column) * self.colours + colour].flip(row);
    }

    #[inline]
    fn enqueue(&mut self, line: usize) {
        if !std::mem::replace(&mut self.is_queued[line], true) {
            self.queue.push_back(line);
        }
    }

    /// Rules out a choice that is still possible.
    pub fn forbid(&mut self, choice: Choice) {
        self.flip(choice);
        self.trail.push(choice);
        self.enqueue(choice.row.into());
        self.enqueue(self.puzzle.height() + usize::from(choice.column));
    }

    /// Rules out the other colours of the cell.
    pub fn choose(&mut self, choice: Choice) {
        let others = self.cell(choice.row.into(), choice.column.into()) & !(1 << choice.colour);
        members(others).for_each(|colour| self.forbid(Choice { colour, ..choice }));
    }

    /// Goes back to the fixed point at which the trail had this length.
    pub fn undo(&mut self, mark: usize) {
        (mark..self.trail.len()).for_each(|index| self.flip(self.trail[index]));
        self.trail.truncate(mark);
        self.queue
            .drain(..)
            .for_each(|line| self.is_queued[line] = false);
    }

    /// Solves lines until none changes. Returns false on a contradiction.
    pub fn propagate(&mut self, meter: &Meter) -> Result<bool, Limit> {
        while let Some(line) = self.queue.pop_front() {
            self.is_queued[line] = false;
            self.ticks += 1;
            if self.ticks.is_multiple_of(POLL_INTERVAL) {
                meter.poll()?;
            }
            let (runs, length) = self.line(line);
            if self.colours == 2 {
                let after = self.solve_plain(line);
                if after == [Bits::EMPTY; 2] {
                    return Ok(false);
                }
                self.narrow(line, 0, after[0]);
                self.narrow(line, 1, after[1]);
            } else if self.solver.solve(
                runs,
                length,
                &self.planes[line * self.colours..],
                &mut self.kept,
            ) {
                (0..self.colours).for_each(|colour| self.narrow(line, colour, self.kept[colour]));
            } else {
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[inline]
    fn solve_plain(&mut self, line: usize) -> [Bits<N>; 2] {
        let before = [self.planes[2 * line], self.planes[2 * line + 1]];
        let mix = |hash: u64, &word: &u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = before
            .iter()
            .flat_map(|plane| &plane.0)
            .fold(line as u64, mix);
        let slot = (hash >> (64 - Self::MEMOS.ilog2())) as usize;
        if let Some(memo) = self
            .memos
            .get(slot)
            .filter(|memo| memo.line == line && memo.before == before)
        {
            return memo.after;
        }
        let (runs, length) = self.line(line);
        let mut after = [Bits::EMPTY; 2];
        self.solver.solve(runs, length, &before, &mut after);
        if let Some(memo) = self.memos.get_mut(slot) {
            *memo = Memo {
                line,
                before,
                after,
            };
        }
        after
    }

    #[inline(always)]
    fn narrow(&mut self, line: usize, colour: usize, kept: Bits<N>) {
        let mut lost =
            std::mem::replace(&mut self.planes[line * self.colours + colour], kept) ^ kept;
        let height = self.puzzle.height();
        while let Some(at) = lost.pop() {
            let is_row = line < height;
            let place = if is_row { line } else { line - height };
            let crossing = if is_row { height + at } else { at };
            let (row, column) = if is_row { (place, at) } else { (at, place) };
            self.planes[crossing * self.colours + colour].flip(place);
            self.trail.push(Choice {
                row: row as u16,
                column: column as u16,
                colour: colour as u8,
            });
            self.enqueue(crossing);
        }
    }
}

/// The colours of a cell.
pub(super) fn members(mut cell: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let colour = (cell != 0).then(|| cell.trailing_zeros() as u8)?;
        cell &= cell - 1;
        Some(colour)
    })
}
