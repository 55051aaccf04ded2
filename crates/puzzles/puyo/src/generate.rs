//! Nazo-puyo with exactly one solution.
//!
//! A chain is built backwards, by pushing into the field the groups that are to pop one link
//! earlier. The pairs are then lifted off its top, and the solver says whether that left one
//! solution that needs them all.

use crate::puzzle::{Columns, NUISANCE};
use crate::solve::{self, Task};
use crate::tsu::CODES;
use crate::{Board, Field, Goal, Measure, Puyo, Solution, coach};
use std::collections::BTreeSet;
use tokeru_core::{Budget, Generate, GenerateError, Generated, InputError, Level, Limit, Made};
use tokeru_core::{Meter, NotGenerated, PuzzleOption, Rng, Spec, Takes};
use tokeru_core::{malformed, message, unsupported};

/// Without a limit on time or nodes, the search gives up after this many drafts or nodes.
const DRAFTS: usize = 200_000;
const NODES: u64 = 1_000_000_000;

/// Makes nazo-puyo for the Tsu field. Each has one solution and needs every pair, and its field is
/// at rest.
#[derive(Clone, Debug)]
pub struct Generator {
    pairs: usize,
    colours: Vec<char>,
    goal: Option<Goal>,
    field: Option<Columns>,
    level: Option<Level>,
}

/// Inserts a group, which lifts what is above it. `None` if it would float or not fit.
fn push_in(columns: &mut Columns, colour: char, size: usize, rng: &mut Rng) -> Option<()> {
    let x = rng.below(6);
    let mut cells = vec![(x, rng.below(columns[x].len() + 1))];
    for _ in 0..20 * size {
        let (x, y) = cells[rng.below(cells.len())];
        let (right, up) = [(1, 0), (-1, 0), (0, 1), (0, -1)][rng.below(4)];
        if let Some(x @ 0..6) = x.checked_add_signed(right)
            && let Some(y @ 0..12) = y.checked_add_signed(up)
            && cells.len() < size
            && !cells.contains(&(x, y))
        {
            cells.push((x, y));
        }
    }
    cells.sort_unstable();
    for &(x, y) in &cells {
        if y > columns[x].len() || columns[x].len() >= 12 {
            return None;
        }
        columns[x].insert(y, colour);
    }
    (cells.len() == size).then_some(())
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
        let rng = &mut Rng::new(seed, index);
        let meter = &mut Meter::start(budget);
        let mut drafts = 0;
        while meter.is_bounded() || drafts < DRAFTS && meter.nodes() < NODES {
            drafts += 1;
            meter.node()?;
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
        let chain = |links: usize| Goal {
            measure: Some((Measure::Chain, links as u64)),
            ..Goal::default()
        };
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

    /// The sizes of the groups of each link, for a chain that has a chance to meet the goal.
    fn outline(&self, goal: &Goal, rng: &mut Rng) -> Vec<Vec<usize>> {
        let (measure, n) = goal.measure.map_or(
            (Measure::Chain, self.pairs + 1 + rng.below(2)),
            |(measure, n)| (measure, n.min(80) as usize),
        );
        let parts = |groups: usize| {
            (0..groups)
                .map(|part| (n + part) / groups)
                .collect::<Vec<_>>()
        };
        let special = match measure {
            Measure::Chain => return vec![vec![4]; n],
            Measure::ColoursTotal => return vec![vec![4]; n + rng.below(self.pairs)],
            Measure::PuyosTotal => {
                return parts((n / 4).max(1))
                    .into_iter()
                    .map(|size| vec![size])
                    .collect();
            }
            Measure::ColoursAtOnce | Measure::GroupsAtOnce => vec![4; n],
            Measure::GroupSize => vec![n],
            Measure::PuyosAtOnce => parts(1 + rng.below((n / 4).max(1))),
        };
        [vec![vec![4]; 1 + rng.below(self.pairs + 1)], vec![special]].concat()
    }

    /// A field that pops at once, link by link as outlined.
    fn build(&self, goal: &Goal, rng: &mut Rng) -> Option<Columns> {
        let mut columns = vec![Vec::new(); 6];
        // Nuisance on the floor breaks the field's symmetry, which makes a single solution
        // likelier.
        for _ in 0..rng.below(4) + usize::from(goal.clear == "O") {
            columns[rng.below(6)].push(NUISANCE);
        }
        for sizes in self.outline(goal, rng).into_iter().rev() {
            let coloured = |columns: &Columns| {
                columns
                    .iter()
                    .map(|column| {
                        column
                            .iter()
                            .copied()
                            .filter(|&puyo| puyo != NUISANCE)
                            .collect()
                    })
                    .collect::<Columns>()
            };
            let earlier = |_| {
                let mut earlier = columns.clone();
                let first = rng.below(self.colours.len());
                for (group, &size) in sizes.iter().enumerate() {
                    let colour = self.colours[(first + group) % self.colours.len()];
                    push_in(&mut earlier, colour, size, rng)?;
                }
                let mut field = Field::from_columns(&earlier);
                let is_outlined = field.pop()?.groups.len() == sizes.len()
                    && coloured(&field.columns()) == coloured(&columns);
                // Pushing into the tallest column is what works most often, and would end in a
                // tower.
                let heights = earlier.iter().map(Vec::len);
                (is_outlined && heights.clone().max()? <= 4 + heights.sum::<usize>() / 6)
                    .then_some(earlier)
            };
            columns = (0..200).find_map(earlier)?;
        }
        Some(columns)
    }

    /// Lifts pairs off the top, the last one first. The field must be at rest without them.
    fn lift_pairs(&self, built: Columns, rng: &mut Rng) -> Option<(Columns, Vec<[char; 2]>)> {
        let mut columns = built;
        let mut pairs = Vec::new();
        for _ in 0..self.pairs {
            let lift = |_| {
                let mut lower = columns.clone();
                let x = rng.below(6);
                let mut pair = [lower[x].pop()?, lower.get_mut(x + rng.below(2))?.pop()?];
                rng.shuffle(&mut pair);
                (!pair.contains(&NUISANCE) && Field::from_columns(&lower).is_at_rest())
                    .then_some((lower, pair))
            };
            let (lower, pair) = (0..30).find_map(lift)?;
            columns = lower;
            pairs.insert(0, pair);
        }
        Some((columns, pairs))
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
        let mut generator = Generator::new(pairs, spec.number("colours").unwrap_or(4))?;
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
