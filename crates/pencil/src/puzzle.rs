//! A validated puzzle of a genre. Each method only passes its work on to the kernel, which knows
//! the genre by its declaration.

use crate::assist::AssistKeys;
use crate::board::Board;
use crate::format::{self, answer, blocks, record, schema};
use crate::genre::{Declaration, Genre};
use crate::layer::Solution;
use crate::teach::{GradeKeys, StepKeys};
use crate::validate::validate;
use crate::{draw, solve, verbs};
use schemars::JsonSchema;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;
use tokeru_core::common::{Fault, Judgement, Unanswered};
use tokeru_core::json::Record;
use tokeru_core::play::Sitting;
use tokeru_core::{Answer, Budget, Count, Details, Entry, Examples, Formats, Goal, InputError};
use tokeru_core::{Check, unknown_format, words};
use tokeru_core::{KeySchema, Message, Outcome, Puzzle, Scene, Signs, Solve, Tally, Visit};

/// A puzzle of the genre `G`.
pub struct Pencil<G: Genre> {
    board: Board,
    genre: PhantomData<fn() -> G>,
}

impl<G: Genre> Pencil<G> {
    const GENRE: &'static Declaration = &Declaration::of::<G>();
    const PADDED_KEYS: &'static [&'static str] = &record::padded_keys(G::FIELDS);

    /// The puzzle of a board, if that keeps to all that the genre declares.
    pub fn new(board: Board) -> Result<Self, InputError> {
        validate(Self::GENRE, &board).map_err(|defect| defect.error)?;
        Ok(Self::of_valid(board))
    }

    pub(crate) fn of_valid(board: Board) -> Self {
        let genre = PhantomData;
        Self { board, genre }
    }

    fn entry(read: Result<Entry<Board>, InputError>) -> Result<Entry<Self>, InputError> {
        let read = read?;
        let mut entry = Entry::new(Self::of_valid(read.puzzle));
        entry.label = read.label;
        Ok(entry)
    }

    /// Its clues.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Its board, of which only the progress may be changed.
    pub(crate) fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    /// Writes a board that need not be valid into a sitting, with the keys of a puzzle.
    pub(crate) fn store_draft(board: Board, sitting: &mut Sitting) {
        sitting.store(&Self::of_valid(board));
    }

    /// The rules that a solution breaks, each with its cells. There are none if it is correct.
    pub fn faults(&self, solution: &Solution) -> Vec<Fault> {
        verbs::faults(Self::GENRE, &self.board, solution)
    }
}

impl<G: Genre> Clone for Pencil<G> {
    fn clone(&self) -> Self {
        Self::of_valid(self.board.clone())
    }
}

impl<G: Genre> PartialEq for Pencil<G> {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}

impl<G: Genre> Eq for Pencil<G> {}

impl<G: Genre> fmt::Debug for Pencil<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let keys = serde_json::Value::from(record::write(Self::GENRE, &self.board));
        write!(f, "{} {keys}", G::KIND)
    }
}

impl<G: Genre> FromStr for Pencil<G> {
    type Err = InputError;

    /// Reads one puzzle in any format.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Entry::read_one(text).map(|entry| entry.puzzle)
    }
}

impl<G: Genre> Formats for Pencil<G> {
    const KIND: &'static str = G::KIND;
    const KEYS: &'static [&'static str] = Self::PADDED_KEYS.split_at(G::FIELDS.len() + 3).0;
    const FORMATS: &'static [&'static str] = match G::LINK {
        Some(_) => &["text", "puzzlink"],
        None => &["text"],
    };
    const SIGNS: Signs = Signs {
        pzpr_names: match G::LINK {
            Some(link) => link.names,
            None => &[],
        },
        link: |link| format::is_own_link(Self::GENRE, link),
        id: |line| format::is_id(Self::GENRE, line),
        bare_id: |line| format::is_bare_id(Self::GENRE, line),
        bare_rows: |text| format::has_rows(Self::GENRE, text),
        heading: |line| blocks::heading(Self::GENRE, line).is_some(),
        headed: |lines| blocks::headed(Self::GENRE, lines),
        record: |record| format::is_foreign(Self::GENRE, record),
        ..Signs::NONE
    };

    fn read_text(text: &str, _: &Record) -> Vec<Result<Entry<Self>, InputError>> {
        let boards = format::read_text(Self::GENRE, text);
        boards.into_iter().map(Self::entry).collect()
    }

    fn write_as(entry: &Entry<Self>, format: &str) -> Result<String, InputError> {
        let written = format::write(Self::GENRE, &entry.puzzle.board, &entry.label, format);
        written.unwrap_or_else(|| Err(unknown_format::<Self>(format)))
    }

    fn left_out(&self, format: &str) -> Vec<Message> {
        format::left_out(Self::GENRE, &self.board, format)
    }

    fn from_record(record: &Record) -> Result<Self, InputError> {
        format::read_record(Self::GENRE, record).map(Self::of_valid)
    }

    fn from_foreign(record: &Record) -> Option<Result<Entry<Self>, InputError>> {
        format::read_foreign(Self::GENRE, record).map(Self::entry)
    }

    fn keys(&self) -> Details {
        verbs::keys(Self::GENRE, &self.board)
    }
}

impl<G: Genre> Puzzle for Pencil<G> {
    const TITLE: fn() -> Message = G::TITLE;
    const RULES: fn() -> Message = G::HOW_TO_PLAY;
    const EXAMPLES: Examples = || vec![(G::TITLE(), G::EXAMPLE.to_owned())];
    const SCHEMAS: &'static [KeySchema] = &[
        ("puzzle", |_| schema::of(Self::GENRE)),
        ("step", StepKeys::json_schema),
        ("grade", GradeKeys::json_schema),
        ("assist", AssistKeys::json_schema),
    ];
    type Solution = Solution;

    fn answer(&self, solution: &Solution) -> Answer {
        answer::write(G::LAYER, &self.board, solution)
    }

    fn size(&self) -> (Message, usize) {
        let grid = self.board.grid();
        (words::size(grid.width, grid.height), grid.cells())
    }

    fn draw(&self, solution: Option<&Solution>) -> Scene {
        match solution {
            Some(_) => draw::scene(Self::GENRE, &self.board, solution, &[]),
            None => draw::work(Self::GENRE, &self.board, &self.board.progress(), &[]),
        }
    }
}

impl<G: Genre> Solve for Pencil<G> {
    type Engine = solve::Engine;
    const ENGINES: &'static [(&'static str, solve::Engine)] = solve::ENGINES;

    fn search(&self, engine: solve::Engine, goal: Goal, budget: &Budget) -> Outcome<Solution> {
        solve::search(Self::GENRE, &self.board, engine, goal, budget)
    }

    fn present(&self, solution: &Solution, other: Option<&Solution>) -> (Scene, Message) {
        verbs::present(Self::GENRE, &self.board, solution, other)
    }
}

impl<G: Genre> Count for Pencil<G> {
    fn count(&self, budget: &Budget) -> Result<Tally, InputError> {
        Ok(verbs::count(Self::GENRE, &self.board, budget))
    }

    fn enumerate(&self, budget: &Budget, visit: Visit<Solution>) -> Result<(), Unanswered> {
        let (_, limit) = solve::enumerate(Self::GENRE, &self.board, budget, visit);
        limit.map_or(Ok(()), |limit| Err(limit.into()))
    }
}

impl<G: Genre> Check for Pencil<G> {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        verbs::check(Self::GENRE, &self.board, answer)
    }
}
