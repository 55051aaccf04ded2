//! Erases a puzzle's type for the catalog, once a job and never once a node.

use crate::brief::{self, Lines};
use crate::generate::{self, Plan};
use crate::play::Player;
use crate::verbs::{self, Request, SolveOptions, Verb};
use std::any::Any;
use std::sync::Arc;
use tokeru_core::json::Record;
use tokeru_core::play::Play;
use tokeru_core::{
    Budget, Check, Confidence, Count, Entry, Enumerate, Explain, Generate, Grade, Hint, InputError,
    Label, Order, Parts, Puzzle, Report, Scene, Solve,
};

/// A kind of puzzle.
pub trait Kind: Sync {
    /// Its name in records and on the command line.
    fn name(&self) -> &'static str;

    /// The names of its engines. The first is the default.
    fn engines(&self) -> Vec<&'static str>;

    /// The formats that it writes, beside `jsonl`.
    fn formats(&self) -> &'static [&'static str];

    /// Whether a text that is not JSON Lines holds this kind.
    fn recognise(&self, text: &str) -> Confidence;

    /// Whether a line is a good puzzle of this kind by itself.
    fn is_whole_line(&self, line: &[u8]) -> bool;

    /// Whether a line that reads as a puzzle may be only a part of one.
    fn is_fragment(&self, line: &str) -> bool;

    /// Reads every puzzle in a text that is not JSON Lines, with `rules` for what it does not state.
    fn read(&'static self, text: &str, rules: &Record) -> Vec<Result<Box<dyn Loaded>, InputError>>;

    /// Reads a record, with `rules` for the keys of its kind that it lacks.
    fn read_record(
        &'static self,
        record: &Record,
        rules: &Record,
    ) -> Result<Box<dyn Loaded>, InputError>;

    /// How it is played by hand.
    fn player(&self) -> Option<&Player>;

    /// Whether it has a generator.
    fn generates(&self) -> bool;

    /// Solves puzzles together, if all are of this kind and it gains by that.
    fn solve_many(
        &self,
        puzzles: &[&dyn Loaded],
        options: &SolveOptions,
        budget: &Budget,
    ) -> Option<Lines>;

    /// Checks an order for new puzzles, and gives a plan for each of its layouts.
    fn plans(&'static self, order: &Order) -> Plans;
}

pub(crate) type Plans = Result<Vec<Box<dyn Plan>>, InputError>;

/// A puzzle of any kind.
pub trait Loaded: Send + Sync {
    /// The name of its kind.
    fn kind(&self) -> &'static str;

    /// Its id, title and author.
    fn label(&self) -> &Label;

    /// A short name for its size, and a number by which sizes are ordered.
    fn size(&self) -> (String, usize);

    /// Writes it in a format.
    fn write(&self, format: &str) -> Result<String, InputError>;

    /// The same puzzle with a solution in its record.
    fn with_solution(&self, solution: serde_json::Value) -> Box<dyn Loaded>;

    /// Draws it.
    fn draw(&self) -> Scene;

    /// Bytes that are equal for two puzzles of a kind if one would be a repeat of the other; `None` if the kind has no generator.
    fn identity(&self) -> Option<Vec<u8>>;

    /// The puzzle itself, for the commands that only its kind has.
    fn puzzle(&self) -> &dyn Any;

    /// Its count as independent parts, if it has any.
    fn split(&self) -> Option<Arc<dyn Parts>>;

    /// Applies a verb.
    fn run(&self, request: &Request) -> Result<Report, InputError>;
}

type Answer = Result<Report, InputError>;
type Reporter<P> = fn(&P, &Budget) -> Report;
type Generator<P> = (fn(&'static Adapter<P>, &Order) -> Plans, fn(&P) -> Vec<u8>);
type Hinter<P> = fn(&P, bool, &Budget) -> Answer;
type Solver<P> = fn(&P, &SolveOptions, &Request) -> Answer;

/// The verbs that one kind has. Each builder method needs the trait behind its verb.
pub(crate) struct Adapter<P: 'static> {
    engines: fn() -> Vec<&'static str>,
    solve: Option<Solver<P>>,
    solve_many: fn(&[&dyn Loaded], &SolveOptions, &Budget) -> Option<Lines>,
    list: Option<fn(&P, &Request) -> Report>,
    count: Option<Reporter<P>>,
    player: Option<Player>,
    split: fn(&P) -> Option<Arc<dyn Parts>>,
    grade: Option<Reporter<P>>,
    hint: Option<Hinter<P>>,
    explain: Option<Reporter<P>>,
    generate: Option<Generator<P>>,
    check: Option<fn(&P, &str, &Budget) -> Answer>,
}

impl<P: Puzzle> Adapter<P> {
    pub(crate) const fn new() -> Self {
        Self {
            engines: Vec::new,
            solve: None,
            solve_many: |_, _, _| None,
            list: None,
            count: None,
            player: None,
            split: |_| None,
            check: None,
            grade: None,
            hint: None,
            explain: None,
            generate: None,
        }
    }

    /// For a kind whose hints need more than its own crate.
    pub(crate) const fn hints_by(self, hint: Hinter<P>) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }

    pub(crate) fn hold(&'static self, entry: Entry<P>) -> Box<dyn Loaded> {
        Box::new(Held {
            entry,
            adapter: self,
        })
    }
}

impl<P: Solve> Adapter<P> {
    pub(crate) const fn solves(self) -> Self {
        Self {
            engines: verbs::engines::<P>,
            solve: Some(verbs::solve),
            solve_many: brief::solve_many::<P>,
            ..self
        }
    }
}

impl<P: Enumerate> Adapter<P> {
    pub(crate) const fn lists(self) -> Self {
        Self {
            list: Some(verbs::list),
            ..self
        }
    }
}

impl<P: Count> Adapter<P> {
    pub(crate) const fn counts(self) -> Self {
        Self {
            count: Some(verbs::count),
            split: P::split,
            ..self
        }
    }
}

impl<P: Check> Adapter<P> {
    pub(crate) const fn checks(self) -> Self {
        Self {
            check: Some(P::judge),
            ..self
        }
    }
}

impl<P: Grade> Adapter<P> {
    pub(crate) const fn grades(self) -> Self {
        Self {
            grade: Some(P::grade_report),
            ..self
        }
    }
}

impl<P: Hint> Adapter<P> {
    pub(crate) const fn hints(self) -> Self {
        self.hints_by(|puzzle, is_fair, budget| Ok(puzzle.hint_report(is_fair, budget)))
    }
}

impl<P: Explain> Adapter<P> {
    pub(crate) const fn explains(self) -> Self {
        Self {
            explain: Some(P::explain_report),
            ..self
        }
    }
}

impl<P: Generate> Adapter<P> {
    pub(crate) const fn generates(self) -> Self {
        Self {
            generate: Some((generate::plans, P::identity)),
            ..self
        }
    }
}

impl<P: Play> Adapter<P> {
    pub(crate) const fn shows(self) -> Self {
        Self {
            player: Some(Player::watching::<P>()),
            ..self
        }
    }
}

impl<P: Play + Solve> Adapter<P> {
    pub(crate) const fn plays(self) -> Self {
        Self {
            player: Some(Player::solving::<P>()),
            ..self
        }
    }
}

impl<P: Solve + Check + Grade + Hint + Generate + Play> Adapter<P> {
    /// With the verbs that every finished puzzle has.
    pub(crate) const fn common() -> Self {
        Self::new()
            .solves()
            .checks()
            .grades()
            .hints()
            .generates()
            .plays()
    }

    /// With those and the verbs of a puzzle whose solutions are finitely many, and found by deduction.
    pub(crate) const fn fill_in() -> Self
    where
        P: Enumerate + Count + Explain,
    {
        Self::common().lists().counts().explains()
    }
}

impl<P: Puzzle> Kind for Adapter<P> {
    fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    fn generates(&self) -> bool {
        self.generate.is_some()
    }

    fn name(&self) -> &'static str {
        P::KIND
    }

    fn engines(&self) -> Vec<&'static str> {
        (self.engines)()
    }

    fn formats(&self) -> &'static [&'static str] {
        P::FORMATS
    }

    fn recognise(&self, text: &str) -> Confidence {
        P::recognise(text)
    }

    fn is_whole_line(&self, line: &[u8]) -> bool {
        P::is_whole_line(line)
    }

    fn is_fragment(&self, line: &str) -> bool {
        P::is_fragment(line)
    }

    fn read(&'static self, text: &str, rules: &Record) -> Vec<Result<Box<dyn Loaded>, InputError>> {
        P::read(text, rules)
            .into_iter()
            .map(|entry| Ok(self.hold(entry?)))
            .collect()
    }

    fn read_record(
        &'static self,
        record: &Record,
        rules: &Record,
    ) -> Result<Box<dyn Loaded>, InputError> {
        let mut record = std::borrow::Cow::Borrowed(record);
        for (key, value) in rules
            .iter()
            .filter(|(key, _)| P::KEYS.contains(&key.as_str()))
        {
            record.to_mut().entry(key).or_insert_with(|| value.clone());
        }
        Ok(self.hold(Entry::from_record(&record)?))
    }

    fn solve_many(
        &self,
        puzzles: &[&dyn Loaded],
        options: &SolveOptions,
        budget: &Budget,
    ) -> Option<Lines> {
        (self.solve_many)(puzzles, options, budget)
    }

    fn plans(&'static self, order: &Order) -> Plans {
        let (plans, _) = self
            .generate
            .ok_or_else(|| InputError::unsupported(format!("{} has no `generate`", P::KIND)))?;
        plans(self, order)
    }
}

struct Held<P: 'static> {
    entry: Entry<P>,
    adapter: &'static Adapter<P>,
}

impl<P: Puzzle> Loaded for Held<P> {
    fn kind(&self) -> &'static str {
        P::KIND
    }

    fn label(&self) -> &Label {
        &self.entry.label
    }

    fn size(&self) -> (String, usize) {
        self.entry.puzzle.size()
    }

    fn write(&self, format: &str) -> Result<String, InputError> {
        self.entry.write(format)
    }

    fn with_solution(&self, solution: serde_json::Value) -> Box<dyn Loaded> {
        let mut entry = self.entry.clone();
        entry.label.set("solution", solution);
        self.adapter.hold(entry)
    }

    fn draw(&self) -> Scene {
        self.entry.puzzle.draw(None)
    }

    fn identity(&self) -> Option<Vec<u8>> {
        self.adapter
            .generate
            .map(|(_, identity)| identity(&self.entry.puzzle))
    }

    fn puzzle(&self) -> &dyn Any {
        &self.entry.puzzle
    }

    fn split(&self) -> Option<Arc<dyn Parts>> {
        (self.adapter.split)(&self.entry.puzzle)
    }

    fn run(&self, request: &Request) -> Answer {
        let (puzzle, adapter, budget) = (&self.entry.puzzle, self.adapter, &request.budget);
        if !matches!(request.verb, Verb::Hint { .. }) {
            puzzle.require_question(matches!(
                request.verb,
                Verb::List | Verb::Count | Verb::Grade
            ))?;
        }
        let answer = match &request.verb {
            Verb::Solve(options) => adapter.solve.map(|solve| solve(puzzle, options, request)),
            Verb::List => adapter.list.map(|list| Ok(list(puzzle, request))),
            Verb::Count => adapter.count.map(|count| Ok(count(puzzle, budget))),
            Verb::Grade => adapter.grade.map(|grade| Ok(grade(puzzle, budget))),
            &Verb::Hint { is_fair } => adapter.hint.map(|hint| hint(puzzle, is_fair, budget)),
            Verb::Explain => adapter
                .explain
                .map(|explain| verbs::explain(self, explain(puzzle, budget), request)),
            Verb::Check(answer) => adapter.check.map(|check| check(puzzle, answer, budget)),
        };
        answer.unwrap_or_else(|| {
            let reason = match request.verb {
                _ if !P::HAS_MOVES => "",
                Verb::List | Verb::Count => {
                    ": its moves can be undone, so one solution makes endlessly many"
                }
                Verb::Explain => {
                    ": it is solved by search and not by deduction; `solve` prints the moves"
                }
                _ => "",
            };
            Err(InputError::unsupported(format!(
                "{} has no `{}`{reason}",
                P::KIND,
                request.verb.name()
            )))
        })
    }
}
