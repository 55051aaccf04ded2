//! Klondike as the catalog sees it.

mod coach;
mod edit;
mod guide;
mod moves;
mod play;

use crate::draw::{self, Emphasis};
use crate::format::record;
use crate::{Engine, Family, Klondike, Shortcuts, Solution, examples, format};
use tokeru_core::prelude::*;
use tokeru_search::Method;

impl Puzzle for Klondike {
    const TITLE: fn() -> Message = || message!("title");
    const RULES: fn() -> Message = || message!("how-to-play");
    const EXAMPLES: Examples = examples::all;
    const HAS_MOVES: bool = true;
    const SCHEMAS: &'static [KeySchema] = schemas![
        "puzzle" => record::Keys,
        "check" => coach::CheckKeys,
        "fault" => MoveKey,
        "hint" => coach::HintKeys,
        "grade" => crate::Grade,
    ];

    type Solution = Solution;

    fn answer(&self, solution: &Solution) -> Answer {
        Answer::Text(solution.to_string())
    }

    fn size(&self) -> (Message, usize) {
        let cards = self.suits.len() * usize::from(self.ranks);
        (message!("size", cards, rules = self.rules), cards)
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        draw::table(self, Emphasis::default(), solution)
    }
}

impl Solve for Klondike {
    type Engine = Engine;

    const ENGINES: &'static [(&'static str, Engine)] = engines!(
        [("default", Engine::Default), ("plain", Engine::Plain)],
        Method::NAMED,
        Engine::of_method
    );
    const METRICS: &'static [Metric] = &[Metric::Moves];

    fn length(&self, solution: &Solution, _: Metric) -> Option<u64> {
        Some(self.length_of(solution.moves()) as u64)
    }

    fn search(&self, engine: Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        match goal {
            Goal::Optimal(_) => self.solve_optimally_by(engine, Shortcuts::all(true), budget),
            _ => self.solve_with(engine, budget),
        }
    }

    fn shorten(
        &self,
        given: &str,
        _: Metric,
        _: bool,
        budget: &Budget,
    ) -> Result<Outcome<Solution>, InputError> {
        let moves = format::read_answer(self, given)?;
        coach::require_win(self, &moves)?;
        Ok(self.shorten_win(moves, Shortcuts::all(true), &mut Meter::start(budget)))
    }

    fn present(&self, solution: &Solution, _: Option<&Solution>) -> (Scene, Message) {
        let heading = message!(
            "solution",
            length = words::moves(self.length_of(solution.moves()))
        );
        let lines = draw::wrapped(solution.moves(), 80).join("\n");
        (self.draw(None), heading.and_line(lines))
    }
}

impl Generate for Klondike {
    const OPTIONS: &'static [PuzzleOption] = &[
        PuzzleOption::size(|| message!("option-size")),
        PuzzleOption::new("black", Takes::Number, || message!("option-black")),
        PuzzleOption::new("red", Takes::Number, || message!("option-red")),
        record::DRAW,
        record::REDEALS,
        record::WORRY_BACK,
        record::PARTIAL_RUNS,
    ];

    type Plan = (Family, Option<Level>);
    common::delegate!(identity = Self::canonical);

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Self::Plan>, InputError> {
        let black = spec.number("black").unwrap_or(2);
        let red = spec.number("red").unwrap_or(2);
        let (piles, ranks) = spec.size.unwrap_or((7, 13));
        let family = Family::new(black, red, piles, ranks, record::rules(&spec.options)?)?;
        Ok(vec![(family, spec.level)])
    }

    fn generate((family, level): &Self::Plan, seed: u64, unit: u64, budget: &Budget) -> Made<Self> {
        family.find_deal(*level, seed, unit, budget)
    }
}
