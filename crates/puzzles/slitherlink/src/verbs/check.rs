//! The verdict on an answer.

use crate::{Cell, Dot, Edge, Fault, Slitherlink, draw, format, grade, rules};
use tokeru_core::prelude::*;

/// Where a fault is.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum SlitherlinkFault {
    Clue {
        /// The clue's cell.
        cell: Cell,
        /// The clue.
        clue: u8,
        /// The lines around it.
        lines: u8,
    },
    Dot {
        /// The dot at which the line branches or ends.
        dot: Dot,
    },
    Loop {
        /// The edges of an extra loop, each as its two dots.
        edges: Vec<Edge>,
    },
    Nowhere {},
}

fn described(puzzle: &Slitherlink, fault: &Fault, most_edges: usize) -> common::Fault {
    let of_rule = |rule| common::Fault::new(rule, fault.message());
    let at_dot = |rule, dot: Dot| {
        let cells = dot.cells().filter(|&cell| puzzle.index(cell).is_some());
        let fault = of_rule(rule).at(cells.map(crate::Cell::in_common));
        fault.with(SlitherlinkFault::Dot { dot })
    };
    match *fault {
        Fault::Clue { cell, clue, lines } => of_rule("clue")
            .at([crate::Cell::in_common(cell)])
            .with(SlitherlinkFault::Clue { cell, clue, lines }),
        Fault::Branch(dot) => at_dot("branch", dot),
        Fault::LooseEnd(dot) => at_dot("loose-end", dot),
        Fault::ExtraLoop(ref edges) => {
            let edges = edges[..edges.len().min(most_edges)].to_vec();
            let cells = grade::words::cells_of_edges(edges.iter().copied(), puzzle);
            let fault = of_rule("extra-loop").at(cells.into_iter().map(crate::Cell::in_common));
            fault.with(SlitherlinkFault::Loop { edges })
        }
        Fault::NoLoop => of_rule("no-loop").with(SlitherlinkFault::Nowhere {}),
    }
}

impl Check for Slitherlink {
    fn check(&self, answer: &str, _: &Budget) -> Result<Judgement, InputError> {
        let drawing = format::answer::read(self, answer)?;
        self.require_size(drawing.width, drawing.height)?;
        let is_shown = self.clues.len() <= Judgement::LARGEST_SHOWN;
        // For a larger answer, this also bounds the edges that are listed of each extra loop.
        let most = if is_shown {
            usize::MAX
        } else {
            Judgement::MOST_LISTED
        };
        let faults = rules::first_faults(self, &drawing, most.saturating_add(1));
        let listed = faults.iter().map(|fault| described(self, fault, most));
        let judgement = if is_shown {
            Judgement::of(listed).showing(draw::faults(self, &drawing, &faults))
        } else {
            Judgement::of_large(listed)
        };
        Ok(judgement.or_correct(message!("correct")))
    }
}
