//! One deduction, with its reason.

use super::technique::{Rated, Technique};
use crate::puzzle::{Boxes, sign};
use tokeru_core::{Message, message, words};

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
    pub sentence: Message,
    /// The branches of a chain, in notation.
    pub branches: Vec<String>,
}

impl Argument {
    /// The sentence, and each branch after a line break.
    pub fn lines(&self, line_break: &str) -> Message {
        let branches = self
            .branches
            .iter()
            .map(|branch| format!("{line_break}{branch}"));
        self.sentence.clone().and(String::from_iter(branches))
    }
}

impl From<Message> for Argument {
    fn from(sentence: Message) -> Self {
        Self {
            sentence,
            branches: Vec::new(),
        }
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
    /// The reasoning in English. Each branch of a chain has a line of its own.
    pub reason: String,
    pub(crate) argument: Argument,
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
        }
    }

    pub(super) fn explained(self, mut cells: Vec<usize>, argument: Argument) -> Self {
        cells.sort_unstable();
        cells.dedup();
        let reason = argument.lines("\n").to_string();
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

    /// What it does and why: `r1c2=5 [naked-single 2.3: r1c2 has no other candidate]`.
    pub(crate) fn tell(&self, boxes: Boxes) -> Message {
        let fact = |one: &Candidate, relation: char| {
            format!("{}{relation}{}", boxes.name(one.cell), sign(one.digit))
        };
        let placed = self.placements.iter().map(|one| fact(one, '='));
        let removed = self.eliminations.iter().map(|one| fact(one, '≠'));
        message!(
            "step",
            facts = words::all_of(placed.chain(removed)),
            technique = self.technique.message(),
            rating = format!("{:.1}", self.rating()),
            reason = self.argument.lines("\n        "),
        )
    }
}

impl Rated {
    /// Whether it is easier than the best step so far, if there is one.
    pub(super) fn beats(self, best: &Option<Step>) -> bool {
        best.as_ref().is_none_or(|best| self.tenths < best.tenths)
    }
}
