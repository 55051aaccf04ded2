//! Nonograms as the catalog sees them.

mod coach;
mod edit;
mod play;

use crate::draw::Board;
use crate::generate::differences;
use crate::{Engine, Generator, Nonogram, Picture, Solution, format, solve};
use serde_json::Value;
use std::ops::ControlFlow;
use tokeru_core::json::{self, Record};
use tokeru_core::scene::Ink;
use tokeru_core::{
    Budget, Confidence, Count, Entry, Enumerate, Generate, GenerateError, Generated, Goal,
    InputError, Level, Limit, Order, Outcome, Puzzle, Scene, Solve, Tally, counted,
};

impl Puzzle for Nonogram {
    const KIND: &'static str = "nonogram";
    const KEYS: &'static [&'static str] = &["rows", "columns", "palette", "progress"];
    const FORMATS: &'static [&'static str] = &["non", "xml", "puzzlink"];

    type Solution = Solution;

    fn recognise(text: &str) -> Confidence {
        format::recognise(text)
    }

    fn read(text: &str, _: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        format::read(text)
    }

    fn write(entry: &Entry<Self>, format: &str) -> Result<String, InputError> {
        format::write(entry, format)
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        format::record::read(record)
    }

    fn to_record(&self, record: &mut Record) {
        format::record::write(self, record);
    }

    fn solution_value(&self, solution: &Solution) -> Value {
        self.signs(solution).into()
    }

    fn size(&self) -> (String, usize) {
        (
            format!("{} × {}", self.width(), self.height()),
            self.width() * self.height(),
        )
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

    fn obstacle(&self) -> Option<String> {
        self.miscount()
    }

    fn search(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(engine, goal, budget)
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, String) {
        let differing = other.map_or(Vec::new(), |other| differences(solution, other));
        let text = other.map(|_| {
            format!(
                "Another solution differs in the {}.",
                counted(differing.len(), "ringed cell")
            )
        });
        let board = Board::solved(self, solution)
            .ringing(differing.iter().map(|&index| self.cell(index)), Ink::Accent);
        (board.finish(), text.unwrap_or_default())
    }
}

impl Enumerate for Nonogram {
    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        self.for_each_solution(budget, visit)
    }
}

impl Count for Nonogram {
    fn tally(&self, budget: &Budget) -> Tally {
        self.count(budget)
    }
}

impl Generate for Nonogram {
    type Plan = Generator;

    fn plans(order: &Order) -> Result<Vec<Generator>, InputError> {
        order.refuse_all_but(
            Self::KIND,
            &["size", "picture", "colours", "density", "line_solvable"],
        )?;
        let colours = json::number(&order.rules, "colours")?
            .map_or(1, |count| count.try_into().unwrap_or(usize::MAX));
        let usual = if order.level == Some(Level::Expert) {
            20
        } else {
            10
        };
        let (width, height) = order.size.unwrap_or((usual, usual));
        let mut plan = match &order.picture {
            Some(bytes) => Generator::from_picture(Picture::from_png(bytes, order.size, colours)?),
            None => Generator::new(width, height, colours)?,
        };
        if json::optional(
            &order.rules,
            "line_solvable",
            "true or false",
            Value::as_bool,
        )? == Some(true)
        {
            plan = plan.line_solvable();
        }
        let density = json::optional(&order.rules, "density", "a number", Value::as_f64)?;
        let plan = density.into_iter().try_fold(plan, Generator::density)?;
        Ok(vec![
            order.level.into_iter().try_fold(plan, Generator::level)?,
        ])
    }

    fn make(
        plan: &Generator,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Self, Solution>, GenerateError> {
        plan.generate(seed, unit, budget)
    }

    /// The least of the clues' rotations and reflections, with the colours numbered as they appear.
    fn identity(&self) -> Vec<u8> {
        let image = |turn: u8| {
            let mut sides = [self.rows.clone(), self.columns.clone()];
            for side in (0..2).filter(|side| turn >> side & 1 == 1) {
                sides[side].reverse();
                sides[1 - side].iter_mut().for_each(|clue| clue.reverse());
            }
            sides.rotate_left(usize::from(turn >> 2));
            let (mut bytes, mut seen) =
                ((sides[0].len() as u16).to_le_bytes().to_vec(), Vec::new());
            for clue in sides.iter().flatten() {
                for run in clue {
                    seen.extend(Some(run.colour).filter(|colour| !seen.contains(colour)));
                    bytes.push(
                        1 + seen
                            .iter()
                            .take_while(|&&colour| colour != run.colour)
                            .count() as u8,
                    );
                    bytes.extend(run.length.to_le_bytes());
                }
                bytes.push(0);
            }
            bytes
        };
        (0..8).map(image).min().unwrap_or_default()
    }
}
