//! A kind's ways to be played and edited by hand, with its type erased.

use crate::Loaded;
use crate::verbs::{self, SolveOptions};
use tokeru_core::json::Record;
use tokeru_core::play::{Gesture, Play, Sitting, View};
use tokeru_core::{Budget, Entry, Goal, InputError, Report, Solve};

type Blank = Option<Result<Record, InputError>>;
type Steps = Result<Vec<Vec<Gesture>>, Box<Report>>;

/// The functions of [`Play`].
pub struct Player {
    /// The records of the examples.
    pub examples: fn() -> Vec<Record>,
    /// See [`Play::blank`].
    pub blank: fn(Option<(usize, usize)>) -> Blank,
    /// See [`Play::act`].
    pub act: fn(&mut Sitting, &Gesture, &Budget) -> Result<View, InputError>,
    /// See [`Play::review`].
    pub review: fn(&Sitting, &Budget) -> Option<Report>,
    /// Solves a puzzle of the kind. Gives the steps, or the report that says why there are none.
    pub steps: fn(&dyn Loaded, &Budget) -> Steps,
}

fn no_solver() -> Box<Report> {
    Report::error(&InputError::unsupported(
        "this has no solution to step through",
    ))
    .into()
}

impl Player {
    /// For a kind that is only watched.
    pub(crate) const fn watching<P: Play>() -> Self {
        let examples = || P::examples().iter().map(Entry::to_record).collect();
        Self {
            examples,
            blank: P::blank,
            act: P::act,
            review: P::review,
            steps: |_, _| Err(no_solver()),
        }
    }

    pub(crate) const fn solving<P: Play + Solve>() -> Self {
        Self {
            steps: steps::<P>,
            ..Self::watching::<P>()
        }
    }
}

fn steps<P: Play + Solve>(puzzle: &dyn Loaded, budget: &Budget) -> Steps {
    let puzzle: &P = puzzle.puzzle().downcast_ref().ok_or_else(no_solver)?;
    puzzle
        .require_question(false)
        .map_err(|error| Report::error(&error))?;
    let (outcome, options) = (
        puzzle.search(P::ENGINES[0].1, Goal::First, budget),
        SolveOptions {
            goal: Goal::First,
            engine: None,
            for_print: false,
        },
    );
    outcome
        .verdict
        .solution()
        .map(|solution| puzzle.steps(solution))
        .ok_or_else(|| verbs::solved(puzzle, &outcome, &options, false).into())
}
