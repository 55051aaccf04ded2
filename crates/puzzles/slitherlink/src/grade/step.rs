//! The techniques of a person, and one step by one of them.

use crate::lattice::Lit;
use crate::solve::state::Reason;
use crate::{Cell, Edge, Mark};
use std::fmt;
use tokeru_core::common::{ChainLink, Stages};
use tokeru_core::{Level, Message, message};

/// A way to deduce an edge. The order is that of difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A clue has all its lines, or needs all its open sides.
    Clue,
    /// A line goes on from a dot, and never branches.
    Dot,
    /// A line may not close a loop before the puzzle is finished.
    EarlyLoop,
    /// Two clues decide edges by themselves, such as neighbouring 3s.
    ClassicPair,
    /// A 1 or a 3 with a mark or two at its corners.
    Corner,
    /// Any other rule of one clue: mostly a 2, which passes what enters one corner on to another.
    CornerPair,
    /// Two cells side by side and the edges around them.
    Neighbours,
    /// Four cells around a dot and the edges around them.
    Square,
    /// Cells are inside or outside the loop, and lines run exactly between the two.
    InsideOutside,
    /// The inside is connected, and so is the outside.
    Wall,
    /// Suppose an edge, and follow the techniques before this one to a contradiction.
    LookAhead,
    /// Look ahead within a look-ahead.
    DeepLookAhead,
    /// Try every case.
    Cases,
}

impl Technique {
    /// Its name in records.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// The lowest level that has it.
    pub fn level(self) -> Level {
        self.facts().1
    }

    pub(crate) fn message(self) -> Message {
        message!("technique", name = self.name())
    }

    /// What one use adds to the effort. Counting sides and following lines are routine, and add
    /// nothing.
    pub(super) fn weight(self) -> f64 {
        self.facts().2
    }

    fn facts(self) -> (&'static str, Level, f64) {
        match self {
            Technique::Clue => ("clue", Level::Easy, 0.0),
            Technique::Dot => ("dot", Level::Easy, 0.0),
            Technique::EarlyLoop => ("early-loop", Level::Easy, 0.5),
            Technique::ClassicPair => ("classic-pair", Level::Easy, 0.5),
            Technique::Corner => ("corner", Level::Easy, 1.0),
            Technique::CornerPair => ("corner-pair", Level::Medium, 2.0),
            Technique::Neighbours => ("neighbours", Level::Medium, 3.0),
            Technique::Square => ("square", Level::Medium, 4.0),
            Technique::InsideOutside => ("inside-outside", Level::Medium, 5.0),
            Technique::Wall => ("wall", Level::Hard, 8.0),
            Technique::LookAhead => ("look-ahead", Level::Hard, 8.0),
            Technique::DeepLookAhead => ("deep-look-ahead", Level::Expert, 40.0),
            Technique::Cases => ("cases", Level::Expert, 120.0),
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is made.
    pub technique: Technique,
    /// What it decides.
    pub marks: Vec<(Edge, Mark)>,
    /// The cells to look at.
    pub cells: Vec<Cell>,
    /// For a look-ahead, the marks that would follow from the opposite, in order, up to the
    /// contradiction.
    pub chain: Vec<(Edge, Mark)>,
    /// Why it holds, in English.
    pub reason: String,
    pub(crate) lesson: Lesson,
}

/// A step as it is taught, in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub look: Message,
    pub idea: Message,
    pub chain: Vec<Link>,
    pub action: Message,
}

/// A sentence of a chain, with the cells that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub text: Message,
    pub cells: Vec<Cell>,
}

impl Step {
    pub(crate) fn stages(&self) -> Stages {
        let Lesson {
            look,
            idea,
            chain,
            action,
        } = self.lesson.clone();
        let link =
            |link: Link| ChainLink::new(link.text, link.cells.into_iter().map(Cell::in_common));
        Stages::new(look, idea, action)
            .using(self.cells.iter().copied().map(Cell::in_common))
            .following(chain.into_iter().map(link))
    }
}

/// A step before it is put into words, which grading never needs.
pub(super) struct Deduction {
    pub technique: Technique,
    /// What it decides.
    pub lits: Vec<Lit>,
    /// For a look-ahead, the supposition and what follows from it.
    pub chain: Vec<Lit>,
    pub ground: Ground,
}

/// What a deduction rests on.
pub(super) enum Ground {
    /// A constraint that propagation knows.
    Propagation(Reason),
    /// These cells are walled in.
    Wall(Vec<Cell>),
    /// The opposite breaks this constraint.
    Contradiction(Reason),
    /// A complete search refutes the opposite.
    Cases,
}

impl Deduction {
    pub fn new(technique: Technique, lits: &[Lit], ground: Ground) -> Self {
        Self {
            technique,
            lits: lits.to_vec(),
            chain: Vec::new(),
            ground,
        }
    }
}
