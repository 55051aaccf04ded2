//! The bias of generated sliding tiles, against the exact distribution.

use serde::{Deserialize, Serialize};
use tokeru_core::{Budget, InputError, Integer, Limit, Message, Meter, message, unsupported};
use tokeru_search::Method;
use tokeru_sliding::Survey;

/// The positions in a work unit.
const BLOCK: u64 = 64;

/// A way of coming by positions.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Way {
    /// Every position once.
    Exact,
    /// Walking back from the goal.
    Walk {
        /// The length of the walk.
        steps: u64,
    },
    /// Drawing at random, and keeping what the solver solves.
    Draw {
        /// The solver's nodes.
        nodes: u64,
    },
}

impl Way {
    /// The warning that it gave fewer positions than were wanted.
    pub fn cut_short(self, why: impl Into<Message>) -> Message {
        message!("way-cut-short", way = self.name(), why)
    }

    /// Its name for people.
    pub fn name(self) -> Message {
        match self {
            Way::Exact => message!("way-exact"),
            Way::Walk { steps } => message!("way-walk", steps),
            Way::Draw { nodes } => message!("way-draw", nodes),
        }
    }
}

/// The positions of one way.
pub struct Row {
    /// How they came about.
    pub way: Way,
    /// How many need 0, 1, 2 … moves.
    pub counts: Vec<u64>,
}

impl Row {
    /// Their number.
    pub fn positions(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The share that needs 0, 1, 2 … moves.
    pub fn shares(&self) -> impl Iterator<Item = f64> {
        let total = self.positions().max(1) as f64;
        self.counts.iter().map(move |&count| count as f64 / total)
    }

    /// The mean of their fewest moves.
    pub fn mean(&self) -> f64 {
        self.shares()
            .zip(0..)
            .map(|(share, moves)| share * f64::from(moves))
            .sum()
    }

    /// The total variation distance: the share of positions that would have to change their length.
    pub fn distance(&self, other: &Row) -> f64 {
        self.shares()
            .zip(other.shares())
            .map(|(a, b)| (a - b).abs() / 2.0)
            .sum()
    }

    /// Counts one more position, by its fewest moves.
    pub fn add(&mut self, moves: usize) {
        if let Some(count) = self.counts.get_mut(moves) {
            *count += 1;
        }
    }
}

/// The record of one way.
#[derive(Serialize)]
pub struct RowRecord<'a> {
    kind: &'static str,
    size: (usize, usize),
    seed: Integer,
    method: &'static str,
    steps: Option<u64>,
    solver_nodes: Option<u64>,
    engine: Option<&'a str>,
    partial: bool,
    positions: u64,
    mean_moves: f64,
    distance: f64,
    states_by_depth: &'a [u64],
}

/// What a survey asks.
pub struct Design {
    /// The board's width and height.
    pub size: (usize, usize),
    /// The positions for each way.
    pub samples: u64,
    /// The seed of the positions.
    pub seed: u64,
    /// The lengths of the walks back from the goal.
    pub steps: Vec<u64>,
    /// The name of the solver for drawn positions.
    pub engine: String,
    /// The nodes within which it must solve one.
    pub solver_nodes: Vec<u64>,
}

/// A design, with the exact distribution of its board.
pub struct Study {
    /// What it asks.
    pub design: Design,
    engine: Method,
    survey: Survey,
}

impl Study {
    /// Counts the exact distribution, unless a limit runs out.
    pub fn new(design: Design, budget: &Budget) -> Result<Result<Self, Limit>, InputError> {
        let name = design.engine.as_str();
        let Some(&(_, engine)) = Method::NAMED.iter().find(|named| named.0 == name) else {
            let known = Method::NAMED.map(|named| named.0).join(", ");
            return Err(unsupported!(
                "unknown-engine",
                kind = "sliding",
                name,
                known
            ));
        };
        let (width, height) = design.size;
        let survey = Survey::new(width, height, budget)?;
        Ok(survey.map(|survey| Self {
            design,
            engine,
            survey,
        }))
    }

    /// The row of every position.
    pub fn exact(&self) -> Row {
        Row {
            way: Way::Exact,
            counts: self.survey.exact().to_vec(),
        }
    }

    /// A row without positions.
    pub fn empty_row(&self, way: Way) -> Row {
        let counts = vec![0; self.survey.exact().len()];
        Row { way, counts }
    }

    /// The work units of each way.
    pub fn blocks(&self) -> u64 {
        self.design.samples.div_ceil(BLOCK)
    }

    /// The ways that are sampled.
    pub fn ways(&self) -> Vec<Way> {
        let walks = self.design.steps.iter().map(|&steps| Way::Walk { steps });
        let draws = self
            .design
            .solver_nodes
            .iter()
            .map(|&nodes| Way::Draw { nodes });
        walks.chain(draws).collect()
    }

    /// The fewest moves of one position, or why there is none.
    fn position(&self, way: Way, unit: u64, budget: &Budget) -> Result<usize, Message> {
        Meter::start(budget).poll()?;
        let found = match way {
            Way::Walk { steps } => Some(self.survey.walked(steps, self.design.seed, unit)),
            Way::Draw { nodes } => {
                self.survey
                    .drawn(self.engine, nodes, self.design.seed, unit, budget)?
            }
            Way::Exact => None,
        };
        found.ok_or_else(|| message!("solver-solves-nothing"))
    }

    /// The fewest moves of each position of a block, and why it is cut short if it is.
    pub fn sample(&self, way: Way, block: u64, budget: &Budget) -> (Vec<usize>, Option<Message>) {
        let mut moves = Vec::new();
        for unit in (block * BLOCK..self.design.samples).take(BLOCK as usize) {
            match self.position(way, unit, budget) {
                Ok(found) => moves.push(found),
                Err(why) => return (moves, Some(why)),
            }
        }
        (moves, None)
    }

    /// The record of a row.
    pub fn record<'a>(&'a self, row: &'a Row) -> RowRecord<'a> {
        let mut record = RowRecord {
            kind: "sliding",
            size: self.design.size,
            seed: self.design.seed.into(),
            method: "exact",
            steps: None,
            solver_nodes: None,
            engine: None,
            partial: row.positions() < self.design.samples,
            positions: row.positions(),
            mean_moves: row.mean(),
            distance: row.distance(&self.exact()),
            states_by_depth: &row.counts,
        };
        match row.way {
            Way::Exact => record.partial = false,
            Way::Walk { steps } => {
                record.method = "walk";
                record.steps = Some(steps);
            }
            Way::Draw { nodes } => {
                record.method = "draw";
                record.solver_nodes = Some(nodes);
                record.engine = Some(&self.design.engine);
            }
        }
        record
    }
}
