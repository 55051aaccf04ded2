//! The reports of `grade`, `hint` and `solve --explain`.

use crate::grade::board::{Board, list};
use crate::puzzle::signs;
use crate::{Candidate, Hint, Progress, Step, Sudoku, draw};
use serde_json::{Value, json};
use tokeru_core::scene::{Ink, Shape};
use tokeru_core::{Budget, Explain, Report, Solve, Status, counted, listed};

impl Sudoku {
    fn cells_value(&self, cells: &[usize]) -> Value {
        cells.iter().map(|&cell| self.cell_value(cell)).collect()
    }

    fn cell_value(&self, cell: usize) -> Value {
        json!([cell / self.boxes.side() + 1, cell % self.boxes.side() + 1])
    }

    fn candidates_value(&self, candidates: &[Candidate]) -> Value {
        candidates
            .iter()
            .map(|one| json!({"cell": self.cell_value(one.cell), "digit": one.digit}))
            .collect()
    }

    fn step_value(&self, step: &Step) -> Value {
        json!({
            "technique": step.technique.name(),
            "rating": step.rating(),
            "level": step.technique.level().name(),
            "placements": self.candidates_value(&step.placements),
            "eliminations": self.candidates_value(&step.eliminations),
            "cells": self.cells_value(&step.cells),
            "reason": step.reason,
        })
    }

    fn tell(&self, step: &Step) -> String {
        let fact = |one: &Candidate, sign: char| {
            format!("{}{sign}{}", self.boxes.name(one.cell), signs(&[one.digit]))
        };
        let facts = step.placements.iter().map(|one| fact(one, '='));
        let facts = list(facts.chain(step.eliminations.iter().map(|one| fact(one, '≠'))));
        format!(
            "{facts} [{} {:.1}: {}]",
            step.technique,
            step.rating(),
            step.reason.replace('\n', "\n        ")
        )
    }

    fn steps_report(
        &self,
        steps: &[Step],
        Progress {
            mut digits,
            mut marks,
        }: Progress,
    ) -> Report {
        // Reasoning about candidates cannot be followed without seeing them.
        let board = Board::new(self.boxes, &digits);
        for step in steps {
            if !step.eliminations.is_empty() {
                let cells = step
                    .cells
                    .iter()
                    .copied()
                    .chain(step.eliminations.iter().map(|gone| gone.cell));
                cells.for_each(|cell| {
                    marks[cell] = if marks[cell] == 0 {
                        board.marks[cell]
                    } else {
                        marks[cell]
                    }
                });
            }
            step.placements
                .iter()
                .for_each(|new| digits[new.cell] = new.digit);
        }
        let placed = steps
            .iter()
            .flat_map(|step| &step.placements)
            .map(|new| new.cell);
        let cells = Vec::from_iter(
            steps
                .iter()
                .take(1)
                .flat_map(|step| &step.cells)
                .copied()
                .chain(placed.clone()),
        );
        let (mut scene, side) = (
            draw::board(self, &digits, &marks, &cells, Ink::Accent),
            self.boxes.side(),
        );
        let centre = |cell: usize| ((cell % side) as f32 + 0.5, (cell / side) as f32 + 0.5);
        scene.shapes.extend(placed.map(|cell| Shape::Ring {
            at: centre(cell),
            ink: Ink::Accent,
        }));
        let told = Vec::from_iter(steps.iter().map(|step| self.tell(step)));
        let values = Vec::from_iter(steps.iter().map(|step| self.step_value(step)));
        Report::new(
            Status::Done,
            "hint",
            format!("Next: {}", told.join("\nThen: ")),
        )
        .with("step", values.first().cloned())
        .with("steps", values)
        .showing(scene)
    }
}

impl tokeru_core::Grade for Sudoku {
    fn grade_report(&self, budget: &Budget) -> Report {
        match self.grade(budget) {
            Ok(grade) => {
                let uses = Vec::from_iter(
                    grade
                        .techniques
                        .iter()
                        .map(|(technique, uses)| format!("{technique} × {uses}")),
                );
                let techniques = grade
                    .techniques
                    .iter()
                    .map(|&(technique, uses)| (technique.name().to_owned(), uses.into()));
                let uses = if uses.is_empty() {
                    "the grid is full".to_owned()
                } else {
                    uses.join(", ")
                };
                Report::new(
                    Status::Done,
                    "graded",
                    format!("{}, score {:.1}: {uses}", grade.level, grade.score),
                )
                .with("level", grade.level.name())
                .with("score", grade.score)
                .with("techniques", Value::Object(techniques.collect()))
            }
            Err(why) => Report::ungraded(why, || self.obstacle()),
        }
    }
}

impl tokeru_core::Hint for Sudoku {
    fn hint_report(&self, _: bool, budget: &Budget) -> Report {
        let (progress, mut faults) = (self.progress(), Vec::new());
        let report = match self.hint(budget) {
            Hint::Steps(steps) => return self.steps_report(&steps, progress),
            Hint::Mistakes { digits, marks } => {
                faults.extend(
                    digits
                        .iter()
                        .map(|wrong| wrong.cell)
                        .chain(marks.iter().copied()),
                );
                let name = |cell: usize| self.boxes.name(cell);
                let wrong = digits
                    .iter()
                    .map(|wrong| format!("{} is not {}", name(wrong.cell), signs(&[wrong.digit])));
                let lacking = marks
                    .iter()
                    .map(|&cell| format!("the marks of {} leave out its digit", name(cell)));
                let named = listed(&Vec::from_iter(wrong.chain(lacking)));
                Report::new(
                    Status::Refuted,
                    "mistake",
                    format!("{}:{named}", counted(faults.len(), "mistake")),
                )
                .with("digits", self.candidates_value(&digits))
                .with("marks", self.cells_value(&marks))
            }
            Hint::Solved => Report::new(Status::Done, "solved", "Solved: the grid is complete."),
            Hint::Ambiguous => Report::new(
                Status::Done,
                "ambiguous",
                "No technique places a digit: several solutions fit this grid.",
            ),
            Hint::Unsolvable => Report::unsolvable().because(self.obstacle()),
            Hint::Unknown(limit) => Report::unknown(limit),
        };
        report.showing(draw::board(
            self,
            &progress.digits,
            &progress.marks,
            &faults,
            Ink::Alert,
        ))
    }
}

impl Explain for Sudoku {
    fn explain_report(&self, budget: &Budget) -> Report {
        Report::explained(self.explain(budget), |step| {
            (self.tell(step), self.step_value(step))
        })
    }
}
