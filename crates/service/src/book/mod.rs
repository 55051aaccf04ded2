//! A whole book from a plan in TOML.
//!
//! [`Plan::read`] finds the mistakes that need no search. [`Plan::make`] then chooses or generates
//! the puzzles, proves each, and has the renderer set the pages.

mod gather;
mod lesson;
mod plan;
mod proof;
mod source;
mod table;

pub use plan::Plan;

use crate::{AnyPuzzle, Kind};
use gather::{Gatherer, Seen};
use plan::SectionPlan;
use proof::Proved;
use schemars::JsonSchema;
use serde::Serialize;
use source::Supply;
use std::time::Duration;
use table::Spot;
use tokeru_core::{Budget, InputError, Integer, Language, Limit, Message, Meter, Report};
use tokeru_core::{Status, message, words};
use tokeru_render::book::{Manuscript, Section};
use tokeru_render::{Imprint, export_book};

/// Gives the bytes of a file that a plan names, or the reason why it cannot.
pub type Open<'a> = &'a mut dyn FnMut(&str) -> Result<Vec<u8>, Message>;

/// How far a book has come.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// One more puzzle is found.
    Puzzle,
    /// So many pages are set, and are now to be written.
    Set(usize),
    /// One more page is written.
    Page,
}

/// A finished book.
pub struct Book {
    /// The PDF.
    pub file: Vec<u8>,
    /// The puzzles in the book's order, each with the solution that is printed.
    pub puzzles: Vec<AnyPuzzle>,
    /// What its maker should know, each with its place in the plan.
    pub warnings: Vec<Message>,
    /// The keys of its record.
    pub keys: BookKeys,
}

/// The keys of a book's record.
#[derive(Clone, Serialize, JsonSchema)]
pub struct BookKeys {
    /// The number of pages.
    pub pages: usize,
    /// The number of puzzles.
    pub count: usize,
    /// How many of them are proved to have one solution. The others are puzzles of moves, which are
    /// proved solvable.
    pub proved_unique: usize,
    /// The seed.
    pub seed: Integer,
}

/// The keys of a book that is saved.
#[derive(Serialize, JsonSchema)]
pub struct BookFiles {
    /// The PDF.
    pub file: String,
    /// The file with the records of its puzzles.
    pub records: String,
}

/// Why there is no book.
#[derive(Debug)]
pub struct Unmade {
    /// Whether the plan is wrong, a puzzle is unfit, or something is undecided.
    pub status: Status,
    /// The cause, with its place in the plan if it has one.
    pub error: InputError,
}

impl Unmade {
    fn new(status: Status, problem: Message) -> Self {
        let error = InputError::unsupported(problem);
        Self { status, error }
    }

    fn at(self, spot: Spot) -> Self {
        let error = spot.mark(self.error);
        Self { error, ..self }
    }

    fn about(self, subject: &Message) -> Self {
        let problem = message!("book-about", subject, problem = self.error.problem());
        Self::new(self.status, problem)
    }
}

impl From<InputError> for Unmade {
    fn from(error: InputError) -> Self {
        let status = Status::Error;
        Self { status, error }
    }
}

impl From<Limit> for Unmade {
    fn from(limit: Limit) -> Self {
        Self::new(Status::Undecided, Report::unknown(limit).text)
    }
}

impl From<tokeru_render::Error> for Unmade {
    fn from(error: tokeru_render::Error) -> Self {
        match error {
            tokeru_render::Error::Stopped(limit) => limit.into(),
            error => Self::new(Status::Error, error.into()),
        }
    }
}

impl SectionPlan<'_> {
    /// The section with its puzzles and lessons. `taught` has the kinds whose rules came before.
    fn fill(
        &self,
        puzzles: Vec<Proved>,
        taught: &mut Vec<Kind>,
        language: Language,
        seen: &Seen,
        budget: &Budget,
    ) -> Result<Section, Unmade> {
        let mut kinds = Vec::new();
        for proved in &puzzles {
            let kind = Kind::named(proved.puzzle.kind())?;
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        let mut section = self.heading.clone();
        if section.title.trim().is_empty() {
            section.title = words::all_of(kinds.iter().map(|kind| kind.title())).text(language);
        }
        for kind in kinds {
            if !self.rules.unwrap_or(!taught.contains(&kind)) {
                continue;
            }
            let ordered = self.sources.iter().find_map(|source| match &source.supply {
                Supply::Order(order) if order.kind == kind => Some(&order.spec),
                _ => None,
            });
            let lesson = lesson::lesson(kind, ordered, language, seen, budget)?;
            section.lessons.push(lesson);
            taught.push(kind);
        }
        section.figures = Vec::from_iter(puzzles.into_iter().map(|proved| proved.figure));
        Ok(section)
    }
}

impl Plan<'_> {
    /// Makes the book. `budget` is that of each puzzle. The book depends only on the plan, its
    /// files and the seed.
    pub fn make(&self, budget: &Budget, report: &mut dyn FnMut(Step)) -> Result<Book, Unmade> {
        let mut gatherer = Gatherer::new(self, budget, report);
        let sections = gatherer.sections(self)?;
        let Gatherer { seen, warnings, .. } = gatherer;
        let all = || sections.iter().flatten();
        let puzzles = Vec::from_iter(all().map(|proved| proved.puzzle.clone()));
        let proved_unique = all().filter(|proved| proved.is_unique).count();

        let mut manuscript = self.manuscript.clone();
        let mut taught = Vec::new();
        for (plan, puzzles) in self.sections.iter().zip(sections) {
            let section = plan.fill(puzzles, &mut taught, manuscript.language, &seen, budget);
            let section = section.map_err(|unmade| unmade.at(plan.spot))?;
            manuscript.sections.push(section);
        }
        // The pages belong to no one puzzle, and so have no time limit.
        let meter = Meter::start(&budget.clone().with_time(Duration::MAX));
        let (file, pages) = self.print(manuscript, &meter, report)?;
        Ok(Book {
            file,
            keys: BookKeys {
                pages,
                count: puzzles.len(),
                proved_unique,
                seed: self.seed.into(),
            },
            puzzles,
            warnings: warnings.into_iter().map(Message::from).collect(),
        })
    }

    /// The PDF, and the number of its pages.
    fn print(
        &self,
        manuscript: Manuscript,
        meter: &Meter,
        report: &mut dyn FnMut(Step),
    ) -> Result<(Vec<u8>, usize), Unmade> {
        let look = &self.look;
        let pages = manuscript.lay_out(&look.design, &look.fonts, meter);
        let pages = pages.map_err(|unfit| match unfit.section {
            Some(index) => Unmade::from(unfit.error).at(self.sections[index].spot),
            None => Unmade::from(unfit.error).at(self.design_spot),
        })?;
        report(Step::Set(pages.len()));
        let imprint = Imprint {
            title: Some(manuscript.title),
            author: manuscript.author,
            language: Some(manuscript.language),
            bleed: look.design.bleed.0,
            bleeds_at_spine: look.bleeds_at_spine,
        };
        let file = export_book(&pages, &imprint, &look.fonts, meter, &mut |_| {
            report(Step::Page)
        });
        let file = file.map_err(|error| Unmade::from(error).at(self.design_spot))?;
        Ok((file, pages.len()))
    }
}
