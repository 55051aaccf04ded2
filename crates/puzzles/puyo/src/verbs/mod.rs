//! Puyo Puyo as the catalog sees it.

mod coach;
mod edit;
mod own;
mod play;
mod reduction;
mod stage;

use crate::format::{self, record};
use crate::{Board, Generator, Puyo, Solution, draw, solve};
use serde_json::{Value, json};
use std::ops::ControlFlow;
use tokeru_core::json::{self, Record};
use tokeru_core::{
    Budget, Confidence, Count, Entry, Enumerate, Generate, GenerateError, Generated, Goal,
    InputError, Limit, Order, Outcome, Puzzle, Scene, Solve, Tally, counted,
};

impl Puzzle for Puyo {
    const KIND: &'static str = "puyo";
    const KEYS: &'static [&'static str] = &["field", "pairs", "goal", "board", "width", "progress"];
    const FORMATS: &'static [&'static str] = &["text", "puyop", "ishikawa", "pon2", "nexus"];
    const HAS_MOVES: bool = true;

    type Solution = Solution;

    fn recognise(text: &str) -> Confidence {
        format::recognise(text)
    }

    fn is_fragment(line: &str) -> bool {
        format::find_links(line).is_empty()
    }

    fn read(text: &str, _: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        format::read_text(text)
    }

    fn write(entry: &Entry<Self>, name: &str) -> Result<String, InputError> {
        let found = format::NAMED.iter().find(|(known, _)| *known == name);
        format::write(
            entry,
            found
                .ok_or_else(|| InputError::unsupported(format!("puyo has no format {name:?}")))?
                .1,
        )
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        record::read(record)
    }

    fn to_record(&self, record: &mut Record) {
        record::write(self, record);
    }

    fn require_question(&self, counts: bool) -> Result<(), InputError> {
        if counts {
            self.countable_goal()
        } else {
            self.required_goal()
        }
        .map(drop)
    }

    fn solution_value(&self, solution: &Solution) -> Value {
        record::placements_value(&solution.0)
    }

    fn size(&self) -> (String, usize) {
        (
            counted(self.pairs.len(), "pair")
                + if self.board == Board::Tsu {
                    ""
                } else {
                    ", unbounded"
                },
            self.pairs.len(),
        )
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        match solution.map_or(&self.progress[..], Solution::placements) {
            [] => draw::still(self),
            placements => draw::steps(self, placements),
        }
    }
}

impl Solve for Puyo {
    type Engine = ();

    const ENGINES: &'static [(&'static str, ())] = &[("default", ())];

    fn search(&self, (): (), goal: Goal, budget: &Budget) -> Outcome<Solution> {
        self.solve_with(goal, budget)
            .unwrap_or_else(|_| solve::no_outcome())
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, String) {
        let other = other.map_or(String::new(), |other| format!("\nAnother: {other}"));
        let parts = reduction::read_back(self, &solution.0)
            .map_or(String::new(), |(_, words)| format!("\n{words}"));
        (
            self.draw(Some(solution)),
            format!(
                "Column and rotation (the second puyo 0 above, 1 right, 2 below, 3 left): {solution}{other}{parts}"
            ),
        )
    }
}

impl Enumerate for Puyo {
    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit> {
        let (solutions, limit) = self.all_solutions(budget).unwrap_or_default();
        let _ = solutions.into_iter().try_for_each(visit);
        limit.map_or(Ok(()), Err)
    }

    /// The solutions by the first move in which they do not all agree.
    fn grouped(&self, solutions: &[Solution]) -> Option<(Value, String)> {
        let (first, last) = (solutions.first()?, solutions.last()?);
        let shared = first
            .0
            .iter()
            .zip(&last.0)
            .take_while(|(a, b)| a == b)
            .count()
            .min(first.0.len() - 1);
        let (mut groups, mut text) = (Vec::new(), String::new());
        for group in solutions.chunk_by(|a, b| a.0.get(shared) == b.0.get(shared)) {
            let placement = group[0].0[shared];
            groups.push(
                json!({"move": shared + 1, "placement": [placement.column, placement.rotation], "count": group.len()}),
            );
            text += &format!(
                "Move {} at {placement}: {}{}\n",
                shared + 1,
                counted(group.len(), "solution"),
                tokeru_core::listed(group)
            );
        }
        Some((groups.into(), text))
    }
}

impl Count for Puyo {
    fn tally(&self, budget: &Budget) -> Tally {
        self.count(budget)
            .unwrap_or_else(|_| Tally::new(0u8.into(), 0, Some(Limit::Nodes)))
    }
}

impl Generate for Puyo {
    type Plan = Generator;

    fn plans(order: &Order) -> Result<Vec<Generator>, InputError> {
        order.refuse_all_but(Self::KIND, &["pairs", "colours", "goal", "field"])?;
        let number = |key: &str, default: u64| {
            Ok::<_, InputError>(json::number(&order.rules, key)?.unwrap_or(default) as usize)
        };
        // Each pair makes a puzzle about one level harder.
        let usual = order.level.map_or(3, |level| 2 + level as u64);
        let mut generator = Generator::new(number("pairs", usual)?, number("colours", 4)?)?;
        let field = json::text(&order.rules, "field")?
            .map(str::parse::<Puyo>)
            .transpose()?;
        generator = field.iter().try_fold(generator, Generator::on_field)?;
        let goal = json::text(&order.rules, "goal")?
            .map(str::parse)
            .transpose()?
            .or(field.and_then(|field| field.goal));
        generator = goal.into_iter().try_fold(generator, Generator::goal)?;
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

    /// The same for a mirrored field, for other names of the colours, and for pairs turned over.
    fn identity(&self) -> Vec<u8> {
        let spelling = |mirrored: bool| {
            let (mut columns, mut seen) = (self.columns.clone(), vec!['O']);
            if mirrored {
                columns.reverse();
            }
            let mut number = |&puyo: &char| {
                seen.extend((!seen.contains(&puyo)).then_some(puyo));
                seen.iter().position(|&known| known == puyo)
            };
            let columns: Vec<Vec<_>> = columns
                .iter()
                .map(|column| column.iter().map(&mut number).collect())
                .collect();
            let pairs: Vec<std::collections::BTreeSet<_>> = self
                .pairs
                .iter()
                .map(|pair| pair.iter().map(&mut number).collect())
                .collect();
            format!("{columns:?}{pairs:?}{:?}", self.goal)
        };
        spelling(false).min(spelling(true)).into_bytes()
    }
}
