//! Cells, dots, edges and clues in words.

use super::step::Technique;
use crate::lattice::{Lattice, Lit};
use crate::local::Match;
use crate::local::rule::NO_CLUE;
use crate::solve::state::Reason;
use crate::{Cell, Dot, Edge, Mark, Slitherlink};
use std::collections::BTreeSet;
use tokeru_core::{Message, message, words};

const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

/// The cell as whose side an edge is named: the one below or to the right, if the board has it.
fn owner(edge: Edge, width: usize, height: usize) -> Cell {
    let [Dot { row, column }, _] = edge.ends();
    Cell {
        row: row.min(height - 1),
        column: column.min(width - 1),
    }
}

/// The cells by which some edges are named, each once.
pub(crate) fn cells_of_edges(
    edges: impl Iterator<Item = Edge>,
    puzzle: &Slitherlink,
) -> BTreeSet<Cell> {
    edges
        .map(|edge| owner(edge, puzzle.width, puzzle.height))
        .collect()
}

/// Those of the edges that are sides of a cell: `the top and left of row 1, column 2`.
fn sides_of(cell: Cell, edges: &[Edge]) -> Message {
    let named = SIDES.into_iter().zip(Edge::around(cell));
    let own = named.filter(|(_, edge)| edges.contains(edge));
    let sides = words::all_of(own.map(|(side, _)| message!("side", side)));
    message!("sides-of", sides, cell = cell.in_common())
}

/// A mark as a phrase: `the line along the top of row 1, column 2`.
pub(crate) fn mark((edge, mark): (Edge, Mark), puzzle: &Slitherlink) -> Message {
    let side = sides_of(owner(edge, puzzle.width, puzzle.height), &[edge]);
    message!("mark-at", is_line = mark == Mark::Line, side)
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
    /// The four corners of a cell, or the four cells at a dot.
    pub(super) fn diagonals(&self, at: usize) -> [usize; 4] {
        let above = at - self.stride;
        let below = at + self.stride;
        [above - 1, above + 1, below - 1, below + 1]
    }

    pub(super) fn has_lines(&self, dot: u32) -> bool {
        self.surround(dot as usize) & 0xaa != 0
    }

    /// Those of the places that are cells of the board.
    pub(super) fn on_board(&self, places: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        let cells = places
            .into_iter()
            .filter(|&at| self.around(at).iter().all(|&edge| self.is_edge(edge)));
        cells.map(|at| self.cell_at(at)).collect()
    }

    pub(super) fn beside(&self, edge: usize) -> Vec<Cell> {
        let across = self.steps(edge).1;
        self.on_board([edge - across, edge + across])
    }

    /// The cells that a reason is about.
    pub(super) fn cells_of(&self, reason: Reason) -> Vec<Cell> {
        let stride = self.stride;
        match reason {
            Reason::Clue(cell) => vec![self.cell_at(cell as usize)],
            Reason::Dot(dot) | Reason::Path(dot, _) | Reason::EarlyLoop(dot, _) => {
                self.on_board(self.diagonals(dot as usize))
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

    /// `the 3 at row 1, column 1 and the 2 at row 1, column 2`.
    pub(super) fn clues(&self, reason: Reason) -> Message {
        let named = |cell: Cell| {
            let clue = self.site[self.cell(cell.row, cell.column)];
            message!("clue-at", clue, cell = cell.in_common())
        };
        words::all_of(self.cells_of(reason).into_iter().map(named))
    }

    /// Which corner of a cell a dot is.
    pub(super) fn corner_name(&self, cell: usize, dot: usize) -> Message {
        let corners = self.diagonals(cell);
        message!(
            "corner",
            number = corners.partition_point(|&corner| corner < dot)
        )
    }

    /// A dot, as the corner of a cell.
    pub(super) fn dot_name(&self, dot: u32) -> Message {
        let cell = owner(
            Edge::Vertical(self.dot_at(dot as usize)),
            self.width,
            self.height,
        );
        let corner = self.corner_name(self.cell(cell.row, cell.column), dot as usize);
        message!("corner-of", corner, cell = cell.in_common())
    }

    /// Some edges as the sides of cells, of those in `near` if they can be.
    pub(super) fn sides(&self, lits: &[Lit], near: &[Cell]) -> Message {
        let mut left = Vec::from_iter(lits.iter().map(|lit| self.edge_at(lit.at())));
        let mut phrases = Vec::new();
        while let Some(&first) = left.first() {
            let own = |cell: &Cell| {
                Edge::around(*cell)
                    .into_iter()
                    .filter(|edge| left.contains(edge))
                    .count()
            };
            let best = near
                .iter()
                .rev()
                .copied()
                .filter(|cell| own(cell) > 0)
                .max_by_key(own);
            let cell = best.unwrap_or(owner(first, self.width, self.height));
            phrases.push(sides_of(cell, &left));
            left.retain(|edge| !Edge::around(cell).contains(edge));
        }
        Message::join(phrases, message!("between-places"))
    }

    /// What some literals claim, as a clause. They are all edges, or one cell.
    pub(super) fn facts(&self, lits: &[Lit], near: &[Cell]) -> Message {
        if !self.is_edge(lits[0].at()) {
            let Some(cell) = self.on_board([lits[0].at()]).pop() else {
                return message!("beyond-the-border");
            };
            let cell = cell.in_common();
            return message!("fact-colour", cell, is_inside = lits[0].is_on());
        }
        let (lines, crosses): (Vec<Lit>, Vec<Lit>) = lits.iter().partition(|lit| lit.is_on());
        let one = message!("fact-lines", sides = self.sides(&lines, near));
        let other = message!("fact-crosses", sides = self.sides(&crosses, near));
        match (lines.is_empty(), crosses.is_empty()) {
            (false, false) => message!("both-facts", one, other),
            (false, true) => one,
            (true, _) => other,
        }
    }
}
