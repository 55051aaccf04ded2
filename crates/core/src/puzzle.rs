//! The traits that puzzles have in common. A puzzle implements only those that fit it.

use crate::common::{Grade, Hint, Judgement, Step, Unanswered};
use crate::{Answer, Budget, Details, Entry, Formats, Goal, InputError, Limit, Message};
use crate::{Metric, Outcome, Report, Scene, Tally};
use std::ops::ControlFlow;
use std::sync::Arc;

/// The schema of one struct of a kind's own keys, and the part of the records that holds them:
/// `puzzle`, `list`, `check`, `fault`, `hint`, `step`, `grade`, or a command of the kind's own.
pub type KeySchema = (
    &'static str,
    fn(&mut schemars::SchemaGenerator) -> schemars::Schema,
);

/// A list for [`Puzzle::SCHEMAS`]: `schemas!["puzzle" => Keys, "grade" => Grade]`.
#[macro_export]
macro_rules! schemas {
    ($($part:literal => $keys:ty),* $(,)?) => {
        &[$(($part, <$keys as ::schemars::JsonSchema>::json_schema)),*]
    };
}

/// Makes a kind's examples: each one's title, and its text.
pub type Examples = fn() -> Vec<(Message, String)>;

/// What [`Count::enumerate`] calls with each solution.
pub type Visit<'a, S> = &'a mut dyn FnMut(S) -> ControlFlow<()>;

/// A validated puzzle that can be read, written and drawn.
pub trait Puzzle: Formats + Clone + Send + Sync + 'static {
    /// Its name for people.
    #[doc(hidden)]
    const TITLE: fn() -> Message = || Self::KIND.into();

    /// Its rules for a newcomer, in a few lines.
    #[doc(hidden)]
    const RULES: fn() -> Message = Message::default;

    /// A few puzzles to start from, the easiest first.
    #[doc(hidden)]
    const EXAMPLES: Examples = Vec::new;

    /// Whether a solution is a sequence of moves.
    #[doc(hidden)]
    const HAS_MOVES: bool = false;

    /// The types of the keys that it adds to records.
    #[doc(hidden)]
    const SCHEMAS: &'static [KeySchema];

    /// A solution.
    type Solution: Send;

    /// The `kind` of its records.
    fn kind() -> &'static str {
        Self::KIND
    }

    /// Reads every puzzle in a text of any format. A bad one is an error in its place.
    fn read(text: &str) -> Vec<Result<Entry<Self>, InputError>> {
        Entry::read_all(text)
    }

    /// Writes the puzzle in a format, such as `jsonl`.
    fn write(&self, format: &str) -> Result<String, InputError> {
        Entry::new(self.clone()).write(format)
    }

    /// Fails if the puzzle asks nothing that could be solved or, if `counts`, counted.
    #[doc(hidden)]
    fn require_question(&self, _counts: bool) -> Result<(), InputError> {
        Ok(())
    }

    /// A solution as records hold it.
    fn answer(&self, solution: &Self::Solution) -> Answer;

    /// A short name for the puzzle's size, such as `10 × 10`, and a number that orders sizes.
    #[doc(hidden)]
    fn size(&self) -> (Message, usize);

    /// Draws the puzzle, with a solution if one is given.
    fn draw(&self, solution: Option<&Self::Solution>) -> Scene;
}

/// A list for [`Solve::ENGINES`]: a puzzle's own engines, then a library's named methods, each
/// wrapped by a variant.
#[macro_export]
macro_rules! engines {
    ($own:expr, $named:expr, $wrap:path) => {
        &{
            let mut all = [$own[0]; $own.len() + $named.len()];
            let mut index = 0;
            while index < all.len() {
                all[index] = match index.checked_sub($own.len()) {
                    None => $own[index],
                    Some(general) => ($named[general].0, $wrap($named[general].1)),
                };
                index += 1;
            }
            all
        }
    };
}

/// A puzzle with a solver.
pub trait Solve: Puzzle {
    /// An algorithm.
    #[doc(hidden)]
    type Engine: Copy + Send + Sync + 'static;
    /// The algorithms by name. The first is the default.
    #[doc(hidden)]
    const ENGINES: &'static [(&'static str, Self::Engine)];
    /// What its solutions can be made optimal in. The first is what `optimal` means unless asked.
    #[doc(hidden)]
    const METRICS: &'static [Metric] = &[];

    /// Solves the puzzle, and settles whether the solution is unique where that has a meaning.
    fn solve(&self, budget: &Budget) -> Result<Outcome<Self::Solution>, InputError> {
        self.require_question(false)?;
        Ok(self.search(Self::ENGINES[0].1, Goal::Uniqueness, budget))
    }

    /// Runs an engine. Every solution returned has passed the puzzle's naive rules.
    #[doc(hidden)]
    fn search(&self, engine: Self::Engine, goal: Goal, budget: &Budget) -> Outcome<Self::Solution>;

    /// Shortens the solution that `given` spells, and with `proves` seeks the optimum too. The
    /// result is never longer. Only a kind with `METRICS` is asked.
    #[doc(hidden)]
    fn shorten(
        &self,
        _given: &str,
        metric: Metric,
        _proves: bool,
        budget: &Budget,
    ) -> Result<Outcome<Self::Solution>, InputError> {
        Ok(self.search(Self::ENGINES[0].1, Goal::Optimal(metric), budget))
    }

    /// What the default engine finds for each of many puzzles, if it is faster on them together.
    #[doc(hidden)]
    fn search_many(
        _puzzles: &[&Self],
        _goal: Goal,
        _budget: &Budget,
    ) -> Option<Vec<Outcome<Self::Solution>>> {
        None
    }

    /// The length of a solution, where solutions are made of moves.
    #[doc(hidden)]
    fn length(&self, _solution: &Self::Solution, _metric: Metric) -> Option<u64> {
        None
    }

    /// Why the puzzle is unsolvable, if there is a plain reason.
    #[doc(hidden)]
    fn obstacle(&self) -> Option<Message> {
        None
    }

    /// Shows a solution to people. If there is `other`, it shows where the two differ.
    #[doc(hidden)]
    fn present(
        &self,
        solution: &Self::Solution,
        _other: Option<&Self::Solution>,
    ) -> (Scene, Message) {
        (self.draw(Some(solution)), Message::default())
    }
}

/// A puzzle whose solutions are finitely many.
pub trait Count: Puzzle {
    /// Counts the solutions.
    fn count(&self, budget: &Budget) -> Result<Tally, InputError>;

    /// Calls `visit` with each solution until it breaks.
    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Self::Solution) -> ControlFlow<()>,
    ) -> Result<(), Unanswered>;

    /// The solutions in groups, for a record and for people, if that shows them better than a
    /// picture of each.
    #[doc(hidden)]
    fn grouped(&self, _solutions: &[Self::Solution]) -> Option<(Details, Message)> {
        None
    }

    /// The count as independent parts, if it is worth splitting. Checkpoints rely on the parts
    /// staying the same.
    #[doc(hidden)]
    fn split(&self) -> Option<Arc<dyn Parts>> {
        None
    }
}

/// A count in parts that add up.
#[allow(clippy::len_without_is_empty)]
pub trait Parts: Send + Sync {
    /// Their number.
    fn len(&self) -> usize;
    /// Counts one of them.
    fn count(&self, index: usize, budget: &Budget) -> Tally;
}

/// A puzzle that can judge a person's answer.
pub trait Check: Puzzle {
    /// Judges the answer written in `answer`.
    fn check(&self, answer: &str, budget: &Budget) -> Result<Judgement, InputError>;

    /// The same judgement, which need not have its picture.
    #[doc(hidden)]
    fn check_undrawn(&self, answer: &str, budget: &Budget) -> Result<Judgement, InputError> {
        self.check(answer, budget)
    }

    /// Whether an answer is correct, if that is much quicker to say than what is wrong with it.
    #[doc(hidden)]
    fn is_plainly_correct(&self, _answer: &str) -> Option<bool> {
        None
    }
}

/// A puzzle whose difficulty can be measured.
pub trait Grading: Puzzle {
    /// The level and the score.
    fn grade(&self, budget: &Budget) -> Result<Grade, Unanswered>;
}

/// A puzzle that can suggest a next step.
pub trait Hinting: Puzzle {
    /// The next step from the position that the puzzle holds.
    fn hint(&self, budget: &Budget) -> Result<Hint, Unanswered>;

    /// A hint that uses only what a player can see.
    fn fair_hint(&self, budget: &Budget) -> Result<Hint, Unanswered> {
        self.hint(budget)
    }
}

/// A puzzle whose solution can be told step by step.
pub trait Explain: Puzzle {
    /// The steps, as far as the puzzle's deductions go.
    fn explain(&self, budget: &Budget) -> Result<Vec<Step>, Limit>;
}

/// A puzzle whose setter can be helped with a draft.
pub trait Assist: Puzzle {
    /// What the draft forces, where it is open, the clues that it does not need, and a repair. If a
    /// limit runs out, the parts that were finished are kept.
    fn assist(&self, budget: &Budget) -> Result<Report, InputError>;
}

/// What can be played from a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct LegalMoves {
    /// Each move that the rules allow, as a solution writes it. A finished puzzle has none.
    pub moves: Vec<String>,
    /// Whether the moves so far solve the puzzle.
    pub finished: bool,
}

#[doc(hidden)]
impl LegalMoves {
    pub fn of(moves: impl IntoIterator<Item = String>) -> Self {
        Self {
            moves: moves.into_iter().collect(),
            finished: false,
        }
    }

    pub fn finished() -> Self {
        Self {
            moves: Vec::new(),
            finished: true,
        }
    }
}

/// A puzzle whose solution is played one move at a time.
pub trait Moving: Puzzle {
    /// What can be played after its progress.
    fn legal_moves(&self) -> Result<LegalMoves, InputError>;

    /// The puzzle with one more move in its progress. It is not finished yet.
    fn after_move(&self, written: &str) -> Result<Self, InputError>;
}
