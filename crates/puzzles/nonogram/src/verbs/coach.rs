//! The reports of `check`, `hint`, `grade` and `nonogram repair`.

use crate::draw::Board;
use crate::format::marks;
use crate::{Cell, Fault, Hint, Line, Nonogram, Picture, Repair, Solution, Step, Technique, rules};
use serde_json::{Value, json};
use tokeru_core::scene::Ink;
use tokeru_core::{
    Budget, Check, Entry, Explain, GenerateError, Goal, InputError, Label, Report, Status, counted,
    listed,
};

fn cell_name((row, column): Cell) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}

/// The name of a step's technique, and the line that it turns on.
fn technique_of(step: &Step) -> (&'static str, Option<Line>) {
    match step.technique {
        Technique::Line(line) => ("line", Some(line)),
        Technique::Supposition(line) => ("supposition", Some(line)),
        Technique::Search => ("search", None),
    }
}

impl Nonogram {
    fn no_solution(&self) -> Report {
        Report::unsolvable().because(self.miscount())
    }

    fn marks_value(&self, marks: &[(Cell, u8)]) -> Value {
        marks
            .iter()
            .map(|&((row, column), colour)| json!([row, column, self.sign(colour)]))
            .collect()
    }

    /// A step's cells in words: `in row 3, columns 2–4 and 7 are filled`.
    fn step_text(&self, step: &Step) -> String {
        let Technique::Line(line) = step.technique else {
            return step
                .cells
                .iter()
                .map(|&(cell, c)| format!("{} is {}", cell_name(cell), self.colour_name(c)))
                .collect();
        };
        let part = |colour: u8| {
            let own = step.cells.iter().filter(|mark| mark.1 == colour);
            let places = Vec::from_iter(
                own.map(|&((y, x), _)| 1 + if line == Line::Row(y) { x } else { y }),
            );
            let ranges = places
                .chunk_by(|a, b| a + 1 == *b)
                .map(|range| match range {
                    [first, .., last] => format!("{first}–{last}"),
                    _ => range[0].to_string(),
                });
            let noun = if let Line::Row(_) = line {
                "column"
            } else {
                "row"
            };
            let (plural, verb) = if places.len() == 1 {
                ("", "is")
            } else {
                ("s", "are")
            };
            let ranges = Vec::from_iter(ranges).join(", ");
            (!places.is_empty()).then(|| {
                format!(
                    "{noun}{plural} {ranges} {verb} {}",
                    self.colour_name(colour)
                )
            })
        };
        format!(
            "in {line}, {}",
            Vec::from_iter((1..=self.colours as u8).chain([0]).filter_map(part)).join(" and ")
        )
    }
}

impl Check for Nonogram {
    fn judge(&self, answer: &str, _: &Budget) -> Result<Report, InputError> {
        let marks = marks::read_answer(self, answer)?;
        let faults = self.faults(&rules::filled(&marks));
        if faults.is_empty() {
            return Ok(Report::new(Status::Done, "correct", "Correct.").with("faults", json!([])));
        }
        let described = |Fault { line, found }: &Fault| {
            let (clue, found) = (self.clue_text(self.clue(*line)), self.clue_text(found));
            let (rule, message) = match self.indices(*line).any(|index| marks[index].is_none()) {
                true => (
                    "unfinished",
                    format!("{line} is unfinished: it has {found} so far, and its clue is {clue}"),
                ),
                false => (
                    "clue",
                    format!("{line} has {found}, but its clue is {clue}"),
                ),
            };
            let record = match line {
                Line::Row(row) => json!({"rule": rule, "row": row, "message": message}),
                Line::Column(column) => json!({"rule": rule, "column": column, "message": message}),
            };
            (message, record)
        };
        let (messages, records): (Vec<_>, Vec<_>) = faults.iter().map(described).unzip();
        let board = Board::marked(self, Some(&marks))
            .pointing(faults.iter().map(|fault| fault.line), Ink::Alert);
        let report = Report::new(
            Status::Refuted,
            "wrong",
            format!("Wrong:{}", listed(&messages)),
        );
        Ok(report.with("faults", records).showing(board.finish()))
    }
}

impl tokeru_core::Hint for Nonogram {
    fn hint_report(&self, _: bool, budget: &Budget) -> Report {
        let board = Board::marked(self, self.progress.as_deref());
        match self.hint(budget) {
            Ok(Hint::Step(step)) => {
                let (technique, line) = technique_of(&step);
                let board = board
                    .ringing(step.cells.iter().map(|mark| mark.0), Ink::Accent)
                    .pointing(line, Ink::Accent);
                let report = Report::new(
                    Status::Done,
                    "hint",
                    format!("Next: {}; {}.", self.step_text(&step), step.reason),
                );
                let report = report
                    .with("cells", self.marks_value(&step.cells))
                    .with("technique", technique);
                report.with("reason", step.reason).showing(board.finish())
            }
            Ok(Hint::Mistakes(marks)) => {
                let named = |&(cell, colour): &(Cell, u8)| {
                    format!("{} is not {}", cell_name(cell), self.colour_name(colour))
                };
                let reason = "no solution has these marks together with the others";
                let text = format!(
                    "Mistake:{}",
                    listed(&Vec::from_iter(marks.iter().map(named)))
                );
                let report = Report::new(Status::Refuted, "mistake", text)
                    .with("cells", self.marks_value(&marks));
                report.with("reason", reason).showing(
                    board
                        .ringing(marks.iter().map(|mark| mark.0), Ink::Alert)
                        .finish(),
                )
            }
            Ok(Hint::Solved) => Report::new(Status::Done, "solved", "Solved: every clue is met."),
            Ok(Hint::Ambiguous) => {
                let text =
                    "No line or supposition decides a cell: several solutions fit these marks.";
                Report::new(Status::Done, "ambiguous", text).showing(board.finish())
            }
            Ok(Hint::Unsolvable) => self.no_solution(),
            Err(limit) => Report::unknown(limit),
        }
    }
}

impl Explain for Nonogram {
    fn explain_report(&self, budget: &Budget) -> Report {
        Report::explained(self.explain(budget), |step| {
            let value = json!({"cells": self.marks_value(&step.cells), "technique": technique_of(step).0, "reason": step.reason});
            (format!("{}; {}", self.step_text(step), step.reason), value)
        })
    }
}

impl tokeru_core::Grade for Nonogram {
    fn grade_report(&self, budget: &Budget) -> Report {
        match self.grade(budget) {
            Ok(grade) => {
                let ending = if grade.passes == 1 { "" } else { "es" };
                let mut text = format!("{} pass{ending} of line solving", grade.passes);
                text.extend(
                    (grade.suppositions > 0)
                        .then(|| format!(", {}", counted(grade.suppositions, "supposition"))),
                );
                text.extend(
                    (grade.searched > 0)
                        .then(|| format!(", search for {}", counted(grade.searched, "cell"))),
                );
                Report::graded(grade.level, grade.score, &text)
                    .with("passes", grade.passes)
                    .with("suppositions", grade.suppositions)
                    .with("searched", grade.searched)
            }
            Err(why) => Report::ungraded(why, || self.miscount()),
        }
    }
}

/// For the command line.
#[doc(hidden)]
impl Nonogram {
    /// Repairs the `solution` that came with the puzzle, or else the first that is found.
    pub fn repair_report(&self, label: &Label, line_solvable: bool, budget: &Budget) -> Report {
        let original = match marks::stated_solution(self, label) {
            Some(stated) => stated,
            None => {
                let outcome = self.solve_with(crate::Engine::Default, Goal::First, budget);
                let Some(first) = outcome.verdict.solution() else {
                    return outcome
                        .limit
                        .map_or_else(|| self.no_solution(), Report::unknown);
                };
                first.clone()
            }
        };
        match Picture::of(self, &original).repair(line_solvable, budget) {
            Ok(repair) => self.repaired(&original, repair, label, line_solvable),
            Err(GenerateError::Stopped(limit)) => Report::unknown(limit),
            Err(error) => Report::new(Status::Undecided, "unknown", format!("Unknown: {error}.")),
        }
    }

    fn repaired(
        &self,
        original: &Solution,
        repair: Repair,
        label: &Label,
        line_solvable: bool,
    ) -> Report {
        let Repair {
            ambiguous,
            changes,
            puzzle,
            solution,
        } = repair;
        let (aim, fault) = match line_solvable {
            true => ("solvable line by line", "Line solving leaves"),
            false => ("unique", "The clues may leave"),
        };
        let before = Board::solved(self, original)
            .ringing(ambiguous.iter().copied(), Ink::Alert)
            .finish();
        let report = if changes.is_empty() {
            Report::new(
                Status::Done,
                "sound",
                format!("The picture is {aim} as it is."),
            )
            .showing(before)
        } else {
            let named = Vec::from_iter(
                changes
                    .iter()
                    .map(|&(cell, sign)| format!("{} becomes {sign:?}", cell_name(cell))),
            );
            let text = format!(
                "{fault} {} open, ringed in the first picture. The second is {aim} after {}:{}",
                counted(ambiguous.len(), "cell"),
                counted(changes.len(), "change"),
                listed(&named)
            );
            let after = Board::solved(&puzzle, &solution)
                .ringing(changes.iter().map(|change| change.0), Ink::Accent);
            Report::new(Status::Done, "repaired", text)
                .showing(before)
                .showing(after.finish())
        };
        let (signs, mut entry) = (puzzle.signs(&solution), Entry::new(puzzle));
        entry.label.set("solution", signs);
        for key in ["id", "title", "author"] {
            label
                .get(key)
                .into_iter()
                .for_each(|value| entry.label.set(key, value.clone()));
        }
        let changes = Value::from_iter(
            changes
                .iter()
                .map(|&((row, column), sign)| json!([row, column, sign])),
        );
        report
            .with("ambiguous", json!(ambiguous))
            .with("changes", changes)
            .with("repaired", entry.to_record())
    }
}
