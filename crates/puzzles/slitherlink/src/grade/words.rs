//! Reasons in words.

use super::{Step, Technique};
use crate::lattice::{Lattice, Lit};
use crate::local::Match;
use crate::local::rule::NO_CLUE;
use crate::solve::state::Reason;
use crate::{Cell, Dot, Edge, Mark};

/// An edge, named as the side of a cell.
pub(crate) fn side(edge: Edge, width: usize, height: usize) -> String {
    let (name, row, column) = match edge {
        Edge::Horizontal(Dot { row, column }) if row == height => ("bottom", row - 1, column),
        Edge::Horizontal(Dot { row, column }) => ("top", row, column),
        Edge::Vertical(Dot { row, column }) if column == width => ("right", row, column - 1),
        Edge::Vertical(Dot { row, column }) => ("left", row, column),
    };
    format!("{name} of {}", Cell { row, column })
}

/// Marks as a phrase: `line: top of r1c1, left of r1c1; no line: top of r1c2`.
pub(crate) fn marks(marks: &[(Edge, Mark)], width: usize, height: usize) -> String {
    let part = |(wanted, name): (Mark, &str)| {
        let sides: Vec<String> = marks
            .iter()
            .filter(|mark| mark.1 == wanted)
            .map(|mark| side(mark.0, width, height))
            .collect();
        (!sides.is_empty()).then(|| format!("{name}: {}", sides.join(", ")))
    };
    [(Mark::Line, "line"), (Mark::Cross, "no line")]
        .into_iter()
        .filter_map(part)
        .collect::<Vec<_>>()
        .join("; ")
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
    pub(super) fn mark(&self, lit: Lit) -> (Edge, Mark) {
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
    pub(super) fn cells_of(&self, reason: Reason) -> Vec<Cell> {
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
    fn clues(&self, cells: &[Cell]) -> String {
        let clue = |cell: &Cell| {
            format!(
                "the {} at {cell}",
                self.site[self.cell(cell.row, cell.column)]
            )
        };
        cells.iter().map(clue).collect::<Vec<_>>().join(" and ")
    }

    /// The step that set `lits` for a reason that propagation knows.
    pub(super) fn step(&self, technique: Technique, reason: Reason, lits: &[Lit]) -> Step {
        let (cells, line) = (self.cells_of(reason), lits[0].is_on());
        let sentence = match reason {
            Reason::Clue(_) if line => format!("{} needs all its open sides", self.clues(&cells)),
            Reason::Clue(_) => format!("{} has all its lines", self.clues(&cells)),
            Reason::Dot(dot) => match (line, self.surround(dot as usize) & 0xaa != 0, self.dot_at(dot as usize)) {
                (true, _, dot) => format!("the line at {dot} has only one way to go on"),
                (false, true, dot) => format!("two lines meet at {dot}, and the loop cannot branch"),
                (false, false, dot) => format!("a line to {dot} would have no way to go on"),
            },
            Reason::Path(..) => "a line here would close a loop that leaves other lines out".to_owned(),
            Reason::EarlyLoop(..) => "a line here would close the loop before every clue is met".to_owned(),
            Reason::Rule(_, found) => {
                let context = if found.rule().given == 0 { "" } else { " with the marks around" };
                format!("every way to draw {}{context} agrees on this", self.clues(&cells))
            }
            _ if line => {
                "counting lines from the border shows one side to be inside the loop and the other outside".to_owned()
            }
            _ => "counting lines from the border shows both sides to be inside the loop, or both outside".to_owned(),
        };
        Step {
            technique,
            marks: lits.iter().map(|&lit| self.mark(lit)).collect(),
            cells,
            chain: Vec::new(),
            reason: sentence,
        }
    }

    /// A step about one edge, with the cells beside it.
    pub(super) fn edge_step(&self, technique: Technique, lit: Lit, reason: String) -> Step {
        Step {
            technique,
            marks: vec![self.mark(lit)],
            cells: self.beside(lit.at()),
            chain: Vec::new(),
            reason,
        }
    }

    /// What goes wrong when a constraint breaks.
    pub(super) fn breach(&self, broken: Reason) -> String {
        match broken {
            Reason::Clue(_) | Reason::Rule(..) => {
                format!("{} could not be met", self.clues(&self.cells_of(broken)))
            }
            Reason::Dot(dot) => format!(
                "the line would branch or end at {}",
                self.dot_at(dot as usize)
            ),
            Reason::Sides(_) => format!(
                "{} would be both inside and outside the loop",
                self.cells_of(broken)[0]
            ),
            _ => "a loop would close too early".to_owned(),
        }
    }
}
