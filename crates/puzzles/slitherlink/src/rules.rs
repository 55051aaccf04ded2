//! The rules of Slitherlink, written to be obvious. Nothing here is shared with the engines.

use crate::geometry::edges_at;
use crate::{Cell, Dot, Drawing, Edge, Slitherlink, Solution};
use std::fmt;
use tokeru_core::{InputError, Message, message};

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

impl Fault {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Fault::Clue { cell, clue, lines } => {
                message!("fault-clue", cell = cell.to_string(), clue, lines)
            }
            Fault::Branch(dot) => message!("fault-branch", dot = dot.message()),
            Fault::LooseEnd(dot) => message!("fault-loose-end", dot = dot.message()),
            Fault::ExtraLoop(ref edges) => match edges.first().map(|edge| edge.ends()[0]) {
                Some(dot) => message!(
                    "fault-extra-loop-at",
                    lines = edges.len(),
                    dot = dot.message()
                ),
                None => message!("fault-extra-loop", lines = 0),
            },
            Fault::NoLoop => message!("fault-no-loop"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl Slitherlink {
    /// Every way in which a finished drawing breaks the rules; none if it solves the puzzle. It is
    /// an error if the drawing has another size.
    pub fn check(&self, drawing: &Drawing) -> Result<Vec<Fault>, InputError> {
        self.require_size(drawing.width, drawing.height)?;
        Ok(faults(self, drawing))
    }
}

/// The faults of an unfinished drawing that more marks cannot mend.
pub(crate) fn lasting_faults(drawing: &Drawing, mut faults: Vec<Fault>) -> Vec<Fault> {
    let is_unfinished = |fault: &Fault| matches!(fault, Fault::LooseEnd(_) | Fault::NoLoop);
    let is_closed = !faults.iter().any(is_unfinished);
    faults.retain(|fault| match *fault {
        Fault::Clue { cell, clue, lines } => {
            let sides = Edge::around(cell).into_iter();
            let open = sides.filter(|&edge| drawing.get(edge).is_none()).count() as u8;
            is_closed || lines > clue || lines + open < clue
        }
        _ => !is_unfinished(fault),
    });
    faults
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

pub(crate) fn faults(puzzle: &Slitherlink, drawing: &Drawing) -> Vec<Fault> {
    first_faults(puzzle, drawing, usize::MAX)
}

/// The faults of a drawing, but no more than `most` of them.
pub(crate) fn first_faults(puzzle: &Slitherlink, drawing: &Drawing, most: usize) -> Vec<Fault> {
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
        if faults.len() == most {
            return faults;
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
        if faults.len() == most {
            return faults;
        }
    }

    // Follow the lines from each dot. A piece whose dots all have two lines is a loop.
    let mut seen = vec![false; degree.len()];
    let mut pieces: Vec<(Vec<Dot>, bool)> = Vec::new();
    for start in dots() {
        if degree[index(start)] == 0 || std::mem::replace(&mut seen[index(start)], true) {
            continue;
        }
        let mut piece = vec![start];
        let mut done = 0;
        while let Some(&dot) = piece.get(done) {
            done += 1;
            for edge in edges_at(dot)
                .into_iter()
                .filter(|&edge| drawing.is_line(edge))
            {
                let other = edge.beyond(dot);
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
    let extra_loops = pieces.iter().skip(1).filter(|(_, closed)| *closed);
    for (piece, _) in extra_loops.take(most - faults.len()) {
        let edges = piece
            .iter()
            .flat_map(|&dot| [Edge::Horizontal(dot), Edge::Vertical(dot)]);
        faults.push(Fault::ExtraLoop(
            edges.filter(|&edge| drawing.is_line(edge)).collect(),
        ));
    }
    if pieces.is_empty() {
        faults.push(Fault::NoLoop);
    }
    faults
}
