//! The facts of a trail as sentences, each with the reason why it follows.

use super::board::{Board, sign};
use super::step::Link;
use super::trail::{Fact, Trail};
use crate::puzzle::in_order;
use tokeru_core::{Message, message};

/// Why a fact follows from its causes.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cause {
    Supposed,
    /// Its cell holds another digit.
    CellTaken,
    /// This house has its digit elsewhere.
    DigitTaken(usize),
    LastInCell,
    LastInHouse(usize),
    /// Pointing or claiming.
    Locked,
    Pair,
}

impl Fact {
    pub(super) fn words(self, board: &Board) -> Message {
        let cell = board.shape.name(self.cell());
        message!(
            "fact",
            cell,
            digit = sign(self.digit()),
            is_true = self.is_true()
        )
    }

    pub(super) fn cause(self, causes: &[Fact], board: &Board) -> Cause {
        let Some(first) = causes.first() else {
            return Cause::Supposed;
        };
        let shape = board.shape;
        let cells = || causes.iter().chain([&self]).map(|fact| fact.cell());
        let is_same_digit = first.digit() == self.digit();
        match (self.is_true(), first.is_true()) {
            (true, _) if is_same_digit => {
                let is_spent = |&house: &usize| {
                    let holders = board.holders(house, self.digit());
                    in_order(holders) == in_order(cells())
                };
                let house = shape.scan().find(is_spent);
                Cause::LastInHouse(house.expect("the causes are the digit's other places"))
            }
            (true, _) => Cause::LastInCell,
            (false, true) if is_same_digit => {
                Cause::DigitTaken(shape.shared_house(cells()).expect("rivals share a house"))
            }
            (false, true) => Cause::CellTaken,
            (false, false) if is_same_digit => Cause::Locked,
            (false, false) => Cause::Pair,
        }
    }

    /// The sentence that draws this fact from its causes.
    pub(super) fn link(self, causes: &[Fact], board: &Board) -> Link {
        let shape = board.shape;
        let cell = shape.name(self.cell());
        let digit = sign(self.digit());
        let others = || shape.names(causes.iter().map(|cause| cause.cell()));
        let text = match self.cause(causes, board) {
            Cause::Supposed => message!("link-suppose", fact = self.words(board)),
            Cause::CellTaken => message!(
                "link-cell-taken",
                cell,
                digit,
                own = sign(causes[0].digit())
            ),
            Cause::DigitTaken(house) => {
                message!(
                    "link-digit-taken",
                    cell,
                    digit,
                    house = shape.house_name(house)
                )
            }
            Cause::LastInCell => message!("link-last-in-cell", cell, digit),
            Cause::LastInHouse(house) => {
                message!(
                    "link-last-in-house",
                    cell,
                    digit,
                    house = shape.house_name(house)
                )
            }
            Cause::Locked => message!("link-locked", cell, digit, others = others()),
            Cause::Pair => message!("link-pair", cell, digit, others = others()),
        };
        Link::new(text, [self.cell()])
    }
}

impl Trail {
    /// The way from the supposition to some facts, with what they share told once.
    pub(super) fn links(&self, ends: impl IntoIterator<Item = usize>, board: &Board) -> Vec<Link> {
        let needed = in_order(ends.into_iter().flat_map(|end| self.support(end)));
        let link = |at: usize| self.nodes[at].fact.link(&self.causes(at), board);
        needed.into_iter().map(link).collect()
    }
}
