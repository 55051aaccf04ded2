//! The traits through which the catalog sees a puzzle. A puzzle implements only those that it has.

use crate::json::Record;
use crate::{Budget, Entry, Goal, InputError, Limit, Metric, Outcome, Report, Scene, Tally};
use serde_json::Value;
use std::ops::ControlFlow;
use std::sync::Arc;

/// How sure a puzzle is that a text is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// It is not.
    No,
    /// It looks like one, perhaps with a fault that reading will name.
    Likely,
    /// It has a shape that other kinds' plain text lacks, though their links may have it by chance.
    Probable,
    /// The text names the puzzle.
    Certain,
    /// It can be nothing else, even if a kind with a looser format is certain too.
    Exclusive,
}

/// A validated puzzle that can be read, written and drawn.
pub trait Puzzle: Clone + Send + Sync + 'static {
    /// The `kind` of its records.
    const KIND: &'static str;
    /// The record keys that `from_record` reads.
    const KEYS: &'static [&'static str];
    /// The formats that `write` takes. Every puzzle also has `jsonl`.
    const FORMATS: &'static [&'static str];
    /// Whether a solution is a sequence of moves.
    const HAS_MOVES: bool = false;

    /// A solution.
    type Solution: Send;

    /// Whether a text that is not JSON Lines holds puzzles of this kind.
    fn recognise(text: &str) -> Confidence;

    /// Whether a line, without its end, is a good puzzle of this kind whatever stands around it. Such lines are read as they
    /// arrive.
    fn is_whole_line(_line: &[u8]) -> bool {
        false
    }

    /// Whether a line that reads as a puzzle by itself may be only a part of one.
    fn is_fragment(_line: &str) -> bool {
        false
    }

    /// Reads every puzzle in a text. A bad puzzle is an error in its place, and the rest go on.
    /// `rules` holds record keys for what the text does not state.
    fn read(text: &str, rules: &Record) -> Vec<Result<Entry<Self>, InputError>>;

    /// Writes the puzzle in one of `FORMATS`, so that outputs can follow one another in a file.
    fn write(entry: &Entry<Self>, format: &str) -> Result<String, InputError>;

    /// Reads the puzzle's own keys.
    fn from_record(record: &Record) -> Result<Self, InputError>;

    /// Writes the puzzle's own keys.
    fn to_record(&self, record: &mut Record);

    /// Fails if the puzzle asks nothing that could be solved or, if `counts`, counted.
    fn require_question(&self, _counts: bool) -> Result<(), InputError> {
        Ok(())
    }

    /// A solution as it stands in records.
    fn solution_value(&self, solution: &Self::Solution) -> Value;

    /// A short name for the puzzle's size, such as `10 × 10`, and a number by which sizes are ordered.
    fn size(&self) -> (String, usize);

    /// Draws the puzzle, with a solution if one is given.
    fn draw(&self, solution: Option<&Self::Solution>) -> Scene;
}

/// A list for [`Solve::ENGINES`]: a puzzle's own engines, then a library's named methods, each wrapped by a variant.
#[macro_export]
macro_rules! engines {
    ($own:expr, $named:expr, $wrap:path) => {
        &{
            let (mut all, mut index) = ([$own[0]; $own.len() + $named.len()], 0);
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
    type Engine: Copy + Send + Sync + 'static;
    /// The algorithms by name. The first is the default.
    const ENGINES: &'static [(&'static str, Self::Engine)];
    /// What its solutions can be made optimal in. The first is what `optimal` means when none is asked for.
    const METRICS: &'static [Metric] = &[];

    /// The length of a solution, where solutions are made of moves.
    fn length(&self, _solution: &Self::Solution, _metric: Metric) -> Option<u64> {
        None
    }

    /// What to add when the puzzle is proved unsolvable, if there is a plain reason.
    fn obstacle(&self) -> Option<String> {
        None
    }

    /// Solves the puzzle. Every solution returned has passed the puzzle's naive rules.
    fn search(&self, engine: Self::Engine, goal: Goal, budget: &Budget) -> Outcome<Self::Solution>;

    /// What the default engine finds for each of many puzzles, if it is faster on them together.
    fn search_many(
        _puzzles: &[&Self],
        _goal: Goal,
        _budget: &Budget,
    ) -> Option<Vec<Outcome<Self::Solution>>> {
        None
    }

    /// The solution as a list of numbers, if that is too long to be held as JSON values or as text.
    fn long_list(&self, _solution: &Self::Solution) -> Option<Arc<Vec<u32>>> {
        None
    }

    /// Shows a solution to people. If there is `other`, it shows where the two differ.
    fn present(&self, solution: &Self::Solution, other: Option<&Self::Solution>)
    -> (Scene, String);
}

/// A puzzle whose solutions can be listed.
pub trait Enumerate: Puzzle {
    /// Calls `visit` with each solution until it breaks.
    fn enumerate(
        &self,
        budget: &Budget,
        visit: &mut dyn FnMut(Self::Solution) -> ControlFlow<()>,
    ) -> Result<(), Limit>;

    /// The solutions in groups, for a record and for people, if that shows them better than a picture of each.
    fn grouped(&self, _solutions: &[Self::Solution]) -> Option<(Value, String)> {
        None
    }
}

/// A puzzle whose solutions can be counted.
pub trait Count: Puzzle {
    /// Counts the solutions.
    fn tally(&self, budget: &Budget) -> Tally;

    /// The count as independent parts, if it is worth splitting. Checkpoints rely on the parts staying the same.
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
    fn judge(&self, answer: &str, budget: &Budget) -> Result<Report, InputError>;
}

/// A puzzle whose difficulty can be measured.
pub trait Grade: Puzzle {
    /// The report has a `level` and a `score`, or says why there are none.
    fn grade_report(&self, budget: &Budget) -> Report;
}

/// A puzzle that can suggest a next step.
pub trait Hint: Puzzle {
    /// The next step from the position that the puzzle holds. If `is_fair`, it may not use what a player cannot see.
    fn hint_report(&self, is_fair: bool, budget: &Budget) -> Report;
}

/// A puzzle whose solution can be told step by step.
pub trait Explain: Puzzle {
    /// The report has the `steps`.
    fn explain_report(&self, budget: &Budget) -> Report;
}
