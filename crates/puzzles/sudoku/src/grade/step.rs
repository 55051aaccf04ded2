//! One deduction, with its reason.

use super::technique::{Rated, Technique};
use tokeru_core::{Message, message};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell, counted row by row from 0.
    pub cell: usize,
    /// The digit, from 1.
    pub digit: u8,
}

impl Candidate {
    pub(crate) fn at(cell: usize, bit: usize) -> Self {
        Self {
            cell,
            digit: bit as u8 + 1,
        }
    }

    pub(crate) fn bit(self) -> usize {
        usize::from(self.digit) - 1
    }
}

/// Why a step holds, in any language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Argument {
    pub look: Message,
    pub idea: Message,
    pub chain: Vec<Link>,
    /// The written digits that it rests on, where they are few.
    pub clues: Vec<usize>,
    /// The name of this form of the technique, if players have one.
    pub form: Option<&'static str>,
}

impl Argument {
    pub fn new(look: Message, idea: Message) -> Self {
        Self {
            look,
            idea,
            ..Self::default()
        }
    }

    pub fn following(self, chain: Vec<Link>) -> Self {
        Self { chain, ..self }
    }
}

/// A sentence of a chain, with the cells that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub text: Message,
    pub cells: Vec<usize>,
}

impl Link {
    pub fn new(text: Message, cells: impl IntoIterator<Item = usize>) -> Self {
        let cells = Vec::from_iter(cells);
        Self { text, cells }
    }
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    pub(crate) tenths: u8,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, beyond those that a placed digit rules out.
    pub eliminations: Vec<Candidate>,
    /// The cells that the reasoning looks at.
    pub cells: Vec<usize>,
    /// The reasoning in English. Each link of a chain has a line of its own.
    pub reason: String,
    pub(crate) argument: Argument,
    /// Whether it takes a person's pencil marks for the candidates.
    pub(crate) rests_on_marks: bool,
}

impl Step {
    /// Its rating on Sudoku Explainer's scale.
    pub fn rating(&self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// A step that does nothing yet, and has no reason.
    pub(super) fn new(Rated { technique, tenths }: Rated) -> Self {
        Self {
            technique,
            tenths,
            placements: Vec::new(),
            eliminations: Vec::new(),
            cells: Vec::new(),
            reason: String::new(),
            argument: Argument::default(),
            rests_on_marks: false,
        }
    }

    pub(super) fn explained(self, mut cells: Vec<usize>, mut argument: Argument) -> Self {
        cells.sort_unstable();
        cells.dedup();
        let name = message!(
            "pattern",
            name = argument.form.unwrap_or(self.technique.name())
        );
        argument.idea = message!("named-idea", name, idea = argument.idea);
        let links = argument.chain.iter().map(|link| &link.text);
        let reason = Message::lines([&argument.idea].into_iter().chain(links)).to_string();
        Self {
            cells,
            reason,
            argument,
            ..self
        }
    }

    pub(super) fn rated(&self) -> Rated {
        Rated {
            technique: self.technique,
            tenths: self.tenths,
        }
    }
}

impl Rated {
    /// Whether it is easier than the best step so far, if there is one.
    pub(super) fn beats(self, best: &Option<Step>) -> bool {
        best.as_ref().is_none_or(|best| self.tenths < best.tenths)
    }
}
