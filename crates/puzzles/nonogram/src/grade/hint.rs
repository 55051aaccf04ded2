//! The next step from a person's marks.

use super::deduce::{self, narrowed};
use crate::format::marks;
use crate::{Cell, Line, Nonogram, rules, solve};
use std::cmp::Reverse;
use tokeru_core::{Budget, InputError, Limit, Meter, counted};

/// Looking for mistakes may take so many nodes. After that, the marks are taken as they are.
const NODES_FOR_MISTAKES: u64 = 200_000;

/// How a step is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Technique {
    /// From the clue of this line.
    Line(Line),
    /// Any other mark would make line solving fail, at this line.
    Supposition(Line),
    /// Only by search.
    Search,
}

/// Cells that can be decided.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Each cell with its colour.
    pub cells: Vec<(Cell, u8)>,
    /// How they are found.
    pub technique: Technique,
    /// The argument, in words.
    pub reason: String,
}

/// What to tell a person who is stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The next step.
    Step(Step),
    /// Wrong marks: all of them if the solution is unique, and otherwise the first that leaves no solution.
    Mistakes(Vec<(Cell, u8)>),
    /// The picture is complete.
    Solved,
    /// Several solutions fit the marks, and no line or supposition decides a cell.
    Ambiguous,
    /// The puzzle has no solution.
    Unsolvable,
}

impl Nonogram {
    /// Adds a person's marks: rows with `?` for undecided, `.` for empty, and `#` or a colour's letter.
    pub fn with_progress(self, rows: &str) -> Result<Self, InputError> {
        Ok(Self {
            progress: Some(marks::read_answer(&self, rows)?),
            ..self
        })
    }

    /// The next step from the puzzle's marks.
    pub fn hint(&self, budget: &Budget) -> Result<Hint, Limit> {
        let meter = &mut Meter::start(budget);
        meter.spend(1)?;
        let marks = self
            .progress
            .clone()
            .unwrap_or_else(|| vec![None; self.width() * self.height()]);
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

    /// The steps from the empty grid to the solution. With several solutions they stop where nothing is forced, and with
    /// none there are no steps.
    pub fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit> {
        let (meter, mut steps) = (&mut Meter::start(budget), Vec::new());
        let (is_solvable, mut marks) = (
            !solve::solutions(self, None, 1, meter)?.is_empty(),
            vec![None; self.width() * self.height()],
        );
        while is_solvable && marks.contains(&None) {
            meter.spend(1)?;
            let Hint::Step(step) = self.next_step(&marks, meter)? else {
                break;
            };
            step.cells.iter().for_each(|&((row, column), colour)| {
                marks[row * self.width() + column] = Some(colour)
            });
            steps.push(step);
        }
        Ok(steps)
    }

    fn next_step(&self, marks: &[Option<u8>], meter: &mut Meter) -> Result<Hint, Limit> {
        let mut grid = self.grid_of(marks);
        // In colour a deduction may rule a colour out and decide nothing. Marks cannot hold that, so it is redone here.
        let mut lead = "";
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
                let reason = format!("{lead}{}", self.line_reason(&grid, marks, line));
                return Ok(Hint::Step(Step {
                    cells,
                    technique: Technique::Line(line),
                    reason,
                }));
            }
            let is_new = |(line, cells): &&(Line, Vec<u32>)| {
                !self.indices(*line).map(|at| grid[at]).eq(cells.clone())
            };
            let changes = Vec::from_iter(lines.iter().filter(is_new));
            if let Some((first, _)) = changes.first() {
                // Lines of one direction do not cross, so what they find together decides no cell either.
                let parallel =
                    |line: &Line| std::mem::discriminant(line) == std::mem::discriminant(first);
                for (line, cells) in changes.iter().filter(|change| parallel(&change.0)) {
                    self.indices(*line)
                        .zip(cells)
                        .for_each(|(index, &cell)| grid[index] = cell);
                }
                meter.spend(1)?;
                lead = if lead.is_empty() {
                    "with the colours that the crossing lines rule out, "
                } else {
                    lead
                };
                continue;
            }
            let Some(refuted) = deduce::refutation(self, &grid, 0, meter)? else {
                break;
            };
            grid[refuted.index] &= !(1 << refuted.colour);
            if grid[refuted.index].is_power_of_two() {
                let (supposed, line) = (self.colour_name(refuted.colour), refuted.line);
                return Ok(Hint::Step(Step {
                    cells: vec![(
                        self.cell(refuted.index),
                        grid[refuted.index].trailing_zeros() as u8,
                    )],
                    technique: Technique::Supposition(line),
                    reason: format!(
                        "{lead}if it were {supposed}, solving line by line would leave no way to meet {line}"
                    ),
                }));
            }
            lead = "with the colours that other lines and suppositions rule out, ";
        }
        match (&solve::solutions(self, Some(&grid), 2, meter)?[..], marks.iter().position(Option::is_none)) {
            ([only], Some(index)) => Ok(Hint::Step(Step {
                cells: vec![(self.cell(index), only.cells[index])],
                technique: Technique::Search,
                reason: "no line or single supposition decides a cell, but a search finds no other solution".to_owned(),
            })),
            ([], _) => self.mistakes(marks, meter),
            _ => Ok(Hint::Ambiguous),
        }
    }

    pub(crate) fn colour_name(&self, colour: u8) -> String {
        match colour {
            0 => "empty".to_owned(),
            _ if self.colours == 1 => "filled".to_owned(),
            _ => format!("colour {}", self.sign(colour)),
        }
    }

    /// The possibilities that some marks leave. Cells past their end are undecided.
    fn grid_of(&self, marks: &[Option<u8>]) -> Vec<u32> {
        let mut grid = deduce::open_grid(self);
        grid.iter_mut()
            .zip(marks)
            .for_each(|(cell, mark)| *cell = mark.map_or(*cell, |colour| 1 << colour));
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

    fn line_reason(&self, grid: &[u32], marks: &[Option<u8>], line: Line) -> String {
        let (clue, room) = (self.clue(line), self.indices(line).len());
        let (text, span) = (self.clue_text(clue), rules::span(clue));
        let own = Vec::from_iter(self.indices(line).map(|index| marks[index]));
        if clue.is_empty() {
            format!("{line} has no runs")
        } else if span == room {
            format!(
                "the clue of {line} ({text}) needs all of its {}",
                counted(room, "cell")
            )
        } else if rules::runs_of(&rules::filled(&own)) == clue {
            format!("{line} has all of its runs ({text})")
        } else if self
            .indices(line)
            .all(|index| grid[index].count_ones() as usize > self.colours)
        {
            format!(
                "the clue of {line} ({text}) needs {span} of its {room} cells, so no run can shift by more than {}, \
                 and a longer run always covers its middle",
                room - span
            )
        } else {
            format!("all ways to place the runs of {line} ({text}) among its marks agree on this")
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
                // The marks of the first `fits` cells leave a solution, and those of the first `fails` do not.
                let (mut fits, mut fails) = (0, marks.len());
                while fits + 1 < fails {
                    let middle = fits.midpoint(fails);
                    let found =
                        solve::solutions(self, Some(&self.grid_of(&marks[..middle])), 1, meter)?;
                    (fits, fails) = if found.is_empty() {
                        (fits, middle)
                    } else {
                        (middle, fails)
                    };
                }
                Ok(Hint::Mistakes(mark(fits).into_iter().collect()))
            }
        }
    }
}
