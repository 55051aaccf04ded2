//! The verdict on an answer.

use super::common_cell;
use crate::format::record::{self, Pair};
use crate::{Dot, Fault, Slitherlink, draw, format, grade, rules};
use tokeru_core::prelude::*;

/// The most cells of an answer that is drawn, with all its faults.
const LARGEST_SHOWN: usize = 200 * 200;
/// The most faults that are listed for a larger one, and the most edges of each extra loop.
const MOST_LISTED: usize = 100;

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

fn described(puzzle: &Slitherlink, fault: &Fault, most_edges: usize) -> common::Fault {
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
            let edges = &edges[..edges.len().min(most_edges)];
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
        self.require_size(drawing.width, drawing.height)?;
        let is_shown = self.clues.len() <= LARGEST_SHOWN;
        let most = if is_shown { usize::MAX } else { MOST_LISTED };
        let faults = rules::first_faults(self, &drawing, most.saturating_add(1));
        let listed = faults
            .iter()
            .take(most)
            .map(|fault| described(self, fault, most));
        let judgement = Judgement::of(listed).or_correct(message!("correct"));
        Ok(if is_shown {
            judgement.showing(draw::faults(self, &drawing, &faults))
        } else if faults.len() > most {
            judgement.adding(message!("first-faults-only", count = most))
        } else {
            judgement
        })
    }
}
