//! The traits that Sudoku has in common with other puzzles.

mod guide;
mod play;
mod results;

use crate::format::Keys;
use crate::{Engine, Solution, Sudoku, draw, examples, rules};
use results::{FaultKeys, MistakeKeys, StepKeys, StepsKeys};
use tokeru_constraint::Method;
use tokeru_core::prelude::*;

impl Puzzle for Sudoku {
    const TITLE: fn() -> Message = || message!("title");
    const RULES: fn() -> Message = || message!("how-to-play");
    const EXAMPLES: Examples = examples::all;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => Keys, "fault" => FaultKeys, "step" => StepKeys, "grade" => TechniquesKey,
        "hint" => StepsKeys, "hint" => MistakeKeys,
    ];

    type Solution = Solution;

    fn answer(&self, solution: &Solution) -> Answer {
        Answer::Text(crate::puzzle::signs(solution))
    }

    fn size(&self) -> (Message, usize) {
        let side = self.boxes.side();
        (words::size(side, side), self.cells.len())
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        match solution {
            Some(solution) => draw::board(self, solution, &[], &[], Ink::Accent),
            None => draw::progress(self, &[], Ink::Accent),
        }
    }
}

const OWN_ENGINES: [(&str, Engine); 3] = [
    ("default", Engine::Default),
    ("general", Engine::General),
    ("sat", Engine::Sat),
];

impl Solve for Sudoku {
    type Engine = Engine;
    const ENGINES: &'static [(&'static str, Engine)] =
        engines!(OWN_ENGINES, Method::NAMED, Engine::Model);
    common::delegate!(search = Self::solve_with);

    fn obstacle(&self) -> Option<Message> {
        if let Some(cell) = self.candidates.iter().flatten().position(|&own| own == 0) {
            return Some(message!("no-candidate", cell = self.boxes.name(cell)));
        }
        let fault = rules::repeats(self.boxes, &self.cells).next()?;
        let repeat = fault.describe(self, &self.cells);
        Some(message!("givens-clash", repeat))
    }

    fn search_many(all: &[&Self], goal: Goal, budget: &Budget) -> Option<Vec<Outcome<Solution>>> {
        (goal == Goal::Uniqueness).then(|| Self::solve_all(all.iter().copied(), budget))
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, Message) {
        let Some(other) = other else {
            return (self.draw(Some(solution)), Message::default());
        };
        let differing = (0..solution.len()).filter(|&cell| other[cell] != solution[cell]);
        let scene = draw::board(self, solution, &[], &Vec::from_iter(differing), Ink::Alert);
        let text = message!("another-differs", other = other.to_string());
        (scene, text)
    }
}

impl Count for Sudoku {
    common::delegate!(count = Self::count);
    common::delegate!(enumerate = Self::for_each_solution);
}
