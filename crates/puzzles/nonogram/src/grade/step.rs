//! One deduction, with its reason.

use crate::{Cell, Line};
use tokeru_core::Message;

/// How a step is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Technique {
    /// From the clue of this line.
    Line(Line),
    /// Any other mark would make line solving fail, at this line.
    Supposition(Line),
    /// Only by search.
    Search,
}

impl Technique {
    /// Its name in records.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Technique::Line(_) => "line",
            Technique::Supposition(_) => "supposition",
            Technique::Search => "search",
        }
    }

    /// The line that it turns on.
    pub(crate) fn line(self) -> Option<Line> {
        match self {
            Technique::Line(line) | Technique::Supposition(line) => Some(line),
            Technique::Search => None,
        }
    }
}

/// Cells that can be decided.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Each cell with its colour.
    pub cells: Vec<(Cell, u8)>,
    /// How they are found.
    pub technique: Technique,
    /// The argument, in words.
    pub reason: String,
    /// The same, in any language.
    pub(crate) argument: Message,
    /// For a supposition, what follows from it.
    pub(crate) chain: Vec<Link>,
}

/// A sentence of a chain, with the cells that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub text: Message,
    pub cells: Vec<Cell>,
}

impl Step {
    pub(super) fn new(cells: Vec<(Cell, u8)>, technique: Technique, argument: Message) -> Self {
        Self {
            cells,
            technique,
            reason: argument.to_string(),
            argument,
            chain: Vec::new(),
        }
    }
}
