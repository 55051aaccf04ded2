//! Nonograms as the catalog sees them.

mod coach;
mod edit;
mod guide;
mod play;
mod repair;
mod tools;

use crate::draw::Board;
use crate::format::record;
use crate::puzzle::differences;
use crate::{Engine, Generator, Nonogram, Picture, Solution, examples, solve};
use tokeru_core::prelude::*;

impl Puzzle for Nonogram {
    const TITLE: fn() -> Message = || message!("title");
    const RULES: fn() -> Message = || message!("how-to-play");
    const EXAMPLES: Examples = examples::all;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => record::Keys,
        "fault" => crate::Line,
        "hint" => coach::StepKeys,
        "step" => coach::StepKeys,
        "grade" => crate::Grade,
        "repair" => repair::RepairKeys,
        "review" => repair::OpenCells,
    ];

    type Solution = Solution;

    fn answer(&self, solution: &Solution) -> Answer {
        Answer::Rows(self.signs(solution))
    }

    fn size(&self) -> (Message, usize) {
        let name = words::size(self.width(), self.height());
        (name, self.width() * self.height())
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        match solution {
            Some(solution) => Board::solved(self, solution).finish(),
            None => Board::marked(self, self.progress.as_deref()).finish(),
        }
    }
}

impl Solve for Nonogram {
    type Engine = Engine;
    const ENGINES: &'static [(&'static str, Engine)] = solve::ENGINES;
    common::delegate!(search = Self::solve_with);
    common::delegate!(obstacle = Self::why_miscounted);

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, Message) {
        let board = Board::solved(self, solution);
        let Some(other) = other else {
            return (board.finish(), Message::default());
        };
        let differing = differences(solution, other);
        let text = message!("another-solution", count = differing.len());
        let cells = differing.into_iter().map(|index| self.cell(index));
        (board.ringing(cells, Ink::Accent).finish(), text)
    }
}

impl Count for Nonogram {
    common::delegate!(count = Self::count);
    common::delegate!(enumerate = Self::for_each_solution);
}

impl Generate for Nonogram {
    const OPTIONS: &'static [PuzzleOption] = &[
        PuzzleOption::size(|| message!("option-size")),
        PuzzleOption::new("picture", Takes::Picture, || message!("option-picture")),
        PuzzleOption::new("stretch", Takes::Switch(true), || {
            message!("option-stretch")
        }),
        PuzzleOption::new("colours", Takes::Number, || message!("option-colours")).alias("colors"),
        PuzzleOption::new("density", Takes::Share, || message!("option-density")),
        PuzzleOption::new("line_solvable", Takes::Switch(true), || {
            message!("option-line-solvable")
        }),
    ];

    type Plan = Generator;
    common::delegate!(generate = Generator::make);
    common::delegate!(identity = Self::canonical_clues);

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Generator>, InputError> {
        let colours = spec.number("colours").unwrap_or(1);
        let stretches = spec.is_on("stretch");
        let read = if stretches {
            Picture::from_png
        } else {
            Picture::fitted
        };
        let mut generator = match (&spec.picture, spec.size) {
            (Some(file), size) => Generator::from_picture(read(file, size, colours)?),
            (None, _) if stretches => return Err(malformed!("stretch-needs-picture")),
            (None, Some((width, height))) => Generator::new(width, height, colours)?,
            (None, None) if spec.level == Some(Level::Expert) => Generator::new(20, 20, colours)?,
            (None, None) => Generator::new(10, 10, colours)?,
        };
        if spec.is_on("line_solvable") {
            generator = generator.line_solvable();
        }
        if let Some(density) = spec.share("density") {
            generator = generator.density(density)?;
        }
        if let Some(level) = spec.level {
            generator = generator.level(level)?;
        }
        Ok(vec![generator])
    }
}
