//! Cryptarithms as the catalog sees them.

mod coach;
mod play;

use crate::expression::{Expression, Piece, Sign};
use crate::{Cryptarithm, Engine, Generator, Solution, draw, format};
use serde_json::Value;
use std::ops::ControlFlow;
use tokeru_constraint::Method;
use tokeru_core::json::{self, Record};
use tokeru_core::scene::Ink;
use tokeru_core::{
    Budget, Confidence, Count, Entry, Enumerate, Generate, GenerateError, Generated, Goal,
    InputError, Limit, Order, Outcome, Puzzle, Scene, Solve, Tally, counted,
};

fn filling(solution: &Solution) -> Vec<Option<u8>> {
    solution.digits.iter().copied().map(Some).collect()
}

impl Puzzle for Cryptarithm {
    const KIND: &'static str = "cryptarithm";
    const KEYS: &'static [&'static str] = &["equation", "base", "progress"];
    const FORMATS: &'static [&'static str] = &["text"];

    type Solution = Solution;

    fn recognise(text: &str) -> Confidence {
        format::recognise(text)
    }

    fn read(text: &str, rules: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        format::read_text(text, rules)
    }

    fn write(entry: &Entry<Self>, _: &str) -> Result<String, InputError> {
        Ok(format::write_text(entry))
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        format::read_record(record)
    }

    fn to_record(&self, record: &mut Record) {
        format::write_record(self, record);
    }

    fn solution_value(&self, solution: &Solution) -> Value {
        Value::from_iter(solution.iter())
    }

    fn size(&self) -> (String, usize) {
        let noun = if self.letters().len() == self.names.len() {
            "letter"
        } else {
            "unknown"
        };
        (counted(self.names.len(), noun), self.names.len())
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        draw::scene(
            self,
            &[&solution.map_or_else(|| self.progress.clone(), filling)],
            &[],
            Ink::Accent,
        )
    }
}

impl Solve for Cryptarithm {
    type Engine = Engine;

    const ENGINES: &'static [(&'static str, Engine)] = tokeru_core::engines!(
        [("default", Engine::Default)],
        Method::NAMED,
        Engine::General
    );

    fn obstacle(&self) -> Option<String> {
        let (letters, base) = (self.letters(), self.base as usize);
        let domains = self.domains();
        if letters.len() > base {
            Some(format!(
                "there are {} different letters, but base {base} has only {base} digits",
                letters.len()
            ))
        } else if letters.len() == base && letters.iter().all(|&letter| domains[letter] & 1 == 0) {
            Some(format!(
                "one of the {base} letters must be 0, but each starts a word"
            ))
        } else {
            None
        }
    }

    fn search(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(engine, goal, budget)
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, String) {
        let Some(other) = other else {
            return (self.draw(Some(solution)), solution.to_string());
        };
        let differ = Vec::from_iter(
            (0..self.names.len()).filter(|&each| solution.digits[each] != other.digits[each]),
        );
        let scene = draw::scene(
            self,
            &[&filling(solution), &filling(other)],
            &differ,
            Ink::Accent,
        );
        let names = Vec::from_iter(differ.iter().map(|&each| self.names[each].as_str())).join(", ");
        (
            scene,
            format!("{solution}\n{other}\nThese two differ in {names}."),
        )
    }
}

impl Enumerate for Cryptarithm {
    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        self.for_each_solution(budget, visit)
    }
}

impl Count for Cryptarithm {
    fn tally(&self, budget: &Budget) -> Tally {
        self.count(budget)
    }
}

impl Generate for Cryptarithm {
    type Plan = Generator;

    fn plans(order: &Order) -> Result<Vec<Generator>, InputError> {
        order.refuse_all_but(Self::KIND, &["words", "base", "terms"])?;
        let generator = json::text(&order.rules, "words")?
            .map(Generator::from_words)
            .transpose()?
            .unwrap_or_default();
        let terms = json::number(&order.rules, "terms")?
            .map_or(2, |terms| terms.try_into().unwrap_or(usize::MAX));
        let generator = generator
            .base(format::read_base(&order.rules)?)?
            .terms(terms)?;
        Ok(vec![
            order.level.into_iter().fold(generator, Generator::level),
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

    /// The same whatever the case of the letters, and the order of a sum's terms.
    fn identity(&self) -> Vec<u8> {
        let spelt = |pieces: Vec<Piece>| self.in_letters(&pieces).to_lowercase();
        let side = |side: &Expression| {
            let Some(terms) = side.terms(false) else {
                return vec![(false, spelt(side.pieces()))];
            };
            let word = |word: &[Sign]| spelt(word.iter().copied().map(Piece::Sign).collect());
            let mut terms = Vec::from_iter(terms.into_iter().map(|term| (term.0, word(term.1))));
            terms.sort();
            terms
        };
        let chains = Vec::from_iter(
            self.chains
                .iter()
                .map(|chain| Vec::from_iter(chain.iter().map(side))),
        );
        format!("{:?}", (self.base, chains)).into_bytes()
    }
}
