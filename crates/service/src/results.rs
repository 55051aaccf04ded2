//! What solving and counting are asked, and what they find, for a puzzle of any kind.

use std::time::Duration;
use tokeru_core::{Answer, Details, Goal, Limit, Message, Metric, Outcome, Scene, Tally};

/// How to solve. The default settles uniqueness with the kind's best engine, and draws nothing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// How much to find out.
    pub goal: Goal,
    /// The engine's name, or `None` for the default.
    pub engine: Option<String>,
    /// Whether to draw the solution, which can cost as much as finding it.
    pub draws: bool,
    /// Whether the picture must show the solution by itself, with no text beside it.
    pub(crate) is_for_print: bool,
    /// Whether the puzzle's own solution is only to be shortened, in the measure of the `goal`.
    #[doc(hidden)]
    pub only_shortens: bool,
}

impl SolveOptions {
    /// Shortens the solution that the puzzle comes with, by a measure or else by its kind's usual
    /// one.
    pub fn optimising(by: Option<Metric>) -> Self {
        Self {
            only_shortens: true,
            ..by.map_or(Goal::First, Goal::Optimal).into()
        }
    }
}

impl Default for SolveOptions {
    fn default() -> Self {
        Goal::Uniqueness.into()
    }
}

impl From<Goal> for SolveOptions {
    fn from(goal: Goal) -> Self {
        Self {
            goal,
            engine: None,
            draws: false,
            is_for_print: false,
            only_shortens: false,
        }
    }
}

/// What a solver found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// The verdict, and what it cost.
    pub outcome: Outcome<Answer>,
    /// The solution's length, where solutions are made of moves.
    pub length: Option<u64>,
    /// The time of the search, without building or loading tables.
    pub time: Duration,
    /// The solution, if it was to be drawn.
    pub scene: Option<Scene>,
    /// The words that go with the scene.
    pub(crate) caption: Message,
    pub(crate) goal: Goal,
    /// What `length`, `optimal` and `lower_bound` measure, where the kind has optima.
    pub(crate) metric: Option<Metric>,
    /// Why the puzzle is unsolvable, if there is a plain reason.
    pub(crate) obstacle: Option<Message>,
}

/// A count of the solutions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counted {
    /// The number, and what it cost.
    pub tally: Tally,
    /// The time of the search.
    pub time: Duration,
}

/// One solution of a list.
pub struct Found {
    /// The solution.
    pub solution: Answer,
    /// Its picture, if one is wanted and tells it from the others.
    pub scene: Option<Scene>,
}

/// Takes the next solution of a list, or names the limit that ends the list.
pub(crate) type Take<'a> = &'a mut dyn FnMut(Found) -> Result<(), Limit>;

/// What is left to say once the solutions have been handed on.
#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) count: usize,
    pub(crate) first_two: Vec<Answer>,
    /// The solutions in groups, and the one picture that goes with them.
    pub(crate) groups: Option<(Details, Message)>,
    pub(crate) scene: Option<Scene>,
    pub(crate) limit: Option<Limit>,
    pub(crate) time: Duration,
}
