//! The declaration of a genre.

use crate::board::Board;
use crate::code::{Foreign, Link, Tatham};
use crate::effort::Effort;
use crate::field::Field;
use crate::figure::Figure;
use crate::layer::{Layer, Solution};
use crate::model::Model;
use crate::rule::{Faults, Rule};
use crate::sizes::Sizes;
use tokeru_core::{InputError, Message};

/// A kind of pencil puzzle. Reading, writing, solving, counting, checking and drawing follow from
/// this declaration, through [`Pencil`](crate::Pencil).
pub trait Genre: 'static {
    /// The `kind` of its records, in lower case with hyphens.
    const KIND: &'static str;
    /// Its name for people.
    const TITLE: fn() -> Message = || Self::KIND.into();
    /// Its goal and its rules for a newcomer, in a few lines.
    const HOW_TO_PLAY: fn() -> Message = Message::default;
    /// The rules as a player is told them.
    const RULES: &'static [Rule];
    /// What its answers consist of.
    const LAYER: Layer;
    /// What its puzzles consist of. The text form needs no label for the first.
    const FIELDS: &'static [Field];
    /// The sizes of its boards.
    const SIZES: Sizes = Sizes::UpTo(200);
    /// The side of an empty board in the editor, where none is asked for.
    const BLANK_SIDE: usize = 7;
    /// The greatest digit of an answer, if that is not the side of the board.
    const GREATEST_DIGIT: Option<u32> = None;
    /// Its links on puzz.link.
    const LINK: Option<Link> = None;
    /// Its ids in Simon Tatham's collection.
    const TATHAM: Option<Tatham> = None;
    /// Any other program's links that it reads.
    const FOREIGN: Option<Foreign> = None;
    /// The hardest deduction that an easy, a medium and a hard puzzle may need.
    const LEVELS: [Effort; 3] = [Effort::Glance, Effort::Together, Effort::ShortSupposition];
    /// A small puzzle with one solution, in the text form.
    const EXAMPLE: &'static str;

    /// Refuses a board that is no puzzle, for reasons that the fields do not state. A puzzle that
    /// merely has no solution must pass.
    fn validate(_board: &Board) -> Result<(), InputError> {
        Ok(())
    }

    /// The naive checker: slow, obvious, and sharing no reasoning with [`Genre::model`]. It must
    /// judge any numbers that the layer can hold.
    fn check(board: &Board, solution: &Solution, faults: &mut Faults);

    /// States the rules as constraints. Their solutions must be just those that `check` accepts.
    fn model(board: &Board, model: &mut Model);

    /// What is printed on the board, back to front.
    fn figures(board: &Board) -> Vec<Figure>;
}

/// A genre with its type erased, so that the kernel is compiled once for all of them.
#[derive(Clone, Copy)]
pub(crate) struct Declaration {
    pub kind: &'static str,
    pub layer: Layer,
    pub fields: &'static [Field],
    pub sizes: Sizes,
    pub greatest_digit: Option<u32>,
    pub levels: [Effort; 3],
    pub link: Option<Link>,
    pub tatham: Option<Tatham>,
    pub foreign: Option<Foreign>,
    pub validate: fn(&Board) -> Result<(), InputError>,
    pub check: fn(&Board, &Solution, &mut Faults),
    pub model: fn(&Board, &mut Model),
    pub figures: fn(&Board) -> Vec<Figure>,
}

impl Declaration {
    pub const fn of<G: Genre>() -> Self {
        Self {
            kind: G::KIND,
            layer: G::LAYER,
            fields: G::FIELDS,
            sizes: G::SIZES,
            greatest_digit: G::GREATEST_DIGIT,
            levels: G::LEVELS,
            link: G::LINK,
            tatham: G::TATHAM,
            foreign: G::FOREIGN,
            validate: G::validate,
            check: G::check,
            model: G::model,
            figures: G::figures,
        }
    }

    /// What the naive checker finds.
    pub fn faults(&self, board: &Board, solution: &Solution) -> Faults {
        let mut faults = Faults::default();
        (self.check)(board, solution, &mut faults);
        faults
    }
}
