//! Reasons in words.

use super::step::{Deduction, Ground, Step, Technique};
use crate::lattice::{Lattice, Lit};
use crate::local::Match;
use crate::local::rule::NO_CLUE;
use crate::solve::state::Reason;
use crate::{Cell, Dot, Edge, Mark, Slitherlink};
use std::collections::BTreeSet;
use tokeru_core::{Message, message, words};

/// An edge as the side of a cell: the side's name, and the cell.
fn side(edge: Edge, puzzle: &Slitherlink) -> (&'static str, Cell) {
    let (name, row, column) = match edge {
        Edge::Horizontal(Dot { row, column }) if row == puzzle.height => {
            ("bottom", row - 1, column)
        }
        Edge::Horizontal(Dot { row, column }) => ("top", row, column),
        Edge::Vertical(Dot { row, column }) if column == puzzle.width => ("right", row, column - 1),
        Edge::Vertical(Dot { row, column }) => ("left", row, column),
    };
    (name, Cell { row, column })
}

/// The cells by which some edges are named, each once.
pub(crate) fn cells_of_edges(
    edges: impl Iterator<Item = Edge>,
    puzzle: &Slitherlink,
) -> BTreeSet<Cell> {
    edges.map(|edge| side(edge, puzzle).1).collect()
}

/// Marks as a phrase: `line: top of r1c1, left of r1c1; no line: top of r1c2`.
pub(crate) fn marks(marks: &[(Edge, Mark)], puzzle: &Slitherlink) -> Message {
    let named = |&(edge, _): &(Edge, Mark)| {
        let (side, cell) = side(edge, puzzle);
        message!("side", side, cell = cell.to_string())
    };
    let sides =
        |wanted: Mark| words::commas(marks.iter().filter(|mark| mark.1 == wanted).map(named));
    let mut parts = Vec::new();
    let lines = sides(Mark::Line);
    if !lines.is_empty() {
        parts.push(message!("marks-line", sides = lines));
    }
    let crosses = sides(Mark::Cross);
    if !crosses.is_empty() {
        parts.push(message!("marks-cross", sides = crosses));
    }
    Message::join(parts, message!("between-marks"))
}

pub(super) fn technique_of(found: Match) -> Technique {
    match found.rule().window {
        (1, 1) if found.is_plain_corner() => Technique::Corner,
        (1, 1) => Technique::CornerPair,
        _ if found.is_classic() => Technique::ClassicPair,
        (2, 2) => Technique::Square,
        _ => Technique::Neighbours,
    }
}

impl Lattice {
    fn mark(&self, lit: Lit) -> (Edge, Mark) {
        (self.edge_at(lit.at()), Mark::of(lit.is_on()))
    }

    /// Those of the places that are cells of the board.
    pub(super) fn on_board(&self, places: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        let cells = places
            .into_iter()
            .filter(|&at| self.around(at).iter().all(|&edge| self.is_edge(edge)));
        cells.map(|at| self.cell_at(at)).collect()
    }

    fn beside(&self, edge: usize) -> Vec<Cell> {
        let across = self.steps(edge).1;
        self.on_board([edge - across, edge + across])
    }

    /// The cells that a reason is about.
    fn cells_of(&self, reason: Reason) -> Vec<Cell> {
        let stride = self.stride;
        match reason {
            Reason::Clue(cell) => vec![self.cell_at(cell as usize)],
            Reason::Dot(dot) | Reason::Path(dot, _) | Reason::EarlyLoop(dot, _) => {
                let dot = dot as usize;
                self.on_board([
                    dot - stride - 1,
                    dot - stride + 1,
                    dot + stride - 1,
                    dot + stride + 1,
                ])
            }
            Reason::Sides(edge) => self.beside(edge as usize),
            Reason::Rule(anchor, found) => {
                let named = [0, 2, 2 * stride, 2 * stride + 2]
                    .into_iter()
                    .zip(found.rule().clues);
                named
                    .filter(|&(_, clue)| clue != NO_CLUE)
                    .map(|(step, _)| self.cell_at(anchor as usize + step))
                    .collect()
            }
            Reason::Given | Reason::Closed | Reason::Clause(_) => Vec::new(),
        }
    }

    /// `the 3 at r1c1 and the 2 at r1c2`.
    fn clues(&self, reason: Reason) -> Message {
        let named = |cell: Cell| {
            let clue = self.site[self.cell(cell.row, cell.column)];
            message!("clue-at", clue, cell = cell.to_string())
        };
        Message::join(
            self.cells_of(reason).into_iter().map(named),
            message!("between-clues"),
        )
    }

    /// Tells a deduction that has just been made on this lattice.
    pub(super) fn step(&self, deduction: Deduction) -> Step {
        let Deduction {
            technique,
            lits,
            chain,
            ground,
        } = deduction;
        let is_line = lits[0].is_on();
        let (cells, why) = match ground {
            Ground::Propagation(reason) => (self.cells_of(reason), self.why(reason, is_line)),
            Ground::Wall(behind) => (behind, message!("walled-in")),
            Ground::Cases => (self.beside(lits[0].at()), message!("every-case")),
            Ground::Contradiction(broken) => {
                let mut cells = [self.beside(lits[0].at()), self.cells_of(broken)].concat();
                cells.sort_unstable();
                cells.dedup();
                let count = chain.len().saturating_sub(1);
                let course = match technique {
                    Technique::LookAhead => message!("after-marks", count),
                    _ => message!("after-look-aheads", count),
                };
                // It was the opposite that was supposed.
                let breach = self.breach(broken);
                (
                    cells,
                    message!("refuted", is_line = !is_line, course, breach),
                )
            }
        };
        Step {
            technique,
            marks: lits.into_iter().map(|lit| self.mark(lit)).collect(),
            cells,
            chain: chain.into_iter().map(|lit| self.mark(lit)).collect(),
            reason: why.to_string(),
            why,
        }
    }

    /// Why propagation has drawn a line, or a cross.
    fn why(&self, reason: Reason, is_line: bool) -> Message {
        match reason {
            Reason::Clue(_) if is_line => message!("needs-all-sides", clues = self.clues(reason)),
            Reason::Clue(_) => message!("has-all-lines", clues = self.clues(reason)),
            Reason::Dot(at) => {
                let has_lines = self.surround(at as usize) & 0xaa != 0;
                let dot = self.dot_at(at as usize).message();
                if is_line {
                    message!("one-way-on", dot)
                } else if has_lines {
                    message!("no-branch", dot)
                } else {
                    message!("no-way-on", dot)
                }
            }
            Reason::Path(..) => message!("leaves-lines-out"),
            Reason::EarlyLoop(..) => message!("leaves-clues-out"),
            Reason::Rule(_, found) if found.rule().given == 0 => {
                message!("pattern", clues = self.clues(reason))
            }
            Reason::Rule(..) => message!("pattern-with-marks", clues = self.clues(reason)),
            _ if is_line => message!("sides-differ"),
            _ => message!("sides-agree"),
        }
    }

    /// What goes wrong when a constraint breaks.
    fn breach(&self, broken: Reason) -> Message {
        match broken {
            Reason::Clue(_) | Reason::Rule(..) => {
                message!("breach-clues", clues = self.clues(broken))
            }
            Reason::Dot(at) => message!("breach-dot", dot = self.dot_at(at as usize).message()),
            Reason::Sides(_) => {
                message!("breach-sides", cell = self.cells_of(broken)[0].to_string())
            }
            _ => message!("breach-loop"),
        }
    }
}
