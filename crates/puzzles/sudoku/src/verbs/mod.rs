//! Sudoku as the catalog sees it.

mod generate;
mod play;
mod steps;

use crate::{Engine, Fault, Solution, Sudoku, draw, format, rules};
use serde_json::{Value, json};
use std::ops::ControlFlow;
use tokeru_constraint::Method;
use tokeru_core::json::Record;
use tokeru_core::scene::Ink;
use tokeru_core::{
    Budget, Check, Confidence, Count, Entry, Enumerate, Goal, InputError, Limit, Outcome, Puzzle,
    Report, Scene, Solve, Status, Tally, listed,
};

impl Puzzle for Sudoku {
    const KIND: &'static str = "sudoku";
    const KEYS: &'static [&'static str] = &["grid", "box", "progress", "marks"];
    const FORMATS: &'static [&'static str] = &["sdm", "sdk", "ss", "csv", "puzzlink"];

    type Solution = Solution;

    fn recognise(text: &str) -> Confidence {
        format::recognise(text)
    }

    fn is_whole_line(line: &[u8]) -> bool {
        let is_cell = |byte: u8| (byte == b'.') | byte.is_ascii_digit();
        // Without a digit above 4, it may be a row of Slitherlink.
        line.len() == 81
            && line.iter().fold(true, |all, &byte| all & is_cell(byte))
            && line.iter().copied().fold(0, u8::max) > b'4'
    }

    fn read(text: &str, rules: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        format::read_text(text, rules)
    }

    fn write(entry: &Entry<Self>, name: &str) -> Result<String, InputError> {
        format::write(entry, name)
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        format::read_record(record)
    }

    fn to_record(&self, record: &mut Record) {
        format::write_record(self, record);
    }

    fn solution_value(&self, solution: &Solution) -> Value {
        crate::puzzle::signs(solution).into()
    }

    fn size(&self) -> (String, usize) {
        (format!("{0} × {0}", self.boxes.side()), self.cells.len())
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        let progress = self.progress();
        match solution {
            Some(solution) => draw::board(self, solution, &[], &[], Ink::Accent),
            None => draw::board(self, &progress.digits, &progress.marks, &[], Ink::Accent),
        }
    }
}

impl Solve for Sudoku {
    type Engine = Engine;
    const ENGINES: &'static [(&'static str, Engine)] = tokeru_core::engines!(
        [
            ("default", Engine::Default),
            ("general", Engine::General),
            ("sat", Engine::Sat)
        ],
        Method::NAMED,
        Engine::Model
    );

    fn obstacle(&self) -> Option<String> {
        rules::repeats(self.boxes, &self.cells)
            .next()
            .map(|fault| format!("the givens {}", fault.describe(self, &self.cells)))
    }

    fn search(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(engine, goal, budget)
    }

    fn search_many(
        puzzles: &[&Self],
        goal: Goal,
        budget: &Budget,
    ) -> Option<Vec<Outcome<Solution>>> {
        (goal == Goal::Uniqueness).then(|| Self::solve_all(puzzles.iter().copied(), budget))
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, String) {
        let differing = Vec::from_iter(
            (0..solution.len())
                .filter(|&cell| other.is_some_and(|other| other[cell] != solution[cell])),
        );
        let text = other.map_or(String::new(), |other| {
            format!("Another differs in the shaded cells: {other}")
        });
        (
            draw::board(self, solution, &[], &differing, Ink::Alert),
            text,
        )
    }
}

impl Enumerate for Sudoku {
    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        self.for_each_solution(budget, visit)
    }
}

impl Count for Sudoku {
    fn tally(&self, budget: &Budget) -> Tally {
        self.count(budget)
    }
}

impl Check for Sudoku {
    fn judge(&self, answer: &str, _: &Budget) -> Result<Report, InputError> {
        let (digits, side) = (format::read_answer(self, answer)?, self.boxes.side());
        let faults = self.check(&digits);
        if faults.is_empty() {
            return Ok(Report::new(Status::Done, "correct", "Correct.").with("faults", json!([])));
        }
        let parts = |fault: &Fault| match *fault {
            Fault::Repeat(_, cells) => ("repeat", cells.to_vec()),
            Fault::Changed(cell) => ("given", vec![cell]),
            Fault::Empty(cell) => ("empty", vec![cell]),
        };
        let messages = Vec::from_iter(faults.iter().map(|fault| fault.describe(self, &digits)));
        let records = faults.iter().map(parts).zip(&messages).map(|((rule, cells), message)| {
            json!({"rule": rule, "cells": Vec::from_iter(cells.iter().map(|cell| [cell / side, cell % side])), "message": message})
        });
        let marked = Vec::from_iter(
            faults
                .iter()
                .map(parts)
                .filter(|part| part.0 != "empty")
                .flat_map(|part| part.1),
        );
        let report = Report::new(
            Status::Refuted,
            "wrong",
            format!("Wrong:{}", listed(&messages)),
        );
        Ok(report
            .with("faults", Vec::from_iter(records))
            .showing(draw::board(self, &digits, &[], &marked, Ink::Alert)))
    }
}
