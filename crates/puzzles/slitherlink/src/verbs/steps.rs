//! The reports of `grade`, `hint` and `solve --explain`.

use crate::draw::{self, Picture};
use crate::format::record;
use crate::grade::words;
use crate::{Drawing, Edge, Hint, Mark, Slitherlink, Step};
use serde_json::{Value, json};
use tokeru_core::scene::{Ink, Stroke};
use tokeru_core::{Budget, Explain, Report, Status, listed};

fn marks_value(marks: &[(Edge, Mark)]) -> Value {
    let value = |&(edge, mark): &(Edge, Mark)| json!({"edge": record::edge(edge), "mark": if mark == Mark::Line { "line" } else { "cross" }});
    marks.iter().map(value).collect()
}

fn step_value(step: &Step) -> Value {
    json!({
        "technique": step.technique.name(),
        "level": step.technique.level().name(),
        "marks": marks_value(&step.marks),
        "cells": Value::from_iter(step.cells.iter().copied().map(record::cell)),
        "chain": marks_value(&step.chain),
        "reason": step.reason,
    })
}

impl Slitherlink {
    fn tell(&self, step: &Step) -> String {
        format!(
            "{} [{}: {}]",
            words::marks(&step.marks, self.width, self.height),
            step.technique,
            step.reason
        )
    }
}

impl tokeru_core::Grade for Slitherlink {
    fn grade_report(&self, budget: &Budget) -> Report {
        match self.grade(budget) {
            Ok(grade) => {
                let uses: Vec<String> = grade
                    .techniques
                    .iter()
                    .map(|(technique, uses)| format!("{technique} × {uses}"))
                    .collect();
                let techniques = grade
                    .techniques
                    .iter()
                    .map(|&(technique, uses)| (technique.name().to_owned(), uses.into()));
                Report::new(
                    Status::Done,
                    "graded",
                    format!(
                        "{}, score {:.3}: {}",
                        grade.level,
                        grade.score,
                        uses.join(", ")
                    ),
                )
                .with("level", grade.level.name())
                .with("score", grade.score)
                .with("techniques", Value::Object(techniques.collect()))
            }
            Err(why) => Report::ungraded(why, || None),
        }
    }
}

impl tokeru_core::Hint for Slitherlink {
    fn hint_report(&self, _: bool, budget: &Budget) -> Report {
        let drawing = self.progress.clone().unwrap_or_else(|| Drawing::new(self));
        let mut picture = Picture::of(self);
        picture.drawing(&drawing);
        let report = match self.hint(&drawing, budget) {
            Ok(Hint::Step(step)) => {
                step.cells
                    .iter()
                    .for_each(|&cell| picture.tint(cell, Ink::Accent));
                let supposed = step
                    .chain
                    .iter()
                    .skip(1)
                    .filter(|mark| mark.1 == Mark::Line);
                supposed.for_each(|&(edge, _)| picture.line(edge, Ink::Alert, Stroke::Dashed));
                step.marks
                    .iter()
                    .for_each(|&(edge, mark)| picture.mark(edge, mark, Ink::Accent));
                let chain: Vec<String> = step
                    .chain
                    .iter()
                    .map(|&mark| words::marks(&[mark], self.width, self.height))
                    .collect();
                let course = if chain.is_empty() {
                    String::new()
                } else {
                    format!("\nSupposing the opposite (dashed):{}", listed(&chain))
                };
                Report::new(
                    Status::Done,
                    "hint",
                    format!("Next: {}{course}", self.tell(&step)),
                )
                .with("step", step_value(&step))
            }
            Ok(Hint::Mistakes(marks)) => {
                marks
                    .iter()
                    .for_each(|&(edge, mark)| picture.mark(edge, mark, Ink::Alert));
                let named: Vec<String> = marks
                    .iter()
                    .map(|&mark| words::marks(&[mark], self.width, self.height))
                    .collect();
                let text = format!(
                    "Mistake: no solution has {}.{}",
                    if marks.len() == 1 {
                        "this mark"
                    } else {
                        "these marks"
                    },
                    listed(&named)
                );
                Report::new(Status::Refuted, "mistake", text).with("marks", marks_value(&marks))
            }
            Ok(Hint::Solved) => {
                Report::new(Status::Done, "solved", "Solved: the loop is complete.")
            }
            Ok(Hint::Ambiguous) => Report::new(
                Status::Done,
                "ambiguous",
                "Nothing more is forced: several solutions fit these marks.",
            ),
            Ok(Hint::Unsolvable) => Report::unsolvable(),
            Ok(Hint::Unknown(limit)) => Report::unknown(limit),
            Err(error) => return Report::error(&error).showing(draw::board(self, None)),
        };
        report.showing(picture.finish())
    }
}

impl Explain for Slitherlink {
    fn explain_report(&self, budget: &Budget) -> Report {
        Report::explained(self.explain(budget), |step| {
            (self.tell(step), step_value(step))
        })
    }
}
