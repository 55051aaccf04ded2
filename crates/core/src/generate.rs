//! Making puzzles to order.

use crate::json::Record;
use crate::{Budget, InputError, Level, Limit, Puzzle, Symmetry};
use std::collections::HashSet;
use std::fmt;

/// What the user asks for. A puzzle refuses the parts that mean nothing to it.
#[derive(Clone, Debug, Default)]
pub struct Order {
    /// The width and height.
    pub size: Option<(usize, usize)>,
    /// The level.
    pub level: Option<Level>,
    /// The symmetry of the clues.
    pub symmetry: Option<Symmetry>,
    /// The number of clues.
    pub clues: Option<usize>,
    /// The text of a layout file.
    pub layout: Option<String>,
    /// The bytes of a picture file.
    pub picture: Option<Vec<u8>>,
    /// What only one kind has, such as the rules of its game.
    pub rules: Record,
}

impl Order {
    /// Fails if anything but the level and the parts named in `known` is asked of `kind`.
    pub fn refuse_all_but(&self, kind: &str, known: &[&str]) -> Result<(), InputError> {
        let parts = [
            ("size", self.size.is_some()),
            ("symmetry", self.symmetry.is_some()),
            ("clues", self.clues.is_some()),
            ("layout", self.layout.is_some()),
            ("picture", self.picture.is_some()),
        ];
        let mut asked = parts
            .into_iter()
            .filter(|part| part.1)
            .map(|part| part.0)
            .chain(self.rules.keys().map(String::as_str));
        asked
            .find(|part| !known.contains(part))
            .map_or(Ok(()), |part| {
                Err(InputError::unsupported(format!(
                    "{kind} has no option {part:?}"
                )))
            })
    }
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated<P, S> {
    /// The puzzle.
    pub puzzle: P,
    /// Its solution.
    pub solution: S,
    /// Its level.
    pub level: Level,
}

#[doc(hidden)]
impl<P, S> Generated<P, S> {
    pub fn new(puzzle: P, solution: S, level: Level) -> Self {
        Self {
            puzzle,
            solution,
            level,
        }
    }
}

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// It is proved that no puzzle fits the order, for this reason.
    Impossible(String),
    /// The search gave up, with this advice. That proves nothing.
    NotFound(String),
    /// A limit ran out.
    Stopped(Limit),
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GenerateError::Impossible(reason) => write!(f, "no puzzle fits: {reason}"),
            GenerateError::NotFound(advice) => write!(f, "no puzzle was found: {advice}"),
            GenerateError::Stopped(limit) => limit.fmt(f),
        }
    }
}

impl std::error::Error for GenerateError {}

impl From<Limit> for GenerateError {
    fn from(limit: Limit) -> Self {
        GenerateError::Stopped(limit)
    }
}

/// A puzzle that can be made to order.
pub trait Generate: Puzzle {
    /// A checked order.
    type Plan: Send + Sync + 'static;

    /// Checks an order. A layout file may hold several layouts, and gives a plan for each.
    fn plans(order: &Order) -> Result<Vec<Self::Plan>, InputError>;

    /// Makes one puzzle, which depends only on the plan, the seed and the unit.
    fn make(
        plan: &Self::Plan,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<Generated<Self, Self::Solution>, GenerateError>;

    /// Bytes that are equal for two puzzles exactly if a person would call them the same.
    fn identity(&self) -> Vec<u8>;
}

/// Keeps repeats out of a batch.
#[derive(Clone, Debug, Default)]
pub struct Novelty {
    seen: HashSet<Vec<u8>>,
    repeats: usize,
}

impl Novelty {
    /// Marks a puzzle as known.
    pub fn exclude(&mut self, identity: Vec<u8>) {
        self.seen.insert(identity);
    }

    /// Whether a puzzle is new. Fails after so many repeats in a row that there seem to be no new ones.
    pub fn admit(&mut self, identity: Vec<u8>) -> Result<bool, GenerateError> {
        let is_new = self.seen.insert(identity);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        // An excluded book that was made from the same seed comes back whole before anything new does.
        if self.repeats > self.seen.len() + 200 {
            let repeats = std::mem::take(&mut self.repeats);
            return Err(GenerateError::NotFound(format!(
                "the last {repeats} were all repeats, so there may be no more"
            )));
        }
        Ok(is_new)
    }
}
