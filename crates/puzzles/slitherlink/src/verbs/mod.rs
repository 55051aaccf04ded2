//! Slitherlink as the catalog sees it.

mod assist;
mod check;
mod edit;
mod generate;
mod play;
mod review;
mod steps;

use crate::format::{self, record};
use crate::{Engine, Neighbourhood, Slitherlink, Solution, draw};
use serde_json::Value;
use std::ops::ControlFlow;
use tokeru_core::json::Record;
use tokeru_core::{
    Budget, Confidence, Count, Entry, Enumerate, Goal, InputError, Limit, Outcome, Puzzle, Scene,
    Solve, Tally, counted,
};

impl Puzzle for Slitherlink {
    const KIND: &'static str = "slitherlink";
    const KEYS: &'static [&'static str] = &["clues", "progress"];
    const FORMATS: &'static [&'static str] = &["grid", "puzzlink", "pzprv3", "loopy", "layout"];

    type Solution = Solution;

    fn recognise(text: &str) -> Confidence {
        format::recognise(text)
    }

    fn read(text: &str, _: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        format::read_text(text)
    }

    fn write(entry: &Entry<Self>, name: &str) -> Result<String, InputError> {
        let found = format::NAMED.iter().find(|(known, _)| *known == name);
        let (_, format) = found.ok_or_else(|| {
            InputError::unsupported(format!("slitherlink has no format {name:?}"))
        })?;
        Ok(format::write(entry, *format))
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        record::read(record)
    }

    fn to_record(&self, record: &mut Record) {
        record::write(self, record);
    }

    fn solution_value(&self, solution: &Solution) -> Value {
        solution.rows().into()
    }

    fn size(&self) -> (String, usize) {
        (
            format!("{} × {}", self.width, self.height),
            self.clues.len(),
        )
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        draw::board(self, solution)
    }
}

impl Solve for Slitherlink {
    type Engine = Engine;

    const ENGINES: &'static [(&'static str, Engine)] = &[
        ("learning", Engine::Learning(Neighbourhood::TwoByTwo)),
        ("learning-1x2", Engine::Learning(Neighbourhood::OneByTwo)),
        ("learning-1x1", Engine::Learning(Neighbourhood::OneByOne)),
        ("learning-none", Engine::Learning(Neighbourhood::None)),
        (
            "backtracking",
            Engine::Backtracking(Neighbourhood::TwoByTwo),
        ),
        (
            "backtracking-1x2",
            Engine::Backtracking(Neighbourhood::OneByTwo),
        ),
        (
            "backtracking-1x1",
            Engine::Backtracking(Neighbourhood::OneByOne),
        ),
        (
            "backtracking-none",
            Engine::Backtracking(Neighbourhood::None),
        ),
        ("sat", Engine::Sat),
        ("integer-programming", Engine::IntegerProgramming),
    ];

    fn search(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(engine, goal, budget)
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, String) {
        let Some(other) = other else {
            return (draw::board(self, Some(solution)), String::new());
        };
        let differing: Vec<_> = self
            .cells()
            .filter(|&cell| solution.is_inside(cell) != other.is_inside(cell))
            .collect();
        let text = format!(
            "Two of them differ in {} (shaded), first at {}: one takes the heavy lines, the other the dashed ones.",
            counted(differing.len(), "cell"),
            differing[0]
        );
        (draw::difference(self, solution, other), text)
    }
}

impl Enumerate for Slitherlink {
    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        self.for_each_solution(budget, visit)
    }
}

impl Count for Slitherlink {
    fn tally(&self, budget: &Budget) -> Tally {
        self.count(budget)
    }
}
