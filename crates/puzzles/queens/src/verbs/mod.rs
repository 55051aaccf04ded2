//! N-Queens under the traits that all puzzles share.

mod coach;
mod guide;
mod play;

use crate::{Engine, Fault, Generator, Queens, Solution, draw, examples, format, puzzle};
use std::sync::Arc;
use tokeru_core::prelude::*;

impl Puzzle for Queens {
    const TITLE: fn() -> Message = || message!("title");
    const RULES: fn() -> Message = || message!("how-to-play");
    const EXAMPLES: Examples = examples::all;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => format::QueensKeys,
        "fault" => coach::QueensFault,
        "hint" => coach::QueensStep,
        "step" => coach::QueensStep,
        "grade" => crate::Grade,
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
    common::delegate!(search = Self::solve_with);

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
    common::delegate!(count = Self::count);
    common::delegate!(enumerate = Self::for_each_solution);

    fn split(&self) -> Option<Arc<dyn Parts>> {
        self.is_worth_splitting()
            .then(|| Arc::new(self.count_units()) as _)
    }
}

impl Generate for Queens {
    const OPTIONS: &'static [PuzzleOption] = &[PuzzleOption::size(|| message!("option-size"))];

    type Plan = Generator;
    common::delegate!(generate = Generator::make);
    common::delegate!(identity = Self::canonical);

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Generator>, InputError> {
        let side_of = |level: Level| [8, 10, 16, 30][level as usize];
        let usual = spec.level.map_or(10, side_of);
        let mut generator = Generator::new(spec.size.map_or(Ok(usual), puzzle::side)?)?;
        generator.level = spec.level;
        Ok(vec![generator])
    }
}
