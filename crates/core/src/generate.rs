//! Making puzzles to order.

use crate::json::{self, Record};
use crate::{Budget, InputError, Level, Limit, Message, Puzzle, PuzzleOption, Symmetry};
use crate::{malformed, message, unsupported};
use serde_json::Value;
use std::collections::HashSet;
use std::fmt;

/// What a new puzzle should be like. A kind refuses the parts that it has no option for.
///
/// ```
/// # use tokeru_core::{Level, Spec};
/// let spec = Spec::default().with_size(8, 8).with_level(Level::Hard).with_option("boxes", 3);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Spec {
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
    /// The values of the options that only some kinds have.
    #[doc(hidden)]
    pub options: Record,
}

impl Spec {
    /// With a width and a height.
    #[must_use]
    pub fn with_size(mut self, width: usize, height: usize) -> Self {
        self.size = Some((width, height));
        self
    }

    /// With a level.
    #[must_use]
    pub fn with_level(mut self, level: Level) -> Self {
        self.level = Some(level);
        self
    }

    /// With a value for an option of the kind's own, such as Sokoban's `boxes`.
    #[must_use]
    pub fn with_option(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.options.insert(key.to_owned(), value.into());
        self
    }
}

#[doc(hidden)]
impl Spec {
    /// Fails unless `P` has every option that is given, and each value is of the right sort.
    pub fn check<P: Generate>(&self) -> Result<(), InputError> {
        let common = [
            ("size", self.size.is_some()),
            ("symmetry", self.symmetry.is_some()),
            ("clues", self.clues.is_some()),
            ("layout", self.layout.is_some()),
            ("picture", self.picture.is_some()),
        ];
        let given = common
            .iter()
            .filter(|(_, is_given)| *is_given)
            .map(|(key, _)| *key);
        for key in given.chain(self.options.keys().map(String::as_str)) {
            let option = P::OPTIONS.iter().find(|option| option.key == key);
            let option =
                option.ok_or_else(|| unsupported!("unknown-option", kind = P::KIND, key))?;
            option.check(&self.options)?;
        }
        if let Some((key, _)) = common
            .iter()
            .find(|(key, _)| self.options.contains_key(*key))
        {
            return Err(malformed!("common-option", key = *key));
        }
        let is_fixed_twice = self.size.is_some() || self.symmetry.is_some() || self.clues.is_some();
        if self.layout.is_some() && is_fixed_twice {
            return Err(malformed!("layout-fixes-all"));
        }
        Ok(())
    }

    /// The value of an option that takes a number. One past `usize` is as good as too large.
    pub fn number(&self, key: &str) -> Option<usize> {
        let number = self.options.get(key)?.as_u64()?;
        Some(number.try_into().unwrap_or(usize::MAX))
    }

    /// The value of an option that takes a text, a word, a file or a puzzle.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.options.get(key)?.as_str()
    }

    /// The value of an option that takes a share.
    pub fn share(&self, key: &str) -> Option<f64> {
        self.options.get(key)?.as_f64()
    }

    /// Whether a switch is given as true.
    pub fn is_on(&self, key: &str) -> bool {
        json::switch(&self.options, key) == Ok(Some(true))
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
    /// The bits of its grade's score, which unlike a fraction can be compared exactly.
    score: Option<u64>,
}

#[doc(hidden)]
impl<P, S> Generated<P, S> {
    pub fn new(puzzle: P, solution: S, level: Level) -> Self {
        Self {
            puzzle,
            solution,
            level,
            score: None,
        }
    }

    /// With the score that grading gives, from a generator that has graded the puzzle anyway.
    #[must_use]
    pub fn scored(mut self, score: f64) -> Self {
        self.score = Some(score.to_bits());
        self
    }

    pub fn score(&self) -> Option<f64> {
        self.score.map(f64::from_bits)
    }
}

/// Why no puzzle was made, in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotGenerated {
    /// It is proved that no puzzle fits, for this reason.
    Impossible(Message),
    /// The search gave up, with this advice. That proves nothing.
    NotFound(Message),
    /// A limit ran out.
    Stopped(Limit),
}

impl From<NotGenerated> for Message {
    fn from(why: NotGenerated) -> Self {
        match why {
            NotGenerated::Impossible(reason) => message!("no-puzzle-fits", reason),
            NotGenerated::NotFound(advice) => message!("no-puzzle-found", advice),
            NotGenerated::Stopped(limit) => limit.into(),
        }
    }
}

impl fmt::Display for NotGenerated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for NotGenerated {}

impl From<Limit> for NotGenerated {
    fn from(limit: Limit) -> Self {
        NotGenerated::Stopped(limit)
    }
}

/// Why no puzzle was made, in English. Each puzzle's own `Generator` gives this.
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

impl From<NotGenerated> for GenerateError {
    fn from(why: NotGenerated) -> Self {
        match why {
            NotGenerated::Impossible(reason) => GenerateError::Impossible(reason.to_string()),
            NotGenerated::NotFound(advice) => GenerateError::NotFound(advice.to_string()),
            NotGenerated::Stopped(limit) => GenerateError::Stopped(limit),
        }
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GenerateError::Impossible(reason) => NotGenerated::Impossible(reason.into()).fmt(f),
            GenerateError::NotFound(advice) => NotGenerated::NotFound(advice.into()).fmt(f),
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

/// A new puzzle with its solution, or the reason why there is none.
pub type Made<P> = Result<Generated<P, <P as Puzzle>::Solution>, NotGenerated>;

/// A puzzle that can be made to order.
pub trait Generate: Puzzle {
    /// The options that a [`Spec`] may set, beside the level.
    const OPTIONS: &'static [PuzzleOption];

    /// A spec that has been checked.
    type Plan: Send + Sync + 'static;

    /// Checks a spec. It gives one plan, or one for each layout if its layout file holds several.
    fn plans(spec: &Spec) -> Result<Vec<Self::Plan>, InputError> {
        spec.check::<Self>()?;
        Self::plans_of_checked(spec)
    }

    /// The plans of a spec that has only this kind's options, with values of the right sort.
    #[doc(hidden)]
    fn plans_of_checked(spec: &Spec) -> Result<Vec<Self::Plan>, InputError>;

    /// Makes one puzzle, which depends only on the plan, the seed and the unit.
    fn generate(plan: &Self::Plan, seed: u64, unit: u64, budget: &Budget) -> Made<Self>;

    /// Bytes that are equal for two puzzles exactly if a person would call them the same.
    #[doc(hidden)]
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

    /// Whether a puzzle is new. Fails after so many repeats in a row that none seems to be left.
    pub fn admit(&mut self, identity: Vec<u8>) -> Result<bool, NotGenerated> {
        let is_new = self.seen.insert(identity);
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        // An excluded book that was made from the same seed comes back whole before anything new.
        if self.repeats > self.seen.len() + 200 {
            let repeats = std::mem::take(&mut self.repeats);
            return Err(NotGenerated::NotFound(message!("only-repeats", repeats)));
        }
        Ok(is_new)
    }
}
