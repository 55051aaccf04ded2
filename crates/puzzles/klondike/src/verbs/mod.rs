//! Klondike as the catalog sees it.

mod coach;
mod edit;
mod felt;
mod play;

use crate::draw::{self, View};
use crate::format::{self, record};
use crate::{Engine, Family, Klondike, Solution};
use serde_json::Value;
use tokeru_core::json::{self, Record};
use tokeru_core::{
    Budget, Confidence, Entry, Generate, GenerateError, Generated, Goal, InputError, Level, Order,
    Outcome, Puzzle, Scene, Solve, counted,
};
use tokeru_search::Method;

impl Puzzle for Klondike {
    const KIND: &'static str = "klondike";
    const KEYS: &'static [&'static str] = &[
        "tableau",
        "stock",
        "draw",
        "suits",
        "face_down",
        "waste",
        "foundations",
        "redeals",
        "worry_back",
        "partial_runs",
        "progress",
        "tableau piles",
        "foundation",
    ];
    const FORMATS: &'static [&'static str] = &["text", "pysolfc", "solvitaire", "shootme"];
    const HAS_MOVES: bool = true;

    type Solution = Solution;

    fn recognise(text: &str) -> Confidence {
        format::recognise(text)
    }

    fn read(text: &str, rules: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        record::rules(rules).map_or_else(
            |error| vec![Err(error)],
            |rules| format::read_text(text, rules),
        )
    }

    fn write(entry: &Entry<Self>, name: &str) -> Result<String, InputError> {
        let found = format::NAMED.iter().find(|(known, _)| *known == name);
        format::write(
            entry,
            found
                .ok_or_else(|| InputError::unsupported(format!("klondike has no format {name:?}")))?
                .1,
        )
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        record::read(record)
    }

    fn to_record(&self, record: &mut Record) {
        record::write(self, record);
    }

    fn solution_value(&self, solution: &Solution) -> Value {
        solution.to_string().into()
    }

    fn size(&self) -> (String, usize) {
        let cards = self.suits.len() * usize::from(self.ranks);
        (format!("{}, {}", counted(cards, "card"), self.rules), cards)
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        draw::table(self, View::default(), solution)
    }
}

impl Solve for Klondike {
    type Engine = Engine;

    const ENGINES: &'static [(&'static str, Engine)] = &{
        let (mut engines, mut index) = ([("default", Engine::Default); 2 + Method::NAMED.len()], 2);
        engines[1] = ("plain", Engine::Plain);
        while index < engines.len() {
            let (name, method) = Method::NAMED[index - 2];
            engines[index] = (
                name,
                if matches!(method, Method::AStar) {
                    Engine::AStar
                } else {
                    Engine::Search(method)
                },
            );
            index += 1;
        }
        engines
    };

    fn length(&self, solution: &Solution, _: tokeru_core::Metric) -> Option<u64> {
        Some(solution.moves().len() as u64)
    }

    fn search(&self, engine: Engine, _: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(engine, budget)
    }

    fn present(&self, solution: &Solution, _: Option<&Solution>) -> (Scene, String) {
        let moves = solution.moves();
        (
            self.draw(None),
            format!(
                "{}; @ draws, W is the waste and F a foundation:\n{}",
                counted(moves.len(), "move"),
                draw::wrapped(moves, 80).join("\n")
            ),
        )
    }
}

impl Generate for Klondike {
    type Plan = (Family, Option<Level>);

    fn plans(order: &Order) -> Result<Vec<Self::Plan>, InputError> {
        order.refuse_all_but(
            Self::KIND,
            &[
                "size",
                "black",
                "red",
                "draw",
                "redeals",
                "worry_back",
                "partial_runs",
            ],
        )?;
        let number = |key: &str, default: u64| {
            Ok::<_, InputError>(json::number(&order.rules, key)?.unwrap_or(default) as usize)
        };
        let (piles, ranks) = order.size.unwrap_or((7, 13));
        Ok(vec![(
            Family::new(
                number("black", 2)?,
                number("red", 2)?,
                piles,
                ranks,
                record::rules(&order.rules)?,
            )?,
            order.level,
        )])
    }

    fn make(
        (family, level): &Self::Plan,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Self, Solution>, GenerateError> {
        family.generate(*level, seed, unit, budget)
    }

    fn identity(&self) -> Vec<u8> {
        let mut piles: Vec<_> = self
            .piles
            .iter()
            .map(|pile| (crate::card::spaced(&pile.cards), pile.face_down))
            .collect();
        piles.sort();
        format!("{piles:?}{}", crate::card::spaced(&self.talon)).into_bytes()
    }
}
