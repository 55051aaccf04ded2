//! The verdict on an answer.

use super::common_cell;
use crate::format::record::{self, Pair};
use crate::{Dot, Fault, Slitherlink, draw, format, grade};
use tokeru_core::prelude::*;

/// Where a fault is. Cells and dots are `[row, column]`, from 1.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum SlitherlinkFault {
    Clue {
        /// The clue's cell.
        cell: Pair,
        /// The clue.
        clue: u8,
        /// The lines around it.
        lines: u8,
    },
    Dot {
        /// The dot at which the line branches or ends.
        dot: Pair,
    },
    Loop {
        /// The edges of an extra loop, each as its two dots.
        edges: Vec<[Pair; 2]>,
    },
    Nowhere {},
}

fn described(puzzle: &Slitherlink, fault: &Fault) -> common::Fault {
    let of_rule = |rule| common::Fault::new(rule, fault.message());
    let at_dot = |rule, at: Dot| {
        let cells = at.cells().filter(|&cell| puzzle.index(cell).is_some());
        let dot = record::dot(at);
        of_rule(rule)
            .at(cells.map(common_cell))
            .with(SlitherlinkFault::Dot { dot })
    };
    match *fault {
        Fault::Clue { cell, clue, lines } => {
            let fault = of_rule("clue").at([common_cell(cell)]);
            let cell = record::cell(cell);
            fault.with(SlitherlinkFault::Clue { cell, clue, lines })
        }
        Fault::Branch(dot) => at_dot("branch", dot),
        Fault::LooseEnd(dot) => at_dot("loose-end", dot),
        Fault::ExtraLoop(ref edges) => {
            let cells = grade::words::cells_of_edges(edges.iter().copied(), puzzle);
            let fault = of_rule("extra-loop").at(cells.into_iter().map(common_cell));
            let edges = edges.iter().copied().map(record::edge).collect();
            fault.with(SlitherlinkFault::Loop { edges })
        }
        Fault::NoLoop => of_rule("no-loop").with(SlitherlinkFault::Nowhere {}),
    }
}

impl Check for Slitherlink {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        let drawing = format::answer::read(self, answer)?;
        let faults = Slitherlink::check(self, &drawing)?;
        let judgement = Judgement::of(faults.iter().map(|fault| described(self, fault)));
        let scene = draw::faults(self, &drawing, &faults);
        Ok(judgement.or_correct(message!("correct")).showing(scene))
    }
}
