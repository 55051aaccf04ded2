//! Sokoban as the catalog sees it.

mod coach;
mod edit;
mod play;

use crate::{Engine, Generator, Sokoban, Solution, Way, draw, format, solve};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::scene::Ink;
use tokeru_core::{
    Budget, Confidence, Entry, Generate, GenerateError, Generated, Goal, InputError, Metric, Order,
    Outcome, Puzzle, Scene, Solve, canonical_grid, counted,
};
use tokeru_search::Method;

fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "es" })
}

fn lengths(solution: &Solution) -> String {
    format!(
        "{} and {}",
        counted(solution.moves(), "move"),
        plural(solution.pushes(), "push")
    )
}

impl Puzzle for Sokoban {
    const KIND: &'static str = "sokoban";
    const KEYS: &'static [&'static str] = &["board", "progress"];
    const FORMATS: &'static [&'static str] = &["sok", "xsb"];
    const HAS_MOVES: bool = true;

    type Solution = Solution;

    fn recognise(text: &str) -> Confidence {
        format::recognise(text)
    }

    fn read(text: &str, _: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        format::read_text(text)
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
        (plural(self.boxes().len(), "box"), self.boxes().len())
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        let played = self
            .after(&self.progress)
            .ok()
            .filter(|_| solution.is_none());
        draw::level(
            played.as_ref().unwrap_or(self),
            &[],
            Ink::Accent,
            solution.map_or("", |solution| &solution.lurd),
        )
    }
}

impl Solve for Sokoban {
    type Engine = Engine;

    const ENGINES: &'static [(&'static str, Engine)] = tokeru_core::engines!(
        [
            ("default", Engine::Default),
            ("retrograde", Engine::Retrograde)
        ],
        Method::NAMED,
        Engine::Search
    );
    const METRICS: &'static [Metric] = &[Metric::Pushes, Metric::Moves];

    fn length(&self, solution: &Solution, metric: Metric) -> Option<u64> {
        Some(solve::cost(solution, metric))
    }

    fn search(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(engine, goal, budget)
    }

    fn present(&self, solution: &Solution, _: Option<&Solution>) -> (Scene, String) {
        let lines: String = solution
            .lurd
            .as_bytes()
            .chunks(70)
            .map(|line| format!("\n{}", String::from_utf8_lossy(line)))
            .collect();
        let text = if lines.is_empty() {
            "Every box starts on a goal, so no move is needed.".to_owned()
        } else {
            format!("{}:{lines}", lengths(solution))
        };
        (draw::level(self, &[], Ink::Accent, ""), text)
    }
}

impl Generate for Sokoban {
    type Plan = Generator;

    fn plans(order: &Order) -> Result<Vec<Generator>, InputError> {
        order.refuse_all_but(Self::KIND, &["size", "boxes", "method"])?;
        let ((width, height), boxes) = (
            order.size.unwrap_or((10, 10)),
            json::number(&order.rules, "boxes")?,
        );
        let fitting = (width
            .saturating_sub(2)
            .saturating_mul(height.saturating_sub(2))
            / 8)
        .clamp(1, 4);
        let generator =
            Generator::new(width, height, boxes.map_or(fitting, |boxes| boxes as usize))?;
        let way = if json::text(&order.rules, "method")? == Some("draw") {
            Way::Draw
        } else {
            Way::Walk
        };
        Ok(vec![
            order
                .level
                .into_iter()
                .fold(generator.way(way), Generator::level),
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

    /// The same when turned, mirrored or shifted, and wherever the player stands.
    fn identity(&self) -> Vec<u8> {
        let span = |of: fn(&(usize, usize)) -> usize| {
            self.floor.iter().map(of).min().unwrap_or(0)
                ..self.floor.iter().map(of).max().unwrap_or(0) + 1
        };
        let (rows, columns) = (span(|at| at.0), span(|at| at.1));
        let symbol = |at| match self.floor.binary_search(&at).map_or(b'#', |_| self.at(at)) {
            b'@' => b' ',
            b'+' => b'.',
            symbol => symbol,
        };
        canonical_grid(
            &rows
                .flat_map(|y| columns.clone().map(move |x| (y, x)))
                .map(symbol)
                .collect::<Vec<_>>(),
            columns.len(),
        )
    }
}
