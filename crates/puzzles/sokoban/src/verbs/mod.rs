//! Sokoban as the catalog sees it.

mod coach;
mod edit;
mod guide;
mod moves;
mod play;

use crate::format::steps::Game;
use crate::puzzle::wrapped;
use crate::{Engine, Generator, Sokoban, Solution, Way, draw, examples, format, solve};
use tokeru_core::prelude::*;
use tokeru_search::Method;

impl Puzzle for Sokoban {
    const TITLE: fn() -> Message = || message!("title");
    const RULES: fn() -> Message = || message!("how-to-play");
    const EXAMPLES: Examples = examples::all;
    const HAS_MOVES: bool = true;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => format::Keys,
        "check" => coach::CheckKeys,
        "fault" => MoveKey,
        "fault" => coach::FaultKeys,
        "hint" => coach::PushKeys,
        "hint" => coach::DeadlockKeys,
        "grade" => coach::GradeKeys,
    ];

    type Solution = Solution;

    fn answer(&self, solution: &Solution) -> Answer {
        Answer::Text(solution.to_string())
    }

    fn size(&self) -> (Message, usize) {
        let boxes = self.boxes().len();
        (message!("boxes", boxes), boxes)
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        match solution {
            Some(solution) => draw::with_steps(self, &solution.lurd),
            None => draw::level(self.after(&self.progress).as_ref().unwrap_or(self)),
        }
    }
}

impl Solve for Sokoban {
    type Engine = Engine;

    const ENGINES: &'static [(&'static str, Engine)] = engines!(
        [
            ("default", Engine::Default),
            ("retrograde", Engine::Retrograde)
        ],
        Method::NAMED,
        Engine::Search
    );
    const METRICS: &'static [Metric] = &[Metric::Pushes, Metric::Moves];
    common::delegate!(search = Self::solve_with);

    fn shorten(
        &self,
        given: &str,
        metric: Metric,
        proves: bool,
        budget: &Budget,
    ) -> Result<Outcome<Solution>, InputError> {
        let steps = Game::alone(given)?.steps;
        let outcome = if proves {
            let given = Sokoban::check(self, &steps);
            given.map(|given| self.solve_optimally_from(given, metric, budget))
        } else {
            self.optimise(&steps, metric, budget)
        };
        outcome.map_err(|fault| malformed!("wrong-solution", fault))
    }

    fn length(&self, solution: &Solution, metric: Metric) -> Option<u64> {
        Some(solve::cost(solution, metric))
    }

    fn present(&self, solution: &Solution, _: Option<&Solution>) -> (Scene, Message) {
        let text = if solution.moves() == 0 {
            message!("starts-solved")
        } else {
            let lines = wrapped(&solution.lurd, 70).join("\n");
            message!("solution", lengths = solution.lengths()).and_line(lines)
        };
        (draw::level(self), text)
    }
}

impl Generate for Sokoban {
    const OPTIONS: &'static [PuzzleOption] = &[
        PuzzleOption::size(|| message!("option-size")),
        PuzzleOption::new("boxes", Takes::Number, || message!("option-boxes")),
        PuzzleOption::METHOD,
    ];

    type Plan = Generator;
    common::delegate!(generate = Generator::find_level);
    common::delegate!(identity = Self::canonical);

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Generator>, InputError> {
        let (width, height) = spec.size.unwrap_or((10, 10));
        let usual = Generator::usual_boxes(width, height);
        let mut generator = Generator::new(width, height, spec.number("boxes").unwrap_or(usual))?;
        let method = spec.text("method").unwrap_or("walk");
        if method.eq_ignore_ascii_case("draw") {
            generator = generator.way(Way::Draw);
        }
        generator.level = spec.level;
        Ok(vec![generator])
    }
}
