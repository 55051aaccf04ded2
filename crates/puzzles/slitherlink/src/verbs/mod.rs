//! Slitherlink under the traits that all puzzles share.

mod assist;
mod check;
mod edit;
mod guide;
mod play;
mod steps;

use crate::format::record;
use crate::{Engine, Generator, Layout, Slitherlink, Solution};
use crate::{draw, examples, generate, solve};
use tokeru_core::prelude::*;

impl Puzzle for Slitherlink {
    const TITLE: fn() -> Message = || message!("title");
    const RULES: fn() -> Message = || message!("how-to-play");
    const EXAMPLES: Examples = examples::all;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => record::SlitherlinkKeys,
        "fault" => check::SlitherlinkFault,
        "hint" => steps::SlitherlinkHint,
        "step" => steps::SlitherlinkStep,
        "grade" => TechniquesKey,
        "assist" => assist::Finding,
    ];

    type Solution = Solution;

    fn answer(&self, solution: &Solution) -> Answer {
        Answer::Rows(solution.rows())
    }

    fn size(&self) -> (Message, usize) {
        (words::size(self.width, self.height), self.clues.len())
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        draw::board(self, solution)
    }
}

impl Solve for Slitherlink {
    type Engine = Engine;
    const ENGINES: &'static [(&'static str, Engine)] = solve::ENGINES;
    common::delegate!(search = Self::solve_with);

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, Message) {
        let Some(other) = other else {
            return (draw::board(self, Some(solution)), Message::default());
        };
        let differing = solution.differences(other);
        let cells = words::cells(differing.len());
        let text = message!("two-differ", cells, first = differing[0].to_string());
        (draw::difference(self, solution, other), text)
    }
}

impl Count for Slitherlink {
    common::delegate!(count = Self::count);
    common::delegate!(enumerate = Self::for_each_solution);
}

impl Generate for Slitherlink {
    const OPTIONS: &'static [PuzzleOption] = &[
        PuzzleOption::size(|| message!("option-size")),
        PuzzleOption::SYMMETRY,
        PuzzleOption::CLUES,
        PuzzleOption::LAYOUT,
    ];

    type Plan = Generator;
    common::delegate!(generate = Generator::make);
    common::delegate!(identity = generate::identity);

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Generator>, InputError> {
        let mut plans = match &spec.layout {
            Some(text) => Vec::from_iter(Layout::read_all(text)?.iter().map(Generator::for_layout)),
            None => {
                let (width, height) = spec.size.unwrap_or((10, 10));
                let symmetry = spec.symmetry.unwrap_or(Symmetry::Rotate180);
                vec![Generator::free(width, height, symmetry, spec.clues)?]
            }
        };
        if let Some(level) = spec.level {
            plans = plans.into_iter().map(|plan| plan.level(level)).collect();
        }
        Ok(plans)
    }
}
