//! Sliding tiles as the catalog sees them.

mod coach;
mod play;

use crate::{Engine, Generator, Sliding, Solution, Way, draw, format};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::scene::Ink;
use tokeru_core::{
    Budget, Confidence, Entry, Generate, GenerateError, Generated, Goal, InputError, Metric, Order,
    Outcome, Puzzle, Scene, Solve, counted,
};
use tokeru_search::Method;

impl Puzzle for Sliding {
    const KIND: &'static str = "sliding";
    const KEYS: &'static [&'static str] = &["tiles", "goal", "progress"];
    const FORMATS: &'static [&'static str] = &["text", "slidy"];
    const HAS_MOVES: bool = true;

    type Solution = Solution;

    fn recognise(text: &str) -> Confidence {
        format::recognise(text)
    }

    fn read(text: &str, rules: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        format::read_text(text, rules)
    }

    fn write(entry: &Entry<Self>, name: &str) -> Result<String, InputError> {
        format::write(entry, name)
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        format::read_record(record)
    }

    fn to_record(&self, record: &mut Record) {
        format::write_record(self, record);
    }

    fn solution_value(&self, solution: &Solution) -> Value {
        solution.to_string().into()
    }

    fn size(&self) -> (String, usize) {
        (
            format!("{} × {}", self.size.0, self.size.1),
            self.tiles.len(),
        )
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        let played = self
            .after(&self.progress)
            .ok()
            .filter(|_| solution.is_none());
        draw::board(
            played.as_ref().unwrap_or(self),
            &[],
            Ink::Accent,
            solution.map_or(&[], |solution| solution),
        )
    }
}

impl Solve for Sliding {
    type Engine = Engine;

    const ENGINES: &'static [(&'static str, Engine)] = tokeru_core::engines!(
        [
            ("default", Engine::Default),
            ("constructive", Engine::Constructive),
            ("retrograde", Engine::Retrograde)
        ],
        Method::NAMED,
        Engine::Search
    );
    const METRICS: &'static [Metric] = &[Metric::Moves];

    fn length(&self, solution: &Solution, _: Metric) -> Option<u64> {
        Some(solution.len() as u64)
    }

    fn obstacle(&self) -> Option<String> {
        let (own, other) = (self.layout.name(), self.layout.other());
        Some(if self.size.0.min(self.size.1) == 1 {
            "tiles cannot pass each other on a board of one row or column".to_owned()
        } else if self.clone().with_goal(other).is_solvable() {
            format!(
                "the tiles have the wrong parity for the goal {own}, but it can be solved with the goal {}",
                other.name()
            )
        } else {
            "the tiles have the wrong parity for either goal; swapping any two of them would mend that".to_owned()
        })
    }

    fn search(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(engine, goal, budget)
    }

    fn present(&self, solution: &Solution, _: Option<&Solution>) -> (Scene, String) {
        let lines: String = solution
            .chunks(80)
            .map(|moves| format!("\n{}", crate::puzzle::letters(moves)))
            .collect();
        (
            draw::board(self, &[], Ink::Accent, &[]),
            format!(
                "{} of the blank{}{lines}",
                counted(solution.len(), "move"),
                if solution.is_empty() { "." } else { ":" }
            ),
        )
    }
}

impl Generate for Sliding {
    type Plan = Generator;

    fn plans(order: &Order) -> Result<Vec<Generator>, InputError> {
        order.refuse_all_but(Self::KIND, &["size", "goal", "method", "length"])?;
        let ((width, height), goal) = (
            order.size.unwrap_or((4, 4)),
            json::text(&order.rules, "goal")?
                .map(str::parse)
                .transpose()?,
        );
        let mut generator = order.level.into_iter().fold(
            Generator::new(width, height, goal.unwrap_or_default())?,
            Generator::level,
        );
        generator = json::number(&order.rules, "length")?
            .into_iter()
            .fold(generator, |generator, moves| {
                generator.length(moves as usize)
            });
        let way = json::text(&order.rules, "method")?
            .map(|name| if name == "walk" { Way::Walk } else { Way::Draw });
        Ok(vec![way.into_iter().fold(generator, Generator::way)])
    }

    fn make(
        plan: &Generator,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Self, Solution>, GenerateError> {
        plan.generate(seed, unit, budget)
    }

    /// The same for the mirror image in the diagonal.
    fn identity(&self) -> Vec<u8> {
        [self.clone(), self.transposed()]
            .map(|puzzle| format!("{:?}", (puzzle.size, puzzle.layout, puzzle.tiles)))
            .into_iter()
            .min()
            .unwrap_or_default()
            .into_bytes()
    }
}
