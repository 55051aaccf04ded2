//! N-Queens under the traits that all puzzles share.

mod coach;
mod play;

use crate::{Engine, Fault, Generator, Queens, Solution, draw, examples, format, puzzle};
use std::sync::Arc;
use tokeru_core::prelude::*;

impl Puzzle for Queens {
    const TITLE: fn() -> Message = || message!("title");
    const EXAMPLES: Examples = examples::all;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => format::QueensKeys,
        "fault" => coach::QueensFault,
        "hint" => coach::QueensStep,
        "step" => coach::QueensStep,
        "grade" => coach::QueensGrade,
    ];

    type Solution = Solution;

    fn answer(&self, solution: &Solution) -> Answer {
        Answer::Columns(Arc::clone(&solution.0))
    }

    fn size(&self) -> (Message, usize) {
        (words::size(self.n, self.n), self.n)
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        match solution {
            Some(solution) => draw::solved(self, solution, None),
            None => draw::position(self),
        }
    }
}

impl Solve for Queens {
    type Engine = Engine;
    const ENGINES: &'static [(&'static str, Engine)] = Engine::NAMED;

    fn search(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(engine, goal, budget)
    }

    fn obstacle(&self) -> Option<Message> {
        self.clash().map(Fault::message)
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, Message) {
        // A long list is printed after the text, so its heading must come last.
        if self.answer(solution).is_long() {
            return (Scene::new(0.0, 0.0), message!("columns", list = ""));
        }
        let list = |columns: &[u32]| String::from_iter(columns.iter().map(|at| format!(" {at}")));
        let second = other.map(|other| message!("other-columns", list = list(other)));
        let text = message!("columns", list = list(solution)).and_line(second);
        match self.n {
            ..=draw::CHEQUERED => (draw::solved(self, solution, other), text),
            _ => (Scene::new(0.0, 0.0), text),
        }
    }
}

impl Count for Queens {
    fn count(&self, budget: &Budget) -> Result<Tally, InputError> {
        Ok(Queens::count(self, budget))
    }

    fn enumerate(&self, budget: &Budget, visit: Visit<Solution>) -> Result<(), Unanswered> {
        Ok(self.for_each_solution(budget, visit)?)
    }

    fn split(&self) -> Option<Arc<dyn Parts>> {
        self.is_worth_splitting()
            .then(|| Arc::new(self.count_units()) as _)
    }
}

impl Generate for Queens {
    const OPTIONS: &'static [PuzzleOption] = &[PuzzleOption::size(|| message!("option-size"))];

    type Plan = Generator;

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Generator>, InputError> {
        let side_of = |level: Level| [8, 10, 16, 30][level as usize];
        let usual = spec.level.map_or(10, side_of);
        let mut generator = Generator::new(spec.size.map_or(Ok(usual), puzzle::side)?)?;
        if let Some(level) = spec.level {
            generator = generator.level(level);
        }
        Ok(vec![generator])
    }

    fn generate(plan: &Generator, seed: u64, unit: u64, budget: &Budget) -> Made<Self> {
        plan.make(seed, unit, budget)
    }

    fn identity(&self) -> Vec<u8> {
        self.canonical()
    }
}
