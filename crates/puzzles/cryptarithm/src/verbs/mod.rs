//! The traits that cryptarithms have in common with other puzzles.

mod edit;
mod guide;
mod play;
mod results;

use crate::format::Keys;
use crate::{Cryptarithm, Engine, Solution, draw, examples, rules};
use tokeru_constraint::Method;
use tokeru_core::prelude::*;

impl Puzzle for Cryptarithm {
    const TITLE: fn() -> Message = || message!("title");
    const RULES: fn() -> Message = || message!("how-to-play");
    const EXAMPLES: Examples = examples::all;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => Keys, "fault" => results::FaultKeys, "grade" => crate::Grade,
        "step" => crate::Step, "hint" => crate::Step,
    ];

    type Solution = Solution;

    fn answer(&self, solution: &Solution) -> Answer {
        let pairs = solution.iter().map(|(name, digit)| (name.into(), digit));
        Answer::Digits(pairs.collect())
    }

    fn size(&self) -> (Message, usize) {
        let count = self.names.len();
        if self.letters().len() == count {
            (message!("letters", count), count)
        } else {
            (message!("unknowns", count), count)
        }
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        let digits = solution.map_or_else(|| self.progress.clone(), Solution::filling);
        draw::scene(self, &[&digits], &[], Ink::Accent)
    }
}

const OWN_ENGINES: [(&str, Engine); 1] = [("default", Engine::Default)];

impl Solve for Cryptarithm {
    type Engine = Engine;
    const ENGINES: &'static [(&'static str, Engine)] =
        engines!(OWN_ENGINES, Method::NAMED, Engine::General);
    common::delegate!(search = Self::solve_with);
    common::delegate!(obstacle = rules::obstacle);

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, Message) {
        let Some(other) = other else {
            return (self.draw(Some(solution)), solution.to_string().into());
        };
        let differs = |&each: &usize| solution.digits[each] != other.digits[each];
        let differing = Vec::from_iter((0..self.names.len()).filter(differs));
        let fillings = [&solution.filling()[..], &other.filling()];
        let scene = draw::scene(self, &fillings, &differing, Ink::Accent);
        let names = words::commas(self.names_of(&differing));
        let both = Message::from(format!("{solution}\n{other}"));
        (scene, both.and_line(message!("two-differ", names)))
    }
}

impl Count for Cryptarithm {
    common::delegate!(count = Self::count);
    common::delegate!(enumerate = Self::for_each_solution);
}
