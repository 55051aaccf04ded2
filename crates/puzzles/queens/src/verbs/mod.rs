//! N-Queens as the catalog sees it.

mod coach;
mod play;

use crate::{CountUnits, Engine, Generator, Queens, Solution, draw, format};
use serde_json::Value;
use std::ops::ControlFlow;
use std::sync::Arc;
use tokeru_constraint::Method;
use tokeru_core::json::Record;
use tokeru_core::scene::Ink;
use tokeru_core::{
    Budget, Confidence, Count, Entry, Enumerate, Generate, GenerateError, Generated, Goal,
    InputError, Limit, Order, Outcome, Parts, Puzzle, Scene, Solve, Tally,
};

impl Puzzle for Queens {
    const KIND: &'static str = "queens";
    const KEYS: &'static [&'static str] = &["n", "placed", "progress", "seed"];
    const FORMATS: &'static [&'static str] = &["text"];

    type Solution = Solution;

    fn recognise(text: &str) -> Confidence {
        format::recognise(text)
    }

    fn read(text: &str, rules: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        format::read_text(text, rules)
    }

    fn write(entry: &Entry<Self>, _: &str) -> Result<String, InputError> {
        format::write_board(entry)
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        format::read_record(record)
    }

    fn to_record(&self, record: &mut Record) {
        format::write_record(self, record);
    }

    fn solution_value(&self, solution: &Solution) -> Value {
        solution.iter().copied().collect()
    }

    fn size(&self) -> (String, usize) {
        (format!("{0} × {0}", self.n), self.n)
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        match solution {
            Some(solution) => draw::solved(self, solution, None),
            None => draw::board(self, self.progress.iter().copied(), &[], Ink::Accent),
        }
    }
}

const ON_SQUARES: [(&str, Method); 5] = [
    ("squares-generate-and-test", Method::GenerateAndTest),
    ("squares-backtracking", Method::Backtracking),
    ("squares-forward-checking", Method::ForwardChecking),
    ("squares-dynamic-ordering", Method::DynamicOrdering),
    ("squares-min-conflicts", Method::MinConflicts(0)),
];

impl Solve for Queens {
    type Engine = Engine;
    const ENGINES: &'static [(&'static str, Engine)] = {
        const ON_ROWS: &[(&str, Engine)] =
            tokeru_core::engines!([("default", Engine::Default)], Method::NAMED, Engine::Rows);
        tokeru_core::engines!(ON_ROWS, ON_SQUARES, Engine::Squares)
    };

    fn obstacle(&self) -> Option<String> {
        self.clash().map(|fault| fault.to_string())
    }

    fn search(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(engine, goal, budget)
    }

    fn long_list(&self, solution: &Solution) -> Option<Arc<Vec<u32>>> {
        (self.n > 10_000).then(|| solution.0.clone())
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, String) {
        let list = |solution: &Solution| match self.long_list(solution) {
            Some(_) => String::new(),
            None => solution.iter().map(|column| format!(" {column}")).collect(),
        };
        let second = other.map_or(String::new(), |other| {
            format!("\nAnother, at the shaded squares:{}", list(other))
        });
        let scene = if self.n <= draw::CHEQUERED {
            draw::solved(self, solution, other)
        } else {
            Scene::new(0.0, 0.0)
        };
        (
            scene,
            format!("Each row's column, from 0:{}{second}", list(solution)),
        )
    }
}

impl Enumerate for Queens {
    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        self.for_each_solution(budget, visit)
    }
}

impl Count for Queens {
    fn tally(&self, budget: &Budget) -> Tally {
        self.count(budget)
    }

    fn split(&self) -> Option<Arc<dyn Parts>> {
        (self.n.saturating_sub(self.placed.len()) > 10).then(|| Arc::new(self.count_units()) as _)
    }
}

impl Parts for CountUnits {
    fn len(&self) -> usize {
        CountUnits::len(self)
    }

    fn count(&self, index: usize, budget: &Budget) -> Tally {
        CountUnits::count(self, index, budget)
    }
}

impl Generate for Queens {
    type Plan = Generator;

    fn plans(order: &Order) -> Result<Vec<Generator>, InputError> {
        order.refuse_all_but(Self::KIND, &["size"])?;
        let usual = order
            .level
            .map_or(10, |level| [8, 10, 16, 30][level as usize]);
        match order.size.unwrap_or((usual, usual)) {
            (n, height) if n == height => Ok(vec![
                order
                    .level
                    .into_iter()
                    .fold(Generator::new(n)?, Generator::level),
            ]),
            _ => Err(InputError::malformed("a board of queens is square")),
        }
    }

    fn make(
        plan: &Generator,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Self, Solution>, GenerateError> {
        plan.generate(seed, unit, budget)
    }

    fn identity(&self) -> Vec<u8> {
        format!(
            "{} {:?}",
            self.n,
            crate::puzzle::images(&self.placed, self.n).iter().min()
        )
        .into_bytes()
    }
}
