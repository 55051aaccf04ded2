//! The rules of Slitherlink, written to be obvious. Nothing here is shared with the engines.

use crate::{Cell, Dot, Drawing, Edge, Slitherlink, Solution};
use std::fmt;
use tokeru_core::{InputError, counted};

/// A way in which a drawing breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// A clue has the wrong number of lines around it.
    Clue {
        /// The clue's cell.
        cell: Cell,
        /// The clue.
        clue: u8,
        /// The lines around it.
        lines: u8,
    },
    /// Three or four lines meet at a dot.
    Branch(Dot),
    /// A line ends at a dot.
    LooseEnd(Dot),
    /// These edges close a loop, and there are more lines elsewhere.
    ExtraLoop(Vec<Edge>),
    /// Nothing is drawn.
    NoLoop,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Clue { cell, clue, lines } => {
                write!(
                    f,
                    "the {clue} at {cell} has {}",
                    counted(usize::from(*lines), "line")
                )
            }
            Fault::Branch(dot) => write!(f, "the line branches at {dot}"),
            Fault::LooseEnd(dot) => write!(f, "the line ends at {dot}"),
            Fault::ExtraLoop(edges) => {
                write!(f, "an extra loop of {}", counted(edges.len(), "line"))?;
                edges
                    .first()
                    .map_or(Ok(()), |edge| write!(f, " passes {}", edge.ends()[0]))
            }
            Fault::NoLoop => f.write_str("no loop is drawn"),
        }
    }
}

impl Slitherlink {
    /// Every way in which a finished drawing breaks the rules; none if it solves the puzzle. It is an error if the
    /// drawing has another size.
    pub fn check(&self, drawing: &Drawing) -> Result<Vec<Fault>, InputError> {
        self.require_size(drawing.width, drawing.height)?;
        Ok(faults(self, drawing))
    }

    pub(crate) fn require_size(&self, width: usize, height: usize) -> Result<(), InputError> {
        if (width, height) == (self.width, self.height) {
            return Ok(());
        }
        let (puzzle_width, puzzle_height) = (self.width, self.height);
        Err(InputError::malformed(format!(
            "the answer is {width} × {height}, but the puzzle is {puzzle_width} × {puzzle_height}"
        )))
    }
}

/// The gate that every engine's solution passes.
pub(crate) fn verified(puzzle: &Slitherlink, inside: Vec<bool>) -> Solution {
    let solution = Solution {
        width: puzzle.width,
        inside,
    };
    let faults = faults(puzzle, &solution.drawing());
    assert!(
        faults.is_empty(),
        "a bug in Tokeru: its solution breaks the rules ({}) of\n{puzzle}",
        faults[0]
    );
    solution
}

/// The four edges at a dot. Those off the board are never lines.
#[inline]
pub(crate) fn edges_at(dot: Dot) -> [Edge; 4] {
    let left = Dot {
        column: dot.column.wrapping_sub(1),
        ..dot
    };
    let above = Dot {
        row: dot.row.wrapping_sub(1),
        ..dot
    };
    [
        Edge::Horizontal(dot),
        Edge::Vertical(dot),
        Edge::Horizontal(left),
        Edge::Vertical(above),
    ]
}

pub(crate) fn faults(puzzle: &Slitherlink, drawing: &Drawing) -> Vec<Fault> {
    let lines_among = |edges: [Edge; 4]| {
        edges
            .iter()
            .map(|&edge| u8::from(drawing.is_line(edge)))
            .sum::<u8>()
    };
    let mut faults = Vec::new();
    for (cell, clue) in puzzle.clue_cells() {
        let lines = lines_among(Edge::around(cell));
        if lines != clue {
            faults.push(Fault::Clue { cell, clue, lines });
        }
    }

    let dots = || {
        (0..=puzzle.height)
            .flat_map(|row| (0..=puzzle.width).map(move |column| Dot { row, column }))
    };
    let index = |dot: Dot| dot.row * (puzzle.width + 1) + dot.column;
    let mut degree = vec![0; (puzzle.height + 1) * (puzzle.width + 1)];
    for dot in dots() {
        degree[index(dot)] = lines_among(edges_at(dot));
        match degree[index(dot)] {
            1 => faults.push(Fault::LooseEnd(dot)),
            3.. => faults.push(Fault::Branch(dot)),
            _ => {}
        }
    }

    // Follow the lines from each dot. A piece whose dots all have two lines is a loop.
    let mut seen = vec![false; degree.len()];
    let mut pieces: Vec<(Vec<Dot>, bool)> = Vec::new();
    for start in dots() {
        if degree[index(start)] == 0 || std::mem::replace(&mut seen[index(start)], true) {
            continue;
        }
        let (mut piece, mut done) = (vec![start], 0);
        while let Some(&dot) = piece.get(done) {
            done += 1;
            for edge in edges_at(dot)
                .into_iter()
                .filter(|&edge| drawing.is_line(edge))
            {
                let other = if edge.ends()[0] == dot {
                    edge.ends()[1]
                } else {
                    edge.ends()[0]
                };
                if !std::mem::replace(&mut seen[index(other)], true) {
                    piece.push(other);
                }
            }
        }
        let closed = piece.iter().all(|&dot| degree[index(dot)] == 2);
        pieces.push((piece, closed));
    }
    // The longest piece is taken for the loop that the person meant.
    pieces.sort_by_key(|(piece, _)| std::cmp::Reverse(piece.len()));
    for (piece, _) in pieces.iter().skip(1).filter(|(_, closed)| *closed) {
        let edges = piece
            .iter()
            .flat_map(|&dot| [Edge::Horizontal(dot), Edge::Vertical(dot)]);
        faults.push(Fault::ExtraLoop(
            edges.filter(|&edge| drawing.is_line(edge)).collect(),
        ));
    }
    faults.extend(pieces.is_empty().then_some(Fault::NoLoop));
    faults
}
