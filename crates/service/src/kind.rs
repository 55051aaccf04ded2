//! A kind of puzzle: what it declares about itself, and the ways to come by one.

use crate::verbs::{Maker, Player, Verbs};
use crate::{AnyPuzzle, ids};
use std::any::Any;
use std::borrow::Cow;
use std::fmt;
use tokeru_core::common::Unanswered;
use tokeru_core::json::Record;
use tokeru_core::{Budget, Entry, InputError, KeySchema, Language, NotGenerated};
use tokeru_core::{Limit, Message, Meter, Puzzle, PuzzleOption, Signs, Spec, unsupported};

/// A kind of puzzle, such as Sudoku.
#[derive(Clone, Copy)]
pub struct Kind(&'static dyn Erased);

/// A checked spec, for one layout.
pub(crate) struct Plan(Maker<AnyPuzzle>);

impl Plan {
    /// Makes one puzzle, labelled with its id, solution, level, score and seed.
    pub(crate) fn make(
        &self,
        seed: u64,
        unit: u64,
        budget: &Budget,
    ) -> Result<AnyPuzzle, NotGenerated> {
        self.0(seed, unit, budget)
    }
}

impl Kind {
    /// Its name in records and on the command line.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// Its name for people.
    pub fn title(self) -> Message {
        self.0.title()
    }

    /// Its rules for a newcomer, in a few lines. A kind that is only watched has none.
    pub fn rules(self) -> Message {
        self.0.rules()
    }

    /// The names of its engines. The first is the default.
    pub fn engines(self) -> Vec<&'static str> {
        self.0.engines()
    }

    /// Whether its solutions can be shortened.
    #[cfg(feature = "routes")]
    pub(crate) fn optimises(self) -> bool {
        self.0.optimises()
    }

    /// The formats that it writes, beside `jsonl`.
    pub fn formats(self) -> &'static [&'static str] {
        self.0.formats()
    }

    /// What may be said of a text that cannot state it, such as Klondike's `draw`.
    pub fn read_options(self) -> &'static [PuzzleOption] {
        self.0.read_options()
    }

    /// What a [`Spec`] may set beside the level. `None` if the kind has no generator.
    pub fn generate_options(self) -> Option<&'static [PuzzleOption]> {
        self.0.generate_options()
    }

    /// A few puzzles to start from, the easiest first, with titles in a language.
    pub fn examples(self, language: Language) -> Vec<AnyPuzzle> {
        self.0.examples(language)
    }

    #[allow(dead_code, reason = "a build may have no puzzle")]
    pub(crate) const fn new<P: Puzzle>(verbs: &'static Verbs<P>) -> Self {
        Self(verbs)
    }

    /// Whether a solution is a sequence of moves.
    #[cfg(feature = "routes")]
    pub(crate) fn has_moves(self) -> bool {
        self.0.has_moves()
    }

    pub(crate) fn signs(self) -> &'static Signs {
        self.0.signs()
    }

    /// Reads every puzzle in a text that is not JSON Lines.
    pub(crate) fn read(self, text: &str, options: &Record) -> Vec<Result<AnyPuzzle, InputError>> {
        self.0.read(text, options)
    }

    /// Reads a record, with `options` for the keys of its kind that it lacks.
    pub(crate) fn read_record(
        self,
        record: &Record,
        options: &Record,
    ) -> Result<AnyPuzzle, InputError> {
        self.0.read_record(record, options)
    }

    /// Checks a spec, and gives a plan for each of its layouts.
    pub(crate) fn plans(self, spec: &Spec) -> Result<Vec<Plan>, InputError> {
        self.0.plans(spec)
    }

    /// Erases an `Entry` of this kind's type.
    pub(crate) fn hold(self, entry: Box<dyn Any>) -> Result<AnyPuzzle, InputError> {
        self.0
            .hold(entry)
            .ok_or_else(|| unsupported!("foreign-type", kind = self.name()))
    }

    pub(crate) fn player(self) -> Result<Player, InputError> {
        self.0
            .player()
            .ok_or_else(|| unsupported!("cannot-be-played", kind = self.name()))
    }

    pub(crate) fn schemas(self) -> &'static [KeySchema] {
        self.0.schemas()
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Kind {}

trait Erased: Sync {
    fn name(&self) -> &'static str;
    fn title(&self) -> Message;
    fn rules(&self) -> Message;
    #[cfg(feature = "routes")]
    fn has_moves(&self) -> bool;
    fn engines(&self) -> Vec<&'static str>;
    #[cfg(feature = "routes")]
    fn optimises(&self) -> bool;
    fn formats(&self) -> &'static [&'static str];
    fn read_options(&self) -> &'static [PuzzleOption];
    fn generate_options(&self) -> Option<&'static [PuzzleOption]>;
    fn schemas(&self) -> &'static [KeySchema];
    fn player(&self) -> Option<Player>;
    fn signs(&self) -> &'static Signs;
    fn hold(&'static self, entry: Box<dyn Any>) -> Option<AnyPuzzle>;
    fn examples(&'static self, language: Language) -> Vec<AnyPuzzle>;
    fn read(&'static self, text: &str, options: &Record) -> Vec<Result<AnyPuzzle, InputError>>;
    fn read_record(
        &'static self,
        record: &Record,
        options: &Record,
    ) -> Result<AnyPuzzle, InputError>;
    fn plans(&'static self, spec: &Spec) -> Result<Vec<Plan>, InputError>;
}

impl<P: Puzzle> Verbs<P> {
    /// Grades a new puzzle, unless its generator has told its score.
    fn add_score(&self, entry: &mut Entry<P>, budget: &Budget) -> Result<(), Limit> {
        let Some(grade) = self.grade.filter(|_| entry.label.get("score").is_none()) else {
            return Ok(());
        };
        match grade(&entry.puzzle, budget) {
            Ok(grade) => entry.label.set("score", grade.score),
            Err(Unanswered::Stopped(limit)) => return Err(limit),
            Err(_) => {}
        }
        Ok(())
    }
}

impl<P: Puzzle> Erased for Verbs<P> {
    fn name(&self) -> &'static str {
        P::KIND
    }

    fn title(&self) -> Message {
        P::TITLE()
    }

    fn rules(&self) -> Message {
        P::RULES()
    }

    #[cfg(feature = "routes")]
    fn has_moves(&self) -> bool {
        P::HAS_MOVES
    }

    #[cfg(feature = "routes")]
    fn optimises(&self) -> bool {
        self.solver
            .as_ref()
            .is_some_and(|solver| solver.has_metrics)
    }

    fn engines(&self) -> Vec<&'static str> {
        self.solver
            .as_ref()
            .map_or_else(Vec::new, |solver| (solver.engines)())
    }

    fn formats(&self) -> &'static [&'static str] {
        P::FORMATS
    }

    fn read_options(&self) -> &'static [PuzzleOption] {
        P::READ_OPTIONS
    }

    fn generate_options(&self) -> Option<&'static [PuzzleOption]> {
        Some(self.generator.as_ref()?.options)
    }

    fn schemas(&self) -> &'static [KeySchema] {
        // No module of the JavaScript package writes the schema.
        if cfg!(tokeru_modules) {
            &[]
        } else {
            P::SCHEMAS
        }
    }

    fn player(&self) -> Option<Player> {
        self.player
    }

    fn signs(&self) -> &'static Signs {
        &P::SIGNS
    }

    fn hold(&'static self, entry: Box<dyn Any>) -> Option<AnyPuzzle> {
        Some(AnyPuzzle::new(*entry.downcast().ok()?, self))
    }

    fn examples(&'static self, language: Language) -> Vec<AnyPuzzle> {
        let mut examples = Vec::new();
        for (title, text) in P::EXAMPLES() {
            let mut entry = Entry::<P>::read_one(&text).expect("a test reads every example");
            entry.label.set("title", title.text(language));
            examples.push(AnyPuzzle::new(entry, self));
        }
        examples
    }

    fn read(&'static self, text: &str, options: &Record) -> Vec<Result<AnyPuzzle, InputError>> {
        let entries = P::read_text(text, options).into_iter();
        entries
            .map(|entry| Ok(AnyPuzzle::new(entry?, self)))
            .collect()
    }

    fn read_record(
        &'static self,
        record: &Record,
        options: &Record,
    ) -> Result<AnyPuzzle, InputError> {
        let mut record = Cow::Borrowed(record);
        for option in P::READ_OPTIONS {
            // An option that is no key is about how a text is laid out.
            if let Some(value) = options.get(option.key)
                && P::KEYS.contains(&option.key)
            {
                record
                    .to_mut()
                    .entry(option.key)
                    .or_insert_with(|| value.clone());
            }
        }
        Ok(AnyPuzzle::new(Entry::from_record(&record)?, self))
    }

    fn plans(&'static self, spec: &Spec) -> Result<Vec<Plan>, InputError> {
        let Some(generator) = &self.generator else {
            return Err(unsupported!(
                "no-such-verb",
                kind = P::KIND,
                name = "generate"
            ));
        };
        let mut plans = Vec::new();
        for make in (generator.plans)(spec)? {
            let order = ids::of_order(P::KIND, spec);
            plans.push(Plan(Box::new(move |seed, unit, budget| {
                let meter = Meter::start(budget);
                let mut entry = make(seed, unit, budget)?;
                entry.label.set("id", format!("{order}-{seed}-{unit}"));
                self.add_score(&mut entry, &meter.rest())?;
                Ok(AnyPuzzle::new(entry, self))
            })));
        }
        Ok(plans)
    }
}
