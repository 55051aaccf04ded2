//! Nazo-puyo with exactly one solution.
//!
//! Drafts are made until the solver says that one has a single solution, which needs every pair.

mod draft;
mod goals;

use crate::puzzle::{Columns, NUISANCE};
use crate::solve::{self, Task};
use crate::tsu::CODES;
use crate::{Board, Field, Goal, Measure, Puyo, Solution, coach};
use goals::{Theme, exactly};
use std::collections::BTreeSet;
use tokeru_core::{Budget, Generate, GenerateError, Generated, InputError, Level, Limit, Made};
use tokeru_core::{Meter, NotGenerated, PuzzleOption, Rng, Spec, Takes};
use tokeru_core::{malformed, message, unsupported};

/// Without a limit on time or nodes, the search gives up after this many drafts or nodes.
const DRAFTS: usize = 200_000;
const NODES: u64 = 1_000_000_000;
/// A goal that was only dealt gives way to a chain after this many drafts or nodes.
const THEME_DRAFTS: usize = 2_000;
const THEME_NODES: u64 = 2_000_000;

/// Makes nazo-puyo for the Tsu field. Each has one solution and needs every pair, and its field is
/// at rest.
#[derive(Clone, Debug)]
pub struct Generator {
    pairs: usize,
    colours: Vec<char>,
    goal: Option<Goal>,
    field: Option<Columns>,
    level: Option<Level>,
    varies_goals: bool,
    /// Whether some puzzles have one pair fewer.
    varies_pairs: bool,
}

impl Generator {
    /// Puzzles of 1 to 12 pairs and 1 to 5 colours. The goal is a chain two links longer than there
    /// are pairs.
    pub fn new(pairs: usize, colours: usize) -> Result<Self, InputError> {
        if !(1..=12).contains(&pairs) || !(1..=5).contains(&colours) {
            return Err(unsupported!("generator-range"));
        }
        Ok(Self {
            pairs,
            colours: CODES[2..2 + colours].to_vec(),
            goal: None,
            field: None,
            level: None,
            varies_goals: false,
            varies_pairs: false,
        })
    }

    /// Puzzles with this goal.
    pub fn goal(mut self, goal: Goal) -> Result<Self, InputError> {
        Puyo::new(Board::Tsu, &[""; 0], &[""; 0], Some(goal.clone()))?;
        // The colours that the goal names come first.
        let named = goal
            .colours
            .iter()
            .chain([&goal.clear])
            .filter(|named| named.len() < 5)
            .flat_map(|named| named.chars());
        for colour in named.filter(|&colour| colour != NUISANCE) {
            if self.field.is_none() && !self.colours.contains(&colour) {
                self.colours.rotate_right(1);
                self.colours[0] = colour;
            }
        }
        Ok(Self {
            goal: Some(goal),
            ..self
        })
    }

    /// Puzzles with a mixture of goals that suit their level, unless a goal or a field is given.
    #[must_use]
    pub fn varied_goals(self) -> Self {
        Self {
            varies_goals: true,
            ..self
        }
    }

    /// Puzzles on this puzzle's field, with pairs of its colours. Without a goal, each asks for its
    /// longest chain.
    pub fn on_field(self, puzzle: &Puyo) -> Result<Self, InputError> {
        if !Field::of(puzzle).is_some_and(|field| field.is_at_rest()) {
            return Err(malformed!("field-not-at-rest"));
        }
        let present: Vec<char> = CODES[2..]
            .iter()
            .copied()
            .filter(|colour| puzzle.columns.iter().flatten().any(|puyo| puyo == colour))
            .collect();
        Ok(Self {
            colours: if present.is_empty() {
                self.colours
            } else {
                present
            },
            field: Some(puzzle.columns.clone()),
            ..self
        })
    }

    /// Only puzzles of this level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self {
            level: Some(level),
            ..self
        }
    }

    /// Makes one puzzle. Within a version of Tokeru, it depends only on the seed and the index.
    pub fn generate(
        &self,
        seed: u64,
        index: u64,
        budget: &Budget,
    ) -> Result<Generated<Puyo, Solution>, GenerateError> {
        Ok(self.make(seed, index, budget)?)
    }

    fn make(&self, seed: u64, index: u64, budget: &Budget) -> Made<Puyo> {
        let rng = &mut Rng::of_level(seed, index, self.level);
        let meter = &mut Meter::start(budget);
        if !self.varies_goals || self.goal.is_some() || self.field.is_some() {
            return self.search(rng, meter);
        }
        let themed = self.with_theme(Theme::dealt(seed, index), rng);
        let search = |meter: &mut Meter| {
            (0..THEME_DRAFTS)
                .find_map(|_| themed.attempt(rng, meter).transpose())
                .transpose()
        };
        match meter
            .capped(THEME_NODES, |meter| meter.alone(search))?
            .flatten()
        {
            Some(made) => Ok(made),
            None => self.search(rng, meter),
        }
    }

    /// The order for one puzzle of a theme.
    fn with_theme(&self, theme: Theme, rng: &mut Rng) -> Self {
        let pairs = self.pairs - usize::from(self.varies_pairs && rng.chance(0.3));
        let links = if self.level == Some(Level::Easy) {
            pairs.max(2 + rng.below(2))
        } else {
            pairs + 1 + rng.below(2)
        };
        Self {
            pairs,
            goal: Some(theme.goal(links, &self.colours, rng)),
            ..self.clone()
        }
    }

    fn search(&self, rng: &mut Rng, meter: &mut Meter) -> Made<Puyo> {
        let mut drafts = 0;
        while meter.is_bounded() || drafts < DRAFTS && meter.nodes() < NODES {
            drafts += 1;
            if let Some(made) = meter.alone(|meter| self.attempt(rng, meter))? {
                return Ok(made);
            }
        }
        Err(NotGenerated::NotFound(message!("no-draft-fitted", drafts)))
    }

    fn attempt(
        &self,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Result<Option<Generated<Puyo, Solution>>, Limit> {
        meter.node()?;
        let chain = |links| exactly(Measure::Chain, links);
        let mut goal = self.goal.clone().unwrap_or_else(|| chain(self.pairs + 2));
        let draft = match &self.field {
            Some(field) => {
                let mut colour = || self.colours[rng.below(self.colours.len())];
                let pairs = (0..self.pairs).map(|_| [colour(), colour()]).collect();
                Some((field.clone(), pairs))
            }
            None => self
                .build(&goal, rng)
                .and_then(|columns| self.lift_pairs(columns, rng)),
        };
        let Some((columns, pairs)) = draft else {
            return Ok(None);
        };
        let mut puzzle = Puyo {
            board: Board::Tsu,
            columns,
            pairs,
            goal: None,
            progress: Vec::new(),
        };
        if self.field.is_some() && self.goal.is_none() {
            let longest = solve::longest(&puzzle, meter);
            if let Some(limit) = longest.limit {
                return Err(limit);
            }
            goal = chain(longest.links.max(1));
        }
        let Ok([solution]) =
            <[Solution; 1]>::try_from(Task::new(&puzzle, &goal).solutions(2, meter)?)
        else {
            return Ok(None);
        };
        for index in 0..self.pairs {
            let mut fewer = puzzle.clone();
            fewer.pairs.remove(index);
            if !Task::new(&fewer, &goal).solutions(1, meter)?.is_empty() {
                return Ok(None);
            }
        }
        let grade = coach::grade(&puzzle, &goal, meter)?
            .filter(|grade| self.level.is_none_or(|wanted| wanted == grade.level));
        puzzle.goal = Some(goal);
        Ok(grade.map(|grade| Generated::new(puzzle, solution, grade.level).scored(grade.score)))
    }
}

/// A puzzle on these columns as text. Colours are numbered as they come, and a pair is a set.
fn spelling<'a>(puzzle: &Puyo, columns: impl Iterator<Item = &'a Vec<char>>) -> String {
    let mut seen = vec![NUISANCE];
    let mut number = |puyo: &char| {
        if !seen.contains(puyo) {
            seen.push(*puyo);
        }
        seen.iter().position(|known| known == puyo)
    };
    let columns = columns.map(|column| Vec::from_iter(column.iter().map(&mut number)));
    let columns = Vec::from_iter(columns);
    let pairs = puzzle.pairs.iter();
    let pairs = pairs.map(|pair| BTreeSet::from_iter(pair.iter().map(&mut number)));
    format!("{columns:?}{:?}{:?}", Vec::from_iter(pairs), puzzle.goal)
}

impl Generate for Puyo {
    const OPTIONS: &'static [PuzzleOption] = &[
        PuzzleOption::new("pairs", Takes::Number, || message!("option-pairs")),
        PuzzleOption::new("colours", Takes::Number, || message!("option-colours")).alias("colors"),
        PuzzleOption::new("goal", Takes::Text, || message!("option-goal")),
        PuzzleOption::new("field", Takes::Puzzle, || message!("option-field")),
    ];

    type Plan = Generator;

    fn plans_of_checked(spec: &Spec) -> Result<Vec<Generator>, InputError> {
        // Each pair makes a puzzle about one level harder.
        let usual_pairs = spec.level.map_or(3, |level| 2 + level as usize);
        let pairs = spec.number("pairs").unwrap_or(usual_pairs);
        let is_easy = spec.level == Some(Level::Easy);
        let usual_colours = if is_easy && spec.text("goal").is_none() {
            3
        } else {
            4
        };
        let colours = spec.number("colours").unwrap_or(usual_colours);
        let mut generator = Generator::new(pairs, colours)?.varied_goals();
        generator.varies_pairs = is_easy && spec.number("pairs").is_none();
        generator.level = spec.level;
        let mut goal = None;
        if let Some(text) = spec.text("field") {
            let field: Puyo = text.parse()?;
            generator = generator.on_field(&field)?;
            goal = field.goal;
        }
        if let Some(text) = spec.text("goal") {
            goal = Some(text.parse()?);
        }
        if let Some(goal) = goal {
            generator = generator.goal(goal)?;
        }
        Ok(vec![generator])
    }

    fn generate(plan: &Generator, seed: u64, unit: u64, budget: &Budget) -> Made<Self> {
        plan.make(seed, unit, budget)
    }

    /// The same for a mirrored field, for other names of the colours, and for pairs turned over.
    fn identity(&self) -> Vec<u8> {
        let plain = spelling(self, self.columns.iter());
        let mirrored = spelling(self, self.columns.iter().rev());
        plain.min(mirrored).into_bytes()
    }
}
