//! Sliding tiles as the catalog sees them.

mod coach;
mod guide;
mod moves;
mod play;

use crate::format::Stated;
use crate::puzzle::letters;
use crate::{Engine, Generator, Layout, Sliding, Solution, Way, draw, examples, format, solve};
use tokeru_core::prelude::*;

impl Puzzle for Sliding {
    const TITLE: fn() -> Message = || message!("title");
    const RULES: fn() -> Message = || message!("how-to-play");
    const EXAMPLES: Examples = examples::all;
    const HAS_MOVES: bool = true;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => format::Keys,
        "check" => coach::CheckKeys,
        "fault" => MoveKey,
        "hint" => coach::HintKeys,
        "grade" => coach::GradeKeys,
    ];

    type Solution = Solution;

    fn answer(&self, solution: &Solution) -> Answer {
        Answer::Text(letters(solution))
    }

    fn size(&self) -> (Message, usize) {
        (words::size(self.width(), self.height()), self.tiles.len())
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        match solution {
            Some(moves) => draw::board(self, &[], Ink::Accent, moves),
            None => draw::board(&self.current(), &[], Ink::Accent, &[]),
        }
    }
}

impl Solve for Sliding {
    type Engine = Engine;
    const ENGINES: &'static [(&'static str, Engine)] = solve::ENGINES;
    const METRICS: &'static [Metric] = &[Metric::Moves];
    common::delegate!(search = Self::solve_with);
    common::delegate!(obstacle = Self::why_unsolvable);

    fn shorten(
        &self,
        given: &str,
        _: Metric,
        proves: bool,
        budget: &Budget,
    ) -> Result<Outcome<Solution>, InputError> {
        let given = format::moves::read(self, given)?;
        match Sliding::check(self, &given) {
            Some(fault) => Err(malformed!("wrong-solution", fault)),
            None => Ok(self.shortened(&given, proves, budget)),
        }
    }

    fn length(&self, solution: &Solution, _: Metric) -> Option<u64> {
        Some(solution.len() as u64)
    }

    fn present(&self, solution: &Solution, _: Option<&Solution>) -> (Scene, Message) {
        let heading = match solution.len() {
            0 => message!("no-moves"),
            length => message!("moves-of-blank", moves = words::moves(length)),
        };
        let text = heading.and_line(Message::lines(solution.chunks(80).map(letters)));
        (draw::board(self, &[], Ink::Accent, &[]), text)
    }
}

impl Generate for Sliding {
    const OPTIONS: &'static [PuzzleOption] = &[
        PuzzleOption::size(|| message!("option-size")),
        PuzzleOption::new("goal", Takes::Text, || message!("option-goal")),
        PuzzleOption::METHOD,
        PuzzleOption::new("length", Takes::Number, || message!("option-length")),
    ];

    type Plan = Generator;
    common::delegate!(generate = Generator::make);
    common::delegate!(identity = Self::canonical_tiles);

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Generator>, InputError> {
        let goal = spec.text("goal").map(Stated::parse).transpose()?;
        let goal = goal.unwrap_or_default();
        let size = spec.size.or(goal.size()).unwrap_or((4, 4));
        let generator = Generator::new(size.0, size.1, Layout::default())?;
        let mut generator = generator.towards(goal.target(size)?);
        generator.level = spec.level;
        generator.length = spec.number("length");
        if generator.length > Some(u16::MAX.into()) {
            return Err(too_large!("length-too-large", most = u16::MAX));
        }
        if let Some(method) = spec.text("method") {
            let walks = method.eq_ignore_ascii_case("walk");
            generator = generator.way(if walks { Way::Walk } else { Way::Draw });
        }
        Ok(vec![generator])
    }
}
