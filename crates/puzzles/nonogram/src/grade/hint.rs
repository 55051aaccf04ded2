//! The next step from a person's marks.

use super::deduce::{self, narrowed};
use super::lines;
use super::step::{Step, Technique};
use crate::{Cell, Line, Nonogram, rules, solve};
use std::cmp::Reverse;
use tokeru_core::{Budget, Limit, Message, Meter, message, words};

/// Looking for mistakes may take so many nodes. After that, the marks are taken as they are.
const NODES_FOR_MISTAKES: u64 = 200_000;

/// What has ruled colours out before a step, beside the marks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Premise {
    Nothing,
    CrossingLines,
    Suppositions,
}

impl Premise {
    fn before(self, reason: Message) -> Message {
        match self {
            Premise::Nothing => reason,
            Premise::CrossingLines => message!("after-crossing-lines", reason),
            Premise::Suppositions => message!("after-suppositions", reason),
        }
    }
}

/// What to tell a person who is stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The next step.
    Step(Step),
    /// Wrong marks: all of them if the solution is unique, and otherwise the first that leaves no
    /// solution.
    Mistakes(Vec<(Cell, u8)>),
    /// The picture is complete.
    Solved,
    /// Several solutions fit the marks, and no line or supposition decides a cell.
    Ambiguous,
    /// The puzzle has no solution.
    Unsolvable,
}

impl Nonogram {
    /// The next step from the puzzle's marks.
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Limit> {
        let meter = &mut Meter::start(budget);
        meter.spend(1)?;
        let marks = self.marks();
        if self.faults(&rules::filled(&marks)).is_empty() {
            return Ok(Hint::Solved);
        }
        let grid = self.grid_of(&marks);
        let fitting = meter.capped(NODES_FOR_MISTAKES, |meter| {
            solve::solutions(self, Some(&grid), 1, meter)
        })?;
        if fitting.is_some_and(|found| found.is_empty()) {
            return self.mistakes(&marks, meter);
        }
        self.next_step(&marks, meter)
    }

    /// The steps from the empty grid to the solution. With several solutions they stop where
    /// nothing is forced, and with none there are no steps.
    pub fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let meter = &mut Meter::start(budget);
        let is_solvable = !solve::solutions(self, None, 1, meter)?.is_empty();
        let mut marks = vec![None; self.width() * self.height()];
        let mut steps = Vec::new();
        while is_solvable && marks.contains(&None) {
            meter.spend(1)?;
            let Hint::Step(step) = self.next_step(&marks, meter)? else {
                break;
            };
            for &((row, column), colour) in &step.cells {
                marks[row * self.width() + column] = Some(colour);
            }
            steps.push(step);
        }
        Ok(steps)
    }

    fn next_step(&self, marks: &[Option<u8>], meter: &mut Meter) -> Result<Hint, Limit> {
        let mut grid = self.grid_of(marks);
        // In colour a deduction may rule a colour out and decide nothing. Marks cannot hold that,
        // so it is redone here.
        let mut premise = Premise::Nothing;
        loop {
            let lines = self
                .lines()
                .map(|line| Some((line, narrowed(self, &grid, line)?)));
            let Some(lines) = Option::<Vec<_>>::from_iter(lines) else {
                return self.mistakes(marks, meter);
            };
            let steps = lines
                .iter()
                .map(|(line, cells)| (*line, self.decided(marks, *line, cells)));
            if let Some((line, cells)) = steps
                .filter(|step| !step.1.is_empty())
                .min_by_key(|step| Reverse(step.1.len()))
            {
                let reason = premise.before(self.line_reason(&grid, marks, line, &cells));
                return Ok(Hint::Step(Step::new(cells, Technique::Line(line), reason)));
            }
            let is_new = |(line, cells): &&(Line, Vec<u32>)| {
                !self.indices(*line).map(|at| grid[at]).eq(cells.clone())
            };
            let changes = Vec::from_iter(lines.iter().filter(is_new));
            if let Some((first, _)) = changes.first() {
                // Lines of one direction do not cross, so what they find together decides no cell
                // either.
                let parallel =
                    |line: &Line| std::mem::discriminant(line) == std::mem::discriminant(first);
                for (line, cells) in changes.iter().filter(|change| parallel(&change.0)) {
                    for (index, &cell) in self.indices(*line).zip(cells) {
                        grid[index] = cell;
                    }
                }
                meter.spend(1)?;
                premise = premise.max(Premise::CrossingLines);
                continue;
            }
            let Some(refuted) = deduce::refutation(self, &grid, 0, meter)? else {
                break;
            };
            let left = grid[refuted.index] & !(1 << refuted.colour);
            if left.is_power_of_two() {
                let cells = vec![(self.cell(refuted.index), left.trailing_zeros() as u8)];
                let colour = self.colour_name(refuted.colour);
                let reason = premise.before(message!("supposition", colour, line = refuted.line));
                let mut step = Step::new(cells, Technique::Supposition(refuted.line), reason);
                step.chain = self.links(&grid, &refuted);
                return Ok(Hint::Step(step));
            }
            grid[refuted.index] = left;
            premise = Premise::Suppositions;
        }
        let solutions = solve::solutions(self, Some(&grid), 2, meter)?;
        match (&solutions[..], marks.iter().position(Option::is_none)) {
            ([only], Some(index)) => {
                let cells = vec![(self.cell(index), only.cells[index])];
                let step = Step::new(cells, Technique::Search, message!("search"));
                Ok(Hint::Step(step))
            }
            ([], _) => self.mistakes(marks, meter),
            _ => Ok(Hint::Ambiguous),
        }
    }

    /// The possibilities that some marks leave. Cells past their end are undecided.
    pub(crate) fn grid_of(&self, marks: &[Option<u8>]) -> Vec<u32> {
        let mut grid = deduce::open_grid(self);
        for (cell, mark) in grid.iter_mut().zip(marks) {
            if let Some(colour) = mark {
                *cell = 1 << colour;
            }
        }
        grid
    }

    /// The unmarked cells of a line that have one possibility left.
    fn decided(&self, marks: &[Option<u8>], line: Line, cells: &[u32]) -> Vec<(Cell, u8)> {
        let new = self
            .indices(line)
            .zip(cells)
            .filter(|&(index, cell)| marks[index].is_none() && cell.is_power_of_two());
        new.map(|(index, cell)| (self.cell(index), cell.trailing_zeros() as u8))
            .collect()
    }

    fn line_reason(
        &self,
        grid: &[u32],
        marks: &[Option<u8>],
        line: Line,
        new: &[(Cell, u8)],
    ) -> Message {
        let runs = self.clue(line);
        let span = rules::span(runs);
        let room = self.indices(line).len();
        let own = Vec::from_iter(self.indices(line).map(|index| marks[index]));
        let is_untouched = |index: usize| grid[index].count_ones() as usize > self.colours;
        if runs.is_empty() {
            message!("no-runs", line)
        } else if span == room {
            message!("full-line", line, cells = words::cells(room))
        } else if rules::runs_of(&rules::filled(&own)) == runs {
            message!("complete-line", line)
        } else if self.indices(line).all(is_untouched) {
            message!("overlap", span, room, slack = room - span)
        } else {
            let cells = Vec::from_iter(self.indices(line).map(|index| grid[index]));
            let is_row = matches!(line, Line::Row(_));
            let position = |&((row, column), _): &(Cell, u8)| if is_row { column } else { row };
            lines::reasons(
                runs,
                &cells,
                &Vec::from_iter(new.iter().map(position)),
                self.colours,
            )
        }
    }

    /// The hint for marks that no solution has.
    fn mistakes(&self, marks: &[Option<u8>], meter: &mut Meter) -> Result<Hint, Limit> {
        let mark = |index: usize| Some((self.cell(index), marks[index]?));
        match &solve::solutions(self, None, 2, meter)?[..] {
            [] => Ok(Hint::Unsolvable),
            [only] => {
                let wrong =
                    (0..marks.len()).filter(|&index| marks[index] != Some(only.cells[index]));
                Ok(Hint::Mistakes(wrong.filter_map(mark).collect()))
            }
            _ => {
                // The marks of the first `fits` cells leave a solution, and those of the first
                // `fails` do not.
                let mut fits = 0;
                let mut fails = marks.len();
                while fits + 1 < fails {
                    let middle = fits.midpoint(fails);
                    let found =
                        solve::solutions(self, Some(&self.grid_of(&marks[..middle])), 1, meter)?;
                    if found.is_empty() {
                        fails = middle;
                    } else {
                        fits = middle;
                    }
                }
                Ok(Hint::Mistakes(mark(fits).into_iter().collect()))
            }
        }
    }
}
