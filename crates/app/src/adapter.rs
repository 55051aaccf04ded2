//! Erases a puzzle's type for the catalog, once a job and never once a node.

use crate::verbs::{self, Request, SolveOptions, Verb};
use tokeru_core::json::Record;
use tokeru_core::{Budget, Check, Confidence, Count, Entry, Enumerate, InputError, Label, Puzzle, Report, Solve};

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

    /// Reads every puzzle in a text that is not JSON Lines.
    fn read(&'static self, text: &str) -> Vec<Result<Box<dyn Loaded>, InputError>>;

    /// Reads a record.
    fn read_record(&'static self, record: &Record) -> Result<Box<dyn Loaded>, InputError>;
}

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

    /// Applies a verb.
    fn run(&self, request: &Request) -> Result<Report, InputError>;
}

type Answer = Result<Report, InputError>;
type Solver<P> = fn(&P, &SolveOptions, &Request) -> Answer;

/// The verbs that one kind has. Each builder method needs the trait behind its verb.
pub(crate) struct Adapter<P> {
    engines: fn() -> Vec<&'static str>,
    solve: Option<Solver<P>>,
    list: Option<fn(&P, &Request) -> Report>,
    count: Option<fn(&P, &Budget) -> Report>,
    check: Option<fn(&P, &str, &Budget) -> Answer>,
}

impl<P: Puzzle> Adapter<P> {
    pub(crate) const fn new() -> Self {
        Self { engines: Vec::new, solve: None, list: None, count: None, check: None }
    }

    fn hold(&'static self, entry: Entry<P>) -> Box<dyn Loaded> {
        Box::new(Held { entry, adapter: self })
    }
}

impl<P: Solve> Adapter<P> {
    pub(crate) const fn solves(self) -> Self {
        Self { engines: verbs::engines::<P>, solve: Some(verbs::solve), ..self }
    }
}

impl<P: Enumerate> Adapter<P> {
    pub(crate) const fn lists(self) -> Self {
        Self { list: Some(verbs::list), ..self }
    }
}

impl<P: Count> Adapter<P> {
    pub(crate) const fn counts(self) -> Self {
        Self { count: Some(verbs::count), ..self }
    }
}

impl<P: Check> Adapter<P> {
    pub(crate) const fn checks(self) -> Self {
        Self { check: Some(P::judge), ..self }
    }
}

impl<P: Puzzle> Kind for Adapter<P> {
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

    fn read(&'static self, text: &str) -> Vec<Result<Box<dyn Loaded>, InputError>> {
        P::read(text).into_iter().map(|entry| Ok(self.hold(entry?))).collect()
    }

    fn read_record(&'static self, record: &Record) -> Result<Box<dyn Loaded>, InputError> {
        Ok(self.hold(Entry::from_record(record)?))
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

    fn run(&self, request: &Request) -> Answer {
        let (puzzle, adapter, budget) = (&self.entry.puzzle, self.adapter, &request.budget);
        let answer = match &request.verb {
            Verb::Solve(options) => adapter.solve.map(|solve| solve(puzzle, options, request)),
            Verb::List => adapter.list.map(|list| Ok(list(puzzle, request))),
            Verb::Count => adapter.count.map(|count| Ok(count(puzzle, budget))),
            Verb::Check(answer) => adapter.check.map(|check| check(puzzle, answer, budget)),
        };
        answer.unwrap_or_else(|| Err(InputError::unsupported(format!("{} has no `{}`", P::KIND, request.verb.name()))))
    }
}
